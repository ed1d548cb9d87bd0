"""People's ratings of one sheet, and their arithmetic. All raters together count as one judge."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from curation.store.scores import DIMENSIONS, MEANS, Scores, mean

RATINGS = "ratings"
"""The key that holds them in a stored file."""
DEFAULT_PANEL = "people"
"""The name of the judge that raters make up, unless the user gives another."""
OVERALL = "overall"

Values = Mapping[str, float]
"""Scores by a dimension's id, or by the name of one of the three means."""

_ORDER = (*DIMENSIONS, *MEANS)


@dataclass(frozen=True)
class Ratings:
    """One sheet's ratings, by rater's code. `applies` are the dimensions that an overall score needs."""

    applies: tuple[str, ...]
    by_rater: Mapping[str, Values]

    @classmethod
    def parse(cls, data: Mapping[str, Any]) -> "Ratings":
        """From a file that matches `ratings.schema.json`."""
        return cls(tuple(data["applies"]), data[RATINGS])

    def to_json(self) -> dict[str, Any]:
        """The same ratings give the same bytes, in whatever order they came."""
        raters = sorted(self.by_rater.items())
        return {
            "applies": list(self.applies),
            RATINGS: {rater: {name: own[name] for name in _ORDER if name in own} for rater, own in raters},
        }

    @property
    def scores(self) -> Scores | None:
        """The raters' mean as a verdict's scores, or None if only some of the dimensions were rated."""
        return _full_scores(self._averaged(), self.applies)

    @property
    def values(self) -> Values:
        """The raters' mean on each dimension that was rated, and the overall score if there is one."""
        return _with_overall(self._averaged(), self.applies)

    def values_of(self, rater: str) -> Values:
        """`values` for one rater alone."""
        return _with_overall(self.by_rater[rater], self.applies)

    def clashes(self, other: "Ratings") -> list[tuple[str, str]]:
        """Each rater and score to which the two give different values."""
        return [
            (rater, name)
            for rater, own in other.by_rater.items()
            for name, value in own.items()
            if self.by_rater.get(rater, {}).get(name, value) != value
        ]

    def joined(self, other: "Ratings") -> "Ratings":
        """The ratings of both. Where they clash, those of `other` stand."""
        ours, theirs = self.by_rater, other.by_rater
        return Ratings(self.applies, {x: {**ours.get(x, {}), **theirs.get(x, {})} for x in {*ours, *theirs}})

    def among(self, scores: Collection[tuple[str, str]]) -> list[tuple[str, str]]:
        """Those of these pairs of a rater and a score's name that have a value."""
        return sorted((rater, name) for rater, name in scores if name in self.by_rater.get(rater, {}))

    def without(self, scores: Collection[tuple[str, str]]) -> "Ratings":
        """Less those scores, and any rater who then has none."""
        left = {who: {k: x for k, x in own.items() if (who, k) not in scores} for who, own in self.by_rater.items()}
        return Ratings(self.applies, {rater: own for rater, own in left.items() if own})

    def _averaged(self) -> Values:
        means = {name: mean(own.get(name) for own in self.by_rater.values()) for name in _ORDER}
        return {name: value for name, value in means.items() if value is not None}


def mean_on(values: Values, dimensions: Collection[str]) -> float | None:
    """The overall score's arithmetic on these dimensions alone: the C scores weigh as much as the D scores."""
    return mean(mean(values[name] for name in dimensions if name[0] == kind) for kind in "CD")


def _dimensions(values: Values) -> dict[str, float]:
    return {name: value for name, value in values.items() if name not in MEANS}


def _full_scores(values: Values, applies: Collection[str]) -> Scores | None:
    rated = _dimensions(values)
    if rated.keys() >= set(applies) and (scores := Scores.from_averages(rated)):
        return scores
    return Scores.from_means(*map(values.get, MEANS))


def _with_overall(values: Values, applies: Collection[str]) -> Values:
    scores = _full_scores(values, applies)
    return _dimensions(values) | ({OVERALL: scores.overall} if scores else {})
