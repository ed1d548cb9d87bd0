"""A shape, and the small language in which the library's files describe one. See `library/README.md`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from curation.sketch.colours import parse_colour
from curation.sketch.geometry import Box, Colour, Point, arc, bounds, oval, rounded, smooth, union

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
    moves: tuple[tuple[str, str, Sequence[Point]], ...] = ()
    """Surfaces and points that hold only in some state: the state, the statement and its points."""

    @cached_property
    def box(self) -> Box:
        """The bounds in the plain state, which fix its scale and its footing in every state."""
        return union(part.box for part in [part for part in self.parts if not part.needs] or self.parts)

    @cached_property
    def states(self) -> frozenset[str]:
        drawn = frozenset(word for part in self.parts for word in part.needs | part.unless)
        return drawn.union(state for state, _, _ in self.moves)

    def in_states(self, states: frozenset[str]) -> "Shape":
        """The shape with the surfaces and points that these states give it."""
        return _in_states(self, states) if states else self


@lru_cache(maxsize=1024)
def _in_states(shape: Shape, states: frozenset[str]) -> Shape:
    shown = [part.box for part in shape.parts if part.shows(states)]
    if shown and not shape.top and not shape.face and (box := union(shown)).top < shape.box.top:
        shape = replace(shape, top=(box.at(0.05, 1), box.at(0.95, 1)))
    for state, verb, points in shape.moves:
        shape = _marked(shape, verb, points) if state in states else shape
    return shape


def _marked(shape: Shape, verb: str, points: Sequence[Point]) -> Shape:
    match verb, points:
        case "top", [start, end]:
            return replace(shape, top=(start, end))
        case "face", [_, _]:
            return replace(shape, face=bounds(points))
        case "cavity", [_, _, *more]:
            return replace(shape, cavity=points if more else bounds(points).corners)
        case _, [point] if verb in _POINTS:
            return replace(shape, points={**shape.points, verb: point})
    raise ValueError("the wrong count of numbers")


def parse_shape(name: str, header: Sequence[str], lines: Iterable[str]) -> Shape:
    """Build a shape from its size, colour and note, and its statements. A mistake raises ValueError."""
    if len(header) != 3:
        raise ValueError("its first line must be: shape NAME | SIZE | COLOUR | NOTE")
    size, paint, note = header
    if not (colour := parse_colour(paint)):
        raise ValueError(f"unknown colour {paint!r}")
    shape = Shape(name, (), colour, None if size == "any" else float(size), note)
    parts: list[Part] = []
    for line in lines:
        verb, *words = line.split()
        count = next((index for index, word in enumerate(words) if not _NUMBER.fullmatch(word)), len(words))
        numbers, words = [float(word) for word in words[:count]], words[count:]
        try:
            if verb in TRAITS:
                shape = replace(shape, traits=shape.traits | {verb, *words})
            elif verb == "wear" and words[0] in BODY_PARTS:
                shape = replace(shape, wear=words[0])
            elif verb in (*_POINTS, "top", "face", "cavity"):
                marked = _marked(shape, verb, points := _pairs(numbers))
                shape = replace(shape, moves=(*shape.moves, (words[1], verb, points))) if "if" in words else marked
            else:
                parts += _parts(*_outline(verb, numbers), words)
        except (ValueError, IndexError) as error:
            raise ValueError(f"cannot read {line!r}: {error}") from error
    if not parts:
        raise ValueError("it draws nothing")
    return replace(shape, parts=parts)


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
