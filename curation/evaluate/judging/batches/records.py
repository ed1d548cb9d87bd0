"""What the workspace remembers of each file of requests, in a folder of its own under `data/batches/`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.core.documents import parse_json
from curation.core.files import dump_json, write_file
from curation.core.limits import TABLE_BYTES
from curation.core.plain import plain
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.core.text import read_text
from curation.model.items import Item
from curation.model.workspace import Workspace

_REQUESTS = "requests.json"
_SUBMISSION = "submission.json"


@dataclass(frozen=True)
class BatchRequest:
    """One request: its item, the hashes of what it holds, and the ids of the dimensions that apply."""

    item: Item
    inputs: Mapping[str, str | None]
    dimensions: tuple[str, ...]


@dataclass(frozen=True)
class BatchRecord:
    """What one file asked, by `custom_id`. `batch.schema.json` describes the fields."""

    judge: str
    provider_model: str
    parameters: Mapping[str, object]
    judge_prompt: str | None
    price: float | None
    redo: bool
    time: str
    requests: Mapping[str, BatchRequest]

    def store(self, workspace: Workspace) -> Path:
        """Returns the record's folder, which is named for its first request."""
        folder = workspace.contained(workspace.batches_dir / next(iter(self.requests)))
        _write(folder / _REQUESTS, self)
        return folder


@dataclass(frozen=True)
class BatchSubmission:
    """An uploaded file whose replies have not been collected. `batch_submission.schema.json` describes the fields."""

    server: str
    file_id: str
    batch_id: str | None = None

    def store(self, folder: Path) -> None:
        _write(submission_path(folder), self)


@dataclass(frozen=True)
class SubmittedBatch:
    """A folder that holds a submission, and what is in it."""

    folder: Path
    record: BatchRecord
    submission: BatchSubmission


def submission_path(folder: Path) -> Path:
    return folder / _SUBMISSION


def stored_records(workspace: Workspace) -> Iterator[BatchRecord]:
    folders = workspace.entries(workspace.batches_dir)
    return (_load_record(workspace, folder) for folder in folders if (folder / _REQUESTS).is_file())


def submitted_batches(workspace: Workspace, judge: str) -> list[SubmittedBatch]:
    """One judge's batches that have not been collected, oldest first."""
    found = [
        SubmittedBatch(folder, record, BatchSubmission(**_read(submission_path(folder), "batch_submission")))
        for folder in workspace.entries(workspace.batches_dir)
        if submission_path(folder).is_file() and (record := _load_record(workspace, folder)).judge == judge
    ]
    return sorted(found, key=lambda batch: batch.record.time)


def items_of(batches: list[SubmittedBatch]) -> set[Item]:
    return {request.item for batch in batches for request in batch.record.requests.values()}


def _load_record(workspace: Workspace, folder: Path) -> BatchRecord:
    def request(item: Mapping[str, str], inputs: Mapping[str, str | None], dimensions: list[str]) -> BatchRequest:
        case_id = workspace.history.present_id(item["case_id"])
        return BatchRequest(Item(item["setting"], item["model"], case_id), inputs, tuple(dimensions))

    data = _read(folder / _REQUESTS, "batch")
    return BatchRecord(**{**data, "requests": {key: request(**fields) for key, fields in data["requests"].items()}})


def _read(path: Path, schema: str) -> dict[str, Any]:
    data = require_valid(parse_json(read_text(path, TABLE_BYTES), path), schema)
    return {key: value for key, value in data.items() if key != "format_version"}


def _write(path: Path, record: BatchRecord | BatchSubmission) -> None:
    write_file(path, dump_json({"format_version": FORMAT_VERSION, **plain(record)}), durable=True)
