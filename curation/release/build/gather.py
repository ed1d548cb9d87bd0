"""Choosing what of a workspace goes into a release, as a snapshot and as files."""

import logging
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from curation.cases.case import STATE_TABLE
from curation.cases.sets import OF_RELEASE, set_file_name
from curation.core.errors import InputError
from curation.core.files import dump_json, read_bytes, walk_files
from curation.core.names import folded
from curation.core.resources import bundled
from curation.release.contents import Contents
from curation.store import paths
from curation.store.blob import Blob
from curation.store.kinds import KINDS
from curation.store.manifest import About
from curation.store.shared_config import shared_config_text
from curation.store.snapshot import VERDICT_KINDS, Kind, Part
from curation.store.sources import Source
from curation.store.version import Version
from curation.store.workspace import CONFIG_FILE

_log = logging.getLogger(__name__)
_File = tuple[str, Blob]


def gather(version: Version) -> Contents:
    """Every case of a rendered version, with its current results."""
    benchmark, config = version.benchmark, version.config
    # A set from `init --from` that still holds every case says nothing, and would change the release's bytes.
    idle = {
        set_file_name(x)
        for x, file in benchmark.sets.items()
        if x.startswith(OF_RELEASE) and file.holds_all(version.cases)
    }
    sources = {name: file for name, file in version.snapshot.of(Kind.FILE).items() if name not in idle}
    parts: dict[Kind, Part] = {Kind.FILE: sources}
    files = {path: blob for path, blob in _source_files(version) if path.removeprefix(f"{paths.SOURCE}/") not in idle}
    origins = set(_origins_of_cases(version))
    for kind, rules in reversed(KINDS.items()):
        entries, parts[kind] = version.snapshot.of(kind), (released := {})
        if kind is Kind.CREDIT:
            entries = {key: entries.get(key) or Source(key, key) for key in sorted(filter(None, origins))}
        for name, entry in entries.items():
            if rules.is_released(entry, version):
                entry, own = rules.release(stored := entry, version)
                released[entry.id if kind is Kind.CREDIT else name] = entry
                files.update(own)
                # Sheets and verdicts that no import brought were made here. A picture of a case goes with the case.
                if (source := rules.source(stored)) or kind in (Kind.SHEET, *VERDICT_KINDS):
                    origins.add(source)
    for case in version.cases.values():
        if (why := version.why_reference_is_stale(case)) and not version.is_rejected(version.reference(case.id)):
            _log.warning("The reference of %s is released as outdated: %s.", case.id, why)
    _require_portable_paths(files.items())
    about = About(
        name=config.name,
        version=config.version,
        licence=config.licence,
        credits=config.credits,
        own_data=None in origins or not origins,
        from_catalog=any(STATE_TABLE in case.spec for case in version.cases.values()),
        rubric_version=benchmark.rubric.version,
        models={model.id: model.name for model in config.models},
        domains={slug: domain.name for slug, domain in benchmark.domains.items()},
        repo_id=config.repo_id,
        date_published=config.date_published,
        judge=config.judge.name,
        same_as=config.judge.same_as,
        same_as_judge=version.same_as.judge if version.same_as else None,
    )
    snapshot = version.snapshot.with_parts(parts)
    return Contents(about, snapshot, benchmark.rubric, version.cases, files, _history_rows(version))


def stale_results(version: Version) -> Iterator[tuple[str, str]]:
    """The path within `data/` of each result that is left out, and why."""
    for sheet in version.iter_sheets():
        if why := version.why_stale(sheet):
            yield paths.sheet_path(sheet.item, sheet.path.suffix if sheet.path else ".json"), why
    for verdict in chain(version.iter_verdicts(), version.iter_checklists()):
        if why := version.why_stale(verdict):
            yield paths.verdict_path(verdict.judge, verdict.item, verdict.top), why


def _source_files(version: Version) -> Iterator[_File]:
    """All that `init --from` needs, beyond the results, and each case's spec and prompts as they are sent."""
    benchmark = version.benchmark
    for path in walk_files(bundled("schemas")):
        yield f"schemas/{path.name}", Blob.of(path, read_bytes(path))
    texts = {
        paths.RUBRIC_PAGE: benchmark.rubric.page,
        paths.release_path(CONFIG_FILE): shared_config_text(version.snapshot.values_of(Kind.CONFIG)),
    }
    yield from ((path, Blob.of(Path(path), text.encode("utf-8"))) for path, text in texts.items())
    for name, file in benchmark.source_files().items():
        yield paths.release_path(name), Blob.of(file.path, file.read())
    for case in (case for case in version.catalog.set_aside if case.imported):
        for name, content in benchmark.case_files(case).items():
            yield paths.release_path(f"{paths.IMPORTED}/{case.id}/{name}"), Blob.of(case.path, content)
    for case in version.cases.values():
        made = {paths.prompt_file(x): partial(version.prompts.text, case, x) for x in version.prompts.names(case)}
        stored = benchmark.case_files(case) if case.imported else {}
        own = {name: Blob.of(case.path, content) for name, content in stored.items()}
        for name, make in {paths.SPEC_FILE: partial(dump_json, case.spec), **made}.items():
            own[name] = own.get(name) or Blob.of_text(case.path, make)
        yield from ((f"{paths.case_folder(case.id)}/{name}", blob) for name, blob in own.items())


def _history_rows(version: Version) -> list[dict[str, str | None]]:
    rows = [(entry.case_id, "retired", entry.superseded_by, entry.reason) for entry in version.catalog.retired.values()]
    renamed = [(old, "renamed", new, None) for old, new in version.history.renames()]
    keys = ("case_id", "change", "new_id", "reason")
    return [dict(zip(keys, row, strict=True)) for row in sorted([*rows, *renamed], key=lambda row: row[:2])]


def _origins_of_cases(version: Version) -> Iterator[str | None]:
    """The id of each case's sources, or None for one that was made here."""
    for case in (*version.cases.values(), *version.catalog.set_aside):
        yield from (version.benchmark.spec_of(case).sources if case.imported else ()) or [None]


def _require_portable_paths(files: Iterable[_File]) -> None:
    seen: dict[str, str] = {}
    for path, blob in files:
        problem = paths.path_problem(path)
        if (first := seen.setdefault(folded(path), path)) != path:
            problem = f"some systems would take it for {first}"
        if problem:
            raise InputError.at("unsafe-path", blob.source, f"this name cannot be published: {problem}", "Rename it.")
