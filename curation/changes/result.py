"""What `diff` finds."""

from dataclasses import dataclass
from typing import Any

from curation.cases.history import Retirement
from curation.changes.cases import CaseChange, CaseLists
from curation.changes.concepts import ConceptChange
from curation.changes.costs import Calls, StaleResult
from curation.changes.fields import FieldChange
from curation.core.errors import Finding
from curation.core.typed import plain

ILLUSTRATED = 30
"""The most concepts that get storyboards. More than this is no longer reviewed one by one."""


@dataclass(frozen=True)
class Diff:
    """How a workspace differs from `ref`. `added`, `changed` and `removed` are concepts; `cases` has imported ones too.

    `redo` replaces the stale results that are stored in this workspace. `catch_up` does not depend on what is stored.
    It is what the change costs someone who has run every listed model, and the configured judge, on every case in
    `prompt_only`. `benchmark` has the changes to everything but the cases, and `not_compared` what `ref` lacks of that.
    `findings` are those of `validate`, and of any stored `review`, about the added and changed concepts.
    """

    ref: str
    added: tuple[ConceptChange, ...]
    changed: tuple[ConceptChange, ...]
    removed: tuple[ConceptChange, ...]
    stale_sheets: tuple[StaleResult, ...]
    stale_verdicts: tuple[StaleResult, ...]
    stale_checklists: tuple[StaleResult, ...]
    stale_references: tuple[str, ...]
    redo: tuple[Calls, ...]
    catch_up: tuple[Calls, ...]
    cases: CaseLists
    case_changes: tuple[CaseChange, ...]
    retirements: tuple[Retirement, ...]
    benchmark: tuple[FieldChange, ...]
    not_compared: tuple[str, ...]
    findings: tuple[Finding, ...]

    def to_json(self) -> dict[str, Any]:
        return plain(self)
