# Objective against architecture: one recipe, with each baseline on the common network and on its own.
scenario: tfc_ablation/architecture
source: sleep_edf
datasets: [epilepsy]
test_cases: 1000
methods:
  - tfc
  - tssd
  - {name: tssd, settings: {backbone: original}}
  - ts2vec
  - {name: ts2vec, settings: {backbone: original}}
  - clocs
  - {name: clocs, settings: {backbone: original}}
  - mixup
  - {name: mixup, settings: {backbone: original}}
  - tstcc
  - {name: tstcc, settings: {backbone: original}}
  - simclr
  - {name: simclr, settings: {backbone: original}}
  - minirocket
  - spectrum_svm
  - knn
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 60
finetune_updates: 20
