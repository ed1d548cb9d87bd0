"""The kinds of stored thing beyond the sources, in one table. Merging, importing, building and pushing loop over it."""

import json
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from sys import intern
from typing import Any, Generic, TypeVar

from msgspec import structs

from curation.cases.settings import SCAFFOLD_SKETCH
from curation.core.documents import Document
from curation.core.files import dump_json, write_file
from curation.core.images import ImageInfo, check_image, check_image_header, read_image_bytes, without_private_data
from curation.core.schemas import FORMAT_VERSION
from curation.core.text import decode
from curation.store import paths
from curation.store.approvals import Approval
from curation.store.audits import AuditOutcome, AuditRecord
from curation.store.blob import Blob
from curation.store.filed import FiledRecord
from curation.store.kept import Kept
from curation.store.ratings import Ratings
from curation.store.records import PROVENANCE
from curation.store.references import (
    Reference,
    ReferenceKind,
    Scaffold,
    reference_qc,
    remove_reference,
    save_reference,
    scaffold_source,
)
from curation.store.scores import scores_agree
from curation.store.sheets import ListedRecord, Sheet, SheetStatus, store_record, store_sheet, supersede_sheet
from curation.store.sketches import NOTE_SUFFIX, Sketch, store_sketch
from curation.store.snapshot import Kind
from curation.store.sources import Source, is_submission, store_sources
from curation.store.verdicts import (
    Verdict,
    hash_of_said,
    parse_verdict,
    people_checklist,
    ratings_verdict,
    tie_verdicts,
)
from curation.store.version import Version
from curation.store.workspace import Workspace

E = TypeVar("E")
_Record = TypeVar("_Record", bound=FiledRecord)
Files = dict[str, Blob]


class KindRules(ABC, Generic[E]):
    """One row of the table. An entry goes by its case's first id, except where a release presents it."""

    is_decision = False
    """Whether it is somebody's word, which can be taken back. Its removal is then merged like any other change."""

    def noun(self, entry: E) -> str | None:
        """What an import counts it as, if it counts it."""
        return None

    def case_id(self, entry: E) -> str | None:
        return None

    def source(self, entry: E) -> str | None:
        """The id of the import that brought it, if one did."""
        return None

    def is_paid(self, entry: E) -> bool:
        """Whether it cannot be made again for nothing. Only such an entry counts as lost, or as removed."""
        return False

    def why_stale(self, entry: E, version: Version) -> str | None:
        return None

    def model(self, entry: E) -> str | None:
        return None

    def is_released(self, entry: E, version: Version) -> bool:
        return self.model(entry) not in version.history.withdrawn and not self.why_stale(entry, version)

    def are_same(self, one: Any, other: Any) -> bool:
        return bool(one.digest == other.digest)

    def rank(self, entry: E) -> tuple[int, ...]:
        """Of two entries for one key, the higher stands, whichever side has it."""
        return ()

    def settle(self, ours: E, theirs: E) -> E | None:
        """What stands of two entries of one rank that do not really conflict."""
        return None

    def picture(self, entry: E) -> tuple[Path, str] | None:
        """Its image's path and hash."""
        return None

    @abstractmethod
    def store(self, workspace: Workspace, old: E | None, new: E, image: tuple[bytes, ImageInfo] | None) -> None: ...

    def remove(self, workspace: Workspace, entry: E) -> None:
        """Move a paid entry or a decision to `data/superseded/`."""
        raise NotImplementedError

    @abstractmethod
    def release(self, entry: E, version: Version) -> tuple[E, Files]:
        """The entry as it leaves the workspace, and its files by their paths in a release."""


class _Credits(KindRules[Source]):
    def settle(self, ours: Source, theirs: Source) -> Source:
        return ours.with_terms(theirs.licence, theirs.credit)

    def store(self, workspace: Workspace, old: object, new: Source, image: object) -> None:
        store_sources(workspace, [new])

    def release(self, entry: Source, version: Version) -> tuple[Source, Files]:
        return version.outgoing.source(entry), {}


class _Filed(KindRules[_Record]):
    def settle(self, ours: _Record, theirs: _Record) -> _Record:
        return ours

    def store(self, workspace: Workspace, old: object, new: _Record, image: object) -> None:
        new.store(workspace)

    def release(self, entry: _Record, version: Version) -> tuple[_Record, Files]:
        return entry, {entry.path: Blob.of(Path(entry.path), entry.to_text().encode("utf-8"))}


class _Audits(_Filed[AuditRecord]):
    def is_released(self, entry: AuditRecord, version: Version) -> bool:
        return entry.outcome is not None and entry.model not in version.history.withdrawn

    def rank(self, entry: AuditRecord) -> tuple[int, ...]:
        return entry.outcome is AuditOutcome.DISPUTED, entry.tests


