"""Keeping each case's sketch and scaffold up to date."""

from collections.abc import Iterable

from curation.cases.case import Case
from curation.cases.prompts import Prompts
from curation.cases.settings import REFERENCE
from curation.core.files import dump_json, write_file
from curation.core.hashing import hash_text
from curation.core.images import check_image, read_image_bytes
from curation.core.parallel import map_threaded
from curation.render.flat_png import encode_flat_png
from curation.render.scaffold import scaffold_is_due, write_scaffold
from curation.store.references import (
    Reference,
    ReferenceKind,
    load_reference,
    reference_qc,
    references_in,
    store_reference,
)
from curation.store.workspace import Workspace

_SKETCH_CHECKS = {"nothing is clipped": "sketch-clipped", "nothing overlaps by mistake": "sketch-overlap"}


def render_pictures(workspace: Workspace, cases: Iterable[Case], prompts: Prompts, *, force: bool) -> tuple[int, int]:
    """Returns how many sketches and how many scaffolds were drawn."""
    due = []
    for case in cases:
        reference = load_reference(workspace, case.id)
        if reference and not reference.qc:
            _adopt(workspace, case, reference, prompts)
        redraw = _sketch_is_due(case, reference, force)
        if redraw or scaffold_is_due(workspace, case.id, reference):
            due.append((case, None if redraw else reference))

    def draw(job: tuple[Case, Reference | None]) -> bool:
        case, reference = job
        return write_scaffold(workspace, case.id, reference) if reference else _write_sketch(workspace, case)

    scaffolds = sum(map_threaded(draw, due, "Drawing"))
    return sum(reference is None for _, reference in due), scaffolds


def _sketch_is_due(case: Case, reference: Reference | None, force: bool) -> bool:
    if reference and reference.kind != ReferenceKind.SKETCH:
        return False
    outdated = force or reference is None or reference.record.spec != case.drawing_digest
    return outdated and case.staging is not None


def _write_sketch(workspace: Workspace, case: Case) -> bool:
    """Store the sketch of t1 and its scaffold. Returns whether the scaffold had to be made."""
    from curation.render.sketch.checks import stage_problems
    from curation.render.sketch.drawing import SKETCH_SIDE, draw_stage
    from curation.render.sketch.scene import lay_out

    assert case.staging is not None
    scene = lay_out(*case.staging)
    problems = stage_problems(scene, 0)
    checks = []
    for name, code in _SKETCH_CHECKS.items():
        found = [problem.message for problem in problems if problem.code == code]
        checks.append({"name": name, "passed": not found, "detail": "; ".join(found)})
    sketch = draw_stage(scene, 0, SKETCH_SIDE, oversampling=2)
    reference = store_reference(workspace, case, encode_flat_png(sketch), ".png", ReferenceKind.SKETCH, checks=checks)
    # Another command may have stored a real reference meanwhile.
    return write_scaffold(workspace, case.id, reference, sketch if reference.kind == ReferenceKind.SKETCH else None)


def _adopt(workspace: Workspace, case: Case, reference: Reference, prompts: Prompts) -> None:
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
        inputs = {"prompt": hash_text(prompts.text(case, REFERENCE))}
        write_file(qc_path, dump_json(reference_qc(case, ReferenceKind.SUPPLIED, reference.sha256, inputs=inputs)))
