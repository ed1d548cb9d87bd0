"""Points, boxes and marks. The unit is about a centimetre, y points up, and the ground is at y = 0."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Colour = tuple[int, int, int]


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.bottom + self.top) / 2

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def corners(self) -> list[Point]:
        return [(self.left, self.bottom), (self.right, self.bottom), (self.right, self.top), (self.left, self.top)]

    def at(self, across: float, up: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.left + across * self.width, self.bottom + up * self.height

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)

    def shared(self, other: "Box") -> float:
        """The area that lies in both boxes."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.top, other.top) - max(self.bottom, other.bottom)
        return width * height if width > 0 and height > 0 else 0.0


class Mark(NamedTuple):
    """A filled polygon or, given a width, a stroke with round ends. Width 0 is the pen's own line."""

    points: Sequence[Point]
    colour: Colour
    width: float | None = None
    outlined: bool = True
    opacity: float = 1.0


def bounds(points: Iterable[Point], margin: float = 0.0) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def union(boxes: Iterable[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def turned(point: Point, degrees: float, about: Point = (0.0, 0.0)) -> Point:
    """The point turned clockwise."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = point[0] - about[0], point[1] - about[1]
    return about[0] + x * cos + y * sin, about[1] - x * sin + y * cos


def all_turned(points: Iterable[Point], degrees: float) -> list[Point]:
    """The points turned clockwise about the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * cos + y * sin, y * cos - x * sin) for x, y in points]


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    """Part of an ellipse, in degrees anticlockwise from the right."""
    steps = max(3, round(min(abs(end - start), 360) / 10))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


_CIRCLE = arc(0, 0, 1, 1, 0, 360)[:-1]


def oval(x: float, y: float, rx: float, ry: float | None = None) -> list[Point]:
    return [(x + rx * dx, y + (rx if ry is None else ry) * dy) for dx, dy in _CIRCLE]


def rounded(box: Box, radius: float) -> list[Point]:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        return box.corners
    centres = Box(box.left + radius, box.bottom + radius, box.right - radius, box.top - radius).corners
    return [p for i, (x, y) in enumerate(centres) for p in arc(x, y, radius, radius, 180 + 90 * i, 270 + 90 * i)]


def smooth(points: Sequence[Point], *, closed: bool) -> list[Point]:
    """A Catmull-Rom curve through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = []
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        for a, b, c, d in _WEIGHTS:
            curve.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return curve if closed else [*curve, points[-1]]


_WEIGHTS = [
    (t * t - (t**3 + t) / 2, 1.5 * t**3 - 2.5 * t * t + 1, 2 * t * t - 1.5 * t**3 + t / 2, (t**3 - t * t) / 2)
    for t in (0, 0.2, 0.4, 0.6, 0.8)
]


def below(polygon: Sequence[Point], height: float) -> list[Point]:
    """The part of a polygon under a level line."""
    kept = []
    for start, end in zip(polygon, [*polygon[1:], polygon[0]], strict=True):
        if start[1] <= height:
            kept.append(start)
        if (start[1] <= height) != (end[1] <= height):
            kept.append(between(start, end, (height - start[1]) / (end[1] - start[1])))
    return kept
