"""Parsing the plain files of a built release, with no workspace."""

from collections.abc import Iterator
from pathlib import Path

from curation.cases.case import Case, case_from_document
from curation.cases.rubric import load_rubric
from curation.cases.settings import COMMON_PROMPTS
from curation.core.documents import json_lines, load_json
from curation.core.errors import Finding, InputError
from curation.core.schemas import require_valid
from curation.core.typed import parse_record
from curation.places.release import ReleaseReader
from curation.release.contents import Contents
from curation.store import paths
from curation.store.blob import Blob
from curation.store.manifest import Manifest
from curation.store.sheets import SheetRecord, SheetStatus, read_records

_REMEDY = "Build the release again."


def reread(directory: Path, manifest: Manifest) -> Contents:
    """Read files that are known to match the manifest. Raises `InputError` where they do not fit together."""
    files = {path: Blob(directory / path, entry.size, entry.sha256) for path, entry in manifest.files.items()}

    def listed(path: str) -> Path:
        if path not in files:
            raise InputError.at("missing-file", directory / path, "the manifest lacks this file", _REMEDY)
        return files[path].source

    cases = {}
    for case_id in paths.case_ids_in(files):
        cases[case_id] = _case(listed(paths.spec_path(case_id)), case_id)
        for name in COMMON_PROMPTS:
            listed(paths.prompt_path(case_id, name))
    lines = json_lines(listed(paths.CASE_HISTORY)) if paths.CASE_HISTORY in files else ()
    history = [require_valid(line, "case_history_row") for line in lines]
    _ = listed(paths.RECORDS), listed(paths.SOURCES)
    snapshot = ReleaseReader(manifest.about, manifest.files, directory, listed).snapshot()
    contents = Contents(manifest.about, snapshot, load_rubric(listed(paths.RUBRIC)), cases, files, history)
    if findings := [Finding.error("inconsistent", directory / path, why, _REMEDY) for path, why in _misfits(contents)]:
        raise InputError(findings)
    return contents


def _case(path: Path, case_id: str) -> Case:
    case = case_from_document(load_json(path))
    if case.id != case_id:
        raise InputError.at("inconsistent", path, f'this is the spec of "{case.id}"', _REMEDY)
    return case


def _misfits(contents: Contents) -> Iterator[tuple[str, str]]:
    """Each file that the others contradict, and how."""
    sources = {None, *(source.id for source in contents.sources)}
    for item, data in read_records(contents.files[paths.RECORDS].source):
        record, path = parse_record(data, SheetRecord), contents.image(paths.sheet_path(item, ""))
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
    for verdict in (*contents.verdicts, *contents.checklists):
        placed.add(path := paths.verdict_path(verdict.judge, verdict.item, verdict.top))
        if verdict.item.case_id not in contents.cases:
            yield path, "the case of this verdict is not in the release"
        elif verdict.source not in sources:
            yield path, f"the source of this verdict is not in {paths.SOURCES}"
    for path in contents.files:
        if paths.is_result(path) and path not in placed:
            yield path, "this is neither a recorded sheet nor a verdict"
