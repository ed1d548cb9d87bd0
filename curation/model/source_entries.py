"""A benchmark's sources as separate entries, which can be compared and merged one by one.

The sources are what git holds: concepts, sets, templates, the rubric and judge prompts, imported cases, the history and
the configuration. An entry has the same key in a workspace and in a release, and before and after a rename.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from curation.core.documents import load_json
from curation.core.files import dump_json, read_bytes, walk_files
from curation.core.hashing import hash_bytes, hash_json
from curation.core.names import composed
from curation.core.text import read_text
from curation.model import paths
from curation.model.case import STATE_TABLE, Case, case_from_document, concept_of
from curation.model.config import Config, load_config
from curation.model.history import History, Retirement, load_history
from curation.model.imported_cases import CaseRecord, imported_spec_paths, load_case_record, load_imported_case
from curation.model.judge_prompt import JudgePrompt
from curation.model.manifest import Manifest
from curation.model.shared_config import SharedConfig, edit_config, shared_config
from curation.model.workspace import CONFIG_FILE, HISTORY_FILE, Workspace

FILE, CASE, CONFIG, RETIRED, RENAMED = "file/", "case/", "config/", "retired/", "renamed/"
"""What keys begin with. There follows a path in the workspace, a first case id and a path, or a key of the file."""

_IMPORTED = "imported/cases"
_SOURCE_FILE = re.compile(rf"catalog/.*\.(?i:ya?ml|md)|sets/[^/]*\.txt|(templates|{paths.PROMPTS})/.*")
_CONCEPT_FILE = re.compile(rf"{FILE}catalog/([^/]+)/([^/]+)\.(?i:ya?ml)")
_SCHEMA_LINK = re.compile(rb"(?m)^(# yaml-language-server: \$schema=)file:\S*/(schemas/\S+)")


@dataclass(frozen=True)
class SourceEntry:
    """One source. Two are the same if their `digest` is. `content` is a file's bytes, or a value, found at `path`."""

    digest: str
    content: Any
    path: Path


Entries = dict[str, SourceEntry]


def workspace_entries(workspace: Workspace) -> Entries:
    entries = {FILE + name: _file_entry(path) for name, path in source_files(workspace).items()}
    entries |= config_entries(config_to_share(workspace), workspace.config_path)
    entries |= history_entries(workspace.read_history(), workspace.history_path)
    for path in imported_spec_paths(workspace):
        entries |= _case_entries(load_imported_case(path), load_case_record(path.parent))
    return entries


def release_entries(manifest: Manifest, files: Mapping[str, Path]) -> Entries:
    """`files` are those of the release that may be read. One of format 1 has no concepts, templates or history."""
    entries = {FILE + name: _file_entry(path) for key, path in files.items() if (name := _workspace_path(key))}
    if config := files.get(f"{paths.SOURCE}/{CONFIG_FILE}"):
        entries |= config_entries(_received(load_config(config)), config)
    else:
        about = manifest.about
        known = {"name": about.name, "version": about.version, "licence": about.licence, "credits": [*about.credits]}
        for model_id, name in about.models.items():
            known |= {f"models/{model_id}/id": model_id, f"models/{model_id}/name": name}
        entries |= config_entries(known, Path(paths.MANIFEST))
    if history := files.get(f"{paths.SOURCE}/{HISTORY_FILE}"):
        entries |= history_entries(load_history(history), history)
    for key in (key for key in files if key.endswith(f"/{paths.SPEC_FILE}")):
        folder, case = key.rpartition("/")[0], case_from_document(load_json(files[key]))
        marked = f"{folder}/{paths.CASE_RECORD_FILE}" in files
        if marked or (manifest.about.format_version == 1 and STATE_TABLE not in case.spec):
            record = load_case_record(case.path.parent)
            listed = tuple(name for name in record.prompts if f"{folder}/{paths.prompt_file(name)}" in files)
            entries |= _case_entries(case, replace(record, prompts=listed))
    return entries


def source_files(workspace: Workspace) -> dict[str, Path]:
    """The concepts, sets, templates, rubric and judge prompts, by their path in the workspace."""
    folders = (workspace.catalog_dir, workspace.templates_dir, workspace.evaluation_prompt_dir, workspace.sets_dir)
    found = (path for folder in folders for path in walk_files(folder))
    names = {composed(path.relative_to(workspace.root).as_posix()): path for path in found}
    return {name: workspace.contained(path) for name, path in names.items() if _is_source(name)}


def release_path(name: str) -> str:
    """Where a release keeps the workspace's file of this name."""
    return name if name.startswith(f"{paths.PROMPTS}/") else f"{paths.SOURCE}/{name}"


def published_bytes(path: Path) -> bytes:
    """A source file's content. A concept's link to a schema on its author's machine becomes a relative one."""
    return _SCHEMA_LINK.sub(rb"\1../../\2", read_bytes(path))


def config_to_share(workspace: Workspace) -> SharedConfig:
    """A judge prompt that lies outside `evaluation_prompt/` is named by the copy that is kept there."""
    shared = shared_config(workspace.config)
    if not _is_source(shared.get("judge/prompt", paths.JUDGE_PROMPT)):
        copy = workspace.judge_prompt_path(JudgePrompt.load(workspace, None).label)
        shared["judge/prompt"] = copy.relative_to(workspace.root).as_posix()
    return shared


