"""Rules about stage sentences and the variants that stage them."""

from collections.abc import Hashable, Iterator
from itertools import combinations

from curation.cases.concept import STAGES, Variant
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule
from curation.lint.similarity import overlap, words

CAST_LACKS_ENTITY = Rule(
    "cast-lacks-entity",
    "error",
    what="A variant's cast does not say how an entity looks, and the entity inherits no look through `from`.",
    why="The prompt could not describe it, so its identity could not be judged.",
    remedy="Add the entity to the cast, with a short noun phrase.",
)
CAST_STATES_CHANGE = Rule(
    "cast-states-change",
    "warning",
    what='A cast describes an entity by one value of a row that changes, as in "a closed box" for a box that opens.',
    why="The cast holds for all four panels, so the prompt would contradict itself.",
    remedy="Leave that state to the stage sentences. To colour the sketch, give the cast a `colour`.",
)
VARIANTS_ALIKE = Rule(
    "variants-alike",
    "error",
    what="Two variants hardly differ: scene, view and cast together share four words in five.",
    why="They would count as two cases while testing one.",
    remedy="Give each variant its own scene, view and cast.",
)
VARIANT_REPEATS = Rule(
    "variant-repeats",
    "warning",
    what="Two variants have the same scene, the same view, or the same look for over half of the cast.",
    why="A second variant shows whether a model's success depends on the staging.",
    remedy="Change it in one of them.",
)
SAME_STAGES = Rule(
    "same-stages",
    "error",
    what="Two neighbouring stages have the same sentence.",
    why="The model is told only the sentences, so it could not draw the change.",
    remedy="Say what is seen to be different at the later stage.",
)
VARIANT_PRONOUN = Rule(
    "variant-pronoun",
    "warning",
    what='A stage says "he", "she", "the man" or the like, but one variant casts only people of the other gender.',
    why="Stage sentences go into the prompt of every variant.",
    remedy='Use the role, as in "the cook", or "they".',
)

_ALIKE = 0.8
_NOT_A_LOOK = ("place", "gaze", "seen", "count")
_MEN = frozenset(("man", "men", "boy", "boys", "father", "grandfather", "brother", "son", "male"))
_WOMEN = frozenset(("woman", "women", "girl", "girls", "mother", "grandmother", "sister", "daughter", "female"))
_CLASHES = {
    **dict.fromkeys(("he", "him", "his", "himself", "man", "boy"), _WOMEN),
    **dict.fromkeys(("she", "her", "hers", "herself", "woman", "girl", "lady"), _MEN),
}


def check_casts(draft: Draft) -> Iterator[Finding]:
    concept = draft.concept
    for index in range(len(concept.variants)) if draft.is_whole("cast") else ():
        for name in concept.entities:
            if concept.look(name, index) is None:
                message = f"the cast of variant {index + 1} lacks {name}"
                yield CAST_LACKS_ENTITY.at(draft.document, ("variants", index, "cast"), message)


def check_cast_states(draft: Draft) -> Iterator[Finding]:
    for row in draft.concept.rows.values():
        if row.for_drawing or row.attribute in _NOT_A_LOOK or not row.changes:
            continue
        # "On" and "in" join the parts of a description far more often than they name a state.
        values = {" ".join(words(value)) for _, value in row.stated} - {"on", "in", ""}
        for index, variant in enumerate(draft.concept.variants):
            look = f" {' '.join(words(variant.cast[row.entity].text))} " if row.entity in variant.cast else ""
            if len(stated := [value for value in values if f" {value} " in look]) == 1:
                message = f'variant {index + 1} calls {row.entity} "{stated[0]}", but {row.key} changes'
                yield CAST_STATES_CHANGE.at(draft.document, ("variants", index, "cast", row.entity), message)


def check_variants(draft: Draft) -> Iterator[Finding]:
    variants = [(index, variant) for index, variant in enumerate(draft.concept.variants) if variant.scene]
    for (first, earlier), (second, later) in combinations(variants, 2):
        pair = f"variants {first + 1} and {second + 1}"
        if overlap(_features(earlier), _features(later)) >= _ALIKE:
            yield VARIANTS_ALIKE.at(draft.document, ("variants", second), f"{pair} hardly differ")
            continue
        for part in ("scene", "camera"):
            if getattr(later, part) and words(getattr(earlier, part)) == words(getattr(later, part)):
                yield VARIANT_REPEATS.at(draft.document, ("variants", second, part), f"{pair} have the same {part}")
        looks = {name: words(look.text) for name, look in earlier.cast.items()}
        same = [name for name, look in later.cast.items() if looks.get(name) == words(look.text)]
        if len(same) * 2 > len(later.cast):
            message = f"{pair} have the same look for {', '.join(same)}"
            yield VARIANT_REPEATS.at(draft.document, ("variants", second, "cast"), message, "Recast some of them.")


def _features(variant: Variant) -> set[Hashable]:
    texts = [variant.scene, variant.camera, *(variant.cast[name].text for name in sorted(variant.cast))]
    return {(part, word) for part, text in enumerate(texts) for word in words(text)}


def check_stages(draft: Draft) -> Iterator[Finding]:
    sentences = [words(sentence) for sentence in draft.concept.stages]
    for stage, sentence in enumerate(sentences):
        keys = ("stages", STAGES[stage])
        if stage and sentence and sentence == sentences[stage - 1]:
            yield SAME_STAGES.at(draft.document, keys, f"{STAGES[stage]} repeats the sentence of {STAGES[stage - 1]}")
        for pronoun in dict.fromkeys(word for word in sentence if word in _CLASHES):
            if number := _variant_of_only(draft, _CLASHES[pronoun]):
                message = f'{STAGES[stage]} says "{pronoun}", which fits no one in variant {number}'
                yield VARIANT_PRONOUN.at(draft.document, keys, message)


def _variant_of_only(draft: Draft, people: frozenset[str]) -> int | None:
    """The number of a variant whose actors are all such people, and that casts none of the other kind."""
    actors = [name for name, entity in draft.concept.entities.items() if entity.role == "actor"]
    for number, variant in enumerate(draft.concept.variants, 1):
        looks = {name: set(words(look.text)) for name, look in variant.cast.items()}
        others = any(look & ((_MEN | _WOMEN) - people) for look in looks.values())
        if actors and not others and all(looks.get(name, set()) & people for name in actors):
            return number
    return None
