"""`rename`: give a case or a concept a new id, and keep its results."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from curation.authoring.retiring import cases_named
from curation.cases.case import Case, concept_of
from curation.cases.catalog import full_id
from curation.core.errors import ImageTimeError
from curation.core.files import write_file
from curation.core.names import composed, did_you_mean, folded, name_problem
from curation.core.plain import plain
from curation.places.workspace import Results
from curation.render.cases import refresh_examples
from curation.store.snapshot import VERDICT_KINDS, Kind
from curation.store.workspace import Workspace
from curation.versions.apply import move_to_present_ids


@dataclass(frozen=True)
class Renamed:
    """The new id of each case, by its old one."""

    cases: Mapping[str, str]

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def rename(workspace: Workspace, old: str, new: str) -> Renamed:
    """Rename a concept with all its cases, or one imported case. Every sheet, verdict and reference stays current.

    A concept's id begins with its domain, so a new id can also move it to another; if both ids are given without
    one, it stays. The rename is recorded in
    `history.yaml`, and the case's own files are moved. Nothing in `data/` moves.
    An old id still names its case in imports, and cannot be used for another.
    """
    new = composed(new)
    with workspace.lock("render"):
        results = Results.for_writing(workspace)
        catalog, history = results.catalog, results.history
        # The history is written first, and moving the files may have been cut short.
        names = [(x, y) for x, y in history.renames() if (old, new) in ((x, y), (concept_of(x), concept_of(y)))]
        if move_to_present_ids(workspace) and names:
            refresh_examples(workspace)
            return Renamed(dict(names))
        # A case that a concept replaces keeps its id, by which the concept names it.
        replaced = {case.replaces for case in (*catalog.cases.values(), *catalog.set_aside)}
        aside = [case for case in catalog.set_aside if not (case.imported and case.concept_id in replaced)]
        cases = cases_named(workspace, old, [*catalog.cases.values(), *aside])
        is_one_case = cases[0].id == full_id(old, [case.id for case in cases], history)
        if cases[0].id.partition("_")[2].startswith(composed(old)) and new.partition("_")[0] not in workspace.domains:
            new = f"{cases[0].id.partition('_')[0]}_{new}"
        if is_one_case and not cases[0].imported:
            raise ImageTimeError(f"A variant cannot be renamed alone. Rename its concept, {cases[0].concept_id}.")
        if not is_one_case and concept_of(new) != new:
            raise ImageTimeError(f"{old} is a concept, so its new id has no _vNN at its end: {concept_of(new)}.")
        ids = {case: new if is_one_case else new + case.id.removeprefix(case.concept_id) for case in cases}
        for case, case_id in ids.items():
            _require_free(results, case, case_id)
            history = history.with_rename(case.id, case_id)
        if not cases[0].imported:
            _require_concept_id(workspace, new)
        write_file(workspace.contained(workspace.history_path), history.to_yaml(), durable=True)
        move_to_present_ids(workspace)
        refresh_examples(workspace)
    return Renamed({case.id: case_id for case, case_id in ids.items()})


def _require_free(results: Results, case: Case, new: str) -> None:
    workspace, catalog = results.workspace, results.catalog
    if problem := name_problem(new):
        raise ImageTimeError(f"{new!r} cannot be a case id: {problem}.")
    if folded(new) == folded(case.id):
        raise ImageTimeError(f"{new} is its id already, but for capitals at most. Choose another.")
    if new in workspace.history.ids(case.id):
        return
    taken = {folded(other.id) for other in (*catalog.cases.values(), *catalog.set_aside)}
    if folded(workspace.history.present_id(new)) in taken:
        raise ImageTimeError(f"{new} is or was the id of another case. Choose one that no case has had.")
    stored = (Kind.SHEET, Kind.REFERENCE, *VERDICT_KINDS)
    if any(name.rpartition("/")[2] == new for kind in stored for name in results.snapshot.of(kind)):
        raise ImageTimeError(f"data/ holds results of an earlier case called {new}. Move them, or choose another id.")


def _require_concept_id(workspace: Workspace, concept_id: str) -> None:
    domain, _, name = concept_id.partition("_")
    if domain not in workspace.domains:
        hint = did_you_mean(domain, workspace.domains)
        raise ImageTimeError(f'An id begins with its domain, and there is no domain "{domain}". {hint}'.strip())
    if not re.fullmatch(r"[^\W_][\w-]*", name):
        raise ImageTimeError(f'"{name}" cannot name a concept. Use letters, digits, hyphens and underscores.')
