"""The plain files of a release, parsed. Every table is derived from this alone, by `build` and `verify` alike."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from curation.cases.case import Case
from curation.cases.domains import domain_of
from curation.cases.rubric import Rubric
from curation.cases.settings import SETTINGS
from curation.store import paths
from curation.store.approvals import Approvals
from curation.store.audits import AuditRecord
from curation.store.benchmark import history_of
from curation.store.blob import Blob
from curation.store.items import Item
from curation.store.kept import EqualTexts
from curation.store.manifest import About
from curation.store.rankings import Rankings
from curation.store.references import Reference, ReferenceKind
from curation.store.sheets import ListedRecord
from curation.store.snapshot import Kind, Snapshot
from curation.store.sources import Source
from curation.store.standings import ModelStanding, submitted_standings
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class Contents:
    """Everything in one release: its snapshot, its cases as they are sent, and its `files` by their paths.

    Results go by their cases' present ids. `history` has the rows of `metadata/case_history.jsonl`.
    """

    about: About
    snapshot: Snapshot
    rubric: Rubric
    cases: Mapping[str, Case]
    files: Mapping[str, Blob]
    history: Sequence[Mapping[str, Any]]

    @cached_property
    def records(self) -> dict[Item, ListedRecord]:
        """Those of sheets, refusals and failures."""
        return {sheet.item: sheet.record for sheet in self._presented(Kind.SHEET)}

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return list(self._presented(Kind.VERDICT))

    @cached_property
    def checklists(self) -> list[Verdict]:
        return list(self._presented(Kind.CHECKLIST))

    @cached_property
    def references(self) -> dict[str, Reference]:
        present_id = history_of(self.snapshot).present_id
        return {present_id(name): reference for name, reference in self.snapshot.of(Kind.REFERENCE).items()}

    @cached_property
    def approvals(self) -> Approvals:
        return Approvals(self.snapshot.of(Kind.APPROVAL).values(), self.equal_texts)

    @cached_property
    def equal_texts(self) -> EqualTexts:
        return EqualTexts(self.snapshot.of(Kind.KEPT).values())

    @cached_property
    def sources(self) -> list[Source]:
        return sorted(self.snapshot.of(Kind.CREDIT).values(), key=lambda source: source.id)

    @property
    def audits(self) -> Mapping[str, AuditRecord]:
        return self.snapshot.of(Kind.AUDIT)

    def _presented(self, kind: Kind) -> Iterator[Any]:
        present_id = history_of(self.snapshot).present_id
        return (result.for_case(present_id(result.item.case_id)) for result in self.snapshot.of(kind).values())

    @cached_property
    def reference_kinds(self) -> dict[str, ReferenceKind]:
        return {case_id: record.kind for case_id, record in self.references.items()}

    @cached_property
    def rankings(self) -> Rankings:
        return Rankings(
            self.verdicts,
            self.about.judge,
            self.about.declaration,
            self.equal_texts,
            lambda: (*self._presented(Kind.SHEET), *self.checklists),
        )

    @cached_property
    def standings(self) -> dict[str, ModelStanding]:
        """The standing of each submitted model. Every other is the maintainers'."""
        sheets = ((item, record.source) for item, record in self.records.items())
        return submitted_standings(sheets, (*self.verdicts, *self.checklists), self.cases, self.audits)

    @cached_property
    def domains(self) -> dict[str, str]:
        """Each case's domain."""
        return {case.id: domain_of(case, self.about.domains) for case in self.cases.values()}

    def domains_in(self, setting: str) -> dict[str, str]:
        """`domains`, for the cases that have this setting."""
        prompt = SETTINGS[setting].prompt
        return {case: domain for case, domain in self.domains.items() if paths.prompt_path(case, prompt) in self.files}

    @cached_property
    def sheets(self) -> dict[Item, str]:
        """The path of each sheet."""
        found = {item: self.image(paths.sheet_path(item, "")) for item in sorted(self.records)}
        return {item: path for item, path in found.items() if path}

    @property
    def licences(self) -> list[str]:
        """Every licence that covers some part."""
        own = [self.about.licence] if self.about.own_data else []
        return list(dict.fromkeys([*own, *(source.licence for source in self.sources)]))

    def image(self, stem: str) -> str | None:
        """The path of the image that begins so, whatever its format."""
        return paths.image_in(self.files, stem)
