"""`rate`: write a page on which people score a sample of sheets, without knowing whose they are."""

import json
import logging
import os
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from curation.cases.rubric import Dimension, Rubric
from curation.cases.settings import PROMPT_ONLY, uses_scaffold
from curation.core.errors import ImageTimeError
from curation.core.files import children, holds, is_inside, walk_files, write_file
from curation.core.parallel import map_threaded
from curation.core.plain import plain
from curation.core.text import plural
from curation.evaluate.options import Names, ScoringOptions
from curation.evaluate.rating.pictures import blind_copy, pad_to_one_size
from curation.evaluate.rating.sample import draw_sample
from curation.evaluate.selection import chosen_sheets, listed, sheet_problem
from curation.places.workspace import Results
from curation.store.rating_keys import ShownSheet, page_id, store_key
from curation.store.sheets import Sheet
from curation.store.workspace import Workspace

_PAGE = Path(__file__).with_name("page")
_DATA = "sheets.js"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RatingPage:
    """The page that `rate` wrote. `key` is the file in the workspace that says whose each sheet is.

    `models` counts each model's sheets, and `scores` is how many a rater is asked for.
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
    sheets: int,
    seed: int = 0,
    dimensions: Names = (),
    setting: str | None = None,
    models: Names = (),
    case_set: str | None = None,
) -> RatingPage:
    """Write a static page into the new folder `out`, on which people score `sheets` sheets blind.

    The sheets are shared evenly among the `models`, and drawn at random within each. `dimensions` are ids such as
    `C5`; the default is all. `setting` defaults to the only one with sheets, else to `prompt_only`. Each rater saves a
    file from the page, which `import_source` takes in this workspace.
    """
    out = Path(out).resolve()
    if sheets < 1:
        raise ImageTimeError("--sheets must be at least 1.")
    if is_inside(workspace.data_dir, out):
        raise ImageTimeError(f"{out} is in the workspace's data/, which raters must not see. Name another folder.")
    results, asked = Results(workspace), _chosen_dimensions(workspace.rubric, dimensions)
    filters = ScoringOptions(workspace, models=models, settings=setting or (), case_set=case_set)
    usable = [sheet for sheet in chosen_sheets(results, filters) if not sheet_problem(results, sheet)]
    settings = {sheet.item.setting for sheet in usable}
    setting = setting or (min(settings) if len(settings) == 1 else PROMPT_ONLY)
    pool = {s.item: shown for s in usable if s.item.setting == setting and (shown := _shown(results, s, asked))}
    if not pool:
        which = " to which those dimensions apply" if setting in settings else ""
        raise ImageTimeError(
            f"There is no current sheet in {setting}{which}. Generate or import some, or choose another --setting."
        )
    if len(pool) < sheets:
        _log.warning("There are only %s to rate, so the page has them all.", plural(len(pool), "sheet"))
    sample = draw_sample(pool, sheets, seed)
    shown_sheets = [pool[item] for item in sample]
    used = [each for each in asked if any(each.id in shown.dimensions for shown in shown_sheets)]

    out.parent.mkdir(parents=True, exist_ok=True)
    data = _page_data(results, shown_sheets, used)
    if children(out) and not holds(out / _DATA, data):
        raise ImageTimeError(f"{out} holds other files or another page, so it was left alone. Name a new folder.")
    with TemporaryDirectory(prefix="imagetime-") as scratch:
        _write_page(results, [results.sheets[item] for item in sample], data, Path(scratch))
        # The key goes first, so that there is never a page whose ratings cannot be imported.
        key = store_key(workspace, shown_sheets)
        for file in sorted(walk_files(Path(scratch)), key=lambda file: file.name != _DATA):
            write_file(out / file.relative_to(scratch), file.read_bytes())
    return RatingPage(
        page_id(shown_sheets),
        out / "index.html",
        key,
        setting,
        seed,
        sheets=len(sample),
        scores=sum(len(shown.dimensions) for shown in shown_sheets),
        dimensions=tuple(each.id for each in used),
        models=dict(sorted(Counter(item.model for item in sample).items())),
    )


def _chosen_dimensions(rubric: Rubric, names: Names) -> list[Dimension]:
    wanted = {part for name in listed(names) for part in name.upper().replace(",", " ").split()}
    known = [dimension.id for dimension in rubric.dimensions]
    if unknown := sorted(wanted.difference(known)):
        raise ImageTimeError(f"The rubric has no dimension {', '.join(unknown)}. Choose from {' '.join(known)}.")
    return [dimension for dimension in rubric.dimensions if dimension.id in wanted or not wanted]


def _shown(results: Results, sheet: Sheet, asked: Sequence[Dimension]) -> ShownSheet | None:
    """None if no dimension that is asked applies to the sheet."""
    item, case = sheet.item, results.cases[sheet.item.case_id]
    ids = [dimension.id for dimension in asked if dimension.applies_to(case, item.setting)]
    return ShownSheet(item.setting, item.model, case.id, sheet.sha256 or "", case.digest, ids) if ids else None


def _page_data(results: Results, sheets: Sequence[ShownSheet], dimensions: Sequence[Dimension]) -> str:
    """A script, since a page that is opened as a file may not fetch JSON."""
    caps = results.workspace.rubric.caps
    data = {
        "id": page_id(sheets),
        "dimensions": {
            each.id: {
                **{key: getattr(each, key) for key in ("name", "question", "low", "middle", "high")},
                "caps": [[cap.at_most[each.id], cap.when] for cap in caps if each.id in cap.at_most],
            }
            for each in dimensions
        },
        "sheets": [
            {
                "image": _image_name("sheets", number),
                "reference": _image_name("references", number) if uses_scaffold(shown.setting) else None,
                "prompt": results.prompts.for_setting(results.cases[shown.case_id], shown.setting),
                "dimensions": shown.dimensions,
            }
            for number, shown in enumerate(sheets, 1)
        ],
    }
    return f"const PAGE = {json.dumps(data, indent=1)};\n"


def _write_page(results: Results, sheets: Sequence[Sheet], data: str, folder: Path) -> None:
    shutil.copytree(_PAGE, folder, dirs_exist_ok=True)
    write_file(folder / _DATA, data)
    originals = {}
    for number, sheet in enumerate(sheets, 1):
        assert sheet.path and sheet.sha256
        originals[folder / _image_name("sheets", number)] = sheet.path, sheet.sha256
        if uses_scaffold(sheet.item.setting) and (reference := results.reference(sheet.item.case_id)):
            originals[folder / _image_name("references", number)] = reference.path, reference.sha256
    list(map_threaded(lambda file: write_file(file, blind_copy(*originals[file])), list(originals), "Copying images"))
    pad_to_one_size(children(folder / "sheets"))


def _image_name(folder: str, number: int) -> str:
    return f"{folder}/{number:04}.jpg"
