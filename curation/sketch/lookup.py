"""From an icon's name to its shape: the library's own drawing first, else the font's pictogram."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from curation.cases.shape_files import shapes_in
from curation.core.text import read_text
from curation.sketch.colours import NAMED
from curation.sketch.geometry import Point
from curation.sketch.glyphs import contours, pictograms
from curation.sketch.shapes import Part, Shape, parse_shape

LIBRARY = Path(__file__).parent / "library"
_PICTOGRAM_COLOURS = ("steel", "tan", "khaki", "grey")


@cache
def library() -> dict[str, str]:
    """Every shape's definition, under each of its names. Of two with one name, the first file's is used."""
    found: dict[str, str] = {}
    for path in sorted(LIBRARY.glob("*.txt"), key=lambda path: (not path.name.startswith("basic"), path.name)):
        for shape in shapes_in(read_text(path)):
            found |= {name: shape.text for name in shape.names if name not in found}
    return found


def read_shape(definition: str) -> Shape:
    """Raises `ValueError` if it is malformed."""
    first, _, rest = definition.partition("\n")
    names, *header = (field.strip() for field in first.removeprefix("shape ").split("|"))
    statements = filter(None, map(str.strip, re.split("[;\n]", rest)))
    return parse_shape(re.split("[ ,]", names)[0], header, list(statements))


@lru_cache(maxsize=2048)
def find_shape(name: str, own: str | None = None) -> Shape:
    """`own` is the workspace's definition of it. What is unknown or malformed, and so reported, is drawn as a box."""
    if definition := own or library().get(name):
        with suppress(ValueError):
            return read_shape(definition)
    if definition or name not in pictograms() or not (outlines := contours(name)):
        return find_shape("box")
    outlines.sort(key=lambda outline: -abs(_area(outline)))
    solid = _area(outlines[0]) > 0
    parts = [Part(outline, "main" if (_area(outline) > 0) == solid else "light") for outline in outlines]
    return Shape(name, parts, NAMED[_PICTOGRAM_COLOURS[sum(name.encode()) % len(_PICTOGRAM_COLOURS)]])


def _area(outline: list[Point]) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in zip(outline, [*outline[1:], outline[0]], strict=True)) / 2
