"""A case laid out: its four stages, and the one frame through which all are seen."""

from dataclasses import dataclass

from curation.cases.concept import Concept
from curation.sketch.geometry import Box, union
from curation.sketch.layout import StageLayout
from curation.sketch.pieces import cast_stages, chain
from curation.sketch.placed import Placed
from curation.sketch.plan import ScenePlan
from curation.sketch.reaching import reach

WIDEST_FRAME = 1500.0
"""Any wider, and a person would be too small to read."""
_MARGIN = 0.06
_RISING = frozenset(("steaming", "smoking", "burning", "glowing", "ringing", "falling"))


@dataclass(frozen=True)
class Scene:
    """`close_up` means that the frame cuts off legs and desks on purpose."""

    concept: Concept
    variant: int
    plan: ScenePlan
    stages: list[dict[str, Placed]]
    frame: Box
    close_up: bool

    def visible(self, stage: int) -> list[Placed]:
        return [placed for placed in self.stages[stage].values() if placed.piece.visible]


def lay_out(concept: Concept, variant: int) -> Scene:
    plan = ScenePlan(cast_stages(concept, variant))
    layouts = [StageLayout(plan, stage) for stage in range(len(plan.casts))]
    for layout in layouts:
        reach(layout)
    shown = [placed for layout in layouts for placed in layout.placed.values() if placed.piece.visible]
    close = _close_up(plan, shown)
    subject = close or union([*map(_with_effects, shown)] or [Box(-50, 0, 50, 100)])
    if not close:
        subject = subject._replace(bottom=min(0.0, subject.bottom))
    side = min(max(subject.width, subject.height, 10) / (1 - 2 * _MARGIN), WIDEST_FRAME)
    bottom = subject.bottom - max(side - subject.height, 0) * (0.5 if close else 0.36)
    frame = Box(subject.x - side / 2, bottom, subject.x + side / 2, bottom + side)
    return Scene(concept, variant, plan, [layout.placed for layout in layouts], frame, close is not None)


def _with_effects(placed: Placed) -> Box:
    box = placed.extent
    return box if _RISING.isdisjoint(placed.piece.flags) else box._replace(top=box.top + min(30, 0.7 * box.height))


def _close_up(plan: ScenePlan, shown: list[Placed]) -> Box | None:
    """What matters in a table-top action, or None if something happens lower down."""
    desks = [placed for placed in shown if placed.piece.name in plan.desks]
    if not desks:
        return None
    waist = min(desk.body.top[0][1] for desk in desks) - 16
    boxes = []
    for placed in shown:
        box, cast = _with_effects(placed), plan.casts[placed.piece.stage]
        rest = chain(cast, placed.piece.name)
        if placed.skeleton:
            if placed.skeleton.head[1] < waist + 25:
                return None
            boxes.append(box._replace(bottom=waist))
        elif any(cast[name].support.other == placed.piece.name and cast[name].posture for name in cast):
            continue
        elif placed not in desks:
            if box.bottom < waist - 12 and not (len(rest) > 1 and cast[rest[-1]].posture and box.top > waist + 20):
                return None
            boxes.append(box)
    return union([*boxes, Box(boxes[0].x, waist, boxes[0].x, waist)]) if boxes else None
