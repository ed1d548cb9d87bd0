"""Working through a plan on a few threads. Ctrl-C lets the requests in flight finish and be stored."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from itertools import groupby

from curation.backends.calls import Caller, LocalCaller, Service
from curation.core.errors import ImageTimeError, InputError
from curation.core.progress import Advance, progress
from curation.core.text import plural
from curation.evaluate.engine.locks import Redo, claim
from curation.evaluate.engine.outcomes import STALE, Outcome, Planned, RunResult, Skipped, total_cost
from curation.evaluate.engine.retries import RunOptions, Sender, Stopped
from curation.model.sheets import FAILED
from curation.model.workspace import Workspace

_HEAD_START = 2.0
_POLL = 0.1

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """One item. `work` runs while `lock` is held, must look again at what is stored, and returns status and message."""

    item: str
    lock: str
    reason: str
    services: tuple[Service, ...]
    work: Callable[[Sender], tuple[str, str]]


@dataclass
class Plan:
    jobs: list[Job] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    up_to_date: int = 0
    redo: Redo | None = None


def run_plan(workspace: Workspace, plan: Plan, options: RunOptions, label: str) -> RunResult:
    jobs = plan.jobs[: options.limit]
    planned = tuple(Planned(job.item, job.reason, total_cost(each.price for each in job.services)) for job in jobs)
    result = RunResult(options.dry_run, planned, tuple(plan.skipped), plan.up_to_date, len(plan.jobs) - len(jobs))
    if options.dry_run:
        return result
    if jobs:
        result = _run_jobs(workspace, jobs, plan.redo, options, label, result)
    if plan.redo and not result.beyond_limit and not result.stopped:
        plan.redo.end()
    return result


def _run_jobs(
    workspace: Workspace, jobs: Sequence[Job], redo: Redo | None, options: RunOptions, label: str, result: RunResult
) -> RunResult:
    services = {id(service): service for job in jobs for service in job.services}.values()
    if options.max_cost is not None and (unpriced := [each.name for each in services if each.price is None]):
        raise ImageTimeError(f"--max-cost needs a price for {', '.join(unpriced)}. Give one in imagetime.yaml.")
    with closing(_caller(options.scheduler)) as caller:
        for service in services:
            caller.check(service)
        if stale := sum(job.reason == STALE for job in jobs):
            _log.info("Redoing %s. What they replace goes to data/superseded/.", plural(stale, "stale item"))
        if redo:
            redo.begin()
        sender = Sender(caller, options)
        with progress(label, len(jobs)) as advance:
            crew = _Crew(workspace, sender, advance)
            # One model after another, so that no machine has to hold two.
            for service, group in groupby(jobs, lambda job: job.services[0]):
                if not sender.stopping.is_set():
                    crew.work_through(list(group), caller.prepare(service, options.concurrency))
    outcomes = tuple(crew.outcomes[job.item] for job in jobs if job.item in crew.outcomes)
    stopped = sender.stop_reason if len(outcomes) < len(jobs) else None
    return replace(result, outcomes=outcomes, requests=sender.meter.requests, cost=sender.meter.cost, stopped=stopped)


def _caller(scheduler: str | None) -> Caller:
    if scheduler is None:
        return LocalCaller()
    from curation.backends.cluster import ClusterCaller

    return ClusterCaller(scheduler)


class _Crew:
    def __init__(self, workspace: Workspace, sender: Sender, advance: Advance) -> None:
        self.outcomes: dict[str, Outcome] = {}
        self._workspace, self._sender, self._advance = workspace, sender, advance
        self._errors: list[BaseException] = []

    def work_through(self, jobs: Sequence[Job], threads: int) -> None:
        queue, running = deque(jobs), []
        self._sender.answered.clear()
        try:
            for index in range(min(threads, len(jobs))):
                if index == 1:
                    # The first request goes alone, so that a wrong key is usually tried once.
                    self._sender.answered.wait(_HEAD_START)
                finished = threading.Event()
                # A daemon, so that a second Ctrl-C need not wait for it.
                threading.Thread(target=self._work, args=(queue, finished), daemon=True).start()
                running.append(finished)
            _wait_for(running)
        except KeyboardInterrupt:
            self._sender.stop("interrupted")
            _log.info("Stopping when the requests in flight are stored. Another Ctrl-C abandons them.")
            _wait_for(running)
            _log.info("Stopped after %s. The same command carries on.", plural(len(self.outcomes), "item"))
            raise
        if self._errors:
            raise self._errors[0]

    def _work(self, queue: deque[Job], finished: threading.Event) -> None:
        try:
            while not self._sender.stopping.is_set():
                try:
                    job = queue.popleft()
                except IndexError:
                    break
                with claim(self._workspace, job.lock) as held, suppress(Stopped):
                    if held:
                        self._do(job)
                if not held:
                    # Another run has it. Come back, in case that run dies or fails.
                    queue.append(job)
                    self._sender.stopping.wait(_POLL)
        except BaseException as error:
            self._errors.append(error)
            self._sender.stopping.set()
        finally:
            finished.set()
            self._sender.answered.set()

    def _do(self, job: Job) -> None:
        try:
            status, message = job.work(self._sender)
        except InputError as error:
            status, message = FAILED, str(error)
        self.outcomes[job.item] = Outcome(job.item, status, message)
        self._sender.stop_if_hopeless()
        self._advance(1)


def _wait_for(events: Sequence[threading.Event]) -> None:
    for event in events:
        # Windows delivers Ctrl-C only between waits.
        while not event.wait(_POLL):
            pass
