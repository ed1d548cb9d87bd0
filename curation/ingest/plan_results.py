"""Planning the import of sheets, verdicts and table rows."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from curation.core.files import dump_json, read_bytes, write_file
from curation.core.findings import Finding, display_path
from curation.ingest.offers import Picture, RatingOffer, ScoreOffer, SheetOffer
from curation.ingest.plan import Plan
from curation.ingest.plan_judges import Filing, JudgeFiling
from curation.ingest.plan_ratings import plan_ratings, plan_released_ratings
from curation.ingest.tables import ROUNDING
from curation.model.case import Case
from curation.model.items import Item
from curation.model.rankings import JudgeProtocol
from curation.model.release_state import sheet_digest, sheet_key, verdict_content, verdict_digest, verdict_key
from curation.model.results import KEYED_ON_INPUTS, Results
from curation.model.scores import Scores
from curation.model.sheets import store_record, store_sheet, supersede_sheet
from curation.model.sources import is_submission, source_in
from curation.model.verdicts import (
    PROVENANCE,
    FullVerdict,
    Verdict,
    VerdictKind,
    VerdictStatus,
    load_verdict,
    store_verdict,
    verdict_files,
)
from curation.model.workspace import Workspace


def plan_sheets(plan: Plan, offers: list[SheetOffer], stored: Results) -> None:
    chosen: dict[Item, SheetOffer] = {}
    for offer in offers:
        if case := plan.require_case(offer.labels.case_id, offer.path, offer.line, offer.labels.other_ids):
            first = chosen.setdefault(item := _item(offer, case), offer)
            if first is offer:
                _plan_sheet(plan, offer, item, case, stored)
            elif first.picture and offer.picture and first.picture.sha256 != offer.picture.sha256:
                message = f"{display_path(first.path)} is another sheet for {item}"
                plan.error("duplicate", offer.path, message, "Keep one: the protocol allows one sheet for each case.")
    plan.missing += [f"sheet {item}" for item in _gaps(plan, stored, chosen, stored.sheets)]


def _plan_sheet(plan: Plan, offer: SheetOffer, item: Item, case: Case, stored: Results) -> None:
    workspace, picture, old = plan.workspace, offer.picture, stored.sheets.get(item)
    details = dict(offer.record if picture is None or offer.record.get("sha256") == picture.sha256 else {})
    source = None if plan.own else plan.origin.source_id(offer.record.get("imported"))
    if source:
        keyed = {KEYED_ON_INPUTS: True} if details.get("inputs") else {}
        details["imported"] = {"source": source, "spec": plan.spec_digest(case), **keyed}
    sha256 = picture.sha256 if picture else None
    ours = sheet_digest(old.sha256, old.record.inputs, old.source) if old else None
    theirs = sheet_digest(sha256, details.get("inputs"), source_in(details))
    versions = (sheet_key(workspace.history, item), ours, theirs)
    step = partial(_store_sheet, workspace, item, picture, details)
    is_outdated = bool(old and ours != theirs and "inputs" in details and stored.why_sheet_is_stale(old))
    if picture is None:
        # A refusal takes the place of a sheet only if that one is of no use any more.
        if old is None or (plan.own and is_outdated):
            plan.add("records", step, source)
        elif _is_resubmitted(plan, old.source, details) and (old.source or not old.path):
            _plan_new_source(plan, "records", step, old.source, offer.path, old.folder, versions, None)
        return
    plan.sheet_hashes[item] = picture.sha256
    if old is None or old.path is None or (old.sha256 == sha256 and not old.record.sha256 and not plan.own):
        plan.add("sheets", step, source, picture)
    elif is_outdated and _are_current(details["inputs"], stored.sheet_inputs(case, item.setting)):
        plan.replaced["sheets"] += 1
        plan.schedule(step, source, picture)
    elif old.sha256 != sha256:
        plan.replace("sheets", step, source, picture, path=offer.path, stored=old.path, versions=versions)
    elif _is_resubmitted(plan, old.source, details):
        _plan_new_source(plan, "sheets", step, old.source, offer.path, old.path, versions, picture)
    elif plan.merge.overwrite and old.source and case.id not in plan.offered_specs and stored.why_sheet_is_stale(old):
        # The same sheet, offered without a spec, is being vouched for under the present one.
        plan.replace("sheets", step, source, picture, path=offer.path, stored=old.path)
    else:
        plan.unchanged["sheets"] += 1
        plan.sources_met.add(old.source)


def _is_resubmitted(plan: Plan, stored: str | None, record: Mapping[str, Any]) -> bool:
    """Whether a release of this benchmark has a stored result from another submission, which has its own audit."""
    offered = source_in(record)
    return plan.own is not None and is_submission(offered) and offered != stored


def _plan_new_source(
    plan: Plan,
    kind: str,
    step: Callable[[], object],
    old_source: str | None,
    path: Path,
    stored: Path,
    versions: tuple[str, str | None, str | None],
    picture: Picture | None,
) -> None:
    if is_submission(old_source):
        plan.replace(kind, step, None, picture, path=path, stored=stored, versions=versions)
    else:
        # The submitter's own workspace is catching up.
        plan.replaced[kind] += 1
        plan.schedule(step, None, picture)


def _are_current(sent: Mapping[str, object], current: Mapping[str, object]) -> bool:
    return all(current.get(name) == value for name, value in sent.items())


def _store_sheet(workspace: Workspace, item: Item, picture: Picture | None, details: Mapping[str, Any]) -> None:
    if picture is None:
        supersede_sheet(workspace, item)
        store_record(workspace, item, details["status"], details)
        return
    # A verdict that came before its sheet is tied to the first one imported, so that a later one makes it stale.
    with workspace.lock():
        for judge in workspace.entries(workspace.evaluations_dir):
            verdict = load_verdict(workspace, judge.name, item)
            if verdict and verdict.provenance.imported and verdict.provenance.imported.sheet is None:
                provenance = verdict.data[PROVENANCE]
                imported = {**provenance["imported"], "sheet": picture.sha256}
                data = {**verdict.data, PROVENANCE: {**provenance, "imported": imported}}
                write_file(verdict.path, dump_json(data))
        store_sheet(workspace, item, picture.read(), picture.info, details)


def plan_scores(plan: Plan, offers: list[ScoreOffer], stored: Results) -> None:
    ratings = [offer for offer in offers if isinstance(offer, RatingOffer)]
    offers = [offer for offer in offers if not isinstance(offer, RatingOffer)]
    plan_ratings(plan, ratings, offers, stored)
    chosen: dict[tuple[str, Item], tuple[ScoreOffer, Case]] = {}
    filing = JudgeFiling(plan, stored)
    for offer in sorted(offers, key=_rank, reverse=True):
        if not (case := _case_of(plan, offer)):
            continue
        first, _ = chosen.setdefault((offer.labels.judge or "", item := _item(offer, case)), (offer, case))
        if first.is_table_row != offer.is_table_row:
            plan.outranked["table_rows"] += 1
        elif not (_agree(first.scores, offer.scores) if offer.is_table_row else first.body == offer.body):
            message = f"{display_path(first.path)}:{first.line} gives other scores for {item}"
            plan.error("duplicate", offer.path, message, "Import one, or each under its own --judge.", offer.line)
    filed = [
        (_plan_score(plan, offer, item, case, stored, filing), item) for (_, item), (offer, case) in chosen.items()
    ]
    on_disk = [(judge, item) for _, judge, item in verdict_files(plan.workspace)] if chosen else []
    # People rate a sample, so the rest is not missing.
    raters = {offer.labels.judge for offer in offers if offer.holds_ratings}
    for judge in sorted({judge for judge, _ in filed if judge not in raters}):
        offered, present = ([item for name, item in keys if name == judge] for keys in (filed, on_disk))
        plan.missing += [f"verdict {judge}/{item}" for item in _gaps(plan, stored, offered, present)]


def _case_of(plan: Plan, offer: ScoreOffer) -> Case | None:
    """A verdict names its case twice, inside and by its file's name. Either may be wrong."""
    inside, outside = plan.case(offer.labels.case_id), None if offer.is_table_row else plan.case(offer.path.stem)
    if outside and inside is not outside:
        message = f'the file is named for "{outside.id}", but its case_id is "{offer.labels.case_id}"'
        plan.error("mismatch", offer.path, message, "Correct whichever is wrong.")
        return None
    return plan.require_case(offer.labels.case_id, offer.path, offer.line)


