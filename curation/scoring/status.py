"""How far a run has got: what is done, missing, failed and stale, for each model and setting."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from curation.cases.settings import PROMPT_ONLY, SETTINGS, require_setting
from curation.layout.flags import LayoutFlags
from curation.places.workspace import Results
from curation.scoring.selection import Stale
from curation.store.items import Item
from curation.store.references import ReferenceStatus
from curation.store.sheets import Sheet, SheetStatus
from curation.store.verdicts import Verdict, VerdictStatus
from curation.store.workspace import Workspace

MISSING, STALE, UNJUDGED = "missing", "stale", "unjudged"
SHEET_STATES = ("done", MISSING, "failed", "refused", "unknown", STALE)
VERDICT_STATES = ("scored", "unscored", UNJUDGED, STALE)
REFERENCE_STATES = (*(state.value for state in ReferenceStatus if state is not ReferenceStatus.SKETCH), MISSING)

CasesByState = Mapping[str, Sequence[str]]
_States = dict[tuple[str, str], dict[str, dict[str, str]]]
"""By setting and model, then by judge, then by case."""


@dataclass(frozen=True)
class Progress:
    """One model in one setting. `sheets` lists case ids by state, and `verdicts` does so for each judge.

    An `unjudged` case has a current sheet and no verdict. `flagged` gives the flags of each suspect layout.
    `checklists` are as `verdicts`, for the judges that have any.
    """

    setting: str
    model: str
    sheets: CasesByState
    verdicts: Mapping[str, CasesByState]
    flagged: Mapping[str, tuple[str, ...]]
    checklists: Mapping[str, CasesByState]

    def to_json(self) -> dict[str, Any]:
        return {
            "setting": self.setting,
            "model": self.model,
            **_counted(self.sheets),
            "judges": [{"judge": judge, **_counted(states)} for judge, states in self.verdicts.items()],
            "checklists": [{"judge": judge, **_counted(states)} for judge, states in self.checklists.items()],
            "flagged": [{"case_id": case_id, "flags": list(flags)} for case_id, flags in self.flagged.items()],
        }


@dataclass(frozen=True)
class Status:
    """`stale_verdicts` and `stale_checklists` are by judge, and `stale_references` gives a reason by case id.

    `references` counts each domain's real references by state.
    """

    cases: int
    inspected: bool
    models: tuple[Progress, ...]
    stale_sheets: tuple[Stale, ...]
    stale_verdicts: Mapping[str, tuple[Stale, ...]]
    stale_checklists: Mapping[str, tuple[Stale, ...]]
    stale_references: Mapping[str, str]
    references: Mapping[str, Mapping[str, int]]

    def to_json(self) -> dict[str, Any]:
        return {
            "cases": self.cases,
            "inspected": self.inspected,
            "models": [row.to_json() for row in self.models],
            "stale_sheets": [stale.to_json() for stale in self.stale_sheets],
            **{
                key: [{"judge": judge, **stale.to_json()} for judge, found in own.items() for stale in found]
                for key, own in (("stale_verdicts", self.stale_verdicts), ("stale_checklists", self.stale_checklists))
            },
            "stale_references": [{"case_id": case, "reason": why} for case, why in self.stale_references.items()],
            "references": [{"domain": domain, **counts} for domain, counts in self.references.items()],
        }


def status(
    workspace: Workspace, *, setting: str | None = None, inspect: bool = True, case_set: str | None = None
) -> Status:
    """Count each model's sheets and verdicts by state, and name every stale result with its reason.

    There is a row for each model and setting that has results, and then one for each configured model that has none.
    With `inspect`, sheets whose layout looks wrong are flagged; each sheet is decoded once, and then remembered.
    `case_set` counts only the cases of one set.
    """
    settings = tuple(SETTINGS) if setting is None else (require_setting(setting),)
    results = Results(workspace, update_index=True, case_set=case_set)
    sheets = {sheet.item: sheet for sheet in results.iter_sheets() if sheet.item.setting in settings}
    stale_sheets = {item: why for item, sheet in sheets.items() if (why := _why_stale(results, sheet))}
    judged, stale_verdicts = _states(results, results.iter_verdicts(), settings)
    checked, stale_checklists = _states(results, results.iter_checklists(), settings)
    made: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for item, sheet in sheets.items():
        made[item.setting, item.model][item.case_id] = STALE if item in stale_sheets else sheet.status
    flags = _layout_flags(workspace, [s for item, s in sheets.items() if item not in stale_sheets]) if inspect else {}

    def progress(setting: str, model: str) -> Progress:
        states = _by_state(SHEET_STATES, dict.fromkeys(results.cases_in(setting), MISSING) | made[setting, model])
        waiting = dict.fromkeys(states[SheetStatus.DONE], UNJUDGED)
        judges = judged[setting, model] or ({results.judge_name: {}} if waiting else {})
        return Progress(
            setting,
            model,
            sheets=states,
            verdicts={judge: _by_state(VERDICT_STATES, waiting | judges[judge]) for judge in sorted(judges)},
            checklists={
                x: _by_state(VERDICT_STATES, waiting | own) for x, own in sorted(checked[setting, model].items())
            },
            flagged={
                case: found for case in states[SheetStatus.DONE] if (found := flags.get(Item(setting, model, case)))
            },
        )

    started = {*made, *judged, *checked}
    idle = (
        {model.id for model in results.config.models} - {model for _, model in started} - {*results.history.withdrawn}
    )
    rows = sorted(started, key=lambda row: (list(SETTINGS).index(row[0]), row[1]))
    rows += ((setting or PROMPT_ONLY, model) for model in sorted(idle))
    return Status(
        cases=len(results.cases),
        inspected=inspect,
        models=tuple(progress(*row) for row in rows),
        stale_sheets=tuple(Stale(item, why) for item, why in sorted(stale_sheets.items())),
        stale_verdicts=stale_verdicts,
        stale_checklists=stale_checklists,
        stale_references={c.id: why for c in results.cases.values() if (why := results.why_reference_is_stale(c))},
        references=_references(results),
    )


def _references(results: Results) -> dict[str, dict[str, int]]:
    """Empty if no case has a real reference. A case that has none, or a sketch, is `missing` one."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case in results.cases.values():
        is_real = results.real_reference(case.id) is not None
        counts[results.workspace.domain_of(case)][str(results.reference_status(case)) if is_real else MISSING] += 1
    has_any = any(own.keys() - {MISSING} for own in counts.values())
    return {
        domain: {state: counts[domain][state] for state in REFERENCE_STATES} for domain in sorted(counts) if has_any
    }


