"""What keeps two runs, or a run and its resumption, from paying for one item twice."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from curation.core.files import write_file
from curation.core.hashing import hash_json, hash_text
from curation.core.text import read_text
from curation.evaluate.records import now
from curation.model.workspace import Workspace

_log = logging.getLogger(__name__)


@contextmanager
def claim(workspace: Workspace, name: str) -> Iterator[bool]:
    """Hold an item, if no other thread or process does. Yields whether it is held. A killed process lets go."""
    path = _claim_path(workspace, name)
    lock = FileLock(path)
    # Removing a lock file is safe only if nobody is about to lock it, so both happen under one further lock.
    with workspace.lock("claims"), suppress(Timeout):
        lock.acquire(blocking=False)
    if not lock.is_locked:
        yield False
        return
    try:
        yield True
    finally:
        with workspace.lock("claims"):
            lock.release()
            path.unlink(missing_ok=True)


def is_claimed(workspace: Workspace, name: str) -> bool:
    if not _claim_path(workspace, name).exists():
        return False
    with claim(workspace, name) as held:
        return not held


@dataclass(frozen=True)
class Redo:
    """A request to do finished items again: those from before `since`.

    The time stays on disk until the last of them is redone, so that the same command carries on after a kill.
    """

    path: Path
    since: str

    @classmethod
    def of(cls, workspace: Workspace, names: Iterable[str]) -> "Redo":
        path = workspace.contained(workspace.locks_dir / f"redo-{hash_json(sorted(names))[:32]}.txt")
        if not path.is_file():
            return cls(path, now())
        since = read_text(path)
        _log.info("Carrying on the redo that began at %s UTC.", since[:19])
        return cls(path, since)

    def covers(self, time: object) -> bool:
        return not isinstance(time, str) or time < self.since

    def begin(self) -> None:
        write_file(self.path, self.since)

    def end(self) -> None:
        self.path.unlink(missing_ok=True)


def _claim_path(workspace: Workspace, name: str) -> Path:
    return workspace.contained(workspace.locks_dir / f"item-{hash_text(name)[:32]}.lock")
