# SWaT, at the paper's threshold.
scenario: up2me_detect/swat
datasets: [swat]
methods:
  - up2me
  - {name: up2me, finetune: true}
  - zscore
  - pca
  - random_scores
share: 0.01
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 1500
