# Daily activities to watch exercises: a stand-in for HAR to Gesture, with Gesture's 55 labels per class.
scenario: tfc_transfer/watch
source: har
datasets: [watch]
labels_per_class: [55]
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
pretrain_updates: 200
finetune_updates: 60
