"""Choosing what of a workspace goes into a release."""

import json
import logging
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from sys import intern
from typing import Any

from curation.core.documents import parse_json
from curation.core.errors import InputError
from curation.core.files import dump_json, read_bytes, walk_files
from curation.core.hashing import hash_bytes, hash_file
from curation.core.images import check_image, check_image_header, read_image_bytes, without_private_data
from curation.core.names import folded
from curation.core.resources import bundled
from curation.core.schemas import FORMAT_VERSION
from curation.core.text import decode
from curation.model import paths
from curation.model.audits import load_audits
from curation.model.case import STATE_TABLE, Case
from curation.model.history import History
from curation.model.imported_cases import load_case_record
from curation.model.manifest import About
from curation.model.outgoing import Outgoing
from curation.model.paths import COMMON_PROMPTS
from curation.model.records import parse_record
from curation.model.references import ReferenceKind, reference_qc
from curation.model.results import Results
from curation.model.sets import unreleased_sets
from curation.model.shared_config import shared_config_text
from curation.model.sheets import Sheet, SheetRecord
from curation.model.source_entries import config_to_share, published_bytes, release_path, source_files
from curation.model.sources import Source, load_sources
from curation.model.verdicts import Verdict, parse_verdict
from curation.model.workspace import CONFIG_FILE, HISTORY_FILE
from curation.release.build.changed_blob import changed_blob
from curation.release.contents import Blob, Contents, ListedRecord, changed_error

_log = logging.getLogger(__name__)

_File = tuple[str, Blob]


def gather(results: Results) -> Contents:
    """Every case of a rendered workspace, with its current sheets and verdicts."""
    workspace, config, outgoing = results.workspace, results.config, Outgoing.of(results.workspace)
    files = dict(_shared_files(results))
    files.update(_source_files(results))
    for audit in (audit for audit in load_audits(workspace).values() if audit.outcome):
        files[audit.path] = Blob.of(workspace.data_dir / audit.path, audit.to_text().encode("utf-8"))
    for case in results.cases.values():
        files.update(_case_files(results, case))
        files.update(_picture_files(results, case, outgoing))
    records = {}
    for item, sheet in results.current_sheets.items():
        record = outgoing.record(_record(sheet))
        records[item] = ListedRecord.parse(record)
        if sheet.path:
            path = intern(paths.sheet_path(item, sheet.path.suffix.lower()))
            files[path] = Blob(str(sheet.path), record["size"], intern(record["sha256"]))
    verdicts = []
    for verdict in results.current_verdicts:
        released, files[intern(paths.verdict_path(verdict.judge, verdict.item))] = _verdict(verdict, outgoing)
        verdicts.append(released)
    _require_portable_paths(files.items())

    origins = set(_origins(results))
    known = load_sources(workspace)
    sources = {x.id: x for key in filter(None, origins) if (x := outgoing.source(known.get(key, Source(key, key))))}
    about = About(
        name=config.name,
        version=config.version,
        licence=config.licence,
        credits=config.credits,
        own_data=None in origins or not origins,
        from_catalog=any(STATE_TABLE in case.spec for case in results.cases.values()),
        rubric_version=workspace.rubric.version,
        models={model.id: model.name for model in config.models},
        domains={slug: domain.name for slug, domain in workspace.domains.items()},
        repo_id=config.repo_id,
        date_published=config.date_published,
        judge=config.judge.name,
        same_as=config.judge.same_as,
        same_as_judge=results.same_as.judge if results.same_as else None,
    )
    return Contents(
        about,
        workspace.rubric,
        results.cases,
        references={name: found.record for name in results.cases if (found := results.reference(name))},
        records=records,
        verdicts=verdicts,
        sources=[sources[key] for key in sorted(sources)],
        files=files,
        history=_history_rows(results),
    )


