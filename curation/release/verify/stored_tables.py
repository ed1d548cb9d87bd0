"""Comparing the tables that a release stores, as text and as Parquet, with those that its other files give."""

import csv
import io
import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from curation.core.errors import Finding
from curation.core.hashing import hash_json
from curation.core.limits import TABLE_BYTES
from curation.core.parallel import map_threaded
from curation.core.text import plural
from curation.release.shards import comparable_rows, stored_rows
from curation.release.table import Row, Table
from curation.release.tables import Tables
from curation.store.blob import Blob
from curation.store.paths import config_folder

REBUILD = "Build or download the release again."


class StoredTables(Tables):
    """Each table in the columns that the release has, so that a column which was added later is not missed."""

    def _at(self, place: str, table: Table) -> Table:
        files = self.contents.files
        for blob in [files[place]] if place in files else (files[x] for x in files if x.startswith(f"{place}/")):
            # What is wrong with a file is found later.
            with suppress(pa.ArrowException, OSError, ValueError, TypeError, RecursionError, csv.Error):
                names = _column_names(blob.source)
                kept = {name: kind for name, kind in table.columns.items() if name in names}
                return Table(kept, table.rows) if kept else table
        return table


def _column_names(path: Path) -> list[str]:
    with path.open("rb") as file:
        if path.suffix == ".parquet":
            return list(pq.read_schema(file).names)
        line = file.readline(TABLE_BYTES).decode("utf-8")
    return next(csv.reader([line])) if path.suffix == ".csv" else list(json.loads(line))


def lines_of(pieces: Iterable[bytes]) -> Iterator[bytes]:
    return chain.from_iterable(map(io.BytesIO, pieces))


def check_bytes(path: Path, expected: Iterable[bytes]) -> Finding | None:
    """The file's first line that is not as expected."""
    with path.open("rb") as file:
        pairs = zip_longest(iter(partial(file.readline, TABLE_BYTES), b""), lines_of(expected), fillvalue=b"")
        for number, (stored, right) in enumerate(pairs, 1):
            if stored != right:
                line = right.decode().rstrip("\n")
                instead = f"`{line[:300]}`" if line else "no such line"
                message = f"recomputing this table from the release's own files gives {instead}"
                return Finding.error("wrong-table", path, message, REBUILD, number)
    return None


def check_metadata(
    directory: Path,
    files: Iterable[str],
    tables: Iterable[tuple[str, Iterable[bytes]]],
    check: Callable[[Path, Iterable[bytes]], Finding | None] = check_bytes,
) -> Iterator[Finding]:
    """Those of `files` that are under `metadata/` must be the `tables`, and each must pass the `check`."""
    listed = {path for path in files if path.startswith("metadata/")}
    for path, expected in tables:
        if path not in listed:
            yield Finding.error("missing-file", directory / path, "the manifest lacks this table", REBUILD)
        elif finding := check(directory / path, expected):
            yield finding
        listed.discard(path)
    for path in sorted(listed):
        yield Finding.error("wrong-table", directory / path, "nothing in the release gives this table", REBUILD)


def check_shards(
    directory: Path, files: Mapping[str, Blob], configs: Mapping[str, Table], ignored: Collection[str] = ()
) -> Iterator[Finding]:
    """Each config's shards must hold its rows, in any order. The values of the `ignored` columns are not compared."""

    def hashes(rows: Iterable[Row]) -> Counter[str]:
        return Counter(hash_json({name: row[name] for name in row if name not in ignored}) for row in rows)

    by_folder = {config_folder(name): table for name, table in configs.items()}
    wanted = {folder: hashes(comparable_rows(table, files)) for folder, table in by_folder.items()}
    shards = {path: path.rpartition("/")[0] for path in files if path.startswith("parquet/")}

    def read(path: str) -> Counter[str] | str:
        if not (table := by_folder.get(shards[path]) if path.endswith(".parquet") else None):
            return "no config has a place for it"
        try:
            return hashes(stored_rows(directory / path, table))
        except (pa.ArrowException, ValueError, OSError) as error:
            return " ".join(str(error).split())

    faulty = set()
    for (path, folder), found in zip(shards.items(), map_threaded(read, list(shards), "Reading Parquet"), strict=True):
        if isinstance(found, str):
            problem = f"this shard cannot be used: {found}"
        else:
            wrong = (found - wanted[folder]).total()
            problem = f"the plain files do not give {plural(wrong, 'row')} of this shard" if wrong else ""
            wanted[folder] -= found
        if problem:
            faulty.add(folder)
            yield Finding.error("wrong-table", directory / path, problem, REBUILD)
    for folder, missing in wanted.items():
        if missing and folder not in faulty:
            message = f"this config lacks {plural(missing.total(), 'row')} that the plain files give"
            yield Finding.error("wrong-table", directory / folder, message, REBUILD)
