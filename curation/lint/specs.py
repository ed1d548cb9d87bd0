"""Checks on imported specs. Only a schema failure is an error."""

import json.encoder
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from curation.cases.case import FIRST_ID, STATE_TABLE
from curation.core.documents import Document, KeyPath
from curation.core.errors import Finding, display_path
from curation.core.names import composed, folded, name_problem
from curation.core.schemas import schema_findings
from curation.lint import catalog, form, text
from curation.lint.rule import Rule, as_warning

_PROMPT_SECTIONS = ("action", "diversity_config", "entities", "initial_state", "stages")
# Within those sections, what only the judge or a program reads.
_UNSPOKEN = frozenset(
    (
        "required_visible_state",
        "forbidden_visible_state",
        "quantity_configuration",
        "stage_id",
        "id",
        "name",
        "type",
        "role",
        "from",
    )
)


def check_spec(document: Document) -> list[Finding]:
    findings = schema_findings(document, "process_spec")
    spec = document.data
    if not isinstance(spec, dict):
        return findings
    if isinstance(case_id := spec.get("case_id"), str):
        if problem := name_problem(composed(case_id)):
            findings.append(form.BAD_ID.at(document, ("case_id",), f"{case_id!r} cannot be a case id: {problem}"))
        elif _is_stored(document.path) and composed(document.path.parent.name) not in _ids(spec):
            message = f'the spec of "{case_id}" lies in the folder "{document.path.parent.name}"'
            findings.append(form.BAD_ID.at(document, ("case_id",), message, "Give both the same name."))
    # The wording of a compiled spec is checked in its concept, where it can be mended.
    return findings if STATE_TABLE in spec else findings + _check_wording(document)


def _ids(spec: Mapping[str, Any]) -> set[str]:
    return {composed(str(spec.get(key))) for key in ("case_id", FIRST_ID)}


def check_ids(ids: Mapping[Path, str]) -> Iterator[Finding]:
    """`ids` holds the case id of each spec."""
    first: dict[str, Path] = {}
    for path, case_id in ids.items():
        other = first.setdefault(folded(case_id), path)
        # A concept's spec is rendered into `data/` while the case that it replaces stays in `imported/`.
        if other is not path and {path.parts[-4:-3], other.parts[-4:-3]} != {("data",), ("imported",)}:
            message = f'"{case_id}" collides with "{ids[other]}" from {display_path(other)}'
            finding = catalog.ID_COLLISION.in_file(path, message)
            yield finding if _is_stored(path) and path.parent.parent == other.parent.parent else as_warning(finding)


def _is_stored(path: Path) -> bool:
    return path.parts[-4:-2] in (("data", "cases"), ("imported", "cases"))


def _check_wording(document: Document) -> list[Finding]:
    """One warning for each distinct fault, at the first text that has it."""
    first: dict[tuple[Rule, str], tuple[KeyPath, str]] = {}
    for keys, phrase in _faulty_texts(document.data):
        for rule, found in text.find_faults(phrase):
            if _matters(rule, keys):
                first.setdefault((rule, found), (keys, phrase))
    path = display_path(document.path) if first else ""
    findings = []
    for (rule, found), (keys, phrase) in first.items():
        message = f"{'.'.join(key for key in keys if isinstance(key, str))} {text.describe(rule, found)}"
        findings.append(Finding(rule.code, "warning", path, _line(document, keys, phrase), message, rule.remedy))
    return findings


def _matters(rule: Rule, keys: KeyPath) -> bool:
    """Placeholders and garbled characters are faults anywhere. The others are faults only in what a model is told."""
    if rule is text.PLACEHOLDER or rule is text.BROKEN_ENCODING:
        return True
    return keys[0] in _PROMPT_SECTIONS and _UNSPOKEN.isdisjoint(keys)


def _faulty_texts(container: Any) -> list[tuple[KeyPath, str]]:
    found: list[tuple[KeyPath, str]] = []
    for key, value in container.items() if type(container) is dict else enumerate(container):
        if type(value) is str:
            if text.find_faults(value):
                found.append(((key,), value))
        elif type(value) in (dict, list):
            found += [((key, *keys), phrase) for keys, phrase in _faulty_texts(value)]
    return found


def _line(document: Document, keys: KeyPath, phrase: str) -> int:
    """Found by searching from the section's key, which is many times faster than tracing every value."""
    start = document.text.find(f'"{keys[0]}"')
    offset = document.text.find(json.encoder.encode_basestring(phrase), max(start, 0))
    return document.text.count("\n", 0, offset) + 1 if offset >= 0 else document.line(*keys)