def stale_results(results: Results) -> Iterator[tuple[str, str]]:
    """The path within `data/` of each result that is left out, and why."""
    for item, sheet in results.sheets.items():
        if item not in results.current_sheets:
            suffix = sheet.path.suffix if sheet.path else ".json"
            yield paths.sheet_path(item, suffix), results.why_sheet_is_stale(sheet) or ""
    for verdict, why in results.stale_verdicts:
        yield paths.verdict_path(verdict.judge, verdict.item), why


def _shared_files(results: Results) -> Iterator[_File]:
    workspace = results.workspace
    yield paths.RUBRIC_PAGE, _blob(workspace.contained(workspace.rubric_page_path))
    for path in walk_files(bundled("schemas")):
        yield f"schemas/{path.name}", _blob(path)


def _source_files(results: Results) -> Iterator[_File]:
    """All that `init --from` needs, beyond the cases and results, to make this workspace again."""
    workspace = results.workspace
    left_out = unreleased_sets(workspace, results.cases)
    for name, path in source_files(workspace).items():
        if path not in left_out:
            yield release_path(name), Blob.of(path, published_bytes(path))
    text = shared_config_text(config_to_share(workspace))
    yield release_path(CONFIG_FILE), Blob.of(workspace.config_path, text.encode("utf-8"))
    if workspace.history != History():
        yield release_path(HISTORY_FILE), Blob.of(workspace.history_path, workspace.history.to_yaml().encode("utf-8"))
    for case in (case for case in results.catalog.set_aside if case.imported):
        folder = workspace.imported_case_dir(case.id)
        record, place = load_case_record(folder), release_path(f"imported/{paths.case_folder(case.id)}")
        yield f"{place}/{paths.CASE_RECORD_FILE}", Blob.of(folder, record.to_text().encode("utf-8"))
        for name in (paths.SPEC_FILE, *map(paths.prompt_file, record.prompts)):
            yield f"{place}/{name}", _blob(workspace.contained(folder / name))


def _history_rows(results: Results) -> list[dict[str, str | None]]:
    retired = results.catalog.retired.values()
    rows = [(entry.case_id, "retired", entry.superseded_by, entry.reason) for entry in retired]
    renamed = [(old, "renamed", new, None) for old, new in results.workspace.history.renames()]
    keys = ("case_id", "change", "new_id", "reason")
    return [dict(zip(keys, row, strict=True)) for row in sorted([*rows, *renamed], key=lambda row: row[:2])]


def _case_files(results: Results, case: Case) -> Iterator[_File]:
    workspace = results.workspace
    workspace.contained(workspace.case_dir(case.id))

    def inside(path: Path) -> Path:
        # Resolving every path would take longer than reading the files.
        return workspace.contained(path) if path.is_symlink() or path.parent.is_symlink() else path

    spec = workspace.spec_path(case.id)
    if case.imported:
        folder = workspace.contained(workspace.imported_case_dir(case.id))
        spec = folder / paths.SPEC_FILE
        yield paths.case_record_path(case.id), Blob.of(folder, load_case_record(folder).to_text().encode("utf-8"))
    yield paths.spec_path(case.id), _json_blob(inside(spec), case.spec)
    for name in results.prompts.names(case):
        path, is_stored = results.prompts.path(case, name), name in (*COMMON_PROMPTS, *results.prompts.supplied(case))
        blob = _blob(inside(path)) if is_stored else Blob.of(path, results.prompts.text(case, name).encode("utf-8"))
        yield paths.prompt_path(case.id, name), blob


