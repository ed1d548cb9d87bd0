"""`judge --batch`: collect the batches that have ended, then submit as much of what is due as the queue has room for.

A submission is recorded between the upload and the call that starts its batch. After a kill, the server's list of
batches says whether that call arrived.
"""

import logging
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from curation.backends.batch_client import BatchClient, RemoteBatch, is_over_cap
from curation.backends.batch_files import DAYS_KEPT
from curation.backends.protocol import BackendError, OutcomeUnknown
from curation.core.errors import ImageTimeError, display_path
from curation.core.files import write_file
from curation.core.hashing import hash_text
from curation.core.text import plural
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus
from curation.evaluate.engine.planner import Planner
from curation.evaluate.judging.batches.cap import TokenCap
from curation.evaluate.judging.batches.export import BatchPlan, RequestFile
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
from curation.store.records import now

_NOT_CHECKED = "not checked"
_DELETED = f"its reply has been deleted from the server, which keeps one for {DAYS_KEPT} days"
# A low cap that has been reported. Files are kept within it, so that the first passes though no cap is known yet.
_TOKENS_A_FILE = 900_000

_log = logging.getLogger(__name__)


class BatchRun:
    """One run of `judge --batch`. Two runs in one workspace take turns. `tokens` is the user's cap on those queued."""

    def __init__(self, results: Results, scorer: Scorer, options: RunOptions, tokens: int | None) -> None:
        self._workspace, self._scorer, self._options, self._tokens = options.workspace, scorer, options, tokens
        self._importer = ReplyImporter(results, scorer.judge.api_key_env)
        self._waiting: list[tuple[SubmittedBatch, str]] = []
        self._problems: list[str] = []

    @cached_property
    def _client(self) -> BatchClient:
        return BatchClient(self._scorer.judge, self._options.retries, self._options.timeout)

    @cached_property
    def _cap(self) -> TokenCap:
        return TokenCap(self._workspace, self._client.url, self._scorer.judge.model, self._tokens)

    def run(self, tasks: Mapping[Item, ScoringTask], planner: Planner) -> BatchResult:
        with self._workspace.lock("batches"):
            batches = submitted_batches(self._workspace)
            earlier = [x for x in batches if x.is_of(self._scorer) and (x.is_collected or self._check(x))]
            # What has just failed is left for a later run, as it is without a batch.
            asked = items_of(batch for batch in earlier if not batch.is_collected)
            others = {item: task for item, task in tasks.items() if item not in asked}
            plan = BatchPlan(others, self._scorer, planner, self._options, earlier)
            if not (self._options.dry_run or self._problems):
                self._agree(plan, has_collected=bool(earlier))
            result = plan.result()
            if result.planned and not (self._options.dry_run or self._problems):
                result = self._submit(plan, planner, [x for x in batches if not x.is_of(self._scorer)])
            if not (self._options.dry_run or self._waiting or self._problems or result.held_back):
                for batch in earlier:
                    batch.forget()
                planner.end_redo_if_done(tasks.values())
        waiting = tuple(
            OpenBatch(batch.submission.batch_id, status, len(batch.record.requests), str(batch.collect_by))
            for batch, status in self._waiting
        )
        stopped = "; ".join(self._problems) or result.stopped
        return self._importer.added_to(replace(result, waiting=waiting, stopped=stopped))

    def _agree(self, plan: BatchPlan, *, has_collected: bool) -> None:
        """A run that came to collect says what it collected, even if it may not submit more."""
        try:
            plan.require_consent(self._options)
        except ImageTimeError as error:
            if not has_collected:
                raise
            self._problems.append(f"no new batch was submitted. {str(error).removesuffix('.')}")

    def _check(self, batch: SubmittedBatch) -> bool:
        """Collect a batch if it has ended. Returns whether the server took it on, as far as is known."""
        status = _NOT_CHECKED
        if not self._options.dry_run:
            client = self._client
            try:
                if batch.submission.server != hash_text(client.url):
                    raise ImageTimeError("It was submitted to another server. Give the same --base-url.")
                if not (batch_id := batch.submission.batch_id or client.find(batch.submission.file_id)):
                    batch.forget()
                    return False
                batch = _confirmed(batch, batch_id)
                # An earlier 404 may only mean that the key is another project's.
                if not (remote := client.describe(batch_id)) and now()[:10] <= str(batch.collect_by):
                    raise ImageTimeError("The server has no such batch. Use the key that submitted it.")
                if remote and self._learn_cap(batch, " ".join(remote.errors)):
                    return False
                if not remote or remote.has_ended:
                    self._collect(batch, remote)
                    return True
                status = remote.status
            except (BackendError, ImageTimeError) as error:
                self._problems.append(
                    f"the batch {batch.submission.batch_id or batch.folder.name} could not be collected ({error}); "
                    f"to give it up, delete {display_path(submission_path(batch.folder))}"
                )
        self._waiting.append((batch, status))
        return True

    def _learn_cap(self, batch: SubmittedBatch, error: str) -> bool:
        """Returns whether this error turned the batch away for its tokens. Its requests are then due again."""
        if not is_over_cap(error):
            return False
        self._cap.lower(batch.submission.queued + batch.tokens, error)
        batch.forget()
        requests = plural(len(batch.record.requests), "request")
        _log.info("A batch of %s was over the cap on queued tokens, and cost nothing: %s", requests, error)
        return True

    def _collect(self, batch: SubmittedBatch, remote: RemoteBatch | None) -> None:
        """Store the replies of a batch that has ended, or that the server no longer has."""
        record, why = batch.record, _DELETED
        if remote:
            why = "; ".join([f"its batch ended as {remote.status}, with no reply to it", *remote.errors[:1]])
        for number, file_id in enumerate(remote.file_ids if remote else (), 1):
            if (replies := self._client.download(file_id)) is None:
                why = _DELETED
            else:
                write_file(batch.folder / f"replies-{number}.jsonl", replies, durable=True)
        # With those that a run fetched before it was killed.
        for path in sorted(batch.folder.glob("replies-*.jsonl")):
            self._importer.read(path, dict.fromkeys(record.requests, record))
        for request in record.requests.values():
            self._importer.note(record, request, Outcome(str(request.item), OutcomeStatus.FAILED, why))
        batch.mark_collected()

    def _submit(self, plan: BatchPlan, planner: Planner, others: list[SubmittedBatch]) -> BatchResult:
        """`others` ask for something else. They share the cap if they went to the same model."""
        model = hash_text(self._client.url), self._scorer.judge.model
        shared = (x for x in others if (x.submission.server, x.record.provider_model) == model and not x.is_collected)
        queued = sum(batch.tokens for batch, _ in self._waiting)
        queued += sum(x.tokens for x in shared if not ((remote := self._look_at(x)) and remote.has_ended))
        if planner.redo:
            planner.redo.begin()
        cap, submitted, path = self._cap.tokens, 0, self._workspace.cache_dir / "batch-requests.jsonl"
        for file in plan.write(lambda _: path, _TOKENS_A_FILE, math.inf if cap is None else cap - queued):
            try:
                # Once one has been turned away, so would the rest be, each after a long upload.
                if submitted and (last := self._look_at(self._waiting[-1][0])) and is_over_cap(" ".join(last.errors)):
                    break
                if not (batch := self._start(file, queued)):
                    break
            finally:
                path.unlink()
            submitted, queued = submitted + len(batch.record.requests), queued + batch.tokens
            if self._problems:
                break
        held_back = 0 if self._problems else plan.unsent(submitted)
        where = "--batch-tokens" if cap == self._tokens else f"the number in {display_path(self._cap.path)}"
        if held_back and not queued and cap == self._cap.tokens:
            self._problems.append(f"no request fits a cap of {cap:,} queued tokens; raise {where}, or drop --batch")
        elif held_back and cap:
            _log.info("If the account's cap on queued tokens is above %s, raise %s.", f"{cap:,}", where)
        return replace(plan.result(submitted), held_back=held_back, token_cap=self._cap.tokens)

    def _start(self, file: RequestFile, queued: int) -> SubmittedBatch | None:
        """Returns the batch if it was started, or may have been."""
        client, folder, batch = self._client, file.record.folder(self._workspace), None
        try:
            submission = BatchSubmission(hash_text(client.url), client.upload(file.path), None, file.tokens, queued)
            submission.store(folder)
            batch = SubmittedBatch(folder, file.record, submission)
            batch, status = _confirmed(batch, client.start(submission.file_id)), "submitted"
        except (BackendError, ImageTimeError) as error:
            if batch and self._learn_cap(batch, str(error)):
                return None
            self._problems.append(f"a batch could not be submitted ({error})")
            if not (batch and isinstance(error, OutcomeUnknown)):
                submission_path(folder).unlink(missing_ok=True)
                return None
            status = "not confirmed"
        self._waiting.append((batch, status))
        return batch

    def _look_at(self, batch: SubmittedBatch) -> RemoteBatch | None:
        """For pacing alone, so that a failure here stops nothing."""
        with suppress(BackendError, ImageTimeError):
            return self._client.describe(batch_id) if (batch_id := batch.submission.batch_id) else None
        return None


def _confirmed(batch: SubmittedBatch, batch_id: str) -> SubmittedBatch:
    if batch.submission.batch_id != batch_id:
        batch = replace(batch, submission=replace(batch.submission, batch_id=batch_id))
        batch.submission.store(batch.folder)
    return batch
