"""`evaluation_prompt/`: the rubric, its page, the judge's prompt and the verdict schema, held against each other."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from curation.cases.rubric import CAPS_APPLIED, Rubric, load_rubric
from curation.core.documents import Document, KeyPath, load_yaml, parse_json
from curation.core.errors import Finding, InputError
from curation.core.schemas import load_schema, schema_findings
from curation.core.text import read_text
from curation.lint import prompts, records
from curation.lint.discover import JUDGE_PROMPT, RUBRIC_FILE, RUBRIC_PAGE
from curation.lint.rule import Rule, as_warning
from curation.store.verdicts import SECTIONS, dimension_id

RUBRIC_MISMATCH = Rule(
    "rubric-mismatch",
    "error",
    what="`rubric.yaml`, its page, the judge prompt's list of dimensions, its example verdict and the verdict schema "
    "do not name the same dimensions, or a cap, a level or the example uses a name that the rubric lacks.",
    why="The judge would be asked for one set of scores and held to another.",
    remedy="Make the same change in each. `imagetime render` rewrites the page.",
)

_LISTED = re.compile(r"[-*] +(\S+) *(.*)")
_PAGE_HEADING = re.compile(r"### +(\S+) *(.*)")
_FENCE = re.compile(r"^```json\n(.*?)^```", re.MULTILINE | re.DOTALL)

_Named = list[tuple[str, str, int]]
"""Dimensions as one file has them: each with its id, its name there, and its line."""


def check_evaluation_prompt(folder: Path, *, ours: bool) -> Iterator[Finding]:
    """A folder that is not `ours` has no rubric file, as in the published release, and gets warnings only."""
    if not ours:
        if (folder / JUDGE_PROMPT).is_file():
            yield from map(as_warning, _check_judge_prompt(folder / JUDGE_PROMPT, None))
        return
    rubric = None
    try:
        rubric = load_rubric(folder / RUBRIC_FILE)
        yield from _check_rubric(load_yaml(folder / RUBRIC_FILE), rubric)
        yield from _check_page(folder / RUBRIC_PAGE, rubric)
    except InputError as error:
        yield from error.findings
    yield from _check_judge_prompt(folder / JUDGE_PROMPT, rubric)


def parse_judge_prompt(prompt: str, path: Path) -> Document:
    """The prompt as `judge_prompt.schema.json` describes it."""
    sections: dict[str, list[str]] = {}
    lines: dict[KeyPath, int] = {}
    heading = ""
    for number, line in enumerate(prompt.split("\n"), 1):
        if line.startswith("## "):
            heading = line[3:].strip()
            sections.setdefault(heading, [])
            lines["sections", heading] = number
        elif heading and line.strip():
            lines["sections", heading, len(sections[heading])] = number
            sections[heading].append(line.strip())
    return Document(path, prompt, {"sections": sections}, lambda: lines)


def _compare(
    path: Path, what: str, found: _Named, expected: Mapping[str, str], source: str, line: int
) -> Iterator[Finding]:
    """How `what` differs from `source`. What is missing is reported at `line`."""
    seen: set[str] = set()
    for key, name, at in found:
        if key in seen:
            yield RUBRIC_MISMATCH.in_file(path, f"{what} has {key} twice", line=at)
        elif key not in expected:
            yield RUBRIC_MISMATCH.in_file(path, f"{what} has {key}, which {source} lacks", line=at)
        elif name != expected[key]:
            message = f'{what} calls {key} "{name}", but {source} calls it "{expected[key]}"'
            yield RUBRIC_MISMATCH.in_file(path, message, line=at)
        seen.add(key)
    for key in (key for key in expected if key not in seen):
        yield RUBRIC_MISMATCH.in_file(path, f"{what} lacks {key}, which {source} has", line=line)


def _check_rubric(document: Document, rubric: Rubric) -> Iterator[Finding]:
    schema = load_schema("verdict")["properties"]
    keys = {dimension_id(key): key for section in SECTIONS for key in schema[section]["properties"]}
    found = [(item.id, item.key, document.line("dimensions", index)) for index, item in enumerate(rubric.dimensions)]
    yield from _compare(document.path, "the rubric", found, keys, "the verdict schema", document.line("dimensions"))
    known, seen = {dimension.id for dimension in rubric.dimensions}, Counter[str]()
    users = [(("caps", index), f"the cap {cap.id}", tuple(cap.at_most)) for index, cap in enumerate(rubric.caps)]
    users += [(("levels", index), level.id, level.dimensions) for index, level in enumerate(rubric.levels)]
    for where, user, names in users:
        seen[user] += 1
        if seen[user] == 2:
            yield RUBRIC_MISMATCH.at(document, where, f"the rubric has {user} twice", "Remove one.")
        for name in (name for name in names if name not in known):
            yield RUBRIC_MISMATCH.at(document, where, f"{user} uses {name}, which the rubric lacks")


def _check_page(path: Path, rubric: Rubric) -> list[Finding]:
    mismatches: list[Finding] = []
    if path.is_file():
        headings = enumerate(map(_PAGE_HEADING.fullmatch, read_text(path).split("\n")), 1)
        found = [(match[1], match[2].strip(), number) for number, match in headings if match]
        names = {dimension.id: dimension.name for dimension in rubric.dimensions}
        mismatches += _compare(path, "the page", found, names, RUBRIC_FILE, 1)
    return mismatches or list(records.check_generated({path: rubric.page}))


def _check_judge_prompt(path: Path, rubric: Rubric | None) -> Iterator[Finding]:
    try:
        document = parse_judge_prompt(read_text(path), path)
        yield from prompts.check_sections(document, "judge_prompt")
        if rubric is None:
            return
        keys = ("sections", "Dimensions")
        listed = enumerate(map(_LISTED.fullmatch, document.data["sections"].get("Dimensions", ())))
        found = [(match[1], match[2], document.line(*keys, index)) for index, match in listed if match]
        names = {dimension.id: dimension.name for dimension in rubric.dimensions}
        yield from _compare(path, "the judge prompt", found, names, RUBRIC_FILE, document.line(*keys))
        if fence := _FENCE.search(document.text):
            yield from _check_example(
                parse_json(fence[1], path, document.text.count("\n", 0, fence.start(1)) + 1), rubric
            )
    except InputError as error:
        yield from error.findings


def _check_example(example: Document, rubric: Rubric) -> Iterator[Finding]:
    data: dict[str, Any] = example.data if isinstance(example.data, dict) else {}
    # A judge is not told the case's id, which is added when its reply is stored.
    yield from schema_findings(replace(example, data={"case_id": "example", **data}), "verdict")
    for section in SECTIONS:
        scores = data[section] if isinstance(data.get(section), dict) else {}
        found = [(dimension_id(key), key, example.line(section, key)) for key in scores]
        keys = {dimension.id: dimension.key for dimension in rubric.dimensions if dimension.section == section}
        yield from _compare(example.path, "the example verdict", found, keys, RUBRIC_FILE, example.line(section))
    for key, kind, known in (
        ("major_failure_modes", "failure label", set(rubric.failures)),
        (CAPS_APPLIED, "cap", {cap.id for cap in rubric.caps}),
    ):
        for name in data[key] if isinstance(data.get(key), list) else ():
            if str(name) not in known:
                message = f'the example verdict has the {kind} "{name}", which {RUBRIC_FILE} lacks'
                yield RUBRIC_MISMATCH.at(example, (key,), message)
