"""Rules about slips in a concept's text: ditto marks, notes, typing slips, and text that is cut short."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from curation.cases.concept import Concept
from curation.core.documents import KeyPath
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule
from curation.lint.similarity import word_set, words
from curation.lint.text import find_faults, other_texts, prompt_texts

DITTO = Rule(
    "ditto",
    "warning",
    what='Text or a value points to another, as "same", "as above", "like variant 1" and "as in t1" do.',
    why="It is sent as typed. A prompt holds one variant and names no stage, and the judge reads each value alone.",
    remedy="Write it out in full.",
)
STRAY_NOTE = Rule(
    "stray-note",
    "warning",
    what="Text holds a note to its author, a question, an open choice, a link or markup. "
    "Inside `>`, `|` or quotes, `#` is no comment.",
    why="It is sent to the model or the judge with the rest.",
    remedy="Remove it, or move it to a comment above the key.",
)
TYPING_SLIP = Rule(
    "typing-slip",
    "warning",
    what="Text has a doubled word or sentence, a wrong article, a mistyped name, misplaced punctuation, an unclosed "
    "bracket or quote, or an invisible character. This is no spelling check.",
    why="It is sent as typed, and mending it later makes the paid results stale.",
    remedy="Retype it.",
)
CUT_SHORT = Rule(
    "cut-short",
    "warning",
    what="YAML drops part of a text, after ` #` or at a leading `!` or `&`, or a text ends in the middle of a "
    "phrase, or a stage has under three words besides its articles, or one stage alone lacks its full stop.",
    why="The model would be told only a part of what the judge asks for.",
    remedy="Finish the text or say more of what is seen, and put it in quotes if it holds `#` or begins with a sign.",
)


@dataclass(frozen=True)
class _Slip:
    """One way to break a rule. `message` follows the name of the text at fault, and takes the words that matched.

    The expression is slow, so it runs only on text with a word in which `cue` is found. One with no cue must match
    at the start of the text.
    """

    rule: Rule
    message: str
    cue: re.Pattern[str] | None
    expression: re.Pattern[str]


def _slips(rule: Rule, message: str, *expressions: tuple[str, str]) -> list[_Slip]:
    return [
        _Slip(rule, message, re.compile(cue, re.IGNORECASE) if cue else None, re.compile(expression, re.IGNORECASE))
        for cue, expression in expressions
    ]


_INVISIBLE = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
_MISSPELT = "teh|hte|adn|wiht|wtih|taht|thier|fo|ot|si|fomr|inot"
_KEYS = "t[1-4]|action|subcategory|difficulty|scene|camera|style|cast|text|keeps|start|premise|result|icon|colour"
_SLIPS = (
    *_slips(
        DITTO,
        'points to another text with "{}"',
        ("", r"\W*(?:(?:still )?(?:the )?same(?: again| here)?|idem|likewise|identical|prev(?:ious)?)\W*$"),
        ("", r"\W*(?:unchanged|no change(?: yet)?|nothing changes|contd?)\W*$"),
        ("", r"\W*(?:stays?|remains?) (?:the same|unchanged)\W*$"),
        ("", r"\W*(?:as (?:is|before|previous|earlier|last)\W*$|(?:the )?same (?:as|but)\b)"),
        ("", r"""(?:["'“”〃^=]+|<-+)$"""),
        ("ditto|above|below", r"\b(?:ditto|(?:as|see) (?:above|below)(?=\W*$|[,.)]| but))"),
        (r"\d", r"\b(?:t[1-4]|v0?[12]|(?:stage|panel|frame) #?[1-4])(?![\w-])"),
        ("variant", r"\b(?:variant (?:#?\d|one|two)|(?:first|second|other|previous) variant)\b"),
    ),
    *_slips(
        STRAY_NOTE,
        'holds the note "{}"',
        ("[#/<]|--", r"(?:#(?![\da-f]{6}\b|\d)|(?<!\S)(?://|--+ )|/\*|<!--).{0,40}"),
        (":|wip|tbc", r"\b(?:(?:note(?: to self)?|nb|n\.b\.|edit|draft|optional|alt|ps|to do):|(?:wip|tbc)\b).{0,40}"),
        (
            r"\(",
            r"\((?:check|fix|confirm|verify|decide|reword|rewrite|ask|was|see|sp|too|needs?|should)\b[^)]{0,40}\)?",
        ),
        ("maybe|perhaps|sure|think|reword|rephrase", r"\b(?:maybe|perhaps|not sure|i think|reword|rephrase)\b"),
        ("check|fix|change|rewrite", r"\b(?:check|fix|change|rewrite) (?:this|later|me)\b"),
        ("need|remember|should|^we|^i$", r"(?:^|(?<=\. ))(?:(?:need|remember) to|should [iw]e?|we|i)\b[^.]{0,40}"),
        (r"\?", r"(?:\S+ ){0,3}\S*\?"),
        (r"^\(", r"(?<=\. )\([^)]*\w\)$"),
        ("(?-i:^[A-Z]{4})", r"(?-i:(?:^|(?<=\. ))[A-Z]{4,}(?: [A-Z]+\b)+)"),
        ("http|@", r"https?://\S+|(?<!\S)@\w+"),
    ),
    *_slips(
        STRAY_NOTE,
        'leaves a choice open with "{}"',
        ("/", r"\b[a-z]{3,}/[a-z]{2,}\b"),
        (r"e\.g|etc", r"\b(?:e\.g\.|etc\b)"),
    ),
    *_slips(
        STRAY_NOTE,
        'holds the markup "{}"',
        (r"[*`~\\&>]", r"\*+|`+|~~|\\[a-z]|&(?:[a-z]+|#\d+);|[-=]+>"),
        ("", r"(?:[->|•]|[1-4][.)]) "),
    ),
    *_slips(
        STRAY_NOTE,
        'holds "{}", a key of the file that is indented as a part of this text',
        (":", rf"(?<!\S)(?-i:{_KEYS}): \S+"),
    ),
    *_slips(TYPING_SLIP, 'misspells "{}"', (rf"^(?:{_MISSPELT})$", rf"(?<!\S)(?-i:{_MISSPELT})(?!\S)")),
    *_slips(TYPING_SLIP, 'has a stray capital in "{}"', ("(?-i:[A-Z]{2}[a-z])", r"(?-i:\b[A-Z]{2}(?!s\b)[a-z]+)")),
    *_slips(
        TYPING_SLIP,
        'has misplaced punctuation in "{}"',
        ("^[,;.]", r"\w+ [,;.](?![\d.])"),
        ("[,;.]{2}|[.,]:|''", r"\w+(?:[,;][,.;:]|\.:|\.\.(?!\.)|'')\w*"),
        (r"[,.]\w", r"(?-i:[a-z]{2,}(?:,[a-z]|\.[A-Z][a-z])\w*)"),
    ),
    *_slips(TYPING_SLIP, "holds the invisible character {!a}", (_INVISIBLE, _INVISIBLE)),
    *_slips(TYPING_SLIP, 'has full-width letters in "{}"', ("[ａ-ｚ]", "[ａ-ｚ]+")),
    *_slips(TYPING_SLIP, "mixes alphabets in {!a}", ("[\u0400-\u04ff]", "[a-z]+[\u0400-\u04ff]|[\u0400-\u04ff][a-z]+")),
)
_UNCUED = frozenset(index for index, slip in enumerate(_SLIPS) if not slip.cue)
_POINTERS = ("same ", "the same ", "as in ", "like the first", "like the other", "like before")
_ARTICLES = ("a", "an", "the")
_MAY_DOUBLE = word_set("had that her very far so yo pom tuk bye")
_TAKES_AN = re.compile("(?!one|once|eu|ewe|(?:and|or|is|in|on|at)$)[aeio][a-z]+")
_TAKES_A = re.compile("[bcdfgjklmnpqrstvwyz][a-z]+")
_UNFINISHED = re.compile(
    r"(?:a|an|the|and|or|but|its|their|which|whose)\.?|of|with|into|onto|from|at|.*\w(?:[,;:…]|\.{3})"
)
_BRACKETS = re.compile(r'[()\[\]{}“”"]')
_INLINE_COMMENT = re.compile(r"[^\s#][ \t]+#")
_FEWEST_WORDS = 3
_LONG_NAME = 6


