import numpy as np
import pytest
from baycomp import SignedRankTest
from sklearn import metrics

from tsrepro import InputError
from tsrepro.metrics.classification import classification_scores
from tsrepro.results.statistics import interval, signed_rank


@pytest.mark.parametrize("seed", range(10))
def test_metrics_agree_with_scikit_learn_where_classes_are_absent(seed):
    rng = np.random.default_rng(seed)
    truth = rng.permutation(np.append([0, 2], rng.choice([0, 2, 3], 20)))
    probabilities = rng.dirichlet([1, 1, 1, 0.2], len(truth)).round(1)
    present, guess = np.unique(truth), probabilities.argmax(1)
    macro = metrics.precision_recall_fscore_support(
        truth, guess, labels=present, average="macro", zero_division=0
    )
    ranked = (truth[:, None] == present, probabilities[:, present])
    expected = [(truth == guess).mean(), *macro[:3]]
    expected += [metrics.roc_auc_score(*ranked), metrics.average_precision_score(*ranked)]
    np.testing.assert_allclose(list(classification_scores(truth, probabilities).values()), expected)


@pytest.mark.parametrize("seed", range(5))
def test_the_signed_rank_test_is_baycomps_and_symmetric(seed):
    z = np.random.default_rng(seed).integers(-4, 6, 3 + 4 * seed) / 8  # with ties on the rope
    ours = signed_rank(z, 0.125, prior=0.6, draws=500, seed=seed)
    theirs = SignedRankTest(z, 0 * z, 0.125, prior=0.6, nsamples=500, random_state=seed)
    np.testing.assert_allclose(ours.probabilities, theirs.probs())
    mirrored = signed_rank(-z, 0.125, prior=0.6, draws=500, seed=seed)
    np.testing.assert_allclose(mirrored.sample[:, ::-1], ours.sample, atol=1e-12)


@pytest.mark.parametrize("test", [signed_rank, interval])
@pytest.mark.parametrize("z, rope", [([], 0.1), ([1, np.nan], 0.1), ([[1, 2]], 0.1), ([1, 2], 0)])
def test_input_that_baycomp_would_misread_is_refused(test, z, rope):
    with pytest.raises(InputError):
        test(z, rope)
