# GECCO, at the paper's threshold.
scenario: up2me_detect/gecco
datasets: [gecco]
methods:
  - up2me
  - {name: up2me, finetune: true}
  - zscore
  - pca
  - random_scores
share: 0.02
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 1500
