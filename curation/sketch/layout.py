"""Puts the pieces of one stage in the scene: position, depth and facing.

`on` is a thing's top, else its face, or hanging from a hook or a line. `in` is a cut-away, from whose top what is
`partly` seen sticks out. `under` and `behind` are beneath it if there is room, else peeping out at its side. `held by`
is a hand, an animal's mouth or a tool's tip, and two holders share the thing.
"""

import math
from dataclasses import replace

from curation.sketch.bodies import Body
from curation.sketch.facing import facing_of
from curation.sketch.geometry import Point, between, clamp
from curation.sketch.pieces import GROUND, SKY, Piece, chain
from curation.sketch.placed import DISTANT, FOREMOST, HELD, LOW, OVERHEAD, PEOPLE, TALL, Depth, Placed
from curation.sketch.plan import ScenePlan
from curation.sketch.postures import POSTURES, Posture
from curation.sketch.skeleton import Skeleton
from curation.sketch.wearing import fit_worn


class StageLayout:
    """The placed pieces of one stage. Each is placed after whatever supports it."""

    def __init__(self, plan: ScenePlan, stage: int) -> None:
        self.plan, self.stage, self.cast = plan, stage, plan.casts[stage]
        self.placed: dict[str, Placed] = {}
        self.place_all()

    def place_all(self) -> None:
        for piece in sorted(self.cast.values(), key=lambda piece: len(piece.holders) > 1):
            self.place(piece.name)

    def place(self, name: str) -> Placed:
        if name not in self.placed:
            piece = self.cast[name]
            host = self.place(piece.support.other) if piece.support.other else None
            self.placed[name] = self._place(piece, host)
        return self.placed[name]

    def _place(self, piece: Piece, host: Placed | None) -> Placed:
        body = self.plan.body(piece, facing_of(self.plan, piece, host))
        station = self.plan.stations.of.get(piece)
        offset = station.x if station else 0.0
        posture = POSTURES.get(piece.posture)
        if not host:
            (x, y), depth = self._in_the_open(piece, offset)
        else:
            if piece.holders and "tilted" in piece.flags and "hand to mouth" in host.piece.flags:
                body = replace(body, angle=-body.angle)
            body, (x, y), depth = self._by_host(piece, body, host, offset)
            if posture and piece.support.kind in ("on", "in") and "at" not in piece.hints.numbers:
                posture, (x, y) = self._settled(piece, body.facing, host, (x, y), offset)
        if "raised" in piece.flags:
            y += max(25.0, 0.4 * self.plan.unit(piece).height)
        dx, dy = piece.hints.numbers.get("nudge", (0.0, 0.0))
        footings = [(x + dx + cx, y + dy + cy) for cx, cy in self.plan.copies(piece)[: piece.count]]
        depth = (FOREMOST, self._rank(piece)) if "in front" in piece.flags else depth
        if not posture:
            return Placed(piece, body, footings, depth)
        skeleton = Skeleton(posture, footings[0], piece.size * self.plan.scale[piece.name], body.facing)
        return Placed(piece, body, footings, depth, skeleton.gesturing(piece.flags))

    def _by_host(self, piece: Piece, body: Body, host: Placed, offset: float) -> tuple[Body, Point, Depth]:
        kind, height = piece.support.kind, self.plan.group(piece).height
        inside = (*host.depth, 1.0, self._rank(piece))
        if "at" in piece.hints.numbers and kind != "worn by":
            across, up = piece.hints.numbers["at"]
            x, y = host.box.at(across / 100, up / 100)
            return (
                body,
                (x, y if piece.posture else y - height / 2),
                _behind(host.depth) if kind == "behind" else inside,
            )
        if kind == "worn by" or (host.skeleton and kind in ("on", "in")):
            return fit_worn(piece, body, host.skeleton, host.body, host.at, host.depth)
        if kind == "held by":
            return body, *self._held(piece, body, host)
        if kind == "above":
            return body, self._above(piece, body, host, offset), (OVERHEAD, self._rank(piece))
        if kind in ("under", "behind"):
            return body, *self._tucked(piece, host, offset)
        x, y = self._resting(piece, host, offset)
        if (tip := body.point("tip")) and piece.holders and piece.entity.role == "tool" and not body.shape.cavity:
            # A tool at work meets its object with its working end.
            x, y = x - tip[0], y - tip[1] + (height / 2 if self.plan.on_face(piece) else 0)
        if kind == "in" and piece.seen == "partly" and not piece.posture:
            return body, (x, max(y, host.box.top - height / 2)), _behind(host.depth)
        return body, (x, y), inside

    def _settled(self, piece: Piece, facing: int, host: Placed, at: Point, offset: float) -> tuple[Posture, Point]:
        """A person on or in something meets it with their feet, unless they sit on it or hang from it."""
        posture, on_floor = POSTURES[piece.posture], POSTURES["sitting_on_floor"]
        scale, inside = piece.size * self.plan.scale[piece.name], piece.support.kind == "in"
        if (seat := host.point("seat")) and (posture.seated or inside):
            if seat[1] - host.at[1] < 36 * scale and (inside or piece.posture == "sitting"):
                posture = on_floor
            return posture, (seat[0] + offset - posture.hip[0] * scale * facing, seat[1] - posture.seat_height * scale)
        if piece.posture == "sitting" and (inside or at[1] < 18):
            return on_floor, at
        drop = posture.seat_height if posture.seated else 180 if piece.posture == "hanging" else 0
        return posture, (at[0], at[1] - drop * scale)

    def _rank(self, piece: Piece) -> float:
        """Among equals, the smaller is drawn in front."""
        return -piece.size * (170 if piece.posture else 1)

    def _in_the_open(self, piece: Piece, x: float) -> tuple[Point, Depth]:
        plan = self.plan
        if piece.support is SKY:
            tallest = max(station.height for station in plan.stations.rows[SKY])
            floor = max(plan.height * 1.04, min(plan.width * 0.5, plan.height * 2 + 60), tallest * 1.2)
            return (x, floor + (tallest - plan.group(piece).height) / 2), (DISTANT, self._rank(piece))
        if piece.posture:
            return (x, 0.0), (PEOPLE, self._rank(piece))
        height = plan.unit(piece).height
        if piece.holders and "stands" not in piece.shape.traits and height < 70:
            holder = self.cast[piece.holders[0]]
            lifted = POSTURES[holder.posture].carry[1] * holder.size - height / 2 if holder.posture else 0.0
            return (x, max(0.0, lifted)), (HELD, self._rank(piece))
        y = 0.0
        if "floats" in piece.shape.traits and plan.height > 1.2 * height:
            y = max(0.0, min(125, plan.height) - height / 2)
        elif "sunk" in piece.shape.traits:
            y = -plan.body(piece).top[0][1]
        # People pass behind low things and in front of tall ones, so that neither hides the other.
        low = y + height + piece.hints.numbers.get("nudge", (0, 0))[1] < 105 or piece.name in plan.desks
        return (x, y), (LOW if low else TALL, self._rank(piece))

    def _resting(self, piece: Piece, host: Placed, offset: float) -> Point:
        body, (hx, hy) = host.body, host.at
        height = self.plan.group(piece).height
        if piece.support.kind == "in":
            room = body.cavity
            y = room.bottom
            if "floating" in piece.flags:
                surface = room.bottom + room.height * (host.piece.level or 0.95)
                y = max(y, surface - height * 0.5)
            elif not body.shape.cavity and not piece.posture:
                y = max(y, room.y - height / 2)
            return hx + room.x + offset, hy + y
        if self.plan.on_face(piece):
            return hx + body.face.x + offset, hy + body.face.y - height / 2
        left, right = body.top
        x = (left[0] + right[0]) / 2 + offset
        y = between(left, right, clamp((x - left[0]) / max(right[0] - left[0], 1e-6), 0, 1))[1]
        if self.plan.hangs(piece) and not piece.posture:
            y -= height * 0.96
        elif "sunk" in body.shape.traits and body.shape.cavity and piece.posture in ("", "swimming", "lying"):
            y -= min(0.25 * height, 14)
        if len(host.footings) > 1:
            hx, hy = host.box.x, host.footings[-1][1]
        return hx + x, hy + y

    def _above(self, piece: Piece, body: Body, host: Placed, offset: float) -> Point:
        others = [
            self.place(other.name).box.top
            for other in self.cast.values()
            if other.support.other == host.piece.name and other.visible
            if other.support.kind in ("on", "in")
            or (other.support.kind == "above" and piece.holders and not other.holders)
        ]
        top = max([host.extent.top, *others])
        x, y = host.box.x + offset, top + clamp(0.3 * max(host.box.height, body.box.height), 7, 30)
        if piece.holders and not host.skeleton:
            y = max(y, 30.0)
        y -= min(0.0, body.extent(piece.states).bottom)
        if body.angle or "pouring" in piece.flags:
            tip = body.spout
            return host.box.x - tip[0] - body.facing * 2, max(y + 4 - tip[1], top + 2)
        return x, y

    def _tucked(self, piece: Piece, host: Placed, offset: float) -> tuple[Point, Depth]:
        """Under or behind the host. Unless it is hidden, enough of it sticks out to be recognised."""
        group, box = self.plan.group(piece), host.box
        floor = 0.0 if piece.posture and host.piece.support.kind != "in" else self._floor(host)
        if piece.support.kind == "under":
            clear = box.bottom - floor > 0.5 * group.height or "legs" in host.piece.shape.traits
            if "hanging" in piece.flags:
                return (box.x + offset, box.bottom - group.height), _behind(host.depth)
            if clear and piece.seen != "partly":
                return (box.x + offset, floor), (*host.depth, 1.0)
        elif host.piece.support is SKY:
            floor = box.y - group.height * 0.3
        taller = floor + group.height - box.top > 0.3 * group.height
        if not piece.visible or (taller and (piece.support.kind == "behind" or piece.posture)):
            return (box.x, floor), _behind(host.depth)
        earlier = [other for other in self.plan.history(piece.name) if other.support != piece.support]
        nearest = min(earlier, key=lambda other: abs(other.stage - self.stage + 0.1), default=None)
        side = -1 if nearest and self.plan.x(nearest) < box.x else 1
        out = 0.05 if piece.seen == "partly" else 0.22
        return (box.x + side * (box.width / 2 + out * group.width), floor), _behind(host.depth)

    def _floor(self, placed: Placed) -> float:
        """The height of the surface below something, which may be held or hang over it."""
        kind = placed.piece.support.kind
        if kind in ("on", "in", "under", "behind") and not self.plan.on_face(placed.piece):
            return placed.box.bottom if "hanging" not in placed.piece.flags else 0.0
        if kind == "above":
            host = self.placed[placed.piece.support.other]
            return host.at[1] + host.body.top[0][1]
        return 0.0

    def _held(self, piece: Piece, body: Body, host: Placed) -> tuple[Point, Depth]:
        group = self.plan.group(piece)
        depth = (*host.depth, 2.5, self._rank(piece))
        figure = host.skeleton
        if not figure:
            x, y = host.point("tip") or host.box.at(0.5 + 0.5 * host.body.facing, 0.55)
            dx, dy = body.point("grip") or (0.0, group.height / 2)
            return (x - dx, max(y - dy, min(0.0, host.box.bottom))), depth
        depth = (HELD, self._rank(piece)) if host.piece.support is GROUND else depth
        (x, y), grip = self._in_hand(piece, body, host, figure)
        floor = host.at[1]
        if "stands" in piece.shape.traits and not body.angle and not any(figure.grips):
            return (x - grip[0], floor), depth
        x, y = x - grip[0], max(floor, y - grip[1])
        if self.plan.desks and host.piece.support is GROUND:
            y = max(y, self._clear_of_desks(x + group.left, x + group.right))
        return (x, y), depth

    def _in_hand(self, piece: Piece, body: Body, host: Placed, figure: Skeleton) -> tuple[Point, Point]:
        """Where the hand is, and the point of the load that it holds. A second load goes in the other hand."""
        group, ahead = self.plan.group(piece), figure.facing
        x, y = figure.grips[1] or figure.grips[0] or figure.world(figure.posture.carry)
        grip = body.point("grip") if piece.count == 1 else None
        if grip and not any(figure.grips) and body.box.height > 50:
            # A coat held by its collar must not hide whoever holds it.
            x += ahead * clamp(group.width / 2 + grip[0] * ahead - 18, 0, 24)
        turn = [other for other in self.cast.values() if other.support == piece.support].index(piece)
        if turn == 1:
            (x, y), ahead = figure.grips[0] or figure.world((-26, figure.posture.carry[1] - 6)), -ahead
        elif turn > 1:
            y -= 24 * (turn - 1)
        if len(piece.holders) > 1:
            return ((host.at[0] + self.plan.x(self.cast[piece.holders[1]])) / 2, y), (0.0, group.height / 2)
        if "arms up" in host.piece.flags and not grip:
            return (host.at[0], y), (0.0, 0.0)
        low = min(group.height * 0.4, 30)
        return (x, y), (0.0, low) if piece.posture else grip or (-ahead * max(0.0, group.width / 2 - 4), low)

    def _clear_of_desks(self, left: float, right: float) -> float:
        """The least height at which a load passes over the desks and what is on them."""
        boxes = [
            self.place(other.name).box
            for other in self.cast.values()
            if other.visible and not other.posture and not other.holders
            if chain(self.cast, other.name)[-1] in self.plan.desks
        ]
        return max((box.top + 4 for box in boxes if box.left < right and box.right > left), default=-math.inf)


def _behind(depth: Depth) -> Depth:
    return (*depth, -1.0)
