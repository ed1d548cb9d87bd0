"""People's ratings from a page or a table. They add to stored ratings, where a judge's scores would conflict."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from curation.core.errors import Finding
from curation.core.text import plural
from curation.importers.foreign_cases import OfferedCases
from curation.importers.offers import RatingOffer, ScoreOffer
from curation.importers.plan import Plan
from curation.migrate.records import hashed_id
from curation.store.items import Item
from curation.store.raters import Raters
from curation.store.ratings import RATINGS, Ratings, Values
from curation.store.scores import MEANS
from curation.store.snapshot import Change, Key, Kind, Snapshot
from curation.store.sources import UNKNOWN, Source
from curation.store.verdicts import VerdictKind, people_checklist, ratings_verdict
from curation.store.version import Version
from curation.versions.merge import Choice

_SCORES_OF_ONE_RATER = 20
"""So many scores that are all the same are taken to be one person's, imported a second time."""
_Score = tuple[str, Item, str, float]
_BySheet = Mapping[tuple[str, Item], list[RatingOffer]]
_ONLY_THE_LATEST = "Keep only the rater's latest file."
_IF_CHANGED = "Give --overwrite to take the new answer, or --keep-local. If this is another person, rename them."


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
    answered: dict[tuple[str, Item], list[RatingOffer]] = defaultdict(list)
    outdated = []
    for offer in offers:
        labels, shown = offer.shown or offer.labels, offer.shown
        if case := cases.require(labels.case_id, offer.path, offer.line):
            sheet = version.sheet(item := Item(labels.setting or "", labels.model or "", case.id))
            if shown and version.why_changed(item, shown.inputs, sheet.sha256 if sheet else None):
                outdated.append(offer.path)
            else:
                (by_sheet if offer.answers is None else answered)[offer.labels.judge or "", item].append(offer)
    for path, count in Counter(outdated).items():
        message = f"left out {plural(count, 'rating')}: the sheet or its case has changed since the page was written"
        plan.findings.append(Finding.warning("stale", path, message))
    _name_raters(raters, by_sheet, version)
    decisions = [_decide(plan, cases, *key, own, raters) for key, own in by_sheet.items()]
    decisions += [_decide_checklist(plan, *key, own, raters) for key, own in answered.items()]
    plan.merge.decide(decisions)
    plan.rated.update(change.key for _, change in decisions)
    panels: dict[str, list[RatingOffer]] = defaultdict(list)
    for (judge, _), own in (*by_sheet.items(), *answered.items()):
        panels[judge] += own
    sources = (_source_of(plan, version, *panel, raters) for panel in sorted(panels.items()))
    plan.merge.take(Snapshot({Kind.CREDIT: {source.id: source for source in sources}}, ()))


def _source_of(plan: Plan, before: Version, judge: str, offers: list[RatingOffer], raters: Raters) -> Source:
    """One for all of a judge's raters, since a source's name is published, and a file is often named for its rater.

    Its terms are replaced only by an import that holds every one of those raters.
    """
    own = replace(plan.source, id=f"ratings-{judge}", name=f"ratings by {judge}")
    stored = before.sources.get(own.id)
    if not stored or stored.with_terms(own.licence, own.credit) == stored:
        return own
    files = (x.read().data for x in (*before.verdicts, *before.iter_checklists()) if x.source == own.id)
    offered = {raters.id_of(offer.rater) for offer in offers}
    if all(offered.issuperset(data.get(RATINGS) or data.get("by_rater", ())) for data in files):
        return own
    if len({own.licence, stored.licence} - {UNKNOWN}) > 1:
        message = f"these ratings are under {own.licence}, and the others by {judge} under {stored.licence}"
        remedy = "Give these another name with --judge. To change the licence of all, import their files in one folder."
        plan.error("licence", offers[0].path, message, remedy)
    credits = dict.fromkeys(name for x in (stored, own) for name in x.credit.split("; ") if name != UNKNOWN)
    return own.with_terms(None, "; ".join(credits))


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
    cleared: set[tuple[str, str]] = set()
    earlier: RatingOffer | None = None
    for offer in offers:
        rater, values = raters.add(offer.rater), _applying(plan, offer, nothing.applies)
        own, gone = replace(nothing, by_rater={rater: values}).without(()), {(rater, x) for x in offer.cleared}
        if clash := offered.clashes(own) or offered.among(gone) or own.among(cleared):
            message = f"another file in this import has another {clash[0][1]} from {offer.rater} for {item}"
            plan.error("duplicate", offer.path, message, _ONLY_THE_LATEST, offer.line)
            continue
        if (clash := kept.clashes(own) + kept.among(gone)) and options.keep_local:
            own, gone, clash, choice = own.without(clash), gone.difference(clash), [], Choice.KEPT
        if clash and not options.overwrite:
            name = clash[0][1]
            did = f"scored {name} as {values[name]}" if name in values else f"cleared {name}"
            message = f"{offer.rater} {did} for {item}, but the stored rating is {kept.by_rater[rater][name]}"
            plan.error("conflict", offer.path, message, _IF_CHANGED, offer.line)
        elif not (own.by_rater or clash):
            cleared |= gone
        elif not clash and before.joined(own) == before and (is_current or not (offer.shown or options.overwrite)):
            # A table does not say which sheet it means, so one that is imported again must not rate the new sheet.
            counts[Choice.SAME] += 1
            offered, earlier = (offered.joined(own), earlier) if is_current else (offered, offer)
        else:
            counts[Choice.REPLACED if clash else Choice.ADDED] += 1
            offered, cleared = offered.joined(own), cleared | gone
    if earlier and offered.by_rater:
        message = (
            f"{earlier.rater}'s scores for {item} are those from before its sheet or case changed, and others' are new"
        )
        plan.error("stale", earlier.path, message, "Remove them, or give --overwrite if they still hold.", earlier.line)
    if (ratings := kept.joined(offered).without(cleared)) == kept:
        plan.ratings += counts
        return choice if old else Choice.IGNORED, Change(key, old, old)
    if not ratings.by_rater:
        plan.ratings += counts
        return Choice.REMOVED, Change(key, old, None)
    if (scores := ratings.scores) and scores.averages and any(x.keys() <= {*MEANS} for x in ratings.by_rater.values()):
        message = f"some raters scored every dimension of {item}, and others gave only totals, which would not count"
        plan.error("label", offers[0].path, message, "Give one group another name with --judge.", offers[0].line)
    seen = (sheet and sheet.sha256) or (old.provenance.sheet if old and is_current else None)
    provenance = {"inputs": cases.assumed_inputs(case, item.setting, seen), "imported": {"source": f"ratings-{judge}"}}
    new, choice = ratings_verdict(judge, first, ratings, provenance, offers[0].path), Choice.ADDED
    # A row that was imported with no rater gives way to the same scores with one.
    if old and not old.is_ratings and (old.scores and old.scores.overall) != (new.scores and new.scores.overall):
        choice = Choice.REPLACED if options.overwrite else Choice.KEPT if options.keep_local else Choice.CONFLICT
        plan.lines[key] = offers[0].line
    plan.ratings += Counter() if choice is Choice.KEPT else counts
    return choice, Change(key, old, new)


