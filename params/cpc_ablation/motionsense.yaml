# The paper's network with one change at a time. Horizons are K = 2, 8 and 16 of 50 steps, against 28.
scenario: cpc_ablation/motionsense
datasets: [motionsense]
labels_percent: [10]
test_cases: 1000
methods:
  - {name: cpc, preset: paper, freeze: true}
  - {name: cpc, preset: paper, freeze: true, settings: {horizon: 0.04}}
  - {name: cpc, preset: paper, freeze: true, settings: {horizon: 0.16}}
  - {name: cpc, preset: paper, freeze: true, settings: {horizon: 0.32}}
  - {name: cpc, preset: paper, freeze: true, settings: {network: {kernel: 1}}}
  - {name: cpc, preset: paper, freeze: true, settings: {network: {kernel: 5}}}
  - {name: cpc, preset: paper, freeze: true, settings: {network: {kernel: 9}}}
  - {name: cpc, preset: paper, freeze: true, settings: {network: {encoder: lstm}}}
  - {name: cpc, preset: paper, freeze: true, settings: {network: {encoder: gru}}}
  - {name: cpc, preset: paper, freeze: true, settings: {network: {causal: true}}}
  - {name: cpc, preset: paper, freeze: true, settings: {transposed: true}}
  - {name: cpc, label: cpc paper frozen_blocks=1, preset: paper, settings: {finetune: {frozen_blocks: 1, batch_size: 32}}}
  - {name: cpc, label: cpc paper frozen_blocks=2, preset: paper, settings: {finetune: {frozen_blocks: 2, batch_size: 32}}}
  - {name: cpc, label: cpc paper frozen_blocks=3, preset: paper, settings: {finetune: {frozen_blocks: 3, batch_size: 32}}}
  - minirocket
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 150
finetune_updates: 100
