"""The outlines of the font's pictograms, so that they are turned, coloured and outlined like any shape.

Pillow can only rasterise a glyph, and the checks need its geometry. The font has simple TrueType glyphs only.
"""

import struct
from functools import cache
from itertools import accumulate
from pathlib import Path

from curation.sketch.geometry import Point, between

_ON_CURVE, _SHORT_X, _SHORT_Y, _REPEAT, _SAME_X, _SAME_Y = 1, 2, 4, 8, 16, 32


@cache
def pictograms() -> dict[str, str]:
    """Each pictogram's name and character."""
    from fonticon_mdi7 import MDI7

    return {name: value[-1] for name, value in vars(MDI7).items() if isinstance(value, str) and name[:2] != "__"}


@cache
def _font() -> tuple[bytes, dict[bytes, int]]:
    from fonticon_mdi7 import MDI7

    data = Path(MDI7.__font_file__).read_bytes()
    records = struct.iter_unpack(">4sIII", data[12 : 12 + 16 * struct.unpack_from(">H", data, 4)[0]])
    return data, {tag: offset for tag, _, offset, _ in records}


@cache
def _character_ranges() -> list[tuple[int, ...]]:
    data, tables = _font()
    cmap = tables[b"cmap"]
    records = struct.iter_unpack(">HHI", data[cmap + 4 : cmap + 4 + 8 * struct.unpack_from(">H", data, cmap + 2)[0]])
    start = next(cmap + at for _, _, at in records if struct.unpack_from(">H", data, cmap + at)[0] == 12)
    size = 12 * struct.unpack_from(">I", data, start + 12)[0]
    return list(struct.iter_unpack(">III", data[start + 16 : start + 16 + size]))


def contours(name: str) -> list[list[Point]]:
    """The pictogram's closed outlines. A hole runs the opposite way round from the outline that holds it."""
    data, tables = _font()
    code = ord(pictograms()[name])
    index = next((first + code - low for low, high, first in _character_ranges() if low <= code <= high), 0)
    start, end = struct.unpack_from(">II", data, tables[b"loca"] + 4 * index)
    glyph = data[tables[b"glyf"] + start : tables[b"glyf"] + end]
    if not glyph or (count := struct.unpack_from(">h", glyph)[0]) <= 0:
        return []
    *ends, instructions = struct.unpack_from(f">{count + 1}H", glyph, 10)
    at = 12 + 2 * count + instructions
    flags: list[int] = []
    while len(flags) <= ends[-1]:
        repeated = glyph[at] & _REPEAT
        flags += [glyph[at]] * (1 + glyph[at + 1] if repeated else 1)
        at += 2 if repeated else 1
    xs, at = _coordinates(glyph, at, flags, _SHORT_X, _SAME_X)
    ys, at = _coordinates(glyph, at, flags, _SHORT_Y, _SAME_Y)
    points = [((x, y), bool(flag & _ON_CURVE)) for x, y, flag in zip(xs, ys, flags, strict=True)]
    return [_flattened(points[a + 1 : b + 1]) for a, b in zip([-1, *ends], ends, strict=False) if b - a > 2]


def _coordinates(glyph: bytes, at: int, flags: list[int], short: int, same: int) -> tuple[list[float], int]:
    steps: list[float] = []
    for flag in flags:
        if flag & short:
            steps.append(glyph[at] if flag & same else -glyph[at])
            at += 1
        elif flag & same:
            steps.append(0)
        else:
            steps.append(struct.unpack_from(">h", glyph, at)[0])
            at += 2
    return list(accumulate(steps)), at


def _flattened(points: list[tuple[Point, bool]]) -> list[Point]:
    outline = []
    for index, (point, on_curve) in enumerate(points):
        if on_curve:
            outline.append(point)
            continue
        neighbours = points[index - 1], points[(index + 1) % len(points)]
        start, end = (other if on else between(other, point, 0.5) for other, on in neighbours)
        outline += [between(between(start, point, t), between(point, end, t), t) for t in (0.25, 0.5, 0.75, 1)]
    return outline
