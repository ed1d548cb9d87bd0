"""Sheets on disk, each with a record of how it was made."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from curation.core.documents import load_json, parse_json
from curation.core.errors import InputError
from curation.core.files import dump_json, unchanged_since, write_file
from curation.core.hashing import hash_bytes, hash_file
from curation.core.images import IMAGE_SUFFIXES, ImageInfo
from curation.core.limits import TABLE_BYTES
from curation.core.names import composed
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.core.text import read_text
from curation.model.items import Item
from curation.model.workspace import Workspace


class SheetStatus(StrEnum):
    """What came of the request for a sheet. `failed` surely made nothing, and `unknown` may have been paid for."""

    DONE = "done"
    REFUSED = "refused"
    FAILED = "failed"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Sheet:
    """The outcome of an item. There is an image at `path` exactly when `status` is `done`.

    `record` follows `generation.schema.json`, and is empty for an image that was put in place by hand.
    """

    item: Item
    status: SheetStatus
    path: Path | None
    sha256: str | None
    record: Mapping[str, Any]

    @property
    def source(self) -> str | None:
        """The id of the import that brought it, if one did."""
        source: str | None = self.record.get("imported", {}).get("source")
        return source


def load_sheet(workspace: Workspace, item: Item) -> Sheet | None:
    paths = (workspace.sheet_path(item, suffix) for suffix in (*IMAGE_SUFFIXES, ".json"))
    return _sheet(item, [workspace.contained(path) for path in paths if path.is_file()])


def stored_sheets(workspace: Workspace) -> Iterator[Sheet]:
    for setting in workspace.setting_folders(workspace.generations_dir):
        for model in workspace.entries(setting):
            by_case: dict[str, list[Path]] = {}
            for path in workspace.entries(model):
                by_case.setdefault(composed(path.stem), []).append(path)
            for case_id, stored_id in workspace.history.latest(by_case).items():
                if sheet := _sheet(Item(setting.name, composed(model.name), case_id), by_case[stored_id]):
                    yield sheet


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
        if old and old.path and (old.sha256, old.path) != (sha256, path):
            supersede_sheet(workspace, item)
        # The image goes first: it is what was paid for, and a record that is newer than it vouches for its hash.
        write_file(path, image, durable="imported" not in details)
        record = store_record(workspace, item, SheetStatus.DONE, {**details, **facts})
    return Sheet(item, SheetStatus.DONE, path, sha256, record)


def store_record(workspace: Workspace, item: Item, status: str, details: Mapping[str, Any]) -> dict[str, Any]:
    """Write an item's record. Before a request it says `unknown`, which is what a kill should leave behind."""
    head = {"format_version": FORMAT_VERSION, **vars(item), "status": status}
    record = {**head, **details, **head}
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


def _sheet(item: Item, paths: list[Path]) -> Sheet | None:
    images = [path for path in paths if path.suffix.lower() in IMAGE_SUFFIXES]
    record_path = next((path for path in paths if path.suffix == ".json"), None)
    record = require_valid(load_json(record_path), "generation") if record_path else {}
    if len(images) > 1:
        raise InputError.at("two-sheets", images[0], f"{images[1].name} is a sheet for the same case", "Move one away.")
    if not images:
        return (
            Sheet(item, SheetStatus(record["status"]), None, None, record)
            if record and record["status"] != SheetStatus.DONE
            else None
        )
    image = images[0].stat()
    vouched = (
        record_path and record.get("size") == image.st_size and unchanged_since(image, record_path.stat().st_mtime_ns)
    )
    sha256 = record["sha256"] if vouched and "sha256" in record else hash_file(images[0])
    return Sheet(item, SheetStatus.DONE, images[0], sha256, record)
