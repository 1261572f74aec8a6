# How much a random split of overlapping windows inflates F1, against a split by person.
scenario: cpc_labels/random_split
datasets: [hapt, hapt_random_split, motionsense, motionsense_random_split]
labels_percent: [100]
methods:
  - cpc
  - {name: minirocket, settings: {n_kernels: 2520}}
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 1500
finetune_updates: 300
