"""A table with declared types, and its forms as text."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from curation.core.text import for_csv

Row = Mapping[str, Any]


class Kind(Enum):
    """What a column holds, besides nulls. An image is given by its path in the release."""

    TEXT = auto()
    TEXTS = auto()
    INTEGER = auto()
    NUMBER = auto()
    FLAG = auto()
    IMAGE = auto()


@dataclass(frozen=True)
class Table:
    """Rows may have more keys than there are `columns`. Only the columns are written."""

    columns: Mapping[str, Kind]
    rows: Sequence[Row]

    def with_columns(self, **added: Kind) -> "Table":
        return Table({**self.columns, **added}, self.rows)

    def where(self, column: str, value: str) -> "Table":
        return Table(self.columns, [row for row in self.rows if row[column] == value])

    def to_jsonl(self) -> bytes:
        return json_lines({name: row[name] for name in self.columns} for row in self.rows)

    def to_csv(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(self.columns)
        writer.writerows([_cell(row[name]) for name in self.columns] for row in self.rows)
        return text.getvalue().encode("utf-8")


def columns(kind: Kind, *names: str) -> dict[str, Kind]:
    return dict.fromkeys(names, kind)


def json_lines(rows: Iterable[Row]) -> bytes:
    text = "".join(_ENCODER.encode(row) + "\n" for row in rows)
    # JSON allows these three in a string, but Python's `splitlines` and some other readers end a line at them.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode("utf-8")


_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def _cell(value: object) -> object:
    if isinstance(value, str):
        return for_csv(value)
    return str(value).lower() if isinstance(value, bool) else value
