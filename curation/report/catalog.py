"""What the catalog browser shows of a case."""

from typing import Any

from curation.cases import sentences
from curation.cases.case import Case
from curation.cases.concept import Concept
from curation.cases.settings import ACTION_ONLY, ENHANCED, REFERENCE, SETTINGS, SKETCH_PROMPT, STANDARD
from curation.places.workspace import Results
from curation.report.pictures import Pictures
from curation.store.references import Reference, is_usable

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
    SKETCH_PROMPT: "Prompt with the sketch",
}


def case_card(results: Results, case: Case, pictures: Pictures) -> dict[str, Any]:
    """The little that lists and filters need, since every page loads it for every case."""
    return {
        "id": case.id,
        "concept": case.concept_id,
        "action": case.action,
        "domain": results.workspace.domain_of(case),
        "difficulty": case.text("difficulty"),
        "tests": [name for flag, name in _TESTS.items() if case.has_flag(flag)] + ["contrast"] * case.is_contrast,
        "storyboard": pictures.storyboard(case),
        "reference": pictures.reference(_usable_reference(results, case)),
    }


def _usable_reference(results: Results, case: Case) -> Reference | None:
    """Only a picture that a model may be sent. A sketch is left out too, since the storyboard begins with it."""
    reference = results.real_reference(case.id)
    return reference if reference and is_usable(reference, results.reference_status(case)) else None


def stage_words(case: Case) -> str:
    """The words of a case's stages and of its untranslated action, each once, for the search."""
    return " ".join(dict.fromkeys(" ".join([case.text("source_action"), *case.stages]).lower().split()))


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
        "deciding_fact": concept.deciding_fact,
        "outcome": sentences.outcome(concept),
        "misleading_sketch": concept.variants[variant].misleading_sketch,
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
