"""What a judge is told of a case in each setting, and the hash that its verdict is keyed on."""

from typing import Any

from curation.cases import sentences
from curation.cases.case import Case
from curation.cases.concept import Concept
from curation.cases.settings import SETTINGS, uses_scaffold
from curation.core.hashing import hash_json

_TOLD_ALL = (
    *("case_id", "action", "stages", "temporal_constraints", "causal_constraints"),
    *("quantity_constraints", "forbidden_violations", "entities"),
)
_FEATURES = ("constraint_sensitive", "quantity", "occlusion")
_OF_A_STAGE = ("stage_id", "description", "required_visible_state")
_HOW_TO_READ = (
    "The image model saw each stage's description, and none of the lists. The lists restate the descriptions, so a "
    "natural drawing of a description is right even where a list is narrower.",
    "Left and right are the picture's.",
)
_OF_A_SKETCH = (
    "The reference image is a flat sketch, which the image model was given as t1 and told to carry on in. It overrules "
    "these words: t1 is right if it matches the sketch. Demand no scene, camera, style or look that it does not show."
)


def specification(case: Case, setting: str) -> dict[str, Any]:
    """An imported spec, or one of `spec_version` 1, is sent whole. Of any other, only what applies to a sheet is."""
    if not SETTINGS[setting].tells_panels and case.staging:
        demands = _action_only(case, *case.staging)
        if not uses_scaffold(setting):
            return demands
        return {key: value for key, value in demands.items() if key != "cast"} | {"how_to_read_this": _OF_A_SKETCH}
    spec = case.for_judge
    if spec.get("version") != "2" or not case.staging:
        return spec
    # A stage's required value rules out an early result already. A ban on the result's words would also catch correct
    # drawings: a sodden cloth at t1 is "no longer dripping" too.
    stages = [
        {key: stage[key] for key in _OF_A_STAGE if stage.get(key)} if isinstance(stage, dict) else stage
        for stage in spec["stages"]
    ]
    told = {key: stages if key == "stages" else spec[key] for key in _TOLD_ALL if spec.get(key)}
    return {**told, "how_to_read_this": list(_HOW_TO_READ)}


def case_inputs(case: Case, setting: str) -> dict[str, str]:
    """The case's entries among a verdict's inputs. Its features decide which dimensions the judge is asked for."""
    if (told := specification(case, setting)) == case.for_judge:
        return {"case": case.digest}
    return {"demands": hash_json(told), "features": hash_json([case.has_flag(name) for name in _FEATURES])}


def _action_only(case: Case, concept: Concept, variant: int) -> dict[str, Any]:
    """Only what follows from what the image model was told. How the action gets there is the model's choice."""
    told = concept.action_only
    looks = {name: concept.look(name, variant) for name in concept.entities if concept.is_visible(name, 0)}
    demands = {
        "case_id": case.first_id,
        "action": told.action or concept.action,
        "t1_must_show": told.start or concept.stages[0],
        "t4_must_show": [told.result] if told.result else sentences.results(concept),
        "rule": concept.rule and (told.premise or concept.rule.text),
        "must_hold": [*sentences.kept(concept), *sentences.quantities(concept, seen_at_t1=True)],
        "in_every_sheet": [
            "t2 and t3 may show any believable way from t1 to t4.",
            "Each change shows with or after what brings it about, and never before.",
            "People and things stay themselves, and the place stays the same, but for what the action does to them.",
        ],
        "forbidden_violations": sentences.bystander_faults(concept),
        "cast": {name.replace("_", " "): look.text for name, look in looks.items() if look},
    }
    return {key: value for key, value in demands.items() if value}
