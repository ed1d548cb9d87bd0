"""The cases of a workspace: those compiled from its concepts and those imported, less the retired ones."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from curation.core.documents import load_yaml
from curation.core.errors import ImageTimeError, InputError
from curation.core.findings import Finding, display_path
from curation.core.names import composed, did_you_mean, folded, name_problem
from curation.core.schemas import is_valid
from curation.model.case import Case
from curation.model.compiler import compile_concept
from curation.model.concept import concept_in_file, load_concept, load_concept_document
from curation.model.history import Retirement
from curation.model.imported_cases import imported_spec_paths, load_imported_case
from curation.model.index import Index
from curation.model.workspace import Workspace

CONCEPT_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Catalog:
    """A workspace's cases.

    `cases` are those in the benchmark, by id and in order. `set_aside` are those that are retired, or that a concept
    replaces. `retired` says why each id that left the benchmark did. `findings` name the files that were left out.
    """

    cases: dict[str, Case]
    set_aside: tuple[Case, ...]
    retired: Mapping[str, Retirement]
    findings: tuple[Finding, ...]


def concept_paths(workspace: Workspace) -> list[Path]:
    return [path for folder in workspace.entries(workspace.catalog_dir) for path in _concepts_in(workspace, folder)]


def load_cases(workspace: Workspace) -> dict[str, Case]:
    return load_catalog(workspace).cases


def load_catalog(workspace: Workspace, *, skip_broken: bool = False, update_index: bool = False) -> Catalog:
    """Raises one `InputError` that lists every file which cannot be used, unless those are to be skipped."""
    compiled: list[Case] = []
    findings: list[Finding] = []
    for path, data in _concept_data(workspace, update_index):
        try:
            # A broken file is read again, for the lines of its errors.
            concept = load_concept(path) if data is None else concept_in_file(data, path)
            compiled += compile_concept(concept, path, workspace.config.spec_version)
        except InputError as error:
            findings += error.findings
    catalog = assemble_catalog(workspace, compiled, findings)
    if catalog.findings and not skip_broken:
        raise InputError(catalog.findings)
    return catalog


def assemble_catalog(workspace: Workspace, compiled: list[Case], unreadable: Iterable[Finding] = ()) -> Catalog:
    """Join the concepts' cases to the imported ones, and apply replacements, renames and retirements."""
    history, findings = workspace.read_history(), list(unreadable)
    replacers = {folded(case.replaces): case for case in compiled if case.replaces}
    imported: list[Case] = []
    for path in imported_spec_paths(workspace, {case.id for case in compiled if not case.replaces}):
        try:
            imported.append(load_imported_case(path))
        except InputError as error:
            findings += error.findings
    replaced = [case for case in imported if folded(case.concept_id) in replacers]
    findings += () if findings else _replacement_problems(compiled, imported)

    present: dict[str, Case] = {}
    for case in (*(case for case in imported if folded(case.concept_id) not in replacers), *compiled):
        if problem := _id_problem(workspace, case, present.get(folded(case.id))):
            findings.append(problem)
        else:
            first = history.first_id(case.id)
            is_marked = first in (case.first_id, case.id)
            present[folded(case.id)] = case if is_marked else case.renamed(case.id, first)

    retired = dict(history.retired)
    for case in replaced:
        if folded(history.present_id(case.id)) not in present:
            successor = replacers[folded(case.concept_id)].concept_id
            retired.setdefault(case.id, Retirement(case.id, "Replaced by a concept.", successor))
    ordered = sorted(present.values(), key=lambda case: case.id)
    return Catalog(
        cases={case.id: case for case in ordered if case.id not in retired},
        set_aside=(*replaced, *(case for case in ordered if case.id in retired)),
        retired=retired,
        findings=tuple(dict.fromkeys(findings)),
    )


def select_cases(
    workspace: Workspace, cases: Mapping[str, Case], *, ids: Iterable[str] = (), domains: Iterable[str] = ()
) -> list[Case]:
    """The cases that pass both filters. An id may be a case's or a concept's; one that matches nothing is an error."""
    wanted_ids, wanted_domains = {composed(name) for name in ids}, set(domains)
    wanted_ids = {workspace.history.present_id(name) for name in wanted_ids}
    known_ids = {*cases, *(case.concept_id for case in cases.values())}
    known_domains = {*workspace.domains, *map(workspace.domain_of, cases.values())}
    for what, wanted, known in (("case", wanted_ids, known_ids), ("domain", wanted_domains, known_domains)):
        for name in sorted(wanted - known):
            if retirement := workspace.history.retired.get(name):
                raise ImageTimeError(f'The case "{name}" is retired: {retirement.reason}')
            raise ImageTimeError(f'There is no {what} "{name}". {did_you_mean(name, known)}'.strip())
    return [
        case
        for case in cases.values()
        if (not wanted_ids or {case.id, case.concept_id} & wanted_ids)
        and (not wanted_domains or workspace.domain_of(case) in wanted_domains)
    ]


def _concept_data(workspace: Workspace, update_index: bool) -> Iterator[tuple[Path, Any]]:
    """Each concept's file with its parsed YAML, or None if it is broken. Parsing takes longer than compiling."""

    def parse(folder: Path) -> dict[str, object]:
        parsed = {}
        for path in _concepts_in(workspace, folder):
            with suppress(InputError):
                parsed[path.name] = load_concept_document(path).data
        return parsed

    index = Index(workspace, None, update=update_index)
    for folder in workspace.entries(workspace.catalog_dir):
        parsed = index.get(folder, "concepts", dict[str, object], partial(parse, folder))
        for path in _concepts_in(workspace, folder):
            yield path, data if is_valid(data := parsed.get(path.name), "concept") else None


def _concepts_in(workspace: Workspace, folder: Path) -> list[Path]:
    return [path for path in workspace.entries(folder) if path.suffix.lower() in CONCEPT_SUFFIXES]


def _replacement_problems(compiled: list[Case], imported: list[Case]) -> Iterator[Finding]:
    known = {folded(case.concept_id): case.concept_id for case in imported}
    for case in compiled:
        if case.replaces and folded(case.replaces) not in known:
            message = f'there is no imported concept "{case.replaces}" to replace'
            remedy = did_you_mean(case.replaces, known.values()) or "Give an imported case's id, less its _vNN."
            yield load_yaml(case.path).error("unknown-case", ("replaces",), message, remedy)


def _id_problem(workspace: Workspace, case: Case, other: Case | None) -> Finding | None:
    if problem := name_problem(case.id):
        return Finding.error("schema", case.path, f"{case.id!r} cannot be a case id: {problem}", "Rename the file.")
    if other and other.imported and not case.imported:
        message = f'"{case.id}" is also the id of the imported case in {display_path(other.path.parent)}'
        remedy = f"To take that case's place, add `replaces: {other.concept_id}`. Otherwise rename this file."
        return Finding.error("mixed-cases", case.path, message, remedy)
    if other:
        message = f'"{case.id}" collides with "{other.id}" from {display_path(other.path)}'
        return Finding.error("id-collision", case.path, message, "Rename one.")
    if (present := workspace.history.present_id(case.id)) != case.id:
        message = f'"{case.id}" was renamed to "{present}", and results under the old id count for that case'
        return Finding.error("id-collision", case.path, message, "Use an id that no case has had.")
    return None
