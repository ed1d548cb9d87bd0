"""What the prompt templates are given. Predicates and the rubric are never among it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from curation.cases import english, spec_version_1
from curation.cases.case import Case
from curation.cases.concept import Concept
from curation.cases.english import spoken
from curation.cases.place import in_words
from curation.cases.predicates import names_with_role

_POSITIONS = ("Top left", "Top right", "Bottom left", "Bottom right")


@dataclass(frozen=True)
class Line:
    name: str
    text: str


def sheet_fields(case: Case) -> dict[str, Any]:
    """For the standard and the enhanced prompt."""
    fields = {
        "action": case.action.rstrip("."),
        "panels": [
            {"position": position, "text": text} for position, text in zip(_POSITIONS, case.stages, strict=True)
        ],
        "setup": _setup(case),
        "style": case.style.rstrip("."),
    }
    if case.staging is None:
        return {**fields, "rule": "", "cast": _imported_cast(case), "bystanders": []}
    concept, variant = case.staging
    bystanders = names_with_role(concept, "bystander")
    cast = [name for name in concept.entities if name in concept.variants[variant].cast]
    return {
        **fields,
        "rule": concept.rule.text if concept.rule else "",
        "cast": [_member(concept, variant, name) for name in cast if name not in bystanders],
        "bystanders": [_member(concept, variant, name, _whereabouts(concept, name)) for name in bystanders],
    }


def action_only_fields(concept: Concept, variant: int) -> dict[str, Any]:
    """Where t2 to t4 are left to the model: the scene, t1, the action, a rule's premise, and the cast of t1."""
    told, staging = concept.action_only, concept.variants[variant]
    cast = [name for name in concept.entities if name in staging.cast and concept.is_visible(name, 0)]
    return {
        "action": (told.action or concept.action).rstrip("."),
        "start": told.start or concept.stages[0],
        "premise": (told.premise or concept.rule.text) if concept.rule else "",
        "cast": [_member(concept, variant, name) for name in cast],
        "bystanders": [spoken(name) for name in names_with_role(concept, "bystander") if concept.is_visible(name, 0)],
        **{key: getattr(staging, key).rstrip(".") for key in ("scene", "camera", "style")},
    }


def reference_fields(case: Case, spec_version: int) -> dict[str, Any]:
    """For the reference prompt: t1 alone, with no word of the action or of anything that cannot be seen yet."""
    if case.staging is None:
        return {"moment": case.stages[0], "cast": _imported_cast(case), "setup": _setup(case)}
    concept, variant = case.staging
    visible = [name for name in concept.entities if concept.is_visible(name, 0)]
    rules = english if spec_version > 1 else spec_version_1
    names_the_unseen = partial(_names_the_unseen, concept, visible, rules.mention_pattern)
    written = rules.sentences(concept.stages[0])
    kept = [sentence for sentence in written if not names_the_unseen(sentence)]
    cast = []
    for name in visible:
        # What a dropped sentence said about the things in view is restored from the table.
        details = _whereabouts(concept, name) + (_states(concept, name, names_the_unseen) if kept != written else [])
        cast.append(_member(concept, variant, name, details))
    return {"moment": " ".join(kept), "cast": cast, "setup": _setup(case)}


def _member(concept: Concept, variant: int, name: str, details: list[str] | None = None) -> Line:
    look = concept.look(name, variant)
    text = ", ".join([look.text.rstrip(".") if look else spoken(name), *(details or [])])
    return Line(spoken(name).capitalize(), text)


def _whereabouts(concept: Concept, name: str) -> list[str]:
    phrases = [
        in_words(relation) for relation in concept.place(name, 0).relations if concept.is_visible(relation.other, 0)
    ]
    return [" and ".join(phrases)] if phrases else []


def _states(concept: Concept, name: str, names_the_unseen: Callable[[str], bool]) -> list[str]:
    details = []
    for row in concept.rows.values():
        if row.entity != name or row.for_drawing or row.attribute == "place" or (value := row.carried(0)) is None:
            continue
        if row.attribute == "count":
            details.append(f"{value} in all")
        elif row.attribute == "seen":
            details += ["partly out of sight"] * (value == "partly")
        elif row.attribute == "gaze":
            details += [f"looking at the {spoken(value)}"] * concept.is_visible(value, 0)
        elif not names_the_unseen(value):
            details.append(value if row.attribute in ("state", "pose", "level") else f"{spoken(row.attribute)} {value}")
    return details


def _names_the_unseen(concept: Concept, visible: list[str], pattern: Callable[[str], str], text: str) -> bool:
    def mention(name: str) -> str:
        return pattern(spoken(name))

    unseen = [name for name in concept.entities if name not in visible]
    for name in visible:
        # "The toy box" is no mention of the hidden toy.
        if any(re.search(mention(other), spoken(name)) for other in unseen):
            text = re.sub(mention(name), "", text, flags=re.IGNORECASE)
    return any(re.search(mention(name), text, re.IGNORECASE) for name in unseen)


def _setup(case: Case) -> list[Line]:
    lines = (("Place", case.scene), ("Camera", case.camera), ("Style", case.style))
    return [Line(name, text.rstrip(".")) for name, text in lines if text]


def _imported_cast(case: Case) -> list[Line]:
    entities = case.spec.get("entities")
    objects = entities.get("objects") if isinstance(entities, dict) else entities
    subject = case.text("entities", "subject", "description") or case.text("entities", "subject")
    lines = [Line("Subject", subject.rstrip("."))] if subject else []
    for entry in objects if isinstance(objects, list) else ():
        name, text = (entry.get("name"), entry.get("description")) if isinstance(entry, dict) else (None, entry)
        if isinstance(text, str) and text:
            lines.append(Line(spoken(name).capitalize() if isinstance(name, str) else "Object", text.rstrip(".")))
    return lines
