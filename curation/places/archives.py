"""Unpacking a `.zip` that is being imported. It is untrusted: its names and sizes are checked first."""

import logging
import shutil
import zipfile
import zlib
from pathlib import Path

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import children, join_inside, refuse_lfs_pointer
from curation.core.limits import ARCHIVE_FILES, ARCHIVE_RATIO, MEGABYTE, TABLE_BYTES

_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, UnicodeDecodeError)

_log = logging.getLogger(__name__)


def unpack(archive: Path, folder: Path) -> Path:
    """Unpack into a new folder. Returns that folder, or the one folder that the archive holds."""
    refuse_lfs_pointer(archive)
    try:
        with _open(archive) as opened:
            entries = [entry for entry in opened.infolist() if not entry.filename.endswith(("/", "\\"))]
            require_size(archive, entries, max(TABLE_BYTES, ARCHIVE_RATIO * archive.stat().st_size))
            folder.mkdir()
            for entry in entries:
                _unpack_file(opened, entry, archive, folder)
    except _UNREADABLE as error:
        message = f"the archive cannot be unpacked: {error}"
        raise InputError.at("unreadable", archive, message, "Unpack it yourself, and import the folder.") from error
    inside = children(folder)
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else folder


def _open(archive: Path) -> zipfile.ZipFile:
    """macOS writes UTF-8 names without marking them as such. Windows writes its code page, and does not say which."""
    try:
        return zipfile.ZipFile(archive, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        opened = zipfile.ZipFile(archive)
    name = next((name for name in opened.namelist() if not name.isascii()), "")
    message = "%s has names in an old code page, and one was read as %r. If that is wrong, unpack it yourself."
    _log.warning(message, archive.name, name)
    return opened


def require_size(archive: Path, entries: list[zipfile.ZipInfo], limit: int) -> None:
    """Reading an entry stops at the size that it declares, so the declared sizes can be trusted."""
    size = sum(entry.file_size for entry in entries)
    if size > limit or len(entries) > ARCHIVE_FILES:
        limits = f"{limit // MEGABYTE:,} MB and {ARCHIVE_FILES:,} files"
        message = f"it unpacks to {size:,} bytes in {len(entries):,} files, and the limits are {limits}"
        raise InputError.at("too-large", archive, message, "Check that it is the right file.")


def _unpack_file(opened: zipfile.ZipFile, entry: zipfile.ZipInfo, archive: Path, folder: Path) -> None:
    try:
        # Some Windows tools write backslashes.
        target = join_inside(folder, entry.filename.replace("\\", "/"))
        target.parent.mkdir(parents=True, exist_ok=True)
        with opened.open(entry) as packed, target.open("xb") as file:
            shutil.copyfileobj(packed, file)
    except (ImageTimeError, FileExistsError, NotADirectoryError) as error:
        message = f"{entry.filename!r} leads outside the archive, or is in it twice"
        raise InputError.at("unsafe-path", archive, message, "Pack the folder again.") from error
