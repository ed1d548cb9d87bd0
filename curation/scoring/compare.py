"""The paired difference between two models, on the cases that both have scores for."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from curation.core.errors import ImageTimeError
from curation.places.workspace import Results
from curation.scoring.bootstrap import Estimate, ci_json, estimate
from curation.scoring.imagination import ImaginationGap, imagination_gaps
from curation.scoring.pass_rates import PassRates, pass_rates
from curation.scoring.profile import DIGITS, Profile, score_table
from curation.scoring.selection import Stale, choose, scored_model, stale_verdicts
from curation.store.scores import Scores, mean
from curation.store.standings import ModelStanding
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class CasePair:
    """The overall scores of both models for one case."""

    case_id: str
    a: float
    b: float

    @property
    def difference(self) -> float:
        return round(self.a - self.b, DIGITS)


@dataclass(frozen=True)
class Comparison:
    """Every difference is `a` less `b`. `cases` are the shared ones, those that differ most first.

    `only_a` and `only_b` count the cases that were left out because the other model has no score for them.
    """

    setting: str
    judge: str
    a: str
    b: str
    difference: Profile
    cases: tuple[CasePair, ...]
    only_a: int
    only_b: int
    stale: tuple[Stale, ...]
    imagination_gaps: tuple[ImaginationGap, ...]
    standings: Mapping[str, ModelStanding]
    pass_rates: PassRates

    @property
    def pass_difference(self) -> Estimate | None:
        """On the cases for which both have a checklist."""
        a, b = (own.passes if (own := self.pass_rates.models.get(model)) else {} for model in (self.a, self.b))
        shared = sorted(a.keys() & b.keys())
        return estimate(shared, [a[case] - b[case] for case in shared]) if shared else None

    @property
    def better(self) -> str | None:
        """The model that scores higher, or None if the interval does not tell them apart."""
        overall = self.difference.overall
        return (self.a if overall.mean > 0 else self.b) if overall.excludes_zero else None

    @property
    def record(self) -> tuple[int, int, int]:
        """The cases in which `a` scores higher than `b`, the same, and lower."""
        wins, losses = sum(c.difference > 0 for c in self.cases), sum(c.difference < 0 for c in self.cases)
        return wins, len(self.cases) - wins - losses, losses

    def to_json(self) -> dict[str, Any]:
        gaps = self.difference
        groups = {"dimensions": gaps.dimensions, "levels": gaps.levels, "domains": gaps.domains}
        return {
            "setting": self.setting,
            "judge": self.judge,
            "a": self.a,
            "b": self.b,
            "a_standing": self.standings[self.a].value,
            "b_standing": self.standings[self.b].value,
            "n": len(self.cases),
            "only_a": self.only_a,
            "only_b": self.only_b,
            "a_overall": mean(case.a for case in self.cases),
            "b_overall": mean(case.b for case in self.cases),
            "difference": gaps.overall.mean,
            "difference_ci": ci_json(gaps.overall),
            "better": self.better,
            "pass_rate": _gap_json(self.pass_difference),
            **{
                f"{side}_{key}": x
                for side, model in (("a", self.a), ("b", self.b))
                for key, x in self.pass_rates.of(model).items()
            },
            **dict(zip(("wins", "ties", "losses"), self.record, strict=True)),
            "c_mean": _gap_json(gaps.c_mean),
            "d_mean": _gap_json(gaps.d_mean),
            **{key: {name: _gap_json(gap) for name, gap in group.items()} for key, group in groups.items()},
            "cases": [{**vars(case), "difference": case.difference} for case in self.cases],
            "stale": [stale.to_json() for stale in self.stale],
            "imagination_gaps": [gap.to_json() for gap in self.imagination_gaps],
        }


def compare(
    workspace: Workspace,
    a: str,
    b: str,
    *,
    setting: str | None = None,
    judge: str | None = None,
    case_set: str | None = None,
) -> Comparison:
    """Model `a` less model `b`, case by case, with 95% intervals: overall, by dimension, by level and by domain.

    A model is named by its id or display name. The options are those of `leaderboard`.
    """
    everything = Results(workspace, update_index=True, case_set=case_set)
    results = everything.narrowed_to({a, b, *map(workspace.config.model_id, (a, b))})
    setting, judge = choose(results, setting, judge)
    scores = _scores_by_model(results, setting, judge)
    if not all({name, workspace.config.model_id(name)} & scores.keys() for name in (a, b)):
        # The error lists every model that has scores.
        scores = _scores_by_model(everything, setting, judge)
    a, b = (scored_model(name, scores, results, setting, judge) for name in (a, b))
    if a == b:
        raise ImageTimeError(f"Both names are those of {a}. Name two different models.")
    shared = sorted(scores[a].keys() & scores[b].keys())
    if not shared:
        raise ImageTimeError(f"{a} and {b} have no scored case in common. See `imagetime status`.")

    first, second = (score_table([scores[model][case] for case in shared], workspace.rubric) for model in (a, b))
    domains: Mapping[str, str] = {case: workspace.domain_of(results.cases[case]) for case in shared}
    pairs = (CasePair(case, scores[a][case].overall, scores[b][case].overall) for case in shared)
    checked, judges = results.checklist_rankings.verdicts, (judge, results.config.judge.name)
    return Comparison(
        setting,
        judge,
        a,
        b,
        difference=Profile(shared, partial(np.subtract, first, second), workspace.rubric, domains),
        cases=tuple(sorted(pairs, key=lambda pair: -abs(pair.difference))),
        only_a=len(scores[a]) - len(shared),
        only_b=len(scores[b]) - len(shared),
        stale=tuple(stale for stale in stale_verdicts(results, setting, judge) if stale.item.model in (a, b)),
        imagination_gaps=imagination_gaps((v for v in results.rankings.verdicts if v.item.model in (a, b)), judge),
        pass_rates=pass_rates(checked, results.cases, setting, *judges, is_wanted=lambda item: item.model in (a, b)),
        standings={
            model: results.standings(results.sheets_of((a, b))).get(model, ModelStanding.MAINTAINER) for model in (a, b)
        },
    )


def _scores_by_model(results: Results, setting: str, judge: str) -> dict[str, dict[str, Scores]]:
    scores: dict[str, dict[str, Scores]] = {}
    for verdict in results.rankings.verdicts:
        if (verdict.item.setting, verdict.judge) == (setting, judge) and verdict.scores:
            scores.setdefault(verdict.item.model, {})[verdict.item.case_id] = verdict.scores
    return scores


def _gap_json(gap: Estimate | None) -> dict[str, Any] | None:
    return {"difference": gap.mean, "ci": ci_json(gap), "n": gap.n} if gap else None
