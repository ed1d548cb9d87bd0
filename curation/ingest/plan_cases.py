"""Planning the import of specs, prompts, references and scaffolds."""

from functools import partial
from pathlib import Path
from typing import Any

from curation.core.files import dump_json, holds, read_bytes, write_file
from curation.core.findings import Finding, display_path
from curation.core.hashing import hash_file
from curation.core.names import folded
from curation.core.schemas import is_valid
from curation.ingest.offers import CaseOffer, Picture
from curation.ingest.plan import Plan
from curation.model.case import Case
from curation.model.imported_cases import CaseRecord, load_case_record
from curation.model.prompts import Prompts
from curation.model.references import SKETCH, SUPPLIED, load_reference, scaffold_source, store_reference
from curation.model.workspace import Workspace


def plan_cases(plan: Plan, offers: list[CaseOffer]) -> None:
    has_concepts = any(not case.imported for case in plan.cases.values())
    prompts = Prompts(plan.workspace)
    seen: dict[str, Case] = {}
    foreign = []
    # Specs come first, since loose prompts and references may belong to them.
    for offer in sorted(offers, key=lambda offer: offer.case is None):
        if offer.case is None:
            case = plan.require_case(offer.name, offer.path)
        elif not _is_distinct(plan, offer.case, seen):
            continue
        else:
            plan.offered_specs[offer.case.id] = offer.case
            case = plan.case(offer.case.id)
            if not plan.results_only and not has_concepts:
                _plan_imported_case(plan, offer, offer.case, prompts)
                continue
            if not plan.results_only:
                if not case or case.digest != offer.case.digest:
                    foreign.append(offer.case)
                    continue
                plan.unchanged["specs"] += 1
        if case and case.imported and not plan.results_only:
            _plan_imported_case(plan, offer, case, prompts)
        elif case:
            _plan_pictures(plan, offer, case, sketches=False)
            _note_unused_prompts(plan, offer, case, prompts)
    if foreign:
        others = f", nor are {len(foreign) - 1:,} more" if len(foreign) > 1 else ""
        message = f"this workspace takes its cases from its catalog, and this spec is not one of them{others}"
        remedy = "Import into a workspace made with `imagetime init --empty DIR`, or give --results-only."
        plan.error("foreign-spec", foreign[0].path, message, remedy)


def _is_distinct(plan: Plan, case: Case, seen: dict[str, Case]) -> bool:
    """False for a spec that is offered twice, or whose id a file system would confuse with another."""
    first, stored = seen.setdefault(folded(case.id), case), plan.case(case.id)
    rival = first if first is not case else stored if stored and stored.id != case.id else None
    if rival and (rival.id, rival.drawing_digest) != (case.id, case.drawing_digest):
        message = f'the id "{case.id}" collides with "{rival.id}" in {display_path(rival.path)}'
        plan.error("id-collision", case.path, message, "Ids must differ by more than case or accent encoding.")
    return rival is None


def _plan_imported_case(plan: Plan, offer: CaseOffer, case: Case, prompts: Prompts) -> None:
    workspace, stored = plan.workspace, plan.case(case.id)
    sources = plan.origin.case_sources
    old = (load_case_record(workspace, case.id) if stored else None) or CaseRecord()
    supplied = prompts.supplied(stored) if stored else ()
    steps_before = len(plan.steps)
    for name, path in offer.prompts.items():
        target, content = workspace.prompt_path(case.id, name), read_bytes(path)
        if name not in supplied:
            plan.add("prompts", partial(_write, workspace, target, content), sources[0])
        elif holds(target, content):
            plan.unchanged["prompts"] += 1
        else:
            plan.replace(
                "prompts", partial(_supersede, workspace, target, content), sources[0], path=path, stored=target
            )
    target = workspace.spec_path(case.id)
    differs = stored is None or stored.drawing_digest != case.drawing_digest
    if differs or len(plan.steps) > steps_before:
        record = CaseRecord(tuple(sorted({*old.sources, *sources})), tuple(sorted({*supplied, *offer.prompts})))
        plan.steps.append(partial(_write, workspace, workspace.case_record_path(case.id), dump_json(record.to_json())))
        plan.sources_used.update(sources)
    plan.sources_met.update(old.sources)
    if stored is None:
        plan.add("specs", partial(_write, workspace, target, offer.spec_bytes), sources[0])
    elif differs:
        step = partial(_supersede, workspace, target, offer.spec_bytes)
        plan.replace("specs", step, sources[0], path=offer.path, stored=target)
    elif offer.case:
        plan.unchanged["specs"] += 1
    plan.cases[folded(case.id)] = case
    _plan_pictures(plan, offer, case, sketches=True)


