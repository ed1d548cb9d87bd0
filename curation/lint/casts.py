"""Rules about a cast that disagrees with the state table or with the sentences."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from curation.cases.concept import STAGES, Concept, Look
from curation.cases.english import mention_pattern
from curation.cases.place import Relation, parse_place
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule
from curation.lint.similarity import word_set, words

CAST_AGAINST_TABLE = Rule(
    "cast-against-table",
    "warning",
    what="A cast gives an entity a number, a place or a load that the table does not keep, its `colour` is not that of "
    "its text, or two entities have each other's looks.",
    why="The cast holds for all four panels, so the model would be told one thing and judged on another.",
    remedy="Make the two agree, or leave the number and the place to the stage sentences.",
)
SENTENCE_AGAINST_CAST = Rule(
    "sentence-against-cast",
    "warning",
    what="A sentence describes an entity or the scene in one variant's words, or gives an entity another colour or "
    "number than its cast does.",
    why="The sentences go into the prompt of every variant, which would contradict itself.",
    remedy="Use the entity's plain name, and leave its look to the cast.",
)

_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: number for number, name in enumerate(_SPELLED, 1) for word in (name, str(number))}
_COLOURS = word_set("red orange yellow green blue purple pink brown black white grey")
# Unlike "tall" or "low", one of these is seldom true of a variant that does not say it.
_DISTINCTIVE = _COLOURS | word_set(
    "oak pine walnut bamboo wicker steel iron brass copper silver gold marble granite concrete glass plastic rubber "
    "ceramic china leather denim woollen silk cardboard chocolate vanilla lemon strawberry striped spotted checked "
    "elderly teenage bearded bald blond blonde"
)
# These end the words that describe a noun.
_JOINERS = word_set(
    "a an the its their his her each both this that of in on at to by with and or from into onto over under is are has "
    "have no . ; :"
)
_TOKEN = re.compile(r"[\w'’-]+|[.;:]")
_PLACED = re.compile(r"\b(on|in|under|behind|above|beside|held by|worn by)(?: top of|side)? (?:the|an?|one) ")
_CARRIES = re.compile(r"\b(?:with|holding|carrying|wearing) (?:the|an?|one) ")
_SEVERAL = re.compile(r"(?:some|several|many|a few|a handful of) [\w -]+s$")


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.casefold())


def _noun_phrase(tokens: Iterable[str]) -> list[str]:
    return list(takewhile(lambda token: token not in _JOINERS, tokens))


def _spoken(name: str) -> str:
    return name.replace("_", " ").casefold()


def _number_in(look: str) -> int | None:
    """How many things the look names. "A row of cups" and "two rows of cups" name no number of cups."""
    if len(tokens := _tokens(look)) < 2:
        return None
    noun = _noun_phrase(tokens[1:])
    if tokens[len(noun) + 1 : len(noun) + 2] in (["of"], ["and"]) or {"dozen", "few", "hundred"} & set(noun):
        return None
    return 1 if tokens[0] in ("a", "an") else _NUMBERS.get(tokens[0])


def check_against_table(draft: Draft) -> Iterator[Finding]:
    concept = draft.concept
    for index, variant in enumerate(concept.variants):
        for name, look in variant.cast.items():
            if name not in concept.entities:
                continue
            problem = _wrong_number(draft, name, look.text) or _wrong_place(concept, name, look.text)
            problem = problem or _wrong_colour(look, concept.entities[name].role)
            if problem := problem or _swapped(concept, name, index):
                keys = ("variants", index, "cast", name)
                message = f'variant {index + 1} has "{look.text}", but {problem}'
                yield CAST_AGAINST_TABLE.at(draft.document, keys, message)


def _wrong_number(draft: Draft, name: str, look: str) -> str:
    number = _number_in(look)
    if number is None and not _SEVERAL.match(look):
        return ""
    stated = dict.fromkeys(draft.stated(f"{name}.count", stage) for stage in range(len(STAGES)))
    if counts := [count for count in stated if count and count != "0"]:
        agrees = str(number) in counts if number else counts != ["1"]
        return "" if agrees else f"{name}.count is {' or '.join(counts)}"
    others = {_number_in(variant.cast[name].text) for variant in draft.concept.variants if name in variant.cast}
    if number != 1 and draft.concept.entities[name].role in ("actor", "target") and 1 in others:
        return f"{name} has no count, and is one thing in another variant"
    return ""


def _wrong_place(concept: Concept, name: str, look: str) -> str:
    for match, other in _named_after(_PLACED, look, concept):
        for stage, value in _places(concept, name):
            if (relations := parse_place(value).relations) and Relation(match[1], other) not in relations:
                return f'{name}.place is "{value}" at {STAGES[stage]}'
    for _, other in _named_after(_CARRIES, look, concept):
        places = _places(concept, other)
        apart = [(stage, value) for stage, value in places if not _is_carried(value, name)]
        if 0 < len(apart) < len(places):
            return f'{other}.place is "{apart[0][1]}" at {STAGES[apart[0][0]]}'
    return ""


def _places(concept: Concept, name: str) -> list[tuple[int, str]]:
    row = concept.rows.get(f"{name}.place")
    return row.stated if row else []


def _is_carried(place: str, carrier: str) -> bool:
    return any(Relation(kind, carrier) in parse_place(place).relations for kind in ("on", "in", "held by", "worn by"))


def _named_after(pattern: re.Pattern[str], text: str, concept: Concept) -> Iterator[tuple[re.Match[str], str]]:
    """Each match in the text, with the entity that the words after it name."""
    for match in pattern.finditer(text):
        noun = " ".join(_noun_phrase(_tokens(text[match.end() :])))
        yield from ((match, name) for name in concept.entities if f" {noun}".endswith(f" {_spoken(name)}"))


def _wrong_colour(look: Look, role: str) -> str:
    """A person's colour is that of clothes, which the text need not name."""
    said = _COLOURS.intersection(words(look.text)) if look.colour in _COLOURS and role != "actor" else None
    return f"its colour is {look.colour}" if said and look.colour not in said else ""


