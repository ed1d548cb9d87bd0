"""`judge --batch`: collect the batches that have ended, then submit what is due.

A submission is recorded between the upload and the call that starts its batch. After a kill, the server's list of
batches says whether that call arrived.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from curation.backends.batch_client import BatchClient
from curation.backends.protocol import BackendError, OutcomeUnknown
from curation.core.errors import ImageTimeError
from curation.core.files import write_file
from curation.core.findings import display_path
from curation.core.hashing import hash_text
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus
from curation.evaluate.engine.planner import Planner
from curation.evaluate.judging.batches.export import BatchPlan
from curation.evaluate.judging.batches.records import (
    BatchSubmission,
    SubmittedBatch,
    items_of,
    submission_path,
    submitted_batches,
)
from curation.evaluate.judging.batches.replies import ReplyImporter
from curation.evaluate.judging.batches.result import BatchResult, OpenBatch
from curation.evaluate.judging.scoring_task import Scorer, ScoringTask
from curation.evaluate.options import RunOptions
from curation.places.workspace import Results
from curation.store.items import Item

_NOT_CHECKED = "not checked"


class BatchRun:
    """One run of `judge --batch`. Two runs in one workspace take turns."""

    def __init__(self, results: Results, scorer: Scorer, options: RunOptions) -> None:
        self._workspace, self._scorer, self._options = options.workspace, scorer, options
        self._importer = ReplyImporter(results, scorer.judge.api_key_env)
        self._waiting: list[OpenBatch] = []
        self._problems: list[str] = []

    @cached_property
    def _client(self) -> BatchClient:
        return BatchClient(self._scorer.judge, self._options.retries, self._options.timeout)

    def run(self, tasks: Mapping[Item, ScoringTask], planner: Planner) -> BatchResult:
        with self._workspace.lock("batches"):
            earlier = [batch for batch in submitted_batches(self._workspace, self._scorer) if self._check(batch)]
            # What has just failed is left for the next run, as it is without a batch.
            asked = items_of(earlier)
            others = {item: task for item, task in tasks.items() if item not in asked}
            plan = BatchPlan(others, self._scorer, planner, self._options, earlier)
            if not (self._options.dry_run or self._problems):
                self._agree(plan, has_collected=bool(earlier))
            result = plan.result(0 if self._options.dry_run or self._problems else self._submit(plan, planner))
            stopped = "; ".join(self._problems) or result.stopped
            if planner.redo and not (self._options.dry_run or self._waiting or stopped or result.beyond_limit):
                planner.redo.end()
        return self._importer.added_to(replace(result, waiting=tuple(self._waiting), stopped=stopped))

    def _agree(self, plan: BatchPlan, *, has_collected: bool) -> None:
        """A run that came to collect says what it collected, even if it may not submit more."""
        try:
            plan.require_consent(self._options)
        except ImageTimeError as error:
            if not has_collected:
                raise
            self._problems.append(f"no new batch was submitted. {str(error).removesuffix('.')}")

    def _check(self, batch: SubmittedBatch) -> bool:
        """Collect a batch if it has ended. Returns whether it was ever started, as far as is known."""
        batch_id, status = batch.submission.batch_id, _NOT_CHECKED
        if not self._options.dry_run:
            client = self._client
            try:
                if batch.submission.server != hash_text(client.url):
                    raise ImageTimeError("It was submitted to another server. Give the same --base-url.")
                if not batch_id:
                    if not (batch_id := client.find(batch.submission.file_id)):
                        submission_path(batch.folder).unlink()
                        return False
                    replace(batch.submission, batch_id=batch_id).store(batch.folder)
                if not (status := self._collect(batch, batch_id)):
                    return True
            except (BackendError, ImageTimeError) as error:
                self._problems.append(
                    f"the batch {batch_id or batch.folder.name} could not be collected ({error}); "
                    f"to give it up, delete {display_path(submission_path(batch.folder))}"
                )
        self._waiting.append(OpenBatch(batch_id, status, len(batch.record.requests)))
        return True

    def _collect(self, batch: SubmittedBatch, batch_id: str) -> str:
        """Returns the status of a batch that is still running, or nothing once its replies are stored."""
        remote, record = self._client.describe(batch_id), batch.record
        if not remote.has_ended:
            return remote.status
        for number, file_id in enumerate(remote.file_ids, 1):
            path = batch.folder / f"replies-{number}.jsonl"
            write_file(path, self._client.download(file_id), durable=True)
            self._importer.read(path, dict.fromkeys(record.requests, record))
        why = "; ".join([f"its batch ended as {remote.status}, with no reply to it", *remote.errors[:1]])
        for request in record.requests.values():
            self._importer.note(record, request, Outcome(str(request.item), OutcomeStatus.FAILED, why))
        submission_path(batch.folder).unlink()
        return ""

    def _submit(self, plan: BatchPlan, planner: Planner) -> int:
        """Returns how many requests were submitted, or may have been."""
        if not plan.result().planned:
            return 0
        client, submitted = self._client, 0
        if planner.redo:
            planner.redo.begin()
        for path, folder, count in plan.write(lambda _: self._workspace.cache_dir / "batch-requests.jsonl"):
            try:
                submission = BatchSubmission(hash_text(client.url), client.upload(path))
                submission.store(folder)
                batch_id = client.start(submission.file_id)
            except (BackendError, ImageTimeError) as error:
                self._problems.append(f"a batch could not be submitted ({error})")
                if isinstance(error, OutcomeUnknown) and submission_path(folder).exists():
                    self._waiting.append(OpenBatch(None, "not confirmed", count))
                    return submitted + count
                submission_path(folder).unlink(missing_ok=True)
                break
            finally:
                path.unlink()
            replace(submission, batch_id=batch_id).store(folder)
            self._waiting.append(OpenBatch(batch_id, "submitted", count))
            submitted += count
        return submitted
