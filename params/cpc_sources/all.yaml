# All 15 combinations of four sources, on each of them as the target.
scenario: cpc_sources/all
source: [hapt, motionsense, kuhar, dsads]
combine: true
datasets: [hapt, motionsense, kuhar, dsads]
methods:
  - {name: cpc, freeze: true}
  - {name: minirocket, settings: {n_kernels: 2520}}
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 600
finetune_updates: 300
