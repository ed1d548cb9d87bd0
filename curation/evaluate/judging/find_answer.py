"""Finding the JSON answer in a reply that may also hold prose, Markdown fences, reasoning and drafts."""

import json
import re
from collections.abc import Sequence

_TAG = r"(?:\w+:)?(?:think|thinking|thought|reasoning)"
_MARKS = re.compile(
    rf"(?P<opens><{_TAG}>|\[THINK\]|◁think▷|<\|channel\|>analysis)"
    rf"|(?P<closes></{_TAG}>|\[/THINK\]|◁/think▷|<\|channel\|>final)"
    r"|(?P<object>\{)"
    r"""|["'](?P<key>\w+)["']\s*:""",
    re.IGNORECASE,
)


def answer_texts(text: str, keys: Sequence[str]) -> list[str]:
    """Each JSON object outside the reasoning that uses one of an answer's `keys`, or else the first object of any kind.

    An object that does not parse is listed too, with all that follows it, so that no draft is taken in its place.
    """
    answers: list[str] = []
    first = None
    reasoning, broken_at, position = False, None, 0
    uses_key = re.compile("|".join(rf'"{re.escape(key)}"\s*:' for key in keys)).search
    while mark := _MARKS.search(text, position):
        position = mark.end()
        if mark["opens"]:
            reasoning = True
        elif mark["closes"]:
            # Many chat templates open the reasoning themselves, so that the reply holds only its end.
            if not reasoning:
                answers, first = [], None
            reasoning, broken_at = False, None
        elif mark["object"]:
            end = _object_end(text, mark.start())
            # Skipped whole, since a tag within a string is text that the judge quotes.
            position = end or position
            if not reasoning:
                first = first or text[mark.start() : end]
                if end is None:
                    broken_at = mark.start() if broken_at is None else broken_at
                elif uses_key(text, mark.start(), end):
                    answers.append(text[mark.start() : end])
        elif mark["key"] in keys and broken_at is not None and not reasoning:
            answers.append(text[broken_at:])
            broken_at = None
    return answers or ([first] if first else [])


def _object_end(text: str, start: int) -> int | None:
    try:
        return json.JSONDecoder().raw_decode(text, start)[1]
    except (ValueError, RecursionError):
        return None
