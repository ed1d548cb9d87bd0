"""Writing a page's folder: the shell in `page/`, its data and its pictures."""

import json
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from curation.core.errors import ImageTimeError
from curation.core.files import children, holds, walk_files, write_file
from curation.core.parallel import map_threaded
from curation.evaluate.rating.pictures import pad_to_one_size

_SHELL = Path(__file__).with_name("page")
_DATA = "sheets.js"

Pictures = dict[str, Callable[[], bytes]]
"""How to make each picture, by its `image_name`."""


def image_name(folder: str, number: int) -> str:
    return f"{folder}/{number:04}.jpg"


def write_page(
    out: Path, data: Mapping[str, Any], pictures: Pictures, first: Callable[[], object] = lambda: None
) -> Path:
    """Returns the file to open. `first` runs once the page is ready, before any of it is in `out`."""
    # A script, since a page that is opened as a file may not fetch JSON.
    script = f"const PAGE = {json.dumps(data, indent=1)};\n"
    out.parent.mkdir(parents=True, exist_ok=True)
    if children(out) and not holds(out / _DATA, script):
        raise ImageTimeError(f"{out} holds other files or another page, so it was left alone. Name a new folder.")
    with TemporaryDirectory(prefix="imagetime-") as name:
        shutil.copytree(_SHELL, scratch := Path(name), dirs_exist_ok=True)
        write_file(scratch / _DATA, script)
        list(map_threaded(lambda x: write_file(scratch / x, pictures[x]()), list(pictures), "Copying images"))
        pad_to_one_size(children(scratch / "sheets"))
        first()
        for file in sorted(walk_files(scratch), key=lambda file: file.name != _DATA):
            write_file(out / file.relative_to(scratch), file.read_bytes())
    return out / "index.html"
