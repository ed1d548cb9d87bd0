"""Verdicts on disk: the published shape, plus a `provenance` key that says where each came from."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping
from enum import StrEnum
from pathlib import Path
from sys import intern
from typing import Any, Self

from msgspec import UNSET, structs
from msgspec.structs import force_setattr

from curation.cases.checklist import CANNOT_TELL, RIGHT
from curation.core.cleaning import clean_model_id
from curation.core.documents import Document, parse_json
from curation.core.errors import InputError
from curation.core.files import dump_json, read_bytes, write_file
from curation.core.hashing import hash_bytes, hash_json
from curation.core.names import folded
from curation.core.schemas import FORMAT_VERSION, refuse_newer_format, require_valid
from curation.core.text import decode
from curation.core.typed import parse_record
from curation.store import paths
from curation.store.blob import changed_error
from curation.store.items import Item
from curation.store.outgoing import Outgoing
from curation.store.protocol import JudgeProtocol, parameters_text
from curation.store.ratings import Ratings
from curation.store.records import PROVENANCE, Adapter, ImportRecord, InputHashes, Record, shared, with_keys
from curation.store.scores import MEANS, Scores
from curation.store.sources import is_submission
from curation.store.workspace import Workspace

SECTIONS = ("scores", "diagnostic_subscores")


class VerdictStatus(StrEnum):
    """Whether the judge gave a usable reply."""

    SCORED = "scored"
    UNSCORED = "unscored"


class VerdictKind(StrEnum):
    """A full verdict, a row of a score table, which a full verdict replaces, people's ratings, or a checklist."""

    VERDICT = "verdict"
    TABLE_ROW = "table_row"
    RATINGS = "ratings"
    CHECKLIST = "checklist"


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
        force_setattr(self, "inputs", shared(self.inputs))
        force_setattr(self, "judge", self.judge and intern(self.judge))
        force_setattr(self, "parameters", intern(self.parameters))

    @property
    def sheet(self) -> str | None:
        """The hash of the sheet that was judged, if it is known."""
        return self.inputs.get("sheet") if self.inputs else None

    @property
    def protocol(self) -> JudgeProtocol | None:
        """None if it does not say. Parameters are known only of a verdict that this toolkit asked for."""
        if self.kind is VerdictKind.CHECKLIST:
            return JudgeProtocol(None, None, self.parameters)
        if self.inputs and "judge_prompt" in self.inputs:
            return JudgeProtocol(self.inputs["judge_prompt"], self.inputs.get("rubric"), self.parameters)
        if self.imported and self.imported.judge_prompt is not UNSET:
            return JudgeProtocol(
                self.imported.judge_prompt, self.imported.rubric, self.parameters if self.time else None
            )
        return None

    @classmethod
    def parse(cls, data: Mapping[str, Any]) -> "Provenance":
        """The parameters and the models' ids are read as others may see them, so that a new token changes nothing."""
        ids = {name: clean_model_id(data[name]) for name in ("provider_model", "answered_by") if data.get(name)}
        parameters = parameters_text(data.get("parameters", {}))
        return parse_record({**data, **ids, "parameters": parameters}, cls)


