"""What the workspace remembers of each file of requests, in a folder of its own under `data/batches/`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any

from curation.backends.batch_files import DAYS_KEPT
from curation.core.documents import load_json, parse_json
from curation.core.files import write_file
from curation.core.limits import TABLE_BYTES
from curation.core.text import read_text
from curation.core.typed import about, read_record, record_text
from curation.evaluate.judging.scoring_task import Scorer
from curation.migrate.local_judges import judge_with_no_path
from curation.store.items import Item
from curation.store.snapshot import Kind
from curation.store.workspace import Workspace

_REQUESTS = "requests.json"
_SUBMISSION = "submission.json"
_COLLECTED = "collected.json"
_TOKENS_A_REQUEST = 8000


@dataclass(frozen=True)
class BatchRequest:
    item: Annotated[Item, about("Whose sheet it holds.")]
    inputs: Annotated[Mapping[str, str | None], about("The hashes of what it holds. A change makes it stale.")]
    dimensions: Annotated[tuple[str, ...], about("The ids of the dimensions that a reply must score.")]


@dataclass(frozen=True)
class BatchRecord:
    """What one file of requests asked."""

    judge: Annotated[str, about("The name under which the verdicts are stored.")]
    provider_model: Annotated[str, about("The provider's id for the judge.")]
    parameters: Annotated[Mapping[str, Any], about("The further fields of each request.")]
    judge_prompt: Annotated[str | None, about("The label of a user's own judge prompt, or null for the workspace's.")]
    price: Annotated[float | None, about("US dollars a request, after the discount, if that is known.", minimum=0)]
    redo: Annotated[bool, about("True if the replies are to replace earlier scores.")]
    time: Annotated[str, about("When the file was written, in UTC, as ISO 8601.")]
    requests: Annotated[Mapping[str, BatchRequest], about("The requests, by custom_id.")]
    checklist: Annotated[bool, about("True if they ask the checklist, and not for scores.")] = False

    def folder(self, workspace: Workspace) -> Path:
        """It is named for the first request."""
        return workspace.contained(workspace.batches_dir / next(iter(self.requests)))

    def store(self, workspace: Workspace) -> None:
        write_file(self.folder(workspace) / _REQUESTS, record_text(self), durable=True)


@dataclass(frozen=True)
class BatchSubmission:
    """An uploaded file whose replies have not been collected."""

    server: Annotated[str, about("The hash of the server's address.")]
    file_id: Annotated[str, about("The server's id for the uploaded file.")]
    batch_id: Annotated[str | None, about("The server's id for the batch, once it has confirmed one.")] = None
    tokens: Annotated[int | None, about("An estimate of the prompt tokens in the file.", minimum=0)] = None
    queued: Annotated[int, about("The same, for the batches that were waiting when it was submitted.", minimum=0)] = 0

    def store(self, folder: Path) -> None:
        write_file(submission_path(folder), record_text(self), durable=True)


@dataclass(frozen=True)
class SubmittedBatch:
    """A folder that holds a submission, and what is in it.

    One that `is_collected` is remembered until the batches that were submitted with it, or are still to be, are too.
    """

    folder: Path
    record: BatchRecord
    submission: BatchSubmission
    is_collected: bool = False

    @property
    def tokens(self) -> int:
        return self.submission.tokens or _TOKENS_A_REQUEST * len(self.record.requests)

    @property
    def collect_by(self) -> date:
        """The last day on which its replies are sure to be there, however soon it ended."""
        return date.fromisoformat(self.record.time[:10]) + timedelta(DAYS_KEPT - 1)

    def is_of(self, scorer: Scorer) -> bool:
        return self.record.judge == scorer.name and self.record.checklist == (scorer.kind is Kind.CHECKLIST)

    def mark_collected(self) -> None:
        submission_path(self.folder).replace(self.folder / _COLLECTED)

    def forget(self) -> None:
        """Its record and its replies stay."""
        for name in (_SUBMISSION, _COLLECTED):
            (self.folder / name).unlink(missing_ok=True)


def submission_path(folder: Path) -> Path:
    return folder / _SUBMISSION


def stored_records(workspace: Workspace) -> Iterator[BatchRecord]:
    folders = workspace.entries(workspace.batches_dir)
    return (_load_record(workspace, folder) for folder in folders if (folder / _REQUESTS).is_file())


def submitted_batches(workspace: Workspace) -> list[SubmittedBatch]:
    """Those of every judge, oldest first."""
    found = [
        SubmittedBatch(
            folder,
            _load_record(workspace, folder),
            read_record(load_json(folder / name), "batch_submission", BatchSubmission),
            is_collected=name == _COLLECTED,
        )
        for folder in workspace.entries(workspace.batches_dir)
        for name in (_SUBMISSION, _COLLECTED)
        if (folder / name).is_file()
    ]
    return sorted(found, key=lambda batch: batch.record.time)


def items_of(batches: Iterable[SubmittedBatch]) -> set[Item]:
    return {request.item for batch in batches for request in batch.record.requests.values()}


def _load_record(workspace: Workspace, folder: Path) -> BatchRecord:
    path, present = folder / _REQUESTS, workspace.history.present_id
    record = read_record(parse_json(read_text(path, TABLE_BYTES), path), "batch", BatchRecord)
    requests = {key: replace(x, item=x.item.for_case(present(x.item.case_id))) for key, x in record.requests.items()}
    return replace(record, judge=judge_with_no_path(record.judge, record.provider_model), requests=requests)
