"""Rules about wording, for concepts and imported specs alike."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from curation.cases.concept import STAGES
from curation.cases.language import ENGLISH, language_of
from curation.core.documents import KeyPath
from curation.core.errors import Finding
from curation.lint.draft import Draft
from curation.lint.rule import Rule

PLACEHOLDER = Rule(
    "placeholder",
    "error",
    what="Text holds a placeholder: TODO, a template field, a numbered thing such as `object 2`, or a bare role.",
    why="It reaches the prompt, where a model cannot draw it and a judge cannot check it.",
    remedy="Say what is really there.",
)
PROMPT_LEAK = Rule(
    "prompt-leak",
    "error",
    what="Text that goes into a prompt holds a dimension's code, a word of the rubric, a row's name or a predicate.",
    why="The protocol never tells a model how it is judged, and a prompt must read as plain language.",
    remedy="Describe what a viewer sees, in everyday words.",
)
BROKEN_ENCODING = Rule(
    "broken-encoding",
    "error",
    what="Text holds a replacement or control character, or UTF-8 that was read as another encoding.",
    why="The garbled characters would be sent to every model.",
    remedy="Retype the characters, and save the file as UTF-8.",
)
LETTERING = Rule(
    "lettering",
    "warning",
    what="Text asks for words, numerals, captions or logos in the image.",
    why="Every prompt forbids text, so a model would be marked down whichever it obeyed.",
    remedy="Tell things apart by colour, shape or position.",
)


@dataclass(frozen=True)
class _Pattern:
    """A fault's wording. The expression is slow, so it runs only on text that holds one of the lower-case `cues`."""

    rule: Rule
    cues: tuple[str, ...]
    expression: re.Pattern[str]


def _pattern(rule: Rule, cues: str, expression: str) -> _Pattern:
    return _Pattern(rule, tuple(cues.split()), re.compile(expression))


_YAML_WORDS = ("~", "null", "nil", "none", "true", "false", "yes", "no", "on", "off", ".nan", "nan", "-", "|", ">")
_DIGITS = "0 1 2 3 4 5 6 7 8 9"
_QUOTED = r"""(?:"[^"]{1,60}"|“[^”]{1,60}”|'[^']{1,60}'|‘[^’]{1,60}’|「[^」]{1,60}」)"""
_SPELLED = rf"(?:{_QUOTED}|[A-Z]{{2,}}\b(?![- ]shape))"
_SURFACES = "sign label banner poster note tag screen display card sticker plaque badge headline placard text"
_SURFACE = f"(?:{_SURFACES.replace(' ', '|')})s?"
_PATTERNS = (
    _pattern(PLACEHOLDER, "todo tbd fixme xxx", r"(?i)\b(?:todo|tbd|fixme|xxx+)\b"),
    _pattern(
        PLACEHOLDER,
        "lorem placeholder here",
        r"(?i)\b(?:lorem ipsum|placeholder|(?:text|description) (?:goes )?here)\b",
    ),
    _pattern(PLACEHOLDER, "< { [", r"<[^\W\d][^<>]{0,80}>|\{+ ?\w[^{}]{0,80}\}+|\[[^\W\d][^\[\]]{0,80}\]"),
    _pattern(PLACEHOLDER, "... … ? null n/a ~", r"(?i)^\s*(?:\.{3,}|…|\?+|null|n/a|~)\s*$"),
    _pattern(
        PLACEHOLDER,
        "object item thing entity distractor subject prop",
        r"(?i)\b(?:(?:non-target|background) )?(?:object|item|thing|entity|distractor|subject|prop)[ _#]{1,2}\d+\b"
        r"(?! ?(?:[.,]\d|%|°|[cmk]?m\b|(?:centi|milli)?met|inch|f[eo]+t|steps?|times|degrees|seconds))",
    ),
    _pattern(
        PLACEHOLDER,
        "task-specific primary main",
        r"(?i)\b(?:task-specific objects?|primary target object|main object/state)\b",
    ),
    _pattern(
        PROMPT_LEAK,
        _DIGITS,
        r"(?<![\w-])(?<!square )(?<!note )(?<!key )(?<!vitamin )(?:C\d|D(?:1[0-4]|\d)|L[0-6])(?![\w-])",
    ),
    _pattern(PROMPT_LEAK, "_", r"\b[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+\b"),
    _pattern(PROMPT_LEAK, "rubric predicate vlm subscore", r"(?i)\b(?:rubrics?|predicates?|vlm|subscores?)\b"),
    _pattern(
        PROMPT_LEAK,
        "forbidden required permanence temporal causal consistency capability diagnostic grounding continuity",
        r"(?i)\b(?:forbidden violations?|(?:forbidden|required) visible states?|object permanence|reference grounding"
        r"|(?:temporal|causal)[ -]order(?:ing)?|(?:entity|causal process|interaction|spatial-view) consistency"
        r"|motion continuity|(?:capability|diagnostic) (?:score|tag)s?)\b",
    ),
    _pattern(
        LETTERING,
        "read say spell label mark titled caption print writ inscri engrav stamp",
        r"(?i:\b(?:reads?|reading|says?|saying|spell(?:s|ing)(?: out)?|label+ed|marked|titled|captioned|printed|writes?"
        rf"|writing|written|inscribed|engraved|stamped)(?: with| as)?):? {_SPELLED}",
    ),
    _pattern(
        LETTERING,
        "read say spell",
        rf"(?i)\b{_SURFACE} (?:(?:that|which) )?"
        r"(?:reads?|says?|saying|reading(?! (?:lamp|glasses|room))|spell(?:s|ing))\b",
    ),
    _pattern(
        LETTERING,
        f"{_SURFACES} written printed",
        rf"(?:(?i:\b{_SURFACE}):? {_QUOTED}|(?<!\w){_QUOTED} (?i:{_SURFACE}|written|printed)\b)",
    ),
    _pattern(
        LETTERING,
        "word letter number digit numeral name",
        rf"(?i:\bthe words?\b)|(?i:\b(?:letters?|numbers?|digits?|numerals?|name)) (?:{_QUOTED}|[A-Z]+\b|\d+\b)",
    ),
    _pattern(
        LETTERING,
        "caption subtitle watermark lettering logo slogan text bubble",
        r"(?i)\b(?:captions?|subtitles?|watermarks?|lettering|logos?|slogans?|text|speech bubbles?)\b",
    ),
    _pattern(LETTERING, "label number", r"(?i)\b(?:label|number) (?:each|every|the) (?:panel|frame|stage)s?\b"),
)
_CUES = tuple((cue, index) for index, pattern in enumerate(_PATTERNS) for cue in pattern.cues)
# "No text, captions or logos" asks for none. An article or a possessive further on begins a new thought.
_DENIAL = re.compile(
    r"(?i)\b(?:no|without|never|free of|avoid|do not|unreadable|illegible)(?: \w+)?(?: an?| the)?"
    r"(?:,? (?!(?:an?|the|its|their|his|her|with|but)\b)[\w-]+)*,? $"
)

