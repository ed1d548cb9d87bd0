"""Where imported data came from, so that its authors keep their credit and licence."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model.workspace import Workspace

UNKNOWN = "unknown"


@dataclass(frozen=True)
class Source:
    """`name` is a Hub address or a file's own name, never a local path, since it is published."""

    id: str
    name: str
    licence: str = UNKNOWN
    credit: str = UNKNOWN
    citation: str = ""


def load_sources(workspace: Workspace) -> dict[str, Source]:
    if not workspace.sources_path.is_file():
        return {}
    entries = require_valid(load_json(workspace.contained(workspace.sources_path)), "sources")["sources"]
    return {entry["id"]: Source(**entry) for entry in entries}


def store_sources(workspace: Workspace, sources: Iterable[Source]) -> bool:
    """Add or update sources. Returns whether anything changed."""
    with workspace.lock():
        merged = load_sources(workspace) | {source.id: source for source in sources}
        data = {"format_version": FORMAT_VERSION, "sources": [asdict(merged[key]) for key in sorted(merged)]}
        return write_file(workspace.sources_path, dump_json(data))
