"""The stored results that a change makes stale, and the calls that it costs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from curation.authoring.changes.cases import CaseComparison
from curation.model.case import Case
from curation.model.catalog import Catalog
from curation.model.config import with_bundled_facts
from curation.model.items import Item
from curation.model.judge_prompt import JudgePrompt
from curation.model.prompts import Prompts
from curation.model.references import ReferenceKind
from curation.model.results import Results
from curation.model.settings import PROMPT_ONLY, uses_scaffold


@dataclass(frozen=True)
class StaleResult:
    """A stored sheet or, if it has a `judge`, a verdict."""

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
        self._now, self._before = now, before = cases.now, _under_earlier_sources(cases)
        self.stale_sheets = tuple(
            _stale(item, None, reason)
            for item, sheet in now.sheets.items()
            if sheet.path and (reason := now.why_sheet_is_stale(sheet)) and not before.why_sheet_is_stale(sheet)
        )
        self.stale_verdicts = tuple(
            _stale(verdict.item, verdict.judge, reason)
            for verdict in now.verdicts
            if (reason := now.why_verdict_is_stale(verdict)) and not before.why_verdict_is_stale(verdict)
        )
        self.stale_references = tuple(
            case.id
            for case in now.cases.values()
            if (old := before.cases.get(case.id)) and before.reference_inputs(old) != now.reference_inputs(case)
            if (reference := now.reference(case.id)) and reference.kind == ReferenceKind.GENERATED
            if now.why_reference_is_stale(case) and not before.why_reference_is_stale(old)
        )

    def redo(self) -> tuple[Calls, ...]:
        cases = self._now.cases
        sheets = ((sheet.model, sheet.setting) for sheet in self.stale_sheets if sheet.case_id in cases)
        verdicts = Counter(verdict.judge or "" for verdict in self.stale_verdicts if verdict.case_id in cases)
        references = [Calls("render", "references", len(self.stale_references), None)] if self.stale_references else []
        return (*references, *self._sheet_calls(sheets), *self._judge_calls(verdicts))

    def catch_up(self) -> tuple[Calls, ...]:
        before, now = self._before, self._now
        old_prompt, prompt = (JudgePrompt.load(side.workspace, None).hashes(side.workspace) for side in (before, now))
        sheets = verdicts = 0
        for case in now.cases.values():
            old = before.cases.get(case.id)
            is_same = bool(old and before.sheet_inputs(old, PROMPT_ONLY) == now.sheet_inputs(case, PROMPT_ONLY))
            sheets += not is_same
            verdicts += not (old and is_same and old.digest == case.digest and old_prompt == prompt)
        models = [model.id for model in now.config.models if PROMPT_ONLY in model.settings]
        return (
            *self._sheet_calls((model, PROMPT_ONLY) for model in models for _ in range(sheets)),
            *self._judge_calls(Counter({now.judge_name: verdicts * len(models)})),
        )

    def _sheet_calls(self, sheets: Iterable[tuple[str, str]]) -> Iterator[Calls]:
        """`sheets` are pairs of a model and a setting."""
        listed = {model.id: with_bundled_facts(model) for model in self._now.config.models}
        prices = defaultdict(list)
        for model, setting in sheets:
            prices[model].append(listed[model].sheet_price(uses_scaffold(setting)) if model in listed else None)
        for model, each in prices.items():
            yield Calls("generate", model, len(each), None if None in each else round(sum(filter(None, each)), 6))

    def _judge_calls(self, verdicts: Counter[str]) -> Iterator[Calls]:
        judge = self._now.config.judge
        for name, count in (+verdicts).items():
            price = judge.price if name in (judge.name, self._now.judge_name) else None
            yield Calls("judge", name, count, None if price is None else round(price * count, 6))


class _EarlierPrompts(Prompts):
    """The earlier prompts, for cases that go by their present ids."""

    def __init__(self, cases: CaseComparison) -> None:
        super().__init__(cases.earlier.results.workspace)
        self._cases = cases

    def text(self, case: Case, name: str) -> str:
        return self._cases.earlier.results.prompts.text(self._cases.earlier_cases.get(case.id, case), name)


def _under_earlier_sources(cases: CaseComparison) -> Results:
    """Today's `data/` with the earlier sources. Its cases have their present ids, by which the results are known."""
    earlier, now = cases.earlier.results.workspace, cases.now
    workspace = now.workspace.with_sources_in(earlier.root)
    workspace.config, workspace.history = earlier.config, now.workspace.history
    kept = {key: old if old.id == key else old.renamed(key) for key, old in cases.earlier_cases.items()}
    results = Results(workspace, Catalog(kept | {old.id: old for old in cases.removed}, (), now.catalog.retired, ()))
    results.prompts = _EarlierPrompts(cases)
    return results


def _stale(item: Item, judge: str | None, reason: str) -> StaleResult:
    return StaleResult(item.setting, item.model, item.case_id, judge, reason)
