"""Rows from a CSV, JSON Lines, Excel or Parquet file, however a person or a program saved it."""

import csv
import io
import itertools
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import iterparse

from curation.core.documents import parse_json
from curation.core.errors import InputError
from curation.core.files import refuse_lfs_pointer
from curation.core.limits import MEGABYTE, TABLE_BYTES, TABLE_ROWS
from curation.core.schemas import is_valid
from curation.core.text import read_text, some
from curation.importers.columns import SCORE, SCORE_COLUMNS, TableKind
from curation.places.archives import require_size

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl", ".ndjson", ".xlsx", ".parquet")
NOT_A_TABLE = "not-a-score-table"

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_NUMBER = re.compile(r"[\d.,]*\d")
_NESTED = ("scores", "diagnostic_subscores", "dimensions", "means")

_Cells = tuple[int, list[str]]
"""A row's line, and its cells."""


@dataclass(frozen=True)
class TableRow:
    """A table's row. `cells` holds the columns that mean something, under the names that its `TableKind` give them.

    `others` are the rest, by their headers. `verdict` is the whole object, where a JSON row is a full verdict, and
    `worksheet` the title of the one that it is in.
    """

    line: int
    cells: Mapping[str, Any]
    others: Mapping[str, Any] = field(default_factory=dict)
    is_remark: bool = False
    verdict: Mapping[str, Any] | None = None
    worksheet: str = ""

    def text(self, column: str) -> str:
        cell = self.cells.get(column)
        return "" if cell is None else " ".join(str(cell).split())


def read_rows(path: Path, columns: TableKind = SCORE_COLUMNS) -> Iterator[TableRow]:
    if reader := {".xlsx": _excel_rows, ".parquet": _parquet_rows}.get(path.suffix.lower()):
        refuse_lfs_pointer(path)
        return reader(columns, path)
    text = read_text(path, TABLE_BYTES)
    # Data frames write a missing value as NaN.
    if re.match(r"\s*\[\s*[{\]]", text):
        document = parse_json(text, path, nan_is_null=True)
        return (_json_row(columns, value, path, document.line(index)) for index, value in enumerate(document.data))
    if path.suffix.lower() in (".jsonl", ".ndjson") or text.lstrip().startswith("{"):
        lines = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
        return (
            _json_row(columns, parse_json(line, path, number, nan_is_null=True).data, path, number)
            for number, line in lines
        )
    return _csv_rows(columns, text, path)


def _json_row(columns: TableKind, value: Any, path: Path, line: int) -> TableRow:
    if not isinstance(value, dict):
        raise InputError.at(NOT_A_TABLE, path, "a row must be a JSON object", "Write one object a row.", line)
    pairs = [(key, cell) for key, cell in value.items() if not isinstance(cell, dict)]
    for key, cell in value.items():
        if isinstance(cell, dict):
            pairs += cell.items() if key in _NESTED else [(key, cell)]
    headers = [key for key, _ in pairs]
    cells = [cell.get("score", cell) if isinstance(cell, dict) else cell for _, cell in pairs]
    known, others = _by_meaning(headers, _meanings(columns, headers, path, line), cells)
    return TableRow(line, known, others, verdict=value if is_valid(value, "verdict") else None)


def _csv_rows(columns: TableKind, text: str, path: Path) -> Iterator[TableRow]:
    # The first delimiter that gives a header is the file's.
    for delimiter in _DELIMITERS:
        if header := _find_header(columns, _split(text, delimiter, path)):
            rows = _split(text, delimiter, path)
            return _rows_under(
                columns,
                header,
                (_require_closed_quotes(columns, row, header[1], delimiter, path) for row in rows),
                path,
            )
    raise _no_header(columns, path)


