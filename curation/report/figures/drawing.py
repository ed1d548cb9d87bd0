"""The two kinds of printed chart, in black and grey: a row for each model, and a small panel for each model.

Everything is placed in inches, so a figure is exactly as wide as a paper's column or page, whatever is in it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from curation.report.figures.labels import inches, wrapped, wrapped_name
from curation.scoring.bootstrap import Estimate

_COLUMN, _PAGE = 3.25, 6.75
_LINE = 0.12
_MARGIN = 0.05
_NAMES_WIDTH = 1.3
_GRID, _FAINT, _SOFT = "0.87", "0.6", "0.35"


@dataclass(frozen=True)
class ModelRow:
    """One model in a row chart. `text` is printed at the right of its point, and `adjusted` is drawn as a diamond."""

    label: str
    estimate: Estimate
    text: str
    adjusted: float | None = None


@dataclass(frozen=True)
class ModelPanel:
    """One model in a panel chart, with an estimate or None for each of the chart's keys."""

    label: str
    estimates: Sequence[Estimate | None]


def row_chart(rows: Sequence[ModelRow], axis: str, column: str, note: str, *, differences: bool = False) -> Figure:
    """Each row's mean and interval, on the scale from 0 to 10 or, for `differences`, on one with a line at 0.

    `column` is the heading of the rows' texts. Beside adjusted scores, the means and intervals are grey.
    """
    labels = [wrapped_name(row.label, _NAMES_WIDTH) for row in rows]
    edges = [0.0, *accumulate(_height(label) + 0.05 for label in labels)]
    left = max(map(inches, labels)) + 2 * _MARGIN
    right = max(map(inches, [column, *(row.text for row in rows)])) + 3 * _MARGIN
    top = _LINE + _MARGIN
    figure = _page(_COLUMN, top + edges[-1] + 0.36, note)
    axes = _axes(figure, left, top, _COLUMN - left - right, edges[-1])
    _write(figure, _COLUMN - _MARGIN, top - _LINE / 2, column, ha="right", color=_SOFT)
    adjusted = [row.adjusted for row in rows if row.adjusted is not None]
    ink = _FAINT if adjusted else "black"
    for row, label, (upper, lower) in zip(rows, labels, pairwise(edges), strict=True):
        middle = (upper + lower) / 2
        axes.axhline(middle, color=_GRID, linewidth=0.4, zorder=0)
        axes.plot(row.estimate.mean, middle, "o", color=ink, markersize=2.8, clip_on=False)
        if row.estimate.ci:
            axes.plot(row.estimate.ci, (middle, middle), "|-", color=ink, markersize=4.5, clip_on=False)
        if row.adjusted is not None:
            axes.plot(row.adjusted, middle, "D", color="black", markersize=2.8, clip_on=False)
        _write(figure, left - _MARGIN, top + middle, label, ha="right")
        _write(figure, _COLUMN - _MARGIN, top + middle, row.text, ha="right")
    if differences:
        ends = [0, *(end for row in rows for end in (row.estimate.mean, *(row.estimate.ci or ())))]
        axes.set_xlim(min(ends) - 0.25, max(ends) + 0.25)
        axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.axvline(0, color=_SOFT, linestyle="--")
    else:
        axes.set(xlim=(min([0, *adjusted]), max([10, *adjusted])), xticks=range(0, 11, 2))
    axes.set(ylim=(edges[-1], 0), yticks=[], xlabel=axis)
    axes.grid(axis="x", color=_GRID, linewidth=0.4)
    axes.spines["left"].set_visible(False)
    return figure


def panel_chart(panels: Sequence[ModelPanel], keys: Sequence[str], note: str, threshold: float | None = None) -> Figure:
    """Each model's scores with their intervals. More than eight models take the width of a page."""
    width = _COLUMN if len(panels) <= 8 else _PAGE
    left, between, tall = 0.22, 0.08, 0.66
    # Each key needs room for a line of text turned on its side.
    across = max(1, min(len(panels), int((width - left) / max(1.25, len(keys) * 0.1 + between))))
    wide = (width - left - _MARGIN + between) / across - between
    titles = [wrapped_name(panel.label, wide) for panel in panels]
    heads = [max(map(_height, titles[first : first + across])) + 0.1 for first in range(0, len(panels), across)]
    bottoms = list(accumulate(head + tall for head in heads))
    turned = max(map(inches, keys)) + 0.02 > wide / len(keys)
    figure = _page(width, bottoms[-1] + 0.1 + (max(map(inches, keys)) if turned else _LINE), note)
    for index, (panel, title) in enumerate(zip(panels, titles, strict=True)):
        row, place = divmod(index, across)
        x, y = left + place * (wide + between), bottoms[row] - tall
        axes = _axes(figure, x, y, wide, tall)
        _write(figure, x, y - 0.03 - _height(title) / 2, title)
        _draw_estimates(axes, panel.estimates)
        if threshold is not None:
            axes.axhline(threshold, color=_SOFT, linestyle="--", linewidth=0.6)
        axes.set(xlim=(-0.5, len(keys) - 0.5), ylim=(0, 10))
        axes.set_xticks(range(len(keys)), keys, rotation=90 if turned else 0)
        axes.set_yticks(range(0, 11, 2))
        axes.tick_params(labelleft=place == 0, labelbottom=index + across >= len(panels))
        axes.grid(axis="y", color=_GRID, linewidth=0.4)
    return figure


def _draw_estimates(axes: Axes, estimates: Sequence[Estimate | None]) -> None:
    axes.plot([own.mean if own else math.nan for own in estimates], "o", color="black", markersize=2.2, clip_on=False)
    for x, own in enumerate(estimates):
        if own and own.ci:
            axes.plot((x, x), own.ci, "_-", color="black", markersize=4, clip_on=False)


def _page(width: float, height: float, note: str) -> Figure:
    """A figure with `height` inches free at its top, and the note below them."""
    note = wrapped(note, width - 3 * _MARGIN)
    figure = Figure((width, height + _height(note) + _MARGIN))
    _write(figure, _MARGIN, height + _height(note) / 2, note, color=_SOFT)
    return figure


def _axes(figure: Figure, left: float, top: float, wide: float, tall: float) -> Axes:
    width, height = figure.get_size_inches()
    return figure.add_axes((left / width, 1 - (top + tall) / height, wide / width, tall / height))


def _write(figure: Figure, x: float, down: float, text: str, *, ha: str = "left", color: str = "black") -> None:
    width, height = figure.get_size_inches()
    figure.text(x / width, 1 - down / height, text, ha=ha, va="center", color=color)


def _height(text: str) -> float:
    return (text.count("\n") + 1) * _LINE
