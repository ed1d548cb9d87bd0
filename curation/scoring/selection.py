"""Choosing one setting and one judge, since neither is ever pooled."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from curation.cases.settings import PROMPT_ONLY, require_setting
from curation.core.errors import ImageTimeError
from curation.core.names import did_you_mean, slug
from curation.places.workspace import Results
from curation.store.config import judge_named
from curation.store.items import Item
from curation.store.verdicts import Verdict


@dataclass(frozen=True, order=True)
class Stale:
    """A result that is kept on disk and left out of the means."""

    item: Item
    reason: str

    def __str__(self) -> str:
        return f"{self.item}: {self.reason}"

    def to_json(self) -> dict[str, str]:
        return {**self.item.to_json(), "reason": self.reason}


def scored_pairs(verdicts: Iterable[Verdict]) -> list[tuple[str, str]]:
    """Each setting and judge that has scores."""
    return sorted({(verdict.item.setting, verdict.judge) for verdict in verdicts if verdict.scores})


def stored_pairs(results: Results) -> list[tuple[str, str]]:
    """Each setting and ranking that has verdicts, current or not."""
    rankings = results.rankings
    stored = {(verdict.item.setting, rankings.name_of(verdict.judge)) for verdict in results.verdicts}
    return sorted(stored | {(verdict.item.setting, verdict.judge) for verdict in rankings.verdicts})


def choose(results: Results, setting: str | None, judge: str | None, raters: str | None = None) -> tuple[str, str]:
    """Each defaults to the only one with scores, else to `prompt_only` and the configured judge.

    Ratings, and the judge that is named in `raters`, are the default only where there are no other scores.
    """
    if setting is not None:
        require_setting(setting)
    rankings, stored = results.rankings, stored_pairs(results)
    if judge is not None and all(judge != name for _, name in stored):
        judge = judge_named(judge)
        unused = judge == results.config.judge.name and all(judge != name for _, name in stored)
        judge = rankings.name_of(results.judge_name if unused else judge)
    # With only stale or unscored verdicts to go by, the empty board that names them is the useful answer.
    pairs: list[tuple[str, str]] = []
    judges = scored_pairs(x for x in rankings.verdicts if not x.is_ratings and x.judge != raters)
    for candidates in (judges, scored_pairs(rankings.verdicts), stored):
        pairs = pairs or [(s, j) for s, j in candidates if setting in (None, s) and judge in (None, j)]
    configured, same_as = rankings.name_of(results.judge_name), results.config.judge.same_as
    if same_as and all(configured != name for _, name in pairs):
        configured = slug(same_as)
    checked = set() if pairs else {x.item.setting for x in results.current_checklists if judge in (None, x.judge)}
    chosen = (
        setting or _only({s for s, _ in pairs} or checked) or PROMPT_ONLY,
        judge or _only({j for _, j in pairs}) or configured,
    )
    if stored and chosen not in pairs and chosen[0] not in checked:
        choices = "".join(f"\n  --setting {s} --judge {j}" for s, j in stored)
        raise ImageTimeError(f'The judge "{chosen[1]}" has no scores in {chosen[0]}. Choose one of:{choices}')
    return chosen


def scored_model(name: str, scored: Collection[str], results: Results, setting: str, judge: str) -> str:
    """The id of the model that a user has named, which must be among those `scored`."""
    model = name if name in scored else results.config.model_id(name)
    if reason := results.history.withdrawn.get(model):
        raise ImageTimeError(f"{model} was withdrawn: {reason}")
    if model not in scored:
        choices = f"These have: {', '.join(sorted(scored))}." if scored else "Run `imagetime judge`, or import some."
        where = f"{setting} from the judge {judge}{in_set(results)}"
        raise ImageTimeError(
            f'"{name}" has no current scores in {where}. {choices} {did_you_mean(name, scored)}'.strip()
        )
    return model


def in_set(results: Results) -> str:
    return "" if results.case_set is None else f" on the set {results.case_set}"


def stale_verdicts(results: Results, setting: str, judge: str) -> tuple[Stale, ...]:
    name_of = results.rankings.name_of
    own = (
        pair for pair in results.stale_verdicts if (pair[0].item.setting, name_of(pair[0].judge)) == (setting, judge)
    )
    return tuple(sorted(Stale(verdict.item, why) for verdict, why in own))


def _only(names: Collection[str]) -> str | None:
    return next(iter(names)) if len(names) == 1 else None
