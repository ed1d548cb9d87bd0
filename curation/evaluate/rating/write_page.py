"""Writing a page's folder: the shell in `page/`, its data and its pictures."""

import io
import json
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageOps

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import children, holds, walk_files, write_file
from curation.core.hashing import hash_bytes
from curation.core.images import decode_image, read_image_bytes
from curation.core.parallel import map_threaded

SIDE = 1280
_MARGIN = (38, 42, 48)
_SHELL = Path(__file__).with_name("page")
_DATA = "sheets.js"

Pictures = dict[str, Callable[[], bytes]]
"""How to make each picture, by its `image_name`."""


def blind_copy(path: Path, sha256: str, change: Callable[[Image.Image], Image.Image] = lambda x: x) -> bytes:
    """The picture as a square JPEG with no metadata. It keeps its proportions, between dark margins.

    A format, a size, metadata or a byte count could name a model.
    """
    data = read_image_bytes(path)
    if hash_bytes(data) != sha256:
        raise InputError.at("changed", path, "the image changed while the page was written", "Run it again.")
    picture = ImageOps.pad(change(decode_image(data, path)), (SIDE, SIDE), Image.Resampling.LANCZOS, _MARGIN)
    picture.info = {}
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=90, subsampling=0)
    return buffer.getvalue()


def pad_to_one_size(files: Sequence[Path]) -> None:
    """Fill JPEG files with zeros to the size of the largest. A viewer stops at the end of the picture."""
    largest = max(file.stat().st_size for file in files)
    for file in files:
        file.write_bytes(file.read_bytes().ljust(largest, b"\0"))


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
