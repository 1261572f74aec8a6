# TF-C, on two-second windows of one EEG channel at 100 Hz.
scenario: ready_models/eeg
source: [sleep_edf]
method: {name: tfc}
pretrain_updates: 2000
credit: Contains information from Sleep-EDF Expanded (Kemp et al. 2000; PhysioNet), under ODC-By 1.0.
budget: laptop
