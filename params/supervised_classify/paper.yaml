# The work's own networks. Its rnn is left out: an update takes five times that of fc_rnn.
scenario: supervised_classify/paper
datasets: [mnist]
methods:
  - {name: ensemble, preset: paper, label: ensemble paper, settings: {networks: [mlp, cnn, fc_rnn]}}
  - {name: fc_rnn, preset: paper, label: fc_rnn paper, settings: {finetune: {loss: cross_entropy}}}
  - {name: cnn, preset: paper}
  - {name: mlp, preset: paper}
  - name: mlp
    preset: paper
    label: mlp paper with the released ReLU
    settings: {finetune: {released_output: true}}
  - knn
losses: [cross_entropy, hinge]
note: The work trains for up to 37,600 updates. Its rnn is left out, for time.
seeds: [0, 1, 2]
budget: laptop
finetune_updates: 600
