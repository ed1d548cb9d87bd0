"""Lettering, and labelled grids of small pictures. A sketch itself never has any text."""

import math
import unicodedata
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from curation.sketch.colours import INK

PAPER = (255, 255, 255)
ICON_SIDE = 150
_PLAIN = str.maketrans(dict(zip("‘’“”–—×øØłŁıß", [*"''\"\"--xoOlLi", "ss"], strict=True)))


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def wrapped(text: str, size: int, width: float) -> list[str]:
    """The text in lines no wider than `width`. A word that is wider still is cut short.

    Text in a script that the font lacks gives no lines, since it would be drawn as a row of boxes.
    """
    lines: list[str] = []
    # Pillow's built-in font has no accented letters, and would draw a box for each.
    plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    plain = plain.translate(_PLAIN)
    if any(char.isalpha() and not char.isascii() for char in plain):
        return lines
    for word in plain.encode("ascii", "ignore").decode().split():
        if lines and font(size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        word = word[:120]
        while len(word) > 4 and font(size).getlength(word) > width:
            word = word[:-4] + "..."
        lines.append(word)
    return lines


def labelled_grid(cells: Sequence[tuple[Image.Image, str]], columns: int, *, lines: int = 2) -> Image.Image:
    """Pictures of one size in a grid, each with a few lines of text under it."""
    side, gap, text_size = cells[0][0].width if cells else ICON_SIDE, 6, 13
    height = side + lines * (text_size + 2) + 2 * gap
    columns = max(1, min(columns, len(cells)))
    grid = Image.new(
        "RGB", (columns * (side + gap) + gap, max(1, math.ceil(len(cells) / columns)) * height + gap), PAPER
    )
    draw = ImageDraw.Draw(grid)
    for index, (picture, label) in enumerate(cells):
        x, y = gap + index % columns * (side + gap), gap + index // columns * height
        grid.paste(picture, (x, y))
        for row, line in enumerate(wrapped(label, text_size, side)[:lines]):
            draw.text((x, y + side + 2 + row * (text_size + 2)), line, INK, font(text_size))
    return grid
