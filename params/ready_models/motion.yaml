# CPC, on one-second windows at 50 Hz. It reads each channel alone, and so takes any number.
scenario: ready_models/motion
source: [motionsense, kuhar, watch]
method: {name: cpc, settings: {separate_channels: true}}
pretrain_updates: 3000
credit: >-
  Trained on MotionSense (Malekzadeh et al. 2019; MIT), KU-HAR (Sikder and Nahid 2021; CC BY 4.0) and
  seglearn's shoulder exercises (Burns et al. 2018; BSD 3-clause).
budget: laptop
