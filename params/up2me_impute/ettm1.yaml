# ETTm1, with a block lost from each channel of each window.
scenario: up2me_impute/ettm1
datasets: [ettm1]
methods:
  - {name: up2me, finetune: true}
  - up2me
  - seasonal_profile
  - interpolation
levels: [0-0.125, 0.125-0.25, 0.25-0.375, 0.375-0.5]
window: 600
stride: 10
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 6000
