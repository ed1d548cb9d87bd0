"""The index: a cache, under `data/.cache/index/`, of what each folder of results or concepts holds.

The files stay the truth. An entry begins with a hash of its own content and of the name, size and times of every
file in its folder, so one that is damaged or out of date is never used. Entries are replaced atomically, with no lock.
"""

import hashlib
import os
import tempfile
from collections.abc import Callable, Hashable
from contextlib import ExitStack, suppress
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import TypeVar, cast

from msgspec import msgpack
from msgspec.inspect import type_info

from curation import __version__
from curation.core.errors import InputError
from curation.core.files import read_bytes, unchanged_since, write_file
from curation.core.hashing import hash_json, hash_text
from curation.core.limits import TABLE_BYTES
from curation.store.workspace import Workspace

_VERSION = 5
"""Raise this when the same files come to be read differently. A change to the types is noticed without it."""

_STAMP = attrgetter("st_size", "st_mtime_ns", "st_ctime_ns", "st_ino")
_HASH_BYTES = hashlib.sha256().digest_size

T = TypeVar("T")


class Index:
    """`context` is whatever else decides how a folder is read, as JSON. Only with `update` is anything written."""

    def __init__(self, workspace: Workspace, context: object, *, update: bool) -> None:
        self._workspace, self._update = workspace, update
        self._folder = workspace.cache_dir / "index"
        self._context = hash_json([__version__, _VERSION, context]).encode()

    def get(self, folder: Path, name: str, kind: type[T], read: Callable[[], T]) -> T:
        """What `read` makes of the files in `folder`. It is called only if the entry `name` is not up to date."""
        path = self._folder / f"{name}-{hash_text(ascii(os.path.relpath(folder, self._workspace.root)))[:32]}"
        if (files := _stat_files(folder)) is None:
            return read()
        stamps = _described(cast(Hashable, kind)), list(files), list(map(_STAMP, files.values()))
        with suppress(InputError, OverflowError, UnicodeError):
            stored = memoryview(read_bytes(path, TABLE_BYTES))
            if stored[:_HASH_BYTES] == self._hash(stamps, stored[_HASH_BYTES:]):
                return msgpack.decode(stored[_HASH_BYTES:], type=kind)
        start = self._file_system_time() if self._update else None
        value = read()
        # A file that was written in this tick of the clock could be written again without a change to its times.
        if start and all(unchanged_since(info, start - 1) for info in files.values()):
            with suppress(OSError, OverflowError, UnicodeError):
                content = msgpack.encode(value)
                write_file(path, self._hash(stamps, content) + content)
        return value

    def _hash(self, stamps: object, content: bytes | memoryview) -> bytes:
        digest = hashlib.sha256(self._context + msgpack.encode(stamps))
        digest.update(content)
        return digest.digest()

    def _file_system_time(self) -> int | None:
        """The time that a file written now gets, or None if the index cannot be written."""
        try:
            self._workspace.contained(self._folder).mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryFile(dir=self._folder) as file:
                return os.fstat(file.fileno()).st_mtime_ns
        except (OSError, InputError):
            return None


@cache
def _described(kind: Hashable) -> str:
    return repr(type_info(kind))


def _stat_files(folder: Path) -> dict[str, os.stat_result] | None:
    """The folder and its files. None if it is changing, or holds a link, which is checked each time it is followed."""
    try:
        with ExitStack() as stack:
            own, place = folder.stat(), cast(Path | int, folder)
            # In an open folder, the system need not follow each file's whole path.
            if os.scandir in os.supports_fd:
                stack.callback(os.close, place := os.open(folder, os.O_RDONLY | os.O_DIRECTORY))
            entries = list(os.scandir(place))
            if any(map(os.DirEntry.is_symlink, entries)):
                return None
            return {".": own} | dict(zip(map(attrgetter("name"), entries), map(os.DirEntry.stat, entries), strict=True))
    except OSError:
        return None
