# The paper's network on MotionSense, at the two percentages of its claim.
scenario: cpc_labels/paper
datasets: [motionsense]
labels_percent: [5, 100]
methods:
  - {name: cpc, preset: paper, freeze: true}
  - {name: cpc, preset: paper, pretrain: false, freeze: true}
  - minirocket
rope: 0.02
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 600
finetune_updates: 300
