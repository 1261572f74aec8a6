# DSADS: frozen CPC, fine-tuned CPC, a frozen random network, and the network trained end to end.
# MiniRocket has a quarter of its features, since its solver is cubic in them.
scenario: cpc_labels/dsads
datasets: [dsads]
labels_percent: [1, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]
methods:
  - {name: cpc, freeze: true}
  - {name: cpc}
  - {name: cpc, pretrain: false, freeze: true}
  - {name: cpc, pretrain: false}
  - {name: minirocket, settings: {n_kernels: 2520}}
rope: 0.02
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 1500
finetune_updates: 300
