"""Asking the user a question. Nobody is asked unless a way to do so is installed, as it is at a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Asker = Callable[[str], bool]

_asker: ContextVar[Asker | None] = ContextVar("asker", default=None)


@contextmanager
def asked_by(asker: Asker | None) -> Iterator[None]:
    token = _asker.set(asker)
    try:
        yield
    finally:
        _asker.reset(token)


def ask(question: str) -> bool | None:
    """Whether the user agrees, or None if there is nobody to ask."""
    asker = _asker.get()
    return asker(question) if asker else None
