"""Verdicts on disk: the published shape, plus a `provenance` key that says where each came from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from curation.core.documents import Document, load_json
from curation.core.errors import InputError
from curation.core.files import dump_json
from curation.core.names import composed, folded
from curation.core.schemas import FORMAT_VERSION, refuse_newer_format, require_valid
from curation.model.items import Item
from curation.model.scores import MEANS, Scores
from curation.model.workspace import Workspace

PROVENANCE = "provenance"
SECTIONS = ("scores", "diagnostic_subscores")


class VerdictStatus(StrEnum):
    """Whether the judge gave a usable reply."""

    SCORED = "scored"
    UNSCORED = "unscored"


class VerdictKind(StrEnum):
    """A full verdict, or a row of a score table, which a full verdict replaces."""

    VERDICT = "verdict"
    TABLE_ROW = "table_row"


@dataclass(frozen=True)
class Verdict:
    """One judge's result for one item. `scores` is None when the judge gave no usable reply."""

    judge: str
    item: Item
    path: Path
    scores: Scores | None
    data: Mapping[str, Any]

    @property
    def provenance(self) -> Mapping[str, Any]:
        provenance: Mapping[str, Any] = self.data.get(PROVENANCE, {})
        return provenance

    @property
    def is_table_row(self) -> bool:
        return self.provenance.get("kind") == VerdictKind.TABLE_ROW

    @property
    def source(self) -> str | None:
        """The id of the import that brought it, if one did."""
        source: str | None = self.provenance.get("imported", {}).get("source")
        return source

    @property
    def failures(self) -> tuple[str, ...] | None:
        """The failure labels, or None where the source had no place for them."""
        labels = self.data.get("major_failure_modes")
        return tuple(dict.fromkeys(x for x in labels if isinstance(x, str))) if isinstance(labels, list) else None

    def reasons(self) -> dict[str, str]:
        """The evidence given for each dimension."""
        return {name: entry["reason"] for name, entry in _entries(self.data) if isinstance(entry.get("reason"), str)}


def dimension_id(key: str) -> str:
    """`D0` for `D0_panel_parse_and_crop_integrity`."""
    return key.partition("_")[0]


def verdict_scores(document: Document) -> Scores | None:
    """Check a verdict against its schema and do its arithmetic. None means that it is stored as unscored."""
    refuse_newer_format(document, PROVENANCE)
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


def read_verdict(path: Path, judge: str, item: Item) -> Verdict:
    document = load_json(path)
    scores = verdict_scores(document)
    # A renamed case's verdict may still be filed under an earlier id.
    if folded(document.data["case_id"]) != folded(item.case_id):
        require_case(document, path.stem)
    return Verdict(judge, item, path, scores, document.data)


def require_case(document: Document, filed_under: str) -> None:
    """A stored verdict counts for the case under which it is filed, so it must be about that one."""
    if folded(case_id := document.data["case_id"]) != folded(filed_under):
        message = f'the verdict is filed under "{filed_under}", but its case_id is "{case_id}"'
        raise InputError([document.error("schema", ("case_id",), message, "Correct whichever is wrong.")])


def load_verdict(workspace: Workspace, judge: str, item: Item) -> Verdict | None:
    path = workspace.verdict_path(judge, item)
    return read_verdict(workspace.contained(path), judge, item) if path.is_file() else None


def verdict_files(workspace: Workspace) -> Iterator[tuple[Path, str, Item]]:
    """Each stored verdict's path, judge and item, without reading it."""
    for judge in workspace.entries(workspace.evaluations_dir):
        for model in workspace.entries(judge):
            for setting in workspace.setting_folders(model):
                files = {composed(path.stem): path for path in workspace.entries(setting) if path.suffix == ".json"}
                for case_id, stored_id in workspace.history.latest(files).items():
                    yield files[stored_id], composed(judge.name), Item(setting.name, composed(model.name), case_id)


def store_verdict(
    workspace: Workspace,
    judge: str,
    item: Item,
    body: Mapping[str, Any],
    provenance: Mapping[str, Any],
    path: Path | None = None,
) -> Verdict:
    """Store `body`, a verdict in the published shape. A different one that was there is superseded.

    `provenance` needs `kind` and `status`; `verdict.schema.json` lists its other keys. `path` is for a verdict
    that is kept outside `data/evaluations/`.
    """
    # A renamed case's verdict may still be filed under an earlier id.
    filed_under = item.case_id if path else workspace.verdict_path(judge, item).stem
    path = path or workspace.verdict_path(judge, item)
    names = {"case_id": filed_under, "setting": item.setting}
    head = {"format_version": FORMAT_VERSION, "judge": judge, "model": item.model}
    data = {**names, **body, **names, PROVENANCE: {**head, **provenance, **head}}
    text = dump_json(data)
    scores = verdict_scores(Document(path, text, data, dict))
    workspace.replace_file(path, text, durable="imported" not in provenance)
    return Verdict(judge, item, path, scores, data)


def _entries(data: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for section in SECTIONS:
        for key, entry in data.get(section, {}).items():
            yield dimension_id(key), entry if isinstance(entry, dict) else {"score": entry}
