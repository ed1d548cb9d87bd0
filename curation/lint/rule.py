"""What a rule is. Each is declared beside the code that checks it, and `registry` gathers them."""

from dataclasses import dataclass, replace
from pathlib import Path

from curation.core.documents import Document, KeyPath
from curation.core.errors import Finding, Severity, display_path


@dataclass(frozen=True, eq=False)
class Rule:
    """A stable code with its documentation. `remedy` is what a finding says when it has nothing more exact."""

    code: str
    severity: Severity
    what: str
    why: str
    remedy: str

    def at(self, document: Document, keys: KeyPath, message: str, remedy: str = "") -> Finding:
        """A finding on the line of the value at `keys`."""
        return self.in_file(document.path, message, remedy, document.line(*keys))

    def in_file(self, path: Path, message: str, remedy: str = "", line: int = 1) -> Finding:
        return Finding(self.code, self.severity, display_path(path), line, message, remedy or self.remedy)


def as_warning(finding: Finding) -> Finding:
    """For imported text, which its importer cannot mend without changing the benchmark."""
    return replace(finding, severity="warning")
