"""Deciding without a model whether a picture is a 2×2 sheet, and where its panels are.

Each axis is tried as two to six equal parts. The evidence for a division is the strength of its weakest seam plus how
well its parts repeat, so clear gutters pass with unlike panels, and like panels pass with no visible seam.

Known faults: an uneven collage may be called `single`, and a title strip in the panels' own colour is taken for part of
them. A cross through one picture, a 4×2 grid, a strip whose horizon lies at half height and five panels in a frame can
each pass for a sheet. Flat drawings with no gutter are the hardest to accept.
"""

from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any

import numpy as np
from PIL import Image, ImageFilter

from curation.layout.frames import SMALLEST, Box, inside_even_border, inside_strips
from curation.layout.seams import SAME_COLOUR, Columns, Pixels, Seam

GRID_2X2, SINGLE, OTHER_GRID = "grid_2x2", "single", "other_grid"

WORKING_SIZE = 384
_ENOUGH = 0.65
_CLEAR_SEAM = 0.9
_REPEATS = 0.3


@dataclass(frozen=True)
class Layout:
    """`panels` are boxes `(x0, y0, x1, y1)` in reading order, and are empty for a grid too uneven to cut.

    `blank` holds indices into `panels`, and `repeated` pairs of them that are copies of each other.
    """

    layout: str
    panels: tuple[Box, ...]
    blank: tuple[int, ...] = ()
    repeated: tuple[tuple[int, int], ...] = ()

    @property
    def is_sheet(self) -> bool:
        return self.layout == GRID_2X2

    @property
    def flags(self) -> tuple[str, ...]:
        """What is amiss, if anything."""
        found = {self.layout: not self.is_sheet, "blank_panel": self.blank, "repeated_panels": self.repeated}
        return tuple(flag for flag, amiss in found.items() if amiss)

    def to_json(self) -> dict[str, Any]:
        return {
            "layout": self.layout,
            "panels": [list(box) for box in self.panels],
            "blank": list(self.blank),
            "repeated": [list(pair) for pair in self.repeated],
            "flags": list(self.flags),
        }


@dataclass(frozen=True)
class _Division:
    """One axis, cut at `seams`."""

    seams: tuple[Seam, ...] = ()
    repetition: float = 0

    @property
    def evidence(self) -> float:
        return min((seam.strength for seam in self.seams), default=0) + max(self.repetition, 0)

    @property
    def repeats(self) -> bool:
        return self.repetition >= _REPEATS

    def spans(self, length: int) -> list[tuple[int, int]]:
        return list(zip([0, *(s.end for s in self.seams)], [*(s.start for s in self.seams), length], strict=True))


@dataclass(frozen=True)
class _Reading:
    """The layout that one part of the picture has."""

    kind: str
    boxes: list[Box]
    across: _Division
    down: _Division

    @property
    def evidence(self) -> float:
        return self.across.evidence + self.down.evidence

    @property
    def repetition(self) -> float:
        return self.across.repetition + self.down.repetition

    @property
    def unevenness(self) -> float:
        """How much the first and the last panel differ in width or height, as a share."""
        first, last = (np.subtract(box[2:], box[:2]) for box in (self.boxes[0], self.boxes[-1]))
        return float((np.abs(first - last) / np.maximum(first, last)).max())


def find_layout(image: Image.Image) -> Layout:
    """The layout of an RGB picture of any size and aspect."""
    if min(image.size) < SMALLEST:
        return Layout(SINGLE, ((0, 0, *image.size),))
    small = _working_copy(image)
    pixels = _pixels(small)
    reading = _best_reading(pixels)
    kind, boxes = reading.kind, reading.boxes
    if kind == SINGLE:
        boxes = [(0, 0, *small.size)]
    across, down = image.width / small.width, image.height / small.height
    panels = tuple((round(a * across), round(b * down), round(c * across), round(d * down)) for a, b, c, d in boxes)
    # Blurring lets a copy match through JPEG noise and a shift of half a pixel.
    soft = _pixels(small.filter(ImageFilter.BoxBlur(2)))
    insides = [_inside(soft, box) for box in boxes]
    blank = tuple(index for index, inside in enumerate(insides) if _is_blank(inside))
    pairs = combinations((index for index in range(len(boxes)) if index not in blank), 2) if kind == GRID_2X2 else ()
    return Layout(kind, panels, blank, tuple((a, b) for a, b in pairs if _are_copies(insides[a], insides[b])))


