"""Rules about slips in a concept's text: ditto marks, notes, typing slips, and text that is cut short."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from curation.core.documents import KeyPath
from curation.core.findings import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule
from curation.lint.text import other_texts, prompt_texts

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
    what="Text holds a note to its author, a question, a link or markup. Inside `>`, `|` or quotes, `#` is no comment.",
    why="It is sent to the model or the judge with the rest.",
    remedy="Remove it, or move it to a comment above the key.",
)
TYPING_SLIP = Rule(
    "typing-slip",
    "warning",
    what="Text has a doubled word or sentence, misplaced punctuation, an unclosed bracket or quote, or an invisible "
    "character.",
    why="It is sent as typed, and mending it later makes the paid results stale.",
    remedy="Retype it.",
)
CUT_SHORT = Rule(
    "cut-short",
    "warning",
    what="YAML drops part of a text, after ` #` or at a leading `!` or `&`, or a text ends in the middle of a phrase.",
    why="The model would be told only a part of what the judge asks for.",
    remedy="Finish the text, and put it in quotes if it holds `#` or begins with a sign.",
)


@dataclass(frozen=True)
class _Slip:
    """`message` follows the name of the text at fault, and takes the words that matched."""

    rule: Rule
    message: str
    expression: re.Pattern[str]


def _slip(rule: Rule, message: str, *expressions: str) -> _Slip:
    return _Slip(rule, message, re.compile("|".join(expressions), re.IGNORECASE))


_SLIPS = (
    _slip(
        DITTO,
        'points to another text with "{}"',
        r"^\W*(?:(?:the |still the )?same(?: (?:again|here|one|thing|place|scene|view|style))?|ditto|idem|likewise"
        r"|identical|unchanged|no change|(?:stays?|remains?) (?:the same|unchanged)|nothing changes|as is"
        r"|cont(?:inued|d)?|(?:(?:the )?same )?as (?:before|previous|earlier|last))\W*$",
        r"""^(?:["'“”〃^=]+|-+"-+|<-+)$""",
        r"^(?:the )?same (?:as|but)\b",
        r"\b(?:ditto|(?:as|see) (?:above|below)(?=\W*$|[,.)]| but))",
        r"\b(?:t[1-4]|v0?[12]|(?:variant|stage) #?\d|(?:first|second|other|previous) variant)\b(?!-)",
    ),
    _slip(
        STRAY_NOTE,
        'holds the note "{}"',
        r"(?:#(?![\da-f]{6}\b|\d)|(?<!\S)//|/\*|<!--).{0,40}",
        r"\b(?:(?:note(?: to self)?|nb|n\.b\.|edit|draft|optional|alt|ps):|(?:wip|tbc|to do:)(?!\w)).{0,40}",
        r"\((?:check|fix|confirm|verify|decide|reword|rewrite|ask|was|or maybe|see|not sure|sp)\b[^)]{0,40}\)?",
        r"\b(?:maybe|perhaps|not sure|i think|(?:check|fix|reword|rewrite) (?:this|later|me))\b",
        r"(?:\S+ ){0,3}\S*\?",
        r"https?://\S+|(?<!\S)@\w+",
    ),
    _slip(STRAY_NOTE, 'holds the markup "{}"', r"\*+|`+|~~|\\[a-z]|&(?:[a-z]+|#\d+);|^[->|] |-+>|=>"),
    _slip(
        TYPING_SLIP,
        'doubles a word in "{}"',
        r"(?<![\w'’-])(?!(?:had|that|her|very|far|yo|pom|tuk|bye|so)\b)([^\W\d]+) \1(?![\w'’-])",
        r"\b(?:(?-i:[Aa]n|a|^A)|the) (?:an|the|(?-i:a))(?![\w-])",
    ),
    _slip(TYPING_SLIP, 'repeats "{}"', r"(?:^|(?<=\. ))([^.]{12,}\.) \1"),
    _slip(
        TYPING_SLIP,
        'has misplaced punctuation in "{}"',
        r"\w+ [,;.](?![\d.])|\w+(?:,[,.;]|;[,.;]|\.\.(?<!\.\.\.)(?!\.))|(?-i:[a-z]{2,}(?:,[a-z]|\.[A-Z][a-z])\w*)",
    ),
    _slip(
        TYPING_SLIP,
        'has the wrong article in "{}"',
        r"(?-i:(?:\ba|^A|(?<=\. )A) (?!one|once|eu|ewe|and\b|or\b)[aeio][a-z]+|\b[Aa]n [bcdfgjklmnpqrstvwyz][a-z]+)",
    ),
    _slip(TYPING_SLIP, "holds the invisible character {!a}", "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"),
    _slip(TYPING_SLIP, "mixes alphabets in {!a}", r"[a-z]+[\u0400-\u04ff]\w*|[\u0400-\u04ff][a-z]+"),
    _slip(
        CUT_SHORT,
        'ends in the middle of a phrase, at "{}"',
        r"(?:\S+ )?(?:(?<![\w-])(?:(?-i:a)|an|the|and|or|but|its|their|which|whose)\.?|\w+(?:[,;:]|\.\.\.|…))$",
        r"(?:\S+ )(?:of|with|into|onto|from|at)$",
    ),
)
_PAIRS = ("()", "[]", "{}", "“”")
_INLINE_COMMENT = re.compile(r"[^\s#][ \t]+#")


def _texts(draft: Draft) -> Iterator[tuple[KeyPath, str, str]]:
    yield from prompt_texts(draft)
    yield from other_texts(draft)


def check_wording(draft: Draft) -> Iterator[Finding]:
    for keys, name, text in _texts(draft):
        for rule, problem in _slips_in(text).items():
            yield rule.at(draft.document, keys, f"{name} {problem}")


def _slips_in(text: str) -> dict[Rule, str]:
    """The first slip under each rule."""
    found: dict[Rule, str] = {}
    for slip in _SLIPS:
        if slip.rule not in found and (match := slip.expression.search(text)):
            found[slip.rule] = slip.message.format(match[0])
    unpaired = [pair for pair in _PAIRS if text.count(pair[0]) != text.count(pair[1])]
    if DITTO not in found and (unpaired or len(re.findall(r'(?<!\d)"', text)) % 2):
        found.setdefault(TYPING_SLIP, "has a bracket or a quote that lacks its partner")
    return found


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
