"""Planning the import of ratings. They add to a sheet's stored ratings, where a judge's scores would conflict."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from curation.core.findings import Finding, display_path
from curation.core.text import plural
from curation.ingest.offers import RatingOffer, ScoreOffer
from curation.ingest.plan import Plan
from curation.model.case import Case
from curation.model.items import Item
from curation.model.raters import Raters, hashed_id
from curation.model.ratings import RATINGS, Ratings
from curation.model.results import Results
from curation.model.scores import Scores
from curation.model.sources import Source
from curation.model.verdicts import PROVENANCE, FullVerdict, VerdictKind, VerdictStatus, load_verdict, store_verdict
from curation.model.workspace import Workspace

_SCORES_OF_ONE_RATER = 20
"""So many scores that are all the same are taken to be one person's, imported a second time."""
_Score = tuple[str, Item, str, float]
_Rated = tuple[str | None, str | None]
"""The hashes of the spec and of the sheet that ratings are about."""


def plan_ratings(plan: Plan, offers: Sequence[RatingOffer], scores: Sequence[ScoreOffer], stored: Results) -> None:
    """`scores` are the judges' scores in the same import."""
    if not offers:
        return
    judges = {stored.config.judge.name, *(x.labels.judge for x in scores if not x.holds_ratings)}
    judges |= {verdict.judge for verdict in stored.verdicts if verdict.provenance.kind is VerdictKind.VERDICT}
    if first := next((offer for offer in offers if offer.labels.judge in judges), None):
        message = f"{first.labels.judge} is a judge with scores of its own, which ratings cannot join"
        remedy = "Name the rater in every row, and give the ratings another name with --judge."
        plan.error("label", first.path, message, remedy, first.line)
        return
    by_sheet: dict[tuple[str, Item, Case], list[RatingOffer]] = defaultdict(list)
    outdated = []
    for offer in offers:
        labels, shown = offer.shown or offer.labels, offer.shown
        if case := plan.require_case(labels.case_id, offer.path, offer.line):
            item = Item(labels.setting or "", labels.model or "", case.id)
            if shown and (shown.spec, shown.sheet) != _present(plan, item, case, stored):
                outdated.append(offer.path)
            else:
                by_sheet[offer.labels.judge or "", item, case].append(offer)
    for path, count in Counter(outdated).items():
        message = f"left out {plural(count, 'rating')}: the sheet or its case has changed since the page was written"
        plan.findings.append(Finding.warning("stale", path, message))
    raters, steps_before = _raters(plan.workspace, by_sheet, stored), len(plan.steps)
    for key, own in by_sheet.items():
        _plan_sheet(plan, *key, own, stored, raters)
    if raters.has_new and plan.steps[steps_before:]:
        # First, so that an interrupted import gives each rater the same id when it is run again.
        plan.steps.insert(steps_before, raters.store)


def _raters(
    workspace: Workspace, by_sheet: Mapping[tuple[str, Item, Case], list[RatingOffer]], stored: Results
) -> Raters:
    """The raters, with an id for each new name. One whose ratings came in a release keeps the id that they have."""
    raters = Raters(workspace)
    offered: dict[str, set[_Score]] = defaultdict(set)
    for (judge, item, _), offers in by_sheet.items():
        for offer in (offer for offer in offers if not raters.id_of(offer.rater)):
            offered[offer.rater] |= {(judge, item, *pair) for pair in offer.values.items()}
    given: dict[str, set[_Score]] = defaultdict(set)
    for verdict in (verdict for verdict in stored.verdicts if verdict.is_ratings and offered):
        for rater, values in Ratings.parse(verdict.read().data).by_rater.items():
            given[rater] |= {(verdict.judge, verdict.item, *pair) for pair in values.items()}
    for name, scores in offered.items():
        unnamed = ((rater, own) for rater, own in given.items() if rater not in raters.ids)
        same = (x for x, own in unnamed if min(len(own), len(scores)) == len(own & scores) >= _SCORES_OF_ONE_RATER)
        raters.add(name, hashed_id(name) if hashed_id(name) in given else next(same, None))
    return raters


