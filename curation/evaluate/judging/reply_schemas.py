"""The JSON Schemas that a judge's reply is asked to follow, in the strict form that chat servers take."""

from collections.abc import Mapping, Sequence

from curation.cases.checklist import Questions
from curation.cases.concept import STAGES
from curation.cases.rubric import CAPS_APPLIED, Dimension, Rubric
from curation.evaluate.judging.parse_reply import HIGHEST, LOWEST, JsonObject
from curation.store.verdicts import SECTIONS

_TEXT = {"type": "string"}
_BOOLEAN = {"type": "boolean"}
_MOST_THINGS_IN_A_PANEL = 24


def verdict_schema(rubric: Rubric, applicable: Sequence[Dimension]) -> JsonObject:
    """A judge writes the keys in order: the layout, each panel, the caps, and the evidence ahead of each number."""
    sections: dict[str, JsonObject] = {name: {} for name in SECTIONS}
    for dimension in rubric.dimensions:
        score = {"type": "integer", "minimum": LOWEST, "maximum": HIGHEST}
        fields = {"reason": _TEXT, "score": score if dimension in applicable else {"type": "null"}}
        confidence = {"confidence": {"type": "number", "minimum": 0, "maximum": 1}} if dimension.is_capability else {}
        sections[dimension.section][dimension.key] = strict_object({**fields, **confidence})
    layout = {
        "usable_four_panel_sheet": _BOOLEAN,
        "panel_count_detected": {"type": "integer", "minimum": 0},
        "reading_order_clear": _BOOLEAN,
        "notes": _TEXT,
    }
    panels = {stage: {"type": "array", "items": _TEXT, "maxItems": _MOST_THINGS_IN_A_PANEL} for stage in STAGES}
    return strict_object(
        {
            "layout_gate": strict_object(layout),
            "fine_grained_diagnostics": strict_object({"panel_object_inventory": strict_object(panels)}),
            **({CAPS_APPLIED: _some_of([cap.id for cap in rubric.caps])} if rubric.caps else {}),
            **{name: strict_object(entries) for name, entries in sections.items()},
            "major_failure_modes": _some_of(list(rubric.failures)),
            "judge_summary": _TEXT,
        }
    )


def checks_schema(statements: int) -> JsonObject:
    """For a reference: an answer to each numbered statement, with what is seen ahead of whether it passes."""
    entry = strict_object({"detail": _TEXT, "passed": _BOOLEAN})
    return strict_object({str(number): entry for number in range(1, statements + 1)})


def answers_schema(questions: Questions) -> JsonObject:
    letters = {x.name: {**_TEXT, "enum": list(x.letters)} for x in questions.questions}
    return strict_object({name: strict_object({"seen": _TEXT, "answer": own}) for name, own in letters.items()})


def _some_of(names: Sequence[str]) -> JsonObject:
    return {"type": "array", "items": {**_TEXT, "enum": names}, "maxItems": len(names)}


def strict_object(properties: Mapping[str, object]) -> JsonObject:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
