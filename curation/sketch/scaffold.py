"""The 2×2 scaffold, with a picture in t1 and three blank cells, and a case's sketch of t1 for it."""

from typing import NamedTuple

from PIL import Image, ImageOps

from curation.cases.concept import Concept
from curation.cases.settings import SCAFFOLD_MARK
from curation.core.hashing import hash_bytes
from curation.sketch.checks import stage_problems
from curation.sketch.drawing import draw_stage
from curation.sketch.flat_png import encode_flat_png
from curation.sketch.scene import lay_out

_SIDE = 1024
_GUTTER = 8
_CELL = (_SIDE - _GUTTER) // 2
_GUTTER_COLOUR = "#c8c8c8"
_CHECKS = {"nothing is clipped": "sketch-clipped", "nothing overlaps by mistake": "sketch-overlap"}


class DrawnSketch(NamedTuple):
    image: bytes
    scaffold: bytes
    checks: list[dict[str, object]]


def draw_scaffold(reference: Image.Image) -> Image.Image:
    """A reference that is not square is padded, since a crop could lose an entity."""
    scaffold = Image.new("RGB", (_SIDE, _SIDE), "white")
    scaffold.paste(_GUTTER_COLOUR, (_CELL, 0, _CELL + _GUTTER, _SIDE))
    scaffold.paste(_GUTTER_COLOUR, (0, _CELL, _SIDE, _CELL + _GUTTER))
    scaffold.paste(ImageOps.pad(reference, (_CELL, _CELL), Image.Resampling.BICUBIC, color="white"))
    return scaffold


def first_panel(scaffold: Image.Image) -> Image.Image:
    return scaffold.crop((0, 0, _CELL, _CELL))


def draw_reference(staging: tuple[Concept, int]) -> DrawnSketch:

    scene = lay_out(*staging)
    problems, checks = stage_problems(scene, 0), []
    for name, code in _CHECKS.items():
        found = [problem.message for problem in problems if problem.code == code]
        checks.append({"name": name, "passed": not found, "detail": "; ".join(found)})
    # Both sizes divide this one, and dividing is several times quicker than resampling.
    large = draw_stage(scene, 0, 3 * _CELL, oversampling=1)
    image = encode_flat_png(large.reduce(2))
    scaffold = encode_flat_png(draw_scaffold(large.reduce(3)), text={SCAFFOLD_MARK: hash_bytes(image)})
    return DrawnSketch(image, scaffold, checks)
