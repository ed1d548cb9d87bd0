"""What is settled for all four stages at once: how large each thing is drawn, and its station in its row."""

from collections import defaultdict
from itertools import combinations

from curation.cases.place import Relation
from curation.sketch.bodies import Body, arrange, body_of
from curation.sketch.geometry import Box, Point, bounds, clamp
from curation.sketch.pieces import GROUND, SKY, Cast, Piece, chain
from curation.sketch.rows import Station, Stations, pack
from curation.sketch.skeleton import posture_box

_MOST_GROWTH = 1.7
_LEAST_SHRINKAGE = 0.4
_LEAST_SHARE = 0.068
"""The least that a thing may measure, as a share of the scene's width."""


class ScenePlan:
    """`scale` and `stretch` are each entity's factors of size and of width. `desks` are what people work at."""

    def __init__(self, casts: list[Cast]) -> None:
        self.casts = casts
        self.stations = Stations(casts)
        self.scale: dict[str, float] = defaultdict(lambda: 1.0)
        self.stretch: dict[str, float] = defaultdict(lambda: 1.0)
        self._history: dict[str, list[Piece]] = defaultdict(list)
        self._bodies: dict[tuple[object, ...], Body] = {}
        self._fitted: set[str] = set()
        for cast in casts:
            for name, piece in cast.items():
                self._history[name].append(piece)
        self.desks = {row.other for row in self.stations.rows if row.kind == "on" and self._is_desk(row.other)}
        self._enlarge_specks()
        for name in self._history:
            self._fit(name)
        self._narrow_waters()
        for support, row in self.stations.rows.items():
            if support.other:
                self._pack(support, row)
        self.width, self.height = self._set_out_ground()
        self._approach_desks()

    def history(self, name: str) -> list[Piece]:
        return self._history[name]

    def body(self, piece: Piece, facing: int = 1) -> Body:
        scale, stretch = self.scale[piece.name], self.stretch[piece.name]
        key = (
            piece.shape,
            piece.size,
            piece.flags,
            id(piece.hints),
            piece.support.kind == "above",
            scale,
            stretch,
            facing,
        )
        if key not in self._bodies:
            self._bodies[key] = body_of(piece, scale, stretch, facing)
        return self._bodies[key]

    def unit(self, piece: Piece) -> Box:
        """The bounds of one copy, about its footing."""
        if not piece.posture:
            return self.body(piece).box
        box, scale = posture_box(piece.posture), piece.size * self.scale[piece.name]
        return Box(box.left * scale, 0, box.right * scale, box.top * scale)

    def copies(self, piece: Piece) -> list[Point]:
        """The footings of the piece's copies, with room kept for the most that its station ever holds."""
        station = self.stations.of.get(piece)
        most = max(other.count for other in station.pieces) if station else piece.count
        if most == 1:
            return [(0.0, 0.0)]
        room = self.room(piece) if station and (piece.support.kind == "in" or self.on_face(piece)) else None
        return arrange(piece, self.unit(piece), most, room)

    def group(self, piece: Piece) -> Box:
        unit, footings = self.unit(piece), bounds(self.copies(piece))
        return Box(footings.left + unit.left, 0, footings.right + unit.right, footings.top + unit.top)

    def host(self, piece: Piece) -> Piece:
        return self.casts[piece.stage][piece.support.other]

    def on_face(self, piece: Piece) -> bool:
        """Whether "on" means against the host's front, as on a wall or a board, and not standing on its top."""
        if piece.support.kind != "on" or "on top" in piece.flags or (piece.posture and "on face" not in piece.flags):
            return False
        shape = self.host(piece).shape
        return "on face" in piece.flags or (shape.face is not None and shape.top is None)

    def hangs(self, piece: Piece) -> bool:
        return "hanging" in piece.flags or ("hangs" in self.host(piece).shape.traits and "on top" not in piece.flags)

    def room(self, piece: Piece) -> Box:
        """The part of its host that the piece may take, about the host's footing."""
        host = self.host(piece)
        if host.posture:
            return self.unit(host)
        body = self.body(host)
        if piece.support.kind == "in":
            return body.cavity
        return body.face if self.on_face(piece) else bounds(body.top)

    def x(self, piece: Piece) -> float:
        """Roughly where the piece is, before anything is placed."""
        cast = self.casts[piece.stage]
        x = 0.0
        for link in (cast[name] for name in chain(cast, piece.name)):
            if station := self.stations.of.get(link):
                x += station.x
            elif "at" in link.hints.numbers and link.support.other:
                x += (link.hints.numbers["at"][0] / 100 - 0.5) * self.unit(self.host(link)).width
            x += link.number("nudge") or 0
        return x

    def handled(self, piece: Piece) -> list[Piece]:
        """What a person's hands go to: things held in a place of their own, and things reached for."""
        cast = self.casts[piece.stage]
        held = [other for other in cast.values() if piece.name in other.holders and other.support.kind != "held by"]
        return held + [cast[name] for name in piece.aimed("reaching", "touching")]

    def _is_desk(self, name: str) -> bool:
        return all("desk" in piece.shape.traits and piece.support is GROUND for piece in self._history[name])

    def _enlarge_specks(self) -> None:
        widths = {s.name: self.group(s.pieces[0]) for s in self.stations.rows.get(GROUND, ())}
        extent = max([sum(box.width for box in widths.values()) * 1.2, *(box.height for box in widths.values())])
        least = _LEAST_SHARE * extent * (0.7 if self.desks else 1)
        for name, history in self._history.items():
            largest = max(history, key=lambda piece: piece.size)
            if not largest.posture and largest.size < 1.5 * least:
                # A thin thing, such as a key, needs more length than a round one to be seen.
                unit = self.unit(largest)
                size = largest.size * clamp(1.3 * unit.area**0.5 / max(unit.width, unit.height, 1e-6), 0.67, 1)
                self.scale[name] = clamp(least / size, 1, 3.5)

    def _fit(self, name: str) -> None:
        """Make a host large enough for what is on and in it; past a limit, make those smaller."""
        if name in self._fitted:
            return
        self._fitted.add(name)
        for kind in ("in", "on"):
            row = self.stations.rows.get(Relation(kind, name))
            if not row:
                continue
            for station in row:
                self._fit(station.name)
            host = self.host(row[0].pieces[0])
            all_hang = kind == "on" and all(self.hangs(station.pieces[0]) for station in row)
            if host.posture or (all_hang and "stretch" not in host.shape.traits):
                continue
            across, up = self._widen(host, kind, row)
            if max(across, up) > 1 and not self._may_overhang(host, kind, row, across):
                self._grow(host, kind, row, max(across, up))

    def _widen(self, host: Piece, kind: str, row: list[Station]) -> tuple[float, float]:
        """Stretch a host that allows it. Returns the row's excess afterwards."""
        across, up = self._excess(row)
        # By steps, since a group spreads into fewer rows as its room grows.
        for _ in range(8 if "stretch" in host.shape.traits else 0):
            if across <= 1 or self.stretch[host.name] > (4 if kind == "on" else 1.6):
                break
            self.stretch[host.name] *= min(across * 1.01, 1.6 if up == 0 else 1.25)
            across, up = self._excess(row)
        return across, up

    def _may_overhang(self, host: Piece, kind: str, row: list[Station], across: float) -> bool:
        """People need not fit what they stand or sit on, nor need one thing alone, as in any stack."""
        first, people = row[0].pieces[0], _has_people(row)
        if people and "seat" in host.shape.points:
            return True
        if kind != "on" or self.on_face(first):
            return False
        alone = first.count == 1 and not any(a.meets(b) for a, b in combinations(row, 2))
        return people or (alone and (host.shape.top is None or across < 1.5))

    def _grow(self, host: Piece, kind: str, row: list[Station], excess: float) -> None:
        """Share the excess out: the host grows by part of it, and what it holds shrinks by the rest."""
        if _has_people(row):
            growth = min(excess, 2.4)
        else:
            most = min(excess, _MOST_GROWTH if host.size < 150 else 1.2)
            growth = min(most, max(excess**0.6, 1.15))
        name = host.name
        self.scale[name] *= growth
        for inner in {station.name for station in row}:
            self._shrink(inner, max(growth / excess, _LEAST_SHRINKAGE), set())
        if kind == "in" and self.stretch[name] > 1:
            self.stretch[name] = max(1.0, self.stretch[name] * min(1.0, self._excess(row)[0] * 1.08))

    def _narrow_waters(self) -> None:
        """A pond need be no wider than what is on and in it, which leaves more of the frame for those."""
        for name, history in self._history.items():
            if "sunk" in history[0].shape.traits and not history[0].hints.numbers and "wide" not in history[0].flags:
                rows = [row for support, row in self.stations.rows.items() if support.other == name]
                if rows:
                    self.stretch[name] *= clamp(1.5 * max(self._excess(row)[0] for row in rows), 0.55, 1)

    def _shrink(self, name: str, factor: float, done: set[str]) -> None:
        if name not in done:
            done.add(name)
            self.scale[name] *= factor
            for kind in ("in", "on"):
                for station in self.stations.rows.get(Relation(kind, name), ()):
                    self._shrink(station.name, factor, done)

    def _excess(self, row: list[Station]) -> tuple[float, float]:
        """The row's width and height as multiples of the room for it."""
        first = row[0].pieces[0]
        room = self.room(first)
        across = self._pack(first.support, row) / max(room.width, 1)
        if first.support.kind == "on" and not self.on_face(first):
            return across, 0.0
        # A single thing may stand out of an open container, as a spoon does of a cup.
        heights = [s.height * (0.5 if s.pieces[0].count == 1 and self.pokes_out(s.pieces[0]) else 1) for s in row]
        return across, max(heights) / max(room.height, 1)

    def pokes_out(self, piece: Piece) -> bool:
        if piece.support.kind != "in" or self.host(piece).posture:
            return False
        body = self.body(self.host(piece))
        return body.shape.cavity is not None and body.cavity.top > 0.86 * body.box.top and body.box.top < 130

    def _measure(self, row: list[Station]) -> None:
        for station in row:
            station.height = 0.0
            for piece in station.pieces:
                box = self.group(piece)
                mirrored = piece.posture not in ("", "lying") and station.faces_left
                station.spans[piece.stage] = (box.right, -box.left) if mirrored else (-box.left, box.right)
                station.height = max(station.height, box.top)

    def _pack(self, support: Relation, row: list[Station]) -> float:
        self._measure(row)
        widths = [station.left + station.right for station in row]
        gap = clamp(0.22 * sum(widths) / len(widths), 1, 8) * (0.4 if support.kind == "in" else 1)
        return pack(row, gap, 0.3 * min(widths), self.room(row[0].pieces[0]).width * 0.94)

    def _set_out_ground(self) -> tuple[float, float]:
        width = height = 0.0
        if row := self.stations.rows.get(GROUND):
            self._measure(row)
            for station in row:
                self._make_room_for_loads(station)
            largest = min(170.0, max(max(station.height, station.left + station.right) for station in row))
            width = pack(row, 0.07 * largest, 0.27 * largest)
            height = max(s.height * ("sunk" not in s.pieces[0].shape.traits) for s in row)
        if row := self.stations.rows.get(SKY):
            self._measure(row)
            width = max(width, pack(row, 8, 0.5 * max(s.left + s.right for s in row), max(width, height) * 1.1))
        return width, height

    def _make_room_for_loads(self, station: Station) -> None:
        """Widen a station for what is carried in front of it, and for what overhangs it."""
        for piece in station.pieces:
            ahead = half = 0.0
            for other in self.casts[piece.stage].values():
                if other.support.other != piece.name:
                    continue
                if other.support.kind == "held by" and not self.desks:
                    reach = 40 * piece.size if piece.posture else self.unit(piece).right * 0.8
                    ahead = max(ahead, reach + self.group(other).width * (0.5 if len(other.holders) > 1 else 0.9))
                elif other.support.kind in ("on", "behind", "under"):
                    half = max(half, self.group(other).width / 2)
            left, right = (max(span, half) for span in station.spans[piece.stage])
            station.spans[piece.stage] = (max(left, ahead), right) if station.faces_left else (left, max(right, ahead))

    def _approach_desks(self) -> None:
        """Move people who only have a slot in behind the desk next to them, within reach of what is on it."""
        row = self.stations.rows.get(GROUND, [])
        for station in row:
            piece = station.pieces[0]
            if any(other.posture not in ("standing", "bending", "sitting") for other in station.pieces):
                continue
            if piece.entity.role != "actor" or (
                piece.lateral and piece.lateral.other in self.desks and piece.lateral.kind != "beside"
            ):
                continue
            for side in (1, -1):
                others = [
                    s for s in row if s.name != station.name and s.meets(station) and (s.x - station.x) * side > 0
                ]
                desk = min(others, key=lambda other: abs(other.x - station.x), default=None)
                if desk and desk.name in self.desks and sum(s.name == station.name for s in row) == 1:
                    things = self.stations.rows[Relation("on", desk.name)]
                    edge = min(side * (desk.x + s.x) - (s.left if side > 0 else s.right) for s in things)
                    station.x = side * max(
                        side * station.x, edge - (34 if piece.posture == "sitting" else 30) * piece.size
                    )
                    break


def _has_people(row: list[Station]) -> bool:
    return any(station.pieces[0].posture for station in row)
