"""Which way each piece faces: 1 for right and -1 for left."""

from curation.sketch.pieces import Piece, chain
from curation.sketch.placed import Placed
from curation.sketch.plan import ScenePlan


def facing_of(plan: ScenePlan, piece: Piece, host: Placed | None) -> int:
    if "facing left" in piece.flags or "facing right" in piece.flags:
        return -1 if "facing left" in piece.flags else 1
    return _natural_facing(plan, piece, host) * (-1 if "flipped" in piece.flags else 1)


def _natural_facing(plan: ScenePlan, piece: Piece, host: Placed | None) -> int:
    cast = plan.casts[piece.stage]
    wanted = [cast[name] for name in piece.aimed("facing", "spraying")]
    if not wanted and not piece.posture and piece.holders:
        holder = cast[piece.holders[0]]
        if piece.support.kind == "held by" and host:
            return host.skeleton.facing if host.skeleton else host.body.facing
        return 1 if plan.x(holder) <= plan.x(piece) else -1
    if not wanted and not piece.posture and "faces" not in piece.shape.traits:
        return 1
    if host and not host.skeleton and "seat" in host.body.shape.points and piece.posture and not wanted:
        return host.body.facing
    if piece.posture in ("lying", "sitting_up") and not wanted:
        return 1
    wanted += [*plan.handled(piece), *(cast[name] for name in piece.aimed("kicking", "pointing at"))]
    wanted += [cast[piece.gaze]] if piece.gaze in cast else []
    wanted += [cast[name] for other in cast.values() if piece.name in other.holders for name in other.holders]
    here = plan.x(piece)
    offsets = [plan.x(other) - here for other in wanted if piece.name not in chain(cast, other.name)]
    history = plan.history(piece.name)
    earlier = [here - plan.x(other) for other in reversed(history) if other.stage < piece.stage]
    later = [plan.x(other) - here for other in history if other.stage > piece.stage]
    near = [plan.x(cast[piece.lateral.other]) - here] if piece.lateral and piece.posture else []
    travelling = piece.posture in ("", "walking", "running", "crawling", "swimming")
    offsets += [*earlier[:1], *later[:1], *earlier, *later, *near] if travelling else near
    if piece.entity.role in ("anchor", "bystander"):
        offsets.append(-here)
    elif piece.posture or piece.entity.role == "actor":
        others = [other for other in plan.casts[0].values() if other.entity.role not in ("bystander", "anchor")]
        offsets += [sum(plan.x(other) - here for other in others if piece.name not in chain(plan.casts[0], other.name))]
        offsets += [-here] if abs(here) > 50 else []
    return next((1 if offset > 0 else -1 for offset in offsets if abs(offset) > 6), 1)