def _split(text: str, delimiter: str, path: Path) -> Iterator[_Cells]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, [_unwrapped(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError.at("table", path, f"the row cannot be read: {error}", "Check its quotes.", line) from error


def _require_closed_quotes(
    columns: TableKind, row: _Cells, header: Sequence[str], delimiter: str, path: Path
) -> _Cells:
    """A quoted cell may have several lines. If one of them looks like a row, its quote was left open."""
    for inner in (inner for cell in row[1] for inner in cell.split("\n")[1:]):
        cells = inner.split(delimiter)
        if len(cells) >= min(_needed(columns, header), 3) and any(
            re.fullmatch(r'[\s"]*[\d.,]+[\s"]*', cell) for cell in cells
        ):
            message = "a quote that opens in this row is not closed, and takes in the rows after it"
            raise InputError.at("table", path, message, 'Close it. Inside a cell, write a quote as "".', row[0])
    return row


def _excel_rows(columns: TableKind, path: Path) -> Iterator[TableRow]:
    found = False
    for title, rows, hidden in _worksheets(path):
        if header := _find_header(columns, rows):
            found, table = True, list(_rows_under(columns, header, rows, path, title))
            # A row may have been hidden to leave it out, or by a filter that was only for looking.
            if lines := [row.line for row in table if row.line in hidden and not row.is_remark]:
                message = f'the worksheet "{title}" has hidden rows, which may or may not be meant to count: '
                message += some(lines, 10)
                raise InputError.at("table", path, message, "Clear any filter, and unhide or delete them.", lines[0])
            yield from table
    if not found:
        raise _no_header(columns, path, " in a worksheet that is not hidden")


def _worksheets(path: Path) -> list[tuple[str, list[_Cells], set[int]]]:
    """The title, the rows and the lines of the hidden rows, of each worksheet that is not hidden itself."""
    from openpyxl import load_workbook

    def cells(values: Iterable[object], formulas: Iterable[object]) -> list[str]:
        # A formula that was never calculated has no value, and must not pass for an empty cell.
        shown = (formula if value is None else value for value, formula in zip(values, formulas, strict=True))
        return ["" if cell is None else _unwrapped(str(cell)) for cell in shown]

    try:
        with path.open("rb") as file, zipfile.ZipFile(file) as archive:
            require_size(path, archive.infolist(), TABLE_BYTES)
            books = [load_workbook(file, read_only=True, data_only=data_only) for data_only in (True, False)]
            found = []
            for pair in zip(*(book.worksheets for book in books), strict=True):
                if pair[0].sheet_state != "visible":
                    continue
                with archive.open(pair[0]._worksheet_path) as source:
                    hidden = set(_hidden_lines(source))
                for worksheet in pair:
                    worksheet.reset_dimensions()  # Some programs declare a wrong size.
                rows = itertools.islice(zip(*(worksheet.values for worksheet in pair), strict=True), TABLE_ROWS)
                found.append((pair[0].title, [(line, cells(*row)) for line, row in enumerate(rows, 1)], hidden))
            return found
    except InputError:
        raise
    except Exception as error:  # openpyxl raises errors of many kinds for a damaged file.
        message = f"the workbook cannot be read: {error}"
        raise InputError.at("unreadable", path, message, "Save it again, without a password.") from error


def _hidden_lines(worksheet: IO[bytes]) -> Iterator[int]:
    """openpyxl tells these only if it loads every cell as an object, which takes many times the memory."""
    line = 0
    for _, element in iterparse(worksheet):
        if element.tag.endswith("}row"):
            line = int(float(element.get("r", line + 1)))
            if element.get("hidden") in ("1", "true"):
                yield line
            element.clear()


def _parquet_rows(columns: TableKind, path: Path) -> Iterator[TableRow]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        with path.open("rb") as stream, pq.ParquetFile(stream) as file:
            about, schema = file.metadata, file.schema_arrow
            if columns.key not in map(columns.meaning, schema.names):
                raise _no_header(columns, path)
            # Pictures are not read.
            names = [column.name for column in schema if "binary" not in str(column.type)]
            chunks = (
                group.column(n)
                for group in map(about.row_group, range(about.num_row_groups))
                for n in range(group.num_columns)
            )
            size = sum(chunk.total_uncompressed_size for chunk in chunks if chunk.path_in_schema.split(".")[0] in names)
            if size > TABLE_BYTES or about.num_rows > TABLE_ROWS:
                message = f"the table is past the limit of {TABLE_BYTES // MEGABYTE} MB or {TABLE_ROWS:,} rows"
                raise InputError.at("too-large", path, message, "Check that it is the right file.")
            values = (row for batch in file.iter_batches(1024, columns=names) for row in batch.to_pylist())
            yield from (_json_row(columns, row, path, number) for number, row in enumerate(values, 1))
    except (pa.ArrowException, OSError) as error:
        raise InputError.at("unreadable", path, f"the table cannot be read: {error}", "Save it again.") from error


def _find_header(columns: TableKind, rows: Iterable[_Cells]) -> _Cells | None:
    """The first row that names the key column and another. A header in two rows is joined, at its second line."""

    def meanings(cells: list[str]) -> set[str]:
        return set(filter(None, map(columns.meaning, cells)))

    top: list[_Cells] = []
    with suppress(InputError):  # A row that cannot be read is reported when the rows under the header are.
        top.extend(itertools.islice(rows, _ROWS_ABOVE_HEADER))
    for (line, cells), (next_line, below) in itertools.pairwise([*top, (0, [])]):
        if columns.key not in (named := meanings(cells)):
            continue
        both = meanings(joined := _joined(columns, cells, below))
        if columns.key in both and both - named and not any(map(_NUMBER.fullmatch, below)):
            return next_line, joined
        if len(named) > 1:
            return line, cells
    return None


def _joined(columns: TableKind, above: Sequence[str], below: Sequence[str]) -> list[str]:
    """One header from two rows, in which a cell such as "Capability" may span several, such as "C5" and "mean"."""
    header, group = [], ""
    for upper, lower in itertools.zip_longest(above, below, fillvalue=""):
        group = upper or group
        stands_alone = columns.meaning(lower) not in (None, SCORE)
        header.append(lower if stands_alone else f"{group} {lower}".strip() if lower else upper)
    return header


def _no_header(columns: TableKind, path: Path, where: str = "") -> InputError:
    message, remedy = f"no header{where} names {columns.needed}", f"Name the columns, such as {columns.example}."
    return InputError.at(NOT_A_TABLE, path, message, remedy)


def _rows_under(
    columns: TableKind, heading: _Cells, rows: Iterable[_Cells], path: Path, worksheet: str = ""
) -> Iterator[TableRow]:
    header_line, header = heading
    meanings, needed = _meanings(columns, header, path, header_line), _needed(columns, header)
    for line, cells in rows:
        if line <= header_line or cells == header or not any(cells):
            continue
        alone = sum(map(bool, cells)) == 1 and re.search(r"[ `]", "".join(cells))
        if alone or (cells[0].startswith("#") and len(cells) != len(header)):
            yield TableRow(line, {}, is_remark=True)
            continue
        # A worksheet's row ends at its last value, and may have a note beyond the table.
        if not worksheet and (len(cells) < needed or any(cells[len(header) :])):
            message = f"the row has {len(cells)} cells, and the header has {len(header)}"
            raise InputError.at("table", path, message, "Fill the row, and quote any cell that holds a comma.", line)
        yield TableRow(line, *_by_meaning(header, meanings, cells + [""] * (needed - len(cells))), worksheet=worksheet)


def _needed(columns: TableKind, header: Sequence[str]) -> int:
    """How many cells a row needs, to reach the last column that is read."""
    return max(index for index, name in enumerate(header) if columns.meaning(name)) + 1


def _by_meaning(
    headers: Sequence[str], meanings: Sequence[str | None], cells: Sequence[Any]
) -> tuple[dict[str, Any], dict[str, Any]]:
    columns = list(zip(headers, meanings, cells, strict=False))
    return (
        {meaning: cell for _, meaning, cell in columns if meaning},
        {header: cell for header, meaning, cell in columns if not meaning},
    )


def _unwrapped(cell: str) -> str:
    """Without padding, or the marks with which a spreadsheet keeps a cell as text."""
    cell = cell.replace("\u200b", "").replace("\ufeff", "").strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == "'" else cell.removeprefix("'")


def _meanings(columns: TableKind, headers: Sequence[str], path: Path, line: int) -> list[str | None]:
    meanings = [columns.meaning(header) for header in headers]
    for index, meaning in enumerate(meanings):
        if meaning and (first := meanings.index(meaning)) != index:
            message = f'the columns "{headers[first]}" and "{headers[index]}" both mean {meaning}'
            raise InputError.at("table", path, message, "Remove or rename one.", line)
    return meanings
