"""`new`, `show`, `icons` and `stats`."""

import re
from pathlib import Path

import pytest
import typer
from PIL import Image

from curation import Workspace, rename
from curation.authoring.new import new_concept
from curation.authoring.show import show
from curation.authoring.stats import GroupSize, stats
from curation.authoring.validation import validate
from curation.cases.concept import load_concept
from curation.cli.app import app
from curation.core.errors import ImageTimeError
from support.samples import CONCEPTS, MILK, edit, imported_spec, put, snapshot, spec


def test_a_new_concept_fails_for_its_placeholders_alone(workspace, imagetime):
    run = imagetime("-C", workspace.root, "new", "kitchen", "pour juice into a glass")
    assert run.status == 0
    assert "pour_milk_into_a_glass.yaml" in run.out
    assert "board_a_lift" not in run.out
    result = validate(workspace, [workspace.catalog_dir / "kitchen/pour_juice_into_a_glass.yaml"])
    assert not result.ok
    assert {finding.code for finding in result.findings} == {"placeholder"}


def test_a_new_concept_links_to_its_schema_by_a_relative_path(workspace):
    path = new_concept(workspace, "kitchen", "pour juice into a glass").path
    link = path.read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    assert link.startswith("../../") and '"variants"' in (path.parent / link).read_text("utf-8")


@pytest.mark.parametrize(
    ("action", "name"),
    [
        ("Fold a Child's T-shirt", "fold_a_childs_t_shirt"),
        ("../stir: $1 #now", "stir_1_now"),
        ("倒牛奶", "倒牛奶"),
        ("केला काटना", "केला_काटना"),
    ],
)
def test_any_action_becomes_a_safe_file_that_keeps_its_words(workspace, action, name):
    path = new_concept(workspace, "household", action).path
    assert path == workspace.catalog_dir / "household" / f"{name}.yaml"
    assert load_concept(path).action == action


@pytest.mark.parametrize(
    ("domain", "action", "message"),
    [
        ("kitchn", "peel a pear", 'Did you mean "kitchen"'),
        ("kitchen", "Pour milk into a glass", "exists already"),
        ("kitchen", "!!", "cannot name a file"),
    ],
)
def test_new_refuses_and_changes_nothing(workspace, domain, action, message):
    before = snapshot(workspace.root)
    with pytest.raises(ImageTimeError, match=message):
        new_concept(workspace, domain, action)
    assert snapshot(workspace.root) == before


def test_new_works_beside_imported_cases_and_offers_to_replace_one_of_the_same_id(empty_workspace):
    put(imported_spec(empty_workspace, "kitchen_cup_v01"), spec("kitchen_cup_v01"))
    made = new_concept(empty_workspace, "kitchen", "put a mug on a shelf")
    assert [other.action for other in made.similar] == ["put a cup on a shelf"]
    assert "replaces" not in made.path.read_text("utf-8")
    assert "\nreplaces: kitchen_cup\n" in new_concept(empty_workspace, "kitchen", "cup").path.read_text("utf-8")


def test_show_puts_each_column_beside_its_sentence_then_prompts_then_draws(workspace, imagetime):
    run = imagetime("-C", workspace.root, "show", MILK)
    row = next(line for line in run.out.splitlines() if line.startswith("t2"))
    assert "* bottle.place = held by cook" in row
    assert "| The cook lifts the bottle" in row
    assert run.out.index(row) < run.out.index("standard_process_prompt") < run.out.index("Storyboard:")
    assert "glass.icon" not in run.out
    with Image.open(workspace.data_dir / "storyboards" / f"{MILK}.png") as storyboard:
        assert len(storyboard.getcolors(1 << 24)) > 10


@pytest.mark.parametrize("name", ["pour_milk_into_a_glass", "kitchen_pour_milk_into_a_glass"])
def test_show_finds_both_variants_of_a_concept_though_another_file_is_broken(workspace, name):
    put(workspace.catalog_dir / "kitchen/broken.yaml", "action: [")
    assert [case.case_id for case in show(workspace, name, images=False).cases] == [MILK, MILK.replace("v01", "v02")]


