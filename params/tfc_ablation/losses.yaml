# The paper's ablations of the loss, from sleep EEG to a stand-in for Gesture.
scenario: tfc_ablation/losses
source: sleep_edf
datasets: [watch]
labels_per_class: [55]
methods:
  - {name: tfc, preset: paper}
  - {name: tfc, preset: paper, settings: {consistency: none}}
  - {name: tfc, preset: paper, settings: {branches: time}}
  - {name: tfc, preset: paper, settings: {branches: frequency}}
  - {name: tfc, preset: paper, settings: {consistency: time}}
  - {name: tfc, preset: paper, settings: {consistency: frequency}}
  - {name: tfc, preset: paper, settings: {consistency: hinge}}
  - tfc
  - {name: tfc, settings: {consistency: none}}
  - {name: tfc, settings: {branches: time}}
  - {name: tfc, settings: {branches: frequency}}
  - minirocket
  - spectrum_svm
  - knn
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 200
finetune_updates: 40
