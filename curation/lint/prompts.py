"""A case's prompts, parsed into their sections and checked."""

import re
from collections.abc import Iterator
from pathlib import Path

from curation.cases.case import STATE_TABLE
from curation.core.documents import Document, KeyPath, load_json
from curation.core.errors import Finding
from curation.core.files import read_bytes
from curation.core.names import as_stored, composed
from curation.core.schemas import schema_findings
from curation.core.text import read_text
from curation.lint import text
from curation.lint.rule import Rule, as_warning
from curation.store.paths import CASE_RECORD_FILE, SPEC_FILE, spec_path

WORD_LIMIT = 400

PROMPT_SHAPE = Rule(
    "prompt-shape",
    "error",
    what="A prompt's sections break `case_prompt.schema.json` or `judge_prompt.schema.json`. "
    "A prompt that was imported gets a warning, since it is used as it came.",
    why="A prompt that lacks its panels, its format or its example reply asks for something else.",
    remedy="Restore the section. For a rendered prompt, mend its template and run `imagetime render`.",
)
PROMPT_TOO_LONG = Rule(
    "prompt-too-long",
    "error",
    what=f"One of a concept's prompts would have {WORD_LIMIT} words or more.",
    why="Some image models cut a long prompt short, and would never see its end.",
    remedy="Shorten the stages and the cast, or drop an entity.",
)
TEMPLATE = Rule(
    "template",
    "error",
    what="A prompt template under `templates/` cannot be rendered.",
    why="No case would have a prompt.",
    remedy="Mend it, or copy it from a new workspace.",
)

_LINE_BREAK = re.compile(r"(?<!\\)\\[nr]")
_HEADING = re.compile(r"[A-Z][^:.]{0,60}:")
_PUBLISHED_HEADINGS = {"Panel order": "Panels", "Visual setup": "Setup", "Output requirements": "Format"}


def parse_case_prompt(prompt: str, path: Path, name: str) -> Document:
    """The prompt as `case_prompt.schema.json` describes it. A heading starts a paragraph and ends with a colon."""
    opening: list[str] = []
    sections: dict[str, list[str]] = {}
    lines: dict[KeyPath, int] = {}
    current, before = opening, ""
    for number, line in enumerate(map(str.strip, prompt.split("\n")), 1):
        if not before and _HEADING.fullmatch(line):
            heading = _PUBLISHED_HEADINGS.get(line[:-1], line[:-1])
            current, lines["sections", heading] = sections.setdefault(heading, []), number
        elif line:
            current.append(line)
        before = line
    data = {"prompt": name, "opening": " ".join(opening), "sections": sections}
    return Document(path, prompt, data, lambda: lines)


def check_sections(document: Document, schema: str) -> list[Finding]:
    return [
        PROMPT_SHAPE.in_file(document.path, finding.message, line=finding.line)
        for finding in schema_findings(document, schema)
    ]


def check_prompt(prompt: str, path: Path, name: str) -> Iterator[Finding]:
    yield from check_sections(parse_case_prompt(prompt, path, name), "case_prompt")
    for number, line in enumerate(prompt.split("\n"), 1):
        for rule, found in text.find_faults(line):
            # Every prompt speaks of lettering, in order to forbid it.
            if rule is not text.LETTERING:
                yield rule.in_file(path, f"the prompt {text.describe(rule, found)}", line=number)


def check_prompt_file(path: Path) -> list[Finding]:
    """May also raise `InputError`."""
    prompt = read_text(path)
    findings = list(check_prompt(prompt, path, path.stem))
    if not findings or not (spec := _rendered_from(path)):
        return [as_warning(finding) for finding in findings]
    # Its wording came from a concept, a spec or a template, and is reported there.
    findings = [finding for finding in findings if finding.code == PROMPT_SHAPE.code]
    source = read_text(spec) if findings else ""
    if found := _LINE_BREAK.search(source):
        message = "a text here holds a line break, which breaks the sections of the case's prompts"
        remedy = "Remove it, or set `spec_version: 2` in imagetime.yaml, under which it becomes a space. Then render."
        return [Finding.warning(PROMPT_SHAPE.code, spec, message, remedy, source.count("\n", 0, found.start()) + 1)]
    return findings


def _rendered_from(path: Path) -> Path | None:
    """The spec from which `render` wrote this prompt, or None for a prompt that came with its case."""
    folder = path.parent.parent
    record, spec = folder / CASE_RECORD_FILE, folder / SPEC_FILE
    if record.is_file():
        data = load_json(record).data
        is_rendered = (
            isinstance(data, dict) and isinstance(data.get("prompts"), list) and path.stem not in data["prompts"]
        )
        return spec if is_rendered and spec.is_file() else None
    if spec.is_file():
        return spec if f'"{STATE_TABLE}"'.encode() in read_bytes(spec) else None
    if folder.parts[-3:-1] != ("data", "cases"):
        return None
    return (
        spec
        if (spec := as_stored(folder.parents[2], f"imported/{spec_path(composed(folder.name))}")).is_file()
        else None
    )
