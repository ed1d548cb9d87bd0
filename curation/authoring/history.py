"""`retire`, `rename` and `withdraw`: the commands that write `history.yaml`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from curation.cases.case import Case, concept_of
from curation.cases.catalog import full_id
from curation.cases.history import Retirement
from curation.core.errors import ImageTimeError
from curation.core.files import write_file
from curation.core.names import WORD, composed, did_you_mean, folded, name_problem
from curation.core.typed import plain
from curation.places.workspace import Results, WorkspaceBenchmark
from curation.render.cases import refresh_examples
from curation.store.outgoing import public_reason
from curation.store.snapshot import VERDICT_KINDS, Kind
from curation.store.workspace import Workspace
from curation.versions.apply import move_to_present_ids


@dataclass(frozen=True)
class Retired:
    """The cases that `retire` took out of the benchmark."""

    cases: tuple[str, ...]
    reason: str
    superseded_by: str | None

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def retire(workspace: Workspace, name: str, *, reason: str, superseded_by: str | None = None) -> Retired:
    """Record in `history.yaml` that a case, or every case of a concept, has left the benchmark.

    No file is removed. The results stay on disk, and are neither ranked, released nor called stale.
    `superseded_by` is the id of the case or concept that takes its place.
    """
    reason = published_reason(workspace, reason)
    with workspace.lock("render"):
        catalog = WorkspaceBenchmark(workspace).catalog
        named = cases_named(workspace, name, [*catalog.cases.values(), *catalog.set_aside])
        chosen = [case for case in named if case in catalog.cases.values()]
        if not chosen:
            earlier = catalog.retired.get(named[0].id)
            raise ImageTimeError(f'"{name}" is retired already{f": {earlier.reason}" if earlier else "."}')
        if superseded_by is not None:
            others = [case for case in catalog.cases.values() if case not in chosen]
            successor = cases_named(workspace, superseded_by, others, "other case or concept")[0]
            superseded_by = successor.concept_id if concept_of(superseded_by) == superseded_by else successor.id
        history = workspace.history
        for case in chosen:
            history = history.with_retirement(Retirement(case.id, reason, superseded_by))
        write_file(workspace.contained(workspace.history_path), history.to_yaml(), durable=True)
        refresh_examples(workspace)
    return Retired(tuple(case.id for case in chosen), reason, superseded_by)


def published_reason(workspace: Workspace, text: str) -> str:
    if not (reason := public_reason(text, workspace.config)):
        raise ImageTimeError("Say why with --reason. The reason is published.")
    return reason


def cases_named(workspace: Workspace, name: str, cases: Sequence[Case], what: str = "case or concept") -> list[Case]:
    """The case with this id, now or earlier, or else the cases of the concept with it."""
    wanted = full_id(name, [case.id for case in cases], workspace.history)
    found = [case for case in cases if case.id == wanted] or [case for case in cases if case.concept_id == wanted]
    if not found:
        choices = [known for case in cases for known in (case.concept_id, case.id)]
        raise ImageTimeError(f'There is no {what} "{name}". {did_you_mean(name, choices)}'.strip())
    return found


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
    if not re.fullmatch(rf"{WORD}(?:[_-]+{WORD})*[_-]*", name):
        raise ImageTimeError(f'"{name}" cannot name a concept. Use letters, digits, hyphens and underscores.')


@dataclass(frozen=True)
class Withdrawn:
    """A model that was withdrawn, and how many of its results stay on disk."""

    model: str
    reason: str
    sheets: int
    verdicts: int

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def withdraw(workspace: Workspace, model: str, *, reason: str) -> Withdrawn:
    """Record in `history.yaml` that a model's results are in no table, site or release from now on.

    No file is removed, and the next push needs no flag. Removing the entry brings the results back.
    """
    reason = published_reason(workspace, reason)
    with workspace.lock("render"):
        results = Results(workspace)
        model, history = results.model_id(model), results.history
        if model in history.withdrawn:
            raise ImageTimeError(f"{model} is withdrawn already: {history.withdrawn[model]}")
        sheets, verdicts = (
            sum(x.item.model == model for x in own) for own in (results.iter_sheets(), results.iter_verdicts())
        )
        history = replace(history, withdrawn={**history.withdrawn, model: reason})
        write_file(workspace.contained(workspace.history_path), history.to_yaml(), durable=True)
    return Withdrawn(model, reason, sheets, verdicts)
