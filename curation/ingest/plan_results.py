"""Planning the import of sheets, verdicts and table rows."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from curation.core.files import dump_json, write_file
from curation.core.findings import Finding, display_path
from curation.ingest.offers import Picture, ScoreOffer, SheetOffer
from curation.ingest.plan import Plan
from curation.ingest.tables import ROUNDING
from curation.model.case import Case
from curation.model.items import Item
from curation.model.results import Results
from curation.model.scores import Scores
from curation.model.sheets import store_record, store_sheet
from curation.model.verdicts import (
    PROVENANCE,
    SCORED,
    TABLE_ROW,
    UNSCORED,
    VERDICT,
    Verdict,
    load_verdict,
    store_verdict,
    verdict_files,
)
from curation.model.workspace import Workspace


def plan_sheets(plan: Plan, offers: list[SheetOffer], stored: Results) -> None:
    chosen: dict[Item, SheetOffer] = {}
    for offer in offers:
        if case := plan.require_case(offer.labels.case_id, offer.path, offer.line):
            first = chosen.setdefault(item := _item(offer, case), offer)
            if first is offer:
                _plan_sheet(plan, offer, item, case, stored)
            elif first.picture and offer.picture and first.picture.sha256 != offer.picture.sha256:
                message = f"{display_path(first.path)} is another sheet for {item}"
                plan.error("duplicate", offer.path, message, "Keep one: the protocol allows one sheet for each case.")
    plan.missing += [f"sheet {item}" for item in _gaps(plan, chosen, stored.sheets)]


def _plan_sheet(plan: Plan, offer: SheetOffer, item: Item, case: Case, stored: Results) -> None:
    workspace, picture, old = plan.workspace, offer.picture, stored.sheets.get(item)
    source = plan.origin.source_id(offer.record.get("imported"))
    describes_it = picture is None or offer.record.get("sha256") == picture.sha256
    imported = {"source": source, "spec": plan.spec_digest(case)}
    details = {**(offer.record if describes_it else {}), "imported": imported}
    if picture is None:
        if old is None:
            plan.add("records", partial(store_record, workspace, item, offer.record["status"], details), source)
        return
    plan.sheet_hashes[item] = picture.sha256
    step = partial(_store_sheet, workspace, item, picture, details)
    if old is None or old.path is None or (old.sha256 == picture.sha256 and "sha256" not in old.record):
        plan.add("sheets", step, source, picture)
    elif old.sha256 != picture.sha256 or (
        # The same sheet, offered without a spec, is being vouched for under the present one.
        plan.overwrite and old.source and case.id not in plan.offered_specs and stored.why_sheet_is_stale(old)
    ):
        plan.replace("sheets", step, source, picture, path=offer.path, stored=old.path)
    else:
        plan.unchanged["sheets"] += 1
        plan.sources_met.add(old.source)


def _store_sheet(workspace: Workspace, item: Item, picture: Picture, details: Mapping[str, Any]) -> None:
    # A verdict that came before its sheet is tied to the first one imported, so that a later one makes it stale.
    with workspace.lock():
        for judge in workspace.entries(workspace.evaluations_dir):
            verdict = load_verdict(workspace, judge.name, item)
            if verdict and verdict.source and verdict.provenance["imported"]["sheet"] is None:
                imported = {**verdict.provenance["imported"], "sheet": picture.sha256}
                data = {**verdict.data, PROVENANCE: {**verdict.provenance, "imported": imported}}
                write_file(verdict.path, dump_json(data))
        store_sheet(workspace, item, picture.read(), picture.info, details)


def plan_scores(plan: Plan, offers: list[ScoreOffer], stored: Results) -> None:
    chosen: dict[tuple[str, Item], tuple[ScoreOffer, Case]] = {}
    for offer in sorted(offers, key=_rank, reverse=True):
        if not (case := _case_of(plan, offer)):
            continue
        first, _ = chosen.setdefault((offer.labels.judge or "", item := _item(offer, case)), (offer, case))
        if first.is_table_row != offer.is_table_row:
            plan.outranked["table_rows"] += 1
        elif not (_agree(first.scores, offer.scores) if offer.is_table_row else first.body == offer.body):
            message = f"{display_path(first.path)}:{first.line} gives other scores for {item}"
            plan.error("duplicate", offer.path, message, "Import one, or each under its own --judge.", offer.line)
    for (judge, item), (offer, case) in chosen.items():
        _plan_score(plan, offer, judge, item, case, stored)
    on_disk = [(judge, item) for _, judge, item in verdict_files(plan.workspace)] if chosen else []
    for judge in sorted({judge for judge, _ in chosen}):
        offered, present = ([item for name, item in keys if name == judge] for keys in (chosen, on_disk))
        plan.missing += [f"verdict {judge}/{item}" for item in _gaps(plan, offered, present)]


def _case_of(plan: Plan, offer: ScoreOffer) -> Case | None:
    """A verdict names its case twice, inside and by its file's name. Either may be wrong."""
    inside, outside = plan.case(offer.labels.case_id), None if offer.is_table_row else plan.case(offer.path.stem)
    if outside and inside is not outside:
        message = f'the file is named for "{outside.id}", but its case_id is "{offer.labels.case_id}"'
        plan.error("mismatch", offer.path, message, "Correct whichever is wrong.")
        return None
    return plan.require_case(offer.labels.case_id, offer.path, offer.line)


