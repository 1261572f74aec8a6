# Four networks by four losses, on whole and truncated sequences.
scenario: supervised_classify/mnist
datasets: [mnist]
methods:
  - ensemble
  - name: ensemble
    label: ensemble of all losses
    settings: {losses: [cross_entropy, cosine, regression_error, hinge]}
  - fc_rnn
  - cnn
  - rnn
  - mlp
  - {name: minirocket, label: minirocket, settings: {n_kernels: 2520}}
  - knn
losses: [cross_entropy, cosine, regression_error, hinge]
note: MiniRocket has 2,520 kernels. It and knn learn from whole cases only.
seeds: [0, 1, 2]
budget: laptop
finetune_updates: 2400
