"""Checking a release against its manifest, and its tables against its own verdicts, specs and rubric."""

import io
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path

import pyarrow as pa

from curation.core.documents import load_json, load_yaml, parse_yaml
from curation.core.errors import ImageTimeError, InputError
from curation.core.files import is_ignored_name
from curation.core.findings import Finding, display_path
from curation.core.hashing import hash_file, hash_json
from curation.core.limits import TABLE_BYTES
from curation.core.parallel import map_threaded
from curation.core.text import plural, read_text
from curation.model.manifest import Manifest, is_newer_format, load_manifest
from curation.model.paths import CARD, CROISSANT, EVAL_RESULTS, MANIFEST, config_folder, is_bundle_path
from curation.release.card import counts_table, front_matter, leaderboard_tables, submissions_tables
from curation.release.croissant import croissant_records
from curation.release.eval_results import eval_results
from curation.release.reread import reread
from curation.release.scan import scan
from curation.release.shards import comparable_rows, stored_rows
from curation.release.table import Table
from curation.release.tables import Tables

REBUILD = "Build or download the release again."

# Hidden files are no part of a release, but `datasets` would obey this one in place of the card.
_CARD_OVERRIDE = ".huggingface.yaml"


@dataclass(frozen=True)
class Checked:
    """`tables` is None unless the plain files could be read, and `manifest` unless that could."""

    findings: tuple[Finding, ...]
    manifest: Manifest | None = None
    tables: Tables | None = None


def check_release(directory: Path) -> Checked:
    """Raises `ImageTimeError` for a folder that is no release, or is one of a newer format."""
    if not os.path.lexists(directory / MANIFEST):
        cause = f"it has no {MANIFEST}" if directory.exists() else "it does not exist"
        raise ImageTimeError(f"{display_path(directory)} is not a release: {cause}. Make one with `imagetime build`.")
    manifest = None
    try:
        manifest = load_manifest(directory / MANIFEST)
        if findings := tuple(_check_files(directory, manifest)):
            return Checked(findings, manifest)
        tables = Tables(reread(directory, manifest))
        findings = (*_check_metadata(directory, tables), *_check_shards(directory, tables))
        findings += tuple(_check_card(directory, tables))
        return Checked(findings or tuple(_check_exports(directory, tables)), manifest, tables)
    except InputError as error:
        if is_newer_format(error):
            raise
        return Checked(error.findings, manifest)


def _check_files(directory: Path, manifest: Manifest) -> Iterator[Finding]:
    present = scan(directory)
    for path in sorted(present.keys() - manifest.files.keys() - {MANIFEST}):
        if path == _CARD_OVERRIDE or not (any(map(is_ignored_name, path.split("/"))) or is_bundle_path(path)):
            yield Finding.error("unlisted-file", directory / path, "the manifest does not list this", "Move it away.")

    def check(path: str) -> Finding | None:
        entry, found, file = manifest.files[path], present.get(path), directory / path
        if not found:
            return Finding.error("missing-file", file, "the manifest lists this file, and it is missing", REBUILD)
        if not found.regular:
            return Finding.error("link", file, "this is a link or a device, and was not opened", "Put a copy there.")
        if found.size != entry.size:
            message = f"the file has {found.size:,} bytes, and the manifest says {entry.size:,}"
            return Finding.error("changed-file", file, message, REBUILD)
        if hash_file(file) != entry.sha256:
            return Finding.error("changed-file", file, "the file's SHA-256 is not the manifest's", REBUILD)
        return None

    yield from filter(None, map_threaded(check, list(manifest.files), "Hashing"))


