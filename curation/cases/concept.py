"""A concept: one action as a small state machine, and the variants that stage it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from sys import intern
from typing import Any

from curation.cases.place import Place, parse_place
from curation.core.documents import Document, parse_yaml
from curation.core.names import composed
from curation.core.schemas import require_valid
from curation.core.text import read_text

STAGES = ("t1", "t2", "t3", "t4")
ANY = "any"
SEEN = ("in full", "partly", "hidden")
DRAWING_ATTRIBUTES = ("icon", "draw")
"""Rows that guide the sketch, and reach neither a prompt nor the judge."""
OF_A_VARIANT = ("states", "stages", "causes", "action_only")
"""The sections in which a variant may differ from its concept."""


@dataclass(frozen=True)
class Entity:
    """A person or thing. `origin` is the file's `from`; `draw` holds hints for the sketch."""

    name: str
    role: str
    icon: str | None = None
    size: str = "medium"
    count: int | None = None
    place: str | None = None
    origin: str | None = None
    draw: str | None = None


@dataclass(frozen=True)
class Row:
    """One attribute of one entity at t1..t4. Stages are counted from 0."""

    entity: str
    attribute: str
    values: tuple[str, ...]

    @property
    def key(self) -> str:
        return f"{self.entity}.{self.attribute}"

    @property
    def for_drawing(self) -> bool:
        return self.attribute in DRAWING_ATTRIBUTES

    @property
    def stated(self) -> list[tuple[int, str]]:
        """The stages that ask for something, each with its value."""
        return [(stage, value) for stage, value in enumerate(self.values) if value != ANY]

    @property
    def changes(self) -> list[int]:
        """The stages whose value differs from the last one stated. `any` is no change."""
        return [stage for (_, before), (stage, value) in pairwise(self.stated) if value != before]

    def carried(self, stage: int) -> str | None:
        """The last value stated at or before the stage."""
        return next((value for value in reversed(self.values[: stage + 1]) if value != ANY), None)

    def holds(self, stage: int, wanted: str) -> bool:
        """Whether the stage states this value. A place holds if it includes every part of the wanted one."""
        if self.attribute == "place":
            return set(wanted.split(" and ")) <= set(self.values[stage].split(" and "))
        return self.values[stage] == wanted


@dataclass(frozen=True)
class Cause:
    """`row` takes `value` (or first changes, if that is None) only once `needs` holds."""

    row: str
    value: str | None
    needs: Mapping[str, str]


@dataclass(frozen=True)
class ConceptRule:
    """An explicit prohibition, blocked action or counterfactual, and the rows that it keeps constant."""

    text: str
    keeps: tuple[str, ...]


@dataclass(frozen=True)
class ActionOnly:
    """What takes the place of the title, t1, the rule's text and the result rows in the `action_only` setting."""

    action: str | None = None
    start: str | None = None
    premise: str | None = None
    result: str | None = None


@dataclass(frozen=True)
class Look:
    """How an entity appears in one variant."""

    text: str
    icon: str | None = None
    colour: str | None = None


@dataclass(frozen=True)
class Variant:
    """`own` holds its sections of `OF_A_VARIANT`, as the file has them."""

    scene: str
    camera: str
    style: str
    cast: Mapping[str, Look]
    own: Mapping[str, Any] = field(default_factory=dict)
    misleading_sketch: str | None = None


