# The ready backbone on series that it has not seen: as it is, and after a quarter of the usual updates.
scenario: up2me_forecast/ready
datasets: [etth1, etth2]
methods:
  - {name: up2me_backbone, label: up2me from the backbone}
  - {name: up2me_backbone, pretrain: false, label: up2me backbone alone}
  - up2me
  - ridge
  - seasonal_naive
horizons: [96]
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 300
finetune_updates: 0
