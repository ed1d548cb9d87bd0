"""Parsing the plain files of a built release, with no workspace."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from curation.core.documents import load_json, parse_json
from curation.core.errors import InputError
from curation.core.findings import Finding
from curation.core.images import IMAGE_SUFFIXES
from curation.core.limits import TABLE_BYTES
from curation.core.progress import track
from curation.core.schemas import require_valid
from curation.core.text import read_text
from curation.model import paths
from curation.model.case import Case, case_from_document
from curation.model.manifest import Manifest
from curation.model.paths import COMMON_PROMPTS
from curation.model.references import ReferenceRecord, record_of
from curation.model.rubric import load_rubric
from curation.model.sheets import SheetStatus, read_records
from curation.model.sources import read_sources
from curation.model.verdicts import read_verdict
from curation.release.contents import Blob, Contents, ListedRecord

_REMEDY = "Build the release again."


def reread(directory: Path, manifest: Manifest) -> Contents:
    """Read files that are known to match the manifest. Raises `InputError` where they do not fit together."""
    files = {path: Blob(directory / path, entry.size, entry.sha256) for path, entry in manifest.files.items()}

    def listed(path: str) -> Path:
        if path not in files:
            raise InputError.at("missing-file", directory / path, "the manifest lacks this file", _REMEDY)
        return files[path].source

    cases = {}
    for case_id in sorted({path.split("/")[1] for path in files if path.startswith("cases/")}):
        cases[case_id] = _case(listed(paths.spec_path(case_id)), case_id)
        for name in COMMON_PROMPTS:
            listed(paths.prompt_path(case_id, name))
    verdicts = {path: names for path in files if (names := paths.verdict_at(path))}
    contents = Contents(
        manifest.about,
        load_rubric(listed(paths.RUBRIC)),
        cases,
        references={case_id: record for case_id in cases if (record := _reference(case_id, files))},
        records={item: ListedRecord.parse(record) for item, record in read_records(listed(paths.RECORDS))},
        verdicts=[
            read_verdict(files[path].source, *verdicts[path]).summary() for path in track(verdicts, "Reading verdicts")
        ],
        sources=list(read_sources(listed(paths.SOURCES)).values()),
        files=files,
        history=list(_history_rows(listed(paths.CASE_HISTORY))) if paths.CASE_HISTORY in files else [],
    )
    if findings := [Finding.error("inconsistent", directory / path, why, _REMEDY) for path, why in _misfits(contents)]:
        raise InputError(findings)
    return contents


def _case(path: Path, case_id: str) -> Case:
    case = case_from_document(load_json(path))
    if case.id != case_id:
        raise InputError.at("inconsistent", path, f'this is the spec of "{case.id}"', _REMEDY)
    return case


def _reference(case_id: str, files: Mapping[str, Blob]) -> ReferenceRecord | None:
    names = (paths.reference_path(case_id, suffix) for suffix in IMAGE_SUFFIXES)
    if not (image := next((files[path] for path in names if path in files), None)):
        return None
    qc = files.get(paths.reference_qc_path(case_id))
    return record_of(load_json(qc.source).data if qc else None, image.sha256)


def _history_rows(path: Path) -> Iterator[Mapping[str, Any]]:
    for number, line in enumerate(read_text(path, TABLE_BYTES).split("\n"), 1):
        if line:
            yield require_valid(parse_json(line, path, number), "case_history_row")


def _misfits(contents: Contents) -> Iterator[tuple[str, str]]:
    """Each file that the others contradict, and how."""
    sources = {None, *(source.id for source in contents.sources)}
    for item, record in contents.records.items():
        path = contents.sheets.get(item)
        if item.case_id not in contents.cases:
            yield paths.RECORDS, f"the case of {item} is not in the release"
        elif (record.status is SheetStatus.DONE) != bool(path):
            yield paths.RECORDS, f"{item} is recorded as {record.status}, but has {'a' if path else 'no'} sheet"
        elif path and record.sha256 != contents.files[path].sha256:
            yield path, "this is not the image that its record describes"
        elif record.source not in sources:
            yield paths.SOURCES, f"the source of {item} is not listed"
    for row in contents.history:
        if row["case_id"] in contents.cases:
            yield paths.CASE_HISTORY, f"{row['case_id']} is listed as {row['change']}, but is in the release"
    placed = set(contents.sheets.values())
    for verdict in contents.verdicts:
        placed.add(path := paths.verdict_path(verdict.judge, verdict.item))
        if verdict.item.case_id not in contents.cases:
            yield path, "the case of this verdict is not in the release"
        elif verdict.source not in sources:
            yield path, f"the source of this verdict is not in {paths.SOURCES}"
    for path in contents.files:
        if paths.is_result(path) and path not in placed:
            yield path, "this is neither a recorded sheet nor a verdict"
