# PSM, at four horizons over every test window.
scenario: up2me_forecast/psm
datasets: [psm]
methods:
  - {name: up2me, finetune: true}
  - up2me
  - ridge
  - seasonal_naive
  - last_value
horizons: [50, 100, 150, 200]
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 1500
