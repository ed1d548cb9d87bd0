"""A concept file read leniently, so that one mistake does not hide the others."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from curation.cases.concept import ANY, STAGES, ActionOnly, Concept, concept_from_data
from curation.core.documents import Document, KeyPath, parse_yaml
from curation.core.errors import Finding, InputError
from curation.core.names import composed
from curation.core.schemas import refuse_newer_format
from curation.core.text import read_text

_BLOCK_KEY = re.compile(r"( *)([^\s:]+):")


@dataclass(frozen=True)
class Draft:
    """As much of a concept as could be read.

    What could not be read is blank: empty text, a row of `any`, a cause with no row. It has a schema finding of its
    own, and the rules pass over it. `unread` names the rows and the sections that lost something in this way.
    Of a key that is repeated the first is read, and `duplicates` reports the others.
    """

    document: Document
    concept: Concept
    unread: frozenset[str]
    duplicates: tuple[Finding, ...] = ()

    def is_whole(self, *parts: str) -> bool:
        return self.unread.isdisjoint(parts)

    def of_variant(self, index: int) -> "Draft":
        """As that variant has it. A finding about one of the variant's own values gets the line of that value."""
        concept, own = self.concept.of_variant(index), self.concept.variants[index].own
        moved: dict[KeyPath, KeyPath] = {
            (section, key): ("variants", index, section, key)
            for section in own
            if section != "causes"
            for key in own[section]
        }
        first_own = len(concept.causes) - len(own.get("causes", ()))
        for place, cause in enumerate(concept.causes):
            is_own = place >= first_own
            moved["causes", place] = (
                ("variants", index, "causes", place - first_own)
                if is_own
                else ("causes", self.concept.causes.index(cause))
            )

        def find_lines() -> dict[KeyPath, int]:
            lines = self.document.find_lines()
            found = {keys: line for keys, line in lines.items() if keys[:2] not in moved}
            for keys, start in moved.items():
                found |= {(*keys, *x[len(start) :]): line for x, line in lines.items() if x[: len(start)] == start}
            return found

        return replace(self, concept=concept, document=replace(self.document, find_lines=find_lines)) if own else self

    def stated(self, key: str, stage: int) -> str | None:
        """What the file asks of `entity.attribute` at a stage, in a row or as a fixed value. `any` asks nothing."""
        if row := self.concept.rows.get(key):
            return None if row.values[stage] == ANY else row.values[stage]
        entity, _, attribute = key.partition(".")
        return self.concept.value(entity, attribute, stage) if attribute in ("place", "count") else None

    def defines(self, key: str) -> bool:
        return key in self.concept.rows or self.stated(key, 0) is not None

    def keys_of(self, key: str, stage: int) -> KeyPath:
        """Where `stated` finds its value."""
        return ("states", key, stage) if key in self.concept.rows else ("entities", *key.split(".", 1))

    def values(self, attribute: str) -> Iterator[tuple[KeyPath, str, str]]:
        """Every value written for an attribute, with its keys and its entity. A row gives each value once."""
        for name, entity in self.concept.entities.items():
            if isinstance(fixed := getattr(entity, attribute, None), str) and fixed:
                yield ("entities", name, attribute), name, fixed
        for key, row in self.concept.rows.items():
            if row.attribute == attribute:
                for value in dict.fromkeys(value for _, value in row.stated):
                    yield ("states", key, row.values.index(value)), row.entity, value


def load_draft(path: Path) -> Draft:
    """The draft in a YAML file of any shape. Raises `InputError` if the file cannot be parsed."""
    text = read_text(path)
    duplicates: tuple[Finding, ...] = ()
    try:
        document = parse_yaml(text, path, as_typed=True)
    except InputError as error:
        duplicates = error.findings
        document = _without_duplicates(text, path, error)
    refuse_newer_format(document)
    salvage, absolute = _Salvage(), path.absolute()
    data = salvage.concept(document.data)
    concept = concept_from_data(data, composed(absolute.stem), composed(absolute.parent.name))
    return Draft(document, concept, frozenset(salvage.unread), duplicates)


def _without_duplicates(text: str, path: Path, error: InputError) -> Document:
    """The document with each repeated key's lines blanked. Raises `error` if it is about anything else."""
    lines = text.split("\n")
    for finding in sorted(error.findings, key=lambda finding: -finding.line):
        start = finding.line - 1
        key = _BLOCK_KEY.match(lines[start])
        if finding.code != "duplicate-key" or not key or not finding.message.startswith(f'"{key[2]}"'):
            raise error
        inside = re.compile(rf"{key[1]}[ -]|\s*(#|$)")
        end = next((at for at in range(start + 1, len(lines)) if not inside.match(lines[at])), len(lines))
        lines[start:end] = [""] * (end - start)
    try:
        return parse_yaml("\n".join(lines), path, as_typed=True)
    except InputError:
        raise error from None


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _are_values(values: Any) -> bool:
    return all(isinstance(value, str | int) and str(value).strip() for value in values)


