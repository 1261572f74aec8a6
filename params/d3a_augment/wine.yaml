# Wine spectra: 57 cases to learn from.
scenario: d3a_augment/wine
datasets: [Wine]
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
  - minirocket
predictors: [bilstm, mscnn]
laptop_rates: [0.32, 0.63]
laptop_steps: [1, 3]
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 500
finetune_updates: 200
