# ECG to EMG. There is one patient per class, so the split is by time.
scenario: tfc_transfer/emg
source: ecg_rhythm
datasets: [emg]
methods:
  - {name: tfc, best_test_epoch: true}
  - {name: tfc, pretrain: false}
  - {name: tfc, preset: paper, best_test_epoch: true}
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
  - {name: knn, preset: paper}
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 200
finetune_updates: 60
