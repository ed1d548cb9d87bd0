"""The record of a submission's audit: in `data/audits/`, and once it has an outcome in a release's `audits/`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from curation.cases.case import Case
from curation.core.documents import Document, load_json
from curation.core.errors import InputError
from curation.core.hashing import hash_text
from curation.core.typed import about, read_record, record_text
from curation.store import paths
from curation.store.sources import SUBMISSION
from curation.store.workspace import Workspace

_Score = Annotated[float, about("An overall score.", minimum=0, maximum=10)]


class AuditOutcome(StrEnum):
    """What an audit found. With `inconclusive`, the model stays self-reported."""

    PASSED = "passed"
    INCONCLUSIVE = "inconclusive"
    DISPUTED = "disputed"


@dataclass(frozen=True)
class AuditRecord:
    """The audit of one submission. A sheet is named by `audit_key`."""

    submission: Annotated[str, about("The submission's id in sources.json.", pattern="^submission:[0-9a-f]{32}$")]
    model: Annotated[str, about("The model's id.")]
    judge: Annotated[str, about("The name of the judge, which is the one that the submitter used.")]
    seed: Annotated[str, about("Random hex digits, drawn after the submission came, that order the sample.")]
    sheets: Annotated[int, about("The size of the sample, over all settings. It only grows.", minimum=1)]
    submitted: Annotated[Mapping[str, _Score], about("The submitted score of every sheet that may be sampled.")]
    audited: Annotated[
        Mapping[str, _Score | None], about("The audit's score of each sheet in the last test, if it got one.")
    ] = field(default_factory=dict)
    tests: Annotated[
        int, about("How often it was tested. Each test needs a smaller p-value.", minimum=0, maximum=1000)
    ] = 0
    outcome: Annotated[AuditOutcome | None, about("The worst outcome of any setting. A dispute is final.")] = None
    gap: Annotated[
        float | None, about("Submitted less audited, on average, in the setting with the lowest p-value.")
    ] = None
    p_value: Annotated[float | None, about("The one-sided p-value of that gap.", minimum=0, maximum=1)] = None

    @property
    def path(self) -> str:
        """Where it lies in a release, and under `data/`."""
        return f"{paths.AUDITS}/{self.submission.removeprefix(SUBMISSION)}.json"

    @property
    def digest(self) -> str:
        return hash_text(self.to_text())

    def to_text(self) -> str:
        return record_text(self)

    def store(self, workspace: Workspace) -> None:
        workspace.replace_file(workspace.data_dir / self.path, self.to_text(), durable=True)


def audit_key(setting: str, case: Case) -> str:
    """The same before and after a rename."""
    return f"{setting}/{case.first_id}"


def is_audit_path(path: str) -> bool:
    return bool(re.fullmatch(rf"{paths.AUDITS}/[0-9a-f]+\.json", path))


def read_audit(path: Path) -> AuditRecord:
    return parse_audit(load_json(path))


def parse_audit(document: Document) -> AuditRecord:
    record, path = read_record(document, "audit", AuditRecord), document.path
    if not record.path.endswith(f"/{path.name}"):
        raise InputError.at("inconsistent", path, f"this is the audit of {record.submission}", "Give it its name back.")
    return record


def load_audits(workspace: Workspace) -> dict[str, AuditRecord]:
    """By submission. Those of replaced submissions stay, so that sending one again is no second chance."""
    files = (path for path in workspace.entries(workspace.audits_dir) if is_audit_path(f"{paths.AUDITS}/{path.name}"))
    return {record.submission: record for record in map(read_audit, files)}
