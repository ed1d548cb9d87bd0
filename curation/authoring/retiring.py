"""`retire`: take a case or a concept out of the benchmark, with a record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from curation.cases.case import Case, concept_of
from curation.cases.catalog import full_id
from curation.cases.history import Retirement
from curation.core.errors import ImageTimeError
from curation.core.files import write_file
from curation.core.names import did_you_mean
from curation.core.plain import plain
from curation.places.workspace import WorkspaceBenchmark
from curation.render.cases import refresh_examples
from curation.store.workspace import Workspace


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
    reason = published_reason(reason)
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


def published_reason(text: str) -> str:
    if not (reason := " ".join(text.split())):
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
