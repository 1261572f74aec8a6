# SMD, at the paper's threshold.
scenario: up2me_detect/smd_joined
datasets: [smd]
methods:
  - up2me
  - {name: up2me, finetune: true}
  - zscore
  - pca
  - random_scores
share: 0.005
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 1500
