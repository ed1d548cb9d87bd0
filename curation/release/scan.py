"""Listing a folder quickly, with enough about each file to tell later whether it was touched."""

import os
import stat
from pathlib import Path
from typing import NamedTuple

_DESKTOP_FILES = {".ds_store", "thumbs.db", "desktop.ini"}


class Stamp(NamedTuple):
    """A file's kind, size and times. Stamps are compared whole, since each time alone can miss a write.

    `changed` moves even when a program sets `modified` back, but on Windows it is the time of creation.
    """

    regular: bool
    size: int
    modified: int
    changed: int


def stamp(info: os.stat_result) -> Stamp:
    return Stamp(stat.S_ISREG(info.st_mode), info.st_size, info.st_mtime_ns, info.st_ctime_ns)


def scan(folder: Path) -> dict[str, Stamp]:
    """Every file under a folder by its relative path, but for what a desktop leaves. No link is followed."""
    found: dict[str, Stamp] = {}
    pending = [("", os.fspath(folder))]
    while pending:
        prefix, place = pending.pop()
        try:
            with os.scandir(place) as listing:
                entries = list(listing)
        except (FileNotFoundError, NotADirectoryError):
            continue
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                pending.append((f"{prefix}{entry.name}/", entry.path))
            elif entry.name.lower() not in _DESKTOP_FILES and not entry.name.startswith("._"):
                try:
                    found[prefix + entry.name] = stamp(entry.stat(follow_symlinks=False))
                except FileNotFoundError:
                    continue  # Another command has just moved it.
    return found


def stamp_hashes(folder: Path) -> dict[str, int]:
    """`scan` in a fifth of the memory. The hash of whole numbers is the same in every run."""
    return {path: hash(found) for path, found in scan(folder).items()}
