"""Sends each person's hands to what they hold or touch, leaning the body where an arm is too short."""

import math
from dataclasses import replace
from functools import partial

from curation.sketch.geometry import Point, between, clamp
from curation.sketch.layout import StageLayout
from curation.sketch.pieces import chain
from curation.sketch.placed import Placed
from curation.sketch.postures import ARM
from curation.sketch.skeleton import Skeleton


def reach(layout: StageLayout) -> None:
    for name, piece in layout.cast.items():
        if piece.posture:
            _reach(layout, layout.placed[name])


def _reach(layout: StageLayout, person: Placed) -> None:
    piece, figure = person.piece, person.skeleton
    assert figure
    things = _in_hand(layout, person, figure)
    apart = [thing for thing in things if piece.name not in chain(layout.cast, thing.piece.name)]
    figure = _leaning_to(apart, person, figure)
    near, far = _hands(layout, things, person, figure)
    kick = _kick(layout, person, figure)
    moved = figure.bend or figure.at != person.at
    person.footings = [(x + figure.at[0] - person.at[0], y) for x, y in person.footings]
    person.skeleton = replace(figure, grips=(near, far), kick=kick)
    _set_arm_depths(person, things, apart)
    if moved:
        # What the person wears or bears was placed on the body as it stood before.
        for name, other in layout.cast.items():
            if other.support.other == piece.name and other.support.kind in ("worn by", "on", "in"):
                del layout.placed[name]
        layout.place_all()


def _in_hand(layout: StageLayout, person: Placed, figure: Skeleton) -> list[Placed]:
    """What the hands go to: what is held or reached for, else the handlebars or reins of what is ridden."""
    piece = person.piece
    things = [placed for placed in layout.placed.values() if piece.name in placed.piece.holders]
    things += [layout.placed[name] for name in piece.aimed("reaching", "touching")]
    seat = layout.placed.get(piece.support.other)
    if not things and seat and figure.posture.seated and seat.point("grip") and not any(figure.grips):
        return [seat] if "faces" in seat.piece.shape.traits else []
    return list(dict.fromkeys(things))


def _leaning_to(things: list[Placed], person: Placed, figure: Skeleton) -> Skeleton:
    """The figure, bent and stepped towards the furthest of the things if that is ahead of it."""
    far = max((_grip(thing, figure) for thing in things), key=partial(math.dist, figure.shoulder(1)), default=None)
    if far is None or (far[0] - figure.at[0]) * figure.facing <= 0:
        return figure
    bent = figure.bent_towards(far, 24 if far[1] > figure.trunk(0, -20)[1] else 80)
    bent = replace(bent, grips=(None, None)).gesturing(person.piece.flags)
    return _stepped(bent, far) if person.piece.support.kind == "ground" and not bent.posture.seated else bent


def _hands(layout: StageLayout, things: list[Placed], person: Placed, figure: Skeleton) -> list[Point | None]:
    """Where the near and the far hand go. None leaves a hand to its posture."""
    piece, grips = person.piece, list(figure.grips)
    things = sorted(things, key=lambda thing: -(thing.box.x - figure.at[0]) * figure.facing)
    if len(things) == 1 and _takes_both_hands(things[0], person):
        grips = list(_two_grips(things[0], figure))
    else:
        behind = len(things) == 1 and (things[0].box.x - figure.at[0]) * figure.facing < 4
        sides = (0, 1) if behind or "crossing hands" in piece.flags else (1, 0)
        for side, thing in zip(sides, things, strict=False):
            grips[side] = _grip(thing, figure)
    for name in piece.aimed("pointing at")[:1]:
        box, side = layout.placed[name].box, 0 if things else 1
        grips[side] = _towards(figure.shoulder(side), (box.x, box.y), ARM * figure.scale)
    return grips


def _kick(layout: StageLayout, person: Placed, figure: Skeleton) -> Point | None:
    if not (names := person.piece.aimed("kicking")):
        return None
    box, hip = layout.placed[names[0]].box, figure.trunk(0, 0)
    return _towards(hip, (box.x - figure.facing * (box.width / 2 + 8), min(box.y, hip[1])), 92 * figure.scale)