class _Salvage:
    """Gives data the schema's shape, keeping every position so that lines stay right."""

    def __init__(self) -> None:
        self.unread: set[str] = set()

    def concept(self, data: object) -> dict[str, Any]:
        fields = _mapping(data)
        entities, states = (self._required(fields, section) for section in ("entities", "states"))
        return {
            **{key: _text(fields.get(key)) for key in ("action", "subcategory", "difficulty")},
            **{key: fields[key] for key in ("replaces", "deciding_fact", "drafted_by") if _text(fields.get(key))},
            "action_only": {key: _text(_mapping(fields.get("action_only")).get(key)) for key in vars(ActionOnly())},
            "entities": {name: self._entity(_mapping(entity)) for name, entity in entities.items()},
            "states": {key: self._row(key, values) for key, values in states.items()},
            "result": self._row_names(fields, "result"),
            "conserves": self._row_names(fields, "conserves"),
            "causes": [self._cause(_mapping(cause)) for cause in self._list(fields, "causes")],
            "rule": self._rule(_mapping(fields["rule"])) if "rule" in fields else None,
            "stages": {stage: _text(_mapping(fields.get("stages")).get(stage)) for stage in STAGES},
            "variants": [self._variant(_mapping(variant)) for variant in self._list(fields, "variants")],
        }

    def _required(self, fields: dict[str, Any], section: str) -> dict[str, Any]:
        if not isinstance(fields.get(section), dict):
            self.unread.add(section)
        return _mapping(fields.get(section))

    def _list(self, fields: dict[str, Any], section: str) -> list[Any]:
        if isinstance(items := fields.get(section, []), list):
            return items
        self.unread.add(section)
        return []

    def _row_names(self, fields: dict[str, Any], section: str) -> list[str]:
        return [_text(name) for name in self._list(fields, section)]

    def _entity(self, fields: dict[str, Any]) -> dict[str, Any]:
        entity: dict[str, Any] = {key: fields[key] for key in ("place", "from", "draw") if _text(fields.get(key))}
        if isinstance(fields.get("count"), int) and fields["count"] > 0:
            entity["count"] = fields["count"]
        size = fields.get("size") if fields.get("size") in ("small", "large") else "medium"
        return {**entity, "size": size, "role": _text(fields.get("role")), "icon": _text(fields.get("icon")) or None}

    def _row(self, key: str, values: Any) -> list[Any]:
        if key.count(".") == 1 and isinstance(values, list) and len(values) == len(STAGES) and _are_values(values):
            return values
        self.unread |= {key, "rows"}
        return [ANY] * len(STAGES)

    def _cause(self, fields: dict[str, Any]) -> dict[str, Any]:
        effect, needs = fields.get("effect"), _mapping(fields.get("needs"))
        if not (_text(effect) or (isinstance(effect, dict) and len(effect) == 1 and _are_values(effect.values()))):
            self.unread.add("causes")
            effect = ""
        return {"effect": effect, "needs": needs if _are_values(needs.values()) else {}}

    def _rule(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"text": _text(fields.get("text")), "keeps": self._row_names(fields, "keeps")}

    def _variant(self, fields: dict[str, Any]) -> dict[str, Any]:
        cast = {
            name: look
            if isinstance(look, str)
            else {k: _text(_mapping(look).get(k)) for k in ("text", "icon", "colour")}
            for name, look in self._required(fields, "cast").items()
        }
        stages, told = (_mapping(fields.get(section)) for section in ("stages", "action_only"))
        own = {
            "states": {key: self._row(key, values) for key, values in _mapping(fields.get("states")).items()},
            "stages": {key: _text(text) for key, text in stages.items()},
            "causes": [self._cause(_mapping(cause)) for cause in self._list(fields, "causes")],
            "action_only": {key: _text(text) for key, text in told.items() if key in vars(ActionOnly())},
            "misleading_sketch": _text(fields.get("misleading_sketch")),
        }
        staging = {key: _text(fields.get(key)) for key in ("scene", "camera", "style")}
        return {**staging, "cast": cast, **{key: value for key, value in own.items() if value}}
