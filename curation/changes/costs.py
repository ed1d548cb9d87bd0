"""The stored results that a change makes stale, and the calls that the paid commands then plan."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from curation.cases.settings import PROMPT_ONLY, uses_reference, uses_scaffold
from curation.changes.cases import CaseComparison
from curation.core.text import total_cost
from curation.evaluate.engine.outcomes import Reason
from curation.evaluate.engine.planner import Planner
from curation.evaluate.generation.generate import SheetRun, SheetTask
from curation.evaluate.judging.judge import VerdictTask
from curation.evaluate.judging.scoring_task import Scorer
from curation.evaluate.options import ATTEMPTS
from curation.places.workspace import Results
from curation.store.benchmark import Benchmark
from curation.store.config import with_bundled_facts
from curation.store.items import Item
from curation.store.references import ReferenceKind
from curation.store.sheets import Sheet
from curation.store.snapshot import Kind


@dataclass(frozen=True)
class StaleResult:
    """A stored sheet or, if it has a `judge`, a verdict or a checklist."""

    setting: str
    model: str
    case_id: str
    judge: str | None
    reason: str


@dataclass(frozen=True)
class Calls:
    """Requests to one image model or judge. `cost` is in US dollars, and None if no price is configured."""

    job: str
    name: str
    calls: int
    cost: float | None


class Costs:
    """Today's stored results, held against the earlier sources and against the present ones."""

    def __init__(self, cases: CaseComparison) -> None:
        self._now = now = cases.now
        # With today's renames, by which the results are known.
        earlier = cases.earlier.benchmark.snapshot
        renamed = {**earlier.of(Kind.RENAMED), **now.snapshot.of(Kind.RENAMED)}
        self._before = before = Results(
            now.workspace, Benchmark(earlier.with_parts({Kind.RENAMED: renamed}), skip_broken=True)
        )
        self.stale_sheets = tuple(
            _stale(item, None, reason)
            for item, sheet in now.sheets.items()
            if sheet.path and (reason := now.why_stale(sheet)) and not before.why_stale(sheet)
        )
        self.stale_verdicts = tuple(
            _stale(verdict.item, verdict.judge, reason)
            for verdict, reason in now.stale_verdicts
            if not before.why_stale(verdict)
        )
        self.stale_checklists = tuple(
            _stale(x.item, x.judge, reason)
            for x in now.iter_checklists()
            if (reason := now.why_stale(x)) and not before.why_stale(x)
        )
        self.stale_references = tuple(
            case.id
            for case in now.cases.values()
            if (reference := now.reference(case.id)) and reference.kind is ReferenceKind.GENERATED
            if now.why_stale(reference) and before.case(case.id) and not before.why_stale(reference)
        )

    def redo(self) -> tuple[Calls, ...]:
        """What `render`, `generate` and then `judge` would plan because of the change."""
        now, before = self._now, self._before
        drawn = [item for item, sheet in now.sheets.items() if self._is_redrawn(sheet) and not before.why_stale(sheet)]
        outdated = {(x.judge, Item(x.setting, x.model, x.case_id)) for x in self.stale_verdicts}
        due, was_due = _due_for_judge(now), _due_for_judge(before)
        rejudged = {item for item in due if item not in was_due} | (due & {item for _, item in outdated})
        verdicts = Counter({now.judge_name: len({*rejudged, *drawn})})
        # Any other judge that was paid here runs again only when it is named.
        for judge, item in outdated:
            verdict, has_image = now.verdict(judge or "", item), item in now.sheets and now.sheets[item].path
            if judge not in (now.judge_name, before.judge_name) and verdict and not verdict.source and has_image:
                verdicts[verdict.judge] += item in drawn or item in now.current_sheets
        references = [Calls("render", "references", len(self.stale_references), None)] if self.stale_references else []
        return (
            *references,
            *self._sheet_calls((x.model, x.setting) for x in drawn),
            *self._judge_calls(verdicts),
            *self._checklist_calls(set(drawn)),
        )

    def _is_redrawn(self, sheet: Sheet) -> bool:
        """Whether `generate` would ask for this sheet again, once `render` has replaced the stale references."""
        now, item, case = self._now, sheet.item, self._now.cases.get(sheet.item.case_id)
        model = next((model for model in now.config.models if model.id == item.model and model.backend), None)
        if not (case and model and model.may_run(item.setting) and now.prompts.has_setting(case, item.setting)):
            return False
        if uses_reference(item.setting) and case.id in self.stale_references:
            return sheet.is_finished and "scaffold" in (sheet.record.inputs or {})
        return Planner().why_due(SheetTask(SheetRun(now), model, item.setting, case).state()) is Reason.STALE

    def _checklist_calls(self, drawn: Collection[Item]) -> Iterator[Calls]:
        now, judge = self._now, self._now.config.judge
        stale = (
            x
            for x in now.iter_checklists()
            if x.judge == judge.name and (x.item in drawn or now.why_stale(x)) and not self._before.why_stale(x)
        )
        if count := sum(x.item in drawn or x.item in now.current_sheets for x in stale):
            yield Calls("judge --checklist", judge.name, count, total_cost([judge.for_checklists.price] * count))

    def catch_up(self) -> tuple[Calls, ...]:
        before, now = self._before, self._now
        old_prompt, prompt = (side.benchmark.chosen_judge_prompt().hashes for side in (before, now))
        sheets = verdicts = 0
        for case in now.cases.values():
            old, item = before.case(case.id), Item(PROMPT_ONLY, "", case.id)
            sheets += not old or bool(now.why_changed(item, before.sheet_inputs(old, PROMPT_ONLY)))
            verdicts += (
                not old
                or old_prompt != prompt
                or bool(now.why_changed(item, before.score_inputs(old, PROMPT_ONLY, None)))
            )
        models = [
            model.id
            for model in now.config.models
            if PROMPT_ONLY in model.settings and model.id not in now.history.withdrawn
        ]
        return (
            *self._sheet_calls((model, PROMPT_ONLY) for model in models for _ in range(sheets)),
            *self._judge_calls(Counter({now.judge_name: verdicts * len(models)})),
        )

    def _sheet_calls(self, sheets: Iterable[tuple[str, str]]) -> Iterator[Calls]:
        """`sheets` are pairs of a listed model and a setting."""
        listed = {model.id: with_bundled_facts(model) for model in self._now.config.models}
        prices = defaultdict(list)
        for model, setting in sheets:
            prices[model].append(listed[model].sheet_price(uses_scaffold(setting)))
        yield from (Calls("generate", model, len(each), total_cost(each)) for model, each in prices.items())

    def _judge_calls(self, verdicts: Counter[str]) -> Iterator[Calls]:
        judge = self._now.config.judge
        for name, count in (+verdicts).items():
            price = judge.price if name in (judge.name, self._now.judge_name) else None
            yield Calls("judge", name, count, total_cost([price] * count))


def _due_for_judge(results: Results) -> set[Item]:
    """The sheets that a plain `judge` would ask about."""
    judge, prompt = results.config.judge, results.benchmark.chosen_judge_prompt()
    scorer, planner = Scorer(results.judge_name, judge, prompt, ATTEMPTS), Planner()
    sheets = (sheet for sheet in results.sheets.values() if sheet.path and sheet.item.case_id in results.cases)
    return {x.item for x in sheets if planner.why_due(VerdictTask(results, scorer, x, [], in_batch=False).state())}


def _stale(item: Item, judge: str | None, reason: str) -> StaleResult:
    return StaleResult(item.setting, item.model, item.case_id, judge, reason)