class _Decisions(_Filed[_Record]):
    is_decision = True

    def remove(self, workspace: Workspace, entry: _Record) -> None:
        workspace.supersede(workspace.data_dir / entry.path)


class _Declarations(_Decisions[Kept]):
    def noun(self, entry: Kept) -> str:
        return "declarations"


class _DecisionsOnReferences(_Decisions[Approval]):
    def noun(self, entry: Approval) -> str:
        return "approvals" if entry.approved else "rejections"

    def settle(self, ours: Approval, theirs: Approval) -> Approval:
        return max(ours, theirs, key=lambda approval: approval.time)


class _References(KindRules[Reference]):
    def noun(self, entry: Reference) -> str:
        return "references"

    def case_id(self, entry: Reference) -> str:
        return entry.case_id

    def source(self, entry: Reference) -> str | None:
        return entry.record.source

    def is_paid(self, entry: Reference) -> bool:
        return entry.kind is not ReferenceKind.SKETCH

    def why_stale(self, entry: Reference, version: Version) -> str | None:
        return "it was rejected" if version.is_rejected(entry) else version.why_stale(entry)

    def is_released(self, entry: Reference, version: Version) -> bool:
        """An outdated one is, since sheets that were made from it may still be current."""
        return version.case(entry.case_id) is not None and not version.is_rejected(entry)

    def are_same(self, one: Reference, other: Reference) -> bool:
        return one.digest == other.digest and self.is_paid(one) == self.is_paid(other)

    def rank(self, entry: Reference) -> tuple[int, ...]:
        return (self.is_paid(entry),)

    def settle(self, ours: Reference, theirs: Reference) -> Reference | None:
        """Taking their sketch keeps the bytes of the next release, whichever version drew it."""
        return None if self.is_paid(ours) else theirs

    def picture(self, entry: Reference) -> tuple[Path, str]:
        return entry.path, entry.sha256

    def store(self, workspace: Workspace, old: Reference | None, new: Reference, image: Any) -> None:
        if old and old.qc and self.are_same(old, new):
            # The picture stays, since this may be the original of one that was cleaned.
            keys = {name: value for name, value in new.qc.items() if name in ("spec", "inputs")}
            kept = {name: value for name, value in old.qc.items() if name != "inputs"}
            write_file(workspace.reference_qc_path(new.case_id), dump_json(kept | keys))
            return
        if old and not self.is_paid(new):
            remove_reference(workspace, old)
        save_reference(workspace, image[0], image[1].suffix, {**new.qc, "case_id": new.case_id})

    def remove(self, workspace: Workspace, entry: Reference) -> None:
        remove_reference(workspace, entry)

    def release(self, entry: Reference, version: Version) -> tuple[Reference, Files]:
        """Only a supplied picture loses its metadata."""
        case = version.catalog.cases[version.history.present_id(entry.case_id)]
        check_image_header(entry.path)
        blob = Blob(entry.path, entry.path.stat().st_size, entry.sha256)
        qc = version.outgoing.reference(entry.qc or reference_qc(case, entry.kind, entry.sha256)) | {"case_id": case.id}
        if entry.kind is ReferenceKind.SUPPLIED:
            blob = blob.changed_by(partial(without_private_data, path=entry.path))
        if blob.sha256 != entry.sha256:
            qc |= {"sha256": blob.sha256, "original_sha256": entry.digest}
        files = {
            paths.reference_path(case.id, entry.path.suffix.lower()): blob,
            paths.reference_qc_path(case.id): Blob.of(entry.path, dump_json(qc).encode("utf-8")),
        }
        return replace(entry, sha256=blob.sha256, qc=qc), files


class _Scaffolds(KindRules[Scaffold]):
    def noun(self, entry: Scaffold) -> str:
        return "scaffolds"

    def case_id(self, entry: Scaffold) -> str:
        return entry.case_id

    def why_stale(self, entry: Scaffold, version: Version) -> str | None:
        return version.why_stale(entry)

    def settle(self, ours: Scaffold, theirs: Scaffold) -> Scaffold | None:
        """One that `render` made can be made again."""
        return theirs if scaffold_source(ours.path) else None

    def picture(self, entry: Scaffold) -> tuple[Path, str]:
        return entry.path, entry.digest

    def store(self, workspace: Workspace, old: object, new: Scaffold, image: Any) -> None:
        path = workspace.contained(workspace.scaffold_path(new.case_id))
        (workspace.replace_file if path.is_file() and not scaffold_source(path) else write_file)(path, image[0])

    def release(self, entry: Scaffold, version: Version) -> tuple[Scaffold, Files]:
        path = paths.scaffold_path(version.history.present_id(entry.case_id))
        return entry, {path: Blob(entry.path, entry.path.stat().st_size, entry.digest)}


