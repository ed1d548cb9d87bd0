"""Concepts with no icons, with a workspace's own shapes, in other languages, and by their bare ids."""

import re

import pytest

import curation
from curation.render.lettering import wrapped
from support.samples import MILK, edit, put

POUR = "catalog/kitchen/pour_milk_into_a_glass.yaml"
JUG = "shape my_jug | 20 | blue | a jug\nrect 0 0 60 100\n"


def test_a_concept_without_icons_has_no_sketch_and_every_text_setting(workspace):
    curation.render_cases(workspace)
    put(workspace.root / POUR, re.sub(r", icon: \w+", "", (workspace.root / POUR).read_text("utf-8"), count=1))
    assert curation.validate(workspace, strict=True).ok
    assert curation.show(workspace, MILK).cases[0].storyboard is None
    assert "scaffold_sketch" not in next(curation.iter_cases(workspace, cases=MILK)).prompts
    release = curation.build_release(workspace).directory
    assert not list((release / "cases" / MILK).rglob("*.png")) and curation.verify_release(release).ok


def test_a_workspaces_own_shape_is_found_drawn_and_released(workspace, tmp_path):
    put(workspace.root / "shapes/mine.txt", JUG)
    put(
        workspace.root / POUR, re.sub(r"(bottle: .*icon: )\w+", r"\1my_jug", (workspace.root / POUR).read_text("utf-8"))
    )
    assert curation.search_icons("my jug", workspace=workspace).icons[0].note == "a jug"
    sketch = f"cases/{MILK}/references/reference.png"
    square = (curation.build_release(workspace).directory / sketch).read_bytes()
    edit(workspace.root / "shapes/mine.txt", "rect 0 0 60 100", "oval 30 50 30 50")
    release = curation.build_release(workspace).directory
    assert (release / sketch).read_bytes() != square
    curation.init_from(tmp_path / "next", release)
    assert "oval" in (tmp_path / "next/shapes/mine.txt").read_text("utf-8")


def test_a_chinese_concept_is_named_once_and_gives_the_card_its_language(workspace, imagetime):
    text = (workspace.root / POUR).read_text("utf-8")
    for stage, sentence in enumerate(
        ("桌上有一个空杯子。", "厨师拿起了牛奶瓶。", "牛奶正在倒进杯子。", "杯子里装满了牛奶。"), 1
    ):
        text = re.sub(rf"  t{stage}: .*", f"  t{stage}: {sentence}", text)
    put(workspace.root / POUR, text)
    result = imagetime("-C", workspace.root, "validate", "--strict")
    assert result.status == 0 and result.err.count("read only English") == 1
    assert "language:\n- en\n- zh\n" in (curation.build_release(workspace).directory / "README.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "drawn"), [("t1: 杯子 is full", []), ("a crème brûlée’s top", ["a creme brulee's top"])]
)
def test_text_that_the_font_lacks_is_left_out_of_a_picture(text, drawn):
    assert wrapped(text, 12, 500) == drawn


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("fruit: one red apple", "fruit: ~", "placeholder"),
        ("fruit: one red apple", "fruit: {text: Null}", "placeholder"),
        ("fruit: one red apple", "fruit: false", "placeholder"),
        (
            "    style: realistic photo\n",
            "    style: >\n      realistic photo\n      camera: from above\n",
            "stray-note",
        ),
        ("fruit: one red apple", "fruit: |\n        one red apple\n        glass: a tumbler", "stray-note"),
    ],
)
def test_yamls_own_words_and_layout_reach_no_prompt(workspace, old, new, code):
    edit(workspace.root / POUR, old, new)
    assert code in {finding.code for finding in curation.validate(workspace, strict=True).findings}


def test_every_command_takes_a_bare_id(workspace):
    assert len(list(curation.iter_cases(workspace, cases="pour_milk_into_a_glass_v02"))) == 1
    assert curation.validate(workspace, "board_a_lift").files == 1
    renamed = curation.rename(workspace, "pour_milk_into_a_glass", "pour_milk")
    assert renamed.cases[MILK] == "kitchen_pour_milk_v01"
    retired = curation.retire(workspace, "board_a_lift", reason="Unclear.", superseded_by="pour_milk")
    assert (len(retired.cases), retired.superseded_by) == (2, "kitchen_pour_milk")


def test_a_bare_id_that_two_domains_have_is_refused(workspace):
    put(workspace.catalog_dir / "daily/pour_milk_into_a_glass.yaml", (workspace.root / POUR).read_bytes())
    with pytest.raises(curation.ImageTimeError, match="daily_pour_milk_into_a_glass, kitchen_pour_milk_into_a_glass"):
        curation.retire(workspace, "pour_milk_into_a_glass", reason="Twice.")
