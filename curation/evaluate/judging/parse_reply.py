"""Parsing a judge's reply. Nothing is defaulted, rounded or clamped."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from curation.core.documents import parse_json
from curation.core.errors import InputError
from curation.evaluate.judging.find_answer import answer_texts
from curation.model.rubric import Dimension, Rubric
from curation.model.verdicts import PROVENANCE, SECTIONS, dimension_id

JsonObject = dict[str, object]
T = TypeVar("T")

LOWEST, HIGHEST = 0, 10
LONGEST_REPLY = 100_000  # characters, so that a stored verdict stays within the limit on documents

_MOST_OBJECTS = 5_000
_WHOLE_NUMBER = re.compile(r"\s*-?[0-9]{1,9}(\.0+)?\s*")
# These mean something else in a stored verdict.
_RESERVED = (PROVENANCE, "means", "case_id", "setting")


class UnusableReply(Exception):
    """A reply that holds no answer. The message says what is wrong with it."""


def one_answer(text: str, keys: Sequence[str], parse: Callable[[JsonObject], T], scores: Callable[[T], object]) -> T:
    """The one answer outside a reply's reasoning. It may be repeated, but only with the same `scores`."""
    if text.count("{") > _MOST_OBJECTS:
        raise UnusableReply("the reply is far too long")
    if not (answers := [parse(_json_object(each)) for each in answer_texts(text, keys)]):
        raise UnusableReply("the reply is not a JSON object" if text.strip() else "the reply is empty")
    if any(scores(other) != scores(answers[-1]) for other in answers):
        raise UnusableReply("the reply holds two different answers")
    return answers[-1]


def _json_object(text: str) -> JsonObject:
    if len(text) > LONGEST_REPLY:
        raise UnusableReply("the reply is far too long")
    try:
        return dict(parse_json(text, Path("reply")).data)
    except InputError as error:
        raise UnusableReply(error.findings[0].message) from error


def parse_verdict(text: str, rubric: Rubric, applicable: Sequence[Dimension]) -> JsonObject:
    """A verdict in the published shape. It needs the scores that apply; other keys are optional, and kept."""

    def scores(body: Any) -> list[int]:
        return [body[dimension.section][dimension.key]["score"] for dimension in applicable]

    return one_answer(text, SECTIONS, lambda reply: _verdict(reply, rubric, applicable), scores)


def _verdict(reply: JsonObject, rubric: Rubric, applicable: Sequence[Dimension]) -> JsonObject:
    body = {key: value for key, value in reply.items() if key not in _RESERVED}
    given = {name: dict(found) if isinstance(found := reply.get(name), dict) else {} for name in SECTIONS}
    scores: dict[str, JsonObject] = {name: {} for name in SECTIONS}
    body.update(scores)
    for dimension in rubric.dimensions:
        section = given[dimension.section]
        entries = [section.pop(key) for key in list(section) if dimension_id(key) == dimension.id]
        if len(entries) > 1:
            raise UnusableReply(f"{dimension.id} is scored twice")
        entry = next(iter(entries), None)
        scores[dimension.section][dimension.key] = _entry(dimension, entry, dimension in applicable)
    if others := {key: value for section in given.values() for key, value in section.items()}:
        body["other_scores"] = others
    if not isinstance(labels := body.get("major_failure_modes", []), list):
        body["major_failure_modes"] = [labels] if labels else []
    return body


def _entry(dimension: Dimension, given: object, applies: bool) -> JsonObject:
    entry = dict(given) if isinstance(given, dict) else {"score": given}
    if not isinstance(entry.get("reason"), str | None):
        entry["reason"] = json.dumps(entry["reason"], ensure_ascii=False)
    if applies:
        return {**entry, "score": _score(dimension.id, entry.get("score"))}
    # The spec and the setting decide what applies, not the judge.
    ignored = {} if entry.get("score") is None else {"ignored_score": entry["score"]}
    return {**entry, **ignored, "score": None}


def _score(name: str, value: object) -> int:
    if value is None:
        raise UnusableReply(f"{name} applies, but has no score")
    number = float(value) if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value) else value
    if isinstance(number, bool) or not isinstance(number, int | float) or number != int(number):
        raise UnusableReply(f"{name} is {json.dumps(value)[:40]}, which is no whole number")
    if not LOWEST <= number <= HIGHEST:
        raise UnusableReply(f"{name} is {json.dumps(value)[:40]}, which is outside {LOWEST} to {HIGHEST}")
    return int(number)