def _applying(plan: Plan, offer: RatingOffer, applies: Collection[str]) -> Values:
    """A table has a column for every dimension, and people fill in those that do not apply too, often with 0."""
    values = {name: x for name, x in offer.values.items() if name in applies or name in MEANS}
    for name in (name for name in offer.values if name not in values):
        finding = Finding.warning("table", offer.path, f"{name} was left out wherever it does not apply to the sheet")
        plan.findings += [finding] * (finding not in plan.findings)
    return values


def _decide_checklist(
    plan: Plan, judge: str, item: Item, offers: list[RatingOffer], raters: Raters
) -> tuple[Choice, Change]:
    """A rater's answers count only if they are complete, since a sheet passes on all of them."""
    version, options = plan.merge.version, plan.merge.options
    key = Key(Kind.CHECKLIST, f"{judge}/{version.first(item)}")
    old = version.snapshot.of(Kind.CHECKLIST).get(key.name)
    if not (before := old.read().data.get("by_rater") if old else {}) and old:
        message = f"{judge} is a judge with answers of its own, which people's cannot join"
        plan.error("label", offers[0].path, message, "Give these another name with --judge.", offers[0].line)
        return Choice.IGNORED, Change(key, old, old)
    kept = before if old and not version.why_stale(old) else {}
    offered: dict[str, Mapping[str, str] | None] = {}
    by_rater, choice = dict(kept), Choice.SAME
    for offer in offers:
        assert offer.shown and offer.answers is not None
        rater, missed = raters.add(offer.rater), [x for x in offer.shown.dimensions if x not in offer.answers]
        own, stored = None if missed else offer.answers, kept.get(rater)
        if missed and not (stored and offer.cleared):
            message = f"left out a sheet on which {offer.rater} did not answer {' and '.join(missed)}"
            plan.findings.append(Finding.warning("incomplete", offer.path, message, line=offer.line))
        elif offered.setdefault(rater, own) != own:
            message = f"another file in this import has other answers from {offer.rater} for {item}"
            plan.error("duplicate", offer.path, message, _ONLY_THE_LATEST, offer.line)
        elif stored == own:
            plan.ratings[Choice.SAME] += 1
        elif stored and options.keep_local:
            choice = Choice.KEPT
        elif stored and not options.overwrite:
            name = next(name for name in stored if stored[name] != offer.answers.get(name))
            message = f"{offer.rater} has changed the answer to {name} for {item}, which is stored as {stored[name]}"
            plan.error("conflict", offer.path, message, _IF_CHANGED, offer.line)
        else:
            plan.ratings[Choice.REPLACED if stored else Choice.ADDED] += 1
            by_rater[rater] = own
    if (by_rater := {rater: own for rater, own in by_rater.items() if own}) == kept:
        return choice if old else Choice.IGNORED, Change(key, old, old)
    if not by_rater:
        return Choice.REMOVED, Change(key, old, None)
    inputs = version.checklist_inputs(
        version.cases[item.case_id], sheet.sha256 if (sheet := version.sheet(item)) else None
    )
    provenance = {"inputs": inputs, "imported": {"source": f"ratings-{judge}"}}
    new = people_checklist(judge, version.first(item), by_rater, provenance, offers[0].path)
    return Choice.ADDED, Change(key, old, new)
