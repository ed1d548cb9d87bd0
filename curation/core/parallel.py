"""Running work on several threads, for libraries that release the global interpreter lock."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from curation.core.progress import progress

T = TypeVar("T")
R = TypeVar("R")

_MOST_THREADS = 8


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
