"""Telling whether two images are one picture, though it was encoded again, resized, cropped, framed or mirrored.

The middle of each known picture is looked for in the new one, coarsely and among all at once. The few that come closest
are then lined up with it exactly, and compared over all that the two share.

Matrices are multiplied as stacks of small ones. numpy would spread a large product over threads, which on a busy
machine spend far longer waiting for each other than working.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from curation.core.images import open_image

Pixels = NDArray[np.uint8]
Floats = NDArray[np.float32]

_SIDE = 48
_CELLS = 16
_COARSE_CELLS = 7
_COARSE_SIZE = 3 * _COARSE_CELLS**2
_STACK = 16
_LEAST_CONTRAST = 2.0  # levels out of 255, as a standard deviation
_LEAST_CORRELATION = 0.98
_LARGEST_DIFFERENCE = 0.7  # in any one cell, in standard deviations
_LEAST_COARSE_CORRELATION = 0.8
_CANDIDATES = 8
_BORDER_RANGE = 24  # levels out of 255, along a row or a column

# A span is where a window starts and ends along one side, as shares of that side. A window is two spans.
_MIDDLE = np.array([0.12, 0.88], dtype=np.float32)
_WHOLE = np.array([0, 1], dtype=np.float32)
_MOVES = np.array([(start, end) for start in (0, -1, 1) for end in (0, -1, 1)], dtype=np.float32)
_COARSE_STEP = 0.06
_FINE_STEPS = (0.03, 0.03, 0.015, 0.008, 0.004)


@dataclass(frozen=True)
class Thumbnail:
    """A small square copy of a picture. `inside_border` is another without its plain border, if it has a wide one."""

    whole: Pixels
    inside_border: Pixels | None

    @property
    def is_blank(self) -> bool:
        return not _view(self.whole, _WHOLE, _WHOLE, _CELLS).any()

    def restorations(self) -> Iterator[Pixels]:
        """What the original would look like, if this were a copy: as it is, mirrored, or with each panel mirrored."""
        for pixels in (each for each in (self.whole, self.inside_border) if each is not None):
            yield from (pixels, pixels[:, ::-1], np.roll(pixels[:, ::-1], _SIDE // 2, axis=1))


def thumbnail(path: Path) -> Thumbnail:
    image = open_image(path, at_least=256)
    image = image.reduce(max(1, min(image.size) // 256))
    grey = np.asarray(image.convert("L"))
    rows, columns = (np.flatnonzero(np.ptp(grey, axis=axis) > _BORDER_RANGE) for axis in (1, 0))
    if rows.size and columns.size:
        inside = image.crop((columns[0], rows[0], columns[-1] + 1, rows[-1] + 1))
        if min(inside.width / image.width, inside.height / image.height) < 1 - _COARSE_STEP:
            return Thumbnail(_shrunk(image), _shrunk(inside))
    return Thumbnail(_shrunk(image), None)


def _shrunk(image: Image.Image) -> Pixels:
    return np.asarray(image.resize((_SIDE, _SIDE), Image.Resampling.BILINEAR))


class Thumbnails:
    """Some thumbnails, to search."""

    def __init__(self, thumbnails: Sequence[Thumbnail]) -> None:
        self._pixels = [each.whole for each in thumbnails]
        self._middles = np.zeros((_STACK * (len(thumbnails) // _STACK + 1), _COARSE_SIZE), dtype=np.float32)
        for position, pixels in enumerate(self._pixels):
            self._middles[position] = _view(pixels, _MIDDLE, _MIDDLE, _COARSE_CELLS)
        self._stacks = self._middles.reshape(-1, _STACK, _COARSE_SIZE).swapaxes(1, 2).copy()

    def like(self, new: Thumbnail, among: Sequence[int] | None = None) -> list[int]:
        """The positions of the closest few that are the same picture as `new`. A blank one is like none."""
        positions = range(len(self._pixels)) if among is None else among
        restorations, spans = list(new.restorations()), _MIDDLE + _COARSE_STEP * _MOVES
        views = np.array([_views(pixels, spans, spans, _COARSE_CELLS) for pixels in restorations])
        fits = (views.reshape(len(restorations), 1, -1, _COARSE_SIZE) @ self._stacks).max(axis=(0, 2))
        best = fits.ravel()[list(positions)] / _COARSE_SIZE
        found = []
        for place in np.argsort(-best, kind="stable")[:_CANDIDATES]:
            if best[place] < _LEAST_COARSE_CORRELATION:
                break
            position = positions[place]
            which, down, across = np.unravel_index((views @ self._middles[position]).argmax(), views.shape[:-1])
            known, pixels = self._pixels[position], restorations[which]
            if _agree(known, pixels, *_lined_up(known, pixels, spans[down], spans[across])):
                found.append(position)
        return sorted(found)


def _lined_up(known: Pixels, new: Pixels, down: Floats, across: Floats) -> tuple[Floats, Floats]:
    """The window of `new` that best shows the middle of `known`, found by moving each edge in ever smaller steps."""
    middle = _view(known, _MIDDLE, _MIDDLE, _CELLS)
    for step in _FINE_STEPS:
        downs, acrosses = down + step * _MOVES, across + step * _MOVES
        row, column = divmod(int((_views(new, downs, acrosses, _CELLS) @ middle).argmax()), len(_MOVES))
        down, across = downs[row], acrosses[column]
    return down, across


def _agree(known: Pixels, new: Pixels, down: Floats, across: Floats) -> bool:
    """Sheets that share a grid and a scene can correlate well, so every cell must also agree."""
    (known_down, new_down), (known_across, new_across) = _overlap(down), _overlap(across)
    one, other = _view(known, known_down, known_across, _CELLS), _view(new, new_down, new_across, _CELLS)
    return bool(one @ other >= _LEAST_CORRELATION * one.size and np.abs(one - other).max() <= _LARGEST_DIFFERENCE)


def _overlap(middle: Floats) -> tuple[Floats, Floats]:
    """The span that both pictures show, in the known one and in the new one, given where the new one has `_MIDDLE`."""
    scale = np.diff(middle) / np.diff(_MIDDLE)
    in_new = np.clip(middle[0] + (_WHOLE - _MIDDLE[0]) * scale, 0, 1)
    return _MIDDLE[0] + (in_new - middle[0]) / scale, in_new


def _view(pixels: Pixels, down: Floats, across: Floats, cells: int) -> Floats:
    return _views(pixels, down[None], across[None], cells).ravel()


def _views(pixels: Pixels, downs: Floats, acrosses: Floats, cells: int) -> Floats:
    """The window of each pair of spans, in cells of colour with a standard deviation of 1. A blank one is zeros."""
    channels = np.ascontiguousarray(pixels.transpose(2, 0, 1), dtype=np.float32)
    rows = _weights(downs, cells)[:, None, None] @ channels
    views = (rows @ _weights(acrosses, cells)[:, None].swapaxes(-1, -2)).reshape(len(downs), len(acrosses), 3, -1)
    flat = (views - views.mean(axis=-1, keepdims=True)).reshape(len(downs), len(acrosses), -1)
    contrast = np.sqrt(np.einsum("ijk,ijk->ij", flat, flat) / flat.shape[-1])[..., None]
    scaled: Floats = flat / np.where(contrast >= _LEAST_CONTRAST, contrast, np.inf)
    return scaled


def _weights(spans: Floats, cells: int) -> Floats:
    """How much each pixel along a side counts in each cell of each span. Cells overlap, and stay within their span."""
    width = (spans[:, 1:] - spans[:, :1]) / (cells + 1)
    centres = spans[:, :1] + width * np.arange(1, cells + 1, dtype=np.float32)
    places = (np.arange(_SIDE, dtype=np.float32) + 0.5) / _SIDE
    weights = np.maximum(1e-6, 1 - np.abs(places - centres[..., None]) / width[..., None])
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares
