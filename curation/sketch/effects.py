"""Marks around a thing that show its condition or its motion, and those that join two things."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from curation.sketch.colours import FILLINGS, INK, NAMED
from curation.sketch.geometry import Box, Mark, Point, arc, between, oval, smooth
from curation.sketch.placed import Placed
from curation.sketch.scene import Scene
from curation.sketch.things import filling

_FAINT_INK = (110, 112, 126)
_DROP = smooth([(0, 1.5), (0.7, -0.2), (0, -0.9), (-0.7, -0.2), (0, 1.5)], closed=False)
_FLAME = smooth([(0, 2), (0.55, 1.1), (0.7, 0.4), (0, 0), (-0.7, 0.4), (-0.55, 1), (-0.2, 1.2), (0, 2)], closed=False)
_STAR = [(0, 1.0), (0.25, 0.25), (1, 0), (0.25, -0.25), (0, -1), (-0.25, -0.25), (-1, 0), (-0.25, 0.25)]


def _stamp(points: list[Point], at: Point, size: float) -> list[Point]:
    return [(at[0] + x * size, at[1] + y * size) for x, y in points]


def condition_marks(placed: Placed, heading: int) -> Iterator[Mark]:
    flags, box = placed.piece.flags, placed.box
    unit = min(max(box.width, box.height) * 0.3, 14)
    for flag, colour in (("steaming", NAMED["white"]), ("smoking", NAMED["grey"])):
        for across in (-0.7, 0, 0.7) if flag in flags else ():
            wisp = smooth([(0, 0.3), (0.2, 0.8), (-0.15, 1.4), (0.1, 2)], closed=False)
            yield Mark(_stamp(wisp, (box.x + across * unit, box.top), unit), colour, unit * 0.18)
    if "burning" in flags:
        for x in (box.x,) if box.width < 3 * unit else (box.x - unit, box.x + unit, box.x):
            yield Mark(_stamp(_FLAME, (x, box.top - unit * 0.3), unit), NAMED["orange"])
            yield Mark(_stamp(_FLAME, (x, box.top - unit * 0.2), unit / 2), NAMED["yellow"], outlined=False)
    if "glowing" in flags:
        for angle in map(math.radians, range(0, 181, 30)):
            rays = [(box.width / 2 + gap * unit, box.height / 2 + gap * unit) for gap in (0.4, 1)]
            yield Mark(
                [(box.x + rx * math.cos(angle), box.y + ry * math.sin(angle)) for rx, ry in rays],
                NAMED["amber"],
                unit * 0.16,
                False,
            )
    for spot in ((0.28, 0.62), (0.7, 0.48), (0.45, 0.25)):
        if "wet" in flags:
            yield Mark(_stamp(_DROP, box.at(*spot), unit * 0.3), FILLINGS["water"])
        if "dirty" in flags:
            yield Mark(oval(*box.at(*spot), unit * 0.42, unit * 0.28), FILLINGS["mud"], outlined=False)
        if "sparkling" in flags:
            yield Mark(_stamp(_STAR, box.at(spot[0] * 2 - 0.5, spot[1] + 0.35), unit * 0.5), NAMED["yellow"])
    if "cracked" in flags:
        yield Mark(
            [box.at(*spot) for spot in ((0.5, 0.95), (0.38, 0.72), (0.6, 0.55), (0.42, 0.36), (0.55, 0.2))], INK, 0
        )
    yield from _motion_marks(flags, box, unit, heading)


def _motion_marks(flags: frozenset[str], box: Box, unit: float, heading: int) -> Iterator[Mark]:
    for share, length in ((0.25, 1.3), (0.5, 2), (0.75, 1.3)):
        x, y = box.at(share, share)
        if "moving" in flags:
            start = box.x - heading * (box.width / 2 + unit * 0.4)
            yield Mark([(start, y), (start - heading * unit * length, y)], _FAINT_INK, 0)
        if "falling" in flags:
            yield Mark([(x, box.top + unit * 0.4), (x, box.top + unit * (0.4 + length))], _FAINT_INK, 0)
        if "rising" in flags:
            yield Mark([(x, box.bottom - unit * 0.4), (x, box.bottom - unit * (0.4 + length))], _FAINT_INK, 0)
    for flag, starts in (("ringing", (-25, 155)), ("spinning", (20, 200))):
        for start in starts if flag in flags else ():
            for gap in (0.4 * unit, 0.8 * unit):
                yield Mark(
                    arc(box.x, box.y, box.width / 2 + gap, box.height / 2 + gap, start, start + 50), _FAINT_INK, 0
                )


def link_marks(scene: Scene, placed: Placed) -> Iterator[Mark]:
    """Cords, jets and the stream from a tilted vessel."""
    piece, others = placed.piece, scene.stages[placed.piece.stage]
    copies = [replace(placed, footings=[footing]) for footing in placed.footings]
    for copy, name in product(copies, piece.aimed("tied to")):
        start, end = _knot(copy, others[name]), _knot(others[name], copy)
        x, y = between(start, end, 0.5)
        sag = 0.18 * abs(end[0] - start[0]) if "slack" in piece.flags else 0
        yield Mark(smooth([start, (x, max(y - sag, 1)), end], closed=False), NAMED["tan"], scene.frame.width / 260)
    if placed.skeleton:
        return
    x, y = placed.body.spout
    start = placed.at[0] + x, placed.at[1] + y
    for name in piece.aimed("spraying"):
        for share in (0.3, 0.55, 0.8):
            end = others[name].box.at(0.5, share)
            x, y = between(start, end, 0.5)
            jet = smooth([start, (x, y + 0.1 * abs(end[0] - start[0])), end], closed=False)
            yield Mark(jet, filling(piece, scene.concept), scene.frame.width / 200, False)
    host = others.get(piece.support.other) if piece.support.kind == "above" else None
    if "pouring" in piece.flags or (host and "tilted" in piece.flags and host.piece.level):
        under = [other for other in others.values() if other is not placed and not other.skeleton]
        under = [o for o in under if o.box.left < start[0] < o.box.right and o.box.top < start[1] + 2]
        host = host or max(under, key=lambda other: other.box.top, default=None)
        floor = 0.0
        if host:
            room = host.body.cavity.moved(*host.at)
            floor = room.at(0, host.piece.level or 0.1)[1] if host.body.shape.cavity else host.box.top
        width = min(3.5, scene.frame.width / 60)
        yield Mark(
            [start, (start[0] + placed.body.facing * 2, start[1] - 3), (start[0] + placed.body.facing * 2, floor + 1)],
            filling(piece, scene.concept),
            width,
        )


def _knot(placed: Placed, other: Placed) -> Point:
    if placed.skeleton:
        return placed.skeleton.hand(1)
    box = placed.box
    nearest = max(box.left, min(box.right, other.box.x)), max(box.bottom + box.height * 0.1, min(box.y, other.box.y))
    if nearest[0] != other.box.x and other.box.top < box.bottom:
        # The corner of its bounds is seldom part of a thing.
        nearest = between(nearest, (box.x, box.y), 0.7)
    return placed.point("neck") or (box.at(0.5, 1) if other.box.bottom > box.top else nearest)