def _why_stale(results: Results, sheet: Sheet) -> str | None:
    """An attempt that failed or was lost stays so, whatever has changed since."""
    if sheet.status in (SheetStatus.FAILED, SheetStatus.UNKNOWN) and sheet.item.case_id in results.cases:
        return None
    return results.why_stale(sheet)


def _states(
    results: Results, verdicts: Iterable[Verdict], settings: Collection[str]
) -> tuple[_States, dict[str, tuple[Stale, ...]]]:
    """Also returns the stale ones, by judge."""
    states: _States = defaultdict(lambda: defaultdict(dict))
    stale = defaultdict(list)
    for verdict in (verdict for verdict in verdicts if verdict.item.setting in settings):
        item, why = verdict.item, results.why_stale(verdict)
        state = STALE if why else VerdictStatus.SCORED if verdict.has_result else VerdictStatus.UNSCORED
        states[item.setting, item.model][verdict.judge][item.case_id] = state
        if why:
            stale[verdict.judge].append(Stale(item, why))
    return states, {judge: tuple(sorted(found)) for judge, found in sorted(stale.items())}


def _layout_flags(workspace: Workspace, sheets: Sequence[Sheet]) -> dict[Item, tuple[str, ...]]:
    with LayoutFlags(workspace) as flags:
        flags.find(sheets)
        return {sheet.item: flags[sheet] for sheet in sheets}


def _by_state(names: Sequence[str], states: Mapping[str, str]) -> CasesByState:
    return {name: tuple(sorted(case for case, state in states.items() if state == name)) for name in names}


def _counted(states: CasesByState) -> dict[str, Any]:
    counts = {state: len(cases) for state, cases in states.items()}
    return {**counts, "case_ids": {state: list(cases) for state, cases in states.items()}}
