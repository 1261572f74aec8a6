# The same on the paper's network. It is slow, so it gets fewer updates, labels and test windows.
scenario: cpc_sources/paper
source: [hapt, motionsense, kuhar, dsads]
combine: true
datasets: [hapt, motionsense, kuhar, dsads]
labels_percent: [5]
test_cases: 1000
methods:
  - {name: cpc, preset: paper, freeze: true}
  - minirocket
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 150
finetune_updates: 100
