import numpy as np
import pytest

from curation.scoring.bootstrap import estimate, estimate_columns


def two_variants(concepts):
    return [f"c{concept}_v0{variant}" for concept in range(concepts) for variant in (1, 2)]


def coverage(concepts, case_ids, trials=2000):
    """How often the interval holds the true mean, when two variants of a concept correlate at 0.8."""
    chance = np.random.default_rng(1)
    shared = np.repeat(chance.normal(0, 1.2, (concepts, trials)), 2, axis=0)
    scores = 6 + shared + chance.normal(0, 0.6, (2 * concepts, trials))
    return np.mean([found.ci[0] <= 6 <= found.ci[1] for found in estimate_columns(case_ids, scores)])


@pytest.mark.parametrize("concepts", [375, 22, 10])
def test_intervals_cover_the_true_mean_about_95_times_in_100(concepts):
    covered = coverage(concepts, two_variants(concepts))
    print(f"{concepts} concepts: {covered:.1%}")
    assert 0.935 <= covered <= 0.965


def test_resampling_cases_instead_would_cover_too_seldom():
    covered = coverage(375, [f"c{case}" for case in range(750)])
    print(f"by case: {covered:.1%}")
    assert covered < 0.9


def test_a_copied_variant_does_not_narrow_the_interval():
    values = [1, 4, 4, 6, 7, 9, 10]
    once = estimate([f"c{n}_v01" for n in range(7)], values)
    assert estimate(two_variants(7), np.repeat(values, 2)).ci == once.ci


def test_too_few_concepts_give_a_mean_but_no_interval():
    found = estimate(two_variants(4), range(8))
    assert (found.mean, found.ci, found.n) == (3.5, None, 8)
    assert estimate(two_variants(5), range(10)).ci is not None


def test_no_values_give_no_estimate():
    assert estimate(["a", "b"], [None, None]) is None
    assert estimate([], []) is None


def test_a_column_with_gaps_resamples_only_the_concepts_that_it_has():
    values = [2, 3, 5, 7, 8, 9]
    alone = estimate([f"c{n}" for n in range(6)], values)
    table = [[value, 1] for value in values] + [[None, 2]] * 30
    assert estimate_columns([f"c{n}" for n in range(36)], table)[0] == alone


def test_an_interval_is_the_same_on_every_machine():
    """Releases hold these figures, and `verify` recomputes them elsewhere."""
    assert estimate(two_variants(20), [n * 37 % 101 / 10 for n in range(40)]).ci == (4.16, 5.7)