def _plan_score(plan: Plan, offer: ScoreOffer, judge: str, item: Item, case: Case, stored: Results) -> None:
    kind = "table_rows" if offer.is_table_row else "verdicts"
    source = plan.origin.source_id(offer.provenance.get("imported"))
    sheet = stored.sheets.get(item)
    # A verdict that we made knows which sheet it saw, and that may not be the one that is here.
    judged = offer.provenance.get("inputs", {}).get("sheet") or offer.provenance.get("imported", {}).get("sheet")
    sheet_hash = judged or plan.sheet_hashes.get(item) or (sheet.sha256 if sheet else None)
    provenance = {
        **offer.provenance,
        "kind": TABLE_ROW if offer.is_table_row else VERDICT,
        "status": SCORED if offer.scores else UNSCORED,
        "imported": {"source": source, "spec": plan.spec_digest(case), "sheet": sheet_hash},
    }
    step = partial(store_verdict, plan.workspace, judge, item, offer.body, provenance)
    old = load_verdict(plan.workspace, judge, item)
    if old is None:
        _note_other_spec(plan, offer, case)
        plan.add(kind, step, source)
    elif _rank(offer)[:2] < _rank(old)[:2]:
        plan.outranked[kind] += 1
    elif _rank(offer)[:2] > _rank(old)[:2]:
        plan.add(kind, step, source)
    elif not (_agree(offer.scores, old.scores) if offer.is_table_row else _content(offer.body) == _content(old.data)):
        plan.replace(kind, step, source, path=offer.path, stored=old.path, line=offer.line)
    elif _rank(offer) > _rank(old):
        plan.add(kind, step, source)
    elif _is_vouched_for(plan, old, provenance["imported"]):
        plan.replace(kind, step, source, path=offer.path, stored=old.path)
    else:
        plan.unchanged[kind] += 1
        plan.sources_met.add(old.source)


def _note_other_spec(plan: Plan, offer: ScoreOffer, case: Case) -> None:
    """An import records the spec that is present, which would quietly revive a verdict that was stale at home."""
    judged = offer.provenance.get("imported", {}).get("spec") or offer.provenance.get("inputs", {}).get("case")
    if judged and judged != plan.spec_digest(case):
        message = f"this was judged on another version of {case.id}, but will count for the present one"
        remedy = "To leave such results out, import a whole release, with --results-only if its specs differ."
        plan.findings.append(Finding.warning("mismatch", offer.path, message, remedy))


def _is_vouched_for(plan: Plan, old: Verdict, imported: Mapping[str, Any]) -> bool:
    """With --overwrite, the same verdict offered on its own is recorded for the present spec and sheet."""
    alone = old.item.case_id not in plan.offered_specs and old.item not in plan.sheet_hashes
    recorded = old.provenance.get("imported")
    return bool(
        plan.overwrite and alone and recorded and any(recorded[key] != imported[key] for key in ("spec", "sheet"))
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


def _content(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in (PROVENANCE, "case_id", "setting")}


def _item(offer: SheetOffer | ScoreOffer, case: Case) -> Item:
    assert offer.labels.setting and offer.labels.model, "settle_labels has run"
    return Item(offer.labels.setting, offer.labels.model, case.id)


def _gaps(plan: Plan, offered: Iterable[Item], present: Iterable[Item]) -> list[Item]:
    """What the source's models and settings still lack once it is in."""
    offered = set(offered)
    runs = {(item.setting, item.model) for item in offered}
    return sorted({Item(*run, case.id) for run in runs for case in plan.cases.values()} - offered - set(present))
