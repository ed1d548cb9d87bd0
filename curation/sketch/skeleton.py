"""Where a figure's joints are: a posture put in the scene, leant over and reaching for things."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from curation.sketch.geometry import Box, Point, all_turned, between, bounds, turned, union
from curation.sketch.postures import ARM, HEAD, POSTURES, TORSO, Posture

# Hands as offsets from the shoulders, near one first. None leaves a hand as the posture has it.
_GESTURES: dict[str, tuple[Point | None, Point | None]] = {
    "arms up": ((-24, 54), (26, 54)),
    "arms out": ((-66, 4), (66, 4)),
    "arms forward": ((48, -10), (62, -2)),
    "arms down": ((-15, -56), (18, -56)),
    "arms crossed": ((14, -22), (-8, -24)),
    "arms back": ((-32, -42), (-26, -38)),
    "hands on hips": ((-14, -40), (15, -40)),
    "hands on head": ((-12, 34), (13, 34)),
    "hands on face": ((3, 22), (12, 22)),
    "hands together": ((28, -14), (32, -13)),
    "hand up": (None, (36, 46)),
    "hand out": (None, (60, -14)),
    "hand to mouth": (None, (17, 12)),
    "hand to ear": ((-10, 19), None),
}


@dataclass(frozen=True)
class Skeleton:
    """A figure whose footing is `at`. `bend` is added to the posture's lean; `grips` replace its hands.

    A `side` is 0 for the limb near the viewer, and 1 for the far one.
    """

    posture: Posture
    at: Point = (0.0, 0.0)
    scale: float = 1.0
    facing: int = 1
    bend: float = 0.0
    grips: tuple[Point | None, Point | None] = (None, None)
    kick: Point | None = None

    def world(self, point: Point) -> Point:
        return self.at[0] + point[0] * self.scale * self.facing, self.at[1] + point[1] * self.scale

    @property
    def lean(self) -> float:
        return self.posture.lean + self.bend

    def trunk(self, forward: float, up: float) -> Point:
        """A point that moves with the torso, measured from the hip."""
        x, y = turned((forward, up), self.lean)
        return self.world((self.posture.hip[0] + x, self.posture.hip[1] + y))

    @property
    def radius(self) -> float:
        """The head's radius. A child's head is large for its body."""
        return float(HEAD * (self.scale**0.55 if self.scale < 1 else self.scale))

    @cached_property
    def head(self) -> Point:
        return self.trunk(1, TORSO + 8 + self.radius / self.scale)

    @property
    def head_box(self) -> Box:
        return bounds([self.head], self.radius)

    @property
    def head_angle(self) -> float:
        """Someone who leans forward still looks ahead."""
        return self.lean * 0.4 if 0 < self.lean < 120 else self.lean

    def on_head(self, forward: float, up: float) -> Point:
        """A point that moves with the head, in head radii from its centre."""
        return self.all_on_head([(forward, up)])[0]

    def all_on_head(self, points: Iterable[Point]) -> list[Point]:
        (left, bottom), radius = self.head, self.radius
        offsets = all_turned([(forward * radius, up * radius) for forward, up in points], self.head_angle)
        return [(left + x * self.facing, bottom + y) for x, y in offsets]

    def shoulder(self, side: int) -> Point:
        upright = max(0.0, math.cos(math.radians(self.lean)))
        return self.trunk((-10, 10)[side] * upright**2, TORSO - 2)

    def hand(self, side: int) -> Point:
        if grip := self.grips[side]:
            return grip
        x, y = self.world(self.posture.hands[side])
        if self.bend:
            (nx, ny), (ox, oy) = self.shoulder(side), replace(self, bend=0).shoulder(side)
            return x + nx - ox, max(y + ny - oy, self.at[1] + 4)
        return x, y

    def arm(self, side: int) -> list[Point]:
        """Shoulder, elbow and hand. An arm that is too short for its target is drawn straight, and longer."""
        shoulder, hand = self.shoulder(side), self.hand(side)
        span = max(math.dist(shoulder, hand), 1e-6)
        slack = math.sqrt(max(0.0, (ARM * self.scale) ** 2 - span**2)) * (0.4 if self.grips[side] else 0.26)
        x, y = between(shoulder, hand, 0.5)
        nx, ny = (hand[1] - shoulder[1]) / span * slack, (shoulder[0] - hand[0]) / span * slack
        elbows = (x + nx, y + ny), (x - nx, y - ny)
        outwards = self.facing * (1 if side and abs(self.lean) < 45 else -1)
        return [
            shoulder,
            max(elbows, key=lambda elbow: 0.5 * outwards * elbow[0] - elbow[1] * (abs(self.lean) < 60)),
            hand,
        ]

    def leg(self, side: int) -> list[Point]:
        hip = self.trunk((-6, 6)[side] * (abs(self.lean) < 25), 0)
        if self.kick and side == 0:
            x, y = between(hip, self.kick, 0.5)
            return [hip, (x + 4 * self.facing, y + 5), self.kick]
        return [hip, self.world(self.posture.knees[side]), self.world(self.posture.feet[side])]

    def thigh(self, side: int, share: float) -> Point:
        hip, knee, _ = self.leg(side)
        return between(hip, knee, share)

    def gesturing(self, flags: frozenset[str]) -> "Skeleton":
        grips = list(self.grips)
        for name, hands in _GESTURES.items():
            if name in flags:
                for side, hand in enumerate(hands):
                    if hand and name in ("arms forward", "arms down", "hand out"):
                        x, y = self.trunk(0, TORSO)
                        grips[side] = (
                            x + hand[0] * self.scale * self.facing,
                            max(y + hand[1] * self.scale, self.at[1] + 4),
                        )
                    elif hand:
                        grips[side] = self.trunk(hand[0], TORSO + hand[1])
        return replace(self, grips=(grips[0], grips[1])) if any(grips) else self

    def bent_towards(self, target: Point, most: float) -> "Skeleton":
        """Leant forward just far enough to reach the target, or as near as leaning gets."""
        if abs(self.posture.lean) > 45:
            return self
        best, nearest = 0.0, math.inf
        for bend in range(0, int(most - self.posture.lean) + 1, 8):
            distance = math.dist(replace(self, bend=bend).shoulder(1), target)
            if distance < nearest - 1:
                best, nearest = bend, distance
            if distance <= ARM * self.scale * 1.08:
                break
        return replace(self, bend=best)

    @cached_property
    def box(self) -> Box:
        """The bounds of head, torso and legs. Arms go where they are sent, and take no room."""
        joints = [self.trunk(-9, TORSO), self.trunk(9, TORSO), *self.leg(0), *self.leg(1)]
        box = union([bounds(joints, 8 * self.scale), bounds([self.head], self.radius * 1.15)])
        return box._replace(bottom=max(box.bottom, self.at[1]))

    @property
    def extent(self) -> Box:
        return union([self.box, bounds([self.hand(0), self.hand(1)], 4 * self.scale)])


@cache
def posture_box(name: str) -> Box:
    return Skeleton(POSTURES[name]).box
