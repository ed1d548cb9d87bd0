"""The unit of paid work: a key, a state, and `run`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from curation.backends.calls import Service
from curation.cases.case import Case
from curation.core.text import total_cost
from curation.evaluate.engine.outcomes import Outcome, Reason
from curation.evaluate.engine.sender import RequestSender


class TaskProgress(StrEnum):
    """How far a task has got. Only a reference can be `unchecked` or `flagged`, and only a verdict `unscored`."""

    MISSING = "missing"
    FAILED = "failed"
    UNKNOWN = "unknown"
    REFUSED = "refused"
    UNSCORED = "unscored"
    UNCHECKED = "unchecked"
    FLAGGED = "flagged"
    DONE = "done"


class Surprise(StrEnum):
    """Why the user may not expect to pay for a task. Each completes the words "10 would"."""

    UNNAMED_MODELS = "go to several models, since no --model was given."
    REDO_AFTER_EDIT = (
        "redo a result that an edit made stale. `imagetime status` says which edit, and `keep-results` keeps it."
    )
    VOIDS_IMPORTED = "put an imported score out of use."
    JUDGED_BY_ANOTHER = "score a sheet that another judge has scored. --judge names the judge that you want."


@dataclass(frozen=True)
class TaskState:
    """What is stored for a task.

    `time` is when it was requested, and `stale` why it is stale, as `Results` says. `blocked` says why the task
    cannot run at all, and `permanent` marks a result that not even `--redo` replaces.
    """

    progress: TaskProgress = TaskProgress.MISSING
    time: str = ""
    stale: str | None = None
    blocked: str | None = None
    permanent: bool = False


class Task(ABC):
    """One sheet, reference, verdict, draft or review. `name` is shown to people, and `key` names its lock.

    Nothing is sent for a `case` whose file has an error.
    """

    name: str
    key: str
    case: Case | None

    @abstractmethod
    def advice(self, progress: TaskProgress) -> str | None:
        """What to tell the user if a run leaves the task at this point, or None if it counts as finished."""

    @abstractmethod
    def read_state(self) -> TaskState:
        """The state on disk now."""

    def state(self) -> TaskState:
        """The state to plan from, which may come from a snapshot."""
        return self.read_state()

    @abstractmethod
    def services(self, reason: Reason) -> tuple[Service, ...]:
        """The models that `run` will call, in order."""

    def surprises(self, reason: Reason) -> Iterator[Surprise]:
        """Why a run must ask before it pays for this."""
        return iter(())

    def price(self, reason: Reason) -> float | None:
        return total_cost(service.price for service in self.services(reason))

    @abstractmethod
    def run(self, sender: RequestSender, reason: Reason) -> Outcome:
        """Send the requests and store the result. The task is locked, and was due when the lock was taken."""