@dataclass(frozen=True)
class Concept:
    """A concept that matches its schema. Whether it makes sense is for `curation.lint` to say.

    `shapes` are the definitions of the workspace's own shapes that it uses, by name.
    """

    id: str
    domain: str
    action: str
    subcategory: str
    difficulty: str
    entities: Mapping[str, Entity]
    rows: Mapping[str, Row]
    result: tuple[str, ...]
    causes: tuple[Cause, ...]
    conserves: tuple[str, ...]
    rule: ConceptRule | None
    stages: tuple[str, ...]
    variants: tuple[Variant, ...]
    replaces: str | None = None
    action_only: ActionOnly = ActionOnly()
    deciding_fact: str | None = None
    drafted_by: str | None = None
    shapes: Mapping[str, str] = field(default_factory=dict)

    def of_variant(self, variant: int) -> "Concept":
        """With that variant's own rows, stages, causes and `action_only` parts in place of the concept's."""
        if not (own := self.variants[variant].own):
            return self
        causes, stages = tuple(map(_cause, own.get("causes", ()))), own.get("stages", {})
        return replace(
            self,
            rows={**self.rows, **{key: _row(key, values) for key, values in own.get("states", {}).items()}},
            stages=tuple(_line(stages.get(stage, text)) for stage, text in zip(STAGES, self.stages, strict=True)),
            causes=(*(cause for cause in self.causes if all(cause.row != other.row for other in causes)), *causes),
            action_only=replace(self.action_only, **{key: _line(x) for key, x in own.get("action_only", {}).items()}),
        )

    def icons(self, entity: str, variant: int) -> set[str]:
        """Every icon that the entity is given."""
        look, by_stage = self.look(entity, variant), (self.value(entity, "icon", x) for x in range(len(STAGES)))
        return set(filter(None, (self.entities[entity].icon, look.icon if look else None, *by_stage)))

    def lacking_icons(self, variant: int) -> list[str]:
        """The entities that have no icon at t1. With any, the variant has no sketch."""
        looks = ((name, self.look(name, variant)) for name in self.entities)
        return [name for name, look in looks if not (self.value(name, "icon", 0) or (look and look.icon))]

    def with_shapes(self, shapes: Mapping[str, str], variant: int) -> "Concept":
        used = {icon for name in self.entities for icon in self.icons(name, variant)} if shapes else set()
        return replace(self, shapes={name: shapes[name] for name in sorted(used & shapes.keys())}) if used else self

    def case_id(self, variant: int) -> str:
        return f"{self.domain}_{self.id}_v{variant + 1:02d}"

    def value(self, entity: str, attribute: str, stage: int) -> str | None:
        """The attribute at a stage: its row's last stated value, else the entity's fixed one."""
        if (row := self.rows.get(f"{entity}.{attribute}")) and (value := row.carried(stage)) is not None:
            return value
        fixed = getattr(self.entities.get(entity), attribute, None) if attribute in _FIXED else None
        return None if fixed is None else str(fixed)

    def place(self, entity: str, stage: int) -> Place:
        text = self.value(entity, "place", stage)
        return parse_place(text) if text else Place()

    def count(self, entity: str, stage: int) -> int:
        text = self.value(entity, "count", stage)
        return int(text) if text and text.isdecimal() else 1

    def is_present(self, entity: str, stage: int) -> bool:
        return entity in self._present[stage]

    def is_visible(self, entity: str, stage: int) -> bool:
        return entity in self._present[stage] and self.value(entity, "seen", stage) != "hidden"

    @cached_property
    def _present(self) -> list[list[str]]:
        return [
            [name for name in self.entities if not self.place(name, stage).gone and self.count(name, stage) > 0]
            for stage in range(len(STAGES))
        ]

    def lineage(self, entity: str) -> list[str]:
        """The entity, what it came from, what that came from, and so on."""
        names = [entity]
        while (known := self.entities.get(names[-1])) and known.origin and known.origin not in names:
            names.append(known.origin)
        return names

    def look(self, entity: str, variant: int) -> Look | None:
        """The entity's entry in the cast, or the one that it inherits."""
        cast = self.variants[variant].cast
        return next((cast[name] for name in self.lineage(entity) if name in cast), None)

    def effect_stage(self, cause: Cause) -> int | None:
        """The stage at which the effect first shows, or None if it never does."""
        if not (row := self.rows.get(cause.row)):
            return None
        if cause.value is None:
            return next(iter(row.changes), None)
        stages = [stage for stage in range(len(STAGES)) if row.holds(stage, cause.value)]
        # A row may return to its first value; the effect is then the return.
        taken = [stage for stage in stages if stage > 0 and not row.holds(stage - 1, cause.value)]
        return next(iter(taken or stages), None)


_FIXED = ("place", "count", *DRAWING_ATTRIBUTES)


def load_concept_document(path: Path) -> Document:
    return concept_document(read_text(path), path)


def concept_document(text: str, path: Path) -> Document:
    return parse_yaml(text, path, as_typed=True)


def load_concept(path: Path) -> Concept:
    return concept_from_document(load_concept_document(path))


def concept_from_document(document: Document) -> Concept:
    return concept_in_file(require_valid(document, "concept"), document.path)


def concept_in_file(data: Any, path: Path) -> Concept:
    """The file's name is the concept's id, and its folder the domain."""
    return concept_from_data(data, composed(path.stem), composed(path.absolute().parent.name))


def concept_from_data(data: Mapping[str, Any], concept_id: str, domain: str) -> Concept:
    """Build a concept from data that matches the concept schema."""
    rule = data.get("rule")
    return Concept(
        id=concept_id,
        domain=domain,
        action=_line(data["action"]),
        subcategory=_line(data["subcategory"]),
        difficulty=data["difficulty"],
        entities={name: _entity(name, fields) for name, fields in data["entities"].items()},
        rows={key: _row(key, values) for key, values in data["states"].items()},
        result=tuple(data.get("result", ())),
        causes=tuple(map(_cause, data.get("causes", ()))),
        conserves=tuple(data.get("conserves", ())),
        rule=ConceptRule(_line(rule["text"]), tuple(rule["keeps"])) if rule else None,
        stages=tuple(_line(data["stages"][stage]) for stage in STAGES),
        variants=tuple(map(_variant, data["variants"])),
        action_only=ActionOnly(**{key: _line(text) for key, text in data.get("action_only", {}).items()}),
        replaces=composed(data["replaces"]) if "replaces" in data else None,
        deciding_fact=_line(data["deciding_fact"]) if "deciding_fact" in data else None,
        drafted_by=data.get("drafted_by"),
    )


def _line(value: object) -> str:
    return intern(" ".join(str(value).split()))


def _entity(name: str, fields: Mapping[str, Any]) -> Entity:
    return Entity(name, origin=fields.get("from"), **{key: value for key, value in fields.items() if key != "from"})


def _row(key: str, values: list[object]) -> Row:
    entity, _, attribute = key.partition(".")
    return Row(entity, attribute, tuple(map(_line, values)))


def _cause(fields: Mapping[str, Any]) -> Cause:
    effect = fields["effect"]
    row, value = (effect, None) if isinstance(effect, str) else next(iter(effect.items()))
    needs = {key: _line(wanted) for key, wanted in fields["needs"].items()}
    return Cause(row, None if value is None else _line(value), needs)


def _variant(fields: Mapping[str, Any]) -> Variant:
    looks = {name: {"text": look} if isinstance(look, str) else look for name, look in fields["cast"].items()}
    cast = {name: Look(_line(look["text"]), look.get("icon"), look.get("colour")) for name, look in looks.items()}
    own = {key: fields[key] for key in OF_A_VARIANT if key in fields}
    staging = _line(fields["scene"]), _line(fields["camera"]), _line(fields["style"])
    return Variant(*staging, cast, own, fields.get("misleading_sketch"))
