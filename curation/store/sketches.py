"""The scaffold that `scaffold_sketch` sends. It is kept apart from the reference, which a real picture may replace."""

from dataclasses import dataclass
from pathlib import Path

from curation.core.files import write_file
from curation.core.text import read_text
from curation.store.workspace import Workspace

NOTE_SUFFIX = ".sha256"
"""Of the file beside it that holds the hash of what it was drawn from. Inside it, that hash would change its bytes."""


@dataclass(frozen=True)
class Sketch:
    """`drawn_from` is its case's `sketch_digest` when it was drawn. `is_used`: a stored sheet was made from it."""

    case_id: str
    path: Path
    digest: str
    drawn_from: str
    is_used: bool = False


def drawn_from(note: Path) -> str:
    return read_text(note).strip() if note.is_file() else ""


def store_sketch(workspace: Workspace, old: Sketch | None, case_id: str, image: bytes, source: str) -> None:
    path = workspace.contained(workspace.sketch_path(case_id))
    (workspace.replace_file if old and old.is_used else write_file)(path, image)
    write_file(path.with_suffix(NOTE_SUFFIX), source)