def test_show_takes_a_file_outside_any_workspace(tmp_path, imagetime, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = imagetime("show", CONCEPTS / "systems/board_a_lift.yaml", "--out", "lift.png", "--format", "json")
    assert [case["storyboard"] for case in run.json["cases"]] == ["lift.png", None]
    assert [path.name for path in tmp_path.iterdir()] == ["lift.png"]


def test_show_invents_no_storyboard_for_an_imported_spec(empty_workspace):
    put(imported_spec(empty_workspace, "a_cup_v01"), spec("a_cup_v01"))
    (case,) = show(empty_workspace, "a_cup").cases
    assert (case.storyboard, case.columns[1].sentence) == (None, "A hand grips the cup.")


def test_show_names_the_nearest_concept(workspace, imagetime):
    run = imagetime("-C", workspace.root, "show", "board_a_lfit")
    assert run.status == 2
    assert 'Did you mean "board_a_lift"' in run.err


def test_icons_lists_matches_warns_of_misleading_ones_and_draws_them(imagetime, tmp_path):
    run = imagetime("icons", "apple", "--out", tmp_path / "icons.png", "--format", "json")
    notes = {icon["name"]: icon["note"] for icon in run.json["icons"]}
    assert "food_apple" in notes
    assert "misleading" in notes["apple"]
    assert (tmp_path / "icons.png").read_bytes().startswith(b"\x89PNG")
    assert "Nothing matches" in imagetime("icons", "qqqqqq").out


def test_stats_counts_the_six_examples(workspace, imagetime):
    result = stats(workspace)
    assert (result.concepts, result.cases, result.distinct_scenes) == (6, 12, 12)
    assert (result.distinct_tables, result.distinct_stages) == (6, 24)
    assert result.domains["kitchen"] == GroupSize(concepts=2, cases=4, domains=1)
    assert result.domains["pets"] == GroupSize(0, 0, 0)
    assert {name: group.concepts for name, group in result.difficulties.items()} == {"easy": 1, "medium": 3, "hard": 2}
    assert result.features["occlusion"] == GroupSize(2, 4, 2)
    assert (result.levels["L0"].cases, result.levels["L6"].cases, result.dimensions["C1"].cases) == (12, 2, 0)
    assert imagetime("-C", workspace.root, "stats").out.startswith("6 concepts, 12 cases.")


def test_stats_counts_imported_cases_and_none(empty_workspace):
    assert stats(empty_workspace).cases == 0
    for case_id in ("pets_cup_v01", "pets_cup_v02", "odd"):
        put(imported_spec(empty_workspace, case_id), spec(case_id, special_flags={"quantity": case_id != "odd"}))
    result = stats(empty_workspace)
    assert (result.concepts, result.cases, result.distinct_scenes, result.distinct_tables) == (2, 3, 0, 0)
    assert (result.features["quantity"], result.domains["unknown"].cases) == (GroupSize(1, 2, 1), 1)


def test_the_concept_in_the_contributing_guide_passes(empty_workspace):
    guide = (Path(__file__).resolve().parents[2] / "CONTRIBUTING.md").read_text("utf-8")
    domain, action = re.search(r'imagetime new (\w+) "(.+)"', guide).groups()
    path = new_concept(empty_workspace, domain, action).path
    assert f"validate --strict {path.relative_to(empty_workspace.root).as_posix()}" in guide
    put(path, re.search(r"```yaml\n(.*?)```", guide, re.DOTALL)[1])
    assert validate(empty_workspace, strict=True).findings == ()


def test_help_lists_every_command_once_under_a_job(imagetime):
    sections = imagetime("--help").out.partition("Show this message and exit.")[2]
    listed = re.findall(r"(?m)^  ([a-z-]+) ", sections)
    assert sorted(listed) == sorted(typer.main.get_command(app).commands)
    assert re.search(r"(?s)\nPublish:\n  build .*\nMend what is published:\n  retire ", sections)


def test_a_named_file_is_checked_against_the_history_and_the_imported_cases(workspace):
    path = workspace.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml"
    text = path.read_text("utf-8")
    put(path, f"replaces: kitchen_nothing\n{text}")
    assert [finding.code for finding in validate(workspace, path).findings] == ["unknown-case"]
    put(path, text)
    rename(workspace, "kitchen_pour_milk_into_a_glass", "kitchen_milk")
    with pytest.raises(ImageTimeError, match="was renamed to kitchen_milk"):
        new_concept(Workspace(workspace.root), "kitchen", "pour milk into a glass")
    assert "id-collision" in {finding.code for finding in validate(workspace, put(path, text)).findings}


@pytest.mark.parametrize(("stage", "codes"), [("La leche está en el vaso", []), ("The milk is in it", ["placeholder"])])
def test_todo_is_a_word_in_spanish(workspace, stage, codes):
    path = workspace.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml"
    text = re.sub(r"(?m)^  t(\d): .*", rf"  t\1: {stage} \1.", path.read_text("utf-8"))
    found = validate(workspace, put(path, text.replace(" 4.", " todo."))).findings
    assert [finding.code for finding in found if finding.code == "placeholder"] == codes


def test_show_says_why_it_drew_nothing(workspace, imagetime, tmp_path):
    edit(workspace.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml", " icon: standing,", "")
    assert "No storyboard was drawn" in imagetime("-C", workspace.root, "show", MILK, "--out", tmp_path / "x.png").err
