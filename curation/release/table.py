"""A table with declared types, and its forms as text."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import Any

from curation.core.files import json_line
from curation.core.text import for_csv

Row = Mapping[str, Any]


class ColumnType(Enum):
    """What a column holds, besides nulls. An image is given by its path in the release."""

    TEXT = auto()
    TEXTS = auto()
    INTEGER = auto()
    NUMBER = auto()
    FLAG = auto()
    IMAGE = auto()


class PackedRow(Mapping[str, Any]):
    """A row of a long table. The rows share `positions`, so each takes under half the memory of a dict."""

    __slots__ = ("_positions", "_values")

    def __init__(self, positions: Mapping[str, int], values: Mapping[str, object]) -> None:
        self._positions, self._values = positions, tuple(map(values.get, positions))

    def __getitem__(self, name: str) -> Any:
        return self._values[self._positions[name]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)


@dataclass(frozen=True)
class Table:
    """Rows may have more keys than there are `columns`. Only the columns are written."""

    columns: Mapping[str, ColumnType]
    rows: Sequence[Row]

    def with_columns(self, **added: ColumnType) -> "Table":
        return Table({**self.columns, **added}, self.rows)

    def where(self, column: str, value: str) -> "Table":
        return Table(self.columns, [row for row in self.rows if row[column] == value])

    def to_jsonl(self) -> Iterator[bytes]:
        return (json_line({name: row[name] for name in self.columns}) for row in self.rows)

    def to_csv(self) -> Iterator[bytes]:
        return csv_chunks(list(self.columns), ([row[name] for name in self.columns] for row in self.rows))


def csv_chunks(header: Sequence[str], rows: Iterator[Iterable[object]]) -> Iterator[bytes]:
    """A CSV file in pieces, since the longest has millions of rows."""
    batch: list[Iterable[object]] = [header]
    while batch:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows(batch)
        yield text.getvalue().encode("utf-8")
        batch = [map(_cell, row) for row in islice(rows, 1000)]


def _cell(value: object) -> object:
    if isinstance(value, str):
        return for_csv(value)
    return str(value).lower() if isinstance(value, bool) else value
