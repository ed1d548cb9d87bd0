"""The scaffold that `scaffold_sketch` sends. It is kept apart from the reference, which a real picture may replace."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from curation.cases.case import Case
from curation.core.files import write_file
from curation.core.hashing import hash_bytes
from curation.core.images import read_image_bytes
from curation.core.text import read_text
from curation.store.sheets import Sheet
from curation.store.workspace import Workspace

NOTE_SUFFIX = ".sha256"
"""Of the file beside it that holds the hashes of what it was drawn from. Inside it, those would change its bytes."""


@dataclass(frozen=True)
class Sketch:
    """`drawn_from` is `sources_of` its case when it was stored. `is_used`: a stored sheet was made from it."""

    case_id: str
    path: Path
    digest: str
    drawn_from: tuple[str, ...]
    is_used: bool = False

    def stays_for(self, case: Case) -> bool:
        """Drawn again, by another version or on another machine, it might differ, and make its sheets stale."""
        return self.is_used and case.t1_sketch_digest in self.drawn_from


def sources_of(case: Case) -> tuple[str, str]:
    return case.sketch_digest, case.t1_sketch_digest


def sketches_used(sheets: Iterable[Sheet]) -> set[str | None]:
    return {(sheet.record.inputs or {}).get("sketch") for sheet in sheets}


def drawn_from(note: Path) -> tuple[str, ...]:
    return tuple(re.findall("[0-9a-f]{64}", read_text(note))) if note.is_file() else ()


def store_sketch(workspace: Workspace, old: Sketch | None, case_id: str, image: bytes, sources: Iterable[str]) -> None:
    path = workspace.contained(workspace.sketch_path(case_id))
    if old and old.is_used and old.digest != hash_bytes(image):
        source = old.drawn_from[-1] if old.drawn_from else old.digest
        workspace.replace_file(_superseded(workspace, source), read_image_bytes(old.path), durable=True)
    write_file(path, image)
    write_file(path.with_suffix(NOTE_SUFFIX), " ".join(sources))


def store_drawn_sketch(workspace: Workspace, old: Sketch | None, case: Case, drawn: bytes) -> None:
    """A picture of the same first stage that sheets were made from is taken instead, as after an edit is undone."""
    earlier = (_superseded(workspace, source) for source in sources_of(case))
    used = old.path if old and old.stays_for(case) else next(filter(Path.is_file, earlier), None)
    store_sketch(workspace, old, case.id, read_image_bytes(used) if used else drawn, sources_of(case))


def _superseded(workspace: Workspace, source: str) -> Path:
    return workspace.contained(workspace.superseded_dir / "sketches" / f"{source}.png")