def _texts(draft: Draft) -> Iterator[tuple[KeyPath, str, str]]:
    yield from prompt_texts(draft)
    yield from other_texts(draft)


def check_wording(draft: Draft) -> Iterator[Finding]:
    for keys, name, text in _texts(draft):
        found: dict[Rule, str] = {}
        for rule, problem in (*_slips_in(text), *_slips_at(draft.concept, keys, text)) if text else ():
            found.setdefault(rule, problem)
        for rule, problem in found.items():
            yield rule.at(draft.document, keys, f"{name} {problem}")


@lru_cache(maxsize=65536)
def _cued_by(word: str) -> tuple[int, ...]:
    return tuple(index for index, slip in enumerate(_SLIPS) if slip.cue and slip.cue.search(word))


def _slips_in(text: str) -> Iterator[tuple[Rule, str]]:
    """What is a slip in any text."""
    typed = text.split()
    for index in sorted(_UNCUED.union(*map(_cued_by, typed))):
        slip = _SLIPS[index]
        if match := slip.expression.search(text) if slip.cue else slip.expression.match(text):
            yield slip.rule, slip.message.format(match[0].strip())
    for at, (first, second) in enumerate(pairwise(typed)):
        # Within a sentence, "A" is a letter.
        word = first if first == "A" and at and not typed[at - 1].endswith(".") else first.lower()
        if word == second.rstrip(".,") and word.isalpha() and word not in _MAY_DOUBLE:
            yield TYPING_SLIP, f'doubles a word in "{first} {second}"'
        elif word in _ARTICLES and _cannot_follow(word, second):
            yield TYPING_SLIP, f'has the wrong article in "{first} {second}"'
    if any(first == second for first, second in pairwise(text.removesuffix(".").split(". "))):
        yield TYPING_SLIP, "repeats a sentence"
    if len(typed) > 1 and _BRACKETS.search(text) and not _is_paired(text):
        yield TYPING_SLIP, "has a bracket or a quote that lacks its partner"
    if len(typed) > 1 and _UNFINISHED.fullmatch(typed[-1]):
        yield CUT_SHORT, f'ends in the middle of a phrase, at "{" ".join(typed[-2:])}"'


