"""The marks that draw a jointed figure."""

import math
from collections.abc import Sequence

from curation.sketch.colours import INK, NAMED, WHITE, darker
from curation.sketch.geometry import Colour, Mark, Point, arc, between, oval, smooth
from curation.sketch.outfits import Outfit
from curation.sketch.postures import TORSO
from curation.sketch.skeleton import Skeleton

_TORSO = smooth(
    [(-13, 2), (0, 0.5), (13, 2), (13, 16), (14.5, 38), (8, 47), (-8, 47), (-14.5, 38), (-13, 16)], closed=True
)
_HAIR = [*arc(0, 0.04, 1.1, 1.1, 22, 205), (-0.62, -0.2), (-0.42, 0.3), (0.1, 0.52), (0.6, 0.5)]
_LONG_HAIR = smooth(
    [(-1.15, 0.4), (-1.3, -0.6), (-1.15, -1.35), (0, -1.2), (0.9, -1.15), (1.08, 0), (0, 1)], closed=True
)


def body_marks(figure: Skeleton, outfit: Outfit, flags: frozenset[str], gaze: Point | None) -> list[Mark]:
    """All but the arms, which are drawn at depths of their own."""
    scale = figure.scale

    def on_trunk(points: Sequence[Point]) -> list[Point]:
        return [figure.trunk(x, y) for x, y in points]

    marks = [*_leg(figure, outfit, 1), *_leg(figure, outfit, 0)]
    if outfit.long_hair:
        marks.append(Mark(figure.all_on_head(_LONG_HAIR), outfit.hair))
    marks.append(Mark([figure.trunk(0.5, TORSO), figure.head], outfit.skin, 9 * scale))
    if outfit.skirt:
        marks.append(Mark(_skirt(figure, 0.85), outfit.skirt))
    else:
        marks.insert(0, Mark(oval(*figure.trunk(0, 1), 12 * scale), outfit.legs))
    marks.append(Mark(on_trunk(_TORSO), outfit.top))
    if outfit.apron:
        bib = [(-6, 38), (9, 38), (10, 20), (13, 14), (13, -16), (-10, -16), (-10, 14), (-7, 20)]
        marks.append(Mark(on_trunk(bib), outfit.apron))
    if outfit.coat:
        hem = -24 if outfit.long_coat and abs(figure.lean) < 45 and not figure.posture.seated else -8
        half = [(2.0, hem), (-16, hem), (-15, 16), (-16, 39), (-9, 48), (-3, 47), (2, 36)]
        if outfit.coat_open or outfit.half_on:
            half = [(min(x, -3), y) for x, y in half]
        marks.append(Mark(on_trunk(half), outfit.coat))
        if not outfit.half_on:
            marks.append(Mark(on_trunk([(x * -0.85 + 3.7, y) for x, y in half]), outfit.coat))
        else:
            marks.insert(
                0, Mark(on_trunk([(-8, 46), (-24, 34), (-34, hem + 4), (-10, hem)]), darker(outfit.coat, 0.15))
            )
    return marks + _head(figure, outfit, flags, gaze)


def arm_marks(figure: Skeleton, outfit: Outfit, side: int) -> tuple[list[Mark], list[Mark]]:
    """The arm, and the hand apart from it."""
    scale = figure.scale**0.8
    shoulder, elbow, hand = figure.arm(side)
    wrist = between(hand, elbow, min(0.5, 4 * scale / max(math.dist(hand, elbow), 1e-6)))
    in_coat = outfit.coat and not (outfit.half_on and side == 1)
    sleeve = outfit.coat if outfit.coat and in_coat else outfit.top
    if outfit.short_sleeves and not in_coat:
        arm = [
            Mark([shoulder, elbow, wrist], outfit.skin, 7 * scale),
            Mark([shoulder, between(shoulder, elbow, 0.45)], sleeve, 9.5 * scale),
        ]
    else:
        arm = [Mark([shoulder, elbow, wrist], sleeve, 8.5 * scale)]
    return arm, [Mark(oval(*hand, 4.6 * scale), outfit.gloves or outfit.skin)]


def forearm_mark(figure: Skeleton, outfit: Outfit, side: int) -> Mark:
    whole = arm_marks(figure, outfit, side)[0][0]
    return whole._replace(points=whole.points[1:])


