"""YAML built from parser events, which gives lines, limits and none of YAML 1.1's surprises."""

import math
import re
from pathlib import Path
from typing import Any

import yaml

from curation.core.errors import Finding, InputError
from curation.core.limits import NESTING, YAML_VALUES

_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_FLOAT = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))([eE][-+]?[0-9]+)?")
# Text pasted from a page often has a no-break space in its indentation, or after a key.
_ODD_SPACE = re.compile(r"^ *(?:- +)?(?:[\w.]+:|-)?[\u00a0\u2000-\u200a\u202f\u3000]", re.MULTILINE)
_WORDS = {"true": True, "false": False, "null": None, "~": None}


class YamlReader:
    """Reads one document. Afterwards `lines` maps each path of keys to its line."""

    def __init__(self, text: str, path: Path, as_typed: bool) -> None:
        self.lines: dict[tuple[str | int, ...], int] = {}
        self._text, self._path, self._as_typed = text, path, as_typed
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._repeated: list[Finding] = []

    def read(self) -> Any:
        try:
            self._next = _Loader(self._text).get_event
            data = self._document()
        except yaml.YAMLError as error:
            raise self._syntax_error(error) from error
        if self._repeated:
            raise InputError(self._repeated)
        return data

    def _document(self) -> Any:
        self._next()
        data = None
        while isinstance(self._next(), yaml.DocumentStartEvent):
            event = self._next()
            value = self._value(event, ())
            if data is not None and value is not None:
                raise self._refuse("syntax", event, "the file holds a second document", "Remove the `---` above it.")
            data = data if value is None else value
            self._next()
        return data

    def _value(self, event: Any, keys: tuple[str | int, ...]) -> Any:
        before, kind = self._values, type(event)
        value: Any
        if len(keys) > NESTING:
            raise self._refuse("too-deep", event, f"values are nested more than {NESTING} deep", "Flatten the file.")
        if kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                raise self._refuse(
                    "syntax", event, f"*{event.anchor} names no earlier anchor", "Put the text in quotes."
                )
            value, size = self._anchors[event.anchor]
            self._count(size, event)
            return value
        self._count(1, event)
        if kind is yaml.ScalarEvent:
            value = event.value if event.style or event.tag else self._scalar(event.value)
        elif kind is yaml.SequenceStartEvent:
            value = self._sequence(keys)
        else:
            value = self._mapping(keys)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _count(self, values: int, event: Any) -> None:
        self._values += values
        if self._values > YAML_VALUES:
            message = f"the file holds over {YAML_VALUES:,} values once its aliases are expanded"
            raise self._refuse("too-large", event, message, "Use fewer aliases.")

    def _scalar(self, text: str) -> Any:
        if not text:
            return None
        if _INTEGER.fullmatch(text):
            return int(text)
        if self._as_typed:
            return text
        if _FLOAT.fullmatch(text) and math.isfinite(float(text)):
            return float(text)
        return _WORDS.get(text.lower(), text)

    def _sequence(self, keys: tuple[str | int, ...]) -> list[Any]:
        items: list[Any] = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            here = (*keys, len(items))
            self.lines[here] = _line(event)
            items.append(self._value(event, here))
        return items

    def _mapping(self, keys: tuple[str | int, ...]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self._refuse("syntax", event, "a key must be plain text", "Put the text in quotes.")
            here, line = (*keys, event.value), _line(event)
            if event.value in mapping:
                message = f'"{event.value}" appears twice, first on line {self.lines[here]}'
                self._repeated.append(
                    Finding.error("duplicate-key", self._path, message, "Remove or rename one.", line)
                )
            self.lines[here] = line
            mapping[event.value] = self._value(self._next(), here)
        if isinstance(mapping.get("<<"), dict):
            return {**mapping.pop("<<"), **mapping}
        return mapping

    def _refuse(self, code: str, event: Any, message: str, remedy: str) -> InputError:
        return InputError.at(code, self._path, message, remedy, _line(event))

    def _syntax_error(self, error: yaml.YAMLError) -> InputError:
        mark = getattr(error, "problem_mark", None)
        offset = getattr(error, "position", 0)
        line = mark.line + 1 if mark else self._text.encode("utf-8").count(b"\n", 0, offset) + 1
        rows = self._text.split("\n")
        line = min(line, len(rows))
        problem = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be parsed")
        remedy = "Check the indentation and brackets, and put text that holds a colon in quotes."
        if re.match(r" *\t", rows[line - 1]):
            problem, remedy = "the line is indented with a tab", "Indent with spaces."
        elif rows[line - 1].startswith("```"):
            problem, remedy = "the line is a Markdown fence", "Remove the lines of backticks."
        elif odd := _ODD_SPACE.search("\n".join(rows[:line])):
            line = self._text.count("\n", 0, odd.start()) + 1
            problem, remedy = f"U+{ord(odd[0][-1]):04X} stands where a plain space belongs", "Type the space again."
        return InputError.at("syntax", self._path, f"this is not valid YAML: {problem}", remedy, line)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
