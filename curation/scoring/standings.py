"""What a leaderboard holds, and its JSON form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from curation.core.typed import plain
from curation.scoring.bootstrap import FEWEST_CONCEPTS, RESAMPLES, SEED, Estimate, ci_json, mean_json
from curation.scoring.by_case import CaseScores
from curation.scoring.correction import Correction
from curation.scoring.imagination import ImaginationGap
from curation.scoring.pass_rates import PassRates
from curation.scoring.profile import DIGITS, Profile
from curation.scoring.selection import Stale
from curation.store.standings import ModelStanding


@dataclass(frozen=True)
class Coverage:
    """What became of a model's cases. Only the `scored` ones are in its means.

    `truncated` counts those of them whose prompt the model did not read to its end. `mixed` says that their sheets
    come from several provider ids or sets of parameters, and `answered_by` counts them by the model that the server
    named, where that was not the one asked for.
    """

    model: str
    name: str
    cases: int
    scored: int
    refused: int
    unscored: int
    truncated: int = 0
    standing: ModelStanding = ModelStanding.MAINTAINER
    mixed: bool = False
    answered_by: Mapping[str, int] = field(default_factory=dict)

    @property
    def complete(self) -> bool:
        return self.scored == self.cases

    def to_json(self) -> dict[str, Any]:
        return {
            "model": self.model,
            "name": self.name,
            "n": self.scored,
            "cases": self.cases,
            "coverage": self.scored / self.cases,
            "complete": self.complete,
            "missing": self.cases - self.scored,
            "refused": self.refused,
            "refused_share": self.refused / self.cases,
            "unscored": self.unscored,
            "truncated": self.truncated,
            "unscored_share": self.unscored / self.cases,
            "standing": self.standing.value,
            "mixed": self.mixed,
            "answered_by": dict(self.answered_by),
        }


@dataclass(frozen=True)
class RankPosition:
    """A rank by the `adjusted` score. `tied_with` are the models that a paired test cannot tell from this one.

    A model with too few cases has only its plain mean, `overall`.
    """

    model: str
    overall: Estimate
    adjusted: float | None = None
    rank: int | None = None
    tied_with: tuple[str, ...] = ()
    rank_range: tuple[int, int] | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "model": self.model,
            "rank": self.rank,
            "adjusted": self.adjusted,
            "overall": self.overall.mean,
            "overall_ci": ci_json(self.overall),
            "tied_with": list(self.tied_with),
            "rank_range": list(self.rank_range) if self.rank_range else None,
        }


@dataclass(frozen=True)
class Standing:
    """One model's row. `domains_adjusted` is None for a domain in which it has too few cases."""

    place: RankPosition
    coverage: Coverage
    profile: Profile
    domains_adjusted: Mapping[str, float | None]
    threshold: float
    find_failures: Callable[[], Mapping[str, Estimate]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Standing) and self.to_json() == other.to_json()

    @cached_property
    def failures(self) -> Mapping[str, Estimate]:
        return self.find_failures()

    @property
    def first_level_below(self) -> str | None:
        """The lowest level whose mean is under the threshold."""
        levels = self.profile.levels.items()
        return next((name for name, level in levels if level and round(level.mean, DIGITS) < self.threshold), None)

    @property
    def model(self) -> str:
        return self.coverage.model

    @property
    def name(self) -> str:
        return self.coverage.name

    def to_json(self) -> dict[str, Any]:
        profile = self.profile
        row = {**self.coverage.to_json(), **self.place.to_json()}
        for key, mean in (("c_mean", profile.c_mean), ("d_mean", profile.d_mean)):
            row |= {key: mean_json(mean), f"{key}_ci": ci_json(mean)}
        groups = {
            "dimensions": profile.dimensions,
            "levels": profile.levels,
            "domains": profile.domains,
            "failures": self.failures,
        }
        for key, group in groups.items():
            row[key] = {name: mean_json(mean) for name, mean in group.items()}
            row[f"{key}_ci"] = {name: ci_json(mean) for name, mean in group.items()}
            row[f"{key}_n"] = {name: mean.n if mean else 0 for name, mean in group.items()}
        return {**row, "domains_adjusted": dict(self.domains_adjusted), "first_level_below": self.first_level_below}


@dataclass(frozen=True)
class SharedRanking:
    """The ranking on the `n` cases that every ranked model has a score for."""

    n: int
    models: tuple[RankPosition, ...]


@dataclass(frozen=True)
class Leaderboard:
    """The models of one setting under one judge: the best first, and last those with too few cases for a rank.

    `shared` is None when all ranked models have scores for the same cases. `unranked` models are disputed, or have no
    score. `other_rankings` are the other settings and judges that have scores, and `notes` say how this one was judged.
    `domains` are those that it is limited to, and `overalls` the scores of each of `models` by case. `domain_means`
    are the ranked models' fitted mean in each domain. `names` are the listed models' display names.
    """

    setting: str
    judge: str
    cases: int
    threshold: float
    models: tuple[Standing, ...]
    shared: SharedRanking | None
    unranked: tuple[Coverage, ...]
    stale: tuple[Stale, ...] = ()
    other_rankings: tuple[tuple[str, str], ...] = ()
    notes: tuple[str, ...] = ()
    imagination_gaps: tuple[ImaginationGap, ...] = ()
    case_set: str | None = None
    domains: tuple[str, ...] = ()
    overalls: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    domain_means: Mapping[str, float] = field(default_factory=dict)
    by_case: tuple[CaseScores, ...] | None = None
    correction: Correction | None = None
    pass_rates: PassRates = field(default_factory=PassRates)
    names: Mapping[str, str] = field(default_factory=dict)

    @property
    def ranked(self) -> list[Standing]:
        return [standing for standing in self.models if standing.place.rank is not None]

    @property
    def coverage_differs(self) -> bool:
        """Whether the models have scores for different cases, so that their plain means do not compare."""
        return self.shared is not None or len(self.ranked) < len(self.models)

    def to_json(self) -> dict[str, Any]:
        source = {"setting": self.setting, "judge": self.judge}
        shared = self.shared and {"n": self.shared.n, "models": [place.to_json() for place in self.shared.models]}
        return {
            **source,
            "set": self.case_set,
            "cases": self.cases,
            "threshold": self.threshold,
            "bootstrap": {"resamples": RESAMPLES, "seed": SEED, "fewest_concepts": FEWEST_CONCEPTS},
            "models": [{**own.to_json(), **self.pass_rates.of(own.model), **source} for own in self.models],
            "checklist": self.pass_rates.to_json(),
            "coverage_differs": self.coverage_differs,
            "domain_means": dict(self.domain_means),
            "shared": shared,
            "unranked": [coverage.to_json() for coverage in self.unranked],
            "stale": [stale.to_json() for stale in self.stale],
            "other_rankings": [{"setting": setting, "judge": judge} for setting, judge in self.other_rankings],
            "notes": list(self.notes),
            "imagination_gaps": [gap.to_json() for gap in self.imagination_gaps],
            **({} if self.by_case is None else {"by_case": list(map(plain, self.by_case))}),
            "correction": self.correction.to_json() if self.correction else None,
        }
