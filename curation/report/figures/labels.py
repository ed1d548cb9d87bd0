"""Text for a printed figure: in letters that its font has, and in lines that fit."""

import logging
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from matplotlib import get_data_path
from matplotlib.font_manager import FontProperties, get_font
from matplotlib.textpath import text_to_path

# The copy that comes with matplotlib, so that the fonts of the machine make no difference.
_FONT = Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
_MOST_LINES = 4

POINTS = 7

_log = logging.getLogger(__name__)


def printable(text: str) -> str:
    """One line, with the code of each character that the font lacks in its place."""
    return "".join(char if _in_font(char) else ascii(char)[1:-1] for char in " ".join(text.split()))


def model_labels(names: Mapping[str, str]) -> dict[str, str]:
    """A label for each model id: its name, or its id if the name cannot be printed, or both if two share a name."""
    labels = {}
    for model, name in names.items():
        if printable(name) == " ".join(name.split()) != "":
            labels[model] = printable(name)
        else:
            labels[model] = printable(model)
            _log.warning("The figures' font cannot print the name of %s, so they show its id.", model)
    uses = Counter(labels.values())
    return {model: f"{label} ({printable(model)})" if uses[label] > 1 else label for model, label in labels.items()}


def inches(text: str) -> float:
    """The width of the longest line."""
    return max(map(_line_inches, text.split("\n")))


def wrapped(text: str, width: float) -> str:
    """Lines of at most `width` inches, broken after a space or a hyphen where there is one."""
    lines = []
    while inches(text) > width:
        fits = next(end for end in range(1, len(text) + 1) if inches(text[: end + 1]) > width)
        end = max(text.rfind(" ", 0, fits + 1), *(text.rfind(mark, 0, fits) for mark in "-_/")) + 1 or fits
        lines.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return "\n".join([*lines, text]).rstrip()


def wrapped_name(label: str, width: float) -> str:
    """A very long name loses its middle, since names that begin alike differ at their ends."""
    lines = wrapped(label, width).split("\n")
    return "\n".join([*lines[: _MOST_LINES - 2], "…", lines[-1]] if len(lines) > _MOST_LINES else lines)


def _in_font(char: str) -> bool:
    return char.isprintable() and bool(get_font(_FONT).get_char_index(ord(char)))


@cache
def _line_inches(line: str) -> float:
    font = FontProperties(fname=_FONT, size=POINTS)
    return text_to_path.get_text_width_height_descent(line, font, ismath=False)[0] / 72
