"""Replacing a site whole, and nothing that is not one."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from curation.core.errors import ImageTimeError
from curation.core.files import dump_json
from curation.core.schemas import FORMAT_VERSION

MARKER = "imagetime-site.json"
_GENERATOR = "imagetime report"
_OURS = {MARKER, ".nojekyll", "index.html", "assets", "data", "pictures"}


@contextmanager
def replacing_site(out: Path) -> Iterator[Path]:
    """An empty folder that becomes `out` if the block ends well. What a user added, such as `CNAME`, stays."""
    if out.exists() and not _is_site(out) and (not out.is_dir() or any(out.iterdir())):
        raise ImageTimeError(f"{out} exists and is not a site that `report` wrote, so it was left alone. Use --out.")
    new, old = (out.with_name(f".{out.name}.imagetime-{age}") for age in ("new", "old"))
    _settle(out, old)
    shutil.rmtree(new, ignore_errors=True)
    new.mkdir(parents=True)
    try:
        yield new
        (new / MARKER).write_text(dump_json({"generator": _GENERATOR, "format_version": FORMAT_VERSION}), "utf-8")
        # GitHub Pages serves the files as they are only when it sees this.
        (new / ".nojekyll").touch()
        if out.exists():
            out.rename(old)
        new.rename(out)
    finally:
        shutil.rmtree(new, ignore_errors=True)
        _settle(out, old)


def _settle(out: Path, old: Path) -> None:
    """Finish a swap, or undo one that was cut short."""
    if not old.is_dir() or old.is_symlink():
        return
    if not out.exists():
        old.rename(out)
        return
    for path in old.iterdir():
        if path.name not in _OURS and not (out / path.name).exists():
            path.rename(out / path.name)
    shutil.rmtree(old)


def _is_site(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / MARKER).read_bytes())["generator"] == _GENERATOR)
    except (OSError, ValueError, KeyError, TypeError):
        return False
