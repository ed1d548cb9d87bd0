"""The plain files of a release, parsed. Every table is derived from this alone, by `build` and `verify` alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from curation.core.documents import parse_json
from curation.core.errors import InputError
from curation.core.hashing import hash_bytes
from curation.core.images import IMAGE_SUFFIXES
from curation.core.text import decode
from curation.model import paths
from curation.model.audits import AuditRecord, is_audit_path, parse_audit
from curation.model.case import Case
from curation.model.domains import domain_of
from curation.model.items import Item
from curation.model.manifest import About
from curation.model.rankings import Rankings
from curation.model.records import parse_record
from curation.model.references import ReferenceKind, ReferenceRecord
from curation.model.rubric import Rubric
from curation.model.settings import SETTINGS
from curation.model.sheets import SheetRecord
from curation.model.sources import Source
from curation.model.standings import ModelStanding, submitted_standings
from curation.model.verdicts import Verdict
from curation.release.table import json_line


@dataclass(frozen=True, slots=True)
class Blob:
    """A file on this machine, and what it held when it was looked at. `content` is published in its place.

    `file` may be text, which takes a third of the memory that a `Path` does.
    """

    file: Path | str
    size: int
    sha256: str
    content: bytes | None = None

    @classmethod
    def of(cls, source: Path, content: bytes) -> "Blob":
        """What is published in place of the file `source`."""
        return cls(source, len(content), hash_bytes(content), content)

    @property
    def source(self) -> Path:
        return Path(self.file)

    def read(self) -> bytes:
        """The bytes, if they are still the same."""
        if self.content is not None:
            return self.content
        with self.source.open("rb") as file:
            data = file.read(self.size + 1)
        if hash_bytes(data) != self.sha256:
            raise self.changed()
        return data

    def read_into(self, space: memoryview) -> None:
        """`read`, into memory of this size, which saves allocating and copying each image."""
        with self.source.open("rb") as file:
            whole = file.readinto(space) == self.size and not file.read(1)
        if not whole or hash_bytes(space) != self.sha256:
            raise self.changed()

    def changed(self) -> InputError:
        return changed_error(self.source)


def changed_error(path: Path) -> InputError:
    message = "the file is not what it was when its hash was taken"
    remedy = "If another command was changing it, run this one again. Otherwise restore the file."
    return InputError.at("changed", path, message, remedy)


class ListedRecord(SheetRecord, frozen=True):
    """A sheet's record, with its `line` in the release's list of records, which holds all its keys."""

    line: bytes = b""

    @classmethod
    def parse(cls, record: Mapping[str, Any]) -> "ListedRecord":
        return parse_record({**record, "line": json_line(record)}, cls)


@dataclass(frozen=True)
class Contents:
    """`files` are by their path in the release. `records` include the refusals.

    `history` has the rows of `case_history_row.schema.json`.
    """

    about: About
    rubric: Rubric
    cases: Mapping[str, Case]
    references: Mapping[str, ReferenceRecord]
    records: Mapping[Item, ListedRecord]
    verdicts: Sequence[Verdict]
    sources: Sequence[Source]
    files: Mapping[str, Blob]
    history: Sequence[Mapping[str, Any]]

    @cached_property
    def reference_kinds(self) -> dict[str, ReferenceKind]:
        return {case_id: record.kind for case_id, record in self.references.items()}

    @cached_property
    def rankings(self) -> Rankings:
        return Rankings(self.verdicts, self.about.judge, self.about.declaration)

    @cached_property
    def audits(self) -> dict[str, AuditRecord]:
        """By submission."""
        found = (
            parse_audit(parse_json(decode(blob.read(), blob.source), blob.source))
            for path, blob in self.files.items()
            if is_audit_path(path)
        )
        return {record.submission: record for record in found}

    @cached_property
    def standings(self) -> dict[str, ModelStanding]:
        """The standing of each submitted model. Every other is the maintainers'."""
        sheets = ((item, record.source) for item, record in self.records.items())
        return submitted_standings(sheets, self.verdicts, self.cases, self.audits)

    @cached_property
    def domains(self) -> dict[str, str]:
        """Each case's domain."""
        return {case.id: domain_of(case, self.about.domains) for case in self.cases.values()}

    def domains_in(self, setting: str) -> dict[str, str]:
        """`domains`, for the cases that have this setting."""
        prompt = SETTINGS[setting].prompt
        return {case: domain for case, domain in self.domains.items() if paths.prompt_path(case, prompt) in self.files}

    @cached_property
    def sheets(self) -> dict[Item, str]:
        """The path of each sheet."""
        found = {item: self.image(paths.sheet_path(item, "")) for item in sorted(self.records)}
        return {item: path for item, path in found.items() if path}

    @property
    def licences(self) -> list[str]:
        """Every licence that covers some part."""
        own = [self.about.licence] if self.about.own_data else []
        return list(dict.fromkeys([*own, *(source.licence for source in self.sources)]))

    def image(self, stem: str) -> str | None:
        """The path of the image that begins so, whatever its format."""
        return next((stem + suffix for suffix in IMAGE_SUFFIXES if stem + suffix in self.files), None)
