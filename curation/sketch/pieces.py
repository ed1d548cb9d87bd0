"""Each entity at each stage as a piece: what it looks like and what holds it up, but not yet where it is."""

import re
from dataclasses import dataclass, field

from curation.cases.concept import ANY, STAGES, Concept, Entity, Look, Row
from curation.cases.place import Place, Relation
from curation.sketch.geometry import clamp
from curation.sketch.hints import ARMS, SCALES, Hints, parse_hints, read_hands, read_level, read_state
from curation.sketch.lookup import find_shape
from curation.sketch.postures import POSTURES
from curation.sketch.shapes import Shape

GROUND = Relation("ground", "")
SKY = Relation("sky", "")
LATERAL = ("left of", "right of", "beside")
MOST_DRAWN = 100
_PLAIN_SIZES = {"small": 14.0, "medium": 36.0, "large": 95.0}
_RESERVED = ("place", "count", "icon", "draw", "seen", "gaze")
_HANDS = re.compile(r"(^|_)(hands?|arms?|fingers?)$")
_AGES = (
    (re.compile(r"\b(baby|infant|newborn)\b"), 0.42),
    (re.compile(r"\btoddler\b"), 0.56),
    (re.compile(r"\bteen"), 0.93),
    (re.compile(r"\b((school)?(boy|girl)s?|child|children|kid|pupil)\b(?!')"), 0.76),
)


@dataclass(eq=False)
class Piece:
    """A person has a posture, and a thing a shape. `size` is a person's scale, or a thing's longest side.

    `states` are the hints and row values that the shape draws for itself, and `flags` are the rest.
    """

    entity: Entity
    stage: int
    look: Look
    place: Place
    count: int
    seen: str | None
    hints: Hints
    flags: frozenset[str]
    states: frozenset[str]
    targets: list[tuple[str, str]]
    level: float | None
    gaze: str | None
    posture: str
    shape: Shape
    size: float = 1.0
    support: Relation = GROUND
    lateral: Relation | None = None
    holders: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.entity.name

    @property
    def visible(self) -> bool:
        return self.seen != "hidden"

    def number(self, hint: str) -> float | None:
        return self.hints.numbers[hint][0] if hint in self.hints.numbers else None

    def aimed(self, *verbs: str) -> list[str]:
        return [name for verb, name in self.targets if verb in verbs]


Cast = dict[str, Piece]


def cast_stages(concept: Concept, variant: int) -> list[Cast]:
    """The pieces present at each stage. Relations to what is absent, and those that close a cycle, are dropped."""
    rows: dict[str, list[Row]] = {name: [] for name in concept.entities}
    for row in concept.rows.values():
        if row.entity in rows and row.attribute not in _RESERVED:
            rows[row.entity].append(row)
    casts = [
        {
            name: _piece(concept, entity, rows[name], variant, stage)
            for name, entity in concept.entities.items()
            if concept.is_present(name, stage)
        }
        for stage in range(len(STAGES))
    ]
    for cast in casts:
        _choose_supports(cast)
    return casts


def _icon(concept: Concept, entity: Entity, look: Look, variant: int, stage: int) -> str:
    """A variant's icon stands for the entity's own; a row's other icons, and an heir's own icon, still show."""
    icon = concept.value(entity.name, "icon", stage) or entity.icon
    cast = concept.variants[variant].cast
    owner = next((name for name in concept.lineage(entity.name) if name in cast), entity.name)
    return look.icon if look.icon and icon == concept.entities.get(owner, entity).icon else icon or ""


def _place(concept: Concept, name: str, stage: int) -> Place:
    """A row that opens with `any` is drawn where it is first said to be."""
    place = concept.place(name, stage)
    if stage == 0 and place == Place() and (row := concept.rows.get(f"{name}.place")) and row.stated:
        later = concept.place(name, row.stated[0][0])
        return place if later.gone else later
    return place


