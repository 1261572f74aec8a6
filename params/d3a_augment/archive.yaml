# One pair per dataset, on datasets that no preset was tuned on.
scenario: d3a_augment/archive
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
  - watch
  - kuhar
  - mnist
methods:
  - d3a
  - {name: d3a, label: d3a unconditioned, settings: {conditioned: false}}
  - noise
  - classical
  - raw
  - minirocket
predictors: [bilstm, mscnn]
laptop_rates: [0.32, 0.63]
laptop_steps: [1]
train_cases: 500
test_cases: 500
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 500
finetune_updates: 300
