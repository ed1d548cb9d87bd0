"""Sheets on disk, each with a record of how it was made."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from curation.core.documents import load_json, parse_json
from curation.core.errors import InputError
from curation.core.files import atomic_writer, dump_json, holds, unchanged_since, write_file
from curation.core.hashing import hash_bytes, hash_file
from curation.core.images import IMAGE_SUFFIXES, ImageInfo
from curation.core.limits import TABLE_BYTES
from curation.core.names import composed
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.core.text import read_text
from curation.model.items import Item
from curation.model.records import ImportRecord, InputHashes, Record, parse_record, share_hashes
from curation.model.workspace import Workspace


class SheetStatus(StrEnum):
    """What came of the request for a sheet. `failed` surely made nothing, and `unknown` may have been paid for."""

    DONE = "done"
    REFUSED = "refused"
    FAILED = "failed"
    UNKNOWN = "unknown"


class SheetRecord(Record, frozen=True):
    """How a sheet was made, or why there is none. An image that was put in place by hand has an empty record."""

    status: SheetStatus = SheetStatus.DONE
    sha256: str | None = None
    size: int | None = None
    width: int | None = None
    height: int | None = None
    inputs: InputHashes | None = None
    provider_model: str | None = None
    answered_by: str | None = None
    parameters: dict[str, Any] | None = None
    time: str = ""
    attempts: int = 0
    cost: float | None = None
    truncation: dict[str, int] | None = None
    imported: ImportRecord | None = None

    def __post_init__(self) -> None:
        share_hashes(self.inputs)

    @property
    def source(self) -> str | None:
        """The id of the import that brought the sheet, if one did."""
        return self.imported.source if self.imported else None


class Sheet(Record, frozen=True):
    """The outcome of an item, stored in `folder`. It has an image exactly when `status` is `done`."""

    item: Item
    folder: Path
    image_name: str | None
    record_name: str | None
    sha256: str | None
    record: SheetRecord

    @property
    def status(self) -> SheetStatus:
        return SheetStatus.DONE if self.image_name else self.record.status

    @property
    def path(self) -> Path | None:
        return self.folder / self.image_name if self.image_name else None

    @property
    def source(self) -> str | None:
        return self.record.source

    def read_record(self) -> Mapping[str, Any]:
        """All that the record's file holds now."""
        return _load_record(self.folder / self.record_name) if self.record_name else {}


class SheetFolder(NamedTuple):
    """The folder with one model's sheets in one setting."""

    path: Path
    setting: str
    model: str

    def read(self, workspace: Workspace) -> Iterator[Sheet]:
        by_case: dict[str, list[Path]] = {}
        for path in workspace.entries(self.path):
            by_case.setdefault(composed(path.stem), []).append(path)
        for case_id, stored_id in workspace.history.latest(by_case).items():
            if sheet := _sheet(Item(self.setting, self.model, case_id), by_case[stored_id]):
                yield sheet


def sheet_folders(workspace: Workspace) -> Iterator[SheetFolder]:
    for setting in workspace.setting_folders(workspace.generations_dir):
        yield from (SheetFolder(model, setting.name, composed(model.name)) for model in workspace.entries(setting))


def load_sheet(workspace: Workspace, item: Item) -> Sheet | None:
    paths = (workspace.sheet_path(item, suffix) for suffix in (*IMAGE_SUFFIXES, ".json"))
    return _sheet(item, [workspace.contained(path) for path in paths if path.is_file()])


def read_records(path: Path) -> Iterator[tuple[Item, Mapping[str, Any]]]:
    """The records that a release lists, one to a line."""
    for number, line in enumerate(read_text(path, TABLE_BYTES).split("\n"), 1):
        if line.strip():
            record = require_valid(parse_json(line, path, number), "generation")
            yield Item(record["setting"], record["model"], record["case_id"]), record


def store_sheet(workspace: Workspace, item: Item, image: bytes, info: ImageInfo, details: Mapping[str, Any]) -> Sheet:
    """Store an image that `check_image` has decoded. A different one that was there is superseded."""
    sha256, path = hash_bytes(image), workspace.contained(workspace.sheet_path(item, info.suffix))
    facts = {"sha256": sha256, "size": len(image), "width": info.width, "height": info.height}
    with workspace.lock():
        old = load_sheet(workspace, item)
        # The image goes first: it is what was paid for, and a record that is newer than it vouches for its hash.
        if not holds(path, image):
            with atomic_writer(path, durable="imported" not in details) as file:
                file.write(image)
                file.flush()
                # Only once the new image is on the disk does the old result make room for it.
                if old and (old.path or old.status is SheetStatus.REFUSED):
                    supersede_sheet(workspace, item)
                    store_record(workspace, item, SheetStatus.UNKNOWN, details)
        record = store_record(workspace, item, SheetStatus.DONE, {**details, **facts})
    return Sheet(item, path.parent, path.name, f"{path.stem}.json", sha256, parse_record(record, SheetRecord))


def sheet_record(item: Item, status: SheetStatus, details: Mapping[str, Any]) -> dict[str, Any]:
    head = {"format_version": FORMAT_VERSION, **vars(item), "status": status}
    return {**head, **details, **head}


def store_record(workspace: Workspace, item: Item, status: SheetStatus, details: Mapping[str, Any]) -> dict[str, Any]:
    """Write an item's record. Before a request it says `unknown`, which is what a kill should leave behind."""
    record = sheet_record(item, status, details)
    path = workspace.contained(workspace.sheet_record_path(item))
    # A kill can part a superseded sheet from its record, which must still follow it.
    if path.is_file() and load_json(path).data.get("sha256") not in (None, record.get("sha256")):
        workspace.supersede(path)
    write_file(path, dump_json(record))
    return record


def supersede_sheet(workspace: Workspace, item: Item) -> None:
    """Move an item's image and record, if it has them, to `data/superseded/`."""
    with workspace.lock():
        for suffix in (*IMAGE_SUFFIXES, ".json"):
            if (path := workspace.sheet_path(item, suffix)).is_file():
                workspace.supersede(path)


def _load_record(path: Path) -> Mapping[str, Any]:
    record: Mapping[str, Any] = require_valid(load_json(path), "generation")
    return record


def _sheet(item: Item, paths: list[Path]) -> Sheet | None:
    images = [path for path in paths if path.suffix.lower() in IMAGE_SUFFIXES]
    record_path = next((path for path in paths if path.suffix == ".json"), None)
    record = parse_record(_load_record(record_path), SheetRecord) if record_path else SheetRecord()
    record_name = record_path.name if record_path else None
    if len(images) > 1:
        raise InputError.at("two-sheets", images[0], f"{images[1].name} is a sheet for the same case", "Move one away.")
    if not images:
        is_lost = record.status is SheetStatus.DONE
        return None if is_lost else Sheet(item, paths[0].parent, None, record_name, None, record)
    image = images[0].stat()
    is_described = (
        record_path and record.size == image.st_size and unchanged_since(image, record_path.stat().st_mtime_ns)
    )
    sha256 = record.sha256 if is_described and record.sha256 else hash_file(images[0])
    return Sheet(item, images[0].parent, images[0].name, record_name, sha256, record)
