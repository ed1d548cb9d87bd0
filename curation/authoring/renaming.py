"""`rename`: give a case or a concept a new id, and keep its results."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.authoring.retiring import cases_named
from curation.core.errors import ImageTimeError
from curation.core.files import dump_json, write_file
from curation.core.names import composed, did_you_mean, folded, name_problem
from curation.core.plain import plain
from curation.model.case import Case, concept_of
from curation.model.catalog import Catalog, load_catalog
from curation.model.imported_cases import track_case
from curation.model.paths import SPEC_FILE
from curation.model.renamed_files import has_files, move_renamed_files
from curation.model.sets import follow_renames
from curation.model.workspace import Workspace
from curation.render.cases import refresh_examples


@dataclass(frozen=True)
class Renamed:
    """The new id of each case, by its old one."""

    cases: Mapping[str, str]

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def rename(workspace: Workspace, old: str, new: str) -> Renamed:
    """Rename a concept with all its cases, or one imported case. Every sheet, verdict and reference stays current.

    A concept's id begins with its domain, so a new id can also move it to another. The files are moved, and the rename
    is recorded in `history.yaml`. An old id still names its case in imports, and cannot be used for another.
    """
    new = composed(new)
    with workspace.lock("render"):
        catalog = load_catalog(workspace)
        # A case that a concept replaces keeps its id, by which the concept names it.
        replaced = {case.replaces for case in (*catalog.cases.values(), *catalog.set_aside)}
        aside = [case for case in catalog.set_aside if not (case.imported and case.concept_id in replaced)]
        cases = cases_named(workspace, old, [*catalog.cases.values(), *aside])
        is_one_case = cases[0].id == workspace.history.present_id(composed(old))
        if is_one_case and not cases[0].imported:
            raise ImageTimeError(f"A variant cannot be renamed alone. Rename its concept, {cases[0].concept_id}.")
        if not is_one_case and concept_of(new) != new:
            raise ImageTimeError(f"{old} is a concept, so its new id has no _vNN at its end: {concept_of(new)}.")
        ids = {case: new if is_one_case else new + case.id.removeprefix(case.concept_id) for case in cases}
        history = workspace.history
        for case, case_id in ids.items():
            _require_free(workspace, catalog, case, case_id)
            history = history.with_rename(case.id, case_id)
        concept = None if cases[0].imported else _concept_path(workspace, cases[0], new)
        folders = {case: track_case(workspace, case) for case in cases if case.imported}

        write_file(workspace.contained(workspace.history_path), history.to_yaml(), durable=True)
        if concept:
            concept.parent.mkdir(exist_ok=True)
            cases[0].path.rename(concept)
        for case, folder in folders.items():
            write_file(folder / SPEC_FILE, dump_json(case.renamed(ids[case]).spec), durable=True)
            folder.rename(folder.with_name(ids[case]))
        workspace.read_history()
        move_renamed_files(workspace)
        follow_renames(workspace)
        refresh_examples(workspace)
    return Renamed({case.id: case_id for case, case_id in ids.items()})


def _require_free(workspace: Workspace, catalog: Catalog, case: Case, new: str) -> None:
    if problem := name_problem(new):
        raise ImageTimeError(f"{new!r} cannot be a case id: {problem}.")
    if folded(new) == folded(case.id):
        raise ImageTimeError(f"{new} is its id already, but for capitals at most. Choose another.")
    if new in workspace.history.ids(case.id):
        return
    taken = {folded(other.id) for other in (*catalog.cases.values(), *catalog.set_aside)}
    if folded(workspace.history.present_id(new)) in taken:
        raise ImageTimeError(f"{new} is or was the id of another case. Choose one that no case has had.")
    if has_files(workspace, new):
        raise ImageTimeError(f"data/ holds results of an earlier case called {new}. Move them, or choose another id.")


def _concept_path(workspace: Workspace, case: Case, concept_id: str) -> Path:
    domain, _, name = concept_id.partition("_")
    if domain not in workspace.domains:
        hint = did_you_mean(domain, workspace.domains)
        raise ImageTimeError(f'An id begins with its domain, and there is no domain "{domain}". {hint}'.strip())
    if not re.fullmatch(r"[^\W_][\w-]*", name):
        raise ImageTimeError(f'"{name}" cannot name a concept. Use letters, digits, hyphens and underscores.')
    return workspace.contained(workspace.catalog_dir / domain / f"{name}{case.path.suffix}")