# What the bytes after the first of a UTF-8 character look like when read as Latin-1 or Windows-1252.
_TAIL = "[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
_CONTROL = "\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd"
_GARBLED = re.compile(f"[ÂÃÅÐÑ]{_TAIL}|â€|[à-ï]{_TAIL}{{2}}|ðŸ|锟斤拷|[{_CONTROL}]")


@lru_cache(maxsize=65536)
def _cued_by(word: str) -> tuple[int, ...]:
    """The patterns that are worth trying on a text with this word. Words recur far more often than texts do."""
    return tuple(index for cue, index in _CUES if cue in word)


@lru_cache(maxsize=8192)
def find_faults(text: str) -> tuple[tuple[Rule, str], ...]:
    """For each rule that the text breaks, the first words that break it."""
    faults: dict[Rule, str] = {}
    for index in sorted(set().union(*map(_cued_by, text.lower().split()))):
        if (pattern := _PATTERNS[index]).rule in faults:
            continue
        for match in pattern.expression.finditer(text):
            if pattern.rule is not LETTERING or not _DENIAL.search(text, max(match.start() - 60, 0), match.start()):
                faults[pattern.rule] = match[0]
                break
    if garbled := _GARBLED.search(text):
        faults[BROKEN_ENCODING] = garbled[0]
    return tuple(faults.items())


def describe(rule: Rule, found: str) -> str:
    """The end of a sentence that begins with the name of the text at fault."""
    return {
        PLACEHOLDER: f'holds the placeholder "{found}"',
        PROMPT_LEAK: f'would put "{found}" in a prompt',
        BROKEN_ENCODING: f"holds the garbled characters {found!r}",
        LETTERING: f"asks for lettering: {found}",
    }[rule]


def check_wording(draft: Draft) -> Iterator[Finding]:
    concept, document = draft.concept, draft.document
    row_names = [key for key in concept.rows if "." in key]

    def faults_in(text: str) -> Iterator[tuple[Rule, str]]:
        """In Spanish and Portuguese, "todo" is an ordinary word."""
        for rule, found in find_faults(text):
            if found not in ("todo", "Todo") or language_of(" ".join(concept.stages)) == ENGLISH:
                yield rule, found

    for keys, name, text in prompt_texts(draft):
        faults = dict(faults_in(text))
        if text.lower() in _YAML_WORDS:
            faults[PLACEHOLDER] = text
        if row := next((key for key in row_names if key in text), None):
            faults[PROMPT_LEAK] = row
        for rule, found in faults.items():
            yield rule.at(document, keys, f"{name} {describe(rule, found)}")
    for keys, name, text in other_texts(draft):
        for rule, found in faults_in(text):
            if rule is not PROMPT_LEAK:
                yield rule.at(document, keys, f"{name} {describe(rule, found)}")


def prompt_texts(draft: Draft) -> Iterator[tuple[KeyPath, str, str]]:
    """Each text that reaches a prompt, after its keys and the name that a message gives it."""
    concept = draft.concept
    yield ("action",), "the action", concept.action
    if concept.rule:
        yield ("rule", "text"), "the rule", concept.rule.text
    for part, told in vars(concept.action_only).items():
        if told:
            yield ("action_only", part), f"action_only.{part}", told
    for stage, sentence in zip(STAGES, concept.stages, strict=True):
        yield ("stages", stage), stage, sentence
    for index, variant in enumerate(concept.variants):
        for part in ("scene", "camera", "style"):
            yield ("variants", index, part), f"the {part} of variant {index + 1}", getattr(variant, part)
        for name, look in variant.cast.items():
            yield ("variants", index, "cast", name), f"{name} in variant {index + 1}", look.text


def other_texts(draft: Draft) -> Iterator[tuple[KeyPath, str, str]]:
    """The free text that reaches no prompt, in the same form."""
    yield ("subcategory",), "the subcategory", draft.concept.subcategory
    for key, row in draft.concept.rows.items():
        if not row.for_drawing and row.attribute not in ("place", "gaze"):
            yield from ((("states", key, stage), key, value) for stage, value in row.stated)
