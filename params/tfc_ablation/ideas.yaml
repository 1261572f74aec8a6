# The authors' open ideas: phase, band-pass edits, and a frequency encoder unlike the time encoder.
scenario: tfc_ablation/ideas
source: sleep_edf
datasets: [epilepsy]
test_cases: 2000
methods:
  - {name: tfc, preset: paper}
  - {name: tfc, preset: paper, settings: {phase: true}}
  - name: tfc
    preset: paper
    label: tfc paper band-pass
    settings: {frequency_bank: {changes: [remove, add, band_pass]}}
  - {name: tfc, preset: paper, settings: {frequency_backbone: bands}}
  - {name: tfc, preset: paper, settings: {backbone: transformer}}
  - minirocket
  - spectrum_svm
  - knn
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 150
finetune_updates: 60
