"""A concept's state table as plain sentences for a judge: only what a still picture can show. For `spec_version` 2."""

from collections.abc import Iterator

from curation.cases.concept import ANY, STAGES, Cause, Concept, Row
from curation.cases.english import spoken
from curation.cases.place import in_words, parse_place
from curation.cases.predicates import names_with_role

_SEEN = {"in full": "in full view", "partly": "partly hidden", "hidden": "hidden from view"}


def required(concept: Concept, stage: int) -> list[str]:
    """Of a hidden thing, a panel can show only that it is hidden."""
    rows = (row for row in concept.rows.values() if _can_be_seen(concept, row, stage))
    return _sentences(clause(concept, row, row.values[stage], stage) for row in rows)


def forbidden(concept: Concept, stage: int) -> list[str]:
    """Each result before its time, where the table states something else for that stage."""
    early = []
    for row in _result_rows(concept):
        final_stage, final = row.stated[-1]
        text = clause(concept, row, final, final_stage)
        earlier = ((at, value) for at, value in row.stated if at <= stage)
        has_shown = any(row.holds(at, final) or clause(concept, row, value, at) == text for at, value in earlier)
        if (
            text
            and not has_shown
            and _excludes(row, final)
            and row.values[stage] != ANY
            and _can_be_seen(concept, row, stage)
        ):
            early.append(text)
    return _sentences(iter(early))


def results(concept: Concept) -> list[str]:
    """What the action leaves behind."""
    last = len(STAGES) - 1
    rows = (row for row in _result_rows(concept) if row.values[last] != ANY and _can_be_seen(concept, row, last))
    return _sentences(clause(concept, row, row.values[last], last) for row in rows)


def outcome(concept: Concept) -> str:
    """All that t4 must show where the model is told only the action."""
    return concept.action_only.result or " ".join(results(concept) or kept(concept)) or concept.stages[-1]


def causes(concept: Concept) -> list[str]:
    return _sentences(_cause(concept, cause) for cause in concept.causes)


def quantities(concept: Concept, *, seen_at_t1: bool = False) -> list[str]:
    """Fixed counts and conserved totals. `seen_at_t1` leaves out the counts of things that appear only later."""
    lines = [
        f"whenever the {spoken(name)} are there, their number is {entity.count}, counting any that are hidden"
        for name, entity in concept.entities.items()
        if entity.role == "target" and (entity.count or 1) > 1 and (not seen_at_t1 or concept.is_visible(name, 0))
    ]
    if names := [key.partition(".")[0] for key in concept.conserves]:
        total = sum(concept.count(name, 0) for name in names)
        parts = " and the ".join(map(spoken, names))
        lines.append(f"none is added or lost: the {parts} always add up to {total}, counting any that are hidden")
    return _sentences(iter(lines))


def kept(concept: Concept) -> list[str]:
    """What the rule keeps constant."""
    rows = (
        row for key in (concept.rule.keeps if concept.rule else ()) if (row := concept.rows.get(key)) and row.stated
    )
    texts = (clause(concept, row, row.stated[0][1], row.stated[0][0]) for row in rows)
    return _sentences(f"wherever it can be seen, {text}" for text in texts if text)


def bystander_faults(concept: Concept) -> list[str]:
    """Light, weather and whatever falls on a bystander may change how it looks."""
    names = map(spoken, names_with_role(concept, "bystander"))
    return [f"Removing, relocating, doubling or replacing the {name}, where its spot is in view." for name in names]


def clause(concept: Concept, row: Row, value: str, stage: int) -> str | None:
    """One cell of the table in words, or None where it asks for nothing or only guides the drawing."""
    if row.for_drawing or value == ANY:
        return None
    name = spoken(row.entity)
    verb = "are" if _is_plural(name) else "is"
    if row.attribute == "place":
        place = parse_place(value)
        if place.gone:
            was_there = any(concept.is_present(row.entity, earlier) for earlier in range(stage))
            is_part = (entity := concept.entities.get(row.entity)) and entity.origin
            not_yet = "not yet a separate thing" if is_part else "not there yet"
            return f"the {name} {verb} {'no longer there as a separate thing' if was_there else not_yet}"
        where = [in_words(x) for x in place.relations]
        return f"the {name} {verb} {' and '.join(where)}" if where else None
    if row.attribute == "count":
        return f"the number of {name} is {value}"
    if row.attribute == "gaze":
        return f"the {name} {verb} looking at the {spoken(value)}"
    if row.attribute in ("seen", "state", "pose"):
        return f"the {name} {verb} {_SEEN.get(value, value) if row.attribute == 'seen' else value}"
    if row.attribute == "hands" and value.startswith("on the ") and " and " not in value:
        return f"at least one hand of the {name} is {value}"
    attribute = spoken(row.attribute)
    return f"the {attribute} of the {name} {'are' if _is_plural(attribute) else 'is'} {value}"


def _cause(concept: Concept, cause: Cause) -> str | None:
    stage, row = concept.effect_stage(cause), concept.rows.get(cause.row)
    if stage is None or row is None:
        return None
    needs = [
        clause(concept, concept.rows[key], value, stage) for key, value in cause.needs.items() if key in concept.rows
    ]
    effect = clause(concept, row, cause.value or row.values[stage], stage)
    return (
        f"at {STAGES[stage]} {effect}, and only once {' and '.join(filter(None, needs))}"
        if effect and any(needs)
        else None
    )


def _can_be_seen(concept: Concept, row: Row, stage: int) -> bool:
    if not concept.is_present(row.entity, stage):
        return row.attribute == "count" or (row.attribute == "place" and parse_place(row.values[stage]).gone)
    return row.attribute == "seen" or concept.is_visible(row.entity, stage)


def _excludes(row: Row, value: str) -> bool:
    """Whether the value can be told from the row's others. What is on a table is also above it, and beside the jug."""
    if row.attribute != "place":
        return True
    place = parse_place(value)
    return place.gone or any(relation.kind in ("on", "in", "held by", "worn by") for relation in place.relations)


def _result_rows(concept: Concept) -> list[Row]:
    return [row for key in concept.result if (row := concept.rows.get(key)) and row.stated]


def _sentences(clauses: Iterator[str | None]) -> list[str]:
    return list(dict.fromkeys(f"{text[0].upper()}{text[1:]}." for text in clauses if text))


def _is_plural(noun: str) -> bool:
    return noun.endswith(("people", "feet", "teeth")) or (
        noun.endswith("s") and not noun.endswith(("ss", "us", "lens"))
    )
