"""One model's means: overall, and by dimension, level, domain and failure label."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import cast

import numpy as np
from numpy.typing import NDArray

from curation.cases.rubric import Rubric
from curation.scoring.bootstrap import Estimate, estimate_columns
from curation.store.scores import ABSENT, DIMENSIONS, NULL, Scores
from curation.store.verdicts import Verdict

DIGITS = 9
"""Scores are compared to this many places, since those that are equal on paper can differ in a float's last digits."""

_POSITIONS = {name: index for index, name in enumerate(DIMENSIONS)}

Estimates = Mapping[str, Estimate | None]

_EVERY_MEAN = attrgetter("overall", "c_mean", "d_mean", "dimensions", "levels", "domains")


class Profile:
    """The means of a `score_table`, or of the difference of two. It needs at least one row.

    Each breakdown is worked out when it is first read, since most tables show one or none. The table is made again for
    it, since keeping every model's would add a tenth to a command's memory. `dimensions` and `levels` are empty where
    only the three means are known. None marks one that never applied.
    """

    def __init__(
        self,
        case_ids: Sequence[str],
        make_table: Callable[[], NDArray[np.float64]],
        rubric: Rubric,
        domains: Mapping[str, str],
    ) -> None:
        self._case_ids, self._make_table, self._rubric, self._domains = case_ids, make_table, rubric, domains
        overall, self.c_mean, self.d_mean = estimate_columns(case_ids, make_table()[:, :3])
        self.overall = cast(Estimate, overall)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Profile) and _EVERY_MEAN(self) == _EVERY_MEAN(other)

    @cached_property
    def dimensions(self) -> Estimates:
        ids = [dimension.id for dimension in self._rubric.dimensions]
        return self._estimates(ids, self._make_table()[:, 3 : 3 + len(ids)])

    @cached_property
    def levels(self) -> Estimates:
        ids = [level.id for level in self._rubric.levels]
        return self._estimates(ids, self._make_table()[:, 3 + len(self._rubric.dimensions) :])

    @cached_property
    def domains(self) -> Mapping[str, Estimate]:
        homes = [self._domains[case_id] for case_id in self._case_ids]
        names = sorted(set(homes))
        columns = np.where(np.array(homes)[:, None] == np.array(names), self._make_table()[:, :1], np.nan)
        return {name: mean for name, mean in self._estimates(names, columns).items() if mean}

    def _estimates(self, keys: Iterable[str], columns: NDArray[np.float64]) -> Estimates:
        found = dict(zip(keys, estimate_columns(self._case_ids, columns), strict=True))
        return found if any(found.values()) else {}


def score_table(sheets: Sequence[Scores], rubric: Rubric) -> NDArray[np.float64]:
    """A row for each sheet: overall, C mean, D mean, each dimension, then each level. NaN is no score."""
    packed = b"".join([scores.packed.ljust(len(DIMENSIONS) + 1, bytes([ABSENT])) for scores in sheets])
    stored = np.frombuffer(packed, dtype=np.uint8).reshape(-1, len(DIMENSIONS) + 1)

    table = np.where(stored < NULL, stored, np.nan)
    for row, scores in enumerate(sheets):
        if scores.averages:
            table[row, [_POSITIONS[name] for name in scores.averages]] = list(scores.averages.values())

    def columns(names: Iterable[str]) -> NDArray[np.float64]:
        # The last column is all absent, and stands for any id that no verdict can have.
        return table[:, [_POSITIONS.get(name, -1) for name in names]]

    def mean_of(scores: NDArray[np.float64]) -> NDArray[np.float64]:
        counts = (~np.isnan(scores)).sum(axis=1)
        return np.asarray(np.nansum(scores, axis=1) / np.where(counts, counts, np.nan))

    means = np.array([(s.overall, s.c_mean, s.d_mean) for s in sheets], dtype=np.float64).reshape(-1, 3)
    levels = (mean_of(columns(level.dimensions)) for level in rubric.levels)
    return np.column_stack([means, columns(dimension.id for dimension in rubric.dimensions), *levels])


def failure_rates(verdicts: Iterable[Verdict], rubric: Rubric) -> dict[str, Estimate]:
    """The share of sheets with each label, among the verdicts that have a place for labels."""
    labelled = {v.item.case_id: labels for v in verdicts if (labels := v.failures) is not None}
    if not labelled:
        return {}
    columns = {label: column for column, label in enumerate(rubric.failures)}
    table = np.zeros((len(labelled), len(columns)))
    others: Counter[str] = Counter()
    for row, labels in enumerate(labelled.values()):
        for label in labels:
            if label in columns:
                table[row, columns[label]] = 1
            else:
                others[label] += 1
    known = zip(rubric.failures, estimate_columns(list(labelled), table), strict=True)
    # An imported judge may write free text, so that there are as many labels as sheets. Those get no interval.
    return {label: rate for label, rate in known if rate} | {
        label: Estimate(others[label] / len(labelled), None, len(labelled)) for label in sorted(others)
    }
