"""`export-prompts`: what an image model must be sent, for a model that runs elsewhere."""

import json
import os
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.authoring.validation import case_errors
from curation.cases.settings import PROMPT_ONLY, SETTINGS, uses_reference, uses_scaffold
from curation.core.documents import json_lines
from curation.core.errors import ImageTimeError
from curation.core.files import children, holds, join_inside, write_file
from curation.core.names import composed
from curation.core.progress import track
from curation.core.typed import plain
from curation.evaluate.engine.outcomes import Skipped
from curation.evaluate.options import Names
from curation.evaluate.records import seed_for
from curation.evaluate.selection import (
    cases_with_setting,
    chosen_cases,
    chosen_settings,
    read_scaffold,
    reference_problem,
)
from curation.places.workspace import Results
from curation.render.pictures import prepare_scaffolds
from curation.store.paths import EXPORTED_SCAFFOLDS, EXPORTED_SKETCHES
from curation.store.workspace import Workspace

_INDEX = "prompts.jsonl"
_UNFINISHED = ".unfinished-export"


@dataclass(frozen=True)
class ExportedPrompts:
    path: Path
    prompts: int
    skipped: tuple[Skipped, ...]
    drawn: int

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def export_prompts(
    workspace: Workspace,
    out: str | os.PathLike[str],
    *,
    settings: Names = PROMPT_ONLY,
    cases: Names = (),
    domains: Names = (),
    case_set: str | None = None,
    model: str | None = None,
    limit: int | None = None,
) -> ExportedPrompts:
    """Write the prompts to `out`: a JSON Lines file if its name ends in `.jsonl`, else a folder.

    A folder holds `prompts.jsonl` and `<setting>/<case_id>.txt`, and must be new, empty or an earlier export.
    Each line has `case_id`, `setting`, `prompt`, `seed`, `scaffold` (a path from the file's folder, or null) and
    `save_as`, a name under which `import` finds the sheet. Neither the predicates nor the rubric are exported.
    With `model`, what that model has already drawn or refused is left out, unless it is stale, and counted as `drawn`.
    """
    if limit is not None and limit < 0:
        raise ImageTimeError(f"--limit must be a number of at least 0, not {limit}.")
    out, results = Path(out), Results.for_writing(workspace)
    one_file = out.suffix.lower() in (".jsonl", ".ndjson")
    index = out if one_file else out / _INDEX
    unfinished = out / _UNFINISHED
    if not one_file and (out.is_file() or (children(out) and not unfinished.is_file() and not _is_index(index))):
        raise ImageTimeError(f"{out} holds something else. Name a new folder, or a file that ends in .jsonl.")
    chosen = chosen_cases(results, cases, domains, case_set)
    done = set() if model is None else _drawn(results, model)
    items, skipped, drawn, errors = [], [], 0, case_errors(workspace, chosen)
    for setting in chosen_settings(settings) or [PROMPT_ONLY]:
        for case in cases_with_setting(results, chosen, setting):
            if (setting, case.id) in done:
                drawn += 1
            elif problem := errors.get(case.id) or (uses_reference(setting) and reference_problem(results, case)):
                skipped.append(Skipped(f"{setting}/{case.id}", problem))
            else:
                items.append((setting, case))
    items = items[:limit]
    if not one_file:
        # So that an interrupted export is recognised as one, though it has no index yet.
        write_file(unfinished, "")
    lines = []
    results = prepare_scaffolds(
        results, list(dict.fromkeys(case for _, case in items)), {setting for setting, _ in items}
    )
    for setting, case in track(items, "Exporting"):
        prompt, scaffold = results.prompts.for_setting(case, setting), None
        if not one_file:
            write_file(join_inside(out, f"{setting}/{case.id}.txt"), prompt)
        if uses_scaffold(setting):
            folder = EXPORTED_SCAFFOLDS if uses_reference(setting) else EXPORTED_SKETCHES
            scaffold = f"{out.stem + '_' if one_file else ''}{folder}/{case.id}.png"
            write_file(join_inside(index.parent, scaffold), read_scaffold(workspace, case, setting))
        line = {"case_id": case.id, "setting": setting, "prompt": prompt, "seed": seed_for(case.first_id)}
        lines.append(json.dumps({**line, "scaffold": scaffold, "save_as": f"{setting}/{case.id}.png"}) + "\n")
    write_file(index, "".join(lines))
    if not one_file:
        _remove_outdated(out, results, done)
        unfinished.unlink(missing_ok=True)
    return ExportedPrompts(out, len(lines), tuple(skipped), drawn)


def _is_index(path: Path) -> bool:
    return path.is_file() and all(isinstance(x.data, dict) and "save_as" in x.data for x in json_lines(path))


def _remove_outdated(out: Path, results: Results, done: Container[tuple[str, str]]) -> None:
    """The prompts of an earlier export that are drawn already, have changed, or whose case has gone or has a new id."""
    for setting, path in ((x, file) for x in SETTINGS for file in (out / x).glob("*.txt")):
        if case := results.cases.get(name := composed(path.stem)):
            is_due = (setting, name) not in done and results.prompts.has_setting(case, setting)
            if not (is_due and holds(path, results.prompts.for_setting(case, setting))):
                path.unlink()
        elif name in results.catalog.retired or results.history.present_id(name) != name:
            path.unlink()


def _drawn(results: Results, model: str) -> set[tuple[str, str]]:
    """The settings and cases for which the model has a current sheet or refusal."""
    sheets = results.sheets_of([results.model_id(model)])
    return {(x.item.setting, x.item.case_id) for x in sheets if x.is_finished and not results.why_stale(x)}