def _working_copy(image: Image.Image) -> Image.Image:
    across, down = (-(-side // WORKING_SIZE) for side in image.size)
    return image.reduce((across, down))


def _pixels(image: Image.Image) -> Pixels:
    return np.array([np.asarray(band) for band in image.split()], dtype=np.float32)


def _best_reading(pixels: Pixels) -> _Reading:
    """The reading within an even border, or within title strips and an uneven frame if that fits better."""
    border, strips = inside_even_border(pixels), inside_strips(pixels)
    plain = _read(pixels, border)
    if max(abs(a - b) for a, b in zip(border, strips, strict=True)) <= 2:
        return plain
    framed = _read(pixels, strips)
    if plain.kind == framed.kind == GRID_2X2:
        # Trimming a title makes the panels more alike in size, and trimming a floor or a sky makes them less so.
        return framed if framed.unevenness < plain.unevenness - 0.05 else plain
    # A frame's own edges add to the evidence for the untrimmed picture.
    allowance = 0.2 if framed.kind == GRID_2X2 else 0
    better = framed.evidence + allowance > plain.evidence and framed.repetition > plain.repetition - _REPEATS
    return framed if better else plain


def _read(pixels: Pixels, within: Box) -> _Reading:
    left, top, right, bottom = within
    pixels = pixels[:, top:bottom, left:right]
    columns, rows = Columns(pixels), Columns(pixels.transpose(0, 2, 1))
    across, down = _divide(columns), _divide(rows)
    if _is_pole(across, down):
        across = _Division()
    if _is_horizon(down, across):
        down = _Division()
    kind, boxes = _cut(pixels, across, down)
    boxes = [(x0 + left, y0 + top, x1 + left, y1 + top) for x0, y0, x1, y1 in boxes]
    return _Reading(kind, boxes, across, down)


def _cut(pixels: Pixels, across: _Division, down: _Division) -> tuple[str, list[Box]]:
    _, height, width = pixels.shape
    boxes = [(x0, y0, x1, y1) for (y0, y1), (x0, x1) in product(down.spans(height), across.spans(width))]
    if len(across.seams) == len(down.seams) == 1:
        gutters = [*across.seams, *down.seams]
        if not (across.repeats or down.repeats) and any(_is_subdivided(pixels, box, gutters) for box in boxes):
            return OTHER_GRID, []
        return GRID_2X2, boxes
    if len(boxes) > 1:
        return OTHER_GRID, boxes
    # A gutter in an odd place, or one that crosses only half of the picture.
    halves = [half for side in (pixels, pixels.transpose(0, 2, 1)) for half in np.array_split(side, 2, axis=1)]
    uneven = any(_is_paper(seam) and seam.interrupts for half in halves for seam in Columns(half).seams(_CLEAR_SEAM))
    return OTHER_GRID if uneven else SINGLE, []


def _divide(axis: Columns) -> _Division:
    best = _Division()
    for count in range(2, 7):
        within = 0.08 if count == 2 else 0.03
        division = _Division(tuple(axis.seam_near(n / count, within) for n in range(1, count)))
        if count > 2 and division.evidence < _ENOUGH / 2:
            continue
        division = replace(division, repetition=axis.repetition(count))
        if (division.evidence >= _ENOUGH or division.repeats) and (not best.seams or _is_better(division, best)):
            best = division
    return best


def _is_better(finer: _Division, coarser: _Division) -> bool:
    """Whether more parts explain the picture, where a table's edge in every panel would only seem to."""
    if (len(finer.seams) + 1) % (len(coarser.seams) + 1):
        return finer.evidence > coarser.evidence
    if finer.repeats or coarser.repeats:
        return finer.repeats
    gutter = coarser.seams[0]
    return not gutter.is_wide or all(seam.colour for seam in finer.seams)


def _is_pole(across: _Division, down: _Division) -> bool:
    """One upright line that the picture runs behind or that has a colour of its own, and no line the other way."""
    if len(across.seams) != 1 or across.repeats or down.repeats:
        return False
    line = across.seams[0]
    if line.colour is None or any(seam.colour for seam in down.seams):
        return False
    return not line.interrupts or (line.is_wide and not _is_paper(line))


def _is_horizon(down: _Division, across: _Division) -> bool:
    """One level edge with unlike things above and below, and no gutter or second seam to bear it out."""
    if len(down.seams) != 1 or down.repeats or down.seams[0].colour:
        return False
    return not across.seams or (across.repeats and (len(across.seams) > 1 or across.seams[0].is_wide))


def _is_paper(seam: Seam) -> bool:
    """Whether this is a white or a black gutter, which a shelf or a door frame seldom is."""
    return seam.colour is not None and (min(seam.colour) > 255 - 2 * SAME_COLOUR or max(seam.colour) < SAME_COLOUR)


def _is_subdivided(pixels: Pixels, box: Box, gutters: list[Seam]) -> bool:
    panel = pixels[:, box[1] : box[3], box[0] : box[2]]
    if min(panel.shape[1:]) < SMALLEST or not all(gutter.colour for gutter in gutters):
        return False
    seams = (seam for side in (panel, panel.transpose(0, 2, 1)) for seam in Columns(side).seams(_CLEAR_SEAM))
    return any(seam.interrupts and all(map(seam.is_like, gutters)) for seam in seams)


def _inside(pixels: Pixels, box: Box) -> Pixels:
    """A panel less its rim, where a frame may show."""
    x0, y0, x1, y1 = box
    rim = min(5, (x1 - x0) // 4, (y1 - y0) // 4)
    return pixels[:, y0 + rim : y1 - rim, x0 + rim : x1 - rim]


def _is_blank(panel: Pixels) -> bool:
    points = panel[:, ::2, ::2].reshape(3, -1)
    return not points.size or bool(
        (np.abs(points - points.mean(axis=1, keepdims=True)).max(axis=0) > 10).mean() < 0.003
    )


def _are_copies(first: Pixels, second: Pixels) -> bool:
    """Whether no spot differs visibly, once the two are lined up."""
    reach = 3
    height, width = (min(a, b) - 2 * reach for a, b in zip(first.shape[1:], second.shape[1:], strict=True))
    if min(height, width) < 1:
        return False

    def middle(panel: Pixels, down: int = 0, across: int = 0) -> Pixels:
        y, x = (panel.shape[1] - height) // 2 + down, (panel.shape[2] - width) // 2 + across
        return panel[:, y : y + height : 4, x : x + width : 4]

    fixed = middle(first).copy()
    if np.abs(fixed - middle(second)).mean() > SAME_COLOUR:
        return False
    shifts = product(range(-reach, reach + 1), repeat=2)
    return any(np.abs(fixed - middle(second, *shift)).max() < 1.5 * SAME_COLOUR for shift in shifts)
