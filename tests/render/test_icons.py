import re

from curation.render.icons import MISLEADING, draw_icons, find_icons, icon_names
from curation.sketch.lookup import library


def test_names_cover_postures_shapes_and_pictograms():
    assert {"kneeling", "coat", "frog", "guitar_acoustic"} <= icon_names()
    assert "no_such_icon" not in icon_names()


def test_the_exact_name_comes_first_and_the_limit_holds():
    first, *rest = find_icons("Frying pan", limit=3)
    assert (first.name, first.kind) == ("frying_pan", "shape")
    assert len(rest) <= 2
    assert len(find_icons("arrow", limit=5)) == 5


def test_a_shape_is_found_by_its_note_and_lists_its_states():
    assert "hook" in [icon.name for icon in find_icons("hang")]
    assert "sitting" in find_icons("dog")[0].note


def test_a_misspelt_word_finds_the_nearest_and_nonsense_finds_nothing():
    assert "umbrella" in [icon.name for icon in find_icons("umbrela")]
    assert find_icons("zzzzqqqq") == find_icons("  ") == []


def test_a_misleading_name_says_what_to_use_instead():
    assert "food_apple" in find_icons("apple")[0].note
    assert set(MISLEADING) <= icon_names() - set(library())
    assert {name for advice in MISLEADING.values() for name in re.findall(r"\w+_\w+", advice)} <= icon_names()


def test_a_sheet_grows_with_its_icons_and_shows_their_states():
    assert draw_icons(["dog", "standing", "cow"]).width > 2 * draw_icons(["dog"]).width
    picture = (0, 0, 150, 150)
    assert draw_icons(["door"]).crop(picture).tobytes() != draw_icons(["door: open"]).crop(picture).tobytes()
    assert draw_icons([]).width > 0
