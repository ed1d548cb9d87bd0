"""The least-squares fit of score = model + case, which compares models that were scored on different cases.

A release's tables are compared byte for byte, so the fit must be the same on every machine. It uses only `fsum` and
arithmetic on single elements, in a fixed order, and no BLAS or LAPACK.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from curation.scoring.profile import DIGITS

Overalls = Mapping[str, Mapping[str, float]]
"""Overall scores by model, and then by case."""


@dataclass(frozen=True)
class Fit:
    """What the fit expects if every model in it had been scored on every case in it.

    `adjusted` is each model's mean over all those cases, and `cases` each case's mean over all those models. Neither
    is held to the range from 0 to 10. A model with too few cases is in neither.
    """

    adjusted: Mapping[str, float]
    cases: Mapping[str, float]

    @property
    def ranks(self) -> dict[str, int]:
        """Each model's rank, best first. Equal scores share one."""
        scores = {model: round(score, DIGITS) for model, score in self.adjusted.items()}
        order = sorted(scores, key=lambda model: (-scores[model], model))
        return {model: 1 + sum(other > scores[model] for other in scores.values()) for model in order}


def fit_scores(overalls: Overalls) -> Fit:
    """Fit the models that share at least half of the best-covered model's cases. That model connects them all."""
    if not (models := _with_enough_cases(overalls)):
        return Fit({}, {})
    cases = sorted(set().union(*(overalls[model] for model in models)))
    table = np.array([[overalls[model].get(case) for case in cases] for model in models], dtype=np.float64)
    skills = _model_effects(table)
    ease = [_mean(scores) for scores in table.T - skills]
    mean_skill, mean_ease = fmean(skills.tolist()), fmean(ease)

    def adjusted(scores: Mapping[str, float], skill: float) -> float:
        # For a model with every case the fit is its plain mean, which should not differ in the last digit.
        return fmean(scores.values()) if len(scores) == len(cases) else round(skill + mean_ease, DIGITS) + 0.0

    return Fit(
        {model: adjusted(overalls[model], skill) for model, skill in zip(models, skills.tolist(), strict=True)},
        {case: mean_skill + own for case, own in zip(cases, ease, strict=True)},
    )


def adjusted_by_domain(overalls: Overalls, domains: Mapping[str, str]) -> dict[str, dict[str, float | None]]:
    """Each model's score in each of its domains, from a fit of that domain alone. None where it has too few cases."""
    parts: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for model, scores in overalls.items():
        for case, score in scores.items():
            parts[domains[case]][model][case] = score
    fits = {domain: fit_scores(parts[domain]).adjusted for domain in sorted(parts)}
    return {model: {x: fits[x].get(model) for x in fits if model in parts[x]} for model in overalls}


def domain_means(fit: Fit, domains: Mapping[str, str]) -> dict[str, float]:
    """The models' mean in each domain, which does not rise when a weak model was not run there."""
    by_domain = defaultdict(list)
    for case, score in fit.cases.items():
        by_domain[domains[case]].append(score)
    return {domain: round(fmean(by_domain[domain]), DIGITS) + 0.0 for domain in sorted(by_domain)}


def _with_enough_cases(overalls: Overalls) -> list[str]:
    """Of several best-covered models, the one that admits the most others counts, and then the first by id."""
    cases = {model: frozenset(overalls[model]) for model in sorted(overalls) if overalls[model]}
    most = max(map(len, cases.values()), default=0)
    chosen: list[str] = []
    for best in (own for own in cases.values() if len(own) == most):
        admitted = [model for model, own in cases.items() if 2 * len(own & best) >= most]
        chosen = max(chosen, admitted, key=len)
        if len(chosen) == len(cases):
            break
    return chosen


def _model_effects(table: NDArray[np.float64]) -> NDArray[np.float64]:
    """`table` has a row for each model, with NaN for no score. The last model's effect is zero.

    Taking each case's mean from its scores removes the cases from the normal equations, and leaves one for each model.
    """
    known = (~np.isnan(table)).astype(np.float64)
    left, right = np.diag(known.sum(axis=1)), np.zeros(len(table))
    for scores, has in zip(table.T, known.T, strict=True):
        left -= np.outer(has, has / has.sum())
        right += np.where(has, scores - _mean(scores), 0)
    return np.append(_solve(left[:-1, :-1], right[:-1]), 0.0)


def _solve(left: NDArray[np.float64], right: NDArray[np.float64]) -> NDArray[np.float64]:
    """Gauss-Jordan elimination. With connected models `left` is positive definite, so it needs no pivoting."""
    rows = np.column_stack([left, right])
    for index in range(len(rows)):
        pivot = rows[index] / rows[index, index]
        rows -= np.outer(rows[:, index], pivot)
        rows[index] = pivot
    return rows[:, -1]


def _mean(scores: NDArray[np.float64]) -> float:
    return fmean(scores[~np.isnan(scores)].tolist())
