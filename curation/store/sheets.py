"""Sheets on disk, each with a record of how it was made."""

import json
from collections.abc import Iterator, Mapping
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from msgspec import structs
from msgspec.structs import force_setattr

from curation.cases.settings import SETTINGS
from curation.core.documents import json_lines, load_json
from curation.core.errors import InputError
from curation.core.files import atomic_writer, dump_json, holds, json_line, unchanged_since, write_file
from curation.core.hashing import hash_bytes, hash_file, hash_json
from curation.core.images import IMAGE_SUFFIXES, ImageInfo, Picture
from curation.core.names import composed
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.core.typed import HASH, Hash, about, parse_record
from curation.store.blob import changed_error
from curation.store.items import Item
from curation.store.records import Adapter, ImportRecord, InputHashes, Record, shared, with_keys
from curation.store.sources import is_submission
from curation.store.workspace import Workspace


class SheetStatus(StrEnum):
    """What came of the request for a sheet. `failed` surely made nothing, and `unknown` may have been paid for."""

    DONE = "done"
    REFUSED = "refused"
    FAILED = "failed"
    UNKNOWN = "unknown"


class Truncation(Record, frozen=True):
    tokens: Annotated[int, about("How many tokens the prompt had.")]
    kept: Annotated[int, about("How many of them the model read.")]


class SheetRecord(Record, frozen=True):
    """How a sheet was made, or why there is none. An image that was put in place by hand has an empty record."""

    status: SheetStatus = SheetStatus.DONE
    sha256: Annotated[Hash | None, about("The hash of the image.", null=False)] = None
    size: Annotated[int | None, about("The image's size in bytes.", minimum=1, null=False)] = None
    width: Annotated[int | None, about("Its width in pixels, as displayed.", minimum=1, null=False)] = None
    height: Annotated[int | None, about("Its height in pixels, as displayed.", minimum=1, null=False)] = None
    inputs: Annotated[
        InputHashes | None, about("The hashes of what was sent.", additionalProperties=HASH, null=False)
    ] = None
    provider_model: Annotated[str | None, about("The provider's id for the model that was asked.", null=False)] = None
    answered_by: Annotated[str | None, about("The model that the reply named, if it named one.")] = None
    parameters: Annotated[dict[str, Any] | None, about("The model's parameters at the time.", null=False)] = None
    time: Annotated[str, about("When the last request was sent, in UTC, as ISO 8601.")] = ""
    attempts: Annotated[int, about("How many requests were sent. All but the last surely made nothing.", minimum=0)] = 0
    cost: Annotated[float | None, about("The configured price in US dollars, or 0 if nothing was made.", minimum=0)] = (
        None
    )
    truncation: Annotated[Truncation | None, about("How the prompt was cut, if it is known to have been.")] = None
    imported: Annotated[ImportRecord | None, about("Present on an imported sheet.", null=False)] = None

    def __post_init__(self) -> None:
        force_setattr(self, "inputs", shared(self.inputs))

    @property
    def source(self) -> str | None:
        """The id of the import that brought the sheet, if one did."""
        return self.imported.source if self.imported else None


class SheetFile(SheetRecord, frozen=True, kw_only=True):
    """The whole of a record's file, with the keys that are written only for people to read."""

    setting: Annotated[str, about("The setting.", enum=[*SETTINGS])]
    model: Annotated[str, about("The model's id in the workspace.")]
    case_id: Annotated[str, about("The case.")]
    status: Annotated[
        SheetStatus, about('With "failed" surely nothing was made, and with "unknown" the outcome was lost.')
    ]
    backend: Annotated[str, about("The back end that was used.")] = ""
    seed: Annotated[int | None, about("The seed, or null if the model takes none or made no image.")] = None
    seconds: Annotated[float | None, about("How long the last request took, if its end was seen.", minimum=0)] = None
    reason: Annotated[str, about("Why it was requested.", enum=["missing", "failed", "stale", "unknown", "redo"])] = ""
    rewritten_prompt: Annotated[str | None, about("The text that took the prompt's place, if one is known.")] = None
    notes: Annotated[tuple[str, ...], about("What else bears on the protocol.")] = ()
    error: Annotated[str | None, about("Why there is no sheet, in the server's words where it gave any.")] = None
    kept_reply: Annotated[str | None, about("Where under data/ a reply with no usable image was kept.")] = None
    tool_version: Annotated[str, about("The version of imagetime-curation that sent the request.")] = ""


