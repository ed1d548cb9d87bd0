"""Files of shapes: the toolkit's library, and a workspace's own in `shapes/`."""

from collections.abc import Iterator
from typing import NamedTuple


class ShapeText(NamedTuple):
    """One shape's lines, which begin at `line` of its file."""

    names: tuple[str, ...]
    text: str
    line: int


def shapes_in(text: str) -> Iterator[ShapeText]:
    """Comments and blank lines are left out, so that they change no spec."""
    found: list[tuple[int, list[str]]] = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.startswith("shape "):
            found.append((number, [line]))
        elif found and line.strip() and not line.lstrip().startswith("#"):
            found[-1][1].append(line)
    for number, lines in found:
        names = lines[0].removeprefix("shape ").partition("|")[0].replace(",", " ").split()
        yield ShapeText(tuple(names), "\n".join(lines), number)
