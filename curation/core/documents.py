"""JSON and YAML files, parsed so that every value can be traced to its line."""

import json
import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from curation.core.errors import Finding, InputError
from curation.core.limits import NESTING, TABLE_BYTES
from curation.core.text import read_text

KeyPath = tuple[str | int, ...]

_JSON_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"|[{}\[\],\n]|[^\s{}\[\],:"]+')
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


@dataclass(frozen=True)
class Document:
    """A parsed file. Lines are worked out on demand, since most documents never need them."""

    path: Path
    text: str
    data: Any
    find_lines: Callable[[], Mapping[KeyPath, int]]

    @cached_property
    def _lines(self) -> Mapping[KeyPath, int]:
        return self.find_lines()

    def line(self, *keys: str | int) -> int:
        """The line of the value at `keys`, or of the nearest thing around it."""
        while keys and keys not in self._lines:
            keys = keys[:-1]
        return self._lines.get(keys, 1)

    def error(self, code: str, keys: KeyPath, message: str, remedy: str = "") -> Finding:
        return Finding.error(code, self.path, message, remedy, self.line(*keys))

    def warning(self, code: str, keys: KeyPath, message: str, remedy: str = "") -> Finding:
        return Finding.warning(code, self.path, message, remedy, self.line(*keys))


def load_yaml(path: Path, *, as_typed: bool = False) -> Document:
    return parse_yaml(read_text(path), path, as_typed=as_typed)


def parse_yaml(text: str, path: Path, *, as_typed: bool = False) -> Document:
    """Parse YAML. `off`, `no` and dates are always text; with `as_typed`, so is all but a whole number."""
    from curation.core.yaml_reader import YamlReader

    reader = YamlReader(text, path, as_typed)
    return Document(path, text, reader.read(), lambda: reader.lines)


def load_json(path: Path) -> Document:
    return parse_json(read_text(path), path)


def json_lines(path: Path) -> Iterator[Document]:
    """Each line of a JSON Lines file that is not blank."""
    lines = enumerate(read_text(path, TABLE_BYTES).split("\n"), 1)
    return (parse_json(line, path, number) for number, line in lines if line.strip())


def parse_json(text: str, path: Path, first_line: int = 1, *, nan_is_null: bool = False) -> Document:
    """Parse strict JSON: a repeated key, NaN or half a surrogate pair is refused, not passed on."""

    def refuse(code: str, message: str, remedy: str, line: int = 1) -> InputError:
        return InputError.at(code, path, message, remedy, line + first_line - 1)

    too_deep = ("too-deep", f"values are nested more than {NESTING} deep", "Flatten the file.")
    try:
        data = (_NAN_AS_NULL if nan_is_null else _DECODER).decode(text)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}" if text.strip() else "it is empty"
        remedy = "Check the commas, quotes and brackets. JSON allows no comments and no trailing comma."
        raise refuse("syntax", f"this is not valid JSON: {cause}", remedy, error.lineno) from error
    except _RepeatedKey:
        keys, line = _scan_json(text)[1][0]
        raise refuse("duplicate-key", f'"{keys[-1]}" appears twice', "Remove or rename one.", line) from None
    except RecursionError:
        raise refuse(*too_deep) from None
    except ValueError as error:
        line = text.count("\n", 0, max(text.find(str(error)), 0)) + 1
        raise refuse("syntax", f"{error} is not a usable number", "Write a number or null.", line) from error
    if _is_too_deep(data):
        raise refuse(*too_deep)
    if _SURROGATE_ESCAPE.search(text) and re.search("[\ud800-\udfff]", json.dumps(data, ensure_ascii=False)):
        raise refuse("encoding", "a \\u escape stands for half a character", "Write the whole character.")
    return Document(path, text, data, lambda: {k: n + first_line - 1 for k, n in _scan_json(text)[0].items()})


class _RepeatedKey(Exception):
    pass


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) != len(pairs):
        raise _RepeatedKey
    return mapping


def _finite(token: str) -> float:
    if not math.isfinite(number := float(token)):
        raise ValueError(token)
    return number


_DECODER = json.JSONDecoder(object_pairs_hook=_unique, parse_constant=_finite, parse_float=_finite)
_NAN_AS_NULL = json.JSONDecoder(
    object_pairs_hook=_unique,
    parse_constant=lambda token: None if token == "NaN" else _finite(token),
    parse_float=_finite,
)


def _is_too_deep(data: object) -> bool:
    level = [data]
    for _ in range(NESTING + 1):
        nested = [value.values() if type(value) is dict else value for value in level if type(value) in (dict, list)]
        if not nested:
            return False
        level = [value for values in nested for value in values]  # type: ignore[attr-defined]
    return True


def _scan_json(text: str) -> tuple[dict[KeyPath, int], list[tuple[KeyPath, int]]]:
    """The line of each value, and the keys that are repeated."""
    lines: dict[KeyPath, int] = {}
    repeated: list[tuple[KeyPath, int]] = []
    keys: list[str | int] = []
    line, expects_key = 1, False
    for match in _JSON_TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
        elif token in "}]":
            keys.pop()
            expects_key = False
        elif token == ",":
            if isinstance(keys[-1], int):
                keys[-1] += 1
            else:
                expects_key = True
        elif expects_key:
            keys[-1], expects_key = json.loads(token), False
            if tuple(keys) in lines:
                repeated.append((tuple(keys), line))
                break
            lines[tuple(keys)] = line
        else:
            lines.setdefault(tuple(keys), line)
            if token in "{[":
                expects_key = token == "{"
                keys.append("" if expects_key else 0)
    return lines, repeated
