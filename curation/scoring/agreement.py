"""How well two sets of scores agree, and how sure a rate is. A figure that the data cannot give is None."""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist, fmean

import numpy as np
from numpy.typing import NDArray

Statistic = Callable[[NDArray[np.intp] | None], float | None]
"""A figure from rows of data, given how often each row is drawn. None draws each once."""

_NO_SPREAD = 1e-9  # a variance that is only rounding


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Spearman's rho of paired scores, with ties at their mean rank. None if either side never varies."""
    _require_pairs(first, second)
    a, b = _centred_ranks(first), _centred_ranks(second)
    spread = math.sqrt(float(a @ a) * float(b @ b))
    return max(-1.0, min(1.0, float(a @ b) / spread)) if spread else None


def kappa_of(first: Sequence[float], second: Sequence[float]) -> Statistic:
    """Cohen's kappa with quadratic weights, as a statistic of the pairs. None if all scores are one value."""
    _require_pairs(first, second)
    a, b = np.array([first, second], dtype=np.float64)
    terms = np.array([np.ones_like(a), a, b, a**2 + b**2, (a - b) ** 2])

    def kappa(draws: NDArray[np.intp] | None) -> float | None:
        n, sum_a, sum_b, squares, observed = _totals(terms, draws)
        # The squared gap over every pairing of a first score with a second.
        expected = squares - 2 * sum_a * sum_b / n if n else 0
        return 1 - observed / expected if expected > _NO_SPREAD * n else None

    return kappa


def alpha_of(units: Sequence[Sequence[float]]) -> Statistic:
    """Krippendorff's alpha at the interval level, as a statistic of the units. None if all ratings are one value.

    A unit holds the ratings that one sheet got, however many. One with fewer than two says nothing.
    """

    def sums(unit: Sequence[float]) -> tuple[float, ...]:
        if (m := len(unit)) < 2:
            return 0, 0, 0, 0
        centre = fmean(unit)
        return m, sum(unit), sum(x**2 for x in unit), sum((x - centre) ** 2 for x in unit) * m / (m - 1)

    terms = np.array(list(map(sums, units)), dtype=np.float64).reshape(-1, 4).T

    def alpha(draws: NDArray[np.intp] | None) -> float | None:
        n, total, squares, within = _totals(terms, draws)
        spread = squares - total**2 / n if n else 0
        return 1 - within / n / (spread / (n - 1)) if spread > _NO_SPREAD * n else None

    return alpha


def _totals(terms: NDArray[np.float64], draws: NDArray[np.intp] | None) -> list[float]:
    return list((terms.sum(axis=1) if draws is None else terms @ draws).tolist())


def wilson_interval(hits: float, trials: float) -> tuple[float, float] | None:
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
