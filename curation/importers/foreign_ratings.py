"""People's ratings from a page or a table. They add to stored ratings, where a judge's scores would conflict."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from curation.core.findings import Finding
from curation.core.text import plural
from curation.importers.foreign_cases import OfferedCases
from curation.importers.offers import RatingOffer, ScoreOffer
from curation.importers.plan import Plan
from curation.migrate.records import hashed_id
from curation.store.items import Item
from curation.store.raters import Raters
from curation.store.ratings import Ratings
from curation.store.snapshot import Change, Key, Kind, Snapshot
from curation.store.verdicts import VerdictKind, ratings_verdict
from curation.store.version import Version
from curation.versions.merge import Choice

_SCORES_OF_ONE_RATER = 20
"""So many scores that are all the same are taken to be one person's, imported a second time."""
_Score = tuple[str, Item, str, float]
_BySheet = Mapping[tuple[str, Item], list[RatingOffer]]


def take_ratings(plan: Plan, cases: OfferedCases, scores: Sequence[ScoreOffer], raters: Raters) -> None:
    if not (offers := [offer for offer in scores if isinstance(offer, RatingOffer)]):
        return
    version = plan.merge.version
    judges = {x.labels.judge for x in scores if not (x.holds_ratings or isinstance(x, RatingOffer))}
    judges |= {
        version.config.judge.name,
        *(x.judge for x in version.verdicts if x.provenance.kind is VerdictKind.VERDICT),
    }
    if first := next((offer for offer in offers if offer.labels.judge in judges), None):
        message = f"{first.labels.judge} is a judge with scores of its own, which ratings cannot join"
        remedy = "Name the rater in every row, and give the ratings another name with --judge."
        plan.error("label", first.path, message, remedy, first.line)
        return
    by_sheet: dict[tuple[str, Item], list[RatingOffer]] = defaultdict(list)
    outdated = []
    for offer in offers:
        labels, shown = offer.shown or offer.labels, offer.shown
        if case := cases.require(labels.case_id, offer.path, offer.line):
            sheet = version.sheet(item := Item(labels.setting or "", labels.model or "", case.id))
            if shown and version.why_changed(item, shown.inputs, sheet.sha256 if sheet else None):
                outdated.append(offer.path)
            else:
                by_sheet[offer.labels.judge or "", item].append(offer)
    for path, count in Counter(outdated).items():
        message = f"left out {plural(count, 'rating')}: the sheet or its case has changed since the page was written"
        plan.findings.append(Finding.warning("stale", path, message))
    _name_raters(raters, by_sheet, version)
    decisions = [_decide(plan, cases, *key, own, raters) for key, own in by_sheet.items()]
    plan.merge.decide(decisions)
    plan.rated.update(change.key for _, change in decisions)
    # One source for all of a judge's raters. A source's name is published, and a file is often named for its rater.
    sources = (replace(plan.source, id=f"ratings-{judge}", name=f"ratings by {judge}") for judge, _ in by_sheet)
    plan.merge.take(Snapshot({Kind.CREDIT: {source.id: source for source in sources}}, ()))
    if raters.has_new:
        # First, so that an interrupted import gives each rater the same id when it is run again.
        plan.before.append(lambda workspace: raters.store())


def _name_raters(raters: Raters, by_sheet: _BySheet, version: Version) -> None:
    """Give each new name an id. A rater whose ratings came in a release keeps the id that they have."""
    offered: dict[str, set[_Score]] = defaultdict(set)
    for (judge, item), offers in by_sheet.items():
        for offer in (offer for offer in offers if not raters.id_of(offer.rater)):
            offered[offer.rater] |= {(judge, item, *pair) for pair in offer.values.items()}
    given: dict[str, set[_Score]] = defaultdict(set)
    for verdict in (verdict for verdict in version.verdicts if verdict.is_ratings and offered):
        for rater, values in Ratings.parse(verdict.read().data).by_rater.items():
            given[rater] |= {(verdict.judge, verdict.item, *pair) for pair in values.items()}
    for name, scores in offered.items():
        unnamed = ((rater, own) for rater, own in given.items() if rater not in raters.ids)
        same = (x for x, own in unnamed if min(len(own), len(scores)) == len(own & scores) >= _SCORES_OF_ONE_RATER)
        raters.add(name, hashed_id(name) if hashed_id(name) in given else next(same, None))


def _decide(
    plan: Plan, cases: OfferedCases, judge: str, item: Item, offers: list[RatingOffer], raters: Raters
) -> tuple[Choice, Change]:
    version, options = plan.merge.version, plan.merge.options
    case, sheet, first = version.cases[item.case_id], version.sheet(item), version.first(item)
    key, applies = Key(Kind.VERDICT, f"{judge}/{first}"), version.benchmark.rubric.applicable(case, item.setting)
    old, nothing = (
        version.snapshot.of(Kind.VERDICT).get(key.name),
        Ratings(tuple(dimension.id for dimension in applies), {}),
    )
    before = Ratings.parse(old.read().data) if old and old.is_ratings else nothing
    is_current = bool(old and old.is_ratings and not version.why_verdict_changed(old, sheet))
    kept, offered, counts, choice = before if is_current else nothing, nothing, Counter[Choice](), Choice.SAME
    for offer in offers:
        own = replace(nothing, by_rater={raters.add(offer.rater): offer.values})
        if clash := offered.clashes(own):
            message = f"another file in this import has another {clash[0][1]} from {offer.rater} for {item}"
            plan.error("duplicate", offer.path, message, "Keep only the rater's latest file.", offer.line)
        elif (clash := kept.clashes(own)) and options.keep_local:
            choice = Choice.KEPT
        elif clash and not options.overwrite:
            rater, name = clash[0]
            given, stored = offer.values[name], kept.by_rater[rater][name]
            message = f"{offer.rater} scored {name} as {given} for {item}, but the stored rating is {stored}"
            remedy = "Give --overwrite to take the new score, or --keep-local. If this is another person, rename them."
            plan.error("conflict", offer.path, message, remedy, offer.line)
        elif before.joined(own) == before and (is_current or not (offer.shown or options.overwrite)):
            # A table does not say which sheet it means, so one that is imported again must not rate the new sheet.
            counts[Choice.SAME] += 1
            offered = offered.joined(own) if is_current else offered
        else:
            counts[Choice.REPLACED if clash else Choice.ADDED] += 1
            offered = offered.joined(own)
    if (ratings := kept.joined(offered)) == kept:
        plan.ratings += counts
        return choice if old else Choice.IGNORED, Change(key, old, old)
    seen = (sheet and sheet.sha256) or (old.provenance.sheet if old and is_current else None)
    provenance = {"inputs": cases.assumed_inputs(case, item.setting, seen), "imported": {"source": f"ratings-{judge}"}}
    new, choice = ratings_verdict(judge, first, ratings, provenance, offers[0].path), Choice.ADDED
    # A row that was imported with no rater gives way to the same scores with one.
    if old and not old.is_ratings and (old.scores and old.scores.overall) != (new.scores and new.scores.overall):
        choice = Choice.REPLACED if options.overwrite else Choice.KEPT if options.keep_local else Choice.CONFLICT
        plan.lines[key] = offers[0].line
    plan.ratings += Counter() if choice is Choice.KEPT else counts
    return choice, Change(key, old, new)
