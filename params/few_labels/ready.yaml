# The ready encoders, on data that is in neither's sources.
scenario: few_labels/ready
datasets: [epilepsy_by_recording, hapt, dsads]
methods:
  - motion
  - eeg
  - {name: cpc, pretrain: false, label: cpc random-init, settings: {separate_channels: true}}
  - {name: tfc, pretrain: false}
  - minirocket
labels_per_class: [10]
test_cases: 1500
seeds: [0, 1, 2]
budget: laptop
finetune_updates: 100
metric: macro_f1
