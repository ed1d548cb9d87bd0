"""A lock for each task, so that two runs never pay for the same one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from curation.core.hashing import hash_text
from curation.store.workspace import Workspace

# Removing a lock file is safe only if nobody is about to lock it, so both happen under this further lock.
_GUARD = "claims"


@contextmanager
def try_lock(workspace: Workspace, key: str) -> Iterator[bool]:
    """Lock a task, unless another thread or process has. Yields whether that worked. A killed process lets go."""
    path = _lock_path(workspace, key)
    lock = FileLock(path)
    with workspace.lock(_GUARD), suppress(Timeout):
        lock.acquire(blocking=False)
    if not lock.is_locked:
        yield False
        return
    try:
        yield True
    finally:
        with workspace.lock(_GUARD):
            lock.release()
            path.unlink(missing_ok=True)


def is_locked(workspace: Workspace, key: str) -> bool:
    if not _lock_path(workspace, key).exists():
        return False
    with try_lock(workspace, key) as held:
        return not held


def _lock_path(workspace: Workspace, key: str) -> Path:
    return workspace.contained(workspace.locks_dir / f"item-{hash_text(key)[:32]}.lock")