def _plan_pictures(plan: Plan, offer: CaseOffer, case: Case, *, sketches: bool) -> None:
    """A catalog draws its own sketches, so it takes only real references."""
    workspace, picture, steps_before = plan.workspace, offer.reference, len(plan.steps)
    if picture:
        kind, details = _describe(plan, offer.qc, picture)
        stored = load_reference(workspace, case.id)
        if kind == SKETCH and (not sketches or (stored and stored.kind != SKETCH)):
            return

        def step() -> None:
            store_reference(workspace, case, picture.read(), picture.info.suffix, kind, **details)

        if stored and stored.sha256 == picture.sha256 and (kind == SKETCH or stored.kind != SKETCH):
            plan.unchanged["references"] += 1
            plan.sources_met.add(stored.qc.get("source"))
        elif stored is None or stored.kind == SKETCH:
            plan.add("references", step, details["source"], picture)
        else:
            plan.replace("references", step, details["source"], picture, path=picture.path, stored=stored.path)
    if offer.scaffold:
        _plan_scaffold(plan, offer.scaffold, case, after_reference=len(plan.steps) > steps_before)


def _describe(plan: Plan, qc: Any, picture: Picture) -> tuple[str, dict[str, Any]]:
    """A reference's kind and the further keys of its record. One that we did not make counts as supplied."""
    if is_valid(qc, "reference_qc") and qc["sha256"] == picture.sha256:
        details = {key: value for key, value in qc.items() if key != "case_id"}
        return qc["kind"], {**details, "source": plan.origin.source_id(qc)}
    return SUPPLIED, {"source": plan.origin.source.id, **({} if qc is None else {"published_qc": qc})}


def _plan_scaffold(plan: Plan, picture: Picture, case: Case, *, after_reference: bool) -> None:
    workspace, source = plan.workspace, plan.origin.case_sources[0]
    target = workspace.contained(workspace.scaffold_path(case.id))

    def step() -> None:
        write = _supersede if target.is_file() and not scaffold_source(target) else _write
        write(workspace, target, picture.read())

    # Storing a reference retires the scaffold of the one before.
    if after_reference or not target.is_file():
        plan.add("scaffolds", step, source, picture)
    elif hash_file(target) == picture.sha256:
        plan.unchanged["scaffolds"] += 1
    elif scaffold_source(target):
        plan.add("scaffolds", step, source, picture)
    else:
        plan.replace("scaffolds", step, source, picture, path=picture.path, stored=target)


def _note_unused_prompts(plan: Plan, offer: CaseOffer, case: Case, prompts: Prompts) -> None:
    if plan.results_only or any(finding.code == "own-prompts" for finding in plan.findings):
        return
    for name, path in offer.prompts.items():
        if read_bytes(path) != prompts.text(case, name).encode("utf-8"):
            message = "prompts that differ, such as this one, were left out: a catalog renders its own"
            plan.findings.append(Finding.warning("own-prompts", path, message))
            return


def _write(workspace: Workspace, path: Path, content: bytes | str) -> None:
    write_file(workspace.contained(path), content)


def _supersede(workspace: Workspace, path: Path, content: bytes) -> None:
    if not holds(path, content):
        workspace.supersede(path, keep=True)
        _write(workspace, path, content)
