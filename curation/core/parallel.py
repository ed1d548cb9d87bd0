"""Running work on several cores: in threads where a library releases the interpreter's lock, else in processes."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

from curation.core.progress import progress
from curation.core.tuning import tune_process

T = TypeVar("T")
R = TypeVar("R")

_MOST_THREADS = 8
_IN_A_WORKER = {"MALLOC_TOP_PAD_": str(32 * 2**20)}
"""One picture's memory is kept for the next."""
_WORTH_A_PROCESS = 50
"""Starting a process takes about as long as drawing this many pictures."""


def map_threaded(work: Callable[[T], R], items: Sequence[T], label: str, threads: int | None = None) -> list[R]:
    """The results in order, with progress. An error or Ctrl-C drops the work that has not begun."""
    pool = ThreadPoolExecutor(threads or min(os.cpu_count() or 1, _MOST_THREADS))
    results = []
    try:
        with progress(label, len(items)) as advance:
            for result in pool.map(work, items):
                results.append(result)
                advance(1)
    finally:
        pool.shutdown(cancel_futures=True)
    return results


@contextmanager
def in_processes(work: Callable[[T], R], items: Sequence[T]) -> Iterator[Iterator[R]]:
    """Begins the work, and gives its results in order. It must be picklable with its items, and write nothing."""
    processes = min(os.cpu_count() or 1, _MOST_THREADS, len(items) // _WORTH_A_PROCESS)
    if processes < 2:
        yield map(work, items)
        return
    # Unlike the standard library's pools, this one neither forks threads nor runs the caller's script again.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(processes, timeout=10, initializer=_start_worker, env=_IN_A_WORKER)
    try:
        yield pool.map(work, items, chunksize=4)
    finally:
        pool.shutdown(kill_workers=True)


def _start_worker() -> None:
    signal(SIGINT, SIG_IGN)
    tune_process()
