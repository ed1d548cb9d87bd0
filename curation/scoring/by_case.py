"""Each case's scores across the models, with a flag on those that a maintainer should read."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum
from statistics import StatisticsError, correlation, fmean, stdev

EASY, HARD, CONTRARY = 8.5, 2.5, 0.3
FEWEST_MODELS = 4
"""With fewer, a correlation says too little to flag a case."""


@dataclass(frozen=True)
class CaseScores:
    """One case's overall scores from `n` models.

    `spread` is their standard deviation, and `correlation` Pearson's r with those models' means on the other cases.
    """

    case_id: str
    n: int
    mean: float
    spread: float | None
    correlation: float | None
    flags: tuple[str, ...]


def scores_by_case(overalls: Mapping[str, Mapping[str, float]]) -> tuple[CaseScores, ...]:
    """`overalls` are by model and then by case. Flagged cases come first, and then those that agree least."""
    totals = {model: fsum(own.values()) for model, own in overalls.items()}
    found = []
    for case_id in sorted(set().union(*overalls.values())):
        scores = {model: own[case_id] for model, own in overalls.items() if case_id in own}
        others = {
            m: (totals[m] - score) / (len(overalls[m]) - 1) for m, score in scores.items() if len(overalls[m]) > 1
        }
        mean, r = fmean(scores.values()), _correlation([scores[model] for model in others], list(others.values()))
        flags = {
            "too_easy": mean >= EASY,
            "too_hard": mean <= HARD,
            "contrary": r is not None and r < CONTRARY and len(others) >= FEWEST_MODELS,
        }
        spread = stdev(scores.values()) if len(scores) > 1 else None
        found.append(CaseScores(case_id, len(scores), mean, spread, r, tuple(name for name in flags if flags[name])))
    return tuple(sorted(found, key=lambda own: (not own.flags, 1 if own.correlation is None else own.correlation)))


def _correlation(scores: list[float], means: list[float]) -> float | None:
    """None for fewer than three models, or where either side does not vary."""
    try:
        return correlation([round(x, 9) for x in scores], [round(x, 9) for x in means]) if scores[2:] else None
    except StatisticsError:
        return None