def _cannot_follow(article: str, word: str) -> bool:
    takes_another = {"a": _TAKES_AN, "an": _TAKES_A}.get(article)
    return word in _ARTICLES or bool(takes_another and takes_another.match(word))


def _is_paired(text: str) -> bool:
    quotes = len(re.findall(r'(?<!\d)"', text))  # after a digit it may mean inches
    return quotes % 2 == 0 and all(text.count(left) == text.count(right) for left, right in ("()", "[]", "{}", "“”"))


def _slips_at(concept: Concept, keys: KeyPath, text: str) -> Iterator[tuple[Rule, str]]:
    """What is a slip only in a stage, or only in a variant."""
    if keys[0] == "stages":
        if len(words(text)) < _FEWEST_WORDS and not find_faults(text):
            yield CUT_SHORT, "is too short to say what is seen"
        elif text[-1].isalpha() and all(other.endswith(".") for other in concept.stages if other != text):
            yield CUT_SHORT, f'ends at "{text.split()[-1]}", with no full stop'
        for name in (name for name in concept.entities if len(name) >= _LONG_NAME):
            for word in _misspellings(name).intersection(text.replace(",", "").replace(".", "").split()):
                if word not in concept.entities:
                    yield TYPING_SLIP, f'has "{word}" for "{name}"'
    elif keys[0] == "variants" and (key := next((x for x in concept.entities if f" {x}: " in text), None)):
        yield STRAY_NOTE, f'holds "{key}:", a key of the file that is indented as a part of this text'
    elif keys[0] == "variants" and text.lower().startswith(_POINTERS):
        # A later form of a thing may well be "the same balloon, now full".
        entity = concept.entities.get(str(keys[-1])) if keys[2] == "cast" else None
        if not (entity and entity.origin):
            yield DITTO, f'points to another text with "{text}"'


@lru_cache(maxsize=4096)
def _misspellings(name: str) -> frozenset[str]:
    """The name with two letters swapped, or with a double letter typed once. Other slips too often make real words."""
    pairs = ((name[:at], name[at], name[at + 1], name[at + 2 :]) for at in range(1, len(name) - 2))
    return frozenset(start + (one if one == other else other + one) + end for start, one, other, end in pairs)


def check_comments(draft: Draft) -> Iterator[Finding]:
    source = draft.document.text
    if "!" not in source and "&" not in source and not _INLINE_COMMENT.search(source):
        return
    lines = source.split("\n")
    hints = ((keys, f"{name}.draw", text) for keys, name, text in draft.values("draw"))
    for keys, name, text in (*_texts(draft), *hints):
        if not text:
            continue
        written = r"\s+".join(map(re.escape, text.split()))
        start = sum(len(line) + 1 for line in lines[: draft.document.line(*keys) - 1])
        match = re.compile(rf"(?:(?<!\S)([!&]\S*) +)?{written}(?:([ \t]+)(#.*))?").search(source, start)
        if not match or source.count("\n", start, match.start()) > 1:
            continue
        sign, gap, comment = match.groups()
        if sign and sign != "!!str" and f"*{sign[1:]}" not in source:
            yield CUT_SHORT.at(draft.document, keys, f'YAML drops "{sign}" from the start of {name}')
        elif comment and _is_part_of_text(text, gap, comment, is_sentence=keys[0] in ("stages", "rule")):
            remedy = "Put the text in quotes, or the comment on a line of its own."
            yield CUT_SHORT.at(draft.document, keys, f'YAML drops "{comment[:40]}" from {name}, as a comment', remedy)


def _is_part_of_text(text: str, gap: str, comment: str, *, is_sentence: bool) -> bool:
    """A comment that is meant follows a whole sentence, or is set off by spaces."""
    if re.match(r"#\s?\d|#[\da-fA-F]{6}\b", comment) and len(gap) == 1:
        return True
    return not text.endswith((".", "!")) and len(gap) == 1 and (is_sentence or not comment.startswith("# "))
