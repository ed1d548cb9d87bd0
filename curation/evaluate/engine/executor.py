"""Running the tasks that are due, on a few threads. Ctrl-C lets the requests in flight finish and be stored."""

import logging
import threading
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import groupby, islice

from curation.backends.calls import Caller, LocalCaller
from curation.core.errors import ImageTimeError, InputError
from curation.core.progress import Advance, progress
from curation.core.text import estimate, plural
from curation.evaluate.engine.consent import require_consent
from curation.evaluate.engine.locks import try_lock
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus, Planned, Reason, RunResult
from curation.evaluate.engine.planner import Planner
from curation.evaluate.engine.sender import Budget, RequestSender, RunStopped
from curation.evaluate.engine.task import Task
from curation.evaluate.options import RunOptions
from curation.store.workspace import Workspace

_HEAD_START = 2.0
_POLL = 0.1

_log = logging.getLogger(__name__)


def run_tasks(tasks: Iterable[Task], planner: Planner, options: RunOptions, label: str) -> RunResult:
    """Plan the tasks, and run those that are due. `label` heads the progress bar."""
    plan = planner.plan(options.workspace, tasks := list(tasks))
    due = dict(islice(plan.due.items(), options.limit))
    planned = tuple(Planned(task.name, reason, task.price(reason)) for task, reason in due.items())
    result = RunResult(options.dry_run, planned, tuple(plan.skipped), plan.up_to_date, len(plan.due) - len(due))
    if options.dry_run:
        if options.max_cost is not None and (result.estimated_cost is None or result.estimated_cost > options.max_cost):
            fate = "needs a price for every item" if result.estimated_cost is None else "would stop this run early"
            _log.warning("--max-cost %s. A dry run lists all that is due.", fate)
        return result
    if due:
        result = _execute(due, planner, options, label, result)
    planner.end_redo_if_done(tasks)
    return result


def _execute(due: dict[Task, Reason], planner: Planner, options: RunOptions, label: str, plan: RunResult) -> RunResult:
    services = {id(service): service for task, reason in due.items() for service in task.services(reason)}.values()
    if options.max_cost is not None and (unpriced := [each.name for each in services if each.price is None]):
        remedy = "Give one in imagetime.yaml, or a judge's with --price."
        raise ImageTimeError(f"--max-cost needs a price for {', '.join(unpriced)}. {remedy}")
    require_consent(due, options)
    budget = Budget(options.max_cost)
    with closing(_caller(options.scheduler)) as caller:
        for service in services:
            caller.check(service)
        if stale := sum(reason is Reason.STALE for reason in due.values()):
            _log.info("Redoing %s. What they replace goes to data/superseded/.", plural(stale, "stale item"))
        if planner.redo:
            planner.redo.begin()
        sender = RequestSender(caller, budget, options.retries, options.timeout)
        with progress(label, len(due)) as advance:
            pool = _WorkerPool(options.workspace, planner, sender, advance)
            # One model after another, so that no machine has to hold two.
            for service, group in groupby(due, lambda task: task.services(due[task])[0]):
                if not sender.stopping.is_set():
                    pool.run(list(group), caller.prepare(service, options.concurrency))
    outcomes = tuple(pool.outcomes[task] for task in due if task in pool.outcomes)
    stopped = sender.stop_reason if len(outcomes) < len(due) else None
    return replace(plan, outcomes=outcomes, requests=budget.used.requests, cost=budget.used.cost, stopped=stopped)


def _caller(scheduler: str | None) -> Caller:
    if scheduler is None:
        return LocalCaller()
    from curation.backends.cluster import ClusterCaller

    return ClusterCaller(scheduler)


class _WorkerPool:
    """Threads that take tasks from a queue, and run each under its lock if it is still due."""

    def __init__(self, workspace: Workspace, planner: Planner, sender: RequestSender, advance: Advance) -> None:
        self.outcomes: dict[Task, Outcome] = {}
        self._workspace, self._planner, self._sender, self._advance = workspace, planner, sender, advance
        self._errors: list[BaseException] = []

    def run(self, tasks: Sequence[Task], threads: int) -> None:
        queue, running = deque(tasks), []
        self._sender.answered.clear()
        try:
            for index in range(min(threads, len(tasks))):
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
            if self.outcomes:
                spent = estimate([self._sender.budget.used.cost])
                _log.info("Stopped after %s, at a cost of %s.", plural(len(self.outcomes), "item"), spent)
            raise self._errors[0]

    def _work(self, queue: deque[Task], finished: threading.Event) -> None:
        try:
            while not self._sender.stopping.is_set():
                try:
                    task = queue.popleft()
                except IndexError:
                    break
                with try_lock(self._workspace, task.key) as held, suppress(RunStopped):
                    if held:
                        self.outcomes[task] = self._run_if_due(task)
                        self._sender.stop_if_nothing_succeeds()
                        self._advance(1)
                if not held:
                    # Another run has it. Come back, in case that run dies or fails.
                    queue.append(task)
                    self._sender.stopping.wait(_POLL)
        except BaseException as error:
            self._errors.append(error)
            self._sender.stopping.set()
        finally:
            finished.set()
            self._sender.answered.set()

    def _run_if_due(self, task: Task) -> Outcome:
        try:
            state = task.read_state()
            if reason := self._planner.why_due(state):
                return task.run(self._sender, reason)
        except InputError as error:
            return Outcome(task.name, OutcomeStatus.FAILED, str(error))
        if advice := task.advice(state.progress):
            return Outcome(task.name, OutcomeStatus(state.progress), advice)
        return Outcome(task.name, OutcomeStatus.ELSEWHERE)


def _wait_for(events: Sequence[threading.Event]) -> None:
    for event in events:
        # Windows delivers Ctrl-C only between waits.
        while not event.wait(_POLL):
            pass
