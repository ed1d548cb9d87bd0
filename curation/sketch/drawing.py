"""Draws one stage of a case."""

from collections.abc import Iterator
from dataclasses import replace

from PIL.Image import Image

from curation.cases.concept import Concept
from curation.sketch.backdrop import backdrop
from curation.sketch.colours import INK, NAMED
from curation.sketch.effects import condition_marks, link_marks
from curation.sketch.figure import arm_marks, body_marks, forearm_mark
from curation.sketch.geometry import Box, Mark, oval, rounded
from curation.sketch.outfits import dressed, outfit_of
from curation.sketch.painter import OVERSAMPLING, paint
from curation.sketch.placed import CORDS, Depth, Placed
from curation.sketch.scene import Scene, lay_out
from curation.sketch.skeleton import Skeleton
from curation.sketch.things import palette, thing_marks
from curation.sketch.wearing import body_part, is_garment

SKETCH_SIDE = 768

_Layer = tuple[Depth, list[Mark]]


def draw_sketch(concept: Concept, variant: int, stage: int = 0, size: int = SKETCH_SIDE) -> Image:
    """A square RGB drawing, without text, of one stage of a variant. Both are counted from 0."""
    return draw_stage(lay_out(concept, variant), stage, size)


def draw_stage(scene: Scene, stage: int, size: int, *, oversampling: int = OVERSAMPLING) -> Image:
    pieces = [piece for cast in scene.plan.casts for piece in cast.values() if piece.support.kind == "ground"]
    on_foot = any(piece.posture not in ("", "swimming") for piece in pieces)
    background, marks = backdrop(
        scene.concept.variants[scene.variant].scene, " ".join(scene.concept.entities), scene.frame, on_foot=on_foot
    )
    if any("in the dark" in placed.piece.flags for placed in scene.stages[stage].values()):
        marks.append(Mark(scene.frame.corners, NAMED["navy"], outlined=False, opacity=0.55))
    layers = [layer for placed in scene.visible(stage) for layer in _layers(scene, placed)]
    marks += [mark for _, layer in sorted(layers, key=lambda layer: layer[0]) for mark in layer]
    return paint(marks, scene.frame, background, size, oversampling)


def _layers(scene: Scene, placed: Placed) -> Iterator[_Layer]:
    piece, others = placed.piece, scene.stages[placed.piece.stage]
    host = others.get(piece.support.other)
    if host and is_garment(piece, host.piece):
        return
    if piece.support.kind == "ground":
        shadows = [
            box
            for box in (placed.boxes if piece.count > 1 else [placed.drawn])
            if abs(box.bottom) < 8 and box.height > 0.12 * box.width
        ]
        depth = scene.frame.width * 0.011
        yield (0,), [Mark(oval(box.x, 0, box.width * 0.56, depth), INK, None, False, 0.12) for box in shadows]
    if figure := placed.skeleton:
        for x, y in placed.footings:
            yield from _person(
                placed, figure if (x, y) == placed.at else replace(figure, at=(x, y), grips=(None, None)), others
            )
    else:
        back, front = thing_marks(placed, scene.concept)
        yield (*placed.depth, 0), back
        yield (*placed.depth, 2), front
    travel = [scene.plan.x(other) for other in scene.plan.history(piece.name) if abs(other.stage - piece.stage) < 2]
    heading = placed.body.facing if travel[0] == travel[-1] else 1 if travel[-1] > travel[0] else -1
    yield (*placed.depth, 2.2), list(condition_marks(placed, heading))
    yield (CORDS,), list(link_marks(scene, placed))


def _person(placed: Placed, figure: Skeleton, others: dict[str, Placed]) -> Iterator[_Layer]:
    piece = placed.piece
    outfit = outfit_of(piece)
    for other in (other.piece for other in others.values()):
        if other.support.other == piece.name and other.visible and is_garment(other, piece):
            outfit = dressed(outfit, other, body_part(other), palette(other)["main"])
        elif other.support.other == piece.name and body_part(other) == "head":
            outfit = replace(outfit, hat=None)
    if piece.posture == "sitting" and piece.support.kind == "ground":
        yield (*placed.depth, -2), _stool(figure)
    watched = others.get(piece.gaze or "")
    gaze = (watched.skeleton.head if watched.skeleton else watched.box.at(0.5, 0.5)) if watched else None
    (near_arm, near_hand), (far_arm, far_hand) = arm_marks(figure, outfit, 0), arm_marks(figure, outfit, 1)
    body = body_marks(figure, outfit, piece.flags, gaze)
    front = max(placed.arm_depth, (*placed.depth, 3))
    yield (*placed.depth, 0), far_arm + far_hand + body
    if placed.sleeve_depth:
        yield placed.sleeve_depth, [forearm_mark(figure, outfit, side) for side in (1, 0) if figure.grips[side]]
    if figure.grips[1]:
        yield front, far_hand
    # A sleeve stays behind what is held, so that only the hand covers any of it.
    yield (*placed.depth, 1.5), near_arm
    yield front if figure.grips[0] else (*placed.depth, 1.5), near_hand


def _stool(figure: Skeleton) -> list[Mark]:
    x, y = figure.trunk(4, -7)
    half, wood = 19 * figure.scale, NAMED["wood"]
    legs = [Mark([(x + side * half * 0.7, y - 3), (x + side * half, figure.at[1] + 2)], wood, 4) for side in (-1, 1)]
    return [*legs, Mark(rounded(Box(x - half, y - 5, x + half, y), 2), wood)]
