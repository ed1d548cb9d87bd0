"""Replacing a site whole, and nothing that is not one."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from curation.core.errors import ImageTimeError
from curation.core.files import dump_json, write_file
from curation.core.folder_swap import FolderSwap
from curation.core.schemas import FORMAT_VERSION

MARKER = "imagetime-site.json"
_GENERATOR = "imagetime report"
_OURS = {MARKER, ".nojekyll", "index.html", "assets", "data", "pictures"}


@contextmanager
def replacing_site(out: Path) -> Iterator[Path]:
    """An empty folder that becomes `out` if the block ends well. What a user added, such as `CNAME`, stays."""
    if out.exists() and not _is_site(out) and (not out.is_dir() or any(out.iterdir())):
        raise ImageTimeError(f"{out} exists and is not a site that `report` wrote, so it was left alone. Use --out.")
    folders = FolderSwap(out, "imagetime-")
    _clean_up(folders)
    new = folders.new
    new.mkdir(parents=True)
    try:
        yield new
        write_file(new / MARKER, dump_json({"generator": _GENERATOR, "format_version": FORMAT_VERSION}))
        # GitHub Pages serves the files as they are only when it sees this.
        (new / ".nojekyll").touch()
        folders.swap()
    finally:
        _clean_up(folders)


def _clean_up(folders: FolderSwap) -> None:
    """Delete the unfinished site and the replaced one, but keep the files that a user added."""
    shutil.rmtree(folders.new, ignore_errors=True)
    folders.undo_if_cut_short()
    if folders.old.is_dir() and not folders.old.is_symlink():
        for path in folders.old.iterdir():
            if path.name not in _OURS and not (folders.target / path.name).exists():
                path.rename(folders.target / path.name)
        shutil.rmtree(folders.old)


def _is_site(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / MARKER).read_bytes())["generator"] == _GENERATOR)
    except (OSError, ValueError, KeyError, TypeError):
        return False
