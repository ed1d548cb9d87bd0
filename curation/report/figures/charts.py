"""Which printed charts a leaderboard has, what they say, and writing them as SVG and PDF."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from matplotlib import style
from matplotlib.figure import Figure

from curation.cases.settings import PROMPT_ONLY
from curation.core.files import write_file
from curation.core.text import plural
from curation.report.figures.drawing import ModelPanel, ModelRow, panel_chart, row_chart
from curation.report.figures.labels import POINTS, model_labels, printable
from curation.scoring.bootstrap import FEWEST_CONCEPTS, Estimate
from curation.scoring.profile import Estimates
from curation.scoring.standings import Leaderboard, Standing

_STYLE = {
    "font.family": "DejaVu Sans",
    "font.size": POINTS,
    # A name with two dollar signs is not a formula.
    "text.parse_math": False,
    # Publishers refuse the default, Type 3 fonts. An SVG holds the outlines of its letters.
    "pdf.fonttype": 42,
    "svg.fonttype": "path",
    # Without a salt, the ids in an SVG are random.
    "svg.hashsalt": "imagetime",
    "axes.axisbelow": True,
    "axes.labelpad": 2,
    "axes.linewidth": 0.5,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "lines.linewidth": 0.7,
    "lines.markeredgewidth": 0.6,
    **{f"{axis}tick.major.{key}": value for axis in "xy" for key, value in (("size", 2), ("width", 0.5), ("pad", 2))},
}
_ADJUSTED = "Diamonds are scores adjusted for each model's cases, and grey points are plain means."
_NO_DATE: dict[str, dict[str, Any]] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


def write_figures(board: Leaderboard, costs: Mapping[str, float | None], folder: Path) -> list[Path]:
    """Write each chart that the board has data for. `costs` are dollars a sheet, by model."""
    paths = []
    # "default" sets aside the user's own matplotlibrc.
    with style.context(["default", _STYLE]):
        for name, figure in _Charts(board).draw(costs):
            for suffix, metadata in _NO_DATE.items():
                content = io.BytesIO()
                figure.savefig(content, format=suffix, metadata=metadata)
                paths.append(folder / f"{name}-{board.setting}-{board.judge}.{suffix}")
                write_file(paths[-1], content.getvalue())
    return paths


class _Charts:
    """The charts of one leaderboard. Each has a note that says where its scores come from and explains its marks."""

    def __init__(self, board: Leaderboard) -> None:
        self._board = board
        self._names = model_labels({own.model: own.name for own in board.models})
        cases = plural(board.cases, "case") + (f" of the set {board.case_set}" if board.case_set else "")
        self._source = f"Setting {board.setting}, judged by {board.judge}, {cases}."

    def draw(self, costs: Mapping[str, float | None]) -> Iterator[tuple[str, Figure]]:
        models = self._board.models
        scores = [(own, "no rank" if own.place.adjusted is None else f"{own.place.adjusted:.2f}") for own in models]
        yield "ranking", self._overall(scores, "Adjusted" if self._board.coverage_differs else "Mean")
        priced = [(own, cost) for own in models if (cost := costs.get(own.model)) is not None]
        if priced:
            rows = [(own, f"{cost:.3f}") for own, cost in sorted(priced, key=lambda pair: pair[1])]
            unpriced = len(models) - len(priced)
            left_out = f" No price is known for {plural(unpriced, 'other model')}." if unpriced else ""
            yield "cost", self._overall(rows, "Cost", f"Cost is in US dollars a sheet.{left_out}")
        # Every board of a judge holds the same gaps, so only one of them draws them.
        if self._board.setting == PROMPT_ONLY and self._board.imagination_gaps:
            yield "gap", self._gaps()
        if levels := [(own, own.profile.levels) for own in models if own.profile.levels]:
            line = self._board.threshold
            yield (
                "levels",
                self._panels(levels, list(levels[0][1]), f"Scores by level; the dashed line is at {line:g}.", line),
            )
        if dimensions := [(own, own.profile.dimensions) for own in models if own.profile.dimensions]:
            keys = [key for key in dimensions[0][1] if key.startswith("C") and any(own[key] for _, own in dimensions)]
            yield "capabilities", self._panels(dimensions, keys, "Scores by capability.")

    def _overall(self, texts: Sequence[tuple[Standing, str]], column: str, remark: str = "") -> Figure:
        differs = self._board.coverage_differs
        rows = [
            ModelRow(self._label(own), own.place.overall, text, own.place.adjusted if differs else None)
            for own, text in texts
        ]
        remarks = [self._source, remark, _ADJUSTED if differs else ""]
        note = _note(remarks, [own for own, _ in texts], (row.estimate for row in rows))
        return row_chart(rows, "Overall score", column, note)

    def _gaps(self) -> Figure:
        ranked = {own.model: own for own in self._board.models}
        # A gap is complete only if both settings are.
        gaps = [
            (replace(own := ranked[x.model], coverage=replace(own.coverage, scored=x.gap.n)), x.gap)
            for x in self._board.imagination_gaps
        ]
        rows = [ModelRow(self._label(own), gap, f"{gap.mean:+z.2f}".replace("-", "−")) for own, gap in gaps]
        source = f"Told (prompt_only) less imagined (action_only) on the same cases, judged by {self._board.judge}."
        note = _note([source], [own for own, _ in gaps], (gap for _, gap in gaps))
        return row_chart(rows, "Told less imagined", "Gap", note, differences=True)

    def _panels(
        self, groups: Sequence[tuple[Standing, Estimates]], keys: Sequence[str], remark: str, line: float | None = None
    ) -> Figure:
        panels = [ModelPanel(self._label(own), [group[key] for key in keys]) for own, group in groups]
        estimates = (estimate for panel in panels for estimate in panel.estimates)
        note = _note([remark, self._source], [own for own, _ in groups], estimates)
        return panel_chart(panels, list(map(printable, keys)), note, line)

    def _label(self, standing: Standing) -> str:
        return standing.coverage.standing.after(self._names[standing.model]) + "".join(_marks(standing))


def _marks(standing: Standing) -> dict[str, str]:
    """The marks after a model's name, each with its meaning."""
    coverage = standing.coverage
    marks = [
        ("*", "Not scored on every case.", not coverage.complete),
        ("‡", "Some prompts were cut.", coverage.truncated),
        ("§", "Sheets from several provider ids or sets of parameters.", coverage.mixed),
    ]
    return {mark: meaning for mark, meaning, applies in marks if applies}


def _note(remarks: Sequence[str], standings: Sequence[Standing], estimates: Iterable[Estimate | None]) -> str:
    has_interval = {own.ci is not None for own in estimates if own}
    marks = {mark: meaning for standing in standings for mark, meaning in _marks(standing).items()}
    parts = [
        *remarks,
        "Bars are 95% intervals." if True in has_interval else "",
        f"A point without a bar has fewer than {FEWEST_CONCEPTS} concepts." if False in has_interval else "",
        *(f"{mark}{meaning}" for mark, meaning in sorted(marks.items())),
    ]
    return printable(" ".join(parts))