class ListedRecord(SheetRecord, frozen=True):
    """A record that has no file of its own. Its `line`, as in a release's list of records, holds all its keys."""

    line: bytes = b""

    @classmethod
    def parse(cls, record: Mapping[str, Any], adapt: Adapter = dict) -> "ListedRecord":
        return parse_record({**adapt(record), "line": json_line(record)}, cls)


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
    def is_finished(self) -> bool:
        """Whether the model answered, with an image or a refusal."""
        return self.status in (SheetStatus.DONE, SheetStatus.REFUSED)

    @property
    def path(self) -> Path | None:
        return self.folder / self.image_name if self.image_name else None

    @property
    def source(self) -> str | None:
        return self.record.source

    @property
    def digest(self) -> str:
        """Its source counts only if it is a submission, since that decides the model's standing."""
        return hash_json([self.sha256 or self.status, *filter(is_submission, [self.source])])

    def for_case(self, case_id: str) -> "Sheet":
        """The same sheet under another of its case's ids."""
        return self if case_id == self.item.case_id else structs.replace(self, item=self.item.for_case(case_id))

    def read_record(self) -> dict[str, Any]:
        """All that the record holds, with this sheet's keys."""
        if isinstance(self.record, ListedRecord):
            data = json.loads(self.record.line)
        else:
            data = _load_record(self.folder / self.record_name) if self.record_name else {}
            if (data.get("sha256"), data.get("time", "")) != (self.record.sha256, self.record.time):
                raise changed_error(self.folder / str(self.record_name))
        return with_keys(data, self.record.inputs, self.record.imported)


def listed_sheet(item: Item, picture: Picture | None, folder: Path, record: ListedRecord) -> Sheet:
    """One that is not stored yet. `folder` is where it came from, if it has no picture."""
    if picture:
        return Sheet(item, picture.path.parent, picture.path.name, None, picture.sha256, record)
    return Sheet(item, folder, None, None, None, record)


def load_sheet(workspace: Workspace, item: Item) -> Sheet | None:
    paths = (workspace.sheet_path(item, suffix) for suffix in (*IMAGE_SUFFIXES, ".json"))
    return read_sheet(item, [workspace.contained(path) for path in paths if path.is_file()])


def read_records(path: Path) -> Iterator[tuple[Item, Mapping[str, Any]]]:
    """The records that a release lists, one to a line."""
    records = (require_valid(line, "generation") for line in json_lines(path))
    return ((Item(record["setting"], record["model"], record["case_id"]), record) for record in records)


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
    head = {"format_version": FORMAT_VERSION, **item.to_json(), "status": status}
    return {**head, **details, **head}


def store_record(workspace: Workspace, item: Item, status: SheetStatus, details: Mapping[str, Any]) -> dict[str, Any]:
    """Write an item's record. Before a request it says `unknown`, which is what a kill should leave behind."""
    path = workspace.contained(workspace.sheet_record_path(item))
    record = sheet_record(item.for_case(composed(path.stem)), status, details)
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


def read_sheet(item: Item, paths: list[Path], adapt: Adapter = dict) -> Sheet | None:
    """`paths` are the files that are named for the item."""
    images = [path for path in paths if path.suffix.lower() in IMAGE_SUFFIXES]
    record_path = next((path for path in paths if path.suffix == ".json"), None)
    record = parse_record(adapt(_load_record(record_path)), SheetRecord) if record_path else SheetRecord()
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
