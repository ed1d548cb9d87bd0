"""From an icon's name to its shape: the library's own drawing first, else the font's pictogram."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from curation.core.errors import InputError
from curation.core.text import read_text
from curation.render.sketch.colours import NAMED
from curation.render.sketch.geometry import Point
from curation.render.sketch.glyphs import contours, pictograms
from curation.render.sketch.shapes import Part, Shape, parse_shape

LIBRARY = Path(__file__).parent / "library"
_PICTOGRAM_COLOURS = ("steel", "tan", "khaki", "grey")


@dataclass(frozen=True)
class ShapeEntry:
    """A shape as its file has it. It is parsed only when used, which keeps `validate` quick."""

    names: tuple[str, ...]
    header: tuple[str, ...]
    statements: list[str]
    path: Path
    line: int

    def parse(self) -> Shape:
        try:
            return parse_shape(self.names[0], self.header, self.statements)
        except ValueError as error:
            message = f"the shape {self.names[0]}: {error}"
            raise InputError.at("bad-shape", self.path, message, "See README.md in that folder.", self.line) from error


def read_entries(path: Path) -> list[ShapeEntry]:
    entries: list[ShapeEntry] = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.startswith("shape "):
            names, *header = (field.strip() for field in line.removeprefix("shape ").split("|"))
            entries.append(ShapeEntry(tuple(names.replace(",", " ").split()), tuple(header), [], path, number))
        elif entries and not line.lstrip().startswith("#"):
            entries[-1].statements.extend(filter(None, map(str.strip, line.split(";"))))
    return entries


@cache
def library() -> dict[str, ShapeEntry]:
    """Every shape, under each of its names. Of two with one name, the first file's is used."""
    found: dict[str, ShapeEntry] = {}
    for path in sorted(LIBRARY.glob("*.txt"), key=lambda path: (not path.name.startswith("basic"), path.name)):
        for entry in read_entries(path):
            for name in entry.names:
                found.setdefault(name, entry)
    return found


@lru_cache(maxsize=2048)
def find_shape(name: str) -> Shape:
    """The shape of that name. An unknown name, which `validate` reports, is drawn as a box."""
    if entry := library().get(name):
        return entry.parse()
    if name not in pictograms() or not (outlines := contours(name)):
        return find_shape("box")
    outlines.sort(key=lambda outline: -abs(_area(outline)))
    solid = _area(outlines[0]) > 0
    parts = [Part(outline, "main" if (_area(outline) > 0) == solid else "light") for outline in outlines]
    return Shape(name, parts, NAMED[_PICTOGRAM_COLOURS[sum(name.encode()) % len(_PICTOGRAM_COLOURS)]])


def _area(outline: list[Point]) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in zip(outline, [*outline[1:], outline[0]], strict=True)) / 2
