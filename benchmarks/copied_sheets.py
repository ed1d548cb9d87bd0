"""How well `validate` tells a copied sheet from an honest one: `python -m benchmarks.copied_sheets FOLDER`.

FOLDER holds real sheets of several models, at any depth. The figures in docs/submitting.md are from the authors'
sample: 176 sheets by eight models, each 330 pixels square.
"""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageEnhance, ImageOps

from curation.core.files import walk_files
from curation.core.images import open_image
from curation.submissions.likeness import Thumbnail, Thumbnails, thumbnail

Change = Callable[[Image.Image], Image.Image]


def _scaled(share: float, how: Image.Resampling = Image.Resampling.BICUBIC) -> Change:
    return lambda image: image.resize((round(image.width * share), round(image.height * share)), how)


def cropped(left: float, top: float, right: float, bottom: float) -> Change:
    return lambda x: x.crop((x.width * left, x.height * top, x.width * (1 - right), x.height * (1 - bottom)))


def framed(share: float, colour: str) -> Change:
    return lambda image: ImageOps.expand(image, round(image.width * share), colour)


def _with_panels_mirrored(image: Image.Image) -> Image.Image:
    return Image.fromarray(np.roll(np.asarray(image)[:, ::-1], image.width // 2, axis=1))


CHANGES: dict[str, tuple[Change, str, int]] = {
    "saved as PNG": (_scaled(1), ".png", 0),
    "JPEG at quality 75": (_scaled(1), ".jpg", 75),
    "JPEG at quality 20": (_scaled(1), ".jpg", 20),
    "WebP at quality 50": (_scaled(1), ".webp", 50),
    "twice the size": (_scaled(2), ".jpg", 90),
    "half the size, JPEG at quality 50": (_scaled(0.5), ".jpg", 50),
    "a quarter of the size, JPEG at quality 50": (_scaled(0.25), ".jpg", 50),
    "half the size, by nearest neighbour": (_scaled(0.5, Image.Resampling.NEAREST), ".png", 0),
    "10% brighter": (lambda image: ImageEnhance.Brightness(image).enhance(1.1), ".jpg", 90),
    **{f"{cut:.0%} cut from each edge": (cropped(cut, cut, cut, cut), ".jpg", 90) for cut in (0.02, 0.05, 0.1, 0.15)},
    "2% cut from the left": (cropped(0.02, 0, 0, 0), ".jpg", 90),
    "10% cut from the bottom": (cropped(0, 0, 0, 0.1), ".jpg", 90),
    "3%, 9%, 7% and 1% cut from the edges": (cropped(0.03, 0.09, 0.07, 0.01), ".jpg", 90),
    "a white border of 2%": (framed(0.02, "white"), ".jpg", 90),
    "a black border of 10%": (framed(0.1, "black"), ".jpg", 90),
    "a white border of 25%": (framed(0.25, "white"), ".jpg", 90),
    "mirrored": (ImageOps.mirror, ".jpg", 90),
    "each panel mirrored": (_with_panels_mirrored, ".jpg", 90),
    "mirrored, with 5% cut from the top": (lambda image: ImageOps.mirror(cropped(0, 0.05, 0, 0)(image)), ".jpg", 50),
    "turned by 3 degrees": (lambda image: image.rotate(3, Image.Resampling.BICUBIC), ".jpg", 90),
}


def false_alarms(sheets: Sequence[Path]) -> int:
    """How many pairs of these sheets are taken for one picture."""
    thumbnails = list(map(thumbnail, sheets))
    searched = Thumbnails(thumbnails)
    alike = ((row, other) for row, small in enumerate(thumbnails) for other in searched.like(small) if other != row)
    return len(set(map(frozenset, alike)))


def caught(sheets: Sequence[Path], change: str) -> int:
    """How many of these sheets are found among them all after a change."""
    alter, suffix, quality = CHANGES[change]
    searched = Thumbnails(list(map(thumbnail, sheets)))
    with TemporaryDirectory() as folder:
        copy, count = Path(folder, f"copy{suffix}"), 0
        for row, path in enumerate(sheets):
            alter(open_image(path)).save(copy, quality=quality, compress_level=1)
            count += row in searched.like(thumbnail(copy))
    return count


def search_seconds(sheets: Sequence[Path], new: int, known: int) -> float:
    """The processor time of a search, once the images are read. Blends of two sheets stand in for so many."""
    pixels, random = [thumbnail(path).whole for path in sheets], np.random.default_rng(0)
    pairs = random.integers(len(pixels), size=(new + known, 2))
    blends = [Thumbnail(pixels[one] // 2 + pixels[other] // 2, None) for one, other in pairs]
    start = time.process_time()
    searched = Thumbnails(blends[new:])
    for small in blends[:new]:
        searched.like(small)
    return time.process_time() - start


def main() -> None:
    sheets = list(walk_files(Path(sys.argv[1])))
    print(f"False alarms: {false_alarms(sheets)} of {len(sheets) * (len(sheets) - 1) // 2:,} pairs")
    for change in CHANGES:
        print(f"| {change} | {caught(sheets, change)} of {len(sheets)} |", flush=True)
    print(f"750 sheets against 7,500: {search_seconds(sheets, 750, 7500):.0f} s of processor time")


if __name__ == "__main__":
    main()
