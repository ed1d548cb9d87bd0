"""A shape at its drawn size and angle, and the arrangement of several copies."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from curation.sketch.geometry import Box, Point, all_turned, bounds, clamp, union
from curation.sketch.hints import ANGLES, PROPORTIONS
from curation.sketch.pieces import Piece
from curation.sketch.shapes import Shape


@dataclass(frozen=True)
class Body:
    """Maps a shape's points to offsets from its footing, the middle of its lowest edge. `facing` is 1 or -1."""

    shape: Shape
    sx: float
    sy: float
    angle: float = 0.0
    facing: int = 1

    def _turned(self, points: Iterable[Point], dx: float = 0.0, dy: float = 0.0) -> list[Point]:
        middle, bottom, sx, sy, facing = self.shape.box.x, self.shape.box.bottom, self.sx, self.sy, self.facing
        if not self.angle:
            return [((x - middle) * sx * facing + dx, (y - bottom) * sy + dy) for x, y in points]
        scaled = [((x - middle) * sx, (y - bottom) * sy) for x, y in points]
        return [(x * facing + dx, y + dy) for x, y in all_turned(scaled, self.angle)]

    @cached_property
    def _raw(self) -> Box:
        if not self.angle:
            half = self.shape.box.width * self.sx / 2
            return Box(-half, 0, half, self.shape.box.height * self.sy)
        parts = [part for part in self.shape.parts if not part.needs] or self.shape.parts
        return union(
            bounds(self._turned(part.points[:: 1 + len(part.points) // 14]), (part.width or 0) * self.sy / 2)
            for part in parts
        )

    @cached_property
    def box(self) -> Box:
        return self._raw.moved(-self._raw.x, -self._raw.bottom)

    def offsets(self, points: Iterable[Point], at: Point = (0.0, 0.0)) -> list[Point]:
        return self._turned(points, at[0] - self._raw.x, at[1] - self._raw.bottom)

    def point(self, name: str) -> Point | None:
        """One of the shape's named points, such as its grip."""
        return self.offsets([self.shape.points[name]])[0] if name in self.shape.points else None

    @property
    def spout(self) -> Point:
        """Where it pours from: its tip, or else the leading corner of its top."""
        return self.point("tip") or self.offsets([self.shape.box.at(0.9, 1)])[0]

    def extent(self, states: frozenset[str]) -> Box:
        """The bounds with whatever the states add, such as an open lid."""
        added = [part.box for part in self.shape.parts if part.needs and part.shows(states)]
        return union([self.box, bounds(self.offsets(union(added).corners))]) if added else self.box

    @cached_property
    def top(self) -> tuple[Point, Point]:
        """The line on which things stand, from left to right."""
        if self.shape.top and abs(self.angle) < 45:
            left, right = sorted(self.offsets(self.shape.top))
            return left, right
        return self.box.at(0.05, 1), self.box.at(0.95, 1)

    @cached_property
    def cavity(self) -> Box:
        if self.shape.cavity:
            return bounds(self.offsets(self.shape.cavity))
        return Box(*self.box.at(0.12, 0.1), *self.box.at(0.88, 0.9))

    @cached_property
    def face(self) -> Box:
        if self.shape.face:
            return bounds(self.offsets(self.shape.face.corners))
        return Box(*self.box.at(0.1, 0.1), *self.box.at(0.9, 0.9))


def body_of(piece: Piece, scale: float = 1.0, stretch: float = 1.0, facing: int = 1) -> Body:
    box = piece.shape.box
    sx = sy = piece.size / max(box.width, box.height, 1e-6)
    for flag in sorted(PROPORTIONS.keys() & piece.flags):
        sx, sy = sx * PROPORTIONS[flag][0], sy * PROPORTIONS[flag][1]
    if width := piece.number("width"):
        sx = max(width, 1) / max(box.width, 1e-6)
    if height := piece.number("height"):
        sy = max(height, 1) / max(box.height, 1e-6)
    angle = piece.number("turned")
    if angle is None:
        angle = next((degrees for flag, degrees in ANGLES.items() if flag in piece.flags), 0.0)
        # Tilted over something, an upright vessel must have its mouth below its base to pour.
        if "tilted" in piece.flags and piece.support.kind == "above" and box.height > 1.3 * box.width:
            angle = 108.0
    return Body(piece.shape, sx * scale * stretch, sy * scale, angle, facing)


def arrange(piece: Piece, unit: Box, most: int, room: Box | None = None) -> list[Point]:
    """The footings of `most` copies, apart so that they can be counted. Fewer copies take the first places."""
    if most == 1:
        return [(0.0, 0.0)]
    dx, dy = unit.width + 0.14 * max(unit.width, unit.height * 0.5), unit.height * 1.06
    if "stacked" in piece.flags:
        return [(0.0, index * unit.height) for index in range(most)]
    if "piled" in piece.flags:
        base = math.ceil((math.sqrt(8 * most + 1) - 1) / 2)
        pile = [
            ((n - (base - row - 1) / 2) * unit.width, row * dy * 0.85) for row in range(base) for n in range(base - row)
        ]
        return pile[:most]
    if columns := piece.number("columns"):
        across = int(clamp(columns, 1, most))
    elif "in a row" in piece.flags or "scattered" in piece.flags or piece.posture:
        across = most
    elif room:
        across = max(range(most, 0, -1), key=lambda n: min(room.width / (n * dx), room.height / (-(-most // n) * dy)))
    else:
        across = most if most <= 6 else math.ceil(most / math.ceil(most / max(6, math.sqrt(2 * most))))
    if "scattered" in piece.flags:
        return [
            ((n - (most - 1) / 2) * dx * 1.35 + (n * 7 % 3 - 1) * dx * 0.15, -(n * 5 % 3) * dy * 0.12)
            for n in range(most)
        ]
    return [((index % across - (across - 1) / 2) * dx, index // across * dy) for index in range(most)]