def _leg(figure: Skeleton, outfit: Outfit, side: int) -> list[Mark]:
    scale = figure.scale
    hip, knee, ankle = figure.leg(side)
    cloth = darker(outfit.legs, 0.12 * side)
    if outfit.shorts or outfit.skirt:
        marks = [Mark([hip, knee, ankle], outfit.skin, 9.5 * scale)]
        marks += [] if outfit.skirt else [Mark([hip, between(hip, knee, 0.6)], cloth, 13.5 * scale)]
    else:
        marks = [Mark([hip, knee, ankle], cloth, 12.5 * scale)]
    shin = max(math.dist(knee, ankle), 1e-6)
    dx, dy = (knee[1] - ankle[1]) / shin * figure.facing, (ankle[0] - knee[0]) / shin * figure.facing
    if abs(dx) > 0.8 and ankle[1] < figure.at[1] + 6 * scale:
        dx, dy = figure.facing, 0
    toe = ankle[0] + 10 * scale * dx, max(ankle[1] + 10 * scale * dy, min(ankle[1], figure.at[1] + 4 * scale))
    shoe = [between(ankle, knee, 0.55), ankle, toe] if outfit.boots else [ankle, toe]
    return [*marks, Mark(shoe, outfit.shoes, (13 if outfit.boots else 10) * scale)]


def _skirt(figure: Skeleton, length: float) -> list[Point]:
    hems = sorted((figure.thigh(side, length) for side in (0, 1)), key=lambda p: p[0] * figure.facing)
    (bx, by), (fx, fy) = hems
    flare = 12 * figure.scale * figure.facing
    if min(by, fy) > figure.trunk(0, 0)[1] - 14 * figure.scale:
        return [figure.trunk(-13, -8), figure.trunk(0, 12), (fx, fy + abs(flare) * 0.7), (fx, fy - abs(flare) * 0.8)]
    return [figure.trunk(-12, 6), figure.trunk(12, 6), (fx + flare, fy), (bx - flare, by)]


def _head(figure: Skeleton, outfit: Outfit, flags: frozenset[str], gaze: Point | None) -> list[Mark]:
    def mark(points: list[Point], colour: Colour, width: float | None = None, *, outlined: bool = True) -> Mark:
        return Mark(figure.all_on_head(points), colour, width, outlined)

    if "facing away" in flags:
        return [mark(oval(0, 0.02, 1.08), outfit.hair)]
    turn = 0.0 if "facing front" in flags else 0.3
    dx, dy = 0.5 * bool(turn), 0.8 * (("looking up" in flags) - ("looking down" in flags))
    if gaze and (distance := math.dist(gaze, figure.head)):
        dx, dy = (gaze[0] - figure.head[0]) / distance * figure.facing, (gaze[1] - figure.head[1]) / distance
    nod = 0.1 * dy
    marks = [mark(oval(0, 0, 1), outfit.skin)]
    if outfit.beard:
        marks.append(mark([*arc(0, -0.05, 1, 1.2, 190, 350), (turn + 0.4, -0.42), (turn - 0.5, -0.42)], outfit.hair))
        marks.append(mark(oval(turn, -0.56, 0.33, 0.2), outfit.skin, outlined=False))
    for x in (turn - 0.3, turn + 0.34):
        if "asleep" in flags:
            marks.append(mark(arc(x, 0.05, 0.15, 0.12, 180, 360), INK, 0))
            continue
        marks.append(mark(oval(x, nod, 0.26 if outfit.glasses else 0.18, 0.22), WHITE, outlined=outfit.glasses))
        marks.append(mark(oval(x + 0.07 * dx, nod + 0.09 * dy, 0.115, 0.13), INK, outlined=False))
    if "surprised" in flags:
        marks.append(mark(oval(turn, -0.55, 0.14, 0.18), NAMED["maroon"]))
    elif "happy" in flags:
        marks.append(mark(arc(turn, -0.42, 0.3, 0.3, 180, 360), WHITE))
    else:
        lips = (
            arc(turn, -0.72, 0.26, 0.22, 30, 150) if "sad" in flags else arc(turn, -0.4 + nod / 2, 0.26, 0.18, 215, 325)
        )
        marks.append(mark(lips, INK, 0))
    if not outfit.bald:
        marks.append(mark(_HAIR, outfit.hair))
    if outfit.hat:
        marks += [mark(arc(0, 0.45, 1.08, 0.8, 0, 180), outfit.hat), mark([(-1, 0.47), (1.4, 0.47)], outfit.hat, 2.5)]
    return marks
