# The work's analysis of its 30,000 sequences.
scenario: data_analysis/mnist
dataset: mnist
budget: laptop
