"""Planning the import of a case's reference and scaffold."""

from typing import Any

from curation.core.files import dump_json, write_file
from curation.core.hashing import hash_file, hash_text
from curation.core.schemas import is_valid
from curation.ingest.offers import CaseOffer, Picture
from curation.ingest.plan import Plan
from curation.model.case import Case
from curation.model.paths import REFERENCE
from curation.model.references import Reference, ReferenceKind, load_reference, scaffold_source, store_reference
from curation.model.release_state import picture_key
from curation.model.results import Results


def plan_pictures(plan: Plan, offer: CaseOffer, case: Case, stored: Results, *, takes_sketch: bool) -> None:
    """A workspace can draw its concepts' sketches itself, so it takes one only where `takes_sketch` says."""
    steps_before = len(plan.steps)
    if offer.reference and not _plan_reference(plan, offer, offer.reference, case, stored, takes_sketch):
        return
    if offer.scaffold:
        source = None if plan.own else plan.case_sources(offer)[0]
        _plan_scaffold(plan, offer.scaffold, case, source, after_reference=len(plan.steps) > steps_before)


def _plan_reference(plan: Plan, offer: CaseOffer, picture: Picture, case: Case, results: Results, sketch: bool) -> bool:
    """Returns whether the offered picture is the one that the workspace will have."""
    workspace = plan.workspace
    kind, details = _describe(plan, offer.qc, picture, case)
    stored, source = load_reference(workspace, case.id), details.get("source")
    # Its own benchmark's sketches spare a workspace the drawing, and keep the bytes of its next release.
    sketch = sketch or bool(plan.own and details["spec"] == case.drawing_digest)
    if kind == ReferenceKind.SKETCH and (not sketch or (stored and stored.kind != ReferenceKind.SKETCH)):
        return False

    digest = details.get("original_sha256", picture.sha256)

    def keyed() -> dict[str, Any]:
        """A picture that is supplied for the present spec is keyed on the prompt that its case has by then."""
        is_new = kind == ReferenceKind.SUPPLIED and not is_valid(offer.qc, "reference_qc")
        if not is_new or details["spec"] != case.digest:
            return details
        return {**details, "inputs": {"prompt": hash_text(plan.prompts.text(case, REFERENCE))}}

    def step() -> None:
        store_reference(workspace, case, picture.read(), picture.info.suffix, kind, **keyed())

    if stored and stored.digest == digest and (kind == ReferenceKind.SKETCH or stored.kind != ReferenceKind.SKETCH):
        if _is_vouched_for(plan, offer, stored, details) and results.why_reference_is_stale(case):
            kept = {key: value for key, value in stored.qc.items() if key != "inputs"}

            def vouch() -> None:
                keys = {key: value for key, value in keyed().items() if key in ("spec", "inputs")}
                write_file(workspace.reference_qc_path(case.id), dump_json(kept | keys))

            plan.replaced["references"] += 1
            plan.steps.append(vouch)
        else:
            plan.unchanged["references"] += 1
        plan.sources_met.add(stored.record.source)
    elif stored is None or stored.kind == ReferenceKind.SKETCH:
        plan.add("references", step, source, picture)
    else:
        versions = (picture_key(workspace.history, "reference", case.id), stored.digest, digest)
        return plan.replace(
            "references", step, source, picture, path=picture.path, stored=stored.path, versions=versions
        )
    return True


def _is_vouched_for(plan: Plan, offer: CaseOffer, stored: Reference, details: dict[str, Any]) -> bool:
    """Whether a supplied picture is being declared right for another version of its case.

    A user does that by offering it alone with --overwrite, and a colleague's release passes it on.
    """
    if stored.kind != ReferenceKind.SUPPLIED:
        return False
    if plan.own:
        return (stored.record.spec, stored.record.inputs) != (details["spec"], details.get("inputs"))
    return plan.merge.overwrite and offer.case is None


def _describe(plan: Plan, qc: Any, picture: Picture, case: Case) -> tuple[ReferenceKind, dict[str, Any]]:
    """A reference's kind and the further keys of its record. One that we did not make counts as supplied."""
    if is_valid(qc, "reference_qc") and qc["sha256"] == picture.sha256:
        details = {key: value for key, value in qc.items() if key != "case_id"}
        return ReferenceKind(qc["kind"]), details if plan.own else {**details, "source": plan.origin.source_id(qc)}
    details = {"spec": plan.spec_digest(case), "source": plan.origin.source.id}
    return ReferenceKind.SUPPLIED, details if qc is None else {**details, "published_qc": qc}


def _plan_scaffold(plan: Plan, picture: Picture, case: Case, source: str | None, *, after_reference: bool) -> None:
    workspace = plan.workspace
    target = workspace.contained(workspace.scaffold_path(case.id))

    def step() -> None:
        # A scaffold that `render` made can be made again, and any other is kept.
        write = workspace.replace_file if target.is_file() and not scaffold_source(target) else write_file
        write(target, picture.read())

    # Storing a reference removes the scaffold of the one before.
    if after_reference or not target.is_file():
        plan.add("scaffolds", step, source, picture)
    elif (sha256 := hash_file(target)) == picture.sha256:
        plan.unchanged["scaffolds"] += 1
    elif scaffold_source(target):
        plan.add("scaffolds", step, source, picture)
    else:
        versions = (picture_key(workspace.history, "scaffold", case.id), sha256, picture.sha256)
        plan.replace("scaffolds", step, source, picture, path=picture.path, stored=target, versions=versions)
