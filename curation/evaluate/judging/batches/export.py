"""Choosing the requests of a batch, and writing them to files that OpenAI will accept."""

import itertools
import json
import math
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from curation.backends import batch_files
from curation.core.cleaning import Redactor, credentials_in
from curation.core.errors import ImageTimeError, InputError
from curation.core.files import atomic_writer
from curation.core.progress import progress
from curation.core.text import total_cost
from curation.evaluate.engine.consent import require_consent
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus, Planned, Reason, Skipped
from curation.evaluate.engine.planner import Planner
from curation.evaluate.engine.sender import Budget, Usage
from curation.evaluate.engine.task import Task
from curation.evaluate.judging.batches.records import BatchRecord, BatchRequest, SubmittedBatch, items_of
from curation.evaluate.judging.batches.result import BatchResult
from curation.evaluate.judging.scoring_task import Scorer, ScoringTask
from curation.evaluate.options import RunOptions
from curation.evaluate.records import recorded_parameters
from curation.store.items import Item
from curation.store.records import now

_DISCOUNT = 0.5


@dataclass(frozen=True)
class _RequestLine:
    custom_id: str
    request: BatchRequest
    text: bytes
    tokens: int


@dataclass(frozen=True)
class RequestFile:
    path: Path
    record: BatchRecord
    tokens: int


class BatchPlan:
    """The requests that are due and within the limits.

    The requests of `earlier` batches count against the limits, so that running a command again to collect them does
    not spend as much once more. Those that failed in them wait, so that they cannot keep the rest out of the queue.
    """

    def __init__(
        self,
        tasks: Mapping[Item, ScoringTask],
        scorer: Scorer,
        planner: Planner,
        options: RunOptions,
        earlier: Sequence[SubmittedBatch] = (),
    ) -> None:
        judge, self._scorer, self._workspace = scorer.judge, scorer, options.workspace
        written = json.dumps(judge.parameters)
        if Redactor(judge.api_key_env, secrets=credentials_in(judge.parameters)).text(written) != written:
            raise ImageTimeError("The judge's parameters hold a key, which a batch would write to a file. Remove it.")
        self._price, self._redo = None if judge.price is None else judge.price * _DISCOUNT, planner.redo is not None
        plan = planner.plan(options.workspace, tasks.values())
        since, due = planner.redo.since if planner.redo else "", []
        asked = items_of(batch for batch in earlier if batch.record.time >= since)
        for item, task in tasks.items():
            if task in plan.due and item in asked:
                plan.skipped.append(Skipped(task.name, "a batch has asked for it, so it waits until the others are in"))
            elif task in plan.due:
                due.append((item, task))
        budget = Budget(options.max_cost)
        for batch in earlier:
            budget.used.requests += len(batch.record.requests)
            budget.used.charge(batch.record.price, len(batch.record.requests))
        wanted = due if options.limit is None else due[: max(0, options.limit - budget.used.requests)]
        if wanted and options.max_cost is not None and self._price is None:
            raise ImageTimeError(f"--max-cost needs a price for {judge.name}. Give one with --price.")
        self._tasks = dict(itertools.takewhile(lambda _: budget.reserve(self._price, Usage()), wanted))
        self._due: dict[Task, Reason] = {task: plan.due[task] for task in self._tasks.values()}
        self._failures: list[Outcome] = []
        planned = tuple(Planned(task.name, plan.due[task], self._price) for _, task in wanted)
        stopped = (
            f"another request would pass --max-cost ${options.max_cost:,.2f}" if wanted[len(self._tasks) :] else None
        )
        self._result = BatchResult(
            options.dry_run, planned, tuple(plan.skipped), plan.up_to_date, len(due) - len(wanted), stopped=stopped
        )

    def unsent(self, requests: int) -> int:
        """How many are left, once so many have been written."""
        return len(self._tasks) - len(self._failures) - requests

    def result(self, requests: int = 0) -> BatchResult:
        """The result, once so many of the requests have been submitted."""
        cost = total_cost([self._price] * requests)
        return replace(self._result, outcomes=tuple(self._failures), requests=requests, cost=cost)

    def require_consent(self, options: RunOptions) -> None:
        if self._due:
            require_consent(self._due, options, share_of_price=_DISCOUNT)

    def write(self, path_of: Callable[[int], Path], a_file: float, in_all: float = math.inf) -> Iterator[RequestFile]:
        """Write the files in turn, each with at most `a_file` tokens or one request, until they have `in_all`."""
        lines = self._lines()
        line = next(lines, None)
        for number in itertools.count(1):
            if line is None or line.tokens > in_all:
                return
            requests: dict[str, BatchRequest] = {}
            tokens = 0
            with atomic_writer(path := path_of(number)) as file:
                while line and len(requests) < batch_files.MOST_REQUESTS:
                    is_full = file.tell() + len(line.text) > batch_files.MOST_BYTES
                    if requests and (is_full or tokens + line.tokens > min(a_file, in_all)):
                        break
                    file.write(line.text)
                    requests[line.custom_id], tokens = line.request, tokens + line.tokens
                    line = next(lines, None)
                # Before the file appears, so that no reply can come to a request that the workspace has forgotten.
                (record := self._record(requests)).store(self._workspace)
            in_all -= tokens
            yield RequestFile(path, record, tokens)

    def _lines(self) -> Iterator[_RequestLine]:
        with progress("Writing requests", len(self._tasks)) as advance:
            for item, task in self._tasks.items():
                advance(1)
                try:
                    request = task.build_request()
                except InputError as error:
                    request = Outcome(task.name, OutcomeStatus.FAILED, str(error))
                if isinstance(request, Outcome):
                    self._failures.append(request)
                    continue
                # Random, so that whoever answers a request cannot tell whose sheet it holds.
                custom_id = secrets.token_hex(12)
                text = batch_files.request_line(custom_id, self._scorer.judge, request.chat)
                if len(text) > batch_files.MOST_BYTES:
                    self._failures.append(Outcome(task.name, OutcomeStatus.FAILED, "it is too large for a batch"))
                    continue
                asked = BatchRequest(item, request.inputs, tuple(each.id for each in request.applicable))
                yield _RequestLine(custom_id, asked, text, batch_files.estimated_tokens(request.chat))

    def _record(self, requests: Mapping[str, BatchRequest]) -> BatchRecord:
        name, judge, label = self._scorer.name, self._scorer.judge, self._scorer.label
        return BatchRecord(
            name,
            judge.model,
            recorded_parameters(judge),
            label,
            self._price,
            self._redo,
            now(),
            requests,
            not self._scorer.prompt,
        )


def export_batch(plan: BatchPlan, folder: Path, tokens: int | None) -> BatchResult:
    """Write the plan's requests into files of so many `tokens`. They stay due until their replies are imported."""
    if folder.exists() and not folder.is_dir():
        raise ImageTimeError(f"{folder} is a file. --export-batch takes a folder.")
    if plan.result().dry_run or not plan.result().planned:
        return plan.result()
    if earlier := next(folder.glob("requests-*.jsonl"), None):
        raise ImageTimeError(f"{earlier} is from an earlier export, and could be sent twice. Name another folder.")
    written = list(plan.write(lambda number: folder / f"requests-{number:04}.jsonl", tokens or math.inf))
    requests, files = sum(len(file.record.requests) for file in written), tuple(file.path for file in written)
    return replace(plan.result(), requests=requests, files=files)
