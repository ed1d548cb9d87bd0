"""Writing a release beside its place and moving it in whole."""

import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import BinaryIO

from curation.core.errors import ImageTimeError, display_path
from curation.core.files import FolderSwap
from curation.core.hashing import hash_file, hash_text
from curation.core.limits import MEGABYTE
from curation.core.text import some
from curation.release.build.cache import BuildCache, Made
from curation.release.scan import stamp, stamp_hashes
from curation.store.manifest import manifest_if_ours
from curation.store.paths import ANCESTORS, MANIFEST
from curation.store.workspace import Workspace

_ELSEWHERE = "Name another folder with --out"


class HashingFile:
    """A file that is hashed as it is written."""

    closed = False

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.digest = hashlib.sha256()

    def write(self, data: bytes) -> int:
        self.digest.update(data)
        return self._file.write(data)


class Staging:
    """The next release. Threads may write different files at once. The caller holds the workspace's release lock."""

    def __init__(self, workspace: Workspace, out: Path, earlier: BuildCache) -> None:
        self.made: dict[str, Made] = {}
        self.written: set[str] = set()
        self._out, self._earlier = out, earlier
        # Named after the workspace, whose lock is then proof that no running build is using them.
        owner = hash_text(ascii(str(workspace.root)))[:8]
        self._swap = FolderSwap(out, f"{owner}.")
        self.folder = self._swap.new
        self._folders: set[Path] = set()

    def recover(self) -> None:
        """Clear away what a failed or killed build left. A release that it had moved aside goes back."""
        # Once the new folder has gone, the old one may be half deleted.
        if self.folder.is_dir():
            self._swap.undo_if_cut_short()
        for folder in (self._swap.old, self.folder):
            shutil.rmtree(folder, ignore_errors=True)

    def keep(self, path: str, recipe: str) -> bool:
        """Take a file over from the release that is being replaced, if that has it intact."""
        made = self._earlier.made.get(path)
        if not made or made.recipe != recipe:
            return False
        source, target = self._out / path, self._place(path)
        try:
            info = source.lstat()
            if not stamp(info).regular:
                return False
            os.link(source, target)
        except OSError:
            return False  # It is gone, or this file system has no hard links.
        untouched = hash(stamp(info)) == self._earlier.stamps.get(path) and os.path.samestat(info, target.lstat())
        # A file that someone has linked elsewhere would change with theirs.
        if info.st_nlink > 1 or not (untouched or hash_file(target) == made.sha256):
            target.unlink()
            return False
        self.made[path] = made
        return True

    def write(self, path: str, data: bytes | memoryview, sha256: str) -> None:
        with self._create(path) as file:
            file.write(data)
        self.made[path] = Made(sha256, sha256, len(data))

    def put(self, path: str, pieces: Iterable[bytes]) -> None:
        """Write a file, unless the release that is being replaced has the same."""
        with self._errors_named(path), SpooledTemporaryFile(MEGABYTE, dir=str(self._place(path).parent)) as spool:
            digest = hashlib.sha256()
            for piece in pieces:
                digest.update(piece)
                spool.write(piece)
            if not self.keep(path, sha256 := digest.hexdigest()):
                spool.seek(0)
                with self._create(path) as file:
                    shutil.copyfileobj(spool, file)
                self.made[path] = Made(sha256, sha256, spool.tell())

    @contextmanager
    def stream(self, path: str, recipe: str) -> Iterator[HashingFile]:
        with self._create(path) as file:
            yield (sink := HashingFile(file))
            self.made[path] = Made(recipe, sink.digest.hexdigest(), file.tell())

    def move_in(self) -> None:
        """Replace the release. If this is cut short, `recover` brings the earlier one back."""
        require_replaceable(self._out, stamp_hashes(self._out), self._earlier)
        self._swap.swap()

    @contextmanager
    def _create(self, path: str) -> Iterator[BinaryIO]:
        with self._errors_named(path), self._place(path).open("xb") as file:
            yield file
        self.written.add(path)

    @contextmanager
    def _errors_named(self, path: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            error.filename = error.filename or str(self._out / path)
            raise

    def _place(self, path: str) -> Path:
        target = self.folder / path
        if (folder := target.parent) not in self._folders:
            folder.mkdir(parents=True, exist_ok=True)
            self._folders.add(folder)
        return target


def require_free_place(workspace: Workspace, out: Path) -> None:
    """Refuse a place where a release would swallow the workspace, or be taken for part of it."""
    own = (workspace.data_dir, workspace.catalog_dir, workspace.templates_dir, workspace.imported_dir)
    taken = [folder.resolve() for folder in (*own, workspace.examples_dir, workspace.evaluation_prompt_dir)]
    if any(out.is_relative_to(folder) or folder.is_relative_to(out) for folder in taken):
        raise ImageTimeError(f"{display_path(out)} holds the workspace's own files, not a release. {_ELSEWHERE}.")


def require_replaceable(out: Path, present: Mapping[str, int], earlier: BuildCache) -> None:
    """Refuse unless `out` is absent, empty, or a release with no file in it that a build did not write."""
    where = display_path(out)
    if out.exists() and not out.is_dir():
        raise ImageTimeError(f"{where} is a file. {_ELSEWHERE}.")
    if not present or (present.keys() == earlier.stamps.keys() and present[MANIFEST] == earlier.stamps[MANIFEST]):
        return
    if not (manifest := None if (out / MANIFEST).is_symlink() else manifest_if_ours(out / MANIFEST)):
        cause = f"its {MANIFEST} is not one of ours" if MANIFEST in present else f"it has no {MANIFEST}"
        raise ImageTimeError(f"{where} is not a release, so it was left alone: {cause}. {_ELSEWHERE}, or remove it.")
    if foreign := sorted(present.keys() - manifest.files.keys() - {MANIFEST, ANCESTORS}):
        raise ImageTimeError(
            f"{where} holds {some(foreign, 1)}, which no build wrote and this one would delete. "
            f"{_ELSEWHERE}, or move that away."
        )


@contextmanager
def staged(workspace: Workspace, out: Path, earlier: BuildCache) -> Iterator[Staging]:
    """A staging folder that is gone afterwards, however the build ends."""
    staging = Staging(workspace, out, earlier)
    staging.recover()
    try:
        yield staging
    finally:
        with suppress(OSError):
            staging.recover()
