# Clusters in Epilepsy. MFPT has no healthy class, so seizures (label 0) stand in as the anomalies.
scenario: tfc_embeddings/epilepsy
source: sleep_edf
datasets: [epilepsy]
anomaly: '0'
methods:
  - {name: tfc, freeze: true}
  - {name: tfc, pretrain: false, freeze: true}
  - {name: tfc, preset: paper, freeze: true}
  - {name: tfc, preset: paper, pretrain: false, freeze: true}
  - tfc
  - {name: tstcc, freeze: true}
  - {name: ts2vec, freeze: true}
  - {name: knn, label: knn raw windows}
  - spectrum_svm
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 600
finetune_updates: 100
