"""`rate`: write a page on which people score a sample of sheets, without knowing whose they are."""

import logging
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

from curation.cases.briefing import case_inputs
from curation.cases.case import Case, concept_of
from curation.cases.prompt_fields import action_only_fields, sheet_fields
from curation.cases.rubric import Dimension, Rubric
from curation.cases.settings import PROMPT_ONLY, SETTINGS, uses_reference, uses_scaffold
from curation.core.errors import ImageTimeError
from curation.core.files import is_inside
from curation.core.hashing import hash_json
from curation.core.names import listed
from curation.core.text import plural
from curation.core.typed import plain
from curation.evaluate.options import Names, ScoringOptions
from curation.evaluate.rating.references import SHARE, ReferencePage, write_reference_page
from curation.evaluate.rating.write_page import Pictures, blind_copy, image_name, write_page
from curation.evaluate.selection import chosen_cases, chosen_sheets, sheet_problem
from curation.places.workspace import Results
from curation.sketch.scaffold import first_panel
from curation.store.items import Item
from curation.store.rating_keys import ShownChecklist, ShownSheet, key_path, page_id, store_key
from curation.store.sheets import Sheet
from curation.store.workspace import Workspace

_log = logging.getLogger(__name__)


def draw_sample(items: Iterable[Item], size: int, seed: int) -> list[Item]:
    """`size` items, shared evenly among the models, in an order that says nothing about them.

    Each model's are drawn at random, one to a concept until its concepts run out. With one seed, a larger sample
    holds a smaller one.
    """

    def lot(*names: str) -> str:
        return hash_json([seed, *names])

    by_model: dict[str, list[tuple[int, str, Item]]] = defaultdict(list)
    drawn: Counter[tuple[str, str]] = Counter()
    for item in sorted(items, key=lambda item: lot("variant", str(item))):
        concept = item.model, concept_of(item.case_id)
        by_model[item.model].append((drawn[concept], lot("concept", *concept), item))
        drawn[concept] += 1
    turns = zip_longest(*(sorted(by_model[model]) for model in sorted(by_model, key=lot)))
    chosen = [entry[-1] for turn in turns for entry in turn if entry][:size]
    return sorted(chosen, key=lambda item: lot("order", str(item)))


@dataclass(frozen=True)
class RatingPage:
    """The page that `rate` wrote. `key` is the file in the workspace that says whose each sheet is.

    `models` counts each model's sheets, and `scores` is how many answers a rater is asked for. For the checklist,
    `dimensions` are its checks.
    """

    id: str
    path: Path
    key: Path
    setting: str
    seed: int
    sheets: int
    scores: int
    dimensions: tuple[str, ...]
    models: Mapping[str, int]

    def to_json(self) -> dict[str, Any]:
        return {**plain(self), "models": [{"model": model, "sheets": n} for model, n in self.models.items()]}


def rate(
    workspace: Workspace,
    out: str | os.PathLike[str],
    *,
    sheets: int | None = None,
    seed: int = 0,
    dimensions: Names = (),
    setting: str | None = None,
    models: Names = (),
    case_set: str | None = None,
    checklist: bool = False,
    references: bool = False,
    share: float | None = None,
    show_all: bool = False,
    cases: Names = (),
    domains: Names = (),
) -> RatingPage | ReferencePage:
    """Write a static page into the new folder `out`, on which people score `sheets` sheets blind.

    The sheets are shared evenly among the `models`, and drawn at random within each. `dimensions` are ids such as
    `C5`; the default is all. With `checklist`, people answer the judge's closed questions instead. `setting` defaults
    to the only one with sheets, else to `prompt_only`. Each rater saves a file from the page, which `import_source`
    takes in this workspace.

    With `references`, people approve or reject the real references of `cases` and `domains`: those that failed a check
    or replace a rejected one, and a `share` of the rest, by default a fifth. `show_all` shows every one, even if it is
    outdated or has a decision.
    """
    out = Path(out).resolve()
    of_sheets = {"sheets": sheets, "dimension": dimensions, "setting": setting, "model": models, "checklist": checklist}
    of_references = {"share": share is not None, "all": show_all, "case": cases, "domain": domains}
    if unused := [f"--{flag}" for flag, given in (of_sheets if references else of_references).items() if given]:
        raise ImageTimeError(f"{', '.join(unused)} cannot be used {'with' if references else 'without'} --references.")
    if (checklist and dimensions) or (show_all and share is not None):
        raise ImageTimeError(f"Give {'--checklist or --dimension' if checklist else '--share or --all'}, not both.")
    if is_inside(workspace.data_dir, out):
        raise ImageTimeError(f"{out} is in the workspace's data/, which raters must not see. Name another folder.")
    results = Results(workspace)
    if references:
        chosen = chosen_cases(results, cases, domains, case_set)
        return write_reference_page(results, chosen, out, SHARE if share is None else share, seed, show_all=show_all)
    if sheets is None or sheets < 1:
        raise ImageTimeError("--sheets must say how many sheets to show, and be at least 1.")
    asked = [] if checklist else _chosen_dimensions(workspace.rubric, dimensions)
    filters = ScoringOptions(workspace, models=models, settings=setting or (), case_set=case_set)
    problems = [(sheet, sheet_problem(results, sheet)) for sheet in chosen_sheets(results, filters)]
    for problem, count in Counter(problem for _, problem in problems if problem).items():
        _log.warning("%s left out: %s.", plural(count, "sheet is", "sheets are"), problem)
    usable = [sheet for sheet, problem in problems if not problem]
    settings = {sheet.item.setting for sheet in usable}
    setting = setting or (min(settings) if len(settings) == 1 else PROMPT_ONLY)
    offered = {sheet.item: _shown(results, sheet, asked) for sheet in usable if sheet.item.setting == setting}
    if not (pool := {item: shown for item, shown in offered.items() if checklist or shown.dimensions}):
        which = " to which those dimensions apply" if setting in settings else ""
        raise ImageTimeError(
            f"There is no current sheet in {setting}{which}. Generate or import some, or choose another --setting."
        )
    if len(pool) < sheets:
        _log.warning("There are only %s to rate, so the page has them all.", plural(len(pool), "sheet"))
    sample = draw_sample(pool, sheets, seed)
    shown = [_with_checklist(results, pool[item]) if checklist else pool[item] for item in sample]
    used = [each for each in asked if any(each.id in sheet.dimensions for sheet in shown)]
    pictures: Pictures = {}
    data = {
        "id": page_id(shown),
        "kind": "checklist" if checklist else "scores",
        "dimensions": {each.id: _dimension_data(workspace.rubric, each) for each in used},
        "sheets": [
            _entry(results, results.sheets[item], sheet, number, pictures)
            for number, (item, sheet) in enumerate(zip(sample, shown, strict=True), 1)
        ],
    }
    return RatingPage(
        page_id(shown),
        # The key goes first, so that there is never a page whose ratings cannot be imported.
        write_page(out, data, pictures, partial(store_key, workspace, shown)),
        key_path(workspace, page_id(shown)),
        setting,
        seed,
        sheets=len(sample),
        scores=sum(len(sheet.dimensions) for sheet in shown),
        dimensions=tuple([each.id for each in used] or dict.fromkeys(x for sheet in shown for x in sheet.dimensions)),
        models=dict(sorted(Counter(item.model for item in sample).items())),
    )


