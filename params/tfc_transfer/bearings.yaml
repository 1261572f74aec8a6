# MFPT bearings, from low load to high: a stand-in for FD-A to FD-B.
scenario: tfc_transfer/bearings
source: mfpt_low
datasets: [mfpt_high]
methods:
  - {name: tfc, best_test_epoch: true}
  - {name: tfc, pretrain: false}
  - {name: tfc, preset: paper, best_test_epoch: true}
  - {name: tfc, preset: paper, pretrain: false}
  - tssd
  - ts2vec
  - clocs
  - mixup
  - tstcc
  - simclr
  - minirocket
  - spectrum_svm
  - knn
  - {name: knn, preset: paper}
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 100
finetune_updates: 40