def _check_metadata(directory: Path, tables: Tables) -> Iterator[Finding]:
    listed = {path for path in tables.contents.files if path.startswith("metadata/")}
    for path, expected in tables.metadata():
        if path not in listed:
            yield Finding.error("missing-file", directory / path, "the manifest lacks this table", REBUILD)
        elif difference := _first_difference(directory / path, expected):
            line, right = difference
            instead = f"`{right.decode()[:300]}`" if right else "no such line"
            message = f"recomputing this table from the release's own files gives {instead}"
            yield Finding.error("wrong-table", directory / path, message, REBUILD, line)
        listed.discard(path)
    for path in sorted(listed):
        yield Finding.error("wrong-table", directory / path, "nothing in the release gives this table", REBUILD)


def _first_difference(path: Path, expected: Iterable[bytes]) -> tuple[int, bytes] | None:
    """The number of the file's first wrong line, and what belongs there."""
    with path.open("rb") as file:
        pairs = zip_longest(
            iter(partial(file.readline, TABLE_BYTES), b""),
            chain.from_iterable(map(io.BytesIO, expected)),
            fillvalue=b"",
        )
        return next(((n, right.rstrip(b"\n")) for n, (stored, right) in enumerate(pairs, 1) if stored != right), None)


def _check_shards(directory: Path, tables: Tables) -> Iterator[Finding]:
    files = tables.contents.files
    by_folder = {config_folder(name): table for name, table in tables.configs.items()}
    wanted = {folder: Counter(map(hash_json, comparable_rows(table, files))) for folder, table in by_folder.items()}
    shards = {path: path.rpartition("/")[0] for path in files if path.startswith("parquet/")}

    def read(path: str) -> Counter[str] | str:
        table = by_folder.get(shards[path]) if path.endswith(".parquet") else None
        return _row_hashes(directory / path, table) if table else "no config has a place for it"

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


def _row_hashes(path: Path, table: Table) -> Counter[str] | str:
    try:
        return Counter(map(hash_json, stored_rows(path, table)))
    except (pa.ArrowException, ValueError, OSError) as error:
        return " ".join(str(error).split())


def _check_card(directory: Path, tables: Tables) -> Iterator[Finding]:
    path = directory / CARD
    if CARD not in tables.contents.files:
        yield Finding.error("missing-file", path, "the manifest lacks the card", REBUILD)
        return
    text = read_text(path)
    head, _, body = text.partition("\n---\n")
    document = parse_yaml(head, path)
    found, expected = (
        document.data if isinstance(document.data, dict) else {},
        front_matter(tables, tables.contents.files),
    )
    for key in ("pretty_name", "license", "configs"):
        if found.get(key) != expected.get(key):
            yield document.error("wrong-card", (key,), f'"{key}" is not what the release\'s files give', REBUILD)
    lines = set(body.split("\n"))
    for table in (counts_table(tables), *leaderboard_tables(tables), *submissions_tables(tables)):
        if f"\n{table}\n\n" not in body:
            rows = table.split("\n")
            row = next((row for row in rows if row not in lines), rows[0])
            yield Finding.error("wrong-card", path, f"a table is not as recomputed, at `{row}`", REBUILD)


def _check_exports(directory: Path, tables: Tables) -> Iterator[Finding]:
    """The files for other tools. Their wording is not compared, so that a later version may change it."""
    files = tables.contents.files
    message = "this is not what the release's own files give"
    if CROISSANT in files:
        found = load_json(directory / CROISSANT).data
        expected = croissant_records(tables, {path: blob.sha256 for path, blob in files.items()})
        if not isinstance(found, dict) or any(found.get(key, []) != value for key, value in expected.items()):
            yield Finding.error("wrong-table", directory / CROISSANT, message, REBUILD)
    results = dict(eval_results(tables))
    for path in (path for path in files if path.startswith(f"{EVAL_RESULTS}/")):
        if path not in results or _scores(load_yaml(directory / path).data) != _scores(results[path]):
            yield Finding.error("wrong-table", directory / path, message, REBUILD)


def _scores(entries: object) -> list[object]:
    listed = entries if isinstance(entries, list) else []
    return [isinstance(entry, dict) and (entry.get("dataset"), entry.get("value")) for entry in listed]
