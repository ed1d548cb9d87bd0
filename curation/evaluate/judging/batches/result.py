"""What a batch command did."""

from dataclasses import dataclass
from pathlib import Path

from curation.evaluate.engine.outcomes import RunResult


@dataclass(frozen=True)
class OpenBatch:
    """A submitted batch that has not been collected. `id` is the server's, or None if it has not confirmed one.

    After the day `collect_by`, its replies may have been deleted.
    """

    id: str | None
    status: str
    requests: int
    collect_by: str


@dataclass(frozen=True)
class BatchResult(RunResult):
    """What `judge` did with `export_batch`, `import_batch` or `batch`.

    `requests` counts those that were written or submitted, and `cost` is that of the submitted ones. `outcomes` are
    those of the replies that were read. `files` were written, `waiting` has yet to be collected, and `unmatched` names
    each line that answers no request of this workspace. `held_back` counts the requests that a later run will submit,
    because no more than `token_cap` tokens may be queued.
    """

    files: tuple[Path, ...] = ()
    waiting: tuple[OpenBatch, ...] = ()
    unmatched: tuple[str, ...] = ()
    held_back: int = 0
    token_cap: int | None = None

    @property
    def ok(self) -> bool:
        return super().ok and not self.unmatched