def _plan_sheet(
    plan: Plan, judge: str, item: Item, case: Case, offers: list[RatingOffer], stored: Results, raters: Raters
) -> None:
    applies = tuple(dimension.id for dimension in plan.workspace.rubric.applicable(case, item.setting))
    old, present = load_verdict(plan.workspace, judge, item), _present(plan, item, case, stored)
    before = Ratings.parse(old.data) if old and old.is_ratings else Ratings(applies, {})
    imported = old.data[PROVENANCE]["imported"] if old and old.is_ratings else None
    is_current = imported is not None and _are_same(_rated(imported), present)
    kept = before if is_current else Ratings(applies, {})
    offered, source = Ratings(applies, {}), _source(plan, judge)
    for offer in offers:
        own = Ratings(applies, {raters.add(offer.rater): offer.values})
        if clash := offered.clashes(own):
            message = f"another file in this import has another {clash[0][1]} from {offer.rater} for {item}"
            plan.error("duplicate", offer.path, message, "Keep only the rater's latest file.", offer.line)
        elif (clash := kept.clashes(own)) and not plan.merge.overwrite:
            if plan.merge.keep_local:
                plan.kept.append(display_path(plan.workspace.verdict_path(judge, item)))
                continue
            rater, name = clash[0]
            message = (
                f"{offer.rater} gives {name} of {item} {offer.values[name]}, and gave it {kept.by_rater[rater][name]}"
            )
            remedy = "Give --overwrite to take the new score, or --keep-local. If this is another person, rename them."
            plan.error("conflict", offer.path, message, remedy, offer.line)
        elif before.joined(own) == before and (is_current or not (offer.shown or plan.merge.overwrite)):
            # A table does not say which sheet it means, so one that is imported again must not rate the new sheet.
            plan.unchanged[RATINGS] += 1
            plan.sources_met.add(old.source if old else None)
            offered = offered.joined(own) if is_current else offered
        else:
            (plan.replaced if clash else plan.added)[RATINGS] += 1
            offered = offered.joined(own)
    if (ratings := kept.joined(offered)) == kept:
        return
    sheet = present[1] or (imported["sheet"] if imported and is_current else None)
    step = partial(_store, plan.workspace, judge, item, ratings, {"source": source, "spec": present[0], "sheet": sheet})
    # A row that was imported with no rater gives way to the same scores with one.
    if old and not old.is_ratings and _overall(old.scores) != _overall(ratings.scores):
        if not plan.replace("table_rows", step, source, path=offers[0].path, stored=old.path, line=offers[0].line):
            plan.added -= Counter({RATINGS: len(offers)})
    else:
        plan.schedule(step, source, None)


def plan_released_ratings(
    plan: Plan,
    offer: ScoreOffer,
    old: FullVerdict,
    case: Case,
    stored: Results,
    step: Callable[[], object],
    source: str | None,
    versions: tuple[str, str | None, str | None],
) -> None:
    """Plan a verdict's file where it, or the stored one, holds ratings. Raters who were added on both sides all stay.

    `step`, `source` and `versions` are those of `Plan.replace`.
    """
    if old.is_ratings and offer.holds_ratings:
        ours, theirs, imported = Ratings.parse(old.data), Ratings.parse(offer.body), old.data[PROVENANCE]["imported"]
        rated_here, rated_there = _rated(imported), _rated(offer.provenance["imported"])
        both_changed = (plan.merge.base or {}).get(versions[0]) not in versions[1:]
        joined = None
        if not _are_same(rated_here, rated_there):
            present = _present(plan, old.item, case, stored)
            joined = theirs if _are_same(rated_there, present) else None
        elif ours == theirs or (both_changed and not ours.clashes(theirs)):
            joined = ours.joined(theirs)
            if joined == ours:
                plan.unchanged["verdicts"] += 1
                plan.sources_met.add(old.source)
                return
        if joined:
            plan.replaced["verdicts"] += 1
            store = partial(_store, plan.workspace, old.judge, old.item, joined, imported)
            plan.schedule(step if joined == theirs else store, source, None)
            return
    plan.replace("verdicts", step, source, path=offer.path, stored=old.path, versions=versions, line=offer.line)


def _source(plan: Plan, judge: str) -> str:
    """One source for all of a judge's raters. A source's name is published, and a file is often named for its rater."""
    own = plan.origin.source
    source = Source(f"ratings-{judge}", f"ratings by {judge}", own.licence, own.credit, own.citation)
    plan.origin = replace(plan.origin, carried={**plan.origin.carried, source.id: source})
    return source.id


def _present(plan: Plan, item: Item, case: Case, stored: Results) -> _Rated:
    sheet = stored.sheet(item)
    return plan.spec_digest(case), plan.sheet_hashes.get(item) or (sheet.sha256 if sheet else None)


def _overall(scores: Scores | None) -> float | None:
    return scores.overall if scores else None


def _rated(imported: Mapping[str, Any]) -> _Rated:
    return imported["spec"], imported["sheet"]


def _are_same(one: _Rated, other: _Rated) -> bool:
    """Ratings need no sheet, so only a different one tells two apart."""
    return one[0] == other[0] and (one[1] == other[1] or None in (one[1], other[1]))


def _store(workspace: Workspace, judge: str, item: Item, ratings: Ratings, imported: Mapping[str, Any]) -> None:
    status = VerdictStatus.SCORED if ratings.scores else VerdictStatus.UNSCORED
    provenance = {"kind": VerdictKind.RATINGS, "status": status, "imported": imported}
    store_verdict(workspace, judge, item, ratings.to_json(), provenance)
