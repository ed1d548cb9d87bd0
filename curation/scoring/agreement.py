"""How well two sets of scores agree, and how sure a rate is. A figure that the data cannot give is None."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, pvariance

import numpy as np
from numpy.typing import NDArray


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Spearman's rho of paired scores, with ties at their mean rank. None if either side never varies."""
    _require_pairs(first, second)
    a, b = _centred_ranks(first), _centred_ranks(second)
    spread = math.sqrt(float(a @ a) * float(b @ b))
    return max(-1.0, min(1.0, float(a @ b) / spread)) if spread else None


def weighted_kappa(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Cohen's kappa with quadratic weights: 1 is full agreement, 0 is chance. None if all scores are one value."""
    _require_pairs(first, second)
    if len({*first, *second}) < 2:
        return None
    observed = fmean((a - b) ** 2 for a, b in zip(first, second, strict=True))
    # The mean squared gap over every pairing of a first score with a second.
    expected = pvariance(first) + pvariance(second) + (fmean(first) - fmean(second)) ** 2
    return 1 - observed / expected


def wilson_interval(hits: int, trials: int) -> tuple[float, float] | None:
    """The 95% Wilson interval of a rate, which stays wide at 0 and at 1."""
    if not trials:
        return None
    z = NormalDist().inv_cdf(0.975)
    centre = (hits + z**2 / 2) / (trials + z**2)
    half = z * math.sqrt(hits * (trials - hits) / trials + z**2 / 4) / (trials + z**2)
    return 0.0 if hits == 0 else centre - half, 1.0 if hits == trials else centre + half


def _centred_ranks(values: Sequence[float]) -> NDArray[np.float64]:
    _, groups, sizes = np.unique(values, return_inverse=True, return_counts=True)
    ranks: NDArray[np.float64] = (np.cumsum(sizes) - (sizes + len(values)) / 2)[groups]
    return ranks


def _require_pairs(first: Sequence[float], second: Sequence[float]) -> None:
    if len(first) != len(second):
        raise ValueError("The scores must come in pairs.")
