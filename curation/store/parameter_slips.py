"""Finding `parameters` that YAML reads otherwise than their writer meant, such as `{temperature:0}`.

Their keys are free-form, so no schema can tell. A message never quotes a value, which may be a token.
"""

import re
from collections.abc import Iterator

from curation.core.documents import Document, KeyPath
from curation.core.errors import Finding

MISREAD_PARAMETER = "misread-parameter"

_NAME_AND_MORE = re.compile(r"\s*([^\s:=：＝]*)(?:\s*([:=：＝])|\s)")
_PAIR = r"[A-Za-z_][\w-]*\s*[:=：＝]"
_KEY_WITH_A_PAIR = re.compile(rf"{_PAIR}(\S*\s+[\w-]+)?")
_PAIRS_AS_TEXT = re.compile(rf"{_PAIR}[^/].{{0,60}}")
_NUMBER_AND_MORE = re.compile(rf"-?[0-9][0-9.]*(\s*[,;，；][0-9]*|[\s,;，；]+{_PAIR}.*)")
# The manual says to make this null, so there is no other value that could have been forgotten.
_MAY_BE_EMPTY = ("response_format",)


def parameter_slips(as_typed: Document, keys: KeyPath, parameters: object) -> tuple[Finding, ...]:
    """The slips in the `parameters` at `keys`. They are read as typed, so that `null` differs from no value."""
    return tuple(
        as_typed.error(MISREAD_PARAMETER, where, *slip)
        for where, key, value in _entries(parameters, keys)
        if (slip := _key_slip(key, value, is_field=where[:-1] == keys) or _value_slip(as_typed, where, value))
    )


def _entries(value: object, keys: KeyPath) -> Iterator[tuple[KeyPath, str, object]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield (*keys, key), key, inner
            yield from _entries(inner, (*keys, key))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _entries(inner, (*keys, index))


def _key_slip(key: str, value: object, *, is_field: bool) -> tuple[str, str] | None:
    """A request's own field has a plain name. A key within one may be any text, such as `my style: 0.8`."""
    joined = _NAME_AND_MORE.match(key)
    if joined and (is_field or value in (None, "null", "~") or _KEY_WITH_A_PAIR.fullmatch(key)):
        remedy = f"Write `{joined[1]}: VALUE`, with a plain colon and a space. Put text that holds a comma in quotes."
        return f'"{joined[1]}" and what follows it are read as one name', remedy
    if value is None and key not in _MAY_BE_EMPTY:
        remedy = "Give it one, or write `null`. If it is the rest of the value before it, put that value in quotes."
        return f'"{key[:24]}" has no value', remedy
    return None


def _value_slip(document: Document, keys: KeyPath, value: object) -> tuple[str, str] | None:
    if not isinstance(value, str) or any(f"{quote}{value}{quote}" in document.text for quote in "\"'"):
        return None
    name, line = keys[-1], document.text.split("\n")[document.line(*keys) - 1]
    if value == "None":
        return f'"{name}" is the text "None"', "Write `null`, or put the word in quotes."
    if _NUMBER_AND_MORE.fullmatch(value):
        remedy = "Write the number alone, with a point for decimals. If text is meant, put it in quotes."
        return f'"{name}" is read as text, because more follows its number', remedy
    if _PAIRS_AS_TEXT.fullmatch(value) and line.partition("#")[0].rstrip().endswith(f"{name}:"):
        return f'what is under "{name}" is read as text', "Write each entry as `NAME: VALUE`, with a colon and a space."
    return None
