"""Progress, log messages and questions, on stderr."""

import logging
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from curation.cli.output import note
from curation.core.asking import asked_by
from curation.core.progress import Advance, shown_by
from curation.core.text import for_terminal

_SECONDS_BETWEEN_LINES = 2.0


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = "warning: " if record.levelno >= logging.WARNING else ""
        note(prefix + record.getMessage())


@contextmanager
def on_stderr() -> Iterator[None]:
    logger, handler = logging.getLogger("curation"), _Notes()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        at_terminal = sys.stdin is not None and sys.stdin.isatty()
        with shown_by(_bar if sys.stderr.isatty() else _lines), asked_by(_ask if at_terminal else None):
            yield
    finally:
        logger.removeHandler(handler)


def _ask(question: str) -> bool:
    print(f"{for_terminal(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


@contextmanager
def _bar(label: str, total: int) -> Iterator[Advance]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(label), total=total)
        yield lambda amount: bar.advance(task, amount)


@contextmanager
def _lines(label: str, total: int) -> Iterator[Advance]:
    """For logs: a line every few seconds, and none for work that is quickly done."""
    lock, done, last = threading.Lock(), 0, time.monotonic()

    def advance(amount: int) -> None:
        nonlocal done, last
        with lock:
            done += amount
            if time.monotonic() - last >= _SECONDS_BETWEEN_LINES:
                last = time.monotonic()
                note(f"{label}: {done:,} of {total:,}")

    yield advance
