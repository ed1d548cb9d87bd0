"""Where imported data came from, so that its authors keep their credit and licence."""

from collections.abc import Container, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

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
    """The sources of the results, and those of the cases, which git tracks."""
    return _read(workspace, workspace.sources_path) | _read(workspace, workspace.case_sources_path)


def store_sources(workspace: Workspace, sources: Iterable[Source], *, tracked: Container[str] = ()) -> None:
    """Add or update sources. Those whose ids are `tracked` are sources of cases."""
    with workspace.lock():
        of_cases = _read(workspace, workspace.case_sources_path)
        of_results = _read(workspace, workspace.sources_path)
        files = {workspace.case_sources_path: of_cases, workspace.sources_path: of_results}
        changed = set()
        for source in sources:
            is_of_case = source.id in tracked or source.id in of_cases
            changed.add(path := workspace.case_sources_path if is_of_case else workspace.sources_path)
            files[path][source.id] = source
        for path in changed:
            write_file(path, sources_text(files[path].values()))


def sources_text(sources: Iterable[Source]) -> str:
    entries = [asdict(source) for source in sorted(sources, key=lambda source: source.id)]
    return dump_json({"format_version": FORMAT_VERSION, "sources": entries})


def read_sources(path: Path) -> dict[str, Source]:
    return {entry["id"]: Source(**entry) for entry in require_valid(load_json(path), "sources")["sources"]}


def _read(workspace: Workspace, path: Path) -> dict[str, Source]:
    return read_sources(workspace.contained(path)) if path.is_file() else {}
