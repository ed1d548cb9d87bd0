"""Where imported data came from, so that its authors keep their credit and licence."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.hashing import hash_json
from curation.core.schemas import FORMAT_VERSION
from curation.core.typed import about, read_record
from curation.store.workspace import Workspace

UNKNOWN = "unknown"
SUBMISSION = "submission:"
"""What the id of a submission begins with. No other source's id has a colon."""
SUPPLIED_PICTURES = "supplied pictures"
"""The name of a source that is a photograph, or a folder of them."""
UNCHECKED = f"{SUBMISSION}unchecked"
"""The source that the files in a bundle name, until an import has checked them."""


@dataclass(frozen=True)
class Submission:
    """What a bundle said of its model."""

    model: Annotated[str, about("The model's id.")]
    submitter: Annotated[str, about("The bundle's credit. A later bundle for this model must have the same.")]
    benchmark_version: Annotated[str, about("The version of the benchmark that was run.")]
    provider_model: Annotated[str | None, about("The provider's id for the model, or null if it is not known.")]
    parameters: Annotated[Mapping[str, Any], about("The model's parameters.")]


@dataclass(frozen=True)
class Source:
    """Where imported data came from. It is published, so it names no local path."""

    id: Annotated[str, about("What the records of imported files refer to.")]
    name: Annotated[str, about("The Hub address, or the name of the file or folder.")]
    licence: Annotated[str, about('The licence, or "unknown", which blocks a public push.')] = UNKNOWN
    credit: Annotated[str, about('Who made the data, or "unknown".')] = UNKNOWN
    citation: Annotated[str, about("How its authors ask to be cited, in BibTeX.")] = ""
    submission: Annotated[Submission | None, about('Present if the id begins with "submission:".', null=False)] = None

    @property
    def digest(self) -> str:
        return hash_json([self.licence, self.credit])

    def with_terms(self, licence: str | None, credit: str | None, *, only_unknown: bool = False) -> "Source":
        """This source with that licence and credit, where they are known."""
        terms = {"licence": licence, "credit": credit}
        known: dict[str, Any] = {key: text for key, text in terms.items() if text and text != UNKNOWN}
        return replace(self, **{k: v for k, v in known.items() if not only_unknown or getattr(self, k) == UNKNOWN})


@dataclass(frozen=True)
class SourceList:
    sources: Annotated[list[Source], about("One entry for each source.")]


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
    return {source.id: source for source in read_record(load_json(path), "sources", SourceList).sources}


def _read(workspace: Workspace, path: Path) -> dict[str, Source]:
    return read_sources(workspace.contained(path)) if path.is_file() else {}