def _picture_files(results: Results, case: Case, outgoing: Outgoing) -> Iterator[_File]:
    """The reference with its record, and the scaffold. Only a supplied picture loses its metadata."""
    workspace = results.workspace
    if reference := results.reference(case.id):
        check_image_header(reference.path)
        blob, qc = Blob(reference.path, reference.path.stat().st_size, reference.sha256), dict(reference.qc)
        if reference.kind is ReferenceKind.SUPPLIED:
            blob = changed_blob(blob, blob.read(), partial(without_private_data, path=reference.path))
        if blob.sha256 != reference.sha256:
            qc = qc or reference_qc(case, reference.kind, blob.sha256)
            qc |= {"sha256": blob.sha256, "original_sha256": reference.digest}
        yield paths.reference_path(case.id, reference.path.suffix.lower()), blob
        if why := results.why_reference_is_stale(case):
            _log.warning("The %s reference of %s is released as outdated: %s.", reference.kind, case.id, why)
        if qc:
            text = dump_json(outgoing.reference(qc) | {"case_id": case.id})
            yield paths.reference_qc_path(case.id), Blob.of(reference.path, text.encode("utf-8"))
    if (scaffold := workspace.scaffold_path(case.id)).is_file():
        scaffold = workspace.contained(scaffold) if scaffold.is_symlink() or scaffold.parent.is_symlink() else scaffold
        yield paths.scaffold_path(case.id), Blob(scaffold, scaffold.stat().st_size, hash_file(scaffold))


def _record(sheet: Sheet) -> dict[str, Any]:
    """The stored record, made true of an image that was put in place by hand, which nothing has decoded yet."""
    if parse_record(stored := sheet.read_record(), SheetRecord) != sheet.record:
        raise changed_error(sheet.folder / str(sheet.record_name))
    record = {"format_version": FORMAT_VERSION, **stored, **vars(sheet.item), "status": sheet.status}
    if sheet.path and (record.get("sha256") != sheet.sha256 or "size" not in record):
        image = read_image_bytes(sheet.path)
        info = check_image(image, sheet.path)
        record |= {"sha256": sheet.sha256, "size": len(image), "width": info.width, "height": info.height}
    elif sheet.path:
        check_image_header(sheet.path)
    return record


def _origins(results: Results) -> Iterator[str | None]:
    """The id of the source of each part, or None for a part that was made here."""
    for case in (*results.cases.values(), *results.catalog.set_aside):
        sources = load_case_record(results.workspace.imported_case_dir(case.id)).sources if case.imported else ()
        yield from sources or [None]
    for case in results.cases.values():
        if (reference := results.reference(case.id)) and reference.record.source is not None:
            yield reference.record.source
    yield from (sheet.source for sheet in results.current_sheets.values())
    yield from (verdict.source for verdict in results.current_verdicts)


def _blob(path: Path) -> Blob:
    data = read_bytes(path)
    return Blob(path, len(data), hash_bytes(data))


def _verdict(verdict: Verdict, outgoing: Outgoing) -> tuple[Verdict, Blob]:
    """A verdict as it is released: cleaned, and under its case's present id."""

    def released(content: bytes) -> bytes:
        data = json.loads(decode(content, verdict.path))
        cleaned = outgoing.verdict(data)
        if folded(data["case_id"]) != folded(verdict.item.case_id):
            cleaned["case_id"] = verdict.item.case_id
        return content if cleaned == data else dump_json(cleaned).encode("utf-8")

    stored = Blob(str(verdict.path), verdict.size, verdict.sha256)
    if (blob := changed_blob(stored, stored.read(), released)) is stored:
        return verdict, blob
    document = parse_json(decode(content := blob.read(), verdict.path), verdict.path)
    return parse_verdict(document, content, verdict.judge, verdict.item).summary(), blob


def _json_blob(path: Path, parsed: Any) -> Blob:
    """The tables come from `parsed`, so the file must not have been replaced since it was read."""
    data = read_bytes(path)
    blob = Blob(path, len(data), hash_bytes(data))
    try:
        same = json.loads(decode(data, path)) == parsed
    except ValueError:
        same = False
    if not same:
        raise blob.changed()
    return blob


def _require_portable_paths(files: Iterable[_File]) -> None:
    seen: dict[str, str] = {}
    for path, blob in files:
        problem = paths.path_problem(path)
        if (first := seen.setdefault(folded(path), path)) != path:
            problem = f"some systems would take it for {first}"
        if problem:
            raise InputError.at("unsafe-path", blob.source, f"this name cannot be published: {problem}", "Rename it.")
