"""Opening images as people save them. Stored bytes are never changed; only the decoded copy is."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from curation.core.errors import InputError
from curation.core.files import read_bytes
from curation.core.limits import IMAGE_BYTES, IMAGE_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
# MPO is a JPEG with extra frames, which phones write.
_SUFFIX = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}
_ORIENTATION = 0x0112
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
    """Decode fully, which is the only way to notice a cut-off JPEG. `path` names the image in an error."""
    with _decoded(data, path) as image:
        width, height = image.size[::-1] if image.getexif().get(_ORIENTATION) in (5, 6, 7, 8) else image.size
        return ImageInfo(_SUFFIX[image.format or ""], width, height)


def decode_image(data: bytes, path: Path = _UNNAMED, *, at_least: int | None = None) -> "Image":
    """The picture as a viewer sees it: upright, RGB, on white. `at_least` lets a JPEG decode smaller and faster."""
    from PIL import Image, ImageOps

    with _decoded(data, path, at_least) as stored:
        image = ImageOps.exif_transpose(stored)
        if image.mode.startswith("I"):
            image = image.point(lambda value: value / 257)
        if image.has_transparency_data:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        return image if image.mode == "RGB" else image.convert("RGB")


def open_image(path: Path, *, at_least: int | None = None) -> "Image":
    return decode_image(read_image_bytes(path), path, at_least=at_least)


def encode_png(image: "Image") -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


@contextmanager
def _decoded(data: bytes, path: Path, at_least: int | None = None) -> Iterator["Image"]:
    from PIL import Image, UnidentifiedImageError

    too_large = InputError.at("too-large", path, f"the image has over {IMAGE_PIXELS:,} pixels", "Scale it down.")
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
            if image.width * image.height > IMAGE_PIXELS:
                raise too_large
            if at_least:
                image.draft("RGB", (at_least, at_least))
            image.load()
            yield image
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        cause = "this is not a PNG, JPEG or WebP image" if data else "the file is empty"
        if data.startswith(b"version https://git-lfs"):
            cause = "this is a Git LFS pointer, not the image that it stands for"
        raise InputError.at("bad-image", path, cause, "Fetch or export the image again.") from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise InputError.at("bad-image", path, f"the image is damaged: {error}", "Fetch or export it again.") from error
