"""A case's reference image, its record, and the rule that only a sketch is ever thrown away."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.hashing import hash_bytes, hash_file
from curation.core.images import IMAGE_SUFFIXES
from curation.core.schemas import FORMAT_VERSION, is_valid, refuse_newer_format, require_valid
from curation.model.case import Case
from curation.model.records import InputHashes, Record, parse_record
from curation.model.workspace import Workspace

SCAFFOLD_MARK = "imagetime-reference"
"""The PNG text key under which a rendered scaffold names the hash of its reference."""


class ReferenceKind(StrEnum):
    """Whether a reference was drawn from the state table, supplied by a person or an import, or made by a model."""

    SKETCH = "sketch"
    SUPPLIED = "supplied"
    GENERATED = "generated"


class ReferenceStatus(StrEnum):
    """What a reference is good for. No model is sent one that is `outdated`, or that `failed` a check."""

    SKETCH = "sketch"
    UNCHECKED = "unchecked"
    CHECKED = "checked"
    OUTDATED = "outdated"
    FAILED = "failed"


class CheckResult(Record, frozen=True):
    """One check of a reference. `passed` is None if there was no usable answer."""

    name: str
    passed: bool | None


class ReferenceRequest(Record, frozen=True):
    """The request that made a generated reference. The schema does not say what its keys hold."""

    time: object = ""


class ReferenceRecord(Record, frozen=True):
    """What `reference_qc.json` says. `spec` is the hash of the spec that the reference was made for.

    `original_sha256` is that of a photograph before its metadata was removed for a release.
    """

    kind: ReferenceKind = ReferenceKind.SUPPLIED
    spec: str | None = None
    checks: tuple[CheckResult, ...] = ()
    inputs: InputHashes | None = None
    generation: ReferenceRequest = ReferenceRequest()
    source: str | None = None
    original_sha256: str | None = None

    def status(self, spec: str, prompts: Container[str | None]) -> ReferenceStatus:
        """`spec` is the hash of the case's spec now, and `prompts` holds that of its reference prompt."""
        if self.kind is ReferenceKind.SKETCH:
            return ReferenceStatus.SKETCH
        if prompt := (self.inputs or {}).get("prompt"):
            is_outdated = prompt not in prompts
        else:
            is_outdated = self.kind is ReferenceKind.SUPPLIED and self.spec not in (None, spec)
        answers = {check.passed for check in self.checks}
        if is_outdated or False in answers:
            return ReferenceStatus.OUTDATED if is_outdated else ReferenceStatus.FAILED
        return ReferenceStatus.CHECKED if answers == {True} else ReferenceStatus.UNCHECKED


@dataclass(frozen=True)
class Reference:
    """A reference image. `qc` is all of `reference_qc.json`, and is empty for a picture put in place by hand."""

    path: Path
    sha256: str
    qc: Mapping[str, Any]

    @cached_property
    def record(self) -> ReferenceRecord:
        return parse_record(self.qc, ReferenceRecord)

    @property
    def kind(self) -> ReferenceKind:
        return self.record.kind

    @property
    def digest(self) -> str:
        """What results are keyed on. It is the same before and after a photograph is cleaned."""
        return self.record.original_sha256 or self.sha256

    @property
    def failed(self) -> bool:
        return any(check.passed is False for check in self.record.checks)


def record_of(qc: object, sha256: str) -> ReferenceRecord:
    """What a `reference_qc.json` says of the image with this hash. One that it does not describe counts as supplied."""
    describes = isinstance(qc, dict) and is_valid(qc, "reference_qc") and qc["sha256"] == sha256
    return parse_record(qc, ReferenceRecord) if describes else ReferenceRecord()


def load_reference(workspace: Workspace, case_id: str) -> Reference | None:
    """The stored reference. A picture that its record does not describe counts as supplied, and outranks a sketch."""
    found = stored_references(workspace, case_id)
    return min(found, key=lambda reference: (reference.kind == ReferenceKind.SKETCH, bool(reference.qc)), default=None)


def stored_references(workspace: Workspace, case_id: str) -> list[Reference]:
    """One, unless a picture with another extension was put beside it by hand."""
    qc_path = workspace.reference_qc_path(case_id)
    stored = workspace.entries(workspace.contained(qc_path.parent)) if qc_path.parent.is_dir() else []
    qc: Mapping[str, Any] = {}
    if qc_path in stored:
        document = load_json(qc_path)
        refuse_newer_format(document)
        # The published releases have a file of this name in another shape.
        if isinstance(document.data, dict) and "format_version" in document.data:
            qc = require_valid(document, "reference_qc")
    found = []
    for path in stored:
        if path.stem == "reference" and path.suffix.lower() in IMAGE_SUFFIXES:
            sha256 = hash_file(path)
            found.append(Reference(path, sha256, qc if qc.get("sha256") == sha256 else {}))
    return found


def reference_qc(case: Case, kind: ReferenceKind, sha256: str, /, **details: Any) -> dict[str, Any]:
    """The content of `reference_qc.json`. `details` are further keys of its schema, such as `checks`."""
    spec = case.drawing_digest if kind == ReferenceKind.SKETCH else case.digest
    head = {"format_version": FORMAT_VERSION, "case_id": case.id, "kind": kind, "spec": spec, "sha256": sha256}
    return {**head, "checks": [], **details}


def store_reference(
    workspace: Workspace, case: Case, image: bytes, suffix: str, kind: ReferenceKind, /, **details: Any
) -> Reference:
    """Store a reference. An earlier real one is superseded with its scaffold, and never gives way to a sketch."""
    qc = reference_qc(case, kind, hash_bytes(image), **details)
    path = workspace.contained(workspace.reference_path(case.id, suffix))
    with workspace.lock():
        while old := load_reference(workspace, case.id):
            if old.kind != ReferenceKind.SKETCH and kind == ReferenceKind.SKETCH:
                return old
            remove_reference(workspace, case.id, old)
        # The record goes first: a picture without one would pass for a supplied photograph.
        write_file(workspace.reference_qc_path(case.id), dump_json(qc), durable=kind != ReferenceKind.SKETCH)
        write_file(path, image, durable=kind != ReferenceKind.SKETCH)
    return Reference(path, qc["sha256"], qc)


def scaffold_source(path: Path) -> str | None:
    """The hash of the reference from which `render` made this scaffold, or None if it came from elsewhere."""
    with path.open("rb") as file:
        _, marked, rest = file.read(256).partition(SCAFFOLD_MARK.encode() + b"\0")
    return rest[:64].decode("ascii", "replace") if marked else None


def remove_reference(workspace: Workspace, case_id: str, old: Reference) -> None:
    """Remove a reference with its scaffold. Whatever cannot be drawn again goes to `data/superseded/`."""
    scaffold = workspace.contained(workspace.scaffold_path(case_id))
    if scaffold.is_file():
        if scaffold_source(scaffold):
            scaffold.unlink()
        else:
            workspace.supersede(scaffold)
    if old.kind == ReferenceKind.SKETCH:
        old.path.unlink()
    else:
        workspace.supersede(old.path)
        if old.qc:
            workspace.supersede(workspace.reference_qc_path(case_id))