def _piece(concept: Concept, entity: Entity, rows: list[Row], variant: int, stage: int) -> Piece:
    name = entity.name
    look = concept.look(name, variant) or Look(name)
    icon, place = _icon(concept, entity, look, variant, stage), _place(concept, name, stage)
    text = concept.value(name, "draw", stage) or ""
    hints = parse_hints(text if entity.draw in (None, text) else f"{entity.draw}, {text}")
    flags = {*hints.flags, *(phrase.replace(" ", "_") for phrase in hints.others)}
    targets, level = list(hints.targets), None
    for row in rows:
        if (value := row.carried(stage)) is None:
            continue
        if row.attribute == "level":
            level = read_level(value)
        elif icon not in POSTURES or not _HANDS.search(row.attribute):
            flags |= read_state(value)
        elif row.values[stage] != ANY and not hints.targets and hints.flags.isdisjoint(ARMS):
            nearby = next((relation.other for relation in place.relations if relation.kind in LATERAL), None)
            gesture, touched = read_hands(value, concept.entities, nearby)
            flags |= {gesture} if gesture else set()
            targets += [("reaching", touched)] if touched else []
            if (gesture or touched) and icon in ("standing", "walking") and f"{name}.icon" not in concept.rows:
                effort = value.split()[0]
                icon = effort if touched and effort in ("pulling", "pushing") else "standing"
    if "level" in hints.numbers:
        level = clamp(hints.numbers["level"][0] / 100, 0, 1)
    posture = icon if icon in POSTURES else ""
    gaze = concept.rows.get(f"{name}.gaze")
    shape = find_shape("box") if posture else find_shape(icon, concept.shapes.get(icon))
    flags |= {"potted"} if re.search(r"\b(potted|pot of)\b", look.text) else set()
    states = shape.states & {flag.replace(" ", "_") for flag in flags | ({"open"} if "half_open" in flags else set())}
    piece = Piece(
        entity,
        stage,
        look,
        place,
        min(concept.count(name, stage), MOST_DRAWN),
        concept.value(name, "seen", stage),
        hints,
        frozenset(flag for flag in flags if flag.replace(" ", "_") not in states),
        states,
        targets,
        level,
        gaze.values[stage] if gaze else None,
        posture,
        shape.in_states(states),
    )
    piece.size = _person_scale(piece) if posture else _thing_size(piece)
    for flag in sorted(SCALES.keys() & piece.flags):
        piece.size *= SCALES[flag]
    piece.size *= clamp(piece.number("scale") or 1, 0.05, 20)
    return piece


def _person_scale(piece: Piece) -> float:
    if height := piece.number("size"):
        return clamp(height, 10, 1000) / 170
    for flag, scale in (("baby", 0.42), ("child", 0.76), ("adult", 1.0)):
        if flag in piece.flags:
            return scale
    who = re.split(r" (?:in|with|wearing) ", piece.look.text.lower())[0]
    return next((scale for pattern, scale in _AGES if pattern.search(who)), 1.0)


def _thing_size(piece: Piece) -> float:
    real = piece.number("size") or piece.shape.size
    if real is None:
        return _PLAIN_SIZES[piece.entity.size]
    real = max(real, 0.5)
    if not piece.number("size"):
        if piece.entity.size == "small" and real > 25:
            real *= 0.7
        elif piece.entity.size == "large" and real < 60:
            real *= 1.5
    # True to scale, a coin would be a dot and a bus would dwarf its driver, so both ends are drawn in.
    if real < 80:
        return float(80 * (real / 80) ** 0.72)
    return float(real if real < 200 else 200 * (real / 200) ** 0.52)


def _choose_supports(cast: Cast) -> None:
    def settle(piece: Piece, relation: Relation) -> None:
        if piece.support is GROUND and piece.name not in chain(cast, relation.other):
            piece.support = relation

    relations = {
        name: [relation for relation in piece.place.relations if relation.other in cast and relation.other != name]
        for name, piece in cast.items()
    }
    for name, piece in cast.items():
        piece.targets = [(verb, other) for verb, other in piece.targets if other in cast and other != name]
        piece.holders = [relation.other for relation in relations[name] if relation.kind == "held by"]
        piece.lateral = next((relation for relation in relations[name] if relation.kind in LATERAL), None)
    for kinds in (("worn by",), ("in", "on"), ("above",), ("under", "behind"), ("held by",)):
        for name, piece in cast.items():
            for relation in relations[name]:
                other = cast[relation.other]
                if relation.kind not in kinds or (relation.kind == "held by" and _stands_apart(piece, cast)):
                    continue
                # "on table and under cup" puts it with the cup, which is on that table too.
                if relation.kind in ("under", "behind") and piece.support == other.support != GROUND:
                    piece.support = GROUND
                if relation.kind == "under" and other.support == Relation("held by", name):
                    continue
                settle(piece, relation)
    for piece in cast.values():
        if piece.support is GROUND and (piece.place.slot or "").startswith("sky"):
            piece.support = SKY


def _stands_apart(piece: Piece, cast: Cast) -> bool:
    """Whether something that is held still has a place of its own, to which the hand reaches."""
    if piece.posture:
        return piece.size > 0.6
    return piece.lateral is not None and piece.lateral.other not in piece.holders and piece.lateral.other in cast


def chain(cast: Cast, name: str) -> list[str]:
    """The entity, what supports it, what supports that, and so on."""
    names = []
    while name in cast and name not in names:
        names.append(name)
        name = cast[name].support.other
    return names
