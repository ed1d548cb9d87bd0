"""What a back end implements.

An entry point in the group `imagetime.backends` names a function that takes a `ModelConfig` and returns a `Backend`.
That function should be quick, and raise `ImageTimeError` if a key or a package is missing.
"""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable


@dataclass(frozen=True)
class ImageRequest:
    """A request for one image. `scaffold` is a file's bytes in the scaffold settings, and `timeout` is in seconds."""

    prompt: str
    scaffold: bytes | None
    seed: int
    timeout: float


@dataclass(frozen=True)
class GeneratedImage:
    """A PNG, JPEG or WebP file's bytes, and whatever the record should say of how it was made.

    `seed` is None if the model takes none. `rewritten_prompt` is the text that took the prompt's place, if any did.
    `truncation` is how many tokens the prompt had and how many were kept, if it was cut.
    """

    data: bytes
    seed: int | None = None
    answered_by: str | None = None
    rewritten_prompt: str | None = None
    truncation: tuple[int, int] | None = None
    notes: tuple[str, ...] = ()


class Backend(Protocol):
    """One image model. Several threads call it at once."""

    def generate(self, request: ImageRequest) -> GeneratedImage:
        """Ask for one image, once: the caller decides what may be asked again.

        Raise a `BackendError` to say what became of the request, or `ImageTimeError` to stop the run.
        Any other exception counts as `OutcomeUnknown`.
        """
        ...


@runtime_checkable
class LocalBackend(Backend, Protocol):
    """A model that runs in this process. It gets one request at a time, and is dropped before the next is loaded."""

    def load(self) -> None:
        """Called once, before the first request."""
        ...


class BackendError(Exception):
    """A request gave no result. Raise one of the four kinds below."""


class Refused(BackendError):
    """The model or its filter declined. That is the item's result."""


class Rejected(BackendError):
    """The request surely produced nothing, and asking again at once would not help."""


class TryAgain(BackendError):
    """The request surely produced nothing, and may be sent again, after `retry_after` seconds if that is given."""

    def __init__(self, message: str, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class OutcomeUnknown(BackendError):
    """An image may have been made and paid for. `reply` is what came back, if anything, and is kept on disk."""

    def __init__(self, message: str, reply: bytes = b"") -> None:
        super().__init__(message)
        self.reply = reply
