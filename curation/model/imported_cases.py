"""Imported cases on disk: each one's spec, the prompts that came with it, and the record of its sources.

They lie in `imported/cases/`, which git tracks. Those in `data/cases/`, where format 1 kept them, are read too.
"""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

from curation.core.documents import load_json
from curation.core.errors import InputError
from curation.core.files import dump_json, holds, write_file
from curation.core.findings import display_path
from curation.core.names import composed
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model.case import STATE_TABLE, Case, case_from_document
from curation.model.paths import CASE_RECORD_FILE, PROMPT_NAMES, SPEC_FILE, prompt_file
from curation.model.sources import load_sources, store_sources
from curation.model.workspace import Workspace


@dataclass(frozen=True)
class CaseRecord:
    """Where an imported case came from, and which of its prompts came with it."""

    sources: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()

    def to_text(self) -> str:
        return dump_json({"format_version": FORMAT_VERSION, "sources": self.sources, "prompts": self.prompts})


def imported_spec_paths(workspace: Workspace, compiled: Container[str] = ()) -> list[Path]:
    """The specs that were imported or put in place by hand. `compiled` are ids whose specs `render` writes."""
    folders = workspace.entries(workspace.imported_cases_dir)
    paths = {composed(folder.name): folder / SPEC_FILE for folder in folders if (folder / SPEC_FILE).is_file()}
    stored = workspace.entries(workspace.cases_dir)
    for name, count in Counter(composed(folder.name) for folder in stored).items():
        if count > 1:
            workspace.warn_once(
                f'data/cases/ has two folders called "{name}", whose accents are encoded differently. '
                "Only one is read: move the other's files into it."
            )
    for folder in stored:
        case_id, spec = workspace.history.present_id(composed(folder.name)), folder / SPEC_FILE
        marked = (folder / CASE_RECORD_FILE).is_file()
        if (marked or case_id not in compiled) and spec.is_file() and (marked or not _is_compiled(spec)):
            used = paths.setdefault(case_id, spec)
            if used != spec and used.parent.name == folder.name and not holds(used, spec.read_bytes()):
                workspace.warn_once(f"{display_path(spec)} is not read, since the case is in {display_path(used)}.")
    return [workspace.contained(path) if path.is_symlink() else path for path in paths.values()]


def load_imported_case(path: Path) -> Case:
    document = load_json(path)
    case = case_from_document(document)
    if case.id != composed(path.parent.name):
        message = f'the spec of "{case.id}" lies in the folder "{path.parent.name}"'
        raise InputError([document.error("schema", ("case_id",), message, "Give both the same name.")])
    return case


def load_case_record(folder: Path) -> CaseRecord:
    """The record of the case in this folder, with the prompts that the folder really supplies."""
    path = folder / CASE_RECORD_FILE
    data = require_valid(load_json(path), "case_import") if path.is_file() else {"sources": (), "prompts": PROMPT_NAMES}
    # In `data/cases/`, a prompt that the record does not list was written by `render`.
    names = sorted(PROMPT_NAMES) if folder.parents[1].name == "imported" else data["prompts"]
    return CaseRecord(tuple(data["sources"]), tuple(n for n in names if (folder / prompt_file(n)).is_file()))


def track_cases(workspace: Workspace) -> None:
    for path in imported_spec_paths(workspace):
        if workspace.cases_dir in path.parents:
            track_case(workspace, load_imported_case(path))


def track_case(workspace: Workspace, case: Case) -> Path:
    """Move a case from `data/cases/` to `imported/cases/`, unless it is there. Returns its folder there."""
    old, new = case.path.parent, workspace.imported_cases_dir / case.path.parent.name
    if old == new or not case.path.is_file():
        return new
    record, sources = load_case_record(old), load_sources(workspace)
    names = [*map(prompt_file, record.prompts), SPEC_FILE]
    with workspace.lock():
        store_sources(workspace, (sources[key] for key in record.sources if key in sources), tracked=record.sources)
        write_file(workspace.contained(new / CASE_RECORD_FILE), record.to_text())
        # The spec goes last, so that the case is whole in one of the two places at every moment.
        for name in names:
            write_file(workspace.contained(new / name), workspace.contained(old / name).read_bytes(), durable=True)
        for name in (*reversed(names), CASE_RECORD_FILE):
            (old / name).unlink(missing_ok=True)
    return new


def _is_compiled(spec: Path) -> bool:
    return f'\n  "{STATE_TABLE}": {{'.encode() in spec.read_bytes()
