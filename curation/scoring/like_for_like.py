"""Holding two judges' scores against each other on the same dimensions. Ratings often have only a few."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.ratings import OVERALL, Ratings, Values, mean_on
from curation.store.scores import DIMENSIONS, Scores
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class SheetScores:
    """What one judge says of one sheet, and the dimensions that apply to the sheet.

    `values` has the overall score only if that is a full one.
    """

    values: Values
    applies: frozenset[str]


@dataclass(frozen=True)
class Basis:
    """The one score on which two judges are compared: the overall one if `dimensions` is empty, else their mean."""

    dimensions: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return "+".join(self.dimensions) or OVERALL

    def needs(self, sheet: SheetScores) -> Collection[str]:
        return sheet.applies.intersection(self.dimensions) if self.dimensions else sheet.applies

    def score(self, sheet: SheetScores) -> float | None:
        """None unless the sheet has every one of these dimensions that applies to it."""
        if not self.dimensions:
            return sheet.values.get(OVERALL)
        needed = self.needs(sheet)
        return mean_on(sheet.values, needed) if sheet.values.keys() >= set(needed) else None


def sheet_scores(results: Results, verdict: Verdict) -> SheetScores:
    """For a current verdict."""
    item, scores = verdict.item, verdict.scores
    applies = frozenset(x.id for x in results.workspace.rubric.applicable(results.cases[item.case_id], item.setting))
    if verdict.is_ratings:
        return SheetScores(Ratings.parse(verdict.read().data).values, applies)
    if scores is None:
        return SheetScores({}, applies)
    values = values_of(scores)
    # A table that names no rater may have had columns for only a few dimensions.
    if verdict.is_table_row and scores.packed and not scores.dimensions.keys() >= applies:
        del values[OVERALL]
    return SheetScores(values, applies)


def values_of(scores: Scores) -> dict[str, float]:
    return {OVERALL: scores.overall} | {name: score for name, score in scores.dimensions.items() if score is not None}


def shared_basis(pairs: Mapping[Item, tuple[SheetScores, SheetScores]]) -> Basis | None:
    """The basis that uses the most of the scores that both sides gave, or None if they share none.

    So one skipped question costs one sheet, and a few full ratings do not displace many short ones.
    """
    sheets = Counter(
        (frozenset(first.values.keys() & second.values.keys()), first.applies) for first, second in pairs.values()
    )
    rated = set().union(*(names & applies for names, applies in sheets))
    choices = {tuple(x for x in DIMENSIONS if x in rated - (applies - names)) for names, applies in sheets}

    def used(basis: Basis) -> int:
        shared = ((SheetScores(dict.fromkeys(names, 0), applies), n) for (names, applies), n in sheets.items())
        return sum(n * len(basis.needs(sheet)) for sheet, n in shared if basis.score(sheet) is not None)

    best = max(map(Basis, [(), *sorted(choices)]), key=used)
    return best if used(best) else None
