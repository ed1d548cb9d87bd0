"""Verdicts on disk: the published shape, plus a `provenance` key that says where each came from."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple

from msgspec.structs import astuple, force_setattr

from curation.core.cleaning import clean_model_id, clean_parameters
from curation.core.documents import Document, parse_json
from curation.core.errors import InputError
from curation.core.files import dump_json, read_bytes
from curation.core.hashing import hash_bytes
from curation.core.names import composed, folded
from curation.core.schemas import FORMAT_VERSION, refuse_newer_format, require_valid
from curation.core.text import decode
from curation.model.items import Item
from curation.model.ratings import Ratings
from curation.model.records import ImportRecord, InputHashes, Record, parse_record, share_hashes
from curation.model.scores import MEANS, Scores
from curation.model.workspace import Workspace

PROVENANCE = "provenance"
SECTIONS = ("scores", "diagnostic_subscores")


class VerdictStatus(StrEnum):
    """Whether the judge gave a usable reply."""

    SCORED = "scored"
    UNSCORED = "unscored"


class VerdictKind(StrEnum):
    """A full verdict, a row of a score table, which a full verdict replaces, or people's ratings."""

    VERDICT = "verdict"
    TABLE_ROW = "table_row"
    RATINGS = "ratings"


class Provenance(Record, frozen=True):
    """Where a verdict came from. `judge_prompt` is the label of a user's own prompt, and `parameters` are JSON."""

    judge: str | None = None
    kind: VerdictKind = VerdictKind.VERDICT
    status: VerdictStatus = VerdictStatus.SCORED
    judge_prompt: str | None = None
    inputs: InputHashes | None = None
    parameters: str = "{}"
    provider_model: str | None = None
    answered_by: str | None = None
    time: str = ""
    interrupted: bool = False
    imported: ImportRecord | None = None

    def __post_init__(self) -> None:
        share_hashes(self.inputs)
        force_setattr(self, "judge", self.judge and intern(self.judge))
        force_setattr(self, "parameters", intern(self.parameters))

    @property
    def sheet(self) -> str | None:
        """The hash of the sheet that was judged, if it is known."""
        return (self.inputs or {}).get("sheet") or (self.imported.sheet if self.imported else None)

    @classmethod
    def parse(cls, data: Mapping[str, Any]) -> "Provenance":
        """The parameters and the models' ids are read as others may see them, so that a new token changes nothing."""
        ids = {name: clean_model_id(data[name]) for name in ("provider_model", "answered_by") if data.get(name)}
        parameters = json.dumps(clean_parameters(data.get("parameters", {})), sort_keys=True)
        return parse_record({**data, **ids, "parameters": parameters}, cls)


class Verdict(Record, frozen=True):
    """One judge's result for one item, without its reasons. Its file lies in `folder`.

    `scores` is None when the judge gave no usable reply, and `failures` where the source had no place for labels.
    """

    judge: str
    item: Item
    folder: Path
    file_name: str
    sha256: str
    size: int
    scores: Scores | None
    failures: tuple[str, ...] | None
    provenance: Provenance

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    @property
    def is_table_row(self) -> bool:
        return self.provenance.kind is VerdictKind.TABLE_ROW

    @property
    def is_ratings(self) -> bool:
        return self.provenance.kind is VerdictKind.RATINGS

    @property
    def source(self) -> str | None:
        """The id of the import that brought it, if one did."""
        return self.provenance.imported.source if self.provenance.imported else None

    def read(self) -> "FullVerdict":
        """The whole verdict, as its file is now. If that has changed, so has `sha256`."""
        return read_verdict(self.path, self.judge, self.item)


class FullVerdict(Verdict, frozen=True):
    """A verdict with all that its file holds, in `data`."""

    data: Mapping[str, Any]

    def summary(self) -> Verdict:
        return Verdict(*astuple(self)[:-1])

    def reasons(self) -> dict[str, str]:
        """The evidence given for each dimension, in the judge's order. It is empty where none was given."""
        return {name: entry.get("reason") or "" for name, entry in _entries(self.data)}


def dimension_id(key: str) -> str:
    """`D0` for `D0_panel_parse_and_crop_integrity`."""
    return key.partition("_")[0]


def holds_ratings(data: Any) -> bool:
    """Whether a verdict's file, not yet checked, says that it follows `ratings.schema.json`."""
    provenance = data.get(PROVENANCE) if isinstance(data, dict) else None
    return isinstance(provenance, dict) and provenance.get("kind") == VerdictKind.RATINGS


