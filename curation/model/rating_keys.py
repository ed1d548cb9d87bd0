"""The key to a rating page: which sheet each of its numbers stands for. It never leaves the workspace."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.hashing import hash_json
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model.workspace import Workspace

RATING_PAGE = "rating_page"
"""The key that holds a page's id, in the file that the page gives."""


@dataclass(frozen=True)
class ShownSheet:
    """A sheet on a page, with the hashes of its image and its spec then, and the dimensions that were asked."""

    setting: str
    model: str
    case_id: str
    sheet: str
    spec: str
    dimensions: Sequence[str]


def page_id(sheets: Sequence[ShownSheet]) -> str:
    """The same sample has the same id, so a page that is written again keeps what its raters have entered."""
    return hash_json(list(map(asdict, sheets)))[:16]


def key_path(workspace: Workspace, page: str) -> Path:
    return workspace.contained(workspace.data_dir / "rating_keys" / f"{page}.json")


def store_key(workspace: Workspace, sheets: Sequence[ShownSheet]) -> Path:
    path = key_path(workspace, page_id(sheets))
    write_file(path, dump_json({"format_version": FORMAT_VERSION, "sheets": list(map(asdict, sheets))}), durable=True)
    return path


def read_key(path: Path) -> list[ShownSheet]:
    return [ShownSheet(**entry) for entry in require_valid(load_json(path), "rating_key")["sheets"]]
