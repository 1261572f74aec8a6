# One change at a time. Mask ratios are tried with random masks alone, as in the paper.
scenario: up2me_ablation/ettm1
datasets: [ettm1]
methods:
  - up2me
  - name: up2me
    label: up2me random masks 0.25
    settings: {mask_ratio: 0.25, tail_share: 0, block_share: 0}
  - name: up2me
    label: up2me random masks 0.5
    settings: {mask_ratio: 0.5, tail_share: 0, block_share: 0}
  - name: up2me
    label: up2me random masks 0.75
    settings: {mask_ratio: 0.75, tail_share: 0, block_share: 0}
  - name: up2me
    label: up2me fixed window
    settings: {variable_window: false}
  - name: up2me
    label: up2me coupled channels
    settings: {decouple_channels: false}
  # Fine-tuning goes without the linear path, which would hide what the network does.
  - name: up2me
    label: up2me fine-tuned
    finetune: true
    settings: {finetune: {forecast: {linear: false}}}
  - name: up2me
    label: up2me random-init fine-tuned
    finetune: true
    pretrain: false
    settings: {finetune: {forecast: {linear: false}}}
  - name: up2me
    label: up2me fine-tuned graph=none
    finetune: true
    settings: {finetune: {forecast: {graph: none, linear: false}}}
  - name: up2me
    label: up2me fine-tuned graph=full
    finetune: true
    settings: {finetune: {forecast: {graph: full, linear: false}}}
  - ridge
horizons: [96]
seeds: [0, 1, 2]
budget: laptop
pretrain_updates: 1200
