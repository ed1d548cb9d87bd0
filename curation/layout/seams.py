"""Evidence that a picture is cut into columns. For rows, give it the picture transposed.

There are two kinds. A seam is a straight edge from top to bottom that is sharper than what lies beside it. Repetition
is how well the picture matches itself one column further on, as the panels of one scene do.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.float32]
"""Channels, rows and columns, from 0 to 255."""

SAME_COLOUR = 20
_BANDS = 64
_VISIBLE = 5
_CHANCE = 0.4
_WIDEST_GUTTER = 0.12


@dataclass(frozen=True)
class Seam:
    """The columns from `start` up to `end`, which are none where two panels simply meet.

    `strength` is the share of the height along which it shows, in the half where it shows less. `colour` is that of
    a gutter or a drawn line. `interrupts` is false when the picture carries on behind it, as behind a pole.
    """

    start: int
    end: int
    strength: float
    colour: tuple[float, ...] | None
    interrupts: bool

    @property
    def is_wide(self) -> bool:
        return self.end - self.start > 2

    def is_like(self, other: "Seam") -> bool:
        """Whether both are gutters of one colour and about one width."""
        if self.colour is None or other.colour is None:
            return False
        narrow, wide = sorted((self.end - self.start, other.end - other.start))
        return wide <= 2 * narrow + 2 and bool(np.abs(np.subtract(self.colour, other.colour)).max() < 3 * SAME_COLOUR)


class Columns:
    def __init__(self, pixels: Pixels) -> None:
        self.width = pixels.shape[2]
        # Averaging down the columns keeps a straight seam, and evens out grain and slanted edges.
        self._bands = _shrink(pixels, _BANDS, axis=1)
        edges = _sharp_edges(self._bands)
        upper, lower = np.array_split(edges, 2)
        self._strength = np.minimum(upper.mean(axis=0), lower.mean(axis=0))
        self._colours = np.median(self._bands, axis=1)
        self._plain = (colour_gap(self._bands, self._colours[:, None]) < SAME_COLOUR).mean(axis=0) >= 0.9
        grey = _shrink(self._bands.mean(axis=0), _BANDS * 2, axis=1)
        self._slopes = np.tanh(np.stack([grey[1:, 2:] - grey[1:, :-2], grey[1:, 1:-1] - grey[:-1, 1:-1]]) / 16)

    def seam_near(self, place: float, within: float) -> Seam:
        """The strongest seam about `place`, a share of the width. Of two that are alike, the nearer one."""
        away = np.abs((np.arange(self.width) + 1) / self.width - place)
        column = int(np.argmax(np.where(away <= within, self._strength - 3 * away, -1)))
        if self._strength[column] < _CHANCE:
            column = int(np.argmin(away))
        return self._seam_at(column, place)

    def seams(self, strength: float) -> list[Seam]:
        """Every seam of at least this strength that is clear of the sides."""
        found: list[Seam] = []
        for column in np.flatnonzero(self._strength >= strength).tolist():
            if 0.12 < column / self.width < 0.88 and (not found or column > found[-1].end + 3):
                found.append(self._seam_at(column, 0.5))
        return found

    def repetition(self, count: int) -> float:
        """The correlation of each of `count` columns with the next, allowing for gutters and margins."""
        # What is the same all the way across, such as a horizon, would match at any distance.
        slopes = self._slopes - self._slopes.mean(axis=2, keepdims=True)
        width = slopes.shape[2]
        shifts = range(max(1, round(0.92 * width / count)), round(1.08 * width / count) + 1)
        return max(_correlation(slopes[:, :, :-shift], slopes[:, :, shift:]) for shift in shifts)

    def _seam_at(self, column: int, place: float) -> Seam:
        strength = float(self._strength[column])
        start, end = self._gutter(column, place) or (column + 1, column + 1)
        colour = tuple(self._colours[:, (start + end) // 2].tolist()) if end > start else None
        return Seam(start, end, strength, colour, self._interrupts(start - 2, end + 1))

    def _interrupts(self, left: int, right: int) -> bool:
        """Whether the picture changes plainly between these columns, or more than it does just beside them."""
        columns = self._bands.take([2 * left - right, left, right, 2 * right - left], axis=2, mode="clip")
        before, across, after = colour_gap(columns[:, :, 1:], columns[:, :, :-1]).mean(axis=0)
        return bool(across > min(0.75 * (before + after) + _VISIBLE, SAME_COLOUR))

    def _gutter(self, column: int, place: float) -> tuple[int, int] | None:
        """The run of plain columns beside an edge, if it ends soon on both sides and is unlike what is there."""
        runs = []
        for seed in range(max(column - 2, 0), min(column + 4, self.width)):
            if self._plain[seed]:
                alike = self._plain & (colour_gap(self._colours, self._colours[:, seed, None]) < SAME_COLOUR)
                ends = np.flatnonzero(~np.concatenate([[False], alike, [False]])) - 1
                start, end = int(ends[ends < seed][-1]) + 1, int(ends[ends > seed][0])
                if start > 2 and end < self.width - 2 and end - start <= _WIDEST_GUTTER * self.width:
                    beside = self._bands[:, :, [start - 3, end + 2]]
                    if (colour_gap(beside, self._colours[:, seed, None, None]) > SAME_COLOUR).mean(axis=0).min() > 0.4:
                        runs.append((start, end))
        # A wide run that stops just where the cut is expected is a panel's own floor or wall.
        cut = place * self.width
        runs = [run for run in runs if run[1] - run[0] <= 4 or min(abs(side - cut) for side in run) > 1]
        return max(runs, key=lambda run: (run[0] <= cut <= run[1], run[1] - run[0]), default=None)


def _sharp_edges(bands: Pixels) -> NDArray[np.bool_]:
    """Where the step to the next column is visible, and well above the steps a little to one side."""
    steps = np.pad(colour_gap(bands[:, :, 1:], bands[:, :, :-1]), ((0, 0), (6, 7)), mode="edge")
    width = bands.shape[2]
    left, right = (np.mean([steps[:, n : n + width] for n in side], axis=0) for side in ((1, 2, 3), (9, 10, 11)))
    return np.asarray(steps[:, 6 : 6 + width] > 2 * np.minimum(left, right) + _VISIBLE)


def colour_gap(first: Pixels, second: Pixels) -> Pixels:
    """The largest difference in any channel."""
    return np.asarray(np.abs(first - second).max(axis=0))


def _shrink(values: Pixels, size: int, axis: int) -> Pixels:
    length = values.shape[axis]
    if length <= size:
        return values
    starts = np.arange(size) * length // size
    shape = [size if n == axis else 1 for n in range(values.ndim)]
    return np.asarray(np.add.reduceat(values, starts, axis) / np.diff(starts, append=length).reshape(shape), np.float32)


def _correlation(first: Pixels, second: Pixels) -> float:
    # The constant keeps two nearly blank parts from matching on their noise.
    scale = np.sqrt((first * first).sum() * (second * second).sum()) + first.size * 1e-4
    return float((first * second).sum() / scale)
