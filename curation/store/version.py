"""A version of the benchmark: its cases, its results, which of them are current, and their rankings."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from curation.cases.case import Case
from curation.store.audits import AuditRecord
from curation.store.benchmark import Benchmark
from curation.store.items import Item
from curation.store.outgoing import Outgoing, redactor_of
from curation.store.rankings import Rankings
from curation.store.same_as import SameAs, declared_same_as
from curation.store.sheets import Sheet
from curation.store.snapshot import Kind, Snapshot
from curation.store.sources import Source, is_submission
from curation.store.staleness import Inputs
from curation.store.standings import ModelStanding, submitted_standings
from curation.store.verdicts import Verdict

_Result = TypeVar("_Result", Sheet, Verdict)


class Version(Inputs):
    """A snapshot as commands use it. Results go by their cases' present ids, and those of retired cases and
    withdrawn models are left out.

    A `benchmark` that has the snapshot's sources saves compiling them again. With `case_set`, the version holds only
    that set's cases.
    """

    def __init__(self, snapshot: Snapshot, benchmark: Benchmark | None = None, *, case_set: str | None = None) -> None:
        super().__init__(snapshot, benchmark or Benchmark(snapshot))
        self.config, self.case_set = self.benchmark.config, case_set
        self.cases = self.catalog.cases if case_set is None else self.benchmark.cases_of_set(case_set)

    @property
    def judge_name(self) -> str:
        return self.benchmark.judge_name

    def cases_in(self, setting: str) -> dict[str, Case]:
        """The cases that have this setting. Coverage counts only those."""
        return {case.id: case for case in self.cases.values() if self.prompts.has_setting(case, setting)}

    def iter_sheets(self) -> Iterator[Sheet]:
        """Every outcome, refusals and stale sheets included."""
        return self._shown(self.snapshot.of(Kind.SHEET).values())

    def iter_verdicts(self) -> Iterator[Verdict]:
        """Every verdict of every judge, unscored and stale ones included."""
        return self._shown(self.snapshot.of(Kind.VERDICT).values())

    def iter_checklists(self) -> Iterator[Verdict]:
        return self._shown(self.snapshot.of(Kind.CHECKLIST).values())

    def sheet(self, item: Item) -> Sheet | None:
        return sheet.for_case(self.history.present_id(item.case_id)) if (sheet := self._sheet(item)) else None

    def verdict(self, judge: str, item: Item, kind: Kind = Kind.VERDICT) -> Verdict | None:
        found: Verdict | None = self.snapshot.of(kind).get(f"{judge}/{self.first(item)}")
        return found and found.for_case(self.history.present_id(item.case_id))

    def first(self, item: Item) -> Item:
        """The item as a snapshot knows it."""
        return Item(item.setting, item.model, self.history.first_id(item.case_id))

    @cached_property
    def sheets(self) -> dict[Item, Sheet]:
        return {sheet.item: sheet for sheet in self.iter_sheets()}

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return list(self.iter_verdicts())

    @cached_property
    def current_sheets(self) -> dict[Item, Sheet]:
        return {sheet.item: sheet for sheet in self.iter_sheets() if not self.why_stale(sheet)}

    @cached_property
    def stale_verdicts(self) -> list[tuple[Verdict, str]]:
        """Each with its reason."""
        return [(verdict, why) for verdict in self.verdicts if (why := self.why_stale(verdict))]

    @cached_property
    def current_verdicts(self) -> list[Verdict]:
        stale = {id(verdict) for verdict, _ in self.stale_verdicts}
        return [verdict for verdict in self.verdicts if id(verdict) not in stale]

    @cached_property
    def current_checklists(self) -> list[Verdict]:
        return [checklist for checklist in self.iter_checklists() if not self.why_stale(checklist)]

    @cached_property
    def checklist_rankings(self) -> Rankings:
        return Rankings(self.current_checklists, self.config.judge.name, None, self.equal_texts)

    def why_reference_is_stale(self, case: Case) -> str | None:
        """For a real reference. A sketch is drawn again."""
        return self.why_stale(reference) if (reference := self.real_reference(case.id)) else None

    @property
    def sources(self) -> Mapping[str, Source]:
        return self.snapshot.of(Kind.CREDIT)

    @property
    def audits(self) -> Mapping[str, AuditRecord]:
        return self.snapshot.of(Kind.AUDIT)

    @cached_property
    def outgoing(self) -> Outgoing:
        return Outgoing(redactor_of(self.config), self.sources)

    @cached_property
    def same_as(self) -> SameAs | None:
        return declared_same_as(self.config.judge)

    @cached_property
    def rankings(self) -> Rankings:
        return Rankings(
            self.current_verdicts,
            self.config.judge.name,
            self.same_as,
            self.equal_texts,
            lambda: (*self.current_sheets.values(), *self.current_checklists),
        )

    def standings(self, sheets: Iterable[Sheet] | None = None) -> dict[str, ModelStanding]:
        """The standing of each submitted model, or at least of those with these `sheets`. Others have none."""
        sheets = self.iter_sheets() if sheets is None else sheets
        submitted = ((x.item, x.source) for x in sheets if is_submission(x.source) and not self.why_stale(x))
        return submitted_standings(
            submitted, (*self.current_verdicts, *self.current_checklists), self.cases, self.audits
        )

    def _shown(self, results: Iterable[_Result]) -> Iterator[_Result]:
        if self.history.earlier_ids:
            results = (result.for_case(self.history.present_id(result.item.case_id)) for result in results)
        if self.history.withdrawn:
            results = (result for result in results if result.item.model not in self.history.withdrawn)
        if self.case_set is not None:
            return (result for result in results if result.item.case_id in self.cases)
        return (result for result in results if result.item.case_id not in self.catalog.retired)
