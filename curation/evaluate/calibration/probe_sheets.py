"""The sheets from which probes are made: real ones that are clean 2×2 grids, or else storyboards of sketches.

Storyboards are sent to the judge, so a change to what the renderer draws has them judged, and paid for, again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

from PIL import Image

from curation.cases.case import Case
from curation.cases.predicates import required
from curation.cases.settings import PROMPT_ONLY
from curation.core.hashing import hash_text
from curation.core.images import open_image
from curation.core.names import composed
from curation.evaluate.calibration.probes import SKETCH_BOXES, Grid
from curation.evaluate.selection import sheet_problem
from curation.layout.frames import Box
from curation.layout.grid import find_layout
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.sheets import Sheet

SKETCHES = "sketches"


@dataclass(frozen=True)
class SourceSheet:
    """A sheet to make probes from. `digest` identifies its picture, and `item.model` is `sketches` for a storyboard.

    `item` has the id that its case had when it was first probed.
    """

    item: Item
    case: Case
    digest: str
    boxes: Sequence[Box]
    lookalikes: set[tuple[int, int]]
    picture: Callable[[], Image.Image]

    @property
    def name(self) -> str:
        return f"{self.item.case_id}-{hash_text(self.item.setting + self.digest)[:8]}"


def from_sheets(results: Results, sheets: Iterable[Sheet]) -> Iterator[SourceSheet]:
    """One for each concept, in an order that is arbitrary but the same in every run."""
    concepts, ids = set(), _probed_ids(results)
    items = {sheet.item.for_case(ids[sheet.item.case_id]): sheet for sheet in sheets}
    for item, sheet in sorted(items.items(), key=lambda pair: hash_text(str(pair[0]))):
        case = results.cases[sheet.item.case_id]
        if case.concept_id in concepts or sheet_problem(results, sheet):
            continue
        assert isinstance(sheet.path, Path) and sheet.sha256
        picture = open_image(sheet.path)
        if not (layout := find_layout(picture)).flags:
            concepts.add(case.concept_id)
            lookalikes = _lookalikes(case, Grid(picture, layout.panels))
            yield SourceSheet(item, case, sheet.sha256, layout.panels, lookalikes, partial(open_image, sheet.path))


def from_sketches(results: Results, cases: Iterable[Case]) -> Iterator[SourceSheet]:
    concepts, ids = set(), _probed_ids(results)
    for case in sorted(cases, key=lambda case: hash_text(ids[case.id])):
        if case.drawing and case.concept_id not in concepts:
            concepts.add(case.concept_id)
            yield from_sketch(case, ids[case.id])


def from_sketch(case: Case, case_id: str) -> SourceSheet:
    grid, item = _storyboard(case), Item(PROMPT_ONLY, SKETCHES, case_id)
    return SourceSheet(item, case, case.drawing_digest, SKETCH_BOXES, _lookalikes(case, grid), grid.picture.copy)


def _probed_ids(results: Results) -> dict[str, str]:
    """Each case's id in the stored probes, or else its present one, so that a rename has nothing paid for again."""
    folders = results.workspace.entries(results.workspace.calibration_dir / "sheets")
    stored = {composed(folder.name).rpartition("-")[0] for folder in folders}
    return {x: next(filter(stored.__contains__, results.history.ids(x)), x) for x in results.cases}


def _storyboard(case: Case) -> Grid:
    """Without captions, which would give the order away."""
    from curation.sketch.drawing import draw_sketch

    assert case.drawing is not None
    concept, variant = case.drawing
    return Grid.of([draw_sketch(concept, variant, stage, SKETCH_BOXES[0][2]) for stage in range(4)])


def _lookalikes(case: Case, grid: Grid) -> set[tuple[int, int]]:
    """Panels that look the same, or that the state table asks the same of."""
    if case.staging is None:
        return grid.lookalikes()
    asked = [required(case.staging[0], stage) for stage in range(4)]
    return grid.lookalikes() | {(a, b) for a, b in product(range(4), repeat=2) if asked[a] == asked[b]}
