"""Checking tables in any order of their rows, and without their ranks, for a release of an older format."""

import csv
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from curation.core.errors import Finding
from curation.core.hashing import hash_json
from curation.core.text import plural
from curation.migrate.tables import RANKED_OTHERWISE
from curation.release.table import Row
from curation.release.tables import Tables
from curation.release.verify.stored_tables import REBUILD, check_metadata, check_shards, lines_of
from curation.store import paths

_NOT_DERIVED = {paths.SOURCES, paths.CASE_HISTORY, paths.RECORDS}


def check_older_tables(directory: Path, tables: Tables) -> Iterator[Finding]:
    files = tables.contents.files
    yield from check_metadata(directory, files.keys() - _NOT_DERIVED, tables.derived(), _check_rows)
    yield from check_shards(directory, files, tables.configs, RANKED_OTHERWISE)


def _check_rows(path: Path, expected: Iterable[bytes]) -> Finding | None:
    """The file must hold the expected rows in any order."""
    try:
        with path.open("rb") as file:
            wanted = Counter(map(_digest, _rows(lines_of(expected), path.suffix)))
            for number, row in enumerate(_rows(file, path.suffix), 1):
                wanted[digest := _digest(row)] -= 1
                if wanted[digest] < 0:
                    message = f"the release's own files do not give row {number:,} of this table"
                    return Finding.error("wrong-table", path, message, REBUILD)
    except (ValueError, TypeError, RecursionError, csv.Error):
        return Finding.error("wrong-table", path, "this table cannot be read", REBUILD)
    if missing := wanted.total():
        message = f"this table lacks {plural(missing, 'row')} that the release's own files give"
        return Finding.error("wrong-table", path, message, REBUILD)
    return None


def _rows(lines: Iterable[bytes], suffix: str) -> Iterator[Row]:
    if suffix == ".csv":
        return csv.DictReader(map(bytes.decode, lines), restkey="")
    return (dict(json.loads(line)) for line in lines)


def _digest(row: Row) -> str:
    return hash_json({name: row[name] for name in sorted(row.keys() - RANKED_OTHERWISE)})
