# The authors' seven tests, on their own results and on independent pairs of them.
scenario: d3a_published/posteriors
