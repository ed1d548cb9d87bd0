"""The exceptions that callers can catch."""

from collections.abc import Iterable
from pathlib import Path

from curation.core.findings import Finding

_SHOWN = 20


class ImageTimeError(Exception):
    """The work could not be done. The message says why, and what to do about it."""


class InputError(ImageTimeError):
    """Files could not be used. `findings` lists every problem; the message shows the first few."""

    def __init__(self, findings: Iterable[Finding], summary: str = "") -> None:
        self.findings = tuple(findings)
        self.summary = summary
        super().__init__(self.findings, summary)

    @classmethod
    def at(cls, code: str, path: Path, message: str, remedy: str = "", line: int = 1) -> "InputError":
        return cls([Finding.error(code, path, message, remedy, line)])

    def __str__(self) -> str:
        lines = [self.summary, *map(str, self.findings[:_SHOWN])]
        if len(self.findings) > _SHOWN:
            lines.append(f"... and {len(self.findings) - _SHOWN} more")
        return "\n".join(filter(None, lines))
