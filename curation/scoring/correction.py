"""Correcting a judge's means with people's ratings of a random few sheets (prediction-powered inference)."""

import math
from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass
from statistics import covariance, fmean, variance
from typing import Any

from curation.cases.case import concept_of
from curation.core.errors import ImageTimeError
from curation.core.names import slug
from curation.core.text import plural
from curation.core.typed import plain
from curation.places.workspace import Results
from curation.scoring.bootstrap import FEWEST_CONCEPTS, Interval, t_quantile
from curation.scoring.like_for_like import Basis, SheetScores, shared_basis, sheet_scores
from curation.store.items import Item


@dataclass(frozen=True)
class CorrectedMean:
    """One model's mean as the raters would have scored all its sheets, with a 95% interval.

    `judged` is the judge's mean on the same dimensions, and `rated` counts the concepts that have ratings. `weight`,
    from 0 to 1, is how far the judge's scores were used. `reason` says why `mean` or `ci` is None.
    """

    model: str
    judged: float | None
    rated: int
    mean: float | None = None
    ci: Interval | None = None
    weight: float | None = None
    reason: str | None = None


@dataclass(frozen=True)
class Correction:
    """The means of a leaderboard, corrected `by` raters or another judge.

    `score` is `overall`, or names the `dimensions` whose mean stands in for it, as in `C5+D9`.
    """

    by: str
    score: str
    dimensions: tuple[str, ...]
    models: tuple[CorrectedMean, ...]

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def raters_named(results: Results, name: str) -> str:
    """The ranking that `--corrected-by` means."""
    known = sorted({verdict.judge for verdict in results.rankings.verdicts})
    if found := next((x for x in map(results.rankings.name_of, (name, slug(name))) if x in known), None):
        return found
    raise ImageTimeError(
        f'There are no current ratings of "{name}". The judges with current scores are: {", ".join(known) or "none"}. '
        "Collect ratings with `imagetime rate`, and import them."
    )


def correct(results: Results, setting: str, judge: str, by: str, models: Mapping[str, Container[str]]) -> Correction:
    """Correct what the ranking `judge` gives each of `models` on its cases, with the ranking `by`."""
    if judge == by:
        raise ImageTimeError(f"{by} cannot correct itself. Name the judge to correct with --judge.")
    in_setting = (x for x in results.rankings.verdicts if x.item.setting == setting)
    verdicts = [x for x in in_setting if x.item.case_id in models.get(x.item.model, ())]
    judged, rated = ({x.item: sheet_scores(results, x) for x in verdicts if x.judge == name} for name in (judge, by))
    pairs = {item: (judged[item], rated[item]) for item in rated if item in judged}
    if not (basis := shared_basis(pairs)):
        why = "they scored no dimension in common" if pairs else "no sheet has current scores from both"
        raise ImageTimeError(f"{by} cannot correct {judge} in {setting}: {why}.")

    def by_model(sheets: Mapping[Item, SheetScores], basis: Basis) -> dict[str, dict[str, float]]:
        found: dict[str, dict[str, float]] = defaultdict(dict)
        for item, sheet in sheets.items():
            if (score := basis.score(sheet)) is not None:
                found[item.model][item.case_id] = score
        return found

    scores, ratings = by_model(judged, basis), by_model(rated, basis)
    return Correction(by, basis.name, basis.dimensions, tuple(corrected_mean(x, scores[x], ratings[x]) for x in models))


def corrected_mean(model: str, scores: Mapping[str, float], ratings: Mapping[str, float]) -> CorrectedMean:
    """`scores` are the judge's and `ratings` the people's, by case id. A concept's variants are averaged first."""
    concepts: dict[str, list[str]] = defaultdict(list)
    for case_id in sorted(scores):
        concepts[concept_of(case_id)].append(case_id)
    people, paired, others = [], [], []
    for cases in concepts.values():
        if rated := [case_id for case_id in cases if case_id in ratings]:
            people.append(fmean(ratings[case_id] for case_id in rated))
            paired.append(fmean(scores[case_id] for case_id in rated))
        else:
            others.append(fmean(scores[case_id] for case_id in cases))
    n, judged = len(people), fmean(scores.values()) if scores else None
    if not scores:
        return CorrectedMean(model, judged, n, reason="the judge gave it no scores on the rated dimensions")
    if n < FEWEST_CONCEPTS:
        reason = f"it has ratings for {plural(n, 'concept')}, and a correction needs {FEWEST_CONCEPTS}"
        return CorrectedMean(model, judged, n, reason=reason)

    weight = 0.0
    if len(others) > 1 and (spread := variance([*paired, *others])):
        weight = min(1.0, max(0.0, covariance(people, paired) / ((1 + n / len(others)) * spread)))
    residuals = [y - weight * f for y, f in zip(people, paired, strict=True)]
    # The weight was fitted to the same ratings, which costs a second degree of freedom.
    mean, error = fmean(residuals), variance(residuals) * (n - 1) / (n - 2) / n
    if weight:
        mean, error = mean + weight * fmean(others), error + weight**2 * variance(others) / len(others)
    if not error:
        return CorrectedMean(model, judged, n, mean, None, weight, "its ratings do not vary")
    half = t_quantile(n - 2) * math.sqrt(error)
    return CorrectedMean(model, judged, n, mean, (mean - half, mean + half), weight)
