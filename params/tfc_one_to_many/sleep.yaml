# One encoder of sleep EEG for four targets, each cut or padded to 178 points.
scenario: tfc_one_to_many/sleep
source: sleep_edf
datasets: [epilepsy, mfpt_high, watch, emg]
length: 178
labels_per_class: [0]
test_cases: 2000
methods:
  - tfc
  - {name: tfc, pretrain: false}
  - {name: tfc, preset: paper}
  - {name: tfc, preset: paper, pretrain: false}
  - tssd
  - ts2vec
  - clocs
  - mixup
  - tstcc
  - simclr
  - minirocket
  - spectrum_svm
  - knn
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 600
finetune_updates: 40
