"""Score tables, long or wide, as one offer for each sheet. A row that names a rater is a rating."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from curation.cases.rubric import Rubric
from curation.cases.settings import SETTINGS
from curation.core.errors import Finding, InputError
from curation.core.names import folded
from curation.importers.columns import (
    CASE,
    DIMENSION,
    RATER,
    SCORE,
    NotWhole,
    column_meaning,
    is_dimension,
    may_name_a_rater,
    misspelt_meaning,
    parse_score,
)
from curation.importers.labels import is_unclear_setting, setting_key, setting_named
from curation.importers.offers import Labels, RatingOffer, ScoreOffer
from curation.importers.table_files import NOT_A_TABLE, TableRow, read_rows
from curation.store.records import PROVENANCE
from curation.store.scores import MEANS, ROUNDING, Scores

# A whole cell or a folder in a path, as opposed to a word in a note.
_SETTING_CELL = re.compile(r"(?i)(^|[/\\])(scaffold[ _-]?(standard|enhanced|sketch)?|action[ _-]?only)($|[/\\])")
_IF_RATINGS = "If these are people's ratings, add a rater column or give --rater."
_SUMMARY_ROWS = {"total", "totals", "grand total", "sum", "mean", "average", "avg"}


@dataclass
class _ScoreEntry:
    line: int
    labels: Labels
    verdict: Mapping[str, Any] | None
    rater: str
    broken: bool = False
    values: dict[str, float | None] = field(default_factory=dict)


def read_table(path: Path, rubric: Rubric, rater: str | None = None) -> tuple[list[ScoreOffer], list[Finding]]:
    """The table's scores, and every problem in its rows. Raises `InputError` if it cannot be read at all.

    `rater` rated the rows that name none.
    """
    table = _ScoreTable(path, rubric, rater or "")
    for row in read_rows(path):
        table.add(row)
    if not table.entries and not table.findings:
        remedy = "The header needs case_id, and scores such as C0 or c_mean, d_mean and overall, best in one row."
        raise InputError.at(NOT_A_TABLE, path, "; ".join(["no row holds a score", *table.unread()]), remedy)
    table.findings += (Finding.warning("table", path, message) for message in table.unread())
    offers = [offer for entry in table.entries.values() if not entry.broken and (offer := table.offer(entry))]
    return table.with_doubts(offers), [*table.findings, *_scale_warnings(offers), *_subset_warnings(offers, rubric)]


class _ScoreTable:
    def __init__(self, path: Path, rubric: Rubric, rater: str) -> None:
        self.path, self._rater = path, rater
        self.dimensions = {dimension.id: dimension for dimension in rubric.dimensions}
        self.entries: dict[tuple[str, ...], _ScoreEntry] = {}
        self.findings: list[Finding] = []
        self._warned: set[str] = set()
        self._columns: set[str] = set()
        self._doubts: dict[str, str] = {}
        self._unread: dict[str, None] = {}
        name = setting_key(path.stem)
        # A name that holds two settings gives a label that is no setting, so the user is asked.
        named = " or ".join(setting for setting in SETTINGS if setting in name)
        folders = (setting_named(folder.name, loosely=False) for folder in path.parents[:2])
        self._setting = named or next(filter(None, folders), None)
        if is_unclear_setting(path.stem):
            self._doubts["setting"] = f'the file\'s name, "{path.stem}", does not say which setting it means'

    def add(self, row: TableRow) -> None:
        if row.is_remark:
            self._warn_once("remark", row.line, "lines of text among the rows, such as this one, were left out")
        self._unread |= dict.fromkeys(_unread_columns(row))
        cells = self._score_cells(row)
        if not cells:
            return
        case_id, model = row.text(CASE), row.text("model") or row.text("model_name")
        if case_id.lower().rstrip(":") in _SUMMARY_ROWS:
            self._warn_once("summary", row.line, "a row of totals was left out, since totals are recomputed")
            return
        rater = row.text(RATER) or self._rater
        # Beside ratings, a table may hold a judge's rows.
        has_rater = rater or row.text("judge") or RATER not in row.cells
        for column, value in ((CASE, case_id), ("model", model or "model" not in row.cells), (RATER, has_rater)):
            if not value:
                remedy = "Fill the cell; a merged cell fills only one row."
                if column == CASE and not self.entries:
                    remedy += " If this is a second row of the header, such as units, remove it."
                self._error(row.line, f"the row has no {column}", remedy)
                return
        self._note_other_columns(row)
        setting = setting_key(row.text("setting")) or setting_named(row.worksheet, loosely=True) or self._setting
        labels = Labels(case_id, model or None, setting, row.text("judge") or None)
        entry = self.entries.setdefault(
            tuple(folded(x or "") for x in (case_id, model, setting, labels.judge, rater)),
            _ScoreEntry(row.line, labels, row.verdict, rater),
        )
        for name, cell in cells.items():
            try:
                score = parse_score(cell, whole=is_dimension(name) and not rater)
            except ValueError as reason:
                remedy = f"Correct the cell, or leave it empty. {_IF_RATINGS if isinstance(reason, NotWhole) else ''}"
                self._error(row.line, f'{name} is "{cell}", {reason}', remedy.strip())
                entry.broken = True
                continue
            if is_dimension(name) and name not in self.dimensions:
                self._error(row.line, f"the rubric has no dimension {name}", "Rename or remove it.")
            elif entry.values.setdefault(name, score) != score:
                message = f"{name} of {case_id} is {score} here, and {entry.values[name]} in an earlier row"
                self._error(row.line, message, "Remove one, or part them by a model, setting, judge or rater column.")

    def offer(self, entry: _ScoreEntry) -> ScoreOffer | None:
        labels = entry.labels
        if all(value is None for value in entry.values.values()):
            self._warn_once("empty", entry.line, "rows with no score, such as this one, were left out")
            return None
        if entry.rater:
            return self._rating(entry)
        given = {name: None if x is None else int(x) for name, x in entry.values.items() if is_dimension(name)}
        stated = {name: entry.values.get(name) for name in MEANS}
        exact = Scores.from_dimensions(given)
        if not (scores := exact or Scores.from_means(*stated.values())):
            message = f"{labels.case_id} has no overall score, nor both C and D scores to work it out from"
            self._error(entry.line, message, f"Add them, or remove the row. {_IF_RATINGS}")
            return None
        for name, value in stated.items():
            if value is not None and abs(value - (used := getattr(scores, name))) > ROUNDING:
                message = f"{name} is stated as {value} but works out as {used:.2f}; recomputed totals are used"
                self._warn_once("total", entry.line, message)
        if entry.verdict and exact:
            # It still ranks as a table row, but keeps its evidence and failure labels.
            whole = {key: value for key, value in entry.verdict.items() if key != PROVENANCE}
            return ScoreOffer(self.path, entry.line, labels, whole, scores, True)
        body: dict[str, Any] = {}
        for dimension in (dimension for name, dimension in self.dimensions.items() if name in given):
            body.setdefault(dimension.section, {})[dimension.key] = {"score": given[dimension.id]}
        return ScoreOffer(self.path, entry.line, labels, body if exact else {**body, "means": stated}, scores, True)

    def _rating(self, entry: _ScoreEntry) -> RatingOffer:
        given = {name: int(x) if x == int(x) else x for name, x in entry.values.items() if x is not None}
        dimensions = {name: x for name, x in given.items() if is_dimension(name)}
        if dimensions and dimensions != given:
            # They may be the means of just these dimensions, and would pass for a full score.
            self._warn_once("total", entry.line, "totals beside a rater's scores for dimensions were left out")
        return RatingOffer(self.path, entry.line, entry.labels, rater=entry.rater, values=dimensions or given)

    def unread(self) -> list[str]:
        """A message that names the columns which hold something and are not read, if there are any."""
        names = [
            f'"{header}"' if header else "one with no header" for header in self._unread if header not in self._warned
        ]
        return [f"these columns are not read: {', '.join(names)}"] if names else []

    def with_doubts(self, offers: list[ScoreOffer]) -> list[ScoreOffer]:
        """Mark each offer that lacks a setting or a judge which the table tried to give."""
        doubts = dict(self._doubts)
        if "setting" in self._columns:
            doubts["setting"] = "the row has no setting; a merged cell fills only its first row"
        if any(offer.labels.judge for offer in offers):
            doubts["judge"] = "the row has no judge, though others have; a merged cell fills only its first row"

        panels = any(offer.labels.judge for offer in offers if isinstance(offer, RatingOffer))

        def marked(offer: ScoreOffer) -> ScoreOffer:
            # A rater's row needs no judge, even beside a judge's rows.
            unneeded = "judge" if isinstance(offer, RatingOffer) and not panels else None
            own = {name: why for name, why in doubts.items() if name != unneeded and not getattr(offer.labels, name)}
            return replace(offer, labels=replace(offer.labels, doubts=own))

        return list(map(marked, offers)) if doubts else offers

    def _note_other_columns(self, row: TableRow) -> None:
        """A column that is not read may have been meant to be."""
        self._columns.update(row.cells)
        for header, cell in row.others.items():
            meant = misspelt_meaning(header)
            if isinstance(cell, str) and _SETTING_CELL.search(cell):
                self._doubts.setdefault("setting", f'the column "{header}" names a setting, but is not read')
            elif may_name_a_rater(header) and not (self._rater or row.text(RATER)):
                why = f'the column "{header}" is not read; call it "rater" for people, or "judge" for a model'
                self._doubts.setdefault("judge", why)
            elif meant is None or meant in row.cells:
                continue
            elif meant in ("setting", "judge"):
                self._doubts.setdefault(meant, f'the column "{header}" is not read; it should be called "{meant}"')
            elif is_dimension(meant) and header not in self._warned:
                self._warned.add(header)
                self._error(row.line, f'the column "{header}" has a letter in place of a digit', f"Call it {meant}.")
            else:
                self._warn_once(header, row.line, f'the column "{header}" is not read; was {meant} meant?')

    def _score_cells(self, row: TableRow) -> dict[str, object]:
        if DIMENSION not in row.cells or SCORE not in row.cells:
            return {name: cell for name, cell in row.cells.items() if is_dimension(name) or name in MEANS}
        name = column_meaning(row.text(DIMENSION))
        if name and (is_dimension(name) or name in MEANS):
            return {name: row.cells[SCORE]}
        label = row.text(DIMENSION)
        self._warn_once(label, row.line, f'"{label}" is no dimension or mean, so its rows were left out')
        return {}

    def _error(self, line: int, message: str, remedy: str) -> None:
        self.findings.append(Finding.error("table", self.path, message, remedy, line))

    def _warn_once(self, topic: str, line: int, message: str) -> None:
        if topic not in self._warned:
            self._warned.add(topic)
            self.findings.append(Finding.warning("table", self.path, message, line=line))


def _unread_columns(row: TableRow) -> list[str]:
    """A long table's scores are in one column, so it has no use for a wide one's. A whole verdict is kept whole."""
    is_long = DIMENSION in row.cells and SCORE in row.cells
    unused = (x for x in row.cells if (is_dimension(x) or x in MEANS if is_long else x in (DIMENSION, SCORE)))
    cells = {} if row.verdict else {**row.others, **{name: row.cells[name] for name in unused}}
    return [header for header, cell in cells.items() if cell not in (None, "")]


def _scale_warnings(offers: list[ScoreOffer]) -> Iterator[Finding]:
    """Scores that never pass 1 are probably shares. One poor sheet proves nothing, unless it is the whole table."""
    by_model: dict[str | None, list[ScoreOffer]] = defaultdict(list)
    for offer in offers:
        by_model[offer.labels.model].append(offer)

    def are_shares(own: list[ScoreOffer]) -> bool:
        scores = (offer.scores for offer in own if offer.scores)
        values = [x for s in scores for x in (*s.dimensions.values(), s.c_mean, s.d_mean, s.overall) if x is not None]
        values += (x for offer in own if isinstance(offer, RatingOffer) for x in offer.values.values())
        return 0 < max(values, default=0) <= 1

    suspect = (
        {"this table": offers}
        if are_shares(offers)
        else {f"{name}": own for name, own in by_model.items() if own[2:] and are_shares(own)}
    )
    for name, own in suspect.items():
        message = f"no score of {name} is above 1, and scores run from 0 to 10"
        remedy = "If they are on a 0–1 scale, multiply them by 10 and import them again with --overwrite."
        yield Finding.warning("table", own[0].path, message, remedy, own[0].line)


def _subset_warnings(offers: list[ScoreOffer], rubric: Rubric) -> Iterator[Finding]:
    """A judge's row with only a few dimensions gets an overall score from those, which ratings would not."""
    always = sum(dimension.applies == "always" for dimension in rubric.dimensions)
    for offer in offers:
        if offer.scores and 0 < (given := len(offer.scores.dimensions)) < always:
            message = f"the overall score comes from {given} dimensions, though {always} apply to every sheet"
            yield Finding.warning("table", offer.path, message, _IF_RATINGS, offer.line)
            return
