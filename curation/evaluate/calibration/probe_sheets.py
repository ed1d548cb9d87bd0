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
    """A sheet to make probes from. `digest` identifies its picture, and `item.model` is `sketches` for a storyboard."""

    item: Item
    case: Case
    digest: str
    boxes: Sequence[Box]
    lookalikes: set[tuple[int, int]]
    picture: Callable[[], Image.Image]

    @property
    def name(self) -> str:
        return f"{self.case.id}-{hash_text(self.item.setting + self.digest)[:8]}"


def from_sheets(results: Results, sheets: Iterable[Sheet]) -> Iterator[SourceSheet]:
    """One for each concept, in an order that is arbitrary but the same in every run."""
    concepts = set()
    for sheet in sorted(sheets, key=lambda sheet: hash_text(str(sheet.item))):
        case = results.cases[sheet.item.case_id]
        if case.concept_id in concepts or sheet_problem(results, sheet):
            continue
        assert isinstance(sheet.path, Path) and sheet.sha256
        picture = open_image(sheet.path)
        if not (layout := find_layout(picture)).flags:
            concepts.add(case.concept_id)
            lookalikes = _lookalikes(case, Grid(picture, layout.panels))
            yield SourceSheet(
                sheet.item, case, sheet.sha256, layout.panels, lookalikes, partial(open_image, sheet.path)
            )


def from_sketches(cases: Iterable[Case]) -> Iterator[SourceSheet]:
    concepts = set()
    for case in sorted(cases, key=lambda case: hash_text(case.id)):
        if case.drawing and case.concept_id not in concepts:
            concepts.add(case.concept_id)
            yield from_sketch(case)


def from_sketch(case: Case) -> SourceSheet:
    grid, item = _storyboard(case), Item(PROMPT_ONLY, SKETCHES, case.id)
    return SourceSheet(item, case, case.drawing_digest, SKETCH_BOXES, _lookalikes(case, grid), grid.picture.copy)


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
