# HAPT's signals, where the authors crop a table of features.
scenario: d3a_augment/hapt
datasets: [har]
methods:
  - d3a
  - {name: d3a, label: d3a unconditioned, settings: {conditioned: false}}
  - {name: d3a, label: d3a autoencoder, settings: {denoiser: autoencoder}}
  - name: d3a
    label: d3a autoencoder unconditioned
    settings: {denoiser: autoencoder, conditioned: false}
  - noise
  - classical
  - raw
  - {name: minirocket, label: minirocket, settings: {n_kernels: 2520}}
predictors: [bilstm, mscnn]
laptop_rates: [0.32, 0.63]
laptop_steps: [1, 3]
test_cases: 1000
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 500
finetune_updates: 200
