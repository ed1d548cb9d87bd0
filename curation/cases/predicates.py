"""What a concept's state table requires at each stage, and the flags that follow from it."""

from curation.cases.concept import ANY, Concept, Row
from curation.cases.place import SLOTS


def predicate(row: Row, value: str, sign: str = "=") -> str | None:
    """`entity.attribute = value`, or None where the value asks for nothing or only guides the drawing."""
    if row.attribute == "place":
        value = " and ".join(part for part in value.split(" and ") if part not in SLOTS)
    return None if row.for_drawing or value in (ANY, "") else f"{row.key} {sign} {value}"


def required(concept: Concept, stage: int) -> list[str]:
    return [text for row in concept.rows.values() if (text := predicate(row, row.values[stage]))]


def flags(concept: Concept) -> dict[str, bool]:
    """The `special_flags` of the published format."""
    rows = [row for row in concept.rows.values() if not row.for_drawing]
    attributes = {row.attribute for row in rows if row.stated}
    several = any((entity.count or 1) > 1 for entity in concept.entities.values() if entity.role == "target")
    actors = sum(
        concept.entities[name].count or 1 for name in names_with_role(concept, "actor") if _is_new(concept, name)
    )
    return {
        "uses_reference": True,
        "constraint_sensitive": concept.rule is not None,
        "multi_agent": actors > 1,
        "quantity": several or bool(attributes & {"count", "level"}),
        "occlusion": any(value != "in full" for row in rows if row.attribute == "seen" for _, value in row.stated),
        "tool_use": bool(names_with_role(concept, "tool")),
        "state_change": any(row.changes for row in rows),
        "gaze_tracking": "gaze" in attributes,
    }


def names_with_role(concept: Concept, role: str) -> list[str]:
    return [name for name, entity in concept.entities.items() if entity.role == role]


def _is_new(concept: Concept, actor: str) -> bool:
    """False for a later form of another actor, which is no second agent."""
    origin = concept.entities.get(concept.entities[actor].origin or "")
    return origin is None or origin.role != "actor"
