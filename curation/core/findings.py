"""A problem in a file: where it is, what it is and how to mend it."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

Severity = Literal["error", "warning"]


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
