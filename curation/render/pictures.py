"""Keeping each case's sketch and scaffold up to date."""

from collections.abc import Callable, Collection, Sequence

from curation.cases.case import Case
from curation.cases.settings import SCAFFOLD_SKETCH, uses_reference
from curation.core.files import dump_json, write_file
from curation.core.images import check_image, read_image_bytes
from curation.core.parallel import in_processes, map_threaded
from curation.core.progress import track
from curation.places.workspace import Results
from curation.render.scaffold import scaffold_is_due, write_scaffold
from curation.sketch.scaffold import DrawnSketch, draw_reference
from curation.store.records import InputHashes
from curation.store.references import (
    Reference,
    ReferenceKind,
    load_reference,
    reference_qc,
    references_in,
    remove_reference,
    store_reference,
)
from curation.store.sketches import store_drawn_sketch
from curation.store.workspace import Workspace


def render_pictures(results: Results, first: Callable[[], object], *, force: bool) -> tuple[int, int]:
    """Returns how many sketches and how many scaffolds were drawn. `first` runs before any is stored."""
    workspace, references = (
        results.workspace,
        {x: load_reference(results.workspace, x.id) for x in results.cases.values()},
    )
    # A release leaves a rejected picture out. Its place stays empty here too, so that the next build is the same.
    empty = {
        case for case, reference in references.items() if not reference and results.approvals.of_case(case.first_id)
    }
    as_reference = {
        case for case in references.keys() - empty if _reference_is_due(workspace, case, references[case], force)
    }
    sketches = [case for case in references if case in as_reference or _sketch_is_due(results, case, force)]
    with in_processes(draw_reference, [case.drawing for case in sketches if case.drawing]) as drawings:
        first()
        due = []
        for case, reference in references.items():
            if case in as_reference:
                continue
            if reference and reference.kind is ReferenceKind.SKETCH:
                if not case.drawing:
                    remove_reference(workspace, reference)
                continue
            if reference and not reference.qc:
                _adopt(workspace, case, reference, results.reference_inputs(case))
            # Asked even of a case with no reference, so that a damaged scaffold is found.
            if scaffold_is_due(workspace, case.id, reference) and reference:
                due.append((case.id, reference))
        made = 0
        for case, drawn in zip(track(sketches, "Drawing"), drawings, strict=True):
            made += case in as_reference and _store_as_reference(workspace, case, drawn)
            if _sketch_is_due(results, case, force):
                store_drawn_sketch(workspace, results.sketch(case), case, drawn.scaffold)
    return len(sketches), made + sum(map_threaded(lambda job: write_scaffold(workspace, *job), due, "Drawing"))


def prepare_scaffolds(results: Results, cases: Sequence[Case], settings: Collection[str]) -> Results:
    """Make the scaffolds that these settings send, and return the results as they then are."""
    workspace, made = results.workspace, 0
    for case in cases if any(map(uses_reference, settings)) else ():
        if (reference := results.reference(case.id)) and reference.kind is not ReferenceKind.SKETCH:
            made += not results.why_stale(reference) and write_scaffold(workspace, case.id, reference)
    due = [case for case in cases if SCAFFOLD_SKETCH in settings and _sketch_is_due(results, case, force=False)]
    with workspace.lock("render"), in_processes(draw_reference, [x.drawing for x in due if x.drawing]) as drawings:
        for case, drawn in zip(track(due, "Drawing"), drawings, strict=True):
            store_drawn_sketch(workspace, results.sketch(case), case, drawn.scaffold)
    return Results(workspace, results.benchmark) if made or due else results


def _reference_is_due(workspace: Workspace, case: Case, reference: Reference | None, force: bool) -> bool:
    if reference and reference.kind != ReferenceKind.SKETCH:
        return False
    outdated = force or reference is None or reference.record.spec != case.drawing_digest
    return case.drawing is not None and (outdated or scaffold_is_due(workspace, case.id, reference))


def _sketch_is_due(results: Results, case: Case, force: bool) -> bool:
    """Not even `force` redraws one that a sheet was made from, since a newer renderer would make that sheet stale."""
    if not results.prompts.has_setting(case, SCAFFOLD_SKETCH):
        return False
    return not (sketch := results.sketch(case)) or bool(results.why_stale(sketch)) or (force and not sketch.is_used)


def _store_as_reference(workspace: Workspace, case: Case, drawn: DrawnSketch) -> bool:
    """Returns whether its scaffold had to be made."""
    with workspace.lock():
        reference = store_reference(workspace, case, drawn.image, ".png", ReferenceKind.SKETCH, checks=drawn.checks)
        # Another command may have stored a real reference meanwhile.
        is_sketch = reference.kind == ReferenceKind.SKETCH
        return write_scaffold(workspace, case.id, reference, drawn.scaffold if is_sketch else None)


def _adopt(workspace: Workspace, case: Case, reference: Reference, inputs: InputHashes) -> None:
    """Give a record to a picture that was put in place by hand, and drop the sketch that it outranks."""
    check_image(read_image_bytes(reference.path), reference.path)
    qc_path = workspace.reference_qc_path(case.id)
    with workspace.lock():
        for other in references_in(workspace, workspace.case_dir(case.id), case.id):
            if other.kind == ReferenceKind.SKETCH:
                other.path.unlink()
            elif other.path != reference.path:
                workspace.supersede(other.path)
        if qc_path.is_file():
            workspace.supersede(qc_path, keep=True)
        write_file(qc_path, dump_json(reference_qc(case, ReferenceKind.SUPPLIED, reference.sha256, inputs=inputs)))
