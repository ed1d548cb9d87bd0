"""Deciding which tasks are due."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from curation.authoring.validation import case_errors
from curation.core.errors import display_path
from curation.core.files import write_file
from curation.core.hashing import hash_json
from curation.core.text import read_text
from curation.evaluate.engine.locks import is_locked
from curation.evaluate.engine.outcomes import Reason, Skipped
from curation.evaluate.engine.task import Task, TaskProgress, TaskState
from curation.evaluate.options import RunOptions
from curation.store.records import now
from curation.store.workspace import Workspace

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Redo:
    """A request to replace the results from before `since`.

    The file at `path` holds that time until all are redone, so that the same command carries on after a kill.
    """

    path: Path
    since: str
    selection: str

    @classmethod
    def of(cls, options: RunOptions, names: Iterable[str]) -> "Redo":
        """The unfinished redo of exactly these items, or of the same command before a rename. Or else a new one."""
        folder = options.workspace.contained(options.workspace.locks_dir)
        own, selection = folder / f"redo-{hash_json(sorted(names))[:32]}.txt", options.selection
        alike = (path for path in sorted(folder.glob("redo-*.txt")) if read_text(path).endswith(selection))
        if not (path := own if own.is_file() else next(alike, None)):
            return cls(own, now(), selection)
        since = read_text(path).partition(" ")[0]
        _log.info(
            "Carrying on the redo that began at %s UTC. To begin anew, delete %s.", since[:19], display_path(path)
        )
        return cls(path, since, selection)

    def begin(self) -> None:
        write_file(self.path, f"{self.since} {self.selection}")


@dataclass
class RunPlan:
    """The tasks that are due and why, in order, and what becomes of the others."""

    due: dict[Task, Reason] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    up_to_date: int = 0


@dataclass(frozen=True)
class Planner:
    """The rules of one run. What is missing, failed, unchecked or stale is due, and whatever else the user asked for.

    `redo` asks for every result again, and `redo_if` for those whose progress maps to True.
    """

    redo: Redo | None = None
    redo_if: Mapping[TaskProgress, bool] = field(default_factory=dict)
    keep_stale: bool = False
    began: str = field(default_factory=now)

    def plan(self, workspace: Workspace, tasks: Iterable[Task]) -> RunPlan:
        plan = RunPlan()
        for task in tasks:
            state = task.state()
            reason = self.why_due(state)
            if not reason and state.progress is TaskProgress.UNKNOWN:
                if is_locked(workspace, task.key):
                    reason = Reason.IN_ANOTHER_RUN
                else:
                    # That run may have finished since the state was read.
                    state = task.read_state()
            if reason:
                plan.due[task] = reason
            elif why := state.blocked or task.advice(state.progress):
                plan.skipped.append(Skipped(task.name, why))
            elif state.stale and self.keep_stale:
                plan.skipped.append(Skipped(task.name, f"{state.stale}, and --keep-stale was given"))
            else:
                plan.up_to_date += 1
        errors = case_errors(workspace, {task.case for task in plan.due if task.case})
        for task, error in [(x, errors[x.case.id]) for x in plan.due if x.case and x.case.id in errors]:
            del plan.due[task]
            plan.skipped.append(Skipped(task.name, error))
        return plan

    def end_redo_if_done(self, tasks: Iterable[Task]) -> None:
        """An old result stays until its successor arrives, so only the redo's record says that it is still due."""
        if self.redo and self.redo.path.is_file():
            states = (task.read_state() for task in tasks)
            if not any(self.why_due(state) or state.progress is TaskProgress.UNKNOWN for state in states):
                self.redo.path.unlink(missing_ok=True)

    def why_due(self, state: TaskState) -> Reason | None:
        if state.blocked or state.permanent:
            return None
        if state.progress in (TaskProgress.MISSING, TaskProgress.FAILED):
            return Reason(state.progress)
        if state.time >= self.began:
            # Another run asked since this one read its cases, so its inputs are the newer ones.
            return Reason.UNCHECKED if state.progress is TaskProgress.UNCHECKED and not state.stale else None
        if self.redo and state.time < self.redo.since:
            return Reason.REDO
        if state.stale:
            return None if self.keep_stale else Reason.STALE
        wanted = state.progress is TaskProgress.UNCHECKED or self.redo_if.get(state.progress)
        return Reason(state.progress) if wanted else None
