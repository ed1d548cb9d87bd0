"""Checking documents against the JSON Schemas in `schemas/`."""

import json
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from curation.core.documents import Document, KeyPath
from curation.core.errors import Finding, InputError
from curation.core.names import did_you_mean
from curation.core.resources import bundled

if TYPE_CHECKING:
    from jsonschema import ValidationError

FORMAT_VERSION = 1
"""The format version of workspaces and records. A file's schema says which versions of it can be read."""

_TYPES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a mapping of keys to values",
    "string": "text",
}


@cache
def load_schema(name: str) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads(bundled("schemas", f"{name}.schema.json").read_bytes())
    return schema


@cache
def _validator(name: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(load_schema(name))


def is_valid(data: Any, name: str) -> bool:
    return _validator(name).is_valid(data)


def schema_findings(document: Document, name: str) -> list[Finding]:
    """Every way in which the document breaks the schema, each with code `schema`."""
    if is_valid(document.data, name):
        return []
    # The fast validator decides; this one is loaded only to explain.
    from jsonschema import Draft202012Validator

    errors = Draft202012Validator(load_schema(name)).iter_errors(document.data)
    problems = dict.fromkeys(problem for error in errors for problem in _explain(error))
    findings = [document.error("schema", *problem) for problem in problems]
    fallback = document.error("schema", (), f"the file does not match {name}.schema.json", "Compare the two.")
    return sorted(findings, key=lambda finding: finding.line) or [fallback]


def require_valid(document: Document, name: str) -> Any:
    """The document's data, or an `InputError` that lists what is wrong with it."""
    known = load_schema(name).get("properties", {}).get("format_version", {})
    refuse_newer_format(document, newest=max(known.get("enum", [FORMAT_VERSION])))
    if findings := schema_findings(document, name):
        raise InputError(findings)
    return document.data


def refuse_newer_format(document: Document, *within: str, newest: int = FORMAT_VERSION) -> None:
    """Refuse a file that a later release wrote, before its unfamiliar keys can be reported as mistakes."""
    data = document.data
    for key in (*within, "format_version"):
        data = data.get(key) if isinstance(data, dict) else None
    if isinstance(data, int) and data > newest:
        message = f"this is format version {data}, and this release reads versions up to {newest}"
        finding = document.error("newer-format", (*within, "format_version"), message, "Upgrade imagetime-curation.")
        raise InputError([finding])


def _explain(error: "ValidationError") -> Iterator[tuple[KeyPath, str, str]]:
    keys: KeyPath = tuple(error.absolute_path)
    where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".") or "the file"
    schema: Any = error.schema
    expected: Any = error.validator_value
    value: Any = error.instance
    hint = schema.get("description", "") if isinstance(schema, dict) else ""
    if error.context:
        # Of several allowed shapes, explain the one that the value was meant to have.
        meant = [sub for sub in error.context if sub.validator != "type" or sub.relative_path] or error.context
        for sub in meant:
            if sub.relative_schema_path[0] == meant[0].relative_schema_path[0]:
                yield from _explain(sub)
    elif error.validator == "required":
        for key in (key for key in expected if key not in value):
            about = schema.get("properties", {}).get(key, {}).get("description", "")
            yield keys, f'{where} lacks "{key}"', f"Add it. {about}".strip()
    elif error.validator == "additionalProperties" and "patternProperties" not in schema:
        known = list(schema.get("properties", ()))
        for key in (key for key in value if key not in known):
            remedy = did_you_mean(key, known) or f"Remove it. The keys are {', '.join(known)}."
            yield (*keys, key), f'{where} has an unknown key "{key}"', remedy
    elif error.validator == "enum":
        choices = [str(choice) for choice in expected]
        remedy = f"{did_you_mean(str(value), choices)} Use one of: {', '.join(choices)}.".strip()
        yield keys, f"{where} cannot be {_brief(value)}", remedy
    else:
        yield keys, f"{where} {_violation(error)}", hint or "Correct the value."


def _violation(error: "ValidationError") -> str:
    expected: Any = error.validator_value
    value: Any = error.instance
    match error.validator:
        case "type":
            kinds = [expected] if isinstance(expected, str) else expected
            return f"must be {' or '.join(_TYPES[kind] for kind in kinds)}, but is {_brief(value)}"
        case "minItems" | "minProperties":
            return f"needs at least {expected} entries, but has {len(value)}"
        case "maxItems" | "maxProperties":
            return f"takes at most {expected} entries, but has {len(value)}"
        case "minimum":
            return f"must be at least {expected}, but is {value}"
        case "maximum":
            return f"must be at most {expected}, but is {value}"
        case "pattern" | "minLength" | "maxLength" | "not":
            return f"cannot be {_brief(value)}"
        case _:
            return f"is not allowed: {error.message[:200]}"


def _brief(value: object) -> str:
    text = "empty" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:57]}..."
