"""Reading a file or folder into offers, carrying on past every bad file."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from curation.cases.case import case_from_document, concept_of
from curation.cases.imported_cases import CaseRecord
from curation.cases.settings import PROMPT_NAMES, PROMPT_ONLY, SETTINGS
from curation.core.documents import Document, json_lines, load_json, parse_json
from curation.core.errors import Finding, InputError
from curation.core.files import read_bytes, walk_files
from curation.core.images import IMAGE_SUFFIXES, Picture
from curation.core.names import composed
from curation.core.progress import track
from curation.core.schemas import is_valid, require_valid
from curation.core.text import read_text
from curation.importers.decisions import REFERENCE_PAGE, read_decision_file, read_decision_table
from curation.importers.exports import Exports
from curation.importers.labels import (
    judge_of_table,
    labels_from_path,
    model_folders,
    published_labels,
    release_root,
    results_folder,
    setting_key,
    setting_named,
)
from curation.importers.metadata_tables import add_metadata_tables
from curation.importers.offers import CaseOffer, Labels, Offers, RatingOffer, ScoreOffer, SheetOffer
from curation.importers.plan import ImportOptions
from curation.importers.rating_files import read_rating_file
from curation.importers.table_files import NOT_A_TABLE, TABLE_SUFFIXES
from curation.importers.tables import read_table
from curation.places.release import may_follow
from curation.store import paths
from curation.store.paths import SPEC_FILE
from curation.store.rating_keys import RATING_PAGE
from curation.store.ratings import DEFAULT_PANEL
from curation.store.records import PROVENANCE
from curation.store.verdicts import SECTIONS, VerdictKind, verdict_scores
from curation.store.workspace import Workspace

# What a release or a workspace holds beside its data. It is passed over without a word.
_OTHER_FOLDERS = {"parquet", "schemas", "evaluation_prompt", "examples_by_domain", "superseded"}
_OTHER_AT_TOP = (
    paths.SOURCE,
    paths.AUDITS,
    paths.APPROVALS,
    paths.KEPT,
    paths.SUBMISSIONS,
    paths.EVAL_RESULTS,
    paths.CROISSANT,
)
_OTHER_FILES = {"README.md", "LICENSE", "manifest.json", "sources.json", "generation_records.jsonl", paths.NOTES}
_CONVERT = {
    "Save it as .xlsx or CSV.": (".xls", ".ods", ".numbers"),
    "Import it on its own.": (".zip",),
    "Unpack it first.": (".tar", ".gz", ".tgz", ".7z"),
    "Convert it to PNG, JPEG or WebP.": (".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif"),
}


def read_source(source: Path, workspace: Workspace, options: ImportOptions, skip: Callable[[str], bool]) -> Offers:
    """A file is not opened if `skip` is true for its path within the source."""
    reader = _Reader(source, workspace, options.labels.model, options.references, options.rater)
    files = [source]
    if source.is_dir():
        files = [path for path in walk_files(source) if not skip(path.relative_to(source).as_posix())]
    has_verdicts = any(path.relative_to(source).parts[:1] == ("evaluations",) for path in files)
    # Our own releases derive their tables from the verdicts beside them.
    skipped = _OTHER_FOLDERS | ({"metadata"} if has_verdicts and (source / "manifest.json").is_file() else set())
    if (source / paths.MANIFEST).is_file():
        files = [path for path in files if path.relative_to(source).parts[0] not in _OTHER_AT_TOP]
    exports = Exports(x for x in files if x.parent.name != "metadata")
    for path in track([path for path in files if not exports.is_scaffold(path)], "Reading"):
        if path == source or not (path.name in _OTHER_FILES or skipped & set(path.relative_to(source).parts[:-1])):
            try:
                reader.read(path)
            except InputError as error:
                reader.offers.findings += error.findings
    offers = reader.finish()
    offers.sheets = list(map(exports.described, offers.sheets))
    return offers


class _Reader:
    def __init__(
        self, source: Path, workspace: Workspace, model: str | None, references: bool, rater: str | None
    ) -> None:
        self.offers, self._rater = Offers(), rater
        self._source, self._workspace, self._references = source, workspace, references
        self._is_model_folder = model_folders(source, workspace.config, model)
        self._cases: dict[Path, CaseOffer] = {}
        self._metadata: dict[Path, tuple[list[ScoreOffer], list[Finding]]] = {}
        self._records: dict[Labels, SheetOffer] = {}

    def read(self, path: Path) -> None:
        if path != self._source and path.is_symlink() and not may_follow(self._source, path):
            raise InputError.at("link", path, "this link leads out of the source", "Replace it with a copy.")
        suffix, folder = path.suffix.lower(), path.parent.name
        if folder == "prompts" and suffix == ".md" and path.stem in PROMPT_NAMES:
            read_text(path)
            self._case(path.parents[1], path).prompts[path.stem] = path
        elif path.name == paths.CASE_RECORD_FILE:
            if is_valid(record := load_json(path).data, "case_import") and (path.parent / SPEC_FILE).is_file():
                self._case(path.parent, path).record = CaseRecord(tuple(record["sources"]), tuple(record["prompts"]))
        elif folder == "references" and path.name == "reference_qc.json":
            self._case(path.parents[1], path).qc = load_json(path).data
        elif f"{folder}/{path.with_suffix('.png').name}" == paths.SKETCH_FILE:
            if suffix == ".png":
                self._case(path.parents[1], path).sketch = Picture(path)
        elif suffix in IMAGE_SUFFIXES:
            self._image(path)
        elif suffix == ".json":
            self._json(path)
        elif suffix in TABLE_SUFFIXES:
            self._table(path)
        else:
            self._unknown(path)

    def finish(self) -> Offers:
        self._release_records()
        for index, sheet in enumerate(self.offers.sheets):
            if recorded := self._records.pop(sheet.labels, None):
                self.offers.sheets[index] = replace(sheet, record=recorded.record)
        self.offers.sheets += [offer for offer in self._records.values() if offer.record["status"] != "done"]
        self.offers.cases = list(self._cases.values())
        self._set_aside_illustrations()
        add_metadata_tables(self.offers, self._metadata, self._workspace.config)
        return self.offers

    def _set_aside_illustrations(self) -> None:
        """In a dataset, a picture that belongs to no model and is named for no case is not a sheet."""
        offers = self.offers
        if not (offers.cases or any(sheet.labels.model for sheet in offers.sheets)):
            return
        names = {offer.case.id if offer.case else offer.name for offer in offers.cases}

        def is_sheet(labels: Labels) -> bool:
            return bool(labels.model) or labels.case_id in names or concept_of(labels.case_id) != labels.case_id

        offers.extra += [sheet.path for sheet in offers.sheets if not is_sheet(sheet.labels)]
        offers.sheets = [sheet for sheet in offers.sheets if is_sheet(sheet.labels)]

    def _labels(self, path: Path) -> Labels:
        published = published_labels(path, self._workspace.config)
        return published or labels_from_path(path, self._source, self._is_model_folder)

    def _case(self, key: Path, path: Path, name: str | None = None) -> CaseOffer:
        return self._cases.setdefault(key, CaseOffer(path, composed(name or key.name)))

    def _image(self, path: Path) -> None:
        place = (path.parent.name, path.stem)
        if place == ("scaffold_templates", "scaffold_2x2"):
            self._case(path.parents[1], path).scaffold = Picture(path)
        elif place == ("references", "reference") or self._references:
            loose = place != ("references", "reference")
            offer = self._case(path.with_suffix(""), path, path.stem) if loose else self._case(path.parents[1], path)
            if offer.reference:
                message = f"{offer.reference.path.name} is a reference for the same case"
                raise InputError.at("duplicate", path, message, "Remove one.")
            offer.reference = Picture(path)
        elif "cases" in path.relative_to(self._source).parts or (
            path.parent.name in ("references", "scaffold_templates") and (path.parents[1] / SPEC_FILE).is_file()
        ):
            self._unknown(path)
        else:
            labels = replace(self._labels(path), judge=None)
            self.offers.sheets.append(SheetOffer(path, 1, labels, Picture(path)))

    def _json(self, path: Path) -> None:
        text = read_text(path)
        if re.match(r"\s*\[\s*\{", text):
            self._table(path)
            return
        # A judge's reply is sometimes saved with its Markdown fence.
        document = parse_json(re.sub(r"(?m)^```(json)?$", "", text), path)
        keys = set(document.data) if isinstance(document.data, dict) else set()
        if path.name == SPEC_FILE or ("stages" in keys and not keys & set(SECTIONS)):
            self._spec(document)
        elif RATING_PAGE in keys:
            self.offers.scores += read_rating_file(document, self._workspace, self._rater)
        elif REFERENCE_PAGE in keys:
            self.offers.decisions += read_decision_file(document, self._rater)
        elif {"format_version", "status", "model"} <= keys:
            self._record(document)
        elif "case_id" not in keys and results_folder(path.parent) and not keys & {SECTIONS[1]}:
            self._unknown(path)
        elif keys & {*SECTIONS, PROVENANCE} or (path.parent.name in SETTINGS and "evaluations" in path.parts):
            self._verdict(document)
        else:
            self._unknown(path)

    def _spec(self, document: Document) -> None:
        path, case = document.path, case_from_document(document)
        offer = self._case(path.parent if path.name == SPEC_FILE else path, path)
        raw = read_bytes(path)
        # Other programs read a release's specs as plain UTF-8.
        plain = raw.lstrip().startswith(b"{") and b"\0" not in raw and b"\x1a" not in raw
        offer.path, offer.case, offer.spec_bytes = path, case, raw if plain else document.text.encode("utf-8")

    def _record(self, document: Document, line: int = 1) -> None:
        record = require_valid(document, "generation")
        labels = Labels(record["case_id"], record["model"], record["setting"])
        self._records[labels] = SheetOffer(document.path, line, labels, None, record)

    def _release_records(self) -> None:
        root = release_root(self._source)
        if not (path := root / paths.RECORDS).is_file() or not may_follow(root, path):
            return
        for document in json_lines(path):
            self._record(document, document.line())
        if root != self._source:
            # A part of a release brings the records of its own sheets, and no refusals.
            self._records = {key: offer for key, offer in self._records.items() if offer.record["status"] == "done"}

    def _verdict(self, document: Document) -> None:
        data = _with_unquoted_scores(document.data)
        scores = verdict_scores(replace(document, data=data))
        provenance = data.get(PROVENANCE, {})
        placed = self._labels(document.path)
        said = data.get("setting")
        stated = setting_named(str(said), loosely=True)
        # A judge that copies the list of settings from its prompt has named none.
        is_unclear = isinstance(said, str) and said.strip(" .") and PROMPT_ONLY not in setting_key(said)
        doubt = f'"{said}" is not a setting' if is_unclear and not (placed.setting or stated) else None
        if placed.setting and stated in SETTINGS and placed.setting != stated:
            message = f"the verdict says {stated}, but lies in {placed.setting}; the folder is taken as right"
            self.offers.findings.append(document.warning("mismatch", ("setting",), message))
        labels = Labels(
            composed(data["case_id"]),
            placed.model or provenance.get("model") or _stated_model(data),
            placed.setting or stated,
            placed.judge or provenance.get("judge"),
            model_path=placed.model_path,
            doubts={"setting": doubt} if doubt else {},
        )
        body = {key: value for key, value in data.items() if key != PROVENANCE}
        is_row = provenance.get("kind") == VerdictKind.TABLE_ROW
        self.offers.scores.append(ScoreOffer(document.path, 1, labels, body, scores, is_row, provenance))

    def _table(self, path: Path) -> None:
        if self._references:
            try:
                self.offers.decisions += read_decision_table(path, self._rater)
                return
            except InputError as error:
                if path == self._source or (error.findings[0].code != NOT_A_TABLE and path.suffix != ".txt"):
                    raise
        is_metadata = path.parent.name == "metadata" and path != self._source
        try:
            offers, findings = read_table(path, self._workspace.rubric, None if is_metadata else self._rater)
        except InputError as error:
            if path == self._source or (error.findings[0].code != NOT_A_TABLE and path.suffix != ".txt"):
                if not is_metadata:
                    raise
                self._metadata[path] = ([], list(error.findings))
            elif not is_metadata:
                self.offers.extra.append(path)
            return
        judge = judge_of_table(path)
        names = [x.labels.judge or judge or (DEFAULT_PANEL if isinstance(x, RatingOffer) else None) for x in offers]
        offers = [replace(x, labels=replace(x.labels, judge=name)) for x, name in zip(offers, names, strict=True)]
        if is_metadata:
            self._metadata[path] = (offers, findings)
        else:
            self.offers.scores += offers
            self.offers.findings += findings

    def _unknown(self, path: Path) -> None:
        remedy = next((remedy for remedy, suffixes in _CONVERT.items() if path.suffix.lower() in suffixes), "")
        message = "this is not a spec, a sheet, a verdict or a score table that can be read"
        if path == self._source:
            raise InputError.at("unknown-file", path, message, remedy or "Check that it is the right file.")
        if remedy:
            self.offers.findings.append(Finding.warning("unknown-file", path, message, remedy))
        self.offers.extra.append(path)


def _with_unquoted_scores(data: Any) -> Any:
    """A judge sometimes writes "8" for 8."""

    def unquoted(entry: Any) -> Any:
        if isinstance(entry, dict) and "score" in entry:
            return {**entry, "score": unquoted(entry["score"])}
        return int(entry) if isinstance(entry, str) and re.fullmatch(r"\s*[0-9]{1,2}\s*", entry) else entry

    if not isinstance(data, dict):
        return data
    sections = (name for name in SECTIONS if isinstance(data.get(name), dict))
    return {**data, **{name: {key: unquoted(entry) for key, entry in data[name].items()} for name in sections}}


def _stated_model(data: Mapping[str, Any]) -> str | None:
    if isinstance(data.get("model"), str):
        return str(data["model"])
    image = PurePosixPath(str(data.get("image_path")).replace("\\", "/"))
    return image.parent.name if image.parent.parent.name in SETTINGS else None
