"""Asking the user a question. Nobody is asked unless a way to do so is installed, as it is at a terminal."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from curation.core.errors import ImageTimeError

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


def is_agreed_beforehand() -> bool:
    return os.environ.get("IMAGETIME_YES", "").lower() in ("1", "true", "yes")


def require_agreement(text: str, question: str, outcome: str, how: str) -> None:
    """Unless the user agrees, raise an error that states the `outcome`. `how` is how to agree without a terminal."""
    if (agreed := ask(f"{text}\n{question}")) is None:
        raise ImageTimeError(f"{text}\n{outcome}. To go ahead, {how}. --dry-run lists them.")
    if not agreed:
        raise ImageTimeError(f"{outcome}.")
