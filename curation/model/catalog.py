"""The cases of a workspace: compiled from its concepts, or imported."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from curation.core.documents import load_json
from curation.core.errors import ImageTimeError, InputError
from curation.core.findings import Finding, display_path
from curation.core.names import composed, did_you_mean, folded, name_problem
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model.case import STATE_TABLE, Case, case_from_document
from curation.model.compiler import compile_concept
from curation.model.concept import load_concept
from curation.model.workspace import SPEC_FILE, Workspace

CONCEPT_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class CaseRecord:
    """Where an imported case came from, and which of its prompts came with it."""

    sources: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        return {"format_version": FORMAT_VERSION, "sources": list(self.sources), "prompts": list(self.prompts)}


def concept_paths(workspace: Workspace) -> list[Path]:
    folders = workspace.entries(workspace.catalog_dir)
    return [path for folder in folders for path in workspace.entries(folder) if path.suffix.lower() in CONCEPT_SUFFIXES]


def imported_spec_paths(workspace: Workspace) -> list[Path]:
    """The specs that were imported, or put in `data/cases/` by hand. What `render` wrote there is not among them."""
    paths = []
    for folder in workspace.entries(workspace.cases_dir):
        names, spec = {path.name for path in workspace.entries(folder)}, folder / SPEC_FILE
        if SPEC_FILE in names and (workspace.case_record_path(folder.name).name in names or not _is_compiled(spec)):
            paths.append(spec)
    return paths


def first_import_record(workspace: Workspace) -> Path | None:
    """Proof that the workspace holds an imported case, if it does."""
    return min(workspace.cases_dir.glob(f"*/{workspace.case_record_path('_').name}"), default=None)


def load_cases(workspace: Workspace) -> dict[str, Case]:
    """Every case by id, in order. Raises one `InputError` that lists every file which cannot be read."""
    concepts = concept_paths(workspace)
    if concepts and (marked := first_import_record(workspace)):
        remedy = "Keep the concepts and the imported cases in separate workspaces; see `imagetime init --empty`."
        raise InputError.at("mixed-cases", marked, "this workspace holds both concepts and imported cases", remedy)
    cases: dict[str, Case] = {}
    findings: list[Finding] = []
    for path in concepts or imported_spec_paths(workspace):
        try:
            for case in compile_concept(load_concept(path), path) if concepts else [_stored_case(path)]:
                _require_usable_id(case, cases.setdefault(folded(case.id), case))
        except InputError as error:
            findings += error.findings
    if findings:
        raise InputError(findings)
    return {case.id: case for case in sorted(cases.values(), key=lambda case: case.id)}


def load_case_record(workspace: Workspace, case_id: str) -> CaseRecord | None:
    path = workspace.case_record_path(case_id)
    if not path.is_file():
        return None
    data = require_valid(load_json(path), "case_import")
    return CaseRecord(tuple(data["sources"]), tuple(data["prompts"]))


def select_cases(
    workspace: Workspace, cases: Mapping[str, Case], *, ids: Iterable[str] = (), domains: Iterable[str] = ()
) -> list[Case]:
    """The cases that pass both filters. An id may be a case's or a concept's; one that matches nothing is an error."""
    wanted_ids, wanted_domains = {composed(name) for name in ids}, set(domains)
    known_ids = {*cases, *(case.concept_id for case in cases.values())}
    known_domains = {*workspace.domains, *map(workspace.domain_of, cases.values())}
    for what, wanted, known in (("case", wanted_ids, known_ids), ("domain", wanted_domains, known_domains)):
        for name in sorted(wanted - known):
            raise ImageTimeError(f'There is no {what} "{name}". {did_you_mean(name, known)}'.strip())
    return [
        case
        for case in cases.values()
        if (not wanted_ids or {case.id, case.concept_id} & wanted_ids)
        and (not wanted_domains or workspace.domain_of(case) in wanted_domains)
    ]


def _is_compiled(spec: Path) -> bool:
    return f'\n  "{STATE_TABLE}": {{'.encode() in spec.read_bytes()


def _stored_case(path: Path) -> Case:
    document = load_json(path)
    case = case_from_document(document)
    if case.id != composed(path.parent.name):
        message = f'the spec of "{case.id}" lies in the folder "{path.parent.name}"'
        raise InputError([document.error("schema", ("case_id",), message, "Give both the same name.")])
    return case


def _require_usable_id(case: Case, first: Case) -> None:
    if problem := name_problem(case.id):
        raise InputError.at("schema", case.path, f"{case.id!r} cannot be a case id: {problem}", "Rename the file.")
    if first is not case:
        message = f'"{case.id}" collides with "{first.id}" from {display_path(first.path)}'
        raise InputError.at("id-collision", case.path, message, "Rename one.")