class Verdict(Record, frozen=True):
    """One judge's result for one item, without its reasons. Its file lies in `folder`.

    `scores` is None when the judge gave no usable reply, and `failures` where the source had no place for labels.
    A checklist has neither, but the id of each of its `answers`, by check.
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
    answers: dict[str, str] | None = None
    known_said: str | None = None

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    def __fspath__(self) -> str:
        return f"{self.folder}{os.sep}{self.file_name}"

    @property
    def top(self) -> str:
        """The folder under which results of its kind are kept."""
        return paths.CHECKLISTS if self.provenance.kind is VerdictKind.CHECKLIST else paths.EVALUATIONS

    @property
    def has_result(self) -> bool:
        return bool(self.scores or self.answers)

    @property
    def failed_checks(self) -> list[str]:
        return [name for name, answer in (self.answers or {}).items() if answer != RIGHT]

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

    @property
    def said(self) -> str:
        """The hash of what the judge said."""
        return self.known_said or hash_of_said(self.read().data)

    @property
    def digest(self) -> str:
        """Its source counts only if it is a submission, since that decides the model's standing."""
        provenance = self.provenance
        return hash_json([self.said, provenance.sheet, provenance.protocol, *filter(is_submission, [self.source])])

    def for_case(self, case_id: str) -> Self:
        """The same verdict under another of its case's ids."""
        return self if case_id == self.item.case_id else structs.replace(self, item=self.item.for_case(case_id))

    def read(self) -> "FullVerdict":
        """The whole verdict, as its file is now. If that has changed, so has `sha256`."""
        whole = read_verdict(self.path, self.judge, self.item)
        return structs.replace(whole, provenance=self.provenance) if whole.sha256 == self.sha256 else whole

    def refiled(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Its file's data, with this verdict's case, judge and keys."""
        names = {} if folded(data["case_id"]) == folded(self.item.case_id) else {"case_id": self.item.case_id}
        if PROVENANCE not in data:
            return {**data, **names}
        label = {"judge_prompt": self.provenance.judge_prompt} if self.provenance.judge_prompt else {}
        filed = {**data[PROVENANCE], "judge": self.judge, **label}
        provenance = with_keys(filed, self.provenance.inputs, self.provenance.imported)
        return {**data, **names, PROVENANCE: provenance}

    def content(self) -> bytes:
        """The file to store it as, which is its own if nothing has to change."""
        data = json.loads(decode(content := read_bytes(self.path), self.path))
        if hash_bytes(content) != self.sha256:
            raise changed_error(self.path)
        return content if (refiled := self.refiled(data)) == data else dump_json(refiled).encode("utf-8")


class FullVerdict(Verdict, frozen=True, kw_only=True):
    """A verdict with all that its file holds, in `data`. One that is not stored yet has no `sha256`."""

    data: Mapping[str, Any]

    def summary(self) -> Verdict:
        return Verdict(*(getattr(self, name) for name in Verdict.__struct_fields__))

    def read(self) -> "FullVerdict":
        return self

    def content(self) -> bytes:
        return dump_json(self.refiled(self.data)).encode("utf-8")

    def reasons(self) -> dict[str, str]:
        """The evidence given for each dimension, in the judge's order. It is empty where none was given."""
        return {name: entry.get("reason") or "" for name, entry in _entries(self.data)}


def hash_of_said(data: Mapping[str, Any], *, is_clean: bool = False) -> str:
    """Of what the judge said as a release has it, and without where it is filed."""
    said = {key: value for key, value in data.items() if key not in (PROVENANCE, "case_id", "setting")}
    return hash_json(said if is_clean else Outgoing().verdict(said))


def dimension_id(key: str) -> str:
    """`D0` for `D0_panel_parse_and_crop_integrity`."""
    return key.partition("_")[0]


def stated_kind(data: Any) -> object:
    """The kind of result that a file, not yet checked, says that it holds."""
    provenance = data.get(PROVENANCE) if isinstance(data, dict) else None
    return provenance.get("kind") if isinstance(provenance, dict) else None


def verdict_scores(document: Document) -> Scores | None:
    """Check a verdict against its schema and do its arithmetic. None means that it is stored as unscored."""
    refuse_newer_format(document, PROVENANCE)
    if stated_kind(document.data) == VerdictKind.CHECKLIST:
        require_valid(document, "checklist_answers")
        return None
    if stated_kind(document.data) == VerdictKind.RATINGS:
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


def parse_verdict(document: Document, content: bytes, judge: str, item: Item, adapt: Adapter = dict) -> FullVerdict:
    """`document` is what the file's `content` parses to."""
    scores, data, path = verdict_scores(document), document.data, document.path
    # A renamed case's verdict may be filed under another of its ids.
    if folded(data["case_id"]) != folded(item.case_id):
        require_case(document, path.stem)
    labels = data.get("major_failure_modes")
    failures = tuple(dict.fromkeys(x for x in labels if isinstance(x, str))) if isinstance(labels, list) else None
    provenance = Provenance.parse(adapt(data.get(PROVENANCE, {})))
    file = path.parent, path.name, hash_bytes(content), len(content)
    answers = data.get("answers") if provenance.kind is VerdictKind.CHECKLIST else None
    return FullVerdict(judge, item, *file, scores, failures, provenance, answers, data=data)


def read_verdict(path: Path, judge: str, item: Item, adapt: Adapter = dict) -> FullVerdict:
    content = read_bytes(path)
    return parse_verdict(parse_json(decode(content, path), path), content, judge, item, adapt)


def verdict_in_memory(document: Document, judge: str, item: Item) -> FullVerdict:
    """One that is not stored yet. The document's path is where it came from."""
    return structs.replace(parse_verdict(document, b"", judge, item), sha256="")


def ratings_verdict(judge: str, item: Item, ratings: Ratings, provenance: Mapping[str, Any], path: Path) -> FullVerdict:
    status = VerdictStatus.SCORED if ratings.scores else VerdictStatus.UNSCORED
    data = verdict_data(judge, item, ratings.to_json(), {"kind": VerdictKind.RATINGS, **provenance, "status": status})
    return verdict_in_memory(Document(path, "", data, dict), judge, item)


def people_checklist(
    judge: str, item: Item, by_rater: Mapping[str, Mapping[str, str]], provenance: Mapping[str, Any], path: Path
) -> FullVerdict:
    """Each check gets the answer that more than half of the raters gave. Where they are split, nobody can tell."""
    given = {name: Counter(own[name] for own in by_rater.values()) for name in next(iter(by_rater.values()))}
    answers = {
        name: next((x for x, n in own.items() if 2 * n > own.total()), CANNOT_TELL) for name, own in given.items()
    }
    head = {"kind": VerdictKind.CHECKLIST, "status": VerdictStatus.SCORED}
    data = verdict_data(
        judge, item, {"answers": answers, "by_rater": dict(sorted(by_rater.items()))}, {**provenance, **head}
    )
    return verdict_in_memory(Document(path, "", data, dict), judge, item)


def require_case(document: Document, filed_under: str) -> None:
    """A stored verdict counts for the case under which it is filed, so it must be about that one."""
    if folded(case_id := document.data["case_id"]) != folded(filed_under):
        message = f'the verdict is filed under "{filed_under}", but its case_id is "{case_id}"'
        raise InputError([document.error("schema", ("case_id",), message, "Correct whichever is wrong.")])


def load_verdict(workspace: Workspace, judge: str, item: Item, top: str = paths.EVALUATIONS) -> FullVerdict | None:
    path = workspace.verdict_path(judge, item, top)
    return read_verdict(workspace.contained(path), judge, item) if path.is_file() else None


def tie_verdicts(workspace: Workspace, item: Item, sheet: str | None) -> None:
    """Key each imported verdict that came with no sheet on this one, so that a later one makes it stale."""
    for judge in workspace.entries(workspace.evaluations_dir):
        verdict = load_verdict(workspace, judge.name, item)
        if verdict and verdict.source and verdict.provenance.inputs and not verdict.provenance.sheet:
            provenance = structs.replace(verdict.provenance, inputs={**verdict.provenance.inputs, "sheet": sheet})
            write_file(verdict.path, structs.replace(verdict, provenance=provenance).content())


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
    that is kept outside its usual place.
    """
    filed_under = item.case_id if path else workspace.history.first_id(item.case_id)
    top = paths.CHECKLISTS if provenance["kind"] == VerdictKind.CHECKLIST else paths.EVALUATIONS
    path = path or workspace.verdict_path(judge, item, top)
    data = verdict_data(judge, item.for_case(filed_under), body, provenance)
    text = dump_json(data)
    verdict = parse_verdict(Document(path, text, data, dict), text.encode("utf-8"), judge, item)
    workspace.replace_file(path, text, durable="imported" not in provenance)
    return verdict


def _entries(data: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    for section in SECTIONS:
        for key, entry in data.get(section, {}).items():
            yield dimension_id(key), entry if isinstance(entry, dict) else {"score": entry}
