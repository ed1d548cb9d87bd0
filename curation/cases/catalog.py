"""The cases of a benchmark: those compiled from its concepts and those imported, less the retired ones."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from curation.cases.case import Case, concept_of
from curation.cases.history import History, Retirement
from curation.cases.imported_cases import ImportedSpec
from curation.core.documents import load_yaml
from curation.core.errors import Finding, ImageTimeError, InputError, display_path
from curation.core.names import composed, folded, hints, name_problem

CONCEPT_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Catalog:
    """A benchmark's cases.

    `cases` are those in the benchmark, by id and in order. `set_aside` are those that are retired, or that a concept
    replaces. `retired` says why each id that left the benchmark did. `findings` name the files that were left out.
    """

    cases: dict[str, Case]
    set_aside: tuple[Case, ...]
    retired: Mapping[str, Retirement]
    findings: tuple[Finding, ...]


def assemble_catalog(
    history: History, compiled: list[Case], specs: Mapping[str, ImportedSpec], unreadable: Iterable[Finding] = ()
) -> Catalog:
    """Join the concepts' cases to the imported ones, and apply replacements, renames and retirements.

    `specs` are by their cases' first ids.
    """
    findings, replacers = list(unreadable), {folded(case.replaces): case for case in compiled if case.replaces}
    imported: list[Case] = []
    replaced: dict[Case, Case] = {}
    for first_id, spec in specs.items():
        try:
            case = _in_its_folder(spec, history)
        except InputError as error:
            findings += error.findings
            continue
        names = (folded(concept_of(case_id)) for case_id in history.ids(case.id))
        if replacer := next(filter(None, map(replacers.get, names)), None):
            replaced[case] = replacer
        else:
            # A second folder for one case keeps its own id, which is then reported.
            is_behind = first_id == history.first_id(case.id) and history.present_id(case.id) != case.id
            imported.append(case.renamed(history.present_id(case.id), first_id) if is_behind else case)
    findings += () if findings else _replacement_problems(compiled, replaced.values(), imported)
    present: dict[str, Case] = {}
    for case in (*imported, *compiled):
        if problem := _id_problem(history, case, present.get(folded(case.id))):
            findings.append(problem)
        else:
            first = history.first_id(case.id)
            is_marked = first in (case.first_id, case.id)
            present[folded(case.id)] = case if is_marked else case.renamed(case.id, first)
    retired = dict(history.retired)
    for case, replacer in replaced.items():
        if folded(history.present_id(case.id)) not in present:
            retired.setdefault(case.id, Retirement(case.id, "Replaced by a concept.", replacer.concept_id))
    ordered = sorted(present.values(), key=lambda case: case.id)
    return Catalog(
        cases={case.id: case for case in ordered if case.id not in retired},
        set_aside=(*replaced, *(case for case in ordered if case.id in retired)),
        retired=retired,
        findings=tuple(dict.fromkeys(findings)),
    )


def _in_its_folder(spec: ImportedSpec, history: History) -> Case:
    case, folder = spec.case, spec.path.parent.name
    if spec.is_filed and composed(folder) not in history.ids(case.id):
        message = f'the spec of "{case.id}" lies in the folder "{folder}"'
        raise InputError([spec.file.json().error("schema", ("case_id",), message, "Give both the same name.")])
    return case


def _replacement_problems(compiled: list[Case], replacers: Iterable[Case], imported: list[Case]) -> Iterator[Finding]:
    found = {folded(case.replaces or "") for case in replacers}
    unknown = {case: case.replaces for case in compiled if case.replaces and folded(case.replaces) not in found}
    for case, hint in zip(unknown, hints(unknown.values(), {other.concept_id for other in imported}), strict=True):
        message = f'there is no imported concept "{case.replaces}" to replace'
        line = load_yaml(case.path).line("replaces") if case.path.is_file() else 1
        yield Finding.error(
            "unknown-case", case.path, message, hint or "Give an imported case's id, less its _vNN.", line
        )


def _id_problem(history: History, case: Case, other: Case | None) -> Finding | None:
    if problem := name_problem(case.id):
        return Finding.error("schema", case.path, f"{case.id!r} cannot be a case id: {problem}", "Rename the file.")
    if other and other.imported and not case.imported:
        message = f'"{case.id}" is also the id of the imported case in {display_path(other.path.parent)}'
        remedy = f"To take that case's place, add `replaces: {other.concept_id}`. Otherwise rename this file."
        return Finding.error("mixed-cases", case.path, message, remedy)
    if other:
        message = f'"{case.id}" collides with "{other.id}" from {display_path(other.path)}'
        return Finding.error("id-collision", case.path, message, "Rename one.")
    if (present := history.present_id(case.id)) != case.id:
        message = f'"{case.id}" was renamed to "{present}", and results under the old id count for that case'
        remedy = "Use an id that no case has had. If that rename was cut short, run it again."
        return Finding.error("id-collision", case.path, message, remedy)
    return None


def full_id(name: str, ids: Collection[str], history: History) -> str:
    """The present id of the case or concept that a user names. Its domain may be left out, where only one has it."""
    known = {*ids, *map(concept_of, ids)}
    present = history.present_id(name := composed(name))
    present = history.present_concept(name) if present == concept_of(name) and present not in known else present
    if present in known:
        return present
    if len(matches := sorted(x for x in known if folded(name) in (folded(x), folded(x.partition("_")[2])))) > 1:
        raise ImageTimeError(f'Several have the id "{name}". Name one in full: {", ".join(matches)}.')
    return matches[0] if matches else present
