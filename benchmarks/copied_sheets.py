"""How well `validate` tells a copied sheet from an honest one: `python -m benchmarks.copied_sheets FOLDER`.

FOLDER holds real sheets of several models, at any depth. The figures in docs/submitting.md are from the authors'
sample: 176 sheets by eight models, each 330 pixels square.
"""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageEnhance

from curation.core.files import walk_files
from curation.core.images import open_image
from curation.ingest.submission.likeness import Thumbnails, thumbnail


def _scaled(share: float, how: Image.Resampling = Image.Resampling.BICUBIC) -> Callable[[Image.Image], Image.Image]:
    return lambda image: image.resize((round(image.width * share), round(image.height * share)), how)


def _cropped(image: Image.Image) -> Image.Image:
    return image.crop((image.width * 0.02, image.height * 0.02, image.width * 0.98, image.height * 0.98))


CHANGES: dict[str, tuple[Callable[[Image.Image], Image.Image], str, int]] = {
    "saved as PNG": (_scaled(1), ".png", 0),
    "JPEG at quality 75": (_scaled(1), ".jpg", 75),
    "JPEG at quality 20": (_scaled(1), ".jpg", 20),
    "WebP at quality 50": (_scaled(1), ".webp", 50),
    "twice the size": (_scaled(2), ".jpg", 90),
    "half the size, JPEG at quality 50": (_scaled(0.5), ".jpg", 50),
    "a quarter of the size, JPEG at quality 50": (_scaled(0.25), ".jpg", 50),
    "half the size, by nearest neighbour": (_scaled(0.5, Image.Resampling.NEAREST), ".png", 0),
    "10% brighter": (lambda image: ImageEnhance.Brightness(image).enhance(1.1), ".jpg", 90),
    "2% cut from each edge": (_cropped, ".jpg", 90),
    "mirrored": (lambda image: image.transpose(Image.Transpose.FLIP_LEFT_RIGHT), ".jpg", 90),
}


def false_alarms(sheets: Sequence[Path]) -> int:
    """How many pairs of these sheets are taken for one picture."""
    thumbnails = list(map(thumbnail, sheets))
    searched = Thumbnails(thumbnails)
    return sum(other < row for row, small in enumerate(thumbnails) for other in searched.like(small))


def caught(sheets: Sequence[Path], change: str) -> int:
    """How many of these sheets are recognised after a change."""
    alter, suffix, quality = CHANGES[change]
    with TemporaryDirectory() as folder:
        copy, count = Path(folder, f"copy{suffix}"), 0
        for path in sheets:
            alter(open_image(path)).save(copy, quality=quality, compress_level=1)
            count += len(list(Thumbnails([thumbnail(path)]).like(thumbnail(copy))))
    return count


def main() -> None:
    sheets = list(walk_files(Path(sys.argv[1])))
    print(f"False alarms: {false_alarms(sheets)} of {len(sheets) * (len(sheets) - 1) // 2:,} pairs")
    for change in CHANGES:
        print(f"| {change} | {caught(sheets, change)} of {len(sheets)} |", flush=True)


if __name__ == "__main__":
    main()
