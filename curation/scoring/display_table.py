"""A table for people to read, before it is laid out for a terminal, Markdown or LaTeX."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class DisplayTable:
    """The first `left` columns are text, and the others numbers. None is a cell with no value."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    left: int = 1
