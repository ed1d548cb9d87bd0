"""What an import would do, worked out in full before anything is written."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from curation.core.findings import Finding, display_path
from curation.core.names import folded, nearest
from curation.ingest.offers import Picture
from curation.ingest.origin import Origin
from curation.model.case import Case
from curation.model.items import Item
from curation.model.workspace import Workspace

KINDS = ("specs", "prompts", "references", "scaffolds", "sheets", "records", "verdicts", "table_rows")
"""A record is that of a refusal or a failure, which has no sheet."""


@dataclass(frozen=True)
class Misnamed:
    """A file or a table row that names no case, and so was left out."""

    path: str
    line: int
    name: str
    nearest: str | None


@dataclass
class Plan:
    """The counters count by `KINDS`."""

    workspace: Workspace
    origin: Origin
    overwrite: bool
    results_only: bool
    cases: dict[str, Case]
    offered_specs: dict[str, Case] = field(default_factory=dict)
    sheet_hashes: dict[Item, str] = field(default_factory=dict)
    steps: list[Callable[[], object]] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    sources_used: set[str] = field(default_factory=set)
    sources_met: set[str | None] = field(default_factory=set)
    added: Counter[str] = field(default_factory=Counter)
    replaced: Counter[str] = field(default_factory=Counter)
    unchanged: Counter[str] = field(default_factory=Counter)
    outranked: Counter[str] = field(default_factory=Counter)
    misnamed: list[Misnamed] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    _nearest: dict[str, str | None] = field(default_factory=dict)

    @property
    def sources_touched(self) -> set[str | None]:
        """The sources of what is written, and of what was there already."""
        return self.sources_used | self.sources_met

    def case(self, name: str) -> Case | None:
        """`cases` is keyed on folded ids."""
        return self.cases.get(folded(name))

    def require_case(self, name: str, path: Path, line: int = 1) -> Case | None:
        """The case that a file names, or None after noting that it is misnamed."""
        if case := self.case(name):
            return case
        if name not in self._nearest:
            self._nearest[name] = nearest(name, (case.id for case in self.cases.values()))
            if self.results_only and name in self.offered_specs:
                message = f"the case {name} is not in this workspace, so its results were left out"
                self.findings.append(Finding.warning("no-case", path, message))
        if not (self.results_only and name in self.offered_specs):
            self.misnamed.append(Misnamed(display_path(path), line, name, self._nearest[name]))
        return None

    def spec_digest(self, case: Case) -> str:
        """The spec that a result belongs to: the one that came with it, else the workspace's."""
        return self.offered_specs.get(case.id, case).digest

    def add(self, kind: str, step: Callable[[], object], source: str, picture: Picture | None = None) -> None:
        self.added[kind] += 1
        self._schedule(step, source, picture)

    def replace(
        self,
        kind: str,
        step: Callable[[], object],
        source: str,
        picture: Picture | None = None,
        *,
        path: Path,
        stored: Path,
        line: int = 1,
    ) -> None:
        """Replace a stored file that differs, which needs the user's consent."""
        if self.overwrite:
            self.replaced[kind] += 1
            self._schedule(step, source, picture)
        else:
            remedy = "Give --overwrite to replace it; the old one then moves to data/superseded/."
            self.error("conflict", path, f"this differs from the stored {display_path(stored)}", remedy, line)

    def error(self, code: str, path: Path, message: str, remedy: str, line: int = 1) -> None:
        self.findings.append(Finding.error(code, path, message, remedy, line))

    def _schedule(self, step: Callable[[], object], source: str, picture: Picture | None) -> None:
        self.steps.append(step)
        self.sources_used.add(source)
        if picture:
            self.pictures.append(picture)
