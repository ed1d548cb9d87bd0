"""Where on a body a worn thing goes."""

from dataclasses import replace

from curation.sketch.bodies import Body
from curation.sketch.geometry import Point, between
from curation.sketch.pieces import Piece
from curation.sketch.placed import Depth
from curation.sketch.postures import TORSO
from curation.sketch.shapes import BODY_PARTS
from curation.sketch.skeleton import Skeleton

_GARMENTS = ("torso", "body", "legs", "feet", "hands")
"""Things worn here are not pasted on: the figure is drawn in them, so that they bend with it."""
_PICTOGRAMS = {
    "head": ("hat", "helmet", "crown", "cap", "headphones", "school"),
    "eyes": ("glasses", "goggles"),
    "mouth": ("mask",),
    "neck": ("tie", "necklace", "medal"),
    "torso": ("shirt",),
    "back": ("bag",),
    "feet": ("shoe", "skate"),
    "hands": ("glove",),
    "wrist": ("watch", "ring"),
}


def body_part(piece: Piece) -> str:
    if hinted := next((part for part in BODY_PARTS if f"on {part}" in piece.flags), None):
        return hinted
    if piece.support.kind != "worn by":
        return "lap" if "on lap" in piece.flags else "resting"
    name = piece.shape.name
    return piece.shape.wear or next((p for p, words in _PICTOGRAMS.items() if any(w in name for w in words)), "front")


def is_garment(piece: Piece, wearer: Piece) -> bool:
    return bool(wearer.posture) and piece.support.kind == "worn by" and body_part(piece) in _GARMENTS


def fit_worn(
    piece: Piece, body: Body, figure: Skeleton | None, host: Body, at: Point, depth: Depth
) -> tuple[Body, Point, Depth]:
    """The thing resized and turned for its wearer, with its footing and its depth."""
    part = body_part(piece)
    if not figure:
        anchor = host.point({"eyes": "head", "mouth": "tip"}.get(part, part)) or host.box.at(0.45, 0.6)
        share = 0.26 if part in ("head", "neck", "eyes", "mouth") else 0.5
        body = _resized(body, share * host.box.width, 0, host.facing)
        lift = 0.2 if part == "head" else 0.5
        return body, (at[0] + anchor[0], at[1] + anchor[1] - body.box.height * lift), (*depth, 1.0)
    radius, scale = figure.radius, figure.scale
    lying = abs(figure.lean) > 60
    if part == "resting" and lying:
        if body.box.width > 80:
            return body, (figure.trunk(0, 42 - body.box.width / 2 / scale)[0], figure.at[1]), (*depth, 4.0)
        x, y = figure.trunk(0, 18)
        return body, (x, y + 13 * scale), (*depth, 4.0)
    if part == "lap" or (part == "resting" and figure.posture.seated):
        x, y = figure.thigh(0, 0.7)
        return body, (x, y + 7 * scale), (*depth, 1.0)
    spots = {
        "head": (figure.on_head(0, 0.42), 2.5 * radius),
        "eyes": (figure.on_head(0.25, 0.05), 1.7 * radius),
        "mouth": (figure.on_head(0.25, -0.5), 1.5 * radius),
        "neck": (figure.trunk(1, TORSO + 1), 26 * scale),
        "back": (figure.trunk(-22, 24), 28 * scale),
        "waist": (figure.trunk(0, 4), 34 * scale),
        "wrist": (between(figure.arm(1)[1], figure.hand(1), 0.75), 12 * scale),
        "hands": (figure.hand(1), 12 * scale),
        "legs": (figure.leg(0)[1], 16 * scale),
        "feet": (figure.leg(0)[2], 22 * scale),
    }
    (x, y), width = spots.get(part, (figure.trunk(1, 24), 28 * scale))
    if piece.support.kind == "worn by":
        width *= (piece.number("scale") or 1) * (
            1.25 if part == "head" and body.box.width > 2.1 * body.box.height else 1
        )
        if part == "front":
            width = min(width, body.box.width)
        angle = figure.head_angle if part in ("head", "eyes", "mouth") else figure.lean
        body = _resized(body, width, angle, figure.facing)
    elif part == "head":
        x, y = figure.on_head(0, 1)
    # A worn shape's `seat` is the point of it that meets the body.
    anchor = body.point("seat") or body.offsets([body.shape.box.at(0.5, {"head": 0, "neck": 0.85}.get(part, 0.5))])[0]
    layer = -1.0 if part == "back" and not lying else 4.0 if part in ("wrist", "hands") else 1.0
    return body, (x - anchor[0], y - anchor[1]), (*depth, layer)


def _resized(body: Body, width: float, angle: float, facing: int) -> Body:
    factor = width / max(body.shape.box.width * body.sx, 1e-6)
    return replace(body, sx=body.sx * factor, sy=body.sy * factor, angle=body.angle + angle, facing=facing)