class _Sketches(KindRules[Sketch]):
    def case_id(self, entry: Sketch) -> str:
        return entry.case_id

    def why_stale(self, entry: Sketch, version: Version) -> str | None:
        case = version.case(entry.case_id)
        is_kept = case and entry.stays_for(case) and version.prompts.has_setting(case, SCAFFOLD_SKETCH)
        return None if is_kept else version.why_stale(entry)

    def rank(self, entry: Sketch) -> tuple[int, ...]:
        return (entry.is_used,)

    def settle(self, ours: Sketch, theirs: Sketch) -> Sketch | None:
        return None if ours.is_used else theirs

    def picture(self, entry: Sketch) -> tuple[Path, str]:
        return entry.path, entry.digest

    def store(self, workspace: Workspace, old: Sketch | None, new: Sketch, image: Any) -> None:
        store_sketch(workspace, old, new.case_id, image[0], new.drawn_from)

    def release(self, entry: Sketch, version: Version) -> tuple[Sketch, Files]:
        path = PurePosixPath(paths.sketch_path(version.history.present_id(entry.case_id)))
        return entry, {
            str(path): Blob(entry.path, entry.path.stat().st_size, entry.digest),
            str(path.with_suffix(NOTE_SUFFIX)): Blob.of(entry.path, " ".join(entry.drawn_from).encode("utf-8")),
        }


class _Sheets(KindRules[Sheet]):
    def noun(self, entry: Sheet) -> str:
        return "sheets" if entry.image_name else "records"

    def case_id(self, entry: Sheet) -> str:
        return entry.item.case_id

    def model(self, entry: Sheet) -> str:
        return entry.item.model

    def source(self, entry: Sheet) -> str | None:
        return entry.source

    def is_paid(self, entry: Sheet) -> bool:
        return entry.is_finished

    def why_stale(self, entry: Sheet, version: Version) -> str | None:
        return version.why_stale(entry)

    def rank(self, entry: Sheet) -> tuple[int, ...]:
        return ((SheetStatus.FAILED, SheetStatus.UNKNOWN, SheetStatus.REFUSED, SheetStatus.DONE).index(entry.status),)

    def settle(self, ours: Sheet, theirs: Sheet) -> Sheet | None:
        if ours.sha256 != theirs.sha256:
            return None
        return theirs if _lacks_its_record(ours, theirs) else _as_submitted(ours, theirs)

    def are_same(self, one: Sheet, other: Sheet) -> bool:
        return one.digest == other.digest and not _lacks_its_record(one, other)

    def picture(self, entry: Sheet) -> tuple[Path, str] | None:
        return (entry.path, entry.sha256) if entry.path and entry.sha256 else None

    def store(self, workspace: Workspace, old: Sheet | None, new: Sheet, image: Any) -> None:
        if image is None:
            supersede_sheet(workspace, new.item)
            store_record(workspace, new.item, new.status, new.read_record())
            return
        with workspace.lock():
            tie_verdicts(workspace, new.item, new.sha256)
            store_sheet(workspace, new.item, image[0], image[1], new.read_record())

    def remove(self, workspace: Workspace, entry: Sheet) -> None:
        supersede_sheet(workspace, entry.item)

    def release(self, entry: Sheet, version: Version) -> tuple[Sheet, Files]:
        """The record is made true of an image that was put in place by hand, which nothing has decoded yet."""
        item = entry.item.for_case(version.history.present_id(entry.item.case_id))
        record = {"format_version": FORMAT_VERSION, **entry.read_record(), **item.to_json(), "status": entry.status}
        if entry.path and (record.get("sha256") != entry.sha256 or "size" not in record):
            info = check_image(image := read_image_bytes(entry.path), entry.path)
            record |= {"sha256": entry.sha256, "size": len(image), "width": info.width, "height": info.height}
        elif entry.path:
            check_image_header(entry.path)
        released = structs.replace(entry, record=ListedRecord.parse(version.outgoing.record(record)))
        if not entry.path:
            return released, {}
        path = intern(paths.sheet_path(item, entry.path.suffix.lower()))
        return released, {path: Blob(str(entry.path), record["size"], intern(record["sha256"]))}


