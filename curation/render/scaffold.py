"""The 2×2 scaffold: the reference in t1, and three blank cells."""

from dataclasses import replace

from PIL import Image, ImageOps

from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.images import check_image_file, encode_png, open_image
from curation.store.references import SCAFFOLD_MARK, Reference, scaffold_source
from curation.store.workspace import Workspace

_SIDE = 1024
_GUTTER = 8
CELL = (_SIDE - _GUTTER) // 2
_GUTTER_COLOUR = "#c8c8c8"


def draw_scaffold(reference: Image.Image) -> Image.Image:
    """A reference that is not square is padded, since a crop could lose an entity."""
    scaffold = Image.new("RGB", (_SIDE, _SIDE), "white")
    scaffold.paste(_GUTTER_COLOUR, (CELL, 0, CELL + _GUTTER, _SIDE))
    scaffold.paste(_GUTTER_COLOUR, (0, CELL, _SIDE, CELL + _GUTTER))
    scaffold.paste(ImageOps.pad(reference, (CELL, CELL), Image.Resampling.BICUBIC, color="white"))
    return scaffold


def first_panel(scaffold: Image.Image) -> Image.Image:
    return scaffold.crop((0, 0, CELL, CELL))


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
