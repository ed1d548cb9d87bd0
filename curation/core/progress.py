"""Progress of long work. Silent unless a display is installed, as the command line does."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Advance = Callable[[int], None]
Display = Callable[[str, int], AbstractContextManager[Advance]]

_display: ContextVar[Display | None] = ContextVar("display", default=None)


@contextmanager
def shown_by(display: Display) -> Iterator[None]:
    token = _display.set(display)
    try:
        yield
    finally:
        _display.reset(token)


def progress(label: str, total: int) -> AbstractContextManager[Advance]:
    """A context whose value is called with each amount of work done, from any thread."""
    display = _display.get()
    return display(label, total) if display and total else nullcontext(lambda amount: None)


def track(items: Collection[T], label: str) -> Iterator[T]:
    with progress(label, len(items)) as advance:
        for item in items:
            yield item
            advance(1)
