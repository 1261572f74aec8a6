# The work's own network, which reads and writes one point a step.
scenario: supervised_seq2seq/paper
datasets: [mnist]
methods:
  - {name: seq2seq, preset: paper, label: seq2seq paper, settings: {bounded: true}}
  - name: seq2seq
    preset: paper
    label: seq2seq paper teacher-forced
    settings: {bounded: true, scheduled_sampling: false}
  - ridge
  - mean
  - last_value
window: 100
horizon: 25
note: The work trains for up to 37,600 updates.
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 376
