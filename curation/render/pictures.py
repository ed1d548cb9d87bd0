"""Keeping each case's sketch and scaffold up to date."""

from collections.abc import Callable

from curation.cases.case import Case
from curation.core.files import dump_json, write_file
from curation.core.images import check_image, read_image_bytes
from curation.core.parallel import in_processes, map_threaded
from curation.core.progress import track
from curation.places.workspace import Results
from curation.render.reference_sketch import DrawnSketch, draw_reference
from curation.render.scaffold import scaffold_is_due, write_scaffold
from curation.store.records import InputHashes
from curation.store.references import (
    Reference,
    ReferenceKind,
    load_reference,
    reference_qc,
    references_in,
    store_reference,
)
from curation.store.workspace import Workspace


def render_pictures(results: Results, first: Callable[[], object], *, force: bool) -> tuple[int, int]:
    """Returns how many sketches and how many scaffolds were drawn. `first` runs before any is stored."""
    workspace, sketches, others = results.workspace, [], []
    for case in results.cases.values():
        if _sketch_is_due(case, reference := load_reference(workspace, case.id), force):
            sketches.append(case)
        else:
            others.append((case, reference))
    with in_processes(draw_reference, [case.staging for case in sketches if case.staging]) as drawn:
        first()
        due = []
        for case, reference in others:
            if reference and not reference.qc:
                _adopt(workspace, case, reference, results.reference_inputs(case))
            if scaffold_is_due(workspace, case.id, reference) and reference:
                due.append((case.id, reference))
        made = sum(_store_sketch(workspace, case, next(drawn)) for case in track(sketches, "Drawing"))
    return len(sketches), made + sum(map_threaded(lambda job: write_scaffold(workspace, *job), due, "Drawing"))


def _sketch_is_due(case: Case, reference: Reference | None, force: bool) -> bool:
    if reference and reference.kind != ReferenceKind.SKETCH:
        return False
    outdated = force or reference is None or reference.record.spec != case.drawing_digest
    return outdated and case.staging is not None


def _store_sketch(workspace: Workspace, case: Case, drawn: DrawnSketch) -> bool:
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
