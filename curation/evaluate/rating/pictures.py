"""Copies of sheets that all look alike as files. A format, a size, metadata or a byte count can name a model."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageOps

from curation.core.errors import InputError
from curation.core.hashing import hash_bytes
from curation.core.images import decode_image, read_image_bytes

SIDE = 1280
_MARGIN = (38, 42, 48)


def blind_copy(path: Path, sha256: str, change: Callable[[Image.Image], Image.Image] = lambda x: x) -> bytes:
    """The picture as a square JPEG with no metadata. It keeps its proportions, between dark margins."""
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
