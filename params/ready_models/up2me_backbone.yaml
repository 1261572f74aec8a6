# UP2ME, on generated series and the metrics of three servers.
scenario: ready_models/up2me_backbone
source: [smd_1-6, smd_2-1, smd_3-4]
generated: 1000
method: {name: up2me, settings: {patch: 24, pretrain: {check_every: 500}}}
pretrain_updates: 5000
credit: Trained on generated series and the Server Machine Dataset (Su et al. 2019; MIT).
budget: laptop
