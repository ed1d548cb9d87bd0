"""Checking a release against its manifest, and its tables against its own verdicts, specs and rubric."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import eq
from pathlib import Path
from typing import Any

from curation.core.documents import load_json, parse_yaml
from curation.core.errors import Finding, ImageTimeError, InputError, display_path
from curation.core.files import is_ignored_name
from curation.core.hashing import hash_file
from curation.core.parallel import map_threaded
from curation.core.text import markdown_table, read_text
from curation.migrate.tables import ranked_then, same_older_configs
from curation.release.card import counts_table, front_matter, leaderboard_tables, submissions_tables
from curation.release.croissant import croissant_records
from curation.release.reread import reread
from curation.release.scan import scan
from curation.release.tables import Tables
from curation.release.verify.older_formats import check_older_tables
from curation.release.verify.stored_tables import REBUILD, StoredTables, check_metadata, check_shards
from curation.store.manifest import RELEASE_FORMAT, Manifest, is_newer_format, load_manifest
from curation.store.paths import CARD, CROISSANT, MANIFEST, is_bundle_path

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
        contents = reread(directory, manifest)
        if manifest.about.format_version < RELEASE_FORMAT:
            tables = StoredTables(contents, ranked_then(contents.files, contents.verdicts, contents.rankings.verdicts))
            findings = (*check_older_tables(directory, tables), *_check_card(directory, tables, (), same_older_configs))
            return Checked(findings, manifest, tables)
        tables = StoredTables(contents)
        figures = (counts_table(tables), *leaderboard_tables(tables), *submissions_tables(tables))
        findings = (
            *check_metadata(directory, contents.files, tables.metadata()),
            *check_shards(directory, contents.files, tables.configs),
            *_check_card(directory, tables, figures),
        )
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
        elif hash_file(file) != entry.sha256:
            message = "the file's SHA-256 is not the manifest's"
        else:
            return None
        return entry.changed_by_git(file) or Finding.error("changed-file", file, message, REBUILD)

    yield from filter(None, map_threaded(check, list(manifest.files), "Hashing"))


def _check_card(
    directory: Path, tables: Tables, figures: Iterable[str], same_configs: Callable[[Any, Any], bool] = eq
) -> Iterator[Finding]:
    """Its front matter, and that it shows each table of `figures`."""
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
    for key, same in (("pretty_name", eq), ("license", eq), ("configs", same_configs)):
        if not same(found.get(key), expected.get(key)):
            yield document.error("wrong-card", (key,), f'"{key}" is not what the release\'s files give', REBUILD)
    lines = set(body.split("\n"))
    headers = set(re.findall(r"(?m)^\| (.*) \|\n\|---", body))
    for table in figures:
        if not any(f"\n{_in_columns(table, header.split(' | '))}\n\n" in body for header in headers):
            rows = table.split("\n")
            row = next((row for row in rows if row not in lines), rows[0])
            yield Finding.error("wrong-card", path, f"a table is not as recomputed, at `{row}`", REBUILD)


def _in_columns(text: str, names: list[str]) -> str:
    """Markdown whose one table keeps only these columns."""

    def narrowed(table: re.Match[str]) -> str:
        header, _, *rows = (line[2:-2].split(" | ") for line in table[0].split("\n"))
        kept = [place for place, name in enumerate(header) if name in names]
        return markdown_table([[row[place] for place in kept] for row in (header, *rows)], left=1)

    return re.sub(r"(?m)^\|.*(\n\|.*)+", narrowed, text)


def _check_exports(directory: Path, tables: Tables) -> Iterator[Finding]:
    """The Croissant file. Its wording is not compared, so that a later version may change it."""
    files = tables.contents.files
    message = "this is not what the release's own files give"
    if CROISSANT in files:
        found = load_json(directory / CROISSANT).data
        expected = croissant_records(
            tables, {path: blob.sha256 for path, blob in files.items()}, tables.contents.about.repo_id
        )
        if not isinstance(found, dict) or any(found.get(key, []) != value for key, value in expected.items()):
            yield Finding.error("wrong-table", directory / CROISSANT, message, REBUILD)
