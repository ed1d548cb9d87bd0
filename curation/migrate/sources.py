"""The sources that earlier formats lacked, or kept elsewhere."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

import yaml

from curation.cases.case import STATE_TABLE, concept_of
from curation.cases.imported_cases import CaseRecord
from curation.cases.settings import COMMON_PROMPTS, PROMPT_NAMES
from curation.cases.source_file import SourceFile
from curation.core.errors import display_path
from curation.core.files import holds, walk_files
from curation.core.names import composed
from curation.core.resources import bundled
from curation.store import paths
from curation.store.benchmark import Benchmark
from curation.store.manifest import About
from curation.store.shared_config import SharedConfig
from curation.store.snapshot import Change, Key, Kind, Snapshot
from curation.store.workspace import Workspace

_ACTION_ONLY = "templates/action_only_prompt.md.j2"


def with_stand_ins(files: Mapping[str, SourceFile], place: str = "") -> dict[str, SourceFile]:
    """These files, with the shipped one for each template or checklist under `place` that they lack.

    Format 1 had no template for `action_only` and used the shipped one. Sheets are keyed on that text, so it is here.
    """
    shipped = {f"templates/{path.name}": SourceFile(path) for path in walk_files(bundled("templates"))}
    shipped[_ACTION_ONLY] = SourceFile(Path(__file__).with_name(Path(_ACTION_ONLY).name))
    shipped[paths.CHECKLIST] = SourceFile(bundled(paths.CHECKLIST))
    return {name: file for name, file in shipped.items() if f"{name}/".startswith(f"{place}/") or not place} | dict(
        files
    )


def cases_in_data(workspace: Workspace, tracked: Mapping[str, SourceFile]) -> dict[str, SourceFile]:
    """The imported cases in `data/cases/`, where format 1 kept them, by the paths that they will have.

    That folder also holds what `render` writes, which is left out.
    """
    history, files = workspace.history, {}
    known = {
        history.first_id(name.split("/")[2]): file for name, file in tracked.items() if name.endswith(paths.SPEC_FILE)
    }
    for folder in workspace.entries(workspace.cases_dir):
        spec, record = folder / paths.SPEC_FILE, folder / paths.CASE_RECORD_FILE
        if not spec.is_file() or (not record.is_file() and f'\n  "{STATE_TABLE}": {{'.encode() in spec.read_bytes()):
            continue
        if used := known.get(history.first_id(composed(folder.name))):
            if used.path.parent.name == folder.name and not holds(used.path, spec.read_bytes()):
                workspace.warn_once(
                    f"{display_path(spec)} is not read, since the case is in {display_path(used.path)}."
                )
            continue
        prompts = CaseRecord.read(SourceFile(record)).prompts if record.is_file() else PROMPT_NAMES
        for name in (paths.CASE_RECORD_FILE, *map(paths.prompt_file, prompts), paths.SPEC_FILE):
            if (path := folder / name).is_file():
                files[f"{paths.IMPORTED}/{composed(folder.name)}/{name}"] = SourceFile(workspace.contained(path))
    return files


def has_sources(about: About) -> bool:
    """A release of format 1 has the rubric and the judge prompts, but no concepts, templates, sets or history."""
    return about.format_version > 1


def config_in_manifest(about: About) -> SharedConfig:
    """What a release of format 1 says of its configuration."""
    known = {"name": about.name, "version": about.version, "licence": about.licence, "credits": [*about.credits]}
    for model_id, name in about.models.items():
        known |= {f"models/{model_id}/id": model_id, f"models/{model_id}/name": name}
    return known


def case_record_of_format_1(about: About, sources: tuple[str, ...]) -> CaseRecord:
    """Such a release does not say which of its sources a case came from."""
    return CaseRecord(() if about.from_catalog else sources, COMMON_PROMPTS)


def sources_of_cases(about: About, own: str, imported: Collection[str]) -> tuple[str, ...]:
    """The sources of a release's cases that name none. In format 1 they may be any that it had `imported`."""
    if has_sources(about) or about.from_catalog or not imported:
        return (own,)
    return (*imported, own) if about.own_data else tuple(imported)


def completed_release(release: Snapshot, about: About, defaults: Snapshot) -> Snapshot:
    """A release of format 1 with the sources that it lacks from `defaults`. Its specs were derived as version 1."""
    if has_sources(about):
        return release
    files, listed = dict(defaults.of(Kind.FILE)), {f"models/{model_id}" for model_id in about.models}
    domains = Benchmark(defaults).domains
    if about.domains != {slug: domain.name for slug, domain in domains.items()}:
        entries = [
            {**(vars(domains[key]) if key in domains else {"slug": key}), "name": name}
            for key, name in about.domains.items()
        ]
        text = yaml.safe_dump({"domains": entries}, sort_keys=False, allow_unicode=True)
        files[paths.DOMAINS] = SourceFile(Path(paths.DOMAINS), text.encode("utf-8"))
    config = {
        key: entry
        for key, entry in defaults.of(Kind.CONFIG).items()
        if key not in ("spec_version", "judge/prompt")
        and (not key.startswith("models/") or key.rpartition("/")[0] in listed)
    }
    return release.completed_from(Snapshot({Kind.FILE: files, Kind.CONFIG: config}))


def with_first_templates(defaults: Snapshot) -> Snapshot:
    """The shipped sources, as a workspace of format 1 would have used them."""
    files = {name: file for name, file in defaults.of(Kind.FILE).items() if name != _ACTION_ONLY}
    return defaults.with_parts({Kind.FILE: with_stand_ins(files)})


def copies_of_concepts(snapshot: Snapshot) -> list[Change]:
    """The removal of each imported case that was compiled from one of these concepts, as format 1 publishes it."""
    concepts, changes = snapshot.of(Kind.CONCEPT), []
    for first_id, spec in snapshot.of(Kind.SPEC).items() if concepts else ():
        concept = concepts.get(concept_of(first_id))
        if concept and STATE_TABLE in spec.case.spec and not re.search(rb"(?m)^replaces:", concept.read()):
            prompts = (Key(Kind.PROMPT, f"{first_id}/{name}") for name in PROMPT_NAMES)
            changes += [
                Change(key, snapshot[key], None) for key in (Key(Kind.SPEC, first_id), *prompts) if key in snapshot
            ]
    return changes
