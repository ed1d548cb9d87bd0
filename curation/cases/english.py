"""Sentences and noun forms, for leaving what cannot be seen out of a reference prompt.

Paid references are keyed on their prompt, so these rules never change, and no library's may stand in.
"""

import re

_SENTENCE_END = re.compile(r"""[.!?]["'”’)]*\s+""")
_NEVER_LAST = re.compile(r"\b(approx|cf|dr|e\.g|i\.e|incl|mr|mrs|ms|mt|prof|st|vs)\.\s+$", re.IGNORECASE)
_BEFORE_A_NUMBER = re.compile(r"\b(c|ca|fig|max|min|no|nr)\.\s+$", re.IGNORECASE)
_PLURAL_ENDINGS = (
    *(("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("child", "children"), ("person", "people")),
    *(("mouse", "mice"), ("goose", "geese"), ("foot", "feet"), ("tooth", "teeth"), ("cactus", "cacti")),
    *((ending, f"{ending}es") for ending in ("s", "x", "z", "ch", "sh", "o")),
    ("", "s"),
)


def sentences(text: str) -> list[str]:
    """An abbreviation ends no sentence, and a closing quote may."""
    starts = [0]
    for end in (match.end() for match in _SENTENCE_END.finditer(text)):
        before, after = text[max(end - 16, 0) : end], text[end : end + 1]
        if not (after.islower() or _NEVER_LAST.search(before) or (after.isdigit() and _BEFORE_A_NUMBER.search(before))):
            starts.append(end)
    return [found for a, b in zip(starts, [*starts[1:], None], strict=True) if (found := text[a:b].strip())]


def mention_pattern(noun: str) -> str:
    """A regular expression for the noun, its plural and its singular."""
    forms = [f"{re.escape(noun)}s?"]
    for one, many in _PLURAL_ENDINGS:
        if noun.endswith(one):
            forms.append(re.escape(noun.removesuffix(one) + many))
        if noun.endswith(many) and (singular := noun.removesuffix(many) + one):
            # A "single-hole" punch is no mention of the holes that it will make.
            forms.append(f"(?<!-){re.escape(singular)}")
    # A "star-shaped" cutter is no mention of the star that it will cut.
    return rf"\b(?:{'|'.join(forms)})(?![\w-])"


def spoken(name: str) -> str:
    """An entity's or an attribute's name as a sentence has it."""
    return name.replace("_", " ")
