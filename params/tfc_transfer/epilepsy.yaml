# Sleep-EDF to Epilepsy: 60 labels to train on and 20 to select by, under two splits.
scenario: tfc_transfer/epilepsy
source: sleep_edf
datasets: [epilepsy, epilepsy_by_recording]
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
  - {name: minirocket, settings: {centre: true}}
  - spectrum_svm
  - knn
  - {name: knn, preset: paper}
seeds: [0, 1, 2, 3, 4]
budget: laptop
pretrain_updates: 600
finetune_updates: 100
