"""Parsing a judge's reply. Nothing is defaulted, rounded or clamped."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from curation.cases.checklist import CHECKS, Questions
from curation.cases.rubric import CAPS_APPLIED, Cap, Dimension, Rubric
from curation.core.documents import parse_json
from curation.core.errors import InputError
from curation.store.records import PROVENANCE
from curation.store.verdicts import SECTIONS, dimension_id

_TAG = r"(?:\w+:)?(?:think|thinking|thought|reasoning)"
_MARKS = re.compile(
    rf"(?P<opens><{_TAG}>|\[THINK\]|◁think▷|<\|channel\|>analysis)"
    rf"|(?P<closes></{_TAG}>|\[/THINK\]|◁/think▷|<\|channel\|>final)"
    r"|(?P<object>\{)"
    r"""|["'](?P<key>\w+)["']\s*:""",
    re.IGNORECASE,
)
JsonObject = dict[str, object]
T = TypeVar("T")

LOWEST, HIGHEST = 0, 10
LONGEST_REPLY = 100_000  # characters, so that a stored verdict stays within the limit on documents

_MOST_OBJECTS = 5_000
_WHOLE_NUMBER = re.compile(r"\s*-?[0-9]{1,9}(\.0+)?\s*")
# In "no_grid (three panels); no_cause: nobody pours", these part the caps' names from each other and from remarks.
_AROUND_A_NAME = re.compile(r"[,;:(\n]|\s[-–—]\s")
# These mean something else in a stored verdict.
_RESERVED = (PROVENANCE, "means", "case_id", "setting")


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
    """A verdict in the published shape. It needs the scores that apply; other keys are optional, and kept.

    `rubric` has the caps that the judge was sent. No score may be above one that the reply itself lists.
    """

    def scores(body: Any) -> list[int]:
        return [body[dimension.section][dimension.key]["score"] for dimension in applicable]

    return one_answer(text, SECTIONS, lambda reply: _verdict(reply, rubric, applicable), scores)


def parse_answers(questions: Questions, text: str) -> JsonObject:
    """A checklist's file, with the id of each answer in place of its letter."""

    def parse(reply: JsonObject) -> JsonObject:
        answers, seen = {}, {}
        for question in questions.questions:
            entry = given if isinstance(given := reply.get(question.name), dict) else {"answer": given}
            if not (answer := question.letters.get(str(entry.get("answer")).strip(" .").upper())):
                raise UnusableReply(f"{question.name} has none of the answers {', '.join(question.letters)}")
            answers[question.name], seen[question.name] = answer, str(entry.get("seen") or "")
        return {"answers": answers, "seen": seen}

    return one_answer(text, CHECKS, parse, lambda body: body["answers"])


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
    for cap in _listed_caps(reply, rubric):
        for dimension in applicable:
            _require_within(cap, dimension, body)
    if others := {key: value for section in given.values() for key, value in section.items()}:
        body["other_scores"] = others
    if not isinstance(labels := body.get("major_failure_modes", []), list):
        body["major_failure_modes"] = [labels] if labels else []
    return body


def _listed_caps(reply: JsonObject, rubric: Rubric) -> list[Cap]:
    listed = {_letters(part) for text in _texts(reply.get(CAPS_APPLIED)) for part in _AROUND_A_NAME.split(text)}
    return [cap for cap in rubric.caps if _letters(cap.id) in listed]


def _texts(listed: object) -> Iterator[str]:
    """A server that ignores the schema may give one string, `[{"id": "no_grid"}]` or `{"no_grid": true}`."""
    if isinstance(listed, str):
        yield listed
    elif isinstance(listed, list):
        yield from (text for each in listed for text in _texts(each))
    elif isinstance(listed, dict) and listed.get("applied") is not False:
        yield from (text for key, value in listed.items() if value for text in (key, *_texts(value)))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _require_within(cap: Cap, dimension: Dimension, body: Mapping[str, Any]) -> None:
    score, limit = body[dimension.section][dimension.key]["score"], cap.at_most.get(dimension.id, HIGHEST)
    if score > limit:
        raise UnusableReply(f"{dimension.id} is {score}, but the reply lists the cap {cap.id}, which allows {limit}")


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
