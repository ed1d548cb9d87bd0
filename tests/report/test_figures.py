"""The charts as files for print. The scores are made up."""

import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from matplotlib import rc_context
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text

from curation.report.figures.charts import write_figures
from curation.report.site import write_report
from curation.scoring.bootstrap import Estimate
from curation.scoring.imagination import ImaginationGap
from curation.scoring.leaderboard import rank
from support.made_up_results import add_run
from support.samples import RUBRIC, put, snapshot
from support.scored import judged, means_only

CASES = [f"c{number}_v01" for number in range(6)]
NAMES = ["$5 & $6 <b> \\alpha --", "通义万相", "Кандинский\n3", "W" * 300, "Same", "Same", "a-long-name-" * 3, " "]


def board_of(verdicts, names=()):
    names = {f"m{number}": name for number, name in enumerate(names)}
    return rank(verdicts, RUBRIC, dict.fromkeys(CASES, "d"), setting="prompt_only", judge="j", names=names)


def full_board(models, names=()):
    """Model m0 scores 8 and 10 by turns, and each next model is a point lower, down to m8."""
    scores = {(f"m{m}", case): 8 - m % 9 + 2 * (c % 2) for m in range(models) for c, case in enumerate(CASES)}
    return board_of([judged(*key, score, score) for key, score in scores.items()], names)


@pytest.fixture
def drawn(monkeypatch, tmp_path):
    """`drawn(board)` gives matplotlib's figures by name, whose `texts_shown` are each text and its box."""

    def draw(board, costs=()):
        figures = []

        def look(figure, file, format, metadata):
            if format == "pdf":
                figure.set_dpi(300)
                shown = []
                monkeypatch.setattr(Text, "draw", lambda text, _: shown.append(text))
                FigureCanvasAgg(figure).draw()
                figure.texts_shown = [
                    (t.get_text(), t.get_window_extent()) for t in shown if t.get_visible() and t.get_text()
                ]
                figures.append(figure)

        monkeypatch.setattr(Figure, "savefig", look)
        paths = write_figures(board, dict(costs), tmp_path)
        return {path.name.partition("-")[0]: figure for path, figure in zip(paths[::2], figures, strict=True)}

    return draw


def words(figure):
    return [text for text, _ in figure.texts_shown]


@pytest.mark.parametrize("models", [1, 8, 11, 40])
def test_every_figure_fits_a_page_and_no_text_is_cut_off_or_covered(drawn, models):
    figures = drawn(full_board(models, NAMES), {"m0": 0.04, "m3": 120})
    assert list(figures) == ["ranking", "cost", "levels", "capabilities"]
    for name, figure in figures.items():
        width, height = figure.get_size_inches()
        assert width == (6.75 if models > 8 and name in ("levels", "capabilities") else 3.25) and height < 9
        for index, (text, box) in enumerate(figure.texts_shown):
            assert figure.bbox.contains(*box.min) and figure.bbox.contains(*box.max), (name, text)
            covered = [other for other, place in figure.texts_shown[:index] if box.padded(-2).overlaps(place)]
            assert covered == [], (name, text)


def test_any_name_is_printed_so_that_models_can_be_told_apart(drawn, caplog):
    labels = " ".join(words(drawn(full_board(8, NAMES))["ranking"])).replace("\n", "")
    for label in ("$5 & $6 <b> \\alpha", " m1 ", "Кандинский 3", "W…W", "Same (m4)", "Same (m5)", " m7 "):
        assert label in labels
    assert "cannot print the name of m1" in caplog.text


def test_points_and_bars_are_the_means_and_intervals_of_the_board(drawn):
    board = full_board(2)
    figures = drawn(board)
    lines = figures["ranking"].axes[0].lines
    assert [line.get_xdata()[0] for line in lines if line.get_marker() == "o"] == [9, 8]
    assert [tuple(line.get_xdata()) for line in lines if line.get_marker() == "|"] == [
        own.place.overall.ci for own in board.models
    ]
    points, bar, *_ = figures["levels"].axes[1].lines
    assert (points.get_ydata()[0], tuple(bar.get_ydata())) == (8, board.models[1].profile.levels["L0"].ci)


