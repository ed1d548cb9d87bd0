"""`diff`: what a contribution changes, what that makes stale, and what redoing it costs."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from curation.authoring.columns import Column, columns, write_storyboard
from curation.authoring.snapshot import workspace_at
from curation.core.findings import display_path
from curation.core.plain import plain
from curation.core.progress import track
from curation.model.case import Case
from curation.model.catalog import load_catalog
from curation.model.concept import Concept
from curation.model.config import Config
from curation.model.items import Item
from curation.model.results import Results
from curation.model.settings import PROMPT_ONLY
from curation.model.workspace import Workspace

ILLUSTRATED = 30
"""The most concepts that get storyboards. More than this is no longer reviewed one by one."""
_PART_NAMES = {"rows": "states"}


@dataclass(frozen=True)
class ConceptChange:
    """`parts` names the sections of a changed concept that differ."""

    concept_id: str
    action: str
    cases: tuple[str, ...]
    parts: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    storyboards: tuple[str, ...] = ()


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


@dataclass(frozen=True)
class Diff:
    """`redo` replaces the stale results that are stored in this workspace.

    `catch_up` does not depend on what is stored. It is what the change costs someone who has run every listed model,
    and the configured judge, on every case in `prompt_only`.
    """

    ref: str
    added: tuple[ConceptChange, ...]
    changed: tuple[ConceptChange, ...]
    removed: tuple[ConceptChange, ...]
    stale_sheets: tuple[StaleResult, ...]
    stale_verdicts: tuple[StaleResult, ...]
    stale_references: tuple[str, ...]
    redo: tuple[Calls, ...]
    catch_up: tuple[Calls, ...]

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def diff(workspace: Workspace, ref: str, *, out: str | os.PathLike[str] | None = None, images: bool = True) -> Diff:
    """Compare the files on disk, committed or not, with a git ref. Comments and layout are no change.

    Storyboards of added and changed concepts go to the folder `out`, by default `data/storyboards/`.
    """
    with workspace_at(workspace, ref) as earlier:
        now = Results(workspace)
        before = Results(earlier, load_catalog(earlier, skip_broken=True))
        sheets, verdicts, references = _newly_stale(before, now)
        catch_up = _catch_up(before, now)
    old, new = _by_concept(before.cases), _by_concept(now.cases)
    touched = [name for name in new if name not in old or _concept(old[name]) != _concept(new[name])]
    changes = {name: _change(new[name], old.get(name)) for name in touched}
    folder = Path(out) if out else workspace.contained(workspace.storyboards_dir)
    for name in track(touched[:ILLUSTRATED] if images else [], "Drawing storyboards"):
        drawn = (write_storyboard(case, folder / f"{case.id}.png") for case in new[name])
        changes[name] = replace(changes[name], storyboards=tuple(display_path(path) for path in drawn if path))
    return Diff(
        ref=ref,
        added=tuple(change for name, change in changes.items() if name not in old),
        changed=tuple(change for name, change in changes.items() if name in old),
        removed=tuple(replace(_change(cases, None), columns=()) for name, cases in old.items() if name not in new),
        stale_sheets=sheets,
        stale_verdicts=verdicts,
        stale_references=references,
        redo=_calls(
            now.config,
            Counter(sheet.model for sheet in sheets if sheet.case_id in now.cases),
            Counter(verdict.judge or "" for verdict in verdicts if verdict.case_id in now.cases),
            len(references),
        ),
        catch_up=catch_up,
    )


def _by_concept(cases: Mapping[str, Case]) -> dict[str, list[Case]]:
    groups = defaultdict(list)
    for case in cases.values():
        if not case.imported:
            groups[case.concept_id].append(case)
    return dict(groups)


def _concept(cases: list[Case]) -> Concept:
    assert cases[0].staging is not None
    return cases[0].staging[0]


def _change(cases: list[Case], earlier: list[Case] | None) -> ConceptChange:
    new, old = _concept(cases), _concept(earlier or cases)
    parts = (field.name for field in fields(Concept) if getattr(old, field.name) != getattr(new, field.name))
    names = tuple(_PART_NAMES.get(part, part) for part in parts)
    return ConceptChange(cases[0].concept_id, new.action, tuple(case.id for case in cases), names, columns(cases[0]))


def _newly_stale(
    before: Results, now: Results
) -> tuple[tuple[StaleResult, ...], tuple[StaleResult, ...], tuple[str, ...]]:
    """The sheets, verdicts and generated references that were current at the ref, and no longer are."""

    def stale(item: Item, judge: str | None, reason: str) -> StaleResult:
        return StaleResult(item.setting, item.model, item.case_id, judge, reason)

    sheets = tuple(
        stale(item, None, reason)
        for item, sheet in now.sheets.items()
        if sheet.path and (reason := now.why_sheet_is_stale(sheet)) and not before.why_sheet_is_stale(sheet)
    )
    verdicts = tuple(
        stale(verdict.item, verdict.judge, reason)
        for verdict in now.verdicts
        if (reason := now.why_verdict_is_stale(verdict)) and not before.why_verdict_is_stale(verdict)
    )
    references = tuple(
        case.id
        for case in now.cases.values()
        if (old := before.cases.get(case.id)) and before.reference_inputs(old) != now.reference_inputs(case)
        if now.why_reference_is_stale(case) and not before.why_reference_is_stale(old)
    )
    return sheets, verdicts, references


def _catch_up(before: Results, now: Results) -> tuple[Calls, ...]:
    sheets = verdicts = 0
    for case in now.cases.values():
        old = before.cases.get(case.id)
        sheets += not old or before.sheet_inputs(old, PROMPT_ONLY) != now.sheet_inputs(case, PROMPT_ONLY)
        judged = old and before.verdict_inputs(old, PROMPT_ONLY, None)
        verdicts += judged != now.verdict_inputs(case, PROMPT_ONLY, None)
    models = [model.id for model in now.config.models if PROMPT_ONLY in model.settings]
    return _calls(now.config, dict.fromkeys(models, sheets), {now.config.judge.name: verdicts * len(models)})


def _calls(
    config: Config, sheets: Mapping[str, int], verdicts: Mapping[str, int], references: int = 0
) -> tuple[Calls, ...]:
    prices = {("generate", model.id): model.price for model in config.models}
    prices["judge", config.judge.name] = config.judge.price
    jobs: Iterable[tuple[str, Mapping[str, int]]] = (
        ("render", {"references": references}),
        ("generate", sheets),
        ("judge", verdicts),
    )
    return tuple(
        Calls(job, name, count, None if (price := prices.get((job, name))) is None else round(price * count, 6))
        for job, counts in jobs
        for name, count in counts.items()
        if count
    )
