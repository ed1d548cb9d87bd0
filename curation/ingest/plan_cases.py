"""Planning the import of specs and their prompts."""

from functools import partial

from curation.core.files import dump_json, holds, read_bytes, write_file
from curation.core.findings import Finding, display_path
from curation.core.hashing import hash_bytes, hash_file
from curation.core.names import as_stored, folded
from curation.ingest.offers import CaseOffer
from curation.ingest.plan import Plan
from curation.ingest.plan_pictures import plan_pictures
from curation.model import paths
from curation.model.case import Case
from curation.model.imported_cases import CaseRecord, load_case_record
from curation.model.prompts import Prompts
from curation.model.results import Results
from curation.model.source_entries import CASE


def plan_cases(plan: Plan, offers: list[CaseOffer], stored: Results) -> None:
    # The cases of a release of this benchmark are merged with its other sources.
    takes_cases = not plan.results_only and not (plan.own and plan.own.has_sources)
    plan.sources_of_cases.update(key for offer in offers if plan.own and offer.record for key in offer.record.sources)
    replaced = {case.id for case in stored.catalog.set_aside if case.imported}
    by_first_id = {case.first_id: case for case in plan.cases.values()}
    seen: dict[str, Case] = {}
    foreign = []
    # Specs come first, since loose prompts and references may belong to them.
    for offer in sorted(offers, key=lambda offer: offer.case is None):
        if (offered := offer.case) is None:
            case = plan.require_case(offer.name, offer.path)
        elif plan.is_retired(offered.id):
            continue
        else:
            # The source may know the case by an earlier id, or by a later one.
            if (known := by_first_id.get(offered.first_id)) and known.id != offered.id:
                plan.aliases[folded(offered.id)] = known.id
                offered = offered.renamed(known.id)
            if not _is_distinct(plan, offered, seen):
                continue
            plan.offered_specs[offered.id] = offered
            case = plan.case(offered.id)
            if takes_cases and (case is None or case.imported):
                _plan_imported_case(plan, offer, offered, stored.prompts)
                case = plan.case(offered.id)
            elif takes_cases and case and case.digest != offered.digest:
                foreign += [] if offered.id in replaced else [offered]
                continue
            elif takes_cases:
                plan.unchanged["specs"] += 1
        if case and case.imported and takes_cases and offered is None:
            _plan_imported_case(plan, offer, case, stored.prompts)
        elif case and not case.imported and takes_cases:
            _note_unused_prompts(plan, offer, case, stored.prompts)
        if case:
            plan_pictures(plan, offer, case, stored, takes_sketch=takes_cases and case.imported)
    if foreign:
        others = f", as do {len(foreign) - 1:,} more" if len(foreign) > 1 else ""
        message = f"this spec has the id of a concept in the catalog, but differs from it{others}"
        remedy = "Carry on from the source with `imagetime init DIR --from`, or give --results-only."
        plan.error("foreign-spec", foreign[0].path, message, remedy)


def _is_distinct(plan: Plan, case: Case, seen: dict[str, Case]) -> bool:
    """False for a spec that is offered twice, or whose id a file system would confuse with another."""
    first, stored = seen.setdefault(folded(case.id), case), plan.case(case.id)
    rival = first if first is not case else stored if stored and stored.id != case.id else None
    if rival and (rival.id, rival.drawing_digest) != (case.id, case.drawing_digest):
        message = f'the id "{case.id}" collides with "{rival.id}" in {display_path(rival.path)}'
        plan.error("id-collision", case.path, message, "Ids must differ by more than case or accent encoding.")
    return rival is None


def _plan_imported_case(plan: Plan, offer: CaseOffer, case: Case, templates: Prompts) -> None:
    workspace, stored = plan.workspace, plan.case(case.id)
    sources = plan.case_sources(offer)
    # A case that is still in `data/cases/` is read there, and moved before anything is written.
    present, folder = workspace.imported_case_dir(case.id), as_stored(workspace.imported_cases_dir, case.id)
    old = load_case_record(present) if stored else CaseRecord()
    steps_before, prompts = len(plan.steps), set(old.prompts)
    for name, path in offer.prompts.items():
        file, content = paths.prompt_file(name), read_bytes(path)
        was_rendered = offer.record and name not in (*offer.record.prompts, *old.prompts)
        if was_rendered and content == templates.from_template(case, name).encode("utf-8"):
            continue
        step = partial(workspace.replace_file, folder / file, content)
        prompts.add(name)
        if name not in old.prompts:
            plan.add("prompts", step, None)
        elif holds(present / file, content):
            plan.unchanged["prompts"] += 1
        else:
            versions = (f"{CASE}{case.first_id}/{file}", hash_file(present / file), hash_bytes(content))
            plan.replace("prompts", step, None, path=path, stored=present / file, versions=versions)
    content = offer.spec_bytes if case is offer.case else dump_json(case.spec).encode("utf-8")
    step = partial(workspace.replace_file, folder / paths.SPEC_FILE, content)
    if stored is None:
        plan.add("specs", step, None)
        plan.cases[folded(case.id)] = case
    elif stored.drawing_digest != case.drawing_digest:
        versions = (f"{CASE}{case.first_id}/{paths.SPEC_FILE}", stored.drawing_digest, case.drawing_digest)
        if plan.replace("specs", step, None, path=offer.path, stored=stored.path, versions=versions):
            plan.cases[folded(case.id)] = case
    elif offer.case:
        plan.unchanged["specs"] += 1
    if len(plan.steps) > steps_before:
        record = CaseRecord(tuple(sorted({*old.sources, *sources})), tuple(sorted(prompts)))
        # The record goes first, so that no case is ever stored without its credit.
        path = workspace.contained(folder / paths.CASE_RECORD_FILE)
        plan.steps.insert(steps_before, partial(write_file, path, record.to_text()))
        plan.sources_used.update(sources)
        plan.sources_of_cases.update(sources)
    plan.sources_met.update(old.sources)
    plan.sources_of_cases.update(old.sources)


def _note_unused_prompts(plan: Plan, offer: CaseOffer, case: Case, prompts: Prompts) -> None:
    if any(finding.code == "own-prompts" for finding in plan.findings):
        return
    for name, path in offer.prompts.items():
        if read_bytes(path) != prompts.text(case, name).encode("utf-8"):
            message = "prompts that differ, such as this one, were left out: a catalog renders its own"
            plan.findings.append(Finding.warning("own-prompts", path, message))
            return
