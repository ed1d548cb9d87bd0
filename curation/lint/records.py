"""Checks on what a workspace stores: specs, verdicts, and the records of sheets, references and imports."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from curation.cases.case import concept_of
from curation.cases.catalog import Catalog
from curation.core.documents import Document
from curation.core.errors import Finding
from curation.core.files import holds, is_lfs_pointer
from curation.core.images import IMAGE_SUFFIXES
from curation.core.names import composed, folded, hints
from curation.core.schemas import refuse_newer_format, schema_findings
from curation.core.text import read_text
from curation.lint import reading
from curation.lint.rule import Rule
from curation.lint.specs import check_spec
from curation.store.paths import SPEC_FILE
from curation.store.records import PROVENANCE
from curation.store.verdicts import SECTIONS, require_case, verdict_scores
from curation.store.workspace import Workspace

MIXED_CASES = Rule(
    "mixed-cases",
    "error",
    what="A concept and an imported case have the same id, and the concept does not say that it `replaces` it.",
    why="Results could be filed under the wrong case.",
    remedy="Add `replaces:` with the imported case's id, less its `_vNN`, or rename the concept's file.",
)
UNKNOWN_CASE = Rule(
    "unknown-case",
    "error",
    what="`replaces` in a concept, or an entry of `history.yaml`, names a case that the workspace does not have.",
    why="The case that was meant would stay in the benchmark.",
    remedy="Correct the id, or restore the case's file.",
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
        if path.suffix.lower() in IMAGE_SUFFIXES and is_lfs_pointer(path):
            yield reading.LFS_POINTER.in_file(path, "this is a Git LFS pointer, not the picture that it stands for")
    for first, *others in images.values():
        yield from (TWO_SHEETS.in_file(first, f"{other.name} is a sheet for the same case") for other in others)


def check_history(workspace: Workspace, catalog: Catalog) -> Iterator[Finding]:
    """The file of a retired case may have been deleted. Every other id in `history.yaml` must be a case's."""
    history = workspace.history
    cases = {*catalog.cases, *catalog.retired, *(case.id for case in catalog.set_aside)}
    successors, known = (entry.superseded_by for entry in history.retired.values()), {*cases, *map(concept_of, cases)}
    near_misses = {folded(name) for case in catalog.cases.values() for name in (case.id, case.concept_id)}
    unknown = [name for name in history.retired if folded(name) in near_misses]
    unknown += [name for name in history.earlier_ids if name not in cases]
    unknown += [name for name in successors if name and name not in known]
    lines = enumerate(read_text(workspace.history_path).split("\n") if unknown else (), 1)
    places = {word: number for number, line in reversed(list(lines)) for word in re.findall(r"[^\s,'\"\[\]{}]+", line)}
    for name, hint in zip(unknown, hints(unknown, cases), strict=True):
        remedy, line = f"{hint} {UNKNOWN_CASE.remedy}".strip(), places.get(name, 1)
        yield Finding.error(UNKNOWN_CASE.code, workspace.history_path, f'there is no case "{name}"', remedy, line)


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
