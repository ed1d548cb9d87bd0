"""Opening images as people save them. Stored bytes are never changed; only the decoded copy is."""

import io
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from curation.core.errors import Finding, InputError
from curation.core.files import read_bytes, refuse_lfs_pointer
from curation.core.hashing import hash_bytes
from curation.core.image_metadata import without_metadata
from curation.core.limits import IMAGE_BYTES, IMAGE_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image


IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
# MPO is a JPEG with extra frames, which phones write.
_SUFFIX = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}
_FORMATS = ("PNG", "JPEG", "WEBP")
_ORIENTATION, _UPRIGHT = 0x0112, 1
_TURNS: dict[object, str] = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_REMOVE_METADATA = "Save it again without metadata, as `magick IN -auto-orient -strip OUT` does."
_UNNAMED = Path("image")


@dataclass(frozen=True)
class ImageInfo:
    """What an image really is, whatever its file is called. The size is as displayed, after EXIF rotation."""

    suffix: str
    width: int
    height: int


def read_image_bytes(path: Path) -> bytes:
    return read_bytes(path, IMAGE_BYTES)


def check_image(data: bytes, path: Path = _UNNAMED) -> ImageInfo:
    """Refuse an image that a later step, or `datasets`, could not read. `path` names the image in an error.

    It is decoded fully, which is the only way to notice a cut-off JPEG.
    """
    from PIL import ImageOps

    with _opened(data, path) as image:
        image.load()
        try:
            # `datasets` makes this call on each image. It writes the EXIF data anew, and fails on a mistyped tag.
            ImageOps.exif_transpose(image, in_place=True)
        except Exception as error:
            message = "the image's EXIF data is malformed, so `datasets` could not load it from a release"
            raise InputError.at("bad-image", path, message, _REMOVE_METADATA) from error
        return ImageInfo(_SUFFIX[image.format or ""], image.width, image.height)


def check_image_file(path: Path) -> None:
    """`check_image` for a stored file. A PNG with no EXIF data and right checksums is not decoded, to save time."""
    data = read_image_bytes(path)
    with suppress(InputError), _opened(data, path) as image:
        if image.format == "PNG" and b"eXIf" not in data and not _has_exif(image):
            image.verify()
            return
    check_image(data, path)


def check_image_header(path: Path) -> None:
    """`check_image` for a file that decoded when it was stored, by a version that did not yet check EXIF data."""
    with _opened(path, path) as image:
        suspect = _has_exif(image) and _orientation(image) != _UPRIGHT
    if suspect:
        check_image(read_image_bytes(path), path)


def decode_image(data: bytes, path: Path = _UNNAMED, *, at_least: int | None = None) -> "Image":
    """The picture as a viewer sees it: upright, RGB, on white. `at_least` lets a JPEG decode smaller and faster."""
    from PIL import Image

    with _opened(data, path) as stored:
        if at_least:
            stored.draft("RGB", (at_least, at_least))
        stored.load()
        # Not `exif_transpose`, which would fail on a mistyped tag in a sheet that is already stored.
        turn = _TURNS.get(_orientation(stored))
        image = stored.transpose(Image.Transpose[turn]) if turn else stored.copy()
        if image.mode.startswith("I"):
            image = image.point(lambda value: value / 257)
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        return image if image.mode == "RGB" else image.convert("RGB")


def without_private_data(data: bytes, path: Path = _UNNAMED) -> bytes:
    """The same picture, shown the same way up, with nothing that says where, when or by whom it was taken."""
    with _opened(data, path) as image:
        if image.format == "PNG":
            image.load()  # Its EXIF data may follow its pixels.
        orientation = _orientation(image)
    return without_metadata(data, next((n for n in range(2, 9) if n == orientation), None))


def open_image(path: Path, *, at_least: int | None = None) -> "Image":
    return decode_image(read_image_bytes(path), path, at_least=at_least)


def encode_png(image: "Image", *, text: Mapping[str, str] | None = None) -> bytes:
    """A PNG file, with `text` ahead of its pixels. Paid results are keyed on these bytes, so the settings must stay."""
    from PIL.PngImagePlugin import PngInfo

    buffer, chunks = io.BytesIO(), PngInfo()
    for key, value in (text or {}).items():
        chunks.add_text(key, value)
    image.save(buffer, "PNG", pnginfo=chunks, compress_level=3)
    return buffer.getvalue()


def _has_exif(image: "Image") -> bool:
    return "exif" in image.info or "Raw profile type exif" in image.info


def _orientation(image: "Image") -> object:
    """The value of the EXIF orientation tag, or None if the EXIF data cannot be parsed."""
    try:
        return image.getexif().get(_ORIENTATION, _UPRIGHT)
    except Exception:
        return None


@contextmanager
def _opened(source: bytes | Path, path: Path) -> Iterator["Image"]:
    """The image with only its header read. An error in decoding it within the block becomes an `InputError`."""
    from PIL import Image, UnidentifiedImageError

    too_large = InputError.at("too-large", path, f"the image has over {IMAGE_PIXELS:,} pixels", "Scale it down.")
    try:
        with Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=_FORMATS) as image:
            if image.width * image.height > IMAGE_PIXELS:
                raise too_large
            yield image
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        cause = "this is not a PNG, JPEG or WebP image" if source else "the file is empty"
        refuse_lfs_pointer(path, source)
        raise InputError.at("bad-image", path, cause, "Fetch or export the image again.") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error) as error:
        # Raising Pillow's limits would help only here, and not where a release is loaded.
        if "MAX_TEXT" in str(error):
            message = "the image's colour profile or embedded text is over 1 MB, which `datasets` refuses to load"
            raise InputError.at("too-large", path, message, _REMOVE_METADATA) from error
        raise InputError.at("bad-image", path, f"the image is damaged: {error}", "Fetch or export it again.") from error


class Picture:
    """Its bytes are not kept, so that memory does not grow with the source."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.sha256 = hash_bytes(read_image_bytes(path))

    def damage(self) -> tuple[Finding, ...]:
        try:
            check_image(read_image_bytes(self.path), self.path)
        except InputError as error:
            return error.findings
        return ()
