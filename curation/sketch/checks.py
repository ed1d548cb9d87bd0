"""What is wrong with a case's sketches, found from their geometry alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from curation.cases.concept import ANY, STAGES, Concept
from curation.core.names import did_you_mean
from curation.sketch.colours import NAMED, parse_colour
from curation.sketch.geometry import Box, bounds
from curation.sketch.hints import VOCABULARY, Hints, parse_hints
from curation.sketch.pieces import chain
from curation.sketch.placed import Placed
from curation.sketch.scene import Scene, lay_out

_MOST_COVERED = 0.6
_LEAST_IN_FRAME = 0.9
_COLOUR_REMEDY = 'Use a colour word such as "red" or "dark green", or "#rrggbb" in quotes.'


@dataclass(frozen=True)
class SketchProblem:
    """`stage` is the first, counted from 0, at which the problem shows."""

    code: str
    stage: int
    entity: str
    message: str
    remedy: str


def sketch_problems(concept: Concept, variant: int) -> list[SketchProblem]:
    """Unknown hints and colours, and clipping and unintended overlap at any stage. Each is reported once."""
    scene = lay_out(concept, variant)
    problems = [*_unknown_words(scene)]
    for stage in range(len(STAGES)):
        problems += [*_clipped(scene, stage), *_overlapping(scene, stage)]
    return _once_each(problems)


def stage_problems(scene: Scene, stage: int) -> list[SketchProblem]:
    """Clipping and unintended overlap at one stage."""
    return _once_each([*_clipped(scene, stage), *_overlapping(scene, stage)])


def _once_each(problems: list[SketchProblem]) -> list[SketchProblem]:
    first: dict[tuple[str, ...], SketchProblem] = {}
    for problem in problems:
        detail = problem.message if problem.code.startswith("unknown") else ""
        first.setdefault((problem.code, problem.entity, detail), problem)
    return list(first.values())


def _unknown_words(scene: Scene) -> Iterator[SketchProblem]:
    concept = scene.concept
    for name, look in concept.variants[scene.variant].cast.items():
        if look.colour and not parse_colour(look.colour):
            yield _unknown_colour(0, name, look.colour)
    for name, entity in concept.entities.items():
        row = concept.rows.get(f"{name}.draw")
        for stage, text in [(0, entity.draw or ANY), *(row.stated if row else ())]:
            if text != ANY:
                hints = parse_hints(text)
                for message, remedy in _ignored_hints(scene, name, hints):
                    yield SketchProblem("unknown-hint", stage, name, message, remedy)
                unknown = (word for word in hints.colours.values() if not parse_colour(word))
                yield from (_unknown_colour(stage, name, word) for word in unknown)


def _ignored_hints(scene: Scene, name: str, hints: Hints) -> Iterator[tuple[str, str]]:
    """A message and a remedy for each of the entity's hints that draws nothing."""
    history, entities = scene.plan.history(name), scene.concept.entities
    states = {state.replace("_", " ") for piece in history for state in piece.shape.states}
    for phrase in hints.others:
        if phrase.replace("_", " ") not in states:
            remedy = did_you_mean(phrase, [*VOCABULARY, *sorted(states)]) or "docs/sketches.md lists the hints."
            yield f'{name} has the unknown hint "{phrase}"', remedy
    for verb, other in hints.targets:
        if other not in entities:
            remedy = did_you_mean(other, entities) or "Name an entity."
            yield f'the hint "{verb} {other}" of {name} names no entity', remedy
    if "turned" in hints.numbers and history and all(piece.posture for piece in history):
        remedy = "Give it a posture as its icon instead, such as bending, lying or handstand."
        yield f'{name} is a figure, which the hint "turned" does not turn', remedy


def _unknown_colour(stage: int, name: str, word: str) -> SketchProblem:
    remedy = did_you_mean(word, NAMED) or _COLOUR_REMEDY
    return SketchProblem("unknown-colour", stage, name, f'{name} has the unknown colour "{word}"', remedy)


def _clipped(scene: Scene, stage: int) -> Iterator[SketchProblem]:
    for placed in scene.visible(stage):
        piece, box = placed.piece, placed.drawn
        if not scene.close_up and box.shared(scene.frame) < _LEAST_IN_FRAME * box.area:
            message = f"{piece.name} runs out of the sketch's frame at {STAGES[stage]}"
            remedy = "Draw fewer or smaller things, or take out a large `nudge`."
            yield SketchProblem("sketch-clipped", stage, piece.name, message, remedy)
        elif piece.support.kind == "in" and not piece.posture and not _placed_by_hand(placed):
            host = scene.stages[stage][piece.support.other]
            if not host.skeleton and (
                box.width > 1.25 * host.box.width or (piece.count > 1 and box.height > 2 * host.box.height)
            ):
                message = f"{piece.name} does not fit in {host.piece.name} at {STAGES[stage]}"
                remedy = f"Make {host.piece.name} larger or {piece.name} smaller, with `size` or a `draw` hint."
                yield SketchProblem("sketch-clipped", stage, piece.name, message, remedy)


def _placed_by_hand(placed: Placed) -> bool:
    return "at" in placed.piece.hints.numbers or "in front" in placed.piece.flags


def _overlapping(scene: Scene, stage: int) -> Iterator[SketchProblem]:
    cast = scene.plan.casts[stage]
    shown = sorted(scene.visible(stage), key=lambda placed: placed.depth)
    boxes = {placed: placed.drawn for placed in shown}
    for back, front in combinations(shown, 2):
        covered = back.skeleton.head_box if back.skeleton else boxes[back]
        if covered.shared(boxes[front]) <= _MOST_COVERED * covered.area:
            continue
        if _shown_over(front, covered) <= _MOST_COVERED * covered.area:
            continue
        behind, ahead = back.piece, front.piece
        mine, theirs = chain(cast, behind.name), chain(cast, ahead.name)
        related = ahead.name in mine or (
            behind.name in theirs and not (back.skeleton and ahead.support.kind == "held by")
        )
        tucked = any(cast[name].support.kind in ("behind", "under", "worn by") for name in (*mine, *theirs))
        meant = (
            behind.seen == "partly" or not ahead.flags.isdisjoint(("in front", "faint")) or ahead.name in behind.holders
        )
        if not (related or tucked or meant):
            what = f"the face of {behind.name}" if back.skeleton else behind.name
            message = f"{ahead.name} covers {what} in the sketch of {STAGES[stage]}"
            remedy = (
                f"Give them different places, or a `nudge` hint. If it is meant, give {ahead.name} the hint `in front`."
            )
            yield SketchProblem("sketch-overlap", stage, behind.name, message, remedy)


def _shown_over(placed: Placed, area: Box) -> float:
    """How much of the area its parts cover, at most. Most of an umbrella's bounds are empty."""
    if placed.skeleton:
        return placed.box.shared(area)
    parts = [part for part in placed.body.shape.parts if part.shows(placed.piece.states)]
    return sum(
        bounds(placed.body.offsets(part.box.corners, at)).shared(area) for at in placed.footings for part in parts
    )
