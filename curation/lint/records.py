"""Checks on what a workspace stores: specs, verdicts, and the records of sheets, references and imports."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from curation.core.documents import Document
from curation.core.files import holds
from curation.core.findings import Finding
from curation.core.images import IMAGE_SUFFIXES
from curation.core.names import composed
from curation.core.schemas import refuse_newer_format, schema_findings
from curation.core.text import read_text
from curation.lint.rule import Rule
from curation.lint.specs import check_spec
from curation.model.catalog import first_import_record
from curation.model.verdicts import PROVENANCE, SECTIONS, require_case, verdict_scores
from curation.model.workspace import SPEC_FILE, Workspace

MIXED_CASES = Rule(
    "mixed-cases",
    "error",
    what="A workspace holds both concepts and imported cases.",
    why="Published ids look like the catalog's, so results could be filed under the wrong case.",
    remedy="Keep the concepts and the imported cases in separate workspaces; see `imagetime init --empty`.",
)
TWO_SHEETS = Rule(
    "two-sheets",
    "error",
    what="One model has two images for one case in one setting.",
    why="The protocol allows one generation and no picking.",
    remedy="Move one away.",
)
OUT_OF_DATE = Rule(
    "out-of-date",
    "warning",
    what="A generated file, under `examples_by_domain/` or the rubric's page, differs from what it is made from.",
    why="Readers would see a prompt or a rubric that is not the one in use.",
    remedy="Run `imagetime render --no-images`, and commit what it changes.",
)

SPEC = "process_spec"
_SCHEMA_BY_NAME = {
    SPEC_FILE: SPEC,
    "reference_qc.json": "reference_qc",
    "import.json": "case_import",
    "sources.json": "sources",
}


def schema_of(document: Document) -> str | None:
    """The schema that a JSON file should follow, by its name, then its keys, then its folder."""
    keys = document.data.keys() if isinstance(document.data, dict) else set()
    if name := _SCHEMA_BY_NAME.get(document.path.name):
        return name
    if keys & {*SECTIONS, PROVENANCE} or document.path.parts[-5:-4] == ("evaluations",):
        return "verdict"
    if document.path.parts[-5:-3] == ("data", "generations"):
        return "generation"
    return SPEC if keys & {"stages", "action"} else None


def check_record(document: Document, schema: str) -> list[Finding]:
    """May also raise `InputError`."""
    refuse_newer_format(document)
    if schema == SPEC:
        return check_spec(document)
    if schema == "verdict":
        verdict_scores(document)
        if document.path.parts[-6:-4] == ("data", "evaluations"):
            require_case(document, document.path.stem)
        return []
    if schema == "reference_qc" and _is_foreign_qc(document.data):
        return []
    return schema_findings(document, schema)


def _is_foreign_qc(data: object) -> bool:
    """The published releases have a file of this name in a shape of their own, which no command reads."""
    return isinstance(data, dict) and bool(data) and data.keys().isdisjoint(("format_version", "kind", "sha256"))


def check_sheets(paths: Iterable[Path]) -> Iterator[Finding]:
    images: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for path in paths:
        if path.parts[-5:-3] == ("data", "generations") and path.suffix.lower() in IMAGE_SUFFIXES:
            images[path.parent, composed(path.stem)].append(path)
    for first, *others in images.values():
        yield from (TWO_SHEETS.in_file(first, f"{other.name} is a sheet for the same case") for other in others)


def check_not_mixed(workspace: Workspace) -> Iterator[Finding]:
    """For a workspace that has concepts."""
    if marked := first_import_record(workspace):
        yield MIXED_CASES.in_file(marked, "this workspace holds both concepts and imported cases")


def check_generated(expected: Mapping[Path, str | None]) -> Iterator[Finding]:
    """`expected` holds what each file should say, or None for one that should not exist."""
    for path, text in expected.items():
        if text is None:
            if path.exists():
                yield OUT_OF_DATE.in_file(path, "nothing generates this file any more")
        elif path.is_symlink() or not path.is_file():
            yield OUT_OF_DATE.in_file(path, "this generated file is missing")
        elif not holds(path, text) and (found := read_text(path)) != text:
            lines = zip([*found.split("\n"), None], [*text.split("\n"), None], strict=False)
            line = next(number for number, (old, new) in enumerate(lines, 1) if old != new)
            yield OUT_OF_DATE.in_file(path, "this generated file is out of date", line=line)
