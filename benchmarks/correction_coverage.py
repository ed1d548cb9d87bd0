"""How often the interval of `leaderboard --corrected-by` holds the mean that the raters would give, on made-up scores.

python -m benchmarks.correction_coverage
"""

from dataclasses import dataclass
from statistics import fmean, stdev

import numpy as np

from curation.evaluate.rating.rate import draw_sample
from curation.scoring.bootstrap import t_quantile
from curation.scoring.correction import corrected_mean
from curation.store.items import Item

CONCEPTS = 375
SAMPLES = 200
"""How many samples `draw_sample` draws. The trials take them in turn."""


@dataclass(frozen=True)
class Scenario:
    """A model whose sheets scatter about `skill`, and a judge that adds `bias` and `noise` to each."""

    name: str
    skill: float
    bias: float
    noise: float


SCENARIOS = (
    Scenario("a judge 1 point too kind, noise 0.7", 5.5, 1.0, 0.7),
    Scenario("the same with noise 2", 5.5, 1.0, 2.0),
    Scenario("a model near the top of the scale", 8.5, 1.0, 0.7),
)


def sheet_scores(chance: np.random.Generator, scenario: Scenario, concepts: int) -> np.ndarray:
    """The raters' and the judge's score for both variants of each concept."""
    quality = scenario.skill + chance.normal(0, 1.3, (concepts, 1)) + chance.normal(0, 0.8, (concepts, 2))
    people = np.rint(quality + chance.normal(0, 0.7, quality.shape))
    judge = quality + scenario.bias + chance.normal(0, scenario.noise, quality.shape)
    return np.clip([people.ravel(), judge.ravel()], 0, 10)


def simulate(scenario: Scenario, ratings: int, trials: int, samples: int = SAMPLES) -> dict[str, float]:
    """The share of intervals that hold the truth, their mean half-width, and that of the ratings alone."""
    chance = np.random.default_rng(0)
    truth = sheet_scores(chance, scenario, 500_000)[0].mean()
    cases = [f"concept_{n}_v0{variant}" for n in range(CONCEPTS) for variant in (1, 2)]
    items = [Item("prompt_only", "model", case_id) for case_id in cases]
    drawn = [[item.case_id for item in draw_sample(items, ratings, seed)] for seed in range(samples)]
    covered, widths, alone = [], [], []
    for trial in range(trials):
        people, judge = (
            dict(zip(cases, row.tolist(), strict=True)) for row in sheet_scores(chance, scenario, CONCEPTS)
        )
        rated = {case_id: people[case_id] for case_id in drawn[trial % samples]}
        ci = corrected_mean("", judge, rated).ci
        covered.append(ci is not None and ci[0] <= truth <= ci[1])
        widths.append((ci[1] - ci[0]) / 2 if ci else 0)
        alone.append(t_quantile(ratings - 1) * stdev(rated.values()) / ratings**0.5)
    return {"covered": fmean(covered), "half_width": fmean(widths), "ratings_alone": fmean(alone)}


if __name__ == "__main__":
    for scenario, ratings in [*((SCENARIOS[0], n) for n in (5, 10, 20, 50)), *((each, 20) for each in SCENARIOS[1:])]:
        figures = simulate(scenario, ratings, trials=4000)
        print(scenario.name, ratings, {name: round(value, 3) for name, value in figures.items()}, flush=True)
