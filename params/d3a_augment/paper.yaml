# The paper's U-Net and bilstm.
scenario: d3a_augment/paper
datasets: [ecg5000]
note: So that few updates suffice, bilstm has ten times the paper's learning rate, and is checked every 25.
methods:
  - {name: d3a, preset: paper}
  - {name: d3a, preset: paper, label: d3a paper unconditioned, settings: {conditioned: false}}
  - {name: noise, preset: paper}
  - {name: raw, preset: paper}
  - minirocket
predictors:
  - name: bilstm
    preset: paper
    label: bilstm paper
    settings: {finetune: {learning_rate: 0.001, check_every: 25}}
laptop_rates: [0.32, 0.63]
laptop_steps: [1]
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 200
finetune_updates: 150
