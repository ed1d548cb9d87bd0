"""Rules about a contrast concept, whose variants differ in one fact of t1 and so end differently."""

from collections.abc import Iterator
from itertools import combinations

from curation.cases import sentences
from curation.cases.concept import Concept
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule
from curation.lint.similarity import words

CONTRAST_STAGED_APART = Rule(
    "contrast-staged-apart",
    "error",
    what="Two variants of a contrast concept differ in their action, rule, scene, camera, style or cast.",
    why="A model could tell them apart without reading the deciding fact.",
    remedy="Make them the same. Write `- &staging` before the first variant, and `- <<: *staging` for the second.",
)
NO_CONTRAST = Rule(
    "no-contrast",
    "error",
    what="Two variants of a contrast concept have the same t1, or the same result.",
    why="Nothing would decide between their outcomes, or there would be nothing to decide.",
    remedy="Give the variant its own `stages` and `action_only.result`, and a `result` row that differs at t4.",
)


def check_contrast(draft: Draft) -> Iterator[Finding]:
    parts = [_parts(draft.concept.of_variant(index), index) for index in range(len(draft.concept.variants))]
    for (first, earlier), (second, later) in combinations(enumerate(parts), 2):
        keys, pair = ("variants", second), f"variants {first + 1} and {second + 1}"
        for part in (part for part in earlier[0] if earlier[0][part] != later[0][part]):
            yield CONTRAST_STAGED_APART.at(draft.document, (*keys, part), f"{pair} differ in their {part}")
        for part in (part for part in earlier[1] if earlier[1][part] == later[1][part]):
            yield NO_CONTRAST.at(draft.document, keys, f"{pair} have the same {part}")


def _parts(concept: Concept, index: int) -> tuple[dict[str, object], dict[str, object]]:
    """What the variants must share, and what they must not."""
    variant, told = concept.variants[index], concept.action_only
    shared: dict[str, object] = {part: getattr(variant, part) for part in ("scene", "camera", "style")}
    shared |= {"action": told.action, "rule": told.premise, "cast": {name: x.text for name, x in variant.cast.items()}}
    return shared, {
        "t1": words(concept.stages[0]),
        "start in action_only": words(told.start or concept.stages[0]),
        "t4": words(concept.stages[-1]),
        "result rows": [row.values[-1] for key in concept.result if (row := concept.rows.get(key))],
        "result in action_only": words(sentences.outcome(concept)),
    }
