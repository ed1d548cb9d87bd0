"""A shape, and the small language in which the library's files describe one. See docs/sketches.md."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from curation.render.sketch.colours import parse_colour
from curation.render.sketch.geometry import Box, Colour, Point, arc, bounds, oval, rounded, smooth, union

OWN_PAINTS = ("main", "dark", "light", "accent", "inside")
BODY_PARTS = (
    "head",
    "eyes",
    "mouth",
    "neck",
    "torso",
    "body",
    "front",
    "back",
    "waist",
    "legs",
    "feet",
    "hands",
    "wrist",
)
TRAITS = ("stretch", "stands", "desk", "legs", "faces", "hangs", "floats", "sunk")
_POINTS = ("grip", "tip", "seat", "head", "neck")
_NUMBER = re.compile(r"-?(\d+\.?\d*|\.\d+)")


@dataclass(frozen=True)
class Part:
    """A polygon or a stroke. A `front` part covers the shape's contents."""

    points: Sequence[Point]
    paint: str = "main"
    width: float | None = None
    outlined: bool = True
    opacity: float = 1.0
    front: bool = False
    needs: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()

    @cached_property
    def box(self) -> Box:
        return bounds(self.points, (self.width or 0) / 2)

    def shows(self, states: frozenset[str]) -> bool:
        return self.needs <= states and not self.unless & states


@dataclass(frozen=True, eq=False)
class Shape:
    """A drawing in its own units, facing right. `size` is the real thing's longest side in centimetres."""

    name: str
    parts: Sequence[Part]
    colour: Colour
    size: float | None = None
    note: str = ""
    top: tuple[Point, Point] | None = None
    cavity: Sequence[Point] | None = None
    face: Box | None = None
    points: Mapping[str, Point] = field(default_factory=dict)
    wear: str | None = None
    traits: frozenset[str] = frozenset()

    @cached_property
    def box(self) -> Box:
        """The bounds in the plain state, which fix its scale and its footing in every state."""
        return union(part.box for part in [part for part in self.parts if not part.needs] or self.parts)

    @cached_property
    def states(self) -> frozenset[str]:
        return frozenset(word for part in self.parts for word in part.needs | part.unless)


def parse_shape(name: str, header: Sequence[str], lines: Iterable[str]) -> Shape:
    """Build a shape from its size, colour and note, and its statements. A mistake raises ValueError."""
    size, paint, note = header
    if not (colour := parse_colour(paint)):
        raise ValueError(f"unknown colour {paint!r}")
    parts: list[Part] = []
    points: dict[str, Point] = {}
    traits: set[str] = set()
    top = cavity = face = wear = None
    for line in lines:
        verb, *words = line.split()
        count = next((index for index, word in enumerate(words) if not _NUMBER.fullmatch(word)), len(words))
        numbers, words = [float(word) for word in words[:count]], words[count:]
        try:
            if verb in TRAITS:
                traits |= {verb, *words}
            elif verb in _POINTS:
                (points[verb],) = _pairs(numbers)
            elif verb == "top":
                start, end = _pairs(numbers)
                top = start, end
            elif verb == "cavity":
                cavity = bounds(_pairs(numbers)).corners if count == 4 else _pairs(numbers, 3)
            elif verb == "face":
                face = bounds(_pairs(numbers, 2))
            elif verb == "wear" and words[0] in BODY_PARTS:
                wear = words[0]
            else:
                parts += _parts(*_outline(verb, numbers), words)
        except (ValueError, IndexError) as error:
            raise ValueError(f"cannot read {line!r}: {error}") from error
    if not parts:
        raise ValueError("it draws nothing")
    real = None if size == "any" else float(size)
    return Shape(name, parts, colour, real, note, top, cavity, face, points, wear, frozenset(traits))


def _pairs(numbers: Sequence[float], at_least: int = 1) -> list[Point]:
    if len(numbers) % 2 or len(numbers) < 2 * at_least:
        raise ValueError(f"it needs pairs of x and y, at least {at_least}")
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _outline(verb: str, numbers: list[float]) -> tuple[list[Point], float | None]:
    match verb, len(numbers):
        case "rect", 4 | 5:
            return rounded(bounds(_pairs(numbers[:4])), sum(numbers[4:])), None
        case "oval", 3 | 4:
            return oval(*numbers), None
        case "pie", 6:
            return arc(*numbers), None
        case "arc", 7:
            return arc(*numbers[1:]), numbers[0]
        case "poly", _:
            return _pairs(numbers, 3), None
        case "blob", _:
            return smooth(_pairs(numbers, 3), closed=True), None
        case "line", _:
            return _pairs(numbers[1:], 2), numbers[0]
        case "curve", _:
            return smooth(_pairs(numbers[1:], 2), closed=False), numbers[0]
    raise ValueError("unknown statement, or the wrong count of numbers")


def _parts(points: list[Point], width: float | None, words: list[str]) -> list[Part]:
    paint = "ink" if width == 0 else "main"
    flags, conditions = set(), {"if": set[str](), "unless": set[str]()}
    times, dx, dy = 1.0, 0.0, 0.0
    while words:
        word, *words = words
        if word in conditions:
            conditions[word].add(words.pop(0))
        elif word == "repeat":
            (times, dx, dy), words = map(float, words[:3]), words[3:]
        elif word in ("flat", "front", "sheer"):
            flags.add(word)
        elif word in OWN_PAINTS or parse_colour(word):
            paint = word
        else:
            raise ValueError(f"unknown word {word!r}")
    style = paint, width, "flat" not in flags, 0.45 if "sheer" in flags else 1.0, "front" in flags
    needs, unless = frozenset(conditions["if"]), frozenset(conditions["unless"])
    return [Part([(x + dx * n, y + dy * n) for x, y in points], *style, needs, unless) for n in range(int(times))]
