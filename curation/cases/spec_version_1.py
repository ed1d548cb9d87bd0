"""What `spec_version` 1 derives otherwise than 2. Paid results are keyed on all of it, so it never changes."""

import re
from typing import Any

from curation.cases.concept import STAGES, Cause, Concept, Row
from curation.cases.predicates import names_with_role, predicate, required


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+", text)


def mention_pattern(noun: str) -> str:
    return rf"\b{re.escape(noun)}s?(?![\w-])"


def demands(concept: Concept) -> dict[str, Any]:
    """What a spec requires and forbids, as predicates."""
    gazes = [row for row in concept.rows.values() if row.attribute == "gaze"]
    return {
        "stages": [
            {
                "stage_id": stage_id,
                "description": concept.stages[stage],
                "required_visible_state": required(concept, stage),
                "forbidden_visible_state": _forbidden(concept, stage),
            }
            for stage, stage_id in enumerate(STAGES)
        ],
        "temporal_constraints": [
            f"{text} from {STAGES[stage]}, not before."
            for row in concept.rows.values()
            if row.key in concept.result
            for stage in row.changes
            if row.values[stage] not in row.values[:stage] and (text := predicate(row, row.values[stage]))
        ],
        "causal_constraints": [text for cause in concept.causes if (text := _causal_constraint(concept, cause))],
        "attention_or_gaze_constraints": [
            f"At {STAGES[stage]}, {row.entity} looks at {value}." for row in gazes for stage, value in row.stated
        ],
        "quantity_constraints": _quantity_constraints(concept),
        "forbidden_violations": [
            *([f"Breaking the rule: {concept.rule.text}"] if concept.rule else []),
            *(f"Any change to {name}." for name in names_with_role(concept, "bystander")),
        ],
    }


def _causal_constraint(concept: Concept, cause: Cause) -> str | None:
    stage = concept.effect_stage(cause)
    needs = [predicate(row, value) for key, value in cause.needs.items() if (row := concept.rows.get(key))]
    if stage is None or not any(needs):
        return None
    row = concept.rows[cause.row]
    effect = predicate(row, cause.value or row.values[stage]) or f"{row.key} changes"
    return f"{effect} at {STAGES[stage]} only once {' and '.join(filter(None, needs))}."


def _quantity_constraints(concept: Concept) -> list[str]:
    lines = [
        f"{name}.count = {entity.count} whenever present."
        for name, entity in concept.entities.items()
        if entity.role == "target" and (entity.count or 1) > 1
    ]
    if concept.conserves:
        total = sum(concept.count(key.partition(".")[0], 0) for key in concept.conserves)
        lines.append(f"{' + '.join(concept.conserves)} = {total} at every stage.")
    return lines


def _forbidden(concept: Concept, stage: int) -> list[str]:
    found: list[str | None] = []
    for row in _stated_rows(concept, concept.result):
        first, final = row.stated[0][1], row.stated[-1][1]
        if not any(_shows(row, earlier, final) for earlier in range(stage + 1)):
            found.append(predicate(row, final))
        if stage == len(STAGES) - 1 and not _shows(row, row.stated[-1][0], first):
            found.append(predicate(row, first))
    kept = _stated_rows(concept, concept.rule.keeps if concept.rule else ())
    found += [predicate(row, row.stated[0][1], "!=") for row in kept]
    if stage:
        found += [f"{name} changes" for name in names_with_role(concept, "bystander")]
    return list(dict.fromkeys(filter(None, found)))


def _stated_rows(concept: Concept, keys: tuple[str, ...]) -> list[Row]:
    return [row for key in keys if (row := concept.rows.get(key)) and row.stated]


def _shows(row: Row, stage: int, value: str) -> bool:
    """Whether the stage has this value, slots apart. Forbidding it there would contradict the column."""
    text = predicate(row, value)
    return text is None or row.holds(stage, text.partition(" = ")[2])
