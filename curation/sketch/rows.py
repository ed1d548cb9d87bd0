"""Sets out, once for all four stages, the row of things on each surface, so that what stays still keeps its place."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from curation.cases.place import Relation
from curation.sketch.geometry import clamp
from curation.sketch.pieces import GROUND, SKY, Cast, Piece, chain

ROW_KINDS = ("ground", "sky", "on", "in", "above", "under")
_SLOTS = {"far left": -2, "left": -1, "center": 0, "right": 1, "far right": 2}


class Order(NamedTuple):
    """A position in a row: the slot, then the cast's order, then steps to the side of another thing."""

    slot: float
    rank: int
    step: float = 0.0


@dataclass(eq=False)
class Station:
    """The room that one entity takes in a row, for the stages that it stays there."""

    support: Relation
    order: Order
    pieces: list[Piece] = field(default_factory=list)
    next_to: "Station | None" = None
    spans: dict[int, tuple[float, float]] = field(default_factory=dict)
    """How far it reaches to the left and to the right at each of its stages."""
    height: float = 0.0
    x: float = 0.0

    @property
    def name(self) -> str:
        return self.pieces[0].name

    @property
    def left(self) -> float:
        return max(left for left, _ in self.spans.values())

    @property
    def right(self) -> float:
        return max(right for _, right in self.spans.values())

    @property
    def faces_left(self) -> bool:
        """A guess, made before anything is placed: people face the middle."""
        return self.order.slot + self.order.step > 0

    def meets(self, other: "Station") -> bool:
        return not self.spans.keys().isdisjoint(other.spans)


class Stations:
    """Gives each piece that stands in a row its station. A thing beside another joins that one's row."""

    def __init__(self, casts: list[Cast]) -> None:
        self.casts = casts
        self.rows: dict[Relation, list[Station]] = defaultdict(list)
        self.of: dict[Piece, Station] = {}
        self._busy: set[Piece] = set()
        entities = {name: piece.entity for cast in casts for name, piece in cast.items()}
        self._index = {name: index for index, name in enumerate(entities)}
        self._people = list(dict.fromkeys(name for cast in casts for name, piece in cast.items() if piece.posture))
        for cast in casts:
            for piece in cast.values():
                self._station(piece)

    def _station(self, piece: Piece) -> Station | None:
        if piece in self.of or piece in self._busy or piece.support.kind not in ROW_KINDS:
            return self.of.get(piece)
        if "at" in piece.hints.numbers and piece.support.other:
            return None
        self._busy.add(piece)
        neighbour = self._neighbour(piece)
        before = self.casts[piece.stage - 1].get(piece.name) if piece.stage else None
        station = self.of.get(before) if before and before.place == piece.place else None
        follows = neighbour and station and station.next_to and neighbour.name == station.next_to.name
        if station and (
            (station.support.other and station.support.other not in self.casts[piece.stage])
            or (follows and neighbour is not station.next_to and piece.entity.role not in ("anchor", "bystander"))
            or piece.name in chain(self.casts[piece.stage], station.support.other)
            or piece.support not in (GROUND, station.support)
        ):
            station = None
        if not station:
            support = neighbour.support if neighbour else piece.support
            order = self._order(piece, support, neighbour)
            row = self.rows[support]
            station = next((s for s in row if s.order == order and s.name == piece.name), None)
            if not station:
                row.append(station := Station(support, order, next_to=neighbour))
        piece.support = station.support
        station.pieces.append(piece)
        station.spans[piece.stage] = 0.0, 0.0
        self.of[piece] = station
        return station

    def _neighbour(self, piece: Piece) -> Station | None:
        """The station next to which the piece stands: the named thing's, or that of what the thing rests on."""
        if not piece.lateral:
            return None
        cast = self.casts[piece.stage]
        for name in chain(cast, piece.lateral.other):
            station = self._station(cast[name])
            if not station or piece.name in chain(cast, station.support.other):
                continue
            if piece.support is not GROUND:
                if station.support == piece.support:
                    return station
            elif station.support is GROUND or self._may_join(piece, station.support):
                return station
        return None

    def _may_join(self, piece: Piece, support: Relation) -> bool:
        if piece.posture or support.kind in ("in", "above"):
            return False
        if support is SKY:
            return True
        host = self.casts[piece.stage][support.other]
        return not host.posture and host.shape.top is not None and piece.size < 0.6 * host.size and host.size > 55

    def _order(self, piece: Piece, support: Relation, neighbour: Station | None) -> Order:
        slot = _slot(piece)
        index = self._index.get(piece.entity.origin or "", self._index[piece.name])
        if neighbour and piece.lateral:
            side = {"left of": -1, "right of": 1}.get(piece.lateral.kind) or self._side(piece, neighbour)
            if slot is not None and (slot - neighbour.order.slot) * side > 0:
                return Order(slot, index)
            step, depth = neighbour.order.step, 0
            while neighbour.next_to and depth < 20:
                depth, neighbour = depth + 1, neighbour.next_to
            return Order(neighbour.order.slot, neighbour.order.rank, step + side / 2**depth)
        if slot is None and support is GROUND and piece.posture:
            return Order((-1.5, 1.5)[self._people.index(piece.name) % 2], index)
        return Order(slot or 0, self._index[piece.name] if slot is None else index)

    def _side(self, piece: Piece, neighbour: Station) -> int:
        """Which side "beside" means: the one that it comes from or goes to, else a free one."""
        history = [cast[piece.name] for cast in self.casts if piece.name in cast]
        for other in sorted(
            history, key=lambda other: (other is not piece, other.stage > piece.stage, abs(other.stage - piece.stage))
        ):
            station = self.of.get(other)
            if station and station.support == neighbour.support and station.order != neighbour.order:
                return -1 if station.order < neighbour.order else 1
            if (slot := _slot(other)) is not None and slot != neighbour.order.slot:
                return -1 if slot < neighbour.order.slot else 1
        usual = -1 if neighbour.order.slot > 0 or (piece.posture and neighbour.order.slot == 0) else 1
        taken = {
            1 if station.order > neighbour.order else -1
            for station in self.rows[neighbour.support]
            if station.next_to is neighbour and any(other.stage == piece.stage for other in station.pieces)
        }
        return -usual if taken == {usual} else usual