def verdict_scores(document: Document) -> Scores | None:
    """Check a verdict against its schema and do its arithmetic. None means that it is stored as unscored."""
    refuse_newer_format(document, PROVENANCE)
    if holds_ratings(document.data):
        return Ratings.parse(require_valid(document, "ratings")).scores
    data = require_valid(document, "verdict")
    if data.get(PROVENANCE, {}).get("status") == VerdictStatus.UNSCORED:
        return None
    entries = list(_entries(data))
    dimensions = {name: None if entry["score"] is None else int(entry["score"]) for name, entry in entries}
    if len(dimensions) != len(entries):
        raise InputError([document.error("schema", (SECTIONS[1],), "a dimension is scored twice", "Remove one.")])
    means = data.get("means", {})
    scores = Scores.from_dimensions(dimensions) or Scores.from_means(*map(means.get, MEANS))
    if scores is None:
        message = "an overall score needs at least one C score and one D score"
        raise InputError([document.error("schema", (SECTIONS[0],), message, "Add them, or leave this verdict out.")])
    return scores


def parse_verdict(document: Document, content: bytes, judge: str, item: Item) -> FullVerdict:
    """`document` is what the file's `content` parses to."""
    scores, data, path = verdict_scores(document), document.data, document.path
    # A renamed case's verdict may still be filed under an earlier id.
    if folded(data["case_id"]) != folded(item.case_id):
        require_case(document, path.stem)
    labels = data.get("major_failure_modes")
    failures = tuple(dict.fromkeys(x for x in labels if isinstance(x, str))) if isinstance(labels, list) else None
    provenance = Provenance.parse(data.get(PROVENANCE, {}))
    file = path.parent, path.name, hash_bytes(content), len(content)
    return FullVerdict(judge, item, *file, scores, failures, provenance, data)


def read_verdict(path: Path, judge: str, item: Item) -> FullVerdict:
    content = read_bytes(path)
    return parse_verdict(parse_json(decode(content, path), path), content, judge, item)


def require_case(document: Document, filed_under: str) -> None:
    """A stored verdict counts for the case under which it is filed, so it must be about that one."""
    if folded(case_id := document.data["case_id"]) != folded(filed_under):
        message = f'the verdict is filed under "{filed_under}", but its case_id is "{case_id}"'
        raise InputError([document.error("schema", ("case_id",), message, "Correct whichever is wrong.")])


def load_verdict(workspace: Workspace, judge: str, item: Item) -> FullVerdict | None:
    path = workspace.verdict_path(judge, item)
    return read_verdict(workspace.contained(path), judge, item) if path.is_file() else None


class VerdictFolder(NamedTuple):
    """The folder with one judge's verdicts on one model in one setting."""

    path: Path
    judge: str
    model: str
    setting: str

    def files(self, workspace: Workspace) -> Iterator[tuple[Path, Item]]:
        files = {composed(path.stem): path for path in workspace.entries(self.path) if path.suffix == ".json"}
        for case_id, stored_id in workspace.history.latest(files).items():
            yield files[stored_id], Item(self.setting, self.model, case_id)


def verdict_folders(workspace: Workspace) -> Iterator[VerdictFolder]:
    for judge in workspace.entries(workspace.evaluations_dir):
        for model in workspace.entries(judge):
            for setting in workspace.setting_folders(model):
                yield VerdictFolder(setting, composed(judge.name), composed(model.name), setting.name)


def verdict_files(workspace: Workspace) -> Iterator[tuple[Path, str, Item]]:
    """Each stored verdict's path, judge and item, without reading it."""
    return (
        (path, folder.judge, item) for folder in verdict_folders(workspace) for path, item in folder.files(workspace)
    )


def verdict_data(judge: str, item: Item, body: Mapping[str, Any], provenance: Mapping[str, Any]) -> dict[str, Any]:
    """What a verdict's file holds."""
    names = {"case_id": item.case_id, "setting": item.setting}
    head = {"format_version": FORMAT_VERSION, "judge": judge, "model": item.model}
    return {**names, **body, **names, PROVENANCE: {**head, **provenance, **head}}


def store_verdict(
    workspace: Workspace,
    judge: str,
    item: Item,
    body: Mapping[str, Any],
    provenance: Mapping[str, Any],
    path: Path | None = None,
) -> FullVerdict:
    """Store `body`, a verdict in the published shape. A different one that was there is superseded.

    `provenance` needs `kind` and `status`; `verdict.schema.json` lists its other keys. `path` is for a verdict
    that is kept outside `data/evaluations/`.
    """
    # A renamed case's verdict may still be filed under an earlier id.
    filed_under = item.case_id if path else workspace.verdict_path(judge, item).stem
    path = path or workspace.verdict_path(judge, item)
    data = verdict_data(judge, replace(item, case_id=filed_under), body, provenance)
    text = dump_json(data)
    verdict = parse_verdict(Document(path, text, data, dict), text.encode("utf-8"), judge, item)
    workspace.replace_file(path, text, durable="imported" not in provenance)
    return verdict


def _entries(data: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for section in SECTIONS:
        for key, entry in data.get(section, {}).items():
            yield dimension_id(key), entry if isinstance(entry, dict) else {"score": entry}
