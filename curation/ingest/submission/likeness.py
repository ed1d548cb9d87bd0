"""Telling whether two images are one picture, though it has been encoded again or resized."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from curation.core.images import open_image

Thumbnail = NDArray[np.float32]

_SIDE = 16
_LEAST_CONTRAST = 2.0  # levels out of 255, as a standard deviation
_LEAST_CORRELATION = 0.98
_LARGEST_DIFFERENCE = 0.7  # in any one cell, in standard deviations


def thumbnail(path: Path) -> Thumbnail:
    """The picture in 16×16 cells of colour, scaled to a standard deviation of 1. That of a blank one is all zeros."""
    small = open_image(path, at_least=16 * _SIDE).resize((_SIDE, _SIDE), Image.Resampling.BILINEAR)
    cells = np.array(small, dtype=np.float32)
    cells -= cells.mean(axis=(0, 1))
    cells *= 1 / contrast if (contrast := cells.std()) >= _LEAST_CONTRAST else 0
    return cells.ravel()


class Thumbnails:
    """Some thumbnails, to search."""

    def __init__(self, thumbnails: Sequence[Thumbnail]) -> None:
        self._rows = np.array(thumbnails, dtype=np.float32).reshape(-1, 3 * _SIDE * _SIDE)

    def like(self, other: Thumbnail) -> Iterator[int]:
        """The positions of those that are the same picture as `other`. A blank one is like none.

        Sheets that share a grid and a scene can correlate well, so every cell must also agree.
        """
        close = np.flatnonzero(self._rows @ other >= _LEAST_CORRELATION * other.size)
        return (int(row) for row in close if np.abs(self._rows[row] - other).max() <= _LARGEST_DIFFERENCE)