class _Verdicts(KindRules[Verdict]):
    def noun(self, entry: Verdict) -> str:
        return "table_rows" if entry.is_table_row else "verdicts" if entry.top == paths.EVALUATIONS else "checklists"

    def case_id(self, entry: Verdict) -> str:
        return entry.item.case_id

    def model(self, entry: Verdict) -> str:
        return entry.item.model

    def source(self, entry: Verdict) -> str | None:
        return entry.source

    def is_paid(self, entry: Verdict) -> bool:
        return True

    def why_stale(self, entry: Verdict, version: Version) -> str | None:
        return version.why_stale(entry)

    def are_same(self, one: Verdict, other: Verdict) -> bool:
        return (bool(one.sha256) and one.sha256 == other.sha256) or one.digest == other.digest

    def rank(self, entry: Verdict) -> tuple[int, ...]:
        """A verdict outranks a table's row, and a score the lack of one."""
        return not entry.is_table_row, entry.has_result or entry.is_ratings

    def settle(self, ours: Verdict, theirs: Verdict) -> Verdict | None:
        if ours.is_ratings and theirs.is_ratings:
            return _with_both_ratings(ours, theirs)
        if ours.answers and (joined := _with_both_answers(ours, theirs)):
            return joined
        if not (scores_agree(ours.scores, theirs.scores) if ours.is_table_row else ours.said == theirs.said):
            return None

        def detail(verdict: Verdict) -> tuple[bool, bool]:
            return bool(verdict.scores and verdict.scores.dimensions), verdict.provenance.protocol is not None

        return theirs if detail(theirs) > detail(ours) else _as_submitted(ours, theirs)

    def store(self, workspace: Workspace, old: object, new: Verdict, image: object) -> None:
        workspace.replace_file(workspace.verdict_path(new.judge, new.item, new.top), new.content())

    def remove(self, workspace: Workspace, entry: Verdict) -> None:
        workspace.supersede(entry.path)

    def release(self, entry: Verdict, version: Version) -> tuple[Verdict, Files]:
        shown, cleaned = entry.for_case(version.history.present_id(entry.item.case_id)), {}

        def clean(content: bytes) -> bytes:
            data = json.loads(decode(content, entry.path))
            cleaned.update(version.outgoing.verdict(shown.refiled(data)))
            return content if cleaned == data else dump_json(cleaned).encode("utf-8")

        blob = Blob(entry, entry.size, entry.sha256).changed_by(clean)
        if not (is_clean := blob.sha256 == entry.sha256):
            entry = parse_verdict(Document(entry.path, "", cleaned, dict), blob.read(), entry.judge, shown.item)
            entry = entry.summary().for_case(version.history.first_id(shown.item.case_id))
        released = structs.replace(entry, known_said=hash_of_said(cleaned, is_clean=is_clean))
        cleaned.clear()
        return released, {
            intern(paths.verdict_path(entry.judge, shown.item, entry.top)): structs.replace(blob, file=released)
        }


_Submitted = TypeVar("_Submitted", Sheet, Verdict)


def _as_submitted(ours: _Submitted, theirs: _Submitted) -> _Submitted | None:
    """Of two copies of one result. The submitter's own workspace takes the one that says it was submitted."""
    if not is_submission(theirs.source) or ours.source == theirs.source:
        return ours
    return None if is_submission(ours.source) else theirs


def _lacks_its_record(ours: Sheet, theirs: Sheet) -> bool:
    """Whether an import was cut short between storing the image and storing its record."""
    is_described = isinstance(ours.record, ListedRecord) or ours.record.sha256 == ours.sha256
    return bool(ours.path and not is_described and (theirs.source or theirs.record.inputs))


def _with_both_ratings(ours: Verdict, theirs: Verdict) -> Verdict | None:
    """Raters who were added on both sides all stay, if they rated the same sheet."""
    full = ours.read()
    here, there = Ratings.parse(full.data), Ratings.parse(theirs.read().data)
    if len({ours.provenance.sheet, theirs.provenance.sheet} - {None}) > 1 or here.clashes(there):
        return None
    if (joined := here.joined(there)) in (here, there):
        return ours if joined == here else theirs
    return ratings_verdict(ours.judge, ours.item, joined, full.refiled(full.data)[PROVENANCE], ours.path)


def _with_both_answers(ours: Verdict, theirs: Verdict) -> Verdict | None:
    """The same for people's checklists."""
    full = ours.read()
    here, there = full.data.get("by_rater"), theirs.read().data.get("by_rater")
    if not (here and there) or ours.provenance.inputs != theirs.provenance.inputs or here | there != there | here:
        return None
    if (joined := here | there) in (here, there):
        return ours if joined == here else theirs
    return people_checklist(ours.judge, ours.item, joined, full.refiled(full.data)[PROVENANCE], ours.path)


FILED: dict[Kind, type[FiledRecord]] = {Kind.AUDIT: AuditRecord, Kind.APPROVAL: Approval, Kind.KEPT: Kept}
"""The kinds that every reader finds by their type alone."""
KINDS: dict[Kind, KindRules[Any]] = {
    Kind.CREDIT: _Credits(),
    Kind.AUDIT: _Audits(),
    Kind.APPROVAL: _DecisionsOnReferences(),
    Kind.KEPT: _Declarations(),
    Kind.REFERENCE: _References(),
    Kind.SCAFFOLD: _Scaffolds(),
    Kind.SKETCH: _Sketches(),
    Kind.SHEET: _Sheets(),
    Kind.VERDICT: _Verdicts(),
    Kind.CHECKLIST: _Verdicts(),
}
