"""One model's means: overall, and by dimension, level, domain and failure label."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from curation.model.rubric import Rubric
from curation.model.scores import Scores
from curation.model.verdicts import Verdict
from curation.scoring.bootstrap import Estimate, estimate_columns

DIGITS = 9
"""Scores are compared to this many places, since those that are equal on paper can differ in a float's last digits."""

Estimates = Mapping[str, Estimate | None]


@dataclass(frozen=True)
class Profile:
    """`dimensions` and `levels` are empty where only the three means are known. None marks one that never applied."""

    overall: Estimate
    c_mean: Estimate | None
    d_mean: Estimate | None
    dimensions: Estimates
    levels: Estimates
    domains: Mapping[str, Estimate]


def score_table(sheets: Sequence[Scores], rubric: Rubric) -> NDArray[np.float64]:
    """A row for each sheet: overall, C mean, D mean, each dimension, then each level. NaN is no score."""
    names = [dimension.id for dimension in rubric.dimensions]
    rows = [
        [s.overall, s.c_mean, s.d_mean, *map(s.dimensions.get, names), *map(s.level, rubric.levels)] for s in sheets
    ]
    return np.array(rows, dtype=np.float64)


def profile_of(
    case_ids: Sequence[str], table: NDArray[np.float64], rubric: Rubric, domains: Mapping[str, str]
) -> Profile:
    """The means of a `score_table`, or of the difference of two. It needs at least one row."""
    homes = [domains[case_id] for case_id in case_ids]
    names = sorted(set(homes))
    by_domain = np.where(np.array(homes)[:, None] == np.array(names), table[:, :1], np.nan)
    columns = iter(estimate_columns(case_ids, np.hstack([table, by_domain])))

    def take(keys: Iterable[str]) -> dict[str, Any]:
        taken = {key: next(columns) for key in keys}
        return taken if any(taken.values()) else {}

    return Profile(
        **take(("overall", "c_mean", "d_mean")),
        dimensions=take(dimension.id for dimension in rubric.dimensions),
        levels=take(level.id for level in rubric.levels),
        domains=take(names),
    )


def failure_rates(verdicts: Iterable[Verdict], rubric: Rubric) -> dict[str, Estimate]:
    """The share of sheets with each label, among the verdicts that have a place for labels."""
    labelled = {v.item.case_id: labels for v in verdicts if (labels := v.failures) is not None}
    if not labelled:
        return {}
    table = [[label in labels for label in rubric.failures] for labels in labelled.values()]
    known = zip(rubric.failures, estimate_columns(list(labelled), table), strict=True)
    # An imported judge may write free text, so that there are as many labels as sheets. Those get no interval.
    others = Counter(label for labels in labelled.values() for label in labels if label not in rubric.failures)
    return {label: rate for label, rate in known if rate} | {
        label: Estimate(others[label] / len(labelled), None, len(labelled)) for label in sorted(others)
    }
