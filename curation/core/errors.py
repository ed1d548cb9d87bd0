"""Problems in files, and the exceptions that callers can catch."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

Severity = Literal["error", "warning"]
_SHOWN = 20


@dataclass(frozen=True)
class Finding:
    """One problem, with a stable `code` and a `line` that counts from 1."""

    code: str
    severity: Severity
    path: str
    line: int
    message: str
    remedy: str = ""

    @classmethod
    def error(cls, code: str, path: Path, message: str, remedy: str = "", line: int = 1) -> "Finding":
        return cls(code, "error", display_path(path), line, message, remedy)

    @classmethod
    def warning(cls, code: str, path: Path, message: str, remedy: str = "", line: int = 1) -> "Finding":
        return cls(code, "warning", display_path(path), line, message, remedy)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        text = f"{self.path}:{self.line}: {self.severity} {self.code}: {self.message}"
        return f"{text.rstrip('.')}. {self.remedy}" if self.remedy else text


def display_path(path: Path) -> str:
    """The path as a person would type it: relative when it lies under the current folder."""
    try:
        return path.relative_to(Path.cwd()).as_posix()
    except (ValueError, OSError):
        return path.as_posix()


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
