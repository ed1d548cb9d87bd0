"""Removing an image's metadata without touching its pixels, which Pillow cannot do for a JPEG or a lossy WebP."""

import re
import struct
import zlib
from collections.abc import Iterator

_ORIENTATION = 0x0112
_EXIF = b"Exif\0\0"
_PNG = b"\x89PNG\r\n\x1a\n"
# What decides how the picture looks. Everything else goes.
_PNG_CHUNKS = {b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"sBIT", b"pHYs"}
_WEBP_CHUNKS = {b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF"}
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd7]")
_JFIF, _APP1, _LAST_APP, _COMMENT, _SCAN, _END = 0xE0, 0xE1, 0xEF, 0xFE, 0xDA, 0xD9
# Adobe's segment says how the colours are encoded, so without it they would decode wrongly.
_JPEG_ENCODING, _JPEG_PROFILE = b"Adobe", b"ICC_PROFILE\0"


def without_metadata(data: bytes, orientation: int | None) -> bytes:
    """A PNG, JPEG or WebP file that is known to decode, with no EXIF, XMP, comment, thumbnail or appended file.

    An `orientation` is written as the only EXIF tag.
    """
    tiff = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, _ORIENTATION, 3, 1, orientation, 0, 0) if orientation else b""
    if data.startswith(_PNG):
        return b"".join(_png(data, tiff))
    if data.startswith(b"RIFF"):
        body = b"".join(_webp(data, tiff))
        return b"RIFF" + struct.pack("<I", len(body) + 4) + b"WEBP" + body
    return b"".join(_jpeg(data, tiff, (_JPEG_ENCODING, _JPEG_PROFILE)))


def bare_jpeg(data: bytes) -> bytes:
    """With only what is needed to decode its pixels. A colour profile goes too, since it may name its maker."""
    return b"".join(_jpeg(data, b"", (_JPEG_ENCODING,)))


def _png(data: bytes, tiff: bytes) -> Iterator[bytes]:
    yield _PNG
    start, kind = len(_PNG), b""
    while start + 8 <= len(data) and kind != b"IEND":
        size, kind = struct.unpack_from(">I4s", data, start)
        if kind in _PNG_CHUNKS:
            yield data[start : start + size + 12]
        if kind == b"IHDR" and tiff:
            yield struct.pack(">I", len(tiff)) + b"eXIf" + tiff + struct.pack(">I", zlib.crc32(b"eXIf" + tiff))
        start += size + 12


def _webp(data: bytes, tiff: bytes) -> Iterator[bytes]:
    start, end = 12, min(len(data), struct.unpack_from("<I", data, 4)[0] + 8)
    while start + 8 <= end:
        kind, size = struct.unpack_from("<4sI", data, start)
        chunk = bytearray(data[start : (start := start + 8 + size + size % 2)])
        if kind == b"VP8X":
            chunk[8] = chunk[8] & ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP) | _WEBP_HAS_EXIF * bool(tiff)
        if kind in _WEBP_CHUNKS:
            yield bytes(chunk)
    if tiff:
        yield b"EXIF" + struct.pack("<I", len(tiff)) + tiff


def _jpeg(data: bytes, tiff: bytes, kept: tuple[bytes, ...]) -> Iterator[bytes]:
    yield data[:2]
    position, in_scan = 2, False
    while marker := _JPEG_MARKER.search(data, position):
        if in_scan:
            yield data[position : marker.start()]
        if (kind := marker[0][1]) == _END:
            break
        position = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        content, in_scan = data[marker.end() + 2 : position], kind == _SCAN
        if kind == _JFIF and content.startswith(b"JFIF\0"):
            yield _segment(kind, content[:12] + b"\0\0")  # with a thumbnail of no size
        elif not (_JFIF <= kind <= _LAST_APP or kind == _COMMENT) or content.startswith(kept):
            if tiff:
                yield _segment(_APP1, _EXIF + tiff)
                tiff = b""
            yield _segment(kind, content)
    else:
        yield data[position:] if in_scan else b""
    yield bytes([0xFF, _END])


def _segment(kind: int, content: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, kind, len(content) + 2) + content
