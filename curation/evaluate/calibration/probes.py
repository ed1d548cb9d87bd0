"""Sheets that were damaged on purpose, each in a way that one score must notice."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageOps

from curation.layout.frames import Box

FOREIGN = 4
"""In a probe's order, the same panel of another case's sheet."""

_SKETCH_SIDE = 508
_GUTTER = 8
_THUMBNAIL = (96, 96)
_VISIBLE_CHANGE = 24  # grey levels, at thumbnail size
_FAR = _SKETCH_SIDE + _GUTTER

SKETCH_BOXES = tuple((x, y, x + _SKETCH_SIDE, y + _SKETCH_SIDE) for y in (0, _FAR) for x in (0, _FAR))


@dataclass(frozen=True)
class Probe:
    """A way to damage a sheet. `order` says which panel goes where; without one, the panels are laid out in a row."""

    name: str
    dimension: str
    order: tuple[int, int, int, int] | None

    @property
    def needs_donor(self) -> bool:
        return FOREIGN in (self.order or ())


PROBES = (
    Probe("reversed", "C5", (3, 2, 1, 0)),
    Probe("swapped", "C5", (0, 2, 1, 3)),
    Probe("final_first", "C5", (3, 1, 2, 3)),
    Probe("repeated", "D9", (1, 1, 1, 1)),
    Probe("foreign_panel", "C2", (0, 1, FOREIGN, 3)),
    Probe("broken_layout", "C0", None),
)
OTHER_VARIANT = Probe("other_variant", "checklist", (FOREIGN,) * 4)
CHECKLIST_PROBES = (
    Probe("never_starts", "checklist", (0, 0, 0, 0)),
    Probe("reversed", "checklist", (3, 2, 1, 0)),
    Probe("never_ends", "checklist", (0, 1, 2, 1)),
    OTHER_VARIANT,
)
"""Each must fail the checklist. The last is a contrast concept's storyboard under the name of its other variant."""


@dataclass(frozen=True)
class Grid:
    """A 2×2 sheet, and its panels' boxes in reading order."""

    picture: Image.Image
    boxes: Sequence[Box]

    @classmethod
    def of(cls, panels: Sequence[Image.Image]) -> "Grid":
        picture = Image.new("RGB", (2 * _SKETCH_SIDE + _GUTTER,) * 2, "black")
        for panel, box in zip(panels, SKETCH_BOXES, strict=True):
            picture.paste(panel.convert("RGB").resize((_SKETCH_SIDE, _SKETCH_SIDE)), box)
        return cls(picture, SKETCH_BOXES)

    def panel(self, index: int) -> Image.Image:
        return self.picture.crop(self.boxes[index])

    def lookalikes(self) -> set[tuple[int, int]]:
        """The ordered pairs of panels that cannot be told apart, each panel with itself among them."""
        small = [self.panel(index).resize(_THUMBNAIL, Image.Resampling.BOX) for index in range(4)]
        return {
            (one, other)
            for one in range(4)
            for other in range(4)
            if not any(ImageChops.difference(small[one], small[other]).convert("L").histogram()[_VISIBLE_CHANGE:])
        }

    def damaged(self, probe: Probe, donor: "Grid | None") -> Image.Image:
        if probe.order is None:
            return self._strip()
        picture = self.picture.copy()
        for place, (source, (x0, y0, x1, y1)) in enumerate(zip(probe.order, self.boxes, strict=True)):
            panel = donor.panel(place) if donor and source == FOREIGN else self.panel(source)
            picture.paste(panel.resize((x1 - x0, y1 - y0)), (x0, y0))
        return picture

    def _strip(self) -> Image.Image:
        """The four panels in one row, on a canvas of the same size."""
        width, height = self.picture.size
        picture, side = Image.new("RGB", (width, height), "white"), max(width // 4 - _GUTTER, 1)
        for index in range(4):
            panel = ImageOps.contain(self.panel(index), (side, height))
            picture.paste(panel, (index * width // 4 + _GUTTER // 2, (height - panel.height) // 2))
        return picture


def has_known_answer(probe: Probe, lookalikes: set[tuple[int, int]]) -> bool:
    """False where the damage changes nothing, as when an action ends as it began."""
    return probe.order is None or any(pair not in lookalikes for pair in enumerate(probe.order))
