"""Replacing a site whole, and nothing that is not one."""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from curation.core.errors import ImageTimeError
from curation.core.files import FolderSwap, dump_json, write_file
from curation.core.schemas import FORMAT_VERSION

MARKER = "imagetime-site.json"
_GENERATOR = "imagetime report"
_OURS = {MARKER, ".nojekyll", "index.html", "assets", "data", "pictures"}


@contextmanager
def replacing_site(out: Path) -> Iterator[Path]:
    """An empty folder that becomes `out` if the block ends well. What a user added, such as `CNAME`, stays."""
    if out.exists() and not _marker(out) and (not out.is_dir() or any(out.iterdir())):
        raise ImageTimeError(f"{out} exists and is not a site that `report` wrote, so it was left alone. Use --out.")
    folders = FolderSwap(out, "imagetime-")
    _clean_up(folders)
    new = folders.new
    new.mkdir(parents=True)
    try:
        yield new
        mark_site(new)
        # GitHub Pages serves the files as they are only when it sees this.
        (new / ".nojekyll").touch()
        folders.swap()
    finally:
        _clean_up(folders)


def mark_site(folder: Path, figures: Iterable[Path] = ()) -> None:
    """Figures within the site are listed, and go with it. They could otherwise show a model that has been withdrawn."""
    inside = [path.relative_to(folder).as_posix() for path in figures if path.is_relative_to(folder)]
    marker = {"generator": _GENERATOR, "format_version": FORMAT_VERSION, "figures": inside}
    write_file(folder / MARKER, dump_json(marker))


def _clean_up(folders: FolderSwap) -> None:
    """Delete the unfinished site and the replaced one, but keep the files that a user added."""
    shutil.rmtree(folders.new, ignore_errors=True)
    folders.undo_if_cut_short()
    if folders.old.is_dir() and not folders.old.is_symlink():
        for name in _marker(folders.old).get("figures", ()):
            if (figure := folders.old / name).resolve().is_relative_to(folders.old):
                figure.unlink(missing_ok=True)
        for path in folders.old.iterdir():
            if path.name not in _OURS and not (folders.target / path.name).exists():
                path.rename(folders.target / path.name)
        shutil.rmtree(folders.old)


def _marker(folder: Path) -> dict[str, Any]:
    """Empty if the folder is not a site."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        if (marker := json.loads((folder / MARKER).read_bytes()))["generator"] == _GENERATOR:
            return dict(marker)
    return {}
