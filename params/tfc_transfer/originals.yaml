# Objective against architecture: each method on its own network (paper) and on the common one (tuned).
# The original networks are slow, so all get few updates.
scenario: tfc_transfer/originals
source: sleep_edf
datasets: [epilepsy]
test_cases: 2000
methods:
  - {name: tfc, preset: paper}
  - tfc
  - {name: tssd, preset: paper}
  - tssd
  - {name: ts2vec, preset: paper}
  - ts2vec
  - {name: clocs, preset: paper}
  - clocs
  - {name: mixup, preset: paper}
  - mixup
  - {name: tstcc, preset: paper}
  - tstcc
  - {name: simclr, preset: paper}
  - simclr
  - minirocket
  - spectrum_svm
  - knn
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 100
finetune_updates: 50
