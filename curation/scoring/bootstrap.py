"""Means with 95% intervals, from a seeded bootstrap that resamples concepts.

The variants of one concept are not independent, so they are drawn together. A column's interval depends on that
column's values alone: not on their order, on the other columns or on the machine.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

from curation.cases.case import concept_of

RESAMPLES = 2000
SEED = 0
FEWEST_CONCEPTS = 5
BLOCK = 128

# Whole millionths add up exactly in a float, so the order in which a machine's BLAS adds them cannot matter.
_UNITS = 1_000_000
_PLACES = Decimal("0.0001")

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
    """An estimate for each column of a table with a row for each case. None or NaN is no value; no values give None.

    The memory needed grows with the columns, so a caller with thousands passes `BLOCK` of them at a time.
    """
    order, starts = _concepts(tuple(case_ids))
    columns = np.asarray(values, dtype=np.float64)[order].T.copy()
    known = ~np.isnan(columns)
    columns[~known] = 0
    sums = np.add.reduceat(np.rint(columns * _UNITS), starts, axis=1)
    bounds = _bounds(sums, np.add.reduceat(known, starts, axis=1, dtype=np.float64))
    # Whole numbers add up exactly without `fsum`, which is slow.
    totals = columns.sum(axis=1)
    for index in np.flatnonzero((columns != np.rint(columns)).any(axis=1)):
        totals[index] = math.fsum(columns[index, known[index]].tolist())
    return [
        Estimate(total / n, _outwards(bounds.get(index), total / n), n) if n else None
        for index, (total, n) in enumerate(zip(totals.tolist(), known.sum(axis=1).tolist(), strict=True))
    ]


def estimate(case_ids: Sequence[str], values: ArrayLike) -> Estimate | None:
    """The estimate of one column."""
    return estimate_columns(case_ids, np.asarray(values, dtype=np.float64).reshape(-1, 1))[0]


def interval_of(case_ids: Sequence[str], statistic: Callable[[NDArray[np.intp]], float | None]) -> Interval | None:
    """The interval of any statistic, which is given how often each row is drawn. None if too few resamples have one."""
    concepts, rows = np.unique([concept_of(case_id) for case_id in case_ids], return_inverse=True)
    if len(concepts) < FEWEST_CONCEPTS or (whole := statistic(np.ones_like(rows))) is None:
        return None
    found = (statistic(draws[rows].astype(np.intp)) for draws in _draws(len(concepts)))
    values, tail = sorted(value for value in found if value is not None), _tail(len(concepts))
    return _outwards((values[tail], values[-1 - tail]), whole) if len(values) >= RESAMPLES - tail else None


@lru_cache(maxsize=4)
def _concepts(case_ids: tuple[str, ...]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The order that sorts the cases by concept, and where in that order each concept starts."""
    concepts = np.array([concept_of(case_id) for case_id in case_ids], dtype=object)
    order = np.argsort(concepts)
    return order, np.unique(concepts[order], return_index=True)[1]


def _bounds(sums: NDArray[np.float64], counts: NDArray[np.float64]) -> dict[int, Interval]:
    """`sums` and `counts` have a row for each column of values, which resamples the concepts that it has values for.

    Those with equally many concepts share one product, and those with the same counts share that part of it.
    """
    by_size = defaultdict(list)
    for column, size in enumerate(np.count_nonzero(counts, axis=1).tolist()):
        if size >= FEWEST_CONCEPTS:
            by_size[size].append(column)
    bounds: dict[int, Interval] = {}
    for size, columns in by_size.items():
        present = counts[columns] > 0
        own_sums, own_counts = (part[columns][present].reshape(-1, size) for part in (sums, counts))
        distinct: dict[bytes, int] = {}
        which = [distinct.setdefault(row.tobytes(), len(distinct)) for row in own_counts]
        packed = np.vstack([own_sums, *(np.frombuffer(row) * _UNITS for row in distinct)])
        # A block at a time, since the draws take eight times the memory as floats.
        products = [packed @ block.T.astype(np.float64) for block in np.split(_draws(size), 10)]
        means, sizes = np.split(np.hstack(products), [len(columns)])
        means /= sizes[which]
        means.sort(axis=1)
        tail = _tail(size)
        ends = zip(means[:, tail].tolist(), means[:, -1 - tail].tolist(), strict=True)
        bounds.update(zip(columns, ends, strict=True))
    return bounds


@lru_cache(maxsize=64)
def _draws(size: int) -> NDArray[np.uint8]:
    """How often each resample draws each concept. NumPy keeps the raw stream fixed between versions."""
    stream, draws = np.random.PCG64(SEED), np.empty((RESAMPLES, size), dtype=np.uint8)
    for block in np.split(draws, 20):
        picks = (stream.random_raw(block.shape) % np.uint64(size)).astype(np.intp)
        picks += np.arange(len(block))[:, None] * size
        block[:] = np.bincount(picks.ravel(), minlength=picks.size).reshape(block.shape)
    return draws


def _tail(size: int) -> int:
    """How many resamples lie beyond each end.

    Plain 2.5% tails are too narrow for few concepts, so they move out to where Student's t would put them (the
    expanded percentile interval).
    """
    return int(NormalDist().cdf(-t_quantile(size - 1) * math.sqrt(size / (size - 1))) * RESAMPLES)


def t_quantile(freedom: int) -> float:
    """The 97.5% point of Student's t, from its Cornish-Fisher series."""
    z = NormalDist().inv_cdf(0.975)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _outwards(bounds: Interval | None, mean: float) -> Interval | None:
    if bounds is None:
        return None
    low = Decimal(repr(min(bounds[0], mean))).quantize(_PLACES, ROUND_FLOOR)
    high = Decimal(repr(max(bounds[1], mean))).quantize(_PLACES, ROUND_CEILING)
    # Adding zero turns -0.0 into 0.0.
    return float(low) + 0.0, float(high) + 0.0
