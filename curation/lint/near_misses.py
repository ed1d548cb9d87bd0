"""Rules about attributes and values that are read as free text, but were meant as something else."""

import re
from collections.abc import Iterator
from itertools import combinations

from curation.cases.concept import ANY, SEEN, Concept, Row
from curation.cases.place import parse_place
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule
from curation.lint.similarity import is_one_slip_apart, word_set, words

NEAR_ATTRIBUTE = Rule(
    "near-attribute",
    "warning",
    what="An attribute is a misspelling or a synonym of `place`, `seen`, `gaze`, `count`, `level`, `icon` or `draw`, "
    "or its row holds only the values of one of them.",
    why="The row is read as free text, so it is not checked or drawn, and its dimension is not scored.",
    remedy="Use the special attribute's name.",
)
NEAR_VALUE = Rule(
    "near-value",
    "warning",
    what='Two values of a row differ only in punctuation, articles, order, "still" or one letter, or a value '
    "stands for `any`, as `-` and `whatever` do.",
    why="Values are compared as typed, so the judge would look for a change or a state that was never meant.",
    remedy='Spell one state the same way at every stage, and write "any" to ask for nothing.',
)

_SYNONYMS = {
    "place": "loc location located placed placement where whereabouts",
    "seen": "visible visibility invisible hidden occluded occlusion inview insight",
    "gaze": "gazing gazeat gazesat lookat looksat lookingat looking watches watching sees eyeline",
    "count": "number num qty quantity howmany cnt",
    "level": "lvl filllvl filllevel fullness",
    "icon": "pictogram",
    "draw": "drawing sketch hint hints",
}
_MEANT = {word: special for special, synonyms in _SYNONYMS.items() for word in (special, *synonyms.split())}
# Real words that are one letter from a special attribute. Only their values can show them to be slips.
_WORDS = word_set(
    "pace lace plate plane peace palace seed seep sheen sewn gate gauze glaze graze haze maze mount court lever bevel "
    "iron drag drawn"
)
# Ordinary names for free text, which stand for a special attribute when they have its values.
_PLACE_LIKE = ("position", "pos", "spot", "at", "state", "pace", "plate", "plane", "palace")
_GAZE_LIKE = re.compile("look|watch|eye|atten[dt]|focus|view|sight|star[ei]|glanc|ga[tz]e|aze")
_COUNT_LIKE = ("amount", "total", "n", "no", "left", "remaining", "mount", "court")
_SEEN_WORDS = frozenset((*SEEN, "visible", "fully visible", "partly visible", "partly hidden", "invisible", "in view"))
_MEANS_ANY = re.compile(
    r"(?i)[\W_]*(?:any(?:thing|where| ?value| ?state)?|ayn|nay|anny|whatever|either|(?:do not|don.?t) care"
    r"|(?:does not|doesn.?t) matter|irrelevant|unknown|unspecified|not applicable|na|nil|ignored?|skip|x|)[\W_]*"
)
_STILL = re.compile(r"(?i)^(?:still|stays|remains) | again$")
_SHORTEST_TYPO = 4


def check_attributes(draft: Draft) -> Iterator[Finding]:
    for key, row in draft.concept.rows.items():
        if row.attribute not in _SYNONYMS and (meant := _by_name(row.attribute) or _by_values(draft.concept, row)):
            special = f"{row.entity}.{meant}"
            remedy = f"Merge it into {special}." if draft.defines(special) else f"Rename it {special}."
            yield NEAR_ATTRIBUTE.at(draft.document, ("states", key), f"{key} is free text, not a `{meant}` row", remedy)


def _by_name(attribute: str) -> str | None:
    name = re.sub(r"[\W\d_]", "", attribute.casefold().removeprefix("is_"))
    if name in _MEANT or name in _WORDS:
        return _MEANT.get(name)
    return next((special for special in _SYNONYMS if is_one_slip_apart(name, special)), None)


def _by_values(concept: Concept, row: Row) -> str | None:
    values = {value for _, value in row.stated}
    if not values:
        return None
    if values <= _SEEN_WORDS and len(values) > 1:
        return "seen"
    if values <= concept.entities.keys() and _GAZE_LIKE.search(row.attribute):
        return "gaze"
    if all(map(str.isdecimal, values)) and row.attribute in _COUNT_LIKE:
        return "count"
    places = [parse_place(value) for value in values]
    others = {relation.other for place in places for relation in place.relations}
    are_places = others and others <= concept.entities.keys() and not any(place.unknown for place in places)
    return "place" if are_places and row.attribute in _PLACE_LIKE else None


def check_values(draft: Draft) -> Iterator[Finding]:
    document = draft.document
    for key, row in draft.concept.rows.items():
        if row.for_drawing or row.attribute in ("place", "seen", "count", "gaze"):
            continue
        values = list(dict.fromkeys(value for _, value in row.stated))
        for value in values:
            if _MEANS_ANY.fullmatch(value) and value.casefold() != ANY:
                message = f'{key} would ask the picture for "{value}"'
                remedy = 'Write "any" to ask for nothing, or write out the state.'
                yield NEAR_VALUE.at(document, ("states", key, row.values.index(value)), message, remedy)
        for first, second in combinations(values, 2):
            if first.casefold() != second.casefold() and _are_nearly_equal(first, second, draft.concept):
                message = f'{key} has "{first}" and "{second}", which count as a change'
                remedy = "Spell them alike if they are one state, or word them further apart."
                yield NEAR_VALUE.at(document, ("states", key, row.values.index(second)), message, remedy)


def _are_nearly_equal(first: str, second: str, concept: Concept) -> bool:
    if any(map(str.isdigit, first + second)):  # signs and points matter in numbers
        return first.casefold().rstrip(".").replace(" ", "") == second.casefold().rstrip(".").replace(" ", "")
    one, other = (words(_STILL.sub("", value)) for value in (first, second))
    if "".join(one) == "".join(other) or _parts(one) == _parts(other):
        return bool(one)
    differing = [pair for pair in zip(one, other, strict=False) if pair[0] != pair[1]]
    if len(one) != len(other) or len(differing) != 1 or max(map(len, pair := differing[0])) < _SHORTEST_TYPO:
        return False
    # "Tilted" and "wilted" are two states if the sentences use both.
    return is_one_slip_apart(*pair) and not set(pair) <= set(words(" ".join(concept.stages)))


def _parts(value: tuple[str, ...]) -> set[str]:
    return set(" ".join(value).split(" and "))