def config_entries(shared: SharedConfig, path: Path) -> Entries:
    return {CONFIG + key: SourceEntry(hash_json(value), value, path) for key, value in shared.items()}


def history_entries(history: History, path: Path) -> Entries:
    values = {RENAMED + ids[0]: [case_id, *ids] for case_id, ids in history.earlier_ids.items()}
    values |= {RETIRED + history.first_id(k): [x.reason, x.superseded_by or ""] for k, x in history.retired.items()}
    return {key: SourceEntry(hash_json(value), value, path) for key, value in values.items()}


def concept_keys(keys: Iterable[str]) -> dict[str, str]:
    """Those that are keys of concept files, by their concepts' ids."""
    return {f"{match[1]}_{match[2]}": match[0] for match in map(_CONCEPT_FILE.fullmatch, keys) if match}


def copies_of_concepts(entries: Entries) -> list[str]:
    """The first ids of the imported cases that were compiled from one of these concepts, as format 1 publishes it."""
    concepts, history = concept_keys(entries), history_of(entries)
    cases = (case for case in _values(entries, CASE).values() if isinstance(case, Case) and STATE_TABLE in case.spec)
    return [
        case.first_id
        for case in cases
        if (key := concepts.get(concept_of(history.present_id(case.first_id))))
        and not re.search(rb"(?m)^replaces:", entries[key].content)
    ]


def changed_files(workspace: Workspace, old: Entries, new: Entries) -> dict[str, bytes | None]:
    """The files to write, or with None to remove, so that a workspace which has the entries `old` has `new`."""
    before, after = (dict(_files(entries)) for entries in (old, new))
    for old_id, new_id in history_of(old).renames():
        # An interrupted import may have recorded a rename, and not yet moved all of the case's files.
        left = walk_files(folder) if (folder := workspace.imported_cases_dir / old_id).is_dir() else []
        if left and f"{_IMPORTED}/{new_id}/{paths.SPEC_FILE}" in before:
            before |= {name: b"" for name in before if name.startswith(f"{_IMPORTED}/{new_id}/")}
            before |= {path.relative_to(workspace.root).as_posix(): b"" for path in left}
    changes: dict[str, bytes | None] = {name: None for name in before if name not in after}
    changes |= {name: content for name, content in after.items() if before.get(name) != content}
    if _values(old, CONFIG) != _values(new, CONFIG):
        text = read_text(workspace.config_path)
        changes[CONFIG_FILE] = edit_config(text, _values(old, CONFIG), _values(new, CONFIG)).encode("utf-8")
    return changes


def _files(entries: Entries) -> Iterator[tuple[str, bytes]]:
    yield from _values(entries, FILE).items()
    history = history_of(entries)
    if history != History():
        yield HISTORY_FILE, history.to_yaml().encode("utf-8")
    concepts = concept_keys(entries)
    for key, content in _values(entries, CASE).items():
        first_id, _, name = key.partition("/")
        spec = entries.get(f"{CASE}{first_id}/{paths.SPEC_FILE}")
        if spec is None:
            continue
        case: Case = spec.content
        case_id = history.present_id(first_id)
        # A case that a concept replaced keeps its id when that concept is renamed.
        if concept_of(case_id) in concepts:
            case_id = case.id
        if name == paths.SPEC_FILE:
            content = read_bytes(case.path) if case_id == case.id else dump_json(case.renamed(case_id).spec).encode()
        yield f"{_IMPORTED}/{case_id}/{name}", content


def history_of(entries: Entries) -> History:
    history = History({}, {present: tuple(earlier) for present, *earlier in _values(entries, RENAMED).values()})
    for first_id, (reason, successor) in _values(entries, RETIRED).items():
        history = history.with_retirement(Retirement(history.present_id(first_id), reason, successor or None))
    return history


def _values(entries: Entries, kind: str) -> dict[str, Any]:
    return {key.removeprefix(kind): entry.content for key, entry in entries.items() if key.startswith(kind)}


def _file_entry(path: Path) -> SourceEntry:
    content = published_bytes(path)
    # Git may check a file out with either kind of line end.
    return SourceEntry(hash_bytes(content.replace(b"\r\n", b"\n")), content, path)


def _case_entries(case: Case, record: CaseRecord) -> Entries:
    folder, key = case.path.parent, f"{CASE}{case.first_id}/"
    entries = {key + name: _file_entry(folder / name) for name in map(paths.prompt_file, record.prompts)}
    entries[key + paths.SPEC_FILE] = SourceEntry(case.drawing_digest, case, case.path)
    # Two records of one case never conflict, so all have the same digest.
    entries[key + paths.CASE_RECORD_FILE] = SourceEntry("", record.to_text().encode("utf-8"), case.path)
    return entries


def _received(config: Config) -> SharedConfig:
    """A release may not name any other file of this machine as the judge's prompt."""
    return {key: value for key, value in shared_config(config).items() if key != "judge/prompt" or _is_source(value)}


def _workspace_path(published: str) -> str | None:
    name = published.removeprefix(f"{paths.SOURCE}/")
    return name if _is_source(name) and release_path(name) == published else None


def _is_source(name: str) -> bool:
    return bool(_SOURCE_FILE.fullmatch(name)) and name != paths.RUBRIC_PAGE
