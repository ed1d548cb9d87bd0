import math
import random

import numpy as np
import pytest

from curation.cases.concept import load_concept
from curation.cases.place import RELATIONS, SLOTS
from curation.sketch.checks import sketch_problems
from curation.sketch.colours import NAMED, thing_colours
from curation.sketch.drawing import draw_sketch
from curation.sketch.hints import FLAGS, TARGETED
from curation.sketch.lookup import library
from curation.sketch.outfits import outfit_of
from curation.sketch.postures import POSTURES
from curation.sketch.scene import lay_out
from support.samples import CONCEPTS
from support.sketches import pixels_of, runs_of, staged

EXAMPLES = sorted(CONCEPTS.glob("*/*.yaml"))
PERSON = {"role": "actor", "icon": "standing", "place": "left"}


def test_a_sketch_is_square_rgb_and_the_same_every_time():
    concept = load_concept(EXAMPLES[0])
    sketch = draw_sketch(concept, 0, size=200)
    assert (sketch.size, sketch.mode) == ((200, 200), "RGB")
    assert sketch.tobytes() == draw_sketch(load_concept(EXAMPLES[0]), 0, size=200).tobytes()
    assert sketch.tobytes() != draw_sketch(concept, 1, size=200).tobytes()


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_have_no_problem_and_keep_still_things_still(path):
    concept = load_concept(path)
    assert sketch_problems(concept, 0) == sketch_problems(concept, 1) == []
    stages = lay_out(concept, 0).stages
    for name, entity in concept.entities.items():
        if entity.role in ("anchor", "bystander", "obstacle"):
            assert len({stage[name].box for stage in stages}) == 1


def test_a_thing_keeps_its_place_when_its_neighbour_leaves():
    concept = staged(
        {"desk": "desk", "cup": "cup", "jar": {"icon": "jar", "place": "right of cup"}, "cook": PERSON},
        {"cup.place": ["on desk", "held by cook", "gone", "on desk"]},
    )
    assert len({stage["jar"].box for stage in lay_out(concept, 0).stages}) == 1


def test_copies_can_be_counted():
    concept = staged({"balls": "disc"}, {"balls.count": ["5", "3", "1", "0"]}, {"balls": "red counters"})
    assert [runs_of(draw_sketch(concept, 0, stage, 300), "red") for stage in range(4)] == [5, 3, 1, 0]


def test_what_is_hidden_or_gone_is_left_out_and_what_is_partly_seen_is_cut():
    concept = staged(
        {"crate": {"icon": "box", "size": "large"}, "ball": "disc"},
        {
            "ball.place": ["left of crate", "behind crate", "behind crate", "gone"],
            "ball.seen": ["in full", "partly", "hidden", "any"],
        },
        {"ball": "a red ball"},
    )
    whole, part, hidden, gone = (pixels_of(draw_sketch(concept, 0, stage, 300), "red").sum() for stage in range(4))
    assert 0.3 * whole < part < 0.7 * whole
    assert hidden == gone == 0


def test_a_level_is_a_fill():
    concept = staged(
        {"glass": {"icon": "glass", "draw": "fill red"}}, {"glass.level": ["empty", "a quarter", "half full", "full"]}
    )
    filled = [pixels_of(draw_sketch(concept, 0, stage, 200), "red").sum() for stage in range(4)]
    assert 0 == filled[0] < filled[1] < filled[2] < filled[3]


def test_contents_fit_inside_their_container():
    stage = lay_out(staged({"jar": "jar", "eggs": {"icon": "egg", "count": 9, "place": "in jar"}}), 0).stages[0]
    assert len(stage["eggs"].boxes) == 9
    assert stage["eggs"].box.shared(stage["jar"].box) == pytest.approx(stage["eggs"].box.area)


@pytest.mark.parametrize("place", ["held by cook", "above bowl and held by cook", "on desk and held by cook"])
def test_a_hand_reaches_what_it_holds(place):
    things = {"desk": "desk", "bowl": {"icon": "bowl", "place": "on desk"}, "egg": {"icon": "egg", "place": place}}
    stage = lay_out(staged({"cook": PERSON, **things}), 0).stages[0]
    egg = stage["egg"].box
    assert min(math.dist(stage["cook"].skeleton.hand(side), (egg.x, egg.y)) for side in (0, 1)) < egg.height


def test_two_people_face_each_other_over_what_they_both_hold():
    gift = {"icon": "gift_box", "place": "held by ann and held by bob"}
    stage = lay_out(staged({"ann": PERSON, "bob": {**PERSON, "place": "right"}, "gift": gift}), 0).stages[0]
    assert stage["ann"].box.x < stage["gift"].box.x < stage["bob"].box.x
    assert (stage["ann"].skeleton.facing, stage["bob"].skeleton.facing) == (1, -1)


def test_worn_things_are_on_the_right_parts_of_the_body():
    worn = {name: {"icon": name, "place": "worn by man"} for name in ("hat", "coat", "boot")}
    cast = {"man": "a man in a white shirt", "hat": "a red hat", "coat": "a green coat", "boot": "yellow boots"}
    sketch = draw_sketch(staged({"man": PERSON, **worn}, cast=cast), 0, size=300)
    hat, coat, boots = (np.nonzero(pixels_of(sketch, colour))[0].mean() for colour in ("red", "green", "yellow"))
    assert hat < 70 < coat < 190 < boots


