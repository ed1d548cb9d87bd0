"""What a repo holds at one commit, and which of it an earlier release put there."""

import json
import tempfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from curation.core.errors import ImageTimeError, InputError
from curation.core.hashing import hash_bytes, hash_file
from curation.core.hub import DOWNLOADS_AT_ONCE, download_file
from curation.core.limits import TABLE_BYTES
from curation.core.parallel import map_threaded
from curation.model import paths
from curation.model.items import Item
from curation.model.manifest import Entry, is_newer_format, load_manifest
from curation.model.references import ReferenceKind
from curation.model.sheets import SheetStatus
from curation.release.push.remote import Remote

UNLISTED = (paths.MANIFEST, paths.ANCESTORS)
"""The files of a release that its manifest does not list."""

_CASES = "metadata/cases.jsonl"


class Published:
    """The repo at `commit`.

    `listed` are the files in its manifest, and `manifest_hash` is that file's SHA-256. They are empty and None if it
    has no manifest of ours.
    """

    def __init__(self, remote: Remote, commit: str) -> None:
        self._remote, self.commit = remote, commit
        self.tree = remote.tree(commit)
        self.manifest_hash, self.listed = self._read_manifest()

    def edited(self, files: Collection[str]) -> list[str]:
        """Those of these files that the manifest does not list as they stand."""
        ordered = sorted(files)
        intact = map_threaded(self._is_intact, ordered, "Checking published files", DOWNLOADS_AT_ONCE)
        return [path for path, found in zip(ordered, intact, strict=True) if not found]

    @cached_property
    def sketched_cases(self) -> set[str]:
        """The cases whose reference is known to be a sketch."""
        return {
            str(row.get("case_id")) for row in self._rows(_CASES) if row.get("reference_kind") == ReferenceKind.SKETCH
        }

    @cached_property
    def refusals(self) -> list[Item]:
        rows = (row for row in self._rows(paths.RECORDS) if row.get("status") == SheetStatus.REFUSED)
        return [Item(*(str(row.get(key)) for key in ("setting", "model", "case_id"))) for row in rows]

    def read(self, path: str) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            return self._download(path, folder).read_bytes()

    def _download(self, path: str, folder: str) -> Path:
        return download_file(self._remote.api, self._remote.repo_id, self.commit, path, Path(folder))

    def _read_manifest(self) -> tuple[str | None, Mapping[str, Entry]]:
        stored, ours = self.tree.get(paths.MANIFEST), self._remote.files
        if stored is None or stored.size > TABLE_BYTES:
            return None, {}
        if self._remote.matches(paths.MANIFEST, stored):
            listed = {path: Entry(blob.size, blob.sha256) for path, blob in ours.items() if path not in UNLISTED}
            return ours[paths.MANIFEST].sha256, listed
        with tempfile.TemporaryDirectory() as folder:
            file = self._download(paths.MANIFEST, folder)
            try:
                return hash_file(file), load_manifest(file).files
            except InputError as error:
                if is_newer_format(error):
                    message = f"{self._remote.repo_id} holds a release of a newer format. Upgrade imagetime-curation."
                    raise ImageTimeError(message) from error
                return None, {}

    def _is_intact(self, path: str) -> bool:
        if path in UNLISTED:
            return self.manifest_hash is not None
        entry, stored = self.listed.get(path), self.tree[path]
        if entry is None or entry.size != stored.size:
            return False
        # The Hub gives a SHA-256 only for large and binary files, so a text file has to be read.
        return entry.sha256 == (stored.lfs.sha256 if stored.lfs else hash_bytes(self.read(path)))

    def _rows(self, path: str) -> list[Mapping[str, Any]]:
        """The rows of a JSON Lines table. One that was edited by hand says nothing reliable, and gives none."""
        entry, stored = self.listed.get(path), self.tree.get(path)
        if entry and stored and entry.size == stored.size and hash_bytes(data := self.read(path)) == entry.sha256:
            with suppress(ValueError):
                return [row for row in map(json.loads, data.splitlines()) if isinstance(row, dict)]
        return []
