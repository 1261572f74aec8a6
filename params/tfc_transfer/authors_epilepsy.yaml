# SleepEEG to Epilepsy on the authors' own files, at each paper's own budget. It needs a GPU.
# tsrepro data fetch TFC-SleepEEG TFC-Epilepsy
scenario: tfc_transfer/authors_epilepsy
source: TFC-SleepEEG
datasets: [TFC-Epilepsy]
length: 178
methods:
  - {name: tfc, preset: paper, best_test_epoch: true}
  - {name: tfc, preset: paper, pretrain: false}
  - {name: tssd, preset: paper}
  - {name: ts2vec, preset: paper}
  - {name: clocs, preset: paper}
  - {name: mixup, preset: paper}
  - {name: tstcc, preset: paper}
  - {name: simclr, preset: paper}
  - {name: tfc, best_test_epoch: true}
  - {name: tfc, pretrain: false}
  - minirocket
  - spectrum_svm
  - knn
  - {name: knn, preset: paper}
seeds: [0, 1, 2, 3, 4]
budget: full
