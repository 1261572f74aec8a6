# Sleep-EDF to Epilepsy: 60 labels to train on and 20 to select by, under two splits.
scenario: tfc_transfer/epilepsy
source: sleep_edf
datasets: [epilepsy, epilepsy_by_recording]
methods:
  - tfc
  - {name: tfc, pretrain: false}
  - {name: tfc, preset: paper}
  - {name: tfc, preset: paper, pretrain: false}
  - minirocket
  - {name: minirocket, settings: {centre: true}}
  - spectrum_svm
  - knn
  - {name: knn, preset: paper}
seeds: [0, 1, 2, 3, 4]
budget: laptop
pretrain_updates: 2000
finetune_updates: 100
