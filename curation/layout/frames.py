"""Finding the picture inside a frame, a title strip or a caption."""

import numpy as np

from curation.layout.seams import SAME_COLOUR, Pixels, colour_gap

Box = tuple[int, int, int, int]

SMALLEST = 24
_DEEPEST_STRIP = 0.35
_MOST_LETTERING = 0.15


def inside_even_border(pixels: Pixels) -> Box:
    """The box within a plain border that is equally wide on opposite sides."""
    _, height, width = pixels.shape
    left, top = _even_margin(pixels), _even_margin(pixels.transpose(0, 2, 1))
    return left, top, width - left, height - top


def inside_strips(pixels: Pixels) -> Box:
    """The box within plain or lettered strips, which may differ on each side. A clear sky can pass for one."""
    _, height, width = pixels.shape
    # A title may reach into the side margins, so those are measured half way down.
    middle = pixels[:, 3 * height // 8 : 3 * height // 4].transpose(0, 2, 1)
    left, right = _strip_depth(middle, 0.01), width - _strip_depth(middle[:, ::-1], 0.01)
    rows = pixels[:, :, left:right]
    top, bottom = _strip_depth(rows, _MOST_LETTERING), height - _strip_depth(rows[:, ::-1], _MOST_LETTERING)
    return (left, top, right, bottom) if min(right - left, bottom - top) >= SMALLEST else (0, 0, width, height)


def _even_margin(pixels: Pixels) -> int:
    """The width of a plain border that the left and the right side both have, and that ends at a straight edge."""
    rows = pixels[:, ::4]
    unlike = (colour_gap(rows, np.median(rows[:, :, :1], axis=1, keepdims=True)) > SAME_COLOUR).mean(axis=0)
    width = int(np.argmax(np.maximum(unlike, unlike[::-1]) > 0.1))
    if not 0 < width <= min(0.44 * len(unlike), (len(unlike) - SMALLEST) / 2):
        return 0
    return width if max(unlike[width + 2], unlike[-width - 3]) > 0.4 else 0


def _strip_depth(pixels: Pixels, lettering: float) -> int:
    """The number of rows at the top that are plain but for a share of `lettering`, and end at a straight edge."""
    rows = pixels[:, : int(_DEEPEST_STRIP * pixels.shape[1]) + 3, ::2]
    marks = colour_gap(rows, np.median(rows, axis=2, keepdims=True)) > SAME_COLOUR
    marked = marks.mean(axis=1)
    # A gutter down the middle shows that a plain row is the panels' own sky or floor.
    plain = (marked < 0.03) & ~np.array_split(marks, 5, axis=1)[2].any(axis=1)
    steps = colour_gap(rows[:, 1:], rows[:, :-1]).mean(axis=1)
    edges = (colour_gap(rows[:, 3:], rows[:, :-3]) > SAME_COLOUR).mean(axis=1)
    for row in np.flatnonzero((edges > 0.5) & plain[:-3])[::-1].tolist():
        if marked[: row + 1].mean() <= lettering:
            start = max(row - 1, 0)
            return start + 1 + int(np.argmax(steps[start : row + 3]))
    return 0
