"""What a run planned, and what came of it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from curation.core.text import total_cost
from curation.core.typed import plain


class Reason(StrEnum):
    """Why a task is due: how far its stored result got, or one of the last three."""

    MISSING = "missing"
    FAILED = "failed"
    UNKNOWN = "unknown"
    REFUSED = "refused"
    UNSCORED = "unscored"
    UNCHECKED = "unchecked"
    FLAGGED = "flagged"
    STALE = "stale"
    REDO = "redo"
    IN_ANOTHER_RUN = "in another run"


class OutcomeStatus(StrEnum):
    """How a task ended. `flagged` is a reference that failed its checks, and `elsewhere` one that another run did."""

    DONE = "done"
    REFUSED = "refused"
    FLAGGED = "flagged"
    UNSCORED = "unscored"
    FAILED = "failed"
    UNKNOWN = "unknown"
    ELSEWHERE = "elsewhere"


@dataclass(frozen=True)
class Planned:
    """An item that is due, why, and its price in US dollars if that is known."""

    item: str
    reason: Reason
    price: float | None


@dataclass(frozen=True)
class Skipped:
    """An item that is not finished, and that this run leaves alone. The reason says how to get it done."""

    item: str
    reason: str


@dataclass(frozen=True)
class Outcome:
    """What came of one item, and why if that is no result."""

    item: str
    status: OutcomeStatus
    message: str = ""


@dataclass(frozen=True)
class RunResult:
    """What a run did. Costs are US dollars at the configured prices, or None if one of those is unknown.

    `up_to_date` counts the items that needed nothing, and `beyond_limit` those that were due but past the limit.
    `stopped` says why the run ended before its plan did.
    """

    dry_run: bool
    planned: tuple[Planned, ...]
    skipped: tuple[Skipped, ...]
    up_to_date: int
    beyond_limit: int
    outcomes: tuple[Outcome, ...] = ()
    requests: int = 0
    cost: float | None = 0.0
    stopped: str | None = None

    @property
    def estimated_cost(self) -> float | None:
        return total_cost(planned.price for planned in self.planned)

    @property
    def counts(self) -> dict[str, int]:
        found = Counter(outcome.status for outcome in self.outcomes)
        return {status.value: found[status] for status in OutcomeStatus}

    @property
    def ok(self) -> bool:
        """Whether nothing needs attention. A refusal is a result, not a failure."""
        fine = (OutcomeStatus.DONE, OutcomeStatus.REFUSED, OutcomeStatus.ELSEWHERE)
        settled = all(outcome.status in fine for outcome in self.outcomes)
        return self.dry_run or (settled and not self.skipped and not self.stopped)

    def to_json(self) -> dict[str, Any]:
        return {**plain(self), "estimated_cost": self.estimated_cost, "counts": self.counts}
