"""What a repo holds at one commit, and which of it an earlier release put there."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from curation.core.errors import ImageTimeError, InputError
from curation.core.hashing import hash_file
from curation.core.hub import DOWNLOADS_AT_ONCE, download_file
from curation.core.limits import TABLE_BYTES
from curation.core.parallel import map_threaded
from curation.migrate.local_judges import with_present_judges
from curation.places.release import ReleaseReader
from curation.release.push.remote import Remote
from curation.store import paths
from curation.store.lineage import Lineage, read_lineage
from curation.store.manifest import Manifest, manifest_if_ours
from curation.store.snapshot import HISTORY_KINDS, VERDICT_KINDS, Kind, Snapshot
from curation.store.workspace import HISTORY_FILE

UNLISTED = (paths.MANIFEST, paths.ANCESTORS)
"""The files of a release that its manifest does not list."""
# What says which results a release has, and under which ids.
_OUTLINE = (paths.RECORDS, paths.release_path(HISTORY_FILE), f"{paths.AUDITS}/")


class Published:
    """The repo at `commit`. A file is downloaded into `folder` when it is read, unless our release has the same.

    `listed` are the files in its manifest. They are empty, and `lineage` is None, if it has no manifest of ours.
    """

    def __init__(self, remote: Remote, commit: str, folder: Path) -> None:
        self._remote, self.commit, self.folder = remote, commit, folder / commit
        self.tree = remote.tree(commit)
        self._manifest = self._read_manifest()
        self.listed = self._manifest.files if self._manifest else {}

    @cached_property
    def lineage(self) -> Lineage | None:
        if not self._manifest:
            return None
        digest = hash_file(self._locate(paths.MANIFEST))
        with suppress(InputError):
            if paths.ANCESTORS in self.tree:
                return read_lineage(self._locate(paths.ANCESTORS).parent, digest)
        return Lineage(digest, digest)

    def snapshot(self, touched: Collection[str]) -> Snapshot:
        """The sheets, references and audits, and those verdicts that are `touched` and have not been edited."""
        if not self._manifest:
            return Snapshot({})
        read = (x for x in touched if x.startswith(_OUTLINE) or paths.is_verdict(x) or x.endswith("/reference_qc.json"))
        unread = self.edited([name for name in read if name in self.listed and name in self.tree])
        left_out = {*unread, *(x for x in self.listed if paths.is_verdict(x) and x not in touched)}
        listed = {name: entry for name, entry in self.listed.items() if name in self.tree and name not in left_out}
        found = ReleaseReader(self._manifest.about, listed, self.folder, self._locate).snapshot()
        found = with_present_judges(found, self._manifest.about)
        return found.only((*HISTORY_KINDS, Kind.AUDIT, Kind.REFERENCE, Kind.SHEET, *VERDICT_KINDS))

    def name_of(self, path: Path) -> str:
        """The path in the repo of a file that was read."""
        return path.relative_to(self.folder).as_posix()

    def edited(self, files: Collection[str]) -> list[str]:
        """Those of these files that the manifest does not list as they stand."""
        ordered = sorted(files)
        intact = map_threaded(self._is_intact, ordered, "Checking published files", DOWNLOADS_AT_ONCE)
        return [path for path, found in zip(ordered, intact, strict=True) if not found]

    def _locate(self, path: str) -> Path:
        if path in self._remote.files and self._remote.matches(path, self.tree.get(path)):
            return self._remote.files[path].source
        if not (local := self.folder / path).is_file():
            download_file(self._remote.api, self._remote.repo_id, self.commit, path, self.folder)
        return local

    def _read_manifest(self) -> Manifest | None:
        if (stored := self.tree.get(paths.MANIFEST)) is None or stored.size > TABLE_BYTES:
            return None
        try:
            return manifest_if_ours(self._locate(paths.MANIFEST))
        except InputError as error:
            message = f"{self._remote.repo_id} holds a release of a newer format. Upgrade imagetime-curation."
            raise ImageTimeError(message) from error

    def _is_intact(self, path: str) -> bool:
        if path in UNLISTED:
            return self._manifest is not None
        entry, stored = self.listed.get(path), self.tree[path]
        if entry is None or entry.size != stored.size:
            return False
        # The Hub gives a SHA-256 only for large and binary files, so a text file has to be read.
        return entry.sha256 == (stored.lfs.sha256 if stored.lfs else hash_file(self._locate(path)))
