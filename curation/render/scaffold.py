"""Keeping a stored scaffold in step with its reference."""

from dataclasses import replace

from curation.cases.settings import SCAFFOLD_MARK
from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.images import check_image_file, encode_png, open_image
from curation.sketch.scaffold import draw_scaffold
from curation.store.references import Reference, scaffold_source
from curation.store.workspace import Workspace


def scaffold_is_due(workspace: Workspace, case_id: str, reference: Reference | None) -> bool:
    """Whether the scaffold is missing, damaged, or made from another reference.

    An imported one is never due, since it cannot be made again. A damaged one of those raises `InputError`.
    """
    path = workspace.scaffold_path(case_id)
    if not path.is_file():
        return reference is not None
    source = scaffold_source(path)
    if reference and source not in (None, reference.digest):
        return True
    try:
        check_image_file(path)
    except InputError as error:
        if reference and source:
            return True
        remedy = "Import it again, or delete it to have one made from the case's reference."
        raise InputError(replace(finding, remedy=remedy) for finding in error.findings) from error
    return False


def write_scaffold(workspace: Workspace, case_id: str, reference: Reference, data: bytes | None = None) -> bool:
    """Make the scaffold if it is due, and return whether it was made. `data` is the file, if it has been drawn."""
    if not scaffold_is_due(workspace, case_id, reference):
        return False
    # Paid results are keyed on these bytes, so they must stay the same.
    data = data or encode_png(draw_scaffold(open_image(reference.path)), text={SCAFFOLD_MARK: reference.digest})
    with workspace.lock():
        due = scaffold_is_due(workspace, case_id, reference)
        return due and write_file(workspace.contained(workspace.scaffold_path(case_id)), data)
