# Ever more sources for Epilepsy: a quarter of each, one channel, 1,500 points.
scenario: tfc_one_to_many/pooled
source:
  - sleep_edf
  - [sleep_edf, mfpt_low]
  - [sleep_edf, mfpt_low, har]
  - [sleep_edf, mfpt_low, har, ecg_rhythm]
source_share: 0.25
length: 1500
datasets: [epilepsy]
test_cases: 1000
methods:
  - tfc
  - {name: tfc, preset: paper}
  - minirocket
  - spectrum_svm
  - knn
metric: auroc
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 100
finetune_updates: 40
