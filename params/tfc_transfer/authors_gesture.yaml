# HAR to Gesture on the authors' own files, at each paper's own budget. It needs a GPU.
# tsrepro data fetch TFC-HAR TFC-Gesture
scenario: tfc_transfer/authors_gesture
source: TFC-HAR
datasets: [TFC-Gesture]
length: 206
methods:
  - {name: tfc, preset: paper, best_test_epoch: true}
  - {name: tfc, preset: paper, pretrain: false}
  - name: tssd
    preset: paper
    label: tssd paper
    settings:
      pretrain: {duration: 5}
      finetune: {duration: 40}
      noise: 0.16
  - {name: ts2vec, preset: paper}
  - name: clocs
    preset: paper
    label: clocs paper
    settings:
      pretrain: {duration: 10}
      finetune: {duration: 50}
  - name: mixup
    preset: paper
    label: mixup paper
    settings:
      pretrain: {duration: 3}
      finetune: {duration: 20}
  - name: tstcc
    preset: paper
    label: tstcc paper
    settings:
      pretrain: {duration: 40}
      finetune: {duration: 40}
      noise: 0.8
      spread: 1.1
      segments: 8
      ahead: 6
      width: 100
      kernel: 8
      stride: 1
  - name: simclr
    preset: paper
    label: simclr paper
    settings:
      pretrain: {duration: 40}
      finetune: {duration: 100}
  - {name: tfc, best_test_epoch: true}
  - {name: tfc, pretrain: false}
  - minirocket
  - spectrum_svm
  - knn
  - {name: knn, preset: paper}
seeds: [0, 1, 2, 3, 4]
budget: full
