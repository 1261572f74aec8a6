# Weather on its time grid and without its -9999 values, to set beside up2me_forecast/weather.
scenario: up2me_forecast/weather_cleaned
datasets: [weather_cleaned]
methods:
  - up2me
  - ridge
  - seasonal_naive
  - last_value
horizons: [96, 192, 336, 720]
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 4000
