# Your own sensor recordings: rank encoders and sources on held-out people, and save the winner.
# tsrepro run few_labels/own -p datasets '[FOLDER]' -p source "['']"
# A blank source is your own training people, unlabelled rows included.
scenario: few_labels/own
datasets: [my_recordings]
reading: {rate: 50}  # and, where they have unusual names: label, person, time
source: ['', hapt]
methods:
  - {name: cpc, settings: {separate_channels: true}, label: cpc by channel}
  - tfc
  - simclr
  - {name: cpc, settings: {separate_channels: true}, pretrain: false, label: cpc random-init}
  - {name: tfc, pretrain: false}
  - minirocket
labels_per_class: [0]
metric: macro_f1
save_winner: my_model
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 600
finetune_updates: 300
