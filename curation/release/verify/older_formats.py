"""Checking the tables of a release of an older format: their counts and means, in the columns that they have.

Such a release was ranked by other rules, so neither its ranks nor the order of its rows is compared.
"""

import csv
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from curation.cases.settings import SETTINGS
from curation.core.documents import parse_json
from curation.core.findings import Finding
from curation.core.hashing import hash_json
from curation.core.limits import TABLE_BYTES
from curation.core.text import plural, read_text
from curation.release.contents import Contents
from curation.release.table import Row
from curation.release.tables import Tables
from curation.release.verify.stored_tables import REBUILD, StoredTables, check_metadata, check_shards, lines_of
from curation.store import paths
from curation.store.blob import Blob
from curation.store.verdicts import Verdict

_NOT_COMPARED = {"rank"}
_NOT_DERIVED = {paths.SOURCES, paths.CASE_HISTORY, paths.RECORDS}


def tables_as_ranked_then(contents: Contents) -> Tables:
    """Today's tables, with each verdict in the ranking that the release put it in, whatever today's rules would say."""
    if not (stated := _stated_rankings(contents.files)):
        # Format 1 had one ranking for each judge.
        return StoredTables(contents, contents.verdicts)
    scored = [(x, stated.get(paths.verdict_path(x.judge, x.item), x.judge)) for x in contents.verdicts if x.scores]
    # An unscored verdict has no row that states its ranking, so it goes where the scored ones of its run went.
    runs = {_run(verdict): name for verdict, name in scored if name}
    today = {(verdict.folder, verdict.file_name): verdict.judge for verdict in contents.rankings.verdicts}
    unscored = [(x, runs.get(_run(x), today.get((x.folder, x.file_name)))) for x in contents.verdicts if not x.scores]
    return StoredTables(contents, [replace(verdict, judge=name) for verdict, name in (*unscored, *scored) if name])


def check_older_tables(directory: Path, tables: Tables) -> Iterator[Finding]:
    files = tables.contents.files
    yield from check_metadata(directory, files.keys() - _NOT_DERIVED, tables.derived(), _check_rows)
    yield from check_shards(directory, files, tables.configs, _NOT_COMPARED)


def same_older_configs(found: Any, expected: Any) -> bool:
    """Whether a card's configs load the same files as today's would, by their names or by format 1's pattern."""
    if not (isinstance(found, list) and expected and len(found) == len(expected)):
        return bool(found == expected)

    def is_same(config: object, right: Mapping[str, Any]) -> bool:
        pattern = [{"split": paths.SPLIT, "path": f"{paths.config_folder(right['config_name'])}/*.parquet"}]
        # A description holds a digest of the rows, which depends on their columns.
        blank = {"description": None}
        return isinstance(config, dict) and config | blank in (
            {**right, **blank},
            {**right, **blank, "data_files": pattern},
        )

    return all(map(is_same, found, expected))


def _run(verdict: Verdict) -> tuple[object, ...]:
    return verdict.folder, verdict.provenance.protocol


def _stated_rankings(files: Mapping[str, Blob]) -> dict[str, str | None]:
    """The `ranking` in each score's row, by its verdict's path. None is a score that counted in no ranking."""
    stated = {}
    for blob in filter(None, (files.get(f"metadata/{setting}_scores.jsonl") for setting in SETTINGS)):
        for number, line in enumerate(read_text(blob.source, TABLE_BYTES).split("\n"), 1):
            match line and parse_json(line, blob.source, number).data:
                case {"verdict_path": str(path), "ranking": str() | None as ranking}:
                    stated[path] = ranking
    return stated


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
    return hash_json({name: row[name] for name in sorted(row.keys() - _NOT_COMPARED)})
