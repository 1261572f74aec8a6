# 100 points in and 25 out, as in the work.
scenario: supervised_seq2seq/mnist
datasets: [mnist]
methods:
  - seq2seq
  - {name: seq2seq, label: seq2seq teacher-forced, settings: {scheduled_sampling: false}}
  - ridge
  - mean
  - last_value
window: 100
horizon: 25
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 2000
