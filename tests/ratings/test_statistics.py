import krippendorff
import numpy as np
import pytest
from pytest import approx

from benchmarks.correction_coverage import SCENARIOS, simulate
from curation.evaluate.rating.rate import draw_sample
from curation.scoring.agreement import alpha_of
from curation.scoring.correction import corrected_mean
from curation.store.items import Item


def units(table):
    return [column[~np.isnan(column)].tolist() for column in table.T]


@pytest.mark.parametrize(("raters", "missing", "step"), [(2, 0, 1), (2, 0.3, 1), (5, 0.5, 1), (3, 0.2, 0.25)])
def test_alpha_matches_the_krippendorff_package(raters, missing, step):
    chance = np.random.default_rng(raters)
    table = np.clip(np.rint((chance.uniform(0, 10, 40) + chance.normal(0, 2, (raters, 40))) / step) * step, 0, 10)
    table[chance.random(table.shape) < missing] = np.nan
    alpha, draws = alpha_of(units(table)), chance.integers(0, 3, 40)
    assert alpha(None) == approx(krippendorff.alpha(table, level_of_measurement="interval"))
    assert alpha(draws) == approx(krippendorff.alpha(table.repeat(draws, axis=1), level_of_measurement="interval"))


def test_alpha_is_unknown_without_two_different_ratings():
    assert [alpha_of(each)(None) for each in ([], [[3], [4]], [[7.1, 7.1], [7.1, 7.1, 7.1]])] == [None] * 3


def test_the_corrected_interval_covers_95_percent_with_20_ratings():
    figures = simulate(SCENARIOS[0], ratings=20, trials=800, samples=10)
    assert 0.93 <= figures["covered"] <= 0.97
    assert figures["half_width"] < 0.7 * figures["ratings_alone"]


def test_a_corrected_mean_worked_by_hand():
    judge = {f"c{n}_v01": score for n, score in enumerate([2, 4, 6, 8, 10, 4, 6, 8, 4, 8])}
    found = corrected_mean("m", judge, {f"c{n}_v01": score for n, score in enumerate([1, 3, 5, 7, 9])})
    # cov = 10 and var = 56/9, so the weight is 10 / (2 · 56/9) = 45/56. Both halves have a mean of 6.
    assert (found.judged, found.rated, found.weight, found.mean) == (6, 5, approx(45 / 56), approx(5))
    error = ((45 / 56) ** 2 * 4 / 5 + (11 / 56) ** 2 * 40 / 3 / 5) ** 0.5
    assert found.ci == approx((5 - 3.182 * error, 5 + 3.182 * error), abs=0.1)


def test_two_variants_count_as_one_concept():
    judge = {f"c{n}_v0{variant}": n for n in range(9) for variant in (1, 2)}
    found = corrected_mean("m", judge, dict(list(judge.items())[:8]))
    assert (found.mean, found.reason) == (None, "it has ratings for 4 concepts, and a correction needs 5")


def test_ratings_that_do_not_vary_give_no_interval():
    judge = {f"c{n}_v01": n for n in range(9)}
    found = corrected_mean("m", judge, dict.fromkeys(list(judge)[:6], 0))
    assert (found.mean, found.ci, found.reason) == (0, None, "its ratings do not vary")


ITEMS = [Item("prompt_only", model, f"c{n}_v0{v}") for model in "abc" for n in range(10) for v in (1, 2)]


def test_a_sample_is_seeded_even_and_grows():
    sample = draw_sample(ITEMS, 20, seed=1)
    assert sample == draw_sample(ITEMS[::-1], 20, seed=1) != draw_sample(ITEMS, 20, seed=2)
    assert sorted(sum(item.model == model for item in sample) for model in "abc") == [6, 7, 7]
    assert len({(item.model, item.case_id[:-4]) for item in sample}) == 20
    assert set(sample) < set(draw_sample(ITEMS, 45, seed=1))


def test_every_sheet_is_as_likely_and_its_place_says_nothing():
    samples = [draw_sample(ITEMS, 15, seed) for seed in range(400)]
    times = [sum(item in sample for sample in samples) for item in ITEMS]
    assert min(times) > 70 and max(times) < 130
    for place in (0, 1, 14):
        assert 100 < sum(sample[place].model == "a" for sample in samples) < 166
    # In a random order, a neighbour is of the same model 4 times in 14.
    assert np.mean([sample[0].model == sample[1].model for sample in samples]) == approx(4 / 14, abs=0.07)
