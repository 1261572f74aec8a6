# FD-A to FD-B on the authors' own files, at each paper's own budget. It needs a GPU.
# tsrepro data fetch TFC-FD-A TFC-FD-B
scenario: tfc_transfer/authors_fd
source: TFC-FD-A
datasets: [TFC-FD-B]
length: 5120
methods:
  - {name: tfc, preset: paper, best_test_epoch: true}
  - {name: tfc, preset: paper, pretrain: false}
  - name: tssd
    preset: paper
    label: tssd paper
    settings:
      pretrain: {duration: 3}
      finetune: {duration: 40}
      noise: 0.02
  - {name: ts2vec, preset: paper}
  - name: clocs
    preset: paper
    label: clocs paper
    settings:
      pretrain: {duration: 20}
      finetune: {duration: 50}
  - name: mixup
    preset: paper
    label: mixup paper
    settings:
      pretrain: {duration: 3}
      finetune: {duration: 10}
  - name: tstcc
    preset: paper
    label: tstcc paper
    settings:
      pretrain: {duration: 40}
      finetune: {duration: 40}
      noise: 0.1
      spread: 2
      segments: 5
      ahead: 50
      kernel: 32
      stride: 4
  - name: simclr
    preset: paper
    label: simclr paper
    settings:
      pretrain: {duration: 20}
      finetune: {duration: 100}
  - {name: tfc, best_test_epoch: true}
  - {name: tfc, pretrain: false}
  - minirocket
  - spectrum_svm
  - knn
  - {name: knn, preset: paper}
seeds: [0, 1, 2, 3, 4]
budget: full