def _slot(piece: Piece) -> int | None:
    return _SLOTS[piece.place.slot.removeprefix("sky ")] if piece.place.slot else None


def pack(row: list[Station], gap: float, slot_width: float, room: float = 0.0) -> float:
    """Set each station's x, centred on 0, and return the row's width. Stations that never meet may share room."""
    if len(row) == 1 and not row[0].order.slot:
        row[0].x = (row[0].left - row[0].right) / 2
        return row[0].left + row[0].right
    row.sort(key=lambda station: station.order)
    apart = [[_distance(a, b, gap, slot_width) for b in row[i + 1 :]] for i, a in enumerate(row)]

    lefts, rights = [station.left for station in row], [station.right for station in row]

    def limits(index: int, xs: list[float], low: float, high: float) -> tuple[float, float]:
        lows = [xs[i] + d for i in range(index) if (d := apart[i][index - i - 1]) is not None]
        highs = [xs[index + 1 + i] - d for i, d in enumerate(apart[index]) if d is not None]
        return max([low + lefts[index], *lows]), min([high - rights[index], *highs])

    earliest = [0.0] * len(row)
    for index in range(len(row)):
        earliest[index] = limits(index, earliest, 0, 0)[0]
    width = max(x + right for x, right in zip(earliest, rights, strict=True))
    slotted = any(piece.place.slot for station in row for piece in station.pieces)
    span = max(width, room) if slotted else width
    latest = [0.0] * len(row)
    for index in reversed(range(len(row))):
        latest[index] = limits(index, latest, 0, span)[1]
    xs = [(a + b) / 2 for a, b in zip(earliest, latest, strict=True)]
    indexes = range(len(row))
    if span > width:
        for index in [*indexes, *reversed(indexes), *indexes]:
            xs[index] = clamp(span * (0.5 + row[index].order.slot / 4), *limits(index, xs, 0, span))
    for index in sorted(indexes, key=lambda index: abs(row[index].order.step)):
        if (neighbour := row[index].next_to) in row and row[index].order.step:
            xs[index] = clamp(xs[row.index(neighbour)], *limits(index, xs, 0, span))
    for station, x in zip(row, xs, strict=True):
        station.x = x - span / 2
    return width


def _distance(a: Station, b: Station, gap: float, slot_width: float) -> float | None:
    """How far to the right of `a` the later station `b` must be, if that matters."""
    slots = (b.order.slot - a.order.slot) * slot_width
    if a.name == b.name:
        return max(slots, 0.7 * (a.right + b.left))
    # Over a bowl, what is held is drawn higher than what falls from it, and not beside it.
    if a.support.kind == "above" and bool(a.pieces[0].holders) != bool(b.pieces[0].holders):
        return None
    if a.meets(b):
        return max(slots, *(a.spans[stage][1] + b.spans[stage][0] + gap for stage in a.spans.keys() & b.spans))
    return slots or None
