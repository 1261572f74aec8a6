# Which frequency edits: the band, how many bins, and how they are drawn.
scenario: tfc_ablation/bands
source: sleep_edf
datasets: [epilepsy]
test_cases: 2000
methods:
  - {name: tfc, preset: paper}
  - {name: tfc, preset: paper, settings: {frequency_bank: {band: low, bins: 1, choice: uniform}}}
  - {name: tfc, preset: paper, settings: {frequency_bank: {band: low, bins: 1, choice: gaussian}}}
  - {name: tfc, preset: paper, settings: {frequency_bank: {band: low, bins: 5, choice: uniform}}}
  - {name: tfc, preset: paper, settings: {frequency_bank: {band: low, bins: 5, choice: gaussian}}}
  - {name: tfc, preset: paper, settings: {frequency_bank: {band: high, bins: 1, choice: uniform}}}
  - {name: tfc, preset: paper, settings: {frequency_bank: {band: high, bins: 1, choice: gaussian}}}
  - {name: tfc, preset: paper, settings: {frequency_bank: {band: high, bins: 5, choice: uniform}}}
  - {name: tfc, preset: paper, settings: {frequency_bank: {band: high, bins: 5, choice: gaussian}}}
  - minirocket
  - spectrum_svm
  - knn
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 150
finetune_updates: 60