def test_a_gap_is_drawn_on_a_scale_that_holds_zero_and_its_interval(drawn):
    gap = ImaginationGap("m0", 5, 7, Estimate(-2, (-3.5, -1), 6))
    figure = drawn(replace(full_board(1), imagination_gaps=(gap,)))["gap"]
    low, high = figure.axes[0].get_xlim()
    assert low < -3.5 and high > 0 and "−2.00" in words(figure)


def test_a_gap_on_some_cases_is_marked_and_zero_has_no_minus(drawn):
    gap = ImaginationGap("m0", 5, 5, Estimate(-0.001, None, 2))
    shown = words(drawn(replace(full_board(1), imagination_gaps=(gap,)))["gap"])
    assert "+0.00" in shown and "Not scored on every case" in " ".join(shown)


def test_with_unequal_coverage_the_ranking_shows_adjusted_scores(drawn):
    scores = {"honest": [9, 9, 9, 1], "picky": [8, 8, 8], "brief": [10]}
    verdicts = [means_only(model, *pair) for model in scores for pair in zip(CASES, scores[model], strict=False)]
    figure = drawn(board_of(verdicts))["ranking"]
    assert [line.get_xdata()[0] for line in figure.axes[0].lines if line.get_marker() == "D"] == [7, 6]
    assert [text.get_text() for text in figure.texts][1:] == [
        *("Adjusted", "honest*", "7.00", "picky*", "6.00", "brief*", "no rank")
    ]


def test_a_few_means_alone_give_a_ranking_that_says_what_it_lacks(drawn):
    (figure,) = drawn(board_of([means_only("m0", CASES[0], 5.125)])).values()
    assert {"m0*", "5.12"} <= set(words(figure))
    note = " ".join(" ".join(words(figure)).split())
    assert "fewer than 5 concepts. *Not scored on every case." in note and "95%" not in note


@pytest.mark.slow
def test_the_command_writes_the_same_bytes_in_another_process_and_under_other_styles(workspace, tmp_path):
    add_run(workspace, {"gpt-image-2": 8})
    add_run(workspace, {"gpt-image-2": 6}, setting="action_only")
    with rc_context({"font.size": 30, "axes.facecolor": "red"}):
        report = write_report(workspace, figures=tmp_path / "first")
    names = {path.name for path in report.figures}
    assert len(names) == 18 and {"gap-prompt_only-test-judge.pdf", "levels-action_only-test-judge.svg"} <= names

    command = [sys.executable, "-m", "curation", "-C", workspace.root, "report", "--figures", tmp_path / "second"]
    assert "18 figure files" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert snapshot(tmp_path / "first") == snapshot(tmp_path / "second")


def test_the_files_are_grey_vectors_that_hold_their_fonts(tmp_path):
    svg, pdf = write_figures(board_of([means_only("m0", case, 5) for case in CASES], NAMES), {}, tmp_path)
    assert not re.search("<text|<image|font-family", svg.read_text("utf-8"))
    assert all(colour[:2] * 3 == colour for colour in re.findall(r": #(\w{6})", svg.read_text("utf-8")))
    content = pdf.read_bytes()
    assert b"/FontFile2" in content and b"/Type3" not in content and b"/Subtype /Image" not in content
    if shutil.which("pdftotext"):
        assert "$5 & $6 <b>" in subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True).stdout


def test_without_scores_no_figure_is_written_and_the_command_says_so(imagetime, empty_workspace, tmp_path):
    run = imagetime("-C", empty_workspace.root, "report", "--figures", tmp_path / "figures")
    assert run.status == 0 and "no scores" in run.out and not (tmp_path / "figures").exists()


def test_a_file_in_place_of_the_folder_is_refused_before_any_work(imagetime, empty_workspace, tmp_path):
    run = imagetime("-C", empty_workspace.root, "report", "--figures", put(tmp_path / "paper.pdf", "mine"))
    assert run.status == 2 and "is a file" in run.err and not (empty_workspace.root / "site").exists()


def test_matplotlib_is_loaded_only_for_figures(empty_workspace):
    command = [sys.executable, "-X", "importtime", "-m", "curation", "-C", empty_workspace.root, "report"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "curation.report.site" in log and "matplotlib" not in log
