import re
import subprocess
import sys
from pathlib import Path

import pytest

from curation.sketch.checks import sketch_problems
from curation.sketch.hints import VOCABULARY
from curation.sketch.postures import POSTURES
from support.sketches import staged


def found(*arguments, **options):
    return [
        (problem.code, problem.stage, problem.entity) for problem in sketch_problems(staged(*arguments, **options), 0)
    ]


def test_an_unknown_hint_is_reported_at_its_stage_with_the_nearest():
    (problem,) = sketch_problems(staged({"cup": "cup"}, {"cup.draw": ["none", "any", "tilded", "tilded"]}), 0)
    assert (problem.code, problem.stage, problem.entity) == ("unknown-hint", 2, "cup")
    assert '"tilted"' in problem.remedy


def test_a_shapes_own_state_is_a_hint_for_that_shape_only():
    assert found({"pet": {"icon": "dog", "draw": "sitting"}}) == []
    assert found({"cup": {"icon": "cup", "draw": "sitting"}}) == [("unknown-hint", 0, "cup")]


def test_turning_a_figure_is_reported_since_only_a_posture_does_that():
    assert found({"man": {"icon": "standing", "draw": "turned 30"}}) == [("unknown-hint", 0, "man")]
    assert found({"man": "standing"}, {"man.draw": ["none", "any", "turned 30", "any"]}) == [("unknown-hint", 2, "man")]
    assert found({"plank": {"icon": "bar", "draw": "turned 30"}}) == []


def test_a_hint_must_name_an_entity():
    assert found({"man": {"icon": "standing", "draw": "reaching cup"}}) == [("unknown-hint", 0, "man")]


@pytest.mark.parametrize(
    ("colour", "known"), [("dark green", True), ("#A0b1c2", True), ("gren", False), ("#12", False)]
)
def test_colours_are_checked_in_the_cast_and_in_hints(colour, known):
    expected = [] if known else [("unknown-colour", 0, "cup")]
    assert found({"cup": "cup"}, cast={"cup": {"text": "a cup", "colour": colour}}) == expected
    assert found({"cup": {"icon": "cup", "draw": f"fill {colour}"}}) == expected


def test_two_things_on_one_spot_overlap_unless_that_is_meant():
    def pieces(hint):
        piece = {"icon": "disc", "size": "small", "place": "on board"}
        return {"board": "grid_board", "red": {**piece, "draw": "at 20 20"}, "blue": {**piece, "draw": hint}}

    assert found(pieces("at 70 70")) == []
    assert found(pieces("at 21 20")) == [("sketch-overlap", 0, "red")]
    assert found(pieces("at 21 20, in front")) == []


def test_a_covered_face_is_an_overlap():
    things = {"man": "standing", "box": {"icon": "box", "place": "held by man", "draw": "nudge -45 45, bigger"}}
    (problem,) = sketch_problems(staged(things), 0)
    assert problem.code == "sketch-overlap"
    assert "the face of man" in problem.message


def test_the_empty_part_of_a_things_bounds_covers_nothing():
    assert (
        found({"man": "standing", "umbrella": {"icon": "umbrella", "place": "held by man", "draw": "nudge -20 0"}})
        == []
    )


def test_what_runs_out_of_the_frame_is_clipped():
    assert found({"buses": {"icon": "bus", "count": 2}}) == []
    assert found({"buses": {"icon": "bus", "count": 6}}) == [("sketch-clipped", 0, "buses")]


def test_what_cannot_fit_in_its_container_is_clipped():
    assert ("sketch-clipped", 0, "bus") in found({"cup": "cup", "bus": {"icon": "bus", "place": "in cup"}})


def test_checking_loads_no_imaging_library():
    code = "import sys, curation.sketch.checks, curation.render.icons; print({'PIL', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"


def test_the_manual_lists_every_hint_and_posture():
    page = (Path(__file__).parents[2] / "docs" / "sketches.md").read_text(encoding="utf-8")
    assert [word for word in (*VOCABULARY, *POSTURES) if not re.search(rf"`{word}[` ]", page)] == []
