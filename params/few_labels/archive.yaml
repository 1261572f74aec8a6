# Every self-supervised method on every classification set at hand, with one pair per dataset.
scenario: few_labels/archive
datasets:
  - ACSF1
  - ArrowHead
  - BasicMotions
  - GunPoint
  - ItalyPowerDemand
  - JapaneseVowels
  - OSULeaf
  - PickupGestureWiimoteZ
  - emg
  - mfpt_high
  - watch
  - kuhar
  - dsads
  - mnist
  - epilepsy_by_recording
  - ecg5000
  - ecg_rhythm
  - Wine
  - SharePriceIncrease
  - hapt
  - motionsense
methods:
  - auto
  - tfc
  - {name: tfc, pretrain: false}
  - simclr
  - {name: simclr, pretrain: false}
  - tssd
  - ts2vec
  - clocs
  - mixup
  - tstcc
  - cpc
  - {name: cpc, pretrain: false}
  - minirocket
  - quantiles
  - spectrum_svm
  - knn
labels_per_class: [5, 20]
test_cases: 400
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 150
finetune_updates: 40
