# Every method with its own network and optimiser. These are slow, so all get few updates.
scenario: tfc_transfer/originals
source: sleep_edf
datasets: [epilepsy]
test_cases: 1000
note: So few updates cannot train a random head, so every network's starts at the ridge solution.
methods:
  - name: tfc
    preset: paper
    label: tfc paper
    settings: &head {finetune: {head: linear, check_every: 10}}
  - {name: tssd, preset: paper, label: tssd paper, settings: *head}
  - {name: ts2vec, preset: paper, label: ts2vec paper, settings: *head}
  - {name: clocs, preset: paper, label: clocs paper, settings: *head}
  - {name: mixup, preset: paper, label: mixup paper, settings: *head}
  - {name: tstcc, preset: paper, label: tstcc paper, settings: *head}
  - {name: simclr, preset: paper, label: simclr paper, settings: *head}
  - minirocket
  - spectrum_svm
  - knn
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 60
finetune_updates: 20
