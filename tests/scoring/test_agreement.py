import pytest
from pytest import approx

from curation.scoring.agreement import kappa_of, rank_correlation, wilson_interval


def weighted_kappa(first, second):
    return kappa_of(first, second)(None)


def test_rank_correlation_follows_order_alone():
    assert rank_correlation([1, 2, 3], [1, 9, 10]) == approx(1)
    assert rank_correlation([1, 2, 3], [5, 4, 0]) == approx(-1)


def test_ties_take_their_mean_rank():
    # Ranks 1.5 1.5 3 4 against 1 2 3 4: the sums of products are 4.5, 4.5 and 5.
    assert rank_correlation([5, 5, 7, 9], [1, 2, 3, 4]) == approx(4.5 / (4.5 * 5) ** 0.5)


def test_kappa_counts_a_steady_offset_against_a_judge():
    # The mean squared gap is 1, and over all nine pairings 21/9.
    assert weighted_kappa([1, 2, 3], [2, 3, 4]) == approx(1 - 9 / 21)
    assert weighted_kappa([1, 2, 3], [1, 2, 3]) == 1


def test_a_judge_that_always_says_the_same_agrees_by_chance_alone():
    assert weighted_kappa([8, 8, 8], [2, 8, 9]) == approx(0)
    assert rank_correlation([8, 8, 8], [2, 8, 9]) is None


@pytest.mark.parametrize("measure", [rank_correlation, weighted_kappa])
def test_agreement_is_unknown_without_variation_and_needs_pairs(measure):
    assert measure([], []) is measure([8, 8], [8, 8]) is None
    with pytest.raises(ValueError, match="pairs"):
        measure([1, 2], [1])


def test_a_wilson_interval_stays_wide_at_the_ends():
    assert wilson_interval(5, 10) == approx((0.2366, 0.7634), abs=1e-4)
    assert wilson_interval(10, 10) == (approx(0.7225, abs=1e-4), 1)
    assert wilson_interval(0, 10) == (0, approx(0.2775, abs=1e-4))
    assert wilson_interval(0, 0) is None