def _swapped(concept: Concept, name: str, variant: int) -> str:
    cast = concept.variants[variant].cast

    def is_cast_as(entity: str, noun: str) -> bool:
        return cast[entity].text.endswith(f" {_spoken(noun)}")

    for other in cast if not is_cast_as(name, name) else ():
        if is_cast_as(name, other) and is_cast_as(other, name):
            return f"that describes {other}, whose look describes {name}"
    return ""


def _sentences(concept: Concept) -> Iterator[tuple[tuple[str, ...], str, str]]:
    for stage, text in zip(STAGES, concept.stages, strict=True):
        yield ("stages", stage), stage, text
    yield ("action",), "the action", concept.action
    if concept.rule:
        yield ("rule", "text"), "the rule", concept.rule.text


def check_sentences(draft: Draft) -> Iterator[Finding]:
    concept = draft.concept
    scenes = [tuple(_noun_phrase(_tokens(variant.scene)[1:])[-2:]) for variant in concept.variants]
    for keys, label, text in _sentences(concept):
        # What stands before a comma may be about another thing, as in "a blue jug, cup and saucer".
        tokens, lowered = _tokens(text.replace(",", ";")), text.casefold()
        problems = (
            problem
            for name in concept.entities
            if _spoken(name) in lowered
            for described in _descriptions(tokens, name)
            if (problem := _wrong_look(concept, name, described))
        )
        if problem := next(problems, "") or _too_many(concept, tokens) or _wrong_scene(concept, scenes, tokens):
            yield SENTENCE_AGAINST_CAST.at(draft.document, keys, f"{label} {problem}")


def _descriptions(tokens: list[str], name: str) -> Iterator[list[str]]:
    """The words that stand before each mention of the entity, back to its article."""
    noun = _spoken(name).split()
    for at, token in enumerate(tokens):
        is_mention = token == noun[0] and tokens[at : at + len(noun)] == noun
        if is_mention and (described := _noun_phrase(reversed(tokens[:at]))[:4]):
            yield described[::-1]


def _wrong_look(concept: Concept, name: str, described: list[str]) -> str:
    looks = [cast.text if (cast := concept.look(name, index)) else "" for index in range(len(concept.variants))]
    if not all(looks):
        return ""
    # What the table says of the entity holds in every variant, whichever cast repeats it.
    states = {word for row in concept.rows.values() if row.entity == name for word in words(" ".join(row.values))}
    claimed = set(described) - states - _NUMBERS.keys()
    vocabularies = [set(_tokens(look)) for look in looks]
    for index, (look, own) in enumerate(zip(looks, vocabularies, strict=True)):
        lacking = {word for word in claimed if word not in look.casefold()}
        borrowed = lacking & set().union(*vocabularies)
        if len(borrowed) > 1 or borrowed & _DISTINCTIVE or (lacking & _COLOURS and own & _COLOURS):
            return f'says "{" ".join(described)} {_spoken(name)}", but in variant {index + 1} it is "{look}"'
    return ""


def _too_many(concept: Concept, tokens: list[str]) -> str:
    for number, noun in () if _NUMBERS.keys().isdisjoint(tokens) else pairwise(tokens):
        for name in concept.entities if _NUMBERS.get(number, 1) > 1 else ():
            # In "two glass beads" the name is not what is counted.
            is_plural = noun[0] == name[0] and noun != name and re.fullmatch(mention_pattern(name), noun)
            if is_plural and _is_the_only(concept, name):
                return f'says "{number} {noun}", but every variant casts one'
    return ""


def _is_the_only(concept: Concept, name: str) -> bool:
    """Whether the entity is one thing, and the only one of its kind. Else a sentence may count several together."""
    others = [(other, look.text) for variant in concept.variants for other, look in variant.cast.items()]
    if any(re.search(mention_pattern(name), f"{_spoken(other)} {look}") for other, look in others if other != name):
        return False
    has_kin = any(name in concept.lineage(other)[1:] for other in concept.entities) or concept.entities[name].origin
    return not has_kin and {_number_in(look) for other, look in others if other == name} == {1}


def _wrong_scene(concept: Concept, scenes: list[tuple[str, ...]], tokens: list[str]) -> str:
    """`scenes` holds the last two words of the noun that names each variant's scene."""
    for noun in sorted(set(scenes).intersection(pairwise(tokens))):
        for index, other in enumerate(concept.variants):
            if noun[-1] not in _tokens(" ".join((other.scene, *(look.text for look in other.cast.values())))):
                return f'says "{" ".join(noun)}", but the scene of variant {index + 1} is "{other.scene}"'
    return ""
