"""A quick PNG encoder for drawings in flat colours.

Pillow tries four filters on each row and has no option to skip that. For a sketch this takes ten times as long as
storing each row's difference from the row above, and the file is no smaller.
"""

import struct
from collections.abc import Mapping

import numpy as np
from PIL.Image import Image
from zlib_ng import zlib_ng

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB, _UP_FILTER = 2, 2


def encode_flat_png(image: Image, *, text: Mapping[str, str] | None = None) -> bytes:
    """An RGB image as a PNG file, with `text` ahead of its pixels."""
    pixels = np.asarray(image).reshape(image.height, 3 * image.width)
    rows = np.empty((image.height, 1 + 3 * image.width), np.uint8)
    rows[:, 0] = _UP_FILTER
    rows[0, 1:] = pixels[0]
    np.subtract(pixels[1:], pixels[:-1], out=rows[1:, 1:])
    chunks = [
        (b"IHDR", struct.pack(">IIBBxxx", *image.size, 8, _RGB)),
        *((b"tEXt", f"{key}\0{value}".encode("latin-1")) for key, value in (text or {}).items()),
        (b"IDAT", zlib_ng.compress(rows.data, 2)),
        (b"IEND", b""),
    ]
    return _SIGNATURE + b"".join(
        len(data).to_bytes(4) + kind + data + zlib_ng.crc32(kind + data).to_bytes(4) for kind, data in chunks
    )
