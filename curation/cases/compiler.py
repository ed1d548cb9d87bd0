"""From a concept to its cases, in the published spec format."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from curation.cases import sentences, spec_version_1
from curation.cases.case import OTHER_OUTCOMES, SHAPES, STATE_TABLE, Case
from curation.cases.concept import STAGES, Concept, Entity, Variant
from curation.cases.predicates import flags, names_with_role
from curation.cases.settings import FIRST_SETTINGS


def compile_concept(
    concept: Concept, path: Path, spec_version: int = 1, shapes: Mapping[str, str] | None = None
) -> list[Case]:
    """One case for each variant. `path` is the concept's file, and `shapes` are the workspace's own.

    Specs are hashed, so what a `spec_version` derives never changes, whatever else does.
    """
    own = [concept.of_variant(variant).with_shapes(shapes or {}, variant) for variant in range(len(concept.variants))]
    cases: list[Case] = []
    for variant, staged in enumerate(own):
        if not variant or staged is not own[variant - 1]:
            shared = _shared(staged) | (_in_sentences(staged) if spec_version > 1 else spec_version_1.demands(staged))
            table = _state_table(staged)
        spec = _spec(staged, variant, spec_version, shared)
        spec[STATE_TABLE] = table | {"variants": [_variant_fields(staged.variants[variant])]}
        if concept.deciding_fact:
            others = (sentences.outcome(other) for other in own)
            spec[OTHER_OUTCOMES] = [text for text in dict.fromkeys(others) if text != sentences.outcome(staged)]
        spec |= {SHAPES: dict(staged.shapes)} if staged.shapes else {}
        cases.append(Case(concept.case_id(variant), spec, path, False, (staged, variant)))
    return cases


def _in_sentences(concept: Concept) -> dict[str, Any]:
    """The parts that `spec_version` 2 states in sentences, where 1 has predicates."""
    gazes = [(row, *cell) for row in concept.rows.values() if row.attribute == "gaze" for cell in row.stated]
    return {
        "stages": [
            {
                "stage_id": stage_id,
                "description": concept.stages[stage],
                "required_visible_state": sentences.required(concept, stage),
                "forbidden_visible_state": sentences.forbidden(concept, stage),
            }
            for stage, stage_id in enumerate(STAGES)
        ],
        "temporal_constraints": sentences.kept(concept),
        "causal_constraints": sentences.causes(concept),
        "attention_or_gaze_constraints": [
            f"At {STAGES[stage]}, {sentences.clause(concept, row, value, stage)}." for row, stage, value in gazes
        ],
        "quantity_constraints": sentences.quantities(concept),
        "forbidden_violations": [
            *([f"Breaking the rule: {concept.rule.text}"] if concept.rule else []),
            *sentences.bystander_faults(concept),
        ],
    }


def _shared(concept: Concept) -> dict[str, Any]:
    """The parts of a spec that are the same in every variant."""
    special = flags(concept)
    return {
        "source_action": concept.action,
        "domain": concept.domain,
        "subcategory": concept.subcategory,
        "action": concept.action,
        "difficulty": concept.difficulty,
        "applicable_settings": list(FIRST_SETTINGS),
        "capability_tags": _capability_tags(concept, special),
        "special_flags": special,
        "initial_state": concept.stages[0],
    }


def _spec(concept: Concept, variant: int, spec_version: int, shared: dict[str, Any]) -> dict[str, Any]:
    staging = concept.variants[variant]
    looks = {name: look.text if (look := concept.look(name, variant)) else name for name in concept.entities}

    def looks_of(role: str) -> list[str]:
        return [looks[name] for name in names_with_role(concept, role) if name in staging.cast]

    actors = looks_of("actor")
    visible = [name for name in concept.entities if concept.is_visible(name, 0)]
    return {
        "case_id": concept.case_id(variant),
        "version": str(spec_version),
        "variant_id": f"v{variant + 1:02d}",
        **shared,
        "diversity_config": {
            "subject_variant": " and ".join(actors),
            "scene_variant": staging.scene,
            "object_variant": ", ".join(looks_of("target")),
            "camera_view": staging.camera,
            "background_distractors": looks_of("anchor"),
            "non_target_objects": looks_of("bystander"),
            "quantity_configuration": {
                name: concept.count(name, 0) for name in concept.entities if concept.value(name, "count", 0)
            },
            "visual_style": staging.style,
        },
        "entities": {
            "subject": {
                "type": "actor" if actors else "none",
                "count": sum(
                    concept.count(name, 0) for name in names_with_role(concept, "actor") if name in staging.cast
                ),
                "description": " and ".join(actors),
            },
            "objects": [
                {"name": name, "role": entity.role, "description": looks[name], **_given({"from": entity.origin})}
                for name, entity in concept.entities.items()
            ],
            "scene": {"description": staging.scene, "camera_view": staging.camera, "style": staging.style},
        },
        "reference_image_requirements": {
            "must_show": visible,
            "must_not_show": [name for name in concept.entities if name not in visible],
            "preferred_view": staging.camera,
            "style": staging.style,
        },
        "notes": "Compiled from a concept file.",
    }


def _capability_tags(concept: Concept, special: dict[str, bool]) -> list[str]:
    """The capabilities that the case puts to the test. The rubric, not this list, decides what is scored."""
    moves = any(row.changes for row in concept.rows.values() if row.attribute in ("place", "pose"))
    tags = {
        "C1": True,
        "C2": True,
        "C3": True,
        "C4": moves,
        "C5": True,
        "C6": bool(concept.causes),
        "C7": bool(names_with_role(concept, "actor")) or special["tool_use"],
        "C8": special["constraint_sensitive"],
    }
    return [tag for tag, tested in tags.items() if tested]


def _state_table(concept: Concept) -> dict[str, Any]:
    """The concept as its file would hold it, but for its variants. A spec adds its own alone."""
    rule = concept.rule
    return _given(
        {
            "action": concept.action,
            "subcategory": concept.subcategory,
            "difficulty": concept.difficulty,
            "deciding_fact": concept.deciding_fact,
            "entities": {name: _entity_fields(entity) for name, entity in concept.entities.items()},
            "states": {key: list(row.values) for key, row in concept.rows.items()},
            "result": list(concept.result),
            "causes": [
                {"effect": cause.row if cause.value is None else {cause.row: cause.value}, "needs": dict(cause.needs)}
                for cause in concept.causes
            ],
            "conserves": list(concept.conserves),
            "rule": {"text": rule.text, "keeps": list(rule.keeps)} if rule else None,
            "stages": dict(zip(STAGES, concept.stages, strict=True)),
            "action_only": {key: text for key, text in vars(concept.action_only).items() if text} or None,
        }
    )


def _variant_fields(variant: Variant) -> dict[str, Any]:
    cast = {name: _given(vars(look)) for name, look in variant.cast.items()}
    return {"scene": variant.scene, "camera": variant.camera, "style": variant.style, "cast": cast}


def _entity_fields(entity: Entity) -> dict[str, Any]:
    return _given({"from" if key == "origin" else key: value for key, value in vars(entity).items() if key != "name"})


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}
