"""What an import would do, worked out in full before anything is written."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from curation.core.findings import Finding, display_path
from curation.core.names import folded, nearest
from curation.ingest.merge import Choice, Merge
from curation.ingest.offers import CaseOffer, Picture
from curation.ingest.origin import Origin, with_terms
from curation.ingest.whole_release import WholeRelease
from curation.model.case import Case
from curation.model.items import Item
from curation.model.prompts import Prompts
from curation.model.sources import Source, load_sources
from curation.model.workspace import Workspace

KINDS = ("specs", "prompts", "references", "scaffolds", "sheets", "records", "verdicts", "table_rows", "ratings")
"""A record is that of a refusal or a failure, which has no sheet. A rating is one rater's, of one sheet."""


@dataclass(frozen=True)
class Misnamed:
    """A file or a table row that names no case, and so was left out."""

    path: str
    line: int
    name: str
    nearest: str | None


@dataclass
class Plan:
    """The counters count by `KINDS`.

    `own` is the release being imported, if it is one of this workspace's benchmark: its files are stored as they are,
    with no source added. `names_judge` says that the user chose the judge's name. `aliases` give the id here of a
    case that the source calls otherwise, and `retired` are the ids whose results are left out.
    """

    workspace: Workspace
    origin: Origin
    merge: Merge
    own: WholeRelease | None
    names_judge: bool
    results_only: bool
    cases: dict[str, Case]
    retired: Container[str]
    aliases: dict[str, str] = field(default_factory=dict)
    offered_specs: dict[str, Case] = field(default_factory=dict)
    sheet_hashes: dict[Item, str] = field(default_factory=dict)
    steps: list[Callable[[], object]] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    sources_used: set[str] = field(default_factory=set)
    sources_of_cases: set[str] = field(default_factory=set)
    sources_met: set[str | None] = field(default_factory=set)
    added: Counter[str] = field(default_factory=Counter)
    replaced: Counter[str] = field(default_factory=Counter)
    unchanged: Counter[str] = field(default_factory=Counter)
    outranked: Counter[str] = field(default_factory=Counter)
    removed: Counter[str] = field(default_factory=Counter)
    kept: list[str] = field(default_factory=list)
    misnamed: list[Misnamed] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    _nearest: dict[str, str | None] = field(default_factory=dict)

    @cached_property
    def prompts(self) -> Prompts:
        """For the steps, which run after their cases have been stored."""
        return Prompts(self.workspace)

    @property
    def sources_touched(self) -> set[str | None]:
        """The sources of what is written, and of what was there already."""
        return self.sources_used | self.sources_met

    def changed_sources(self) -> list[Source]:
        """The sources to record: new ones in use, and stored ones whose licence or credit this import supplies."""
        own, known = self.origin.source, load_sources(self.workspace)
        offered = {own.id: own, **self.origin.carried}
        touched = self.sources_touched | (self.origin.carried.keys() if self.own else set())
        changed = [offered[key] for key in offered.keys() & touched if key not in known]
        for key in known.keys() & touched:
            if news := offered.get(key, own if known[key].name == own.name else None):
                updated = with_terms(known[key], news.licence, news.credit, only_unknown=key not in offered)
                changed += [updated] if updated != known[key] else []
        return changed

    def case_sources(self, offer: CaseOffer) -> tuple[str, ...]:
        """The ids of the sources that an offered case came from."""
        origin = self.origin
        recorded = offer.record.sources if offer.record else ()
        sources = tuple(key for key in recorded if key in origin.carried) or origin.case_sources
        return tuple(key for key in sources if not self.own or key != origin.source.id)

    def case(self, name: str) -> Case | None:
        """The case that has or once had this id. `cases` is keyed on folded ids."""
        return self.cases.get(folded(self._present_id(name)))

    def is_retired(self, name: str) -> bool:
        return self._present_id(name) in self.retired

    def _present_id(self, name: str) -> str:
        return self.aliases.get(folded(name)) or self.workspace.history.present_id(name)

    def require_case(self, name: str, path: Path, line: int = 1, other_ids: Sequence[str] = ()) -> Case | None:
        """The case that a file names, or None after noting that it is retired or misnamed."""
        name = next((known for known in (name, *other_ids) if self.case(known) or self.is_retired(known)), name)
        if case := self.case(name):
            return case
        if self.is_retired(name):
            if name not in self._nearest and not self.own:
                self._nearest[name] = None
                self.findings.append(Finding.warning("retired", path, f"{name} is retired, so its files were left out"))
            return None
        is_left_out = (self.results_only or self.own) and name in self.offered_specs
        if name not in self._nearest:
            self._nearest[name] = nearest(name, (case.id for case in self.cases.values()))
            if is_left_out:
                message = f"the case {name} is not in this workspace, so its results were left out"
                self.findings.append(Finding.warning("no-case", path, message))
        if not is_left_out:
            self.misnamed.append(Misnamed(display_path(path), line, name, self._nearest[name]))
        return None

    def spec_digest(self, case: Case) -> str:
        """The spec that a result belongs to: the one that came with it, else the workspace's."""
        return self.offered_specs.get(case.id, case).digest

    def add(self, kind: str, step: Callable[[], object], source: str | None, picture: Picture | None = None) -> None:
        self.added[kind] += 1
        self.schedule(step, source, picture)

    def replace(
        self,
        kind: str,
        step: Callable[[], object],
        source: str | None,
        picture: Picture | None = None,
        *,
        path: Path,
        stored: Path,
        versions: tuple[str, str | None, str | None] = ("", "ours", "theirs"),
        line: int = 1,
    ) -> bool:
        """Replace a stored file that differs, if the release supersedes it or the user agrees. Returns whether.

        `versions` are its key in a release's state, and the digests of the stored file and the offered one.
        """
        choice = self.merge.choose(*versions)
        if choice is Choice.THEIRS:
            self.replaced[kind] += 1
            self.schedule(step, source, picture)
        elif choice is Choice.OURS:
            self.kept.append(display_path(stored))
        else:
            self.error("conflict", path, *self.merge.conflict(display_path(stored)), line)
        return choice is Choice.THEIRS

    def error(self, code: str, path: Path, message: str, remedy: str, line: int = 1) -> None:
        self.findings.append(Finding.error(code, path, message, remedy, line))

    def schedule(self, step: Callable[[], object], source: str | None, picture: Picture | None) -> None:
        self.steps.append(step)
        if source:
            self.sources_used.add(source)
        if picture:
            self.pictures.append(picture)
