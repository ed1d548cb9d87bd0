import numpy as np

from curation.cases.concept import load_concept
from curation.core.resources import bundled
from curation.render.storyboard import draw_storyboard, stage_changes
from curation.sketch.drawing import draw_sketch
from support.sketches import runs_of, staged

BALL = staged(
    {"ball": "disc"},
    {
        "ball.place": ["left", "left", "right", "gone"],
        "ball.spin": ["any", "fast", "any", "fast"],
        "ball.draw": ["none", "moving", "none", "none"],
    },
    {"ball": "a red ball"},
)


def test_a_storyboard_shows_each_stage():
    assert runs_of(draw_storyboard(BALL, 0), "red") == 3


def test_only_what_changes_is_written_under_a_panel():
    changes = [stage_changes(BALL, stage) for stage in range(4)]
    assert changes == [["ball.place: left"], ["ball.spin: fast"], ["ball.place: right"], ["ball.place: gone"]]


def test_long_captions_make_a_taller_board_up_to_a_limit():
    wordy = staged({"ball": "disc"}, {f"ball.row{n}": ["x" * 200, "é 猫 <b>", "any", "any"] for n in range(200)})
    plain, long = draw_storyboard(BALL, 0), draw_storyboard(wordy, 0)
    assert plain.width == long.width
    assert plain.height < long.height < 2 * plain.height


def test_no_name_covers_the_corn_that_pops():
    concept = load_concept(bundled("catalog", "kitchen", "pop_corn_in_a_lidded_pan.yaml"))
    inside_the_pan = (130, 110, 230, 205)
    named = np.asarray(draw_storyboard(concept, 1).crop((14, 50, 454, 490)).crop(inside_the_pan))
    plain = np.asarray(draw_sketch(concept, 1, size=440).crop(inside_the_pan))
    assert (named != plain).any(axis=2).mean() < 0.02