def _plan_score(plan: Plan, offer: ScoreOffer, item: Item, case: Case, stored: Results, judges: JudgeFiling) -> str:
    """Returns the name of the judge under which it is filed."""
    workspace, kind = plan.workspace, "table_rows" if offer.is_table_row else "verdicts"
    theirs = verdict_digest({**offer.body, PROVENANCE: offer.provenance})
    filing = Filing(offer.labels.judge or "", offer.provenance.get("judge_prompt"), {})
    old, key = load_verdict(workspace, filing.judge, item), verdict_key(workspace.history, filing.judge, item)
    # One that has been here under this judge's name stays under it, even if the name has since changed its meaning.
    is_known = theirs in (old and verdict_digest(old.data), (plan.merge.base or {}).get(key))
    if not (is_known and offer.provenance):
        filing = judges.of(offer)
        old = load_verdict(workspace, filing.judge, item) if filing.judge != offer.labels.judge else old
    versions = (verdict_key(workspace.history, filing.judge, item), verdict_digest(old.data) if old else None, theirs)
    source, imported, step = _storing(plan, offer, item, case, stored, filing)
    if old is None:
        plan.add(kind, step, source)
    elif old.is_ratings or offer.holds_ratings:
        plan_released_ratings(plan, offer, old, case, stored, step, source, versions)
    elif _rank(offer)[:2] < _rank(old)[:2] and versions[1] != (plan.merge.base or {}).get(key):
        plan.outranked[kind] += 1
    elif _rank(offer)[:2] > _rank(old)[:2]:
        plan.add(kind, step, source)
    elif versions[1] != theirs and stored.why_verdict_is_stale(old) and _is_current(plan, offer, item, case, stored):
        plan.replaced[kind] += 1
        plan.schedule(step, source, None)
    elif not (_agree(offer.scores, old.scores) if offer.is_table_row else _says_the_same(offer, old)):
        plan.replace(kind, step, source, path=offer.path, stored=old.path, versions=versions, line=offer.line)
    elif _is_resubmitted(plan, old.source, offer.provenance):
        _plan_new_source(plan, kind, step, old.source, offer.path, old.path, versions, None)
    elif _rank(offer) > _rank(old) or ("judge_prompt" in filing.imported and not JudgeProtocol.of(old.provenance)):
        plan.add(kind, step, source)
    elif imported and _is_vouched_for(plan, old, imported):
        plan.replace(kind, step, source, path=offer.path, stored=old.path)
    else:
        plan.unchanged[kind] += 1
        plan.sources_met.add(old.source)
    return filing.judge


