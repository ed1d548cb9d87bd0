"""Rows from a CSV or JSON Lines file, however a person or a spreadsheet saved it."""

import csv
import io
import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.core.documents import parse_json
from curation.core.errors import InputError
from curation.core.limits import TABLE_BYTES
from curation.core.schemas import is_valid
from curation.core.text import read_text
from curation.ingest.columns import CASE, column_meaning

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl", ".ndjson")
NOT_A_TABLE = "not-a-score-table"

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_NESTED = ("scores", "diagnostic_subscores", "dimensions", "means")


@dataclass(frozen=True)
class Row:
    """`cells` holds the columns that mean something, under the names that `column_meaning` gives them."""

    line: int
    cells: Mapping[str, Any]
    is_remark: bool = False
    verdict: Mapping[str, Any] | None = None
    """The whole object, where a JSON row is a full verdict."""


def read_rows(path: Path) -> Iterator[Row]:
    text = read_text(path, TABLE_BYTES)
    # Data frames write a missing value as NaN.
    if re.match(r"\s*\[\s*[{\]]", text):
        document = parse_json(text, path, nan_is_null=True)
        return (_json_row(value, path, document.line(index)) for index, value in enumerate(document.data))
    if path.suffix.lower() in (".jsonl", ".ndjson") or text.lstrip().startswith("{"):
        lines = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
        return (
            _json_row(parse_json(line, path, number, nan_is_null=True).data, path, number) for number, line in lines
        )
    return _csv_rows(text, path)


def _json_row(value: Any, path: Path, line: int) -> Row:
    if not isinstance(value, dict):
        raise InputError.at(NOT_A_TABLE, path, "a row must be a JSON object", "Write one object a row.", line)
    pairs = [(key, cell) for key, cell in value.items() if not isinstance(cell, dict)]
    for key, cell in value.items():
        if isinstance(cell, dict):
            pairs += cell.items() if key in _NESTED else [(key, cell)]
    meanings = _meanings([key for key, _ in pairs], path, line)
    cells = (cell.get("score", cell) if isinstance(cell, dict) else cell for _, cell in pairs)
    known = {meaning: cell for meaning, cell in zip(meanings, cells, strict=True) if meaning}
    return Row(line, known, verdict=value if is_valid(value, "verdict") else None)


def _csv_rows(text: str, path: Path) -> Iterator[Row]:
    delimiter, header_line, header = _find_header(text, path)
    meanings = _meanings(header, path, header_line)
    needed = max(index for index, meaning in enumerate(meanings) if meaning) + 1
    for line, cells in _split(text, delimiter, path):
        if line <= header_line or cells == header or not any(cells):
            continue
        alone = sum(map(bool, cells)) == 1 and re.search(r"[ `]", "".join(cells))
        if alone or (cells[0].startswith("#") and len(cells) != len(header)):
            yield Row(line, {}, is_remark=True)
            continue
        if len(cells) < needed or any(cells[len(header) :]):
            message = f"the row has {len(cells)} cells, and the header has {len(header)}"
            raise InputError.at("table", path, message, "Fill the row, and quote any cell that holds a comma.", line)
        yield Row(line, {meaning: cell for meaning, cell in zip(meanings, cells, strict=False) if meaning})


def _find_header(text: str, path: Path) -> tuple[str, int, list[str]]:
    """The header is the first row that names a case column and another, which also settles the delimiter."""
    for delimiter in _DELIMITERS:
        try:
            for line, cells in itertools.islice(_split(text, delimiter, path), _ROWS_ABOVE_HEADER):
                meanings = set(filter(None, map(column_meaning, cells)))
                if CASE in meanings and len(meanings) > 1:
                    return delimiter, line, cells
        except InputError:
            continue
    remedy = "Name the columns, such as case_id,model,c_mean,d_mean,overall."
    raise InputError.at(NOT_A_TABLE, path, "no header names a case_id column and a score column", remedy)


def _split(text: str, delimiter: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, [_unwrapped(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError.at("table", path, f"the row cannot be read: {error}", "Check its quotes.", line) from error


def _unwrapped(cell: str) -> str:
    """Without padding, or the marks with which a spreadsheet keeps a cell as text."""
    cell = cell.replace("\u200b", "").replace("\ufeff", "").strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == "'" else cell.removeprefix("'")


def _meanings(headers: list[str], path: Path, line: int) -> list[str | None]:
    meanings = [column_meaning(header) for header in headers]
    for index, meaning in enumerate(meanings):
        if meaning and (first := meanings.index(meaning)) != index:
            message = f'the columns "{headers[first]}" and "{headers[index]}" both mean {meaning}'
            raise InputError.at("table", path, message, "Remove or rename one.", line)
    return meanings
