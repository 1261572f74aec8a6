# Does pre-training help with five labels per class? The datasets come with aeon.
scenario: few_labels/quickstart
datasets:
  - ACSF1
  - ArrowHead
  - BasicMotions
  - GunPoint
  - ItalyPowerDemand
  - JapaneseVowels
  - OSULeaf
  - PickupGestureWiimoteZ
methods:
  - tfc
  - {name: tfc, pretrain: false}
  - minirocket
  - spectrum_svm
  - knn
labels_per_class: [5]
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 200
finetune_updates: 60
