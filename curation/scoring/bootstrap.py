"""Means with 95% intervals, from a seeded bootstrap that resamples concepts.

The variants of one concept are not independent, so they are drawn together. A column's interval depends on that
column's values alone: not on their order, on the other columns or on the machine.
"""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

RESAMPLES = 2000
SEED = 0
FEWEST_CONCEPTS = 5

# Whole millionths add up exactly in a float, so the order in which a machine's BLAS adds them cannot matter.
_UNITS = 1_000_000
_PLACES = Decimal("0.0001")
_VARIANT = re.compile(r"_v\d+$")

Interval = tuple[float, float]


@dataclass(frozen=True)
class Estimate:
    """The mean of `n` values. `ci` is None when they come from too few concepts."""

    mean: float
    ci: Interval | None
    n: int

    @property
    def excludes_zero(self) -> bool:
        return self.ci is not None and not self.ci[0] <= 0 <= self.ci[1]


def mean_json(estimate: Estimate | None) -> float | None:
    return estimate.mean if estimate else None


def ci_json(estimate: Estimate | None) -> list[float] | None:
    return list(estimate.ci) if estimate and estimate.ci else None


def estimate_columns(case_ids: Sequence[str], values: ArrayLike) -> list[Estimate | None]:
    """An estimate for each column of a table with a row for each case. None or NaN is no value; no values give None."""
    table = np.asarray(values, dtype=np.float64)
    known = ~np.isnan(table)
    sums, counts = _by_concept(case_ids, np.rint(np.where(known, table, 0) * _UNITS), known)
    bounds = _bounds(sums, counts)
    estimates: list[Estimate | None] = []
    for column in range(table.shape[1]):
        present = table[known[:, column], column].tolist()
        if present:
            mean = math.fsum(present) / len(present)
            estimates.append(Estimate(mean, _outwards(bounds.get(column), mean), len(present)))
        else:
            estimates.append(None)
    return estimates


def estimate(case_ids: Sequence[str], values: ArrayLike) -> Estimate | None:
    """The estimate of one column."""
    return estimate_columns(case_ids, np.asarray(values, dtype=np.float64).reshape(-1, 1))[0]


def _by_concept(
    case_ids: Sequence[str], units: NDArray[np.float64], known: NDArray[np.bool_]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    concepts = [_VARIANT.sub("", case_id) for case_id in case_ids]
    position = {concept: index for index, concept in enumerate(sorted(set(concepts)))}
    rows = np.array([position[concept] for concept in concepts], dtype=np.intp)
    sums, counts = np.zeros((2, len(position), units.shape[1]))
    np.add.at(sums, rows, units)
    np.add.at(counts, rows, known.astype(np.float64))
    return sums, counts


def _bounds(sums: NDArray[np.float64], counts: NDArray[np.float64]) -> dict[int, Interval]:
    """Each column resamples the concepts that it has values for. Columns with equally many share one product."""
    by_size = defaultdict(list)
    for column, size in enumerate(np.count_nonzero(counts, axis=0).tolist()):
        if size >= FEWEST_CONCEPTS:
            by_size[size].append(column)
    bounds: dict[int, Interval] = {}
    for size, columns in by_size.items():
        present = counts.T[columns] > 0
        packed = np.concatenate([part.T[columns][present].reshape(-1, size) for part in (sums, counts)])
        totals, sizes = np.split(packed @ _draws(size).T.astype(np.float64), 2)
        means, tail = np.sort(totals / (sizes * _UNITS), axis=1), _tail(size)
        bounds.update(
            zip(columns, zip(means[:, tail].tolist(), means[:, -1 - tail].tolist(), strict=True), strict=True)
        )
    return bounds


@lru_cache(maxsize=64)
def _draws(size: int) -> NDArray[np.uint8]:
    """How often each resample draws each concept. NumPy keeps the raw stream fixed between versions."""
    picks = (np.random.PCG64(SEED).random_raw((RESAMPLES, size)) % np.uint64(size)).astype(np.intp)
    picks += np.arange(RESAMPLES)[:, None] * size
    return np.bincount(picks.ravel(), minlength=picks.size).astype(np.uint8).reshape(RESAMPLES, size)


def _tail(size: int) -> int:
    """How many resamples lie beyond each end.

    Plain 2.5% tails are too narrow for few concepts, so they move out to where Student's t would put them (the
    expanded percentile interval). The t quantile is from its Cornish-Fisher series.
    """
    z, freedom = NormalDist().inv_cdf(0.975), size - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return int(NormalDist().cdf(-t * math.sqrt(size / freedom)) * RESAMPLES)


def _outwards(bounds: Interval | None, mean: float) -> Interval | None:
    if bounds is None:
        return None
    low = Decimal(repr(min(bounds[0], mean))).quantize(_PLACES, ROUND_FLOOR)
    high = Decimal(repr(max(bounds[1], mean))).quantize(_PLACES, ROUND_CEILING)
    # Adding zero turns -0.0 into 0.0.
    return float(low) + 0.0, float(high) + 0.0