def _towards(joint: Point, target: Point, length: float) -> Point:
    """As near to the target as a limb of this length gets."""
    return between(joint, target, min(1, length / max(1, math.dist(joint, target))))


def _set_arm_depths(person: Placed, things: list[Placed], apart: list[Placed]) -> None:
    """A hand goes over what it holds, unless that would hide it."""
    covered = [thing for thing in things if thing.piece.visible and (thing.box.area > 170 or not thing.piece.holders)]
    person.arm_depth = (*max([person.depth, *(thing.depth for thing in covered)]), 3.0)
    for thing in things:
        if thing not in covered and thing.piece.visible and thing.piece.support.kind != "held by":
            person.arm_depth = max(person.arm_depth, (*thing.depth, -0.5))
    across = [thing for thing in apart if thing.piece.support.kind == "on" and thing.depth > person.depth]
    person.sleeve_depth = max(((*thing.depth, -0.7) for thing in across), default=())


def _stepped(figure: Skeleton, target: Point) -> Skeleton:
    """A step nearer, where the arm would otherwise be drawn absurdly long."""
    x, y = figure.shoulder(1)
    longest = ARM * figure.scale * 1.25
    step = abs(target[0] - x) - math.sqrt(max(longest**2 - (target[1] - y) ** 2, (0.5 * longest) ** 2))
    if step <= 0:
        return figure
    dx = step * figure.facing
    near, far = (grip and (grip[0] + dx, grip[1]) for grip in figure.grips)
    return replace(figure, at=(figure.at[0] + dx, figure.at[1]), grips=(near, far))


def _grip(thing: Placed, figure: Skeleton) -> Point:
    x, y = figure.shoulder(1)
    if other := thing.skeleton:
        if figure.scale * 0.62 > other.scale or abs(other.lean) > 60:
            return other.trunk(0, 20)
        mutual = any(verb == "reaching" for verb, _ in thing.piece.targets) or thing.piece.holders
        if mutual:
            return (figure.at[0] + other.at[0]) / 2, (figure.trunk(0, 14)[1] + other.trunk(0, 14)[1]) / 2
        return min(other.shoulder(0), other.shoulder(1), key=lambda point: abs(point[0] - x))
    if len(thing.footings) == 1 and len(thing.piece.holders) < 2 and (grip := thing.point("grip")):
        return grip
    box = thing.box
    if max(box.width, box.height) < 24:
        return box.x - figure.facing * (box.width / 2 + 1.5), box.bottom + 0.4 * box.height
    margin = min(box.height * 0.4, 14)
    return clamp(figure.at[0], box.left + 1, box.right - 1), clamp(
        y - 25 * figure.scale, box.bottom + margin, box.top - margin
    )


def _takes_both_hands(thing: Placed, person: Placed) -> bool:
    if "both hands" in person.piece.flags | thing.piece.flags or person.piece.posture in (
        "pushing",
        "pulling",
        "riding",
    ):
        return True
    if thing.piece.support.kind != "held by":
        return len(thing.footings) == 2 and bool(thing.piece.holders)
    return (
        len(thing.footings) == 2
        or (thing.box.width > 32 and not thing.point("grip"))
        or "arms up" in person.piece.flags
    )


def _two_grips(thing: Placed, figure: Skeleton) -> tuple[Point, Point]:
    box, (x, y) = thing.box, _grip(thing, figure)
    if len(thing.footings) == 1 and (thing.point("grip") or box.width > 60 or len(thing.piece.holders) != 1):
        if box.bottom > figure.head[1]:
            return (figure.at[0] - 24 * figure.facing, y), (figure.at[0] + 24 * figure.facing, y)
        return (x - 3 * figure.facing, y - 8), (x, y)
    y = box.bottom + min(0.35 * box.height, 20)
    return (box.x - figure.facing * box.width / 2, y), (box.x + figure.facing * box.width / 2, y)