def _storing(
    plan: Plan, offer: ScoreOffer, item: Item, case: Case, stored: Results, filing: Filing
) -> tuple[str | None, dict[str, Any] | None, Callable[[], object]]:
    """The source that a verdict is credited to, its `imported` record, and the step that stores it."""
    workspace, provenance = plan.workspace, dict(offer.provenance)
    if filing.label != provenance.get("judge_prompt"):
        provenance["judge_prompt"] = filing.label
    if plan.own:
        path = workspace.verdict_path(filing.judge, item)
        if provenance == offer.provenance and (filing.judge, path.stem) == (offer.labels.judge, offer.labels.case_id):
            return None, None, lambda: workspace.replace_file(path, read_bytes(offer.path))
        provenance = (
            provenance
            if "kind" in provenance
            else {"kind": VerdictKind.VERDICT, "status": VerdictStatus.SCORED, **provenance}
        )
        return None, None, partial(store_verdict, workspace, filing.judge, item, offer.body, provenance)
    sent, earlier, sheet = provenance.get("inputs", {}), provenance.get("imported", {}), stored.sheets.get(item)
    # A verdict that we made knows which sheet and spec it saw, and those may not be the ones that are here.
    sheet_hash = sent.get("sheet") or earlier.get("sheet") or plan.sheet_hashes.get(item) or (sheet and sheet.sha256)
    spec = earlier.get("spec") or sent.get("case") or plan.spec_digest(case)
    if spec != plan.spec_digest(case):
        outcome = "so it arrives stale" if sent else "but will count for the present one"
        message = f"this was judged on another version of {case.id}, {outcome}"
        remedy = "To leave such results out, import a whole release, with --results-only if its specs differ."
        plan.findings.append(Finding.warning("mismatch", offer.path, message, remedy))
        spec = spec if sent else plan.spec_digest(case)
    # A release's tables do not say which rows were submitted.
    source = (not provenance and plan.origin.submission_of(item.model)) or plan.origin.source_id(earlier)
    imported = {"source": source, "spec": spec, "sheet": sheet_hash, **filing.imported}
    kind = VerdictKind.TABLE_ROW if offer.is_table_row else VerdictKind.VERDICT
    provenance |= {
        "kind": VerdictKind.RATINGS if offer.holds_ratings else kind,
        "status": VerdictStatus.SCORED if offer.scores else VerdictStatus.UNSCORED,
        "imported": imported,
    }
    return source, imported, partial(store_verdict, workspace, filing.judge, item, offer.body, provenance)


