# ECG to EMG on the authors' own files, at each paper's own budget. It needs a GPU.
# tsrepro data fetch TFC-ECG TFC-EMG
scenario: tfc_transfer/authors_emg
source: TFC-ECG
datasets: [TFC-EMG]
length: 1500
methods:
  - {name: tfc, preset: paper, best_test_epoch: true}
  - {name: tfc, preset: paper, pretrain: false}
  - name: tssd
    preset: paper
    label: tssd paper
    settings:
      pretrain: {duration: 1}
      finetune: {duration: 20}
      noise: 0.0002
  - {name: ts2vec, preset: paper}
  - name: clocs
    preset: paper
    label: clocs paper
    settings:
      pretrain: {duration: 5}
      finetune: {duration: 20}
      min_max: false
  - name: mixup
    preset: paper
    label: mixup paper
    settings:
      pretrain: {duration: 10}
      finetune: {duration: 5}
  - name: tstcc
    preset: paper
    label: tstcc paper
    settings:
      pretrain: {duration: 40}
      finetune: {duration: 20}
      noise: 0.001
      spread: 0.001
      segments: 5
      ahead: 10
      width: 100
      kernel: 8
      stride: 1
  - name: simclr
    preset: paper
    label: simclr paper
    settings:
      pretrain: {duration: 5}
      finetune: {duration: 100}
  - {name: tfc, best_test_epoch: true}
  - {name: tfc, pretrain: false}
  - minirocket
  - spectrum_svm
  - knn
  - {name: knn, preset: paper}
seeds: [0, 1, 2, 3, 4]
budget: full
