"""Where imported data came from, so that its authors keep their credit and licence."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model.workspace import Workspace

UNKNOWN = "unknown"
SUBMISSION = "submission:"
"""What the id of a submission begins with. No other source's id has a colon."""
SUPPLIED_PICTURES = "supplied pictures"
"""The name of a source that is a photograph, or a folder of them."""
UNCHECKED = f"{SUBMISSION}unchecked"
"""The source that the files in a bundle name, until an import has checked them."""


@dataclass(frozen=True)
class Submission:
    """What a bundle said of its model. `submitter` is the credit that it gave."""

    model: str
    submitter: str
    benchmark_version: str
    provider_model: str | None
    parameters: Mapping[str, Any]


@dataclass(frozen=True)
class Source:
    """`name` is a Hub address or a file's own name, never a local path, since it is published."""

    id: str
    name: str
    licence: str = UNKNOWN
    credit: str = UNKNOWN
    citation: str = ""
    submission: Submission | None = None


def source_in(record: Mapping[str, Any]) -> str | None:
    """The id of the source that a sheet's record or a verdict's provenance names."""
    source: str | None = record.get("imported", {}).get("source")
    return source


def is_submission(source_id: str | None) -> bool:
    return source_id is not None and source_id.startswith(SUBMISSION)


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
    ordered = map(asdict, sorted(sources, key=lambda source: source.id))
    entries = [{key: value for key, value in entry.items() if value is not None} for entry in ordered]
    return dump_json({"format_version": FORMAT_VERSION, "sources": entries})


def read_sources(path: Path) -> dict[str, Source]:
    entries = require_valid(load_json(path), "sources")["sources"]
    return {
        x["id"]: Source(**x | {"submission": x.get("submission") and Submission(**x["submission"])}) for x in entries
    }


def _read(workspace: Workspace, path: Path) -> dict[str, Source]:
    return read_sources(workspace.contained(path)) if path.is_file() else {}