def _is_current(plan: Plan, offer: ScoreOffer, item: Item, case: Case, stored: Results) -> bool:
    """Whether the verdict records that it was sent what a judge would be sent now."""
    sent, sheet = offer.provenance.get("inputs"), stored.sheets.get(item)
    sheet_hash = plan.sheet_hashes.get(item) or (sheet.sha256 if sheet else None)
    current = stored.verdict_inputs(case, item.setting, sheet_hash, offer.provenance.get("judge_prompt"))
    return bool(sent and _are_current(sent, current))


def _says_the_same(offer: ScoreOffer, old: FullVerdict) -> bool:
    return verdict_content(offer.body) == verdict_content(old.data)


def _is_vouched_for(plan: Plan, old: Verdict, imported: Mapping[str, Any]) -> bool:
    """With --overwrite, the same verdict offered on its own is recorded for the present spec and sheet."""
    alone = old.item.case_id not in plan.offered_specs and old.item not in plan.sheet_hashes
    recorded = old.provenance.imported if old.provenance.inputs is None else None
    return bool(
        plan.merge.overwrite
        and alone
        and recorded
        and (recorded.spec, recorded.sheet) != (imported["spec"], imported["sheet"])
    )


def _rank(result: ScoreOffer | Verdict) -> tuple[bool, bool, bool]:
    """A verdict outranks a table row, a score the lack of one, and dimensions bare means."""
    return not result.is_table_row, result.scores is not None, bool(result.scores and result.scores.dimensions)


def _agree(one: Scores | None, other: Scores | None) -> bool:
    if one is None or other is None:
        return one is other
    if one.dimensions and other.dimensions:
        return all(one.dimensions.get(key) == other.dimensions.get(key) for key in {*one.dimensions, *other.dimensions})
    pairs = ((one.c_mean, other.c_mean), (one.d_mean, other.d_mean), (one.overall, other.overall))
    # Two tables of means are the same or not; only a mean worked out from dimensions is allowed its rounding.
    slack = ROUNDING if one.dimensions or other.dimensions else 1e-9
    return all(a is None or b is None or abs(a - b) <= slack for a, b in pairs)


def _item(offer: SheetOffer | ScoreOffer, case: Case) -> Item:
    assert offer.labels.setting and offer.labels.model, "settle_labels has run"
    return Item(offer.labels.setting, offer.labels.model, case.id)


def _gaps(plan: Plan, stored: Results, offered: Iterable[Item], present: Iterable[Item]) -> list[Item]:
    """What the source's models and settings still lack once it is in."""
    offered = set(offered)
    runs = {(item.setting, item.model) for item in offered}
    cases = plan.cases.values()
    due = {Item(*run, case.id) for run in runs for case in cases if stored.prompts.has_setting(case, run[0])}
    return sorted(due - offered - set(present))
