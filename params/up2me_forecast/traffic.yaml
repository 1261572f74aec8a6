# Traffic, at four horizons over every test window.
scenario: up2me_forecast/traffic
datasets: [traffic]
methods:
  - {name: up2me, finetune: true}
  - up2me
  - ridge
  - seasonal_naive
  - last_value
horizons: [96, 192, 336, 720]
seeds: [0, 1, 2]
budget: laptop
