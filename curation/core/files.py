"""Reading within a limit, writing atomically, and staying inside a folder."""

import json
import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

import msgspec

from curation.core.errors import ImageTimeError, InputError
from curation.core.limits import DOCUMENT_BYTES, MEGABYTE

# Elsewhere `st_ctime` is the time of the last change, which no program can set back.
_CTIME_IS_CREATION = os.name == "nt"
_SYSTEM_FILES = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}
_LFS_POINTER, _LFS_POINTER_BYTES = b"version https://git-lfs", 1024


def read_bytes(path: Path, limit: int = DOCUMENT_BYTES) -> bytes:
    """The content of a regular file of at most `limit` bytes."""
    try:
        info = path.stat()
        if not stat.S_ISREG(info.st_mode):
            raise InputError.at("unreadable", path, "this is not a regular file", "Name a file.")
        if info.st_size > limit:
            message = f"the file has {info.st_size:,} bytes, and the limit is {limit // MEGABYTE} MB"
            raise InputError.at("too-large", path, message, "Check that it is the right file.")
        return path.read_bytes()
    except OSError as error:
        message = f"the file cannot be read: {error.strerror}"
        raise InputError.at("unreadable", path, message, "Check its path and permissions.") from error


def is_lfs_pointer(source: Path | bytes) -> bool:
    """A clone that was made without Git LFS has a few lines of text in place of each large file."""
    try:
        return (source if isinstance(source, bytes) else read_bytes(source, _LFS_POINTER_BYTES)).startswith(
            _LFS_POINTER
        )
    except InputError:
        return False


def refuse_lfs_pointer(path: Path, content: Path | bytes | None = None) -> None:
    if is_lfs_pointer(path if content is None else content):
        message = "this is a Git LFS pointer, not the file that it stands for"
        raise InputError.at("lfs-pointer", path, message, "Install Git LFS, and run `git lfs pull` in the clone.")


@contextmanager
def atomic_writer(path: Path, *, durable: bool = False) -> Iterator[BinaryIO]:
    """A file that appears at `path` whole, or not at all. A `durable` one also survives a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        with partial.open("xb") as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        if error.filename in (None, str(partial)):
            error.filename, error.filename2 = str(path), None
        raise
    finally:
        partial.unlink(missing_ok=True)


def holds(path: Path, data: bytes | str) -> bool:
    """Whether this is a regular file, not a link, with exactly this content."""
    content = data.encode("utf-8") if isinstance(data, str) else data
    try:
        info = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return stat.S_ISREG(info.st_mode) and info.st_size == len(content) and path.read_bytes() == content


def write_file(path: Path, data: bytes | str, *, durable: bool = False) -> bool:
    """Write atomically, unless the file already holds exactly this. Returns whether it was written."""
    content = data.encode("utf-8") if isinstance(data, str) else data
    if holds(path, content):
        return False
    with atomic_writer(path, durable=durable) as file:
        file.write(content)
    return True


def unchanged_since(info: os.stat_result, time_ns: int) -> bool:
    """Whether a file's times show that it has not been written since `time_ns`."""
    if _CTIME_IS_CREATION:
        # A copy over the file keeps its source's time of modification, which may be older than the file itself.
        return info.st_ctime_ns <= info.st_mtime_ns <= time_ns
    return max(info.st_ctime_ns, info.st_mtime_ns) <= time_ns


def dump_json(value: object) -> str:
    """The form in which JSON files are stored."""
    # `json.dumps` gives the same, but indents in Python, which takes several times as long.
    return msgspec.json.format(_ENCODER.encode(value), indent=2) + "\n"


def json_line(row: Mapping[str, Any]) -> bytes:
    text = _ENCODER.encode(row) + "\n"
    # JSON allows these three in a string, but Python's `splitlines` and some other readers end a line at them.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode("utf-8")


_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def is_ignored_name(name: str) -> bool:
    """Whether readers skip this name: a hidden or half-written file, or one left over by a desktop or an editor."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _SYSTEM_FILES


def children(folder: Path) -> list[Path]:
    """A folder's entries, in order and without ignored names. A missing folder has none."""
    return [folder / name for name in _names_in(folder)]


def _names_in(folder: Path) -> list[str]:
    try:
        return [name for name in sorted(os.listdir(folder)) if not is_ignored_name(name)]  # noqa: PTH208
    except (FileNotFoundError, NotADirectoryError):
        return []


def walk_files(folder: Path) -> Iterator[Path]:
    """Every file under a folder, in order and without ignored names. A link is yielded, never followed."""
    # Each path is made when it is wanted, since some callers take only the first.
    for path in map(folder.joinpath, _names_in(folder)):
        if path.is_dir() and not path.is_symlink():
            yield from walk_files(path)
        else:
            yield path


def is_inside(folder: Path, path: Path) -> bool:
    """Whether `path` lies under `folder` once links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def join_inside(folder: Path, relative: str) -> Path:
    """`folder / relative` for a path that came from a file. One that leads elsewhere is refused."""
    pure = PurePosixPath(relative)
    plain = bool(pure.parts) and not pure.is_absolute() and ".." not in pure.parts and not set(relative) & set("\\:\0")
    if not plain or not is_inside(folder, folder / pure):
        raise ImageTimeError(f"{relative!r} leads outside {folder}, so it was not opened.")
    return folder / pure


class FolderSwap:
    """The folder `target`, with two hidden ones beside it: `new`, which the caller fills, and `old`.

    The caller holds a lock, and deletes `new` and `old` after `undo_if_cut_short`.
    """

    def __init__(self, target: Path, prefix: str) -> None:
        self.target = target
        self.new, self.old = (target.with_name(f".{target.name}.{prefix}{age}") for age in ("new", "old"))

    def swap(self) -> None:
        """Move `target` to `old`, and `new` to `target`."""
        if self.target.exists():
            self.target.rename(self.old)
        self.new.rename(self.target)

    def undo_if_cut_short(self) -> None:
        """Put `old` back if a failure or a kill came between the two moves."""
        if self.old.is_dir() and not self.old.is_symlink() and not self.target.exists():
            self.old.rename(self.target)
