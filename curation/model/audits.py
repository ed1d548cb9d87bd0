"""The record of a submission's audit: in `data/audits/`, and once it has an outcome in a release's `audits/`."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from pathlib import Path

from msgspec import convert

from curation.core.documents import Document, load_json
from curation.core.errors import InputError
from curation.core.files import dump_json
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model import paths
from curation.model.case import Case
from curation.model.sources import SUBMISSION
from curation.model.workspace import Workspace


class AuditOutcome(StrEnum):
    """What an audit found. With `inconclusive`, the model stays self-reported."""

    PASSED = "passed"
    INCONCLUSIVE = "inconclusive"
    DISPUTED = "disputed"


@dataclass(frozen=True)
class AuditRecord:
    """The keys of `audit.schema.json`. `submitted` and `audited` hold overall scores by `audit_key`."""

    submission: str
    model: str
    judge: str
    seed: str
    sheets: int
    submitted: Mapping[str, float]
    audited: Mapping[str, float | None] = field(default_factory=dict)
    tests: int = 0
    outcome: AuditOutcome | None = None
    gap: float | None = None
    p_value: float | None = None

    @property
    def path(self) -> str:
        """Where it lies in a release, and under `data/`."""
        return f"{paths.AUDITS}/{self.submission.removeprefix(SUBMISSION)}.json"

    def to_text(self) -> str:
        return dump_json({"format_version": FORMAT_VERSION, **asdict(self)})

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
    record, path = convert(require_valid(document, "audit"), AuditRecord, strict=False), document.path
    if not record.path.endswith(f"/{path.name}"):
        raise InputError.at("inconsistent", path, f"this is the audit of {record.submission}", "Give it its name back.")
    return record


def load_audits(workspace: Workspace) -> dict[str, AuditRecord]:
    """By submission. Those of replaced submissions stay, so that sending one again is no second chance."""
    files = (path for path in workspace.entries(workspace.audits_dir) if is_audit_path(f"{paths.AUDITS}/{path.name}"))
    return {record.submission: record for record in map(read_audit, files)}