def test_a_person_is_dressed_and_sized_from_the_cast():
    cast = {"man": "a ginger-haired man in a purple shirt", "girl": "a girl in a pink dress"}
    concept = staged({"man": PERSON, "girl": {**PERSON, "place": "right"}}, cast=cast)
    sketch, stage = draw_sketch(concept, 0, size=300), lay_out(concept, 0).stages[0]
    assert all(pixels_of(sketch, colour).any() for colour in ("ginger", "purple", "pink"))
    assert stage["girl"].box.height < 0.85 * stage["man"].box.height


def test_a_persons_looks_are_not_taken_for_their_clothes():
    def outfit(text):
        return outfit_of(lay_out(staged({"person": PERSON}, cast={"person": text}), 0).stages[0]["person"].piece)

    man, woman = outfit("a Black man in green"), outfit("a blonde woman in black")
    assert (man.top, woman.top, woman.hair) == (NAMED["green"], NAMED["black"], NAMED["blond"])
    assert sum(man.skin) < sum(woman.skin)
    for text in ("a Black boy", "a white woman", "a brown-skinned girl", "a Black teenage girl with braids"):
        assert outfit(text).top not in (NAMED["black"], NAMED["white"], NAMED["brown"])


def test_deep_darkens_a_colour_but_not_a_white_or_steel_bowl():
    assert thing_colours("a deep white bowl") + thing_colours("a deep steel pan") == [NAMED["white"], NAMED["steel"]]
    assert thing_colours("a deep red bowl") == thing_colours("a dark red bowl") != thing_colours("a red bowl")


def test_the_frame_closes_in_on_a_table_top_unless_something_happens_on_the_floor():
    things = {"cook": PERSON, "desk": "desk", "egg": "egg"}
    close = lay_out(staged(things, {"egg.place": ["on desk"] * 4}), 0)
    wide = lay_out(staged(things, {"egg.place": ["on desk"] * 3 + ["under desk"]}), 0)
    assert wide.frame.bottom < 0 < close.frame.bottom


def test_the_scene_chooses_the_backdrop():
    scenes = ("a kitchen", "a back lawn", "a city street", "the open sea", "a garden shed")
    floors = [draw_sketch(staged({"ball": "ball"}, scene=scene), 0, size=64).getpixel((0, 63)) for scene in scenes]
    assert len(set(floors)) == 4
    assert floors[0] == floors[-1]


def test_a_vineyard_is_green_where_other_yards_are_paved():
    def ground(scene):
        return draw_sketch(staged({"ball": "ball"}, scene=scene), 0, size=64).getpixel((0, 63))

    assert ground("a vineyard") == ground("a back lawn") != ground("a courtyard") == ground("a city street")


def test_nobody_stands_on_open_water():
    def ground(posture):
        return draw_sketch(staged({"man": posture}, scene="a calm lake"), 0, size=64).getpixel((0, 63))

    assert ground("standing") != ground("swimming")


def senseless(seed):
    dice = random.Random(seed)
    names = [f"e{index}" for index in range(dice.randint(1, 6))]
    icons = [*sorted(library()), *sorted(POSTURES) * 6, *["desk", "no_such_icon", "cow"] * 20]

    def place():
        parts = [f"{dice.choice(RELATIONS)} {dice.choice([*names, 'nobody'])}" for _ in range(dice.randint(0, 2))]
        return " and ".join(parts + dice.sample([*SLOTS, "gone", "any"], not parts or dice.random() < 0.2))

    def hints():
        odd = ["at 0 900", "size 0", "scale 0", "width 0", "height -5", "columns 0", "turned 77", "nudge 9999 -9999"]
        aimed = [f"{verb} {dice.choice(names)}" for verb in TARGETED] * 3
        return ", ".join(dice.sample([*sorted(FLAGS), *odd, *aimed], 3))

    rows = {
        "place": place,
        "draw": hints,
        "icon": lambda: dice.choice(icons),
        "count": lambda: dice.choice(["0", "1", "2", "7", "many", "99999"]),
        "seen": lambda: dice.choice(["in full", "partly", "hidden"]),
        "gaze": lambda: dice.choice([*names, "nobody"]),
        "level": lambda: dice.choice(["full", "empty", "400%"]),
    }
    states = {
        f"{name}.{row}": [value() for _ in range(4)]
        for name in [*names, "nobody"]
        for row, value in rows.items()
        if dice.random() < (0.9 if row == "place" else 0.3)
    }
    return staged({name: {"icon": dice.choice(icons), "from": dice.choice(names)} for name in names}, states)


def test_a_senseless_concept_is_still_checked_and_drawn():
    for seed in range(150):
        concept = senseless(seed)
        assert all(problem.entity in concept.entities for problem in sketch_problems(concept, 0))
        assert draw_sketch(concept, 0, seed % 4, 32).size == (32, 32)