def _chosen_dimensions(rubric: Rubric, names: Names) -> list[Dimension]:
    wanted = {part for name in listed(names) for part in name.upper().replace(",", " ").split()}
    known = [dimension.id for dimension in rubric.dimensions]
    if unknown := sorted(wanted.difference(known)):
        raise ImageTimeError(f"The rubric has no dimension {', '.join(unknown)}. Choose from {' '.join(known)}.")
    return [dimension for dimension in rubric.dimensions if dimension.id in wanted or not wanted]


def _shown(results: Results, sheet: Sheet, asked: Sequence[Dimension]) -> ShownSheet:
    item, case = sheet.item, results.cases[sheet.item.case_id]
    ids = [dimension.id for dimension in asked if dimension.applies_to(case, item.setting)]
    demands = dict(case_inputs(case, item.setting))
    return ShownSheet(item.setting, item.model, case.id, sheet.sha256 or "", case.digest, ids, demands=demands)


def _with_checklist(results: Results, shown: ShownSheet) -> ShownSheet:
    case = results.cases[shown.case_id]
    answers = {x.name: list(x.answers) for x in results.benchmark.checklist.questions(case).questions}
    digest = results.checklist_inputs(case, shown.sheet)["questions"] or ""
    return replace(shown, dimensions=list(answers), checklist=ShownChecklist(digest, answers))


def _dimension_data(rubric: Rubric, dimension: Dimension) -> dict[str, Any]:
    return {
        "name": f"{dimension.id} {dimension.name}",
        **{key: getattr(dimension, key) for key in ("question", "low", "middle", "high")},
        "caps": [[cap.at_most[dimension.id], cap.when] for cap in rubric.caps if dimension.id in cap.at_most],
    }


def _entry(results: Results, sheet: Sheet, shown: ShownSheet, number: int, pictures: Pictures) -> dict[str, Any]:
    """People are shown what the judge is sent. For the checklist that is no prompt, which may tell the outcome."""
    assert sheet.path
    case, setting = results.cases[shown.case_id], shown.setting
    image, given = image_name("sheets", number), image_name("references", number)
    pictures[image] = partial(blind_copy, sheet.path, shown.sheet)
    entry = {"image": image, "dimensions": shown.dimensions}
    if shown.checklist:
        asked = results.benchmark.checklist.questions(case)
        questions = {
            x.name: {"name": f"Question {n}", "question": x.text, "choices": list(x.answers.values())}
            for n, x in enumerate(asked.questions, 1)
        }
        return {**entry, "caption": asked.action, "questions": questions}
    if uses_reference(setting) and (reference := results.reference(case.id)):
        pictures[given] = partial(blind_copy, reference.path, reference.sha256)
    elif uses_scaffold(setting) and (sketch := results.sketch(case)):
        pictures[given] = partial(blind_copy, sketch.path, sketch.digest, first_panel)
    prompt = results.prompts.for_setting(case, setting)
    return {**entry, "caption": _action(case, setting), "prompt": prompt, "reference": given in pictures and given}


def _action(case: Case, setting: str) -> str:
    """The action and its rule, in the words that the model was told."""
    is_brief = case.staging and not SETTINGS[setting].tells_panels
    told = action_only_fields(*case.staging) if case.staging and is_brief else sheet_fields(case)
    rule = told["premise" if is_brief else "rule"]
    if not rule and case.has_flag("constraint_sensitive"):
        rule = "whatever the action forbids or makes a condition."
    return f"The action: {told['action']}." + (f"\nThe rule: {rule}" if rule else "")
