"""What the catalog browser shows of a case."""

import re
from typing import Any

from curation.cases.case import Case
from curation.cases.concept import Concept
from curation.cases.settings import ACTION_ONLY, ENHANCED, REFERENCE, SETTINGS, STANDARD
from curation.places.workspace import Results
from curation.report.pictures import Pictures

_TESTS = {
    "constraint_sensitive": "constraint",
    "quantity": "quantity",
    "occlusion": "occlusion",
    "tool_use": "tool use",
    "multi_agent": "several actors",
    "gaze_tracking": "gaze",
}
_PROMPTS = {
    STANDARD: "Standard prompt",
    ENHANCED: "Enhanced prompt",
    REFERENCE: "Reference prompt",
    SETTINGS[ACTION_ONLY].prompt: "Action-only prompt",
}


def case_card(results: Results, case: Case, pictures: Pictures) -> dict[str, Any]:
    """The little that lists and filters need, since every page loads it for every case."""
    return {
        "id": case.id,
        "concept": case.concept_id,
        "action": case.action,
        "domain": results.workspace.domain_of(case),
        "difficulty": case.text("difficulty"),
        "tests": [name for flag, name in _TESTS.items() if case.has_flag(flag)],
        "storyboard": pictures.storyboard(case),
        "reference": pictures.reference(None if results.is_rejected(own := results.reference(case.id)) else own),
    }


def stage_words(case: Case) -> str:
    """The words of a case's stages, each once, for the search."""
    return " ".join(dict.fromkeys(re.findall(r"\w+", " ".join(case.stages).lower())))


def case_details(results: Results, case: Case) -> dict[str, Any]:
    staging = {"Scene": case.scene, "Camera": case.camera, "Style": case.style}
    return {
        "stages": case.stages,
        "staging": [[name, text] for name, text in staging.items() if text],
        "causes": case.texts("causal_constraints"),
        "forbidden": case.texts("forbidden_violations"),
        "prompts": [
            [_PROMPTS.get(name, name), results.prompts.text(case, name), name] for name in results.prompts.names(case)
        ],
        "table": _state_table(*case.staging) if case.staging else None,
    }


def _state_table(concept: Concept, variant: int) -> dict[str, Any]:
    kept = concept.rule.keeps if concept.rule else ()
    return {
        "rule": concept.rule.text if concept.rule else None,
        "rows": [
            {
                "key": key,
                "values": row.values,
                "changes": row.changes,
                "role": "result" if key in concept.result else "kept" if key in kept else None,
            }
            for key, row in concept.rows.items()
            if not row.for_drawing
        ],
        "cast": [
            [name, entity.role, look.text if (look := concept.look(name, variant)) else ""]
            for name, entity in concept.entities.items()
        ],
    }
