import json

import pytest

from curation.cases.case import Case
from curation.cases.settings import ENHANCED, PROMPT_NAMES, REFERENCE, STANDARD
from curation.core.schemas import is_valid
from curation.places.workspace import WorkspaceBenchmark, load_cases
from support.running import edit_config
from support.samples import MILK, edit

MILK_FILE = "catalog/kitchen/pour_milk_into_a_glass.yaml"


@pytest.fixture
def version_1(workspace):
    return edit_config(workspace, lambda config: config.pop("spec_version"))


def test_required_predicates_are_the_column_without_any_slots_or_icons(version_1):
    cases = load_cases(version_1)
    assert cases[MILK].spec["stages"][2]["required_visible_state"] == [
        "bottle.place = above glass and held by cook",
        "bottle.pose = tilted",
        "glass.level = half full",
    ]
    first = cases["constraints_try_a_locked_gate_v01"].spec["stages"][0]
    assert first["required_visible_state"] == ["gate.state = closed", "padlock.state = locked"]


def test_the_result_is_forbidden_until_reached_and_the_start_at_the_end(version_1):
    assert [stage["forbidden_visible_state"] for stage in load_cases(version_1)[MILK].spec["stages"]] == [
        ["glass.level = full"],
        ["glass.level = full", "fruit changes"],
        ["glass.level = full", "fruit changes"],
        ["glass.level = empty", "fruit changes"],
    ]


def test_a_result_that_ends_where_it_began_forbids_neither_end(version_1):
    edit(version_1.root / MILK_FILE, "result: [glass.level]", "result: [bottle.pose]")
    stages = load_cases(version_1)[MILK].spec["stages"]
    assert {text for stage in stages for text in stage["forbidden_visible_state"]} == {"fruit changes"}


@pytest.mark.parametrize(
    ("concept", "flags", "optional_dimensions"),
    [
        ("constraints_try_a_locked_gate", {"constraint_sensitive", "gaze_tracking"}, {"C8", "D13"}),
        ("kitchen_crack_an_egg_into_a_bowl", {"quantity", "gaze_tracking"}, {"D11"}),
        ("kitchen_pour_milk_into_a_glass", {"quantity", "tool_use"}, {"D11"}),
        ("occlusion_roll_a_ball_behind_a_crate", {"occlusion", "gaze_tracking"}, {"D12"}),
    ],
)
def test_flags_and_dimensions_follow_from_the_table(workspace, concept, flags, optional_dimensions):
    case = load_cases(workspace)[f"{concept}_v02"]
    assert {name for name, on in case.spec["special_flags"].items() if on} == {"uses_reference", "state_change", *flags}
    for setting, extra in (("prompt_only", set()), ("scaffold_standard", {"C1"})):
        applicable = workspace.rubric.applicable(case, setting)
        assert {d.id for d in applicable if d.applies != "always"} == optional_dimensions | extra


def test_a_compiled_spec_matches_the_schema_and_gives_the_same_prompts_once_imported(workspace):
    prompts = WorkspaceBenchmark(workspace).prompts
    for case in load_cases(workspace).values():
        assert is_valid(case.spec, "process_spec")
        imported = Case(case.id, json.loads(json.dumps(case.spec)), case.path, imported=True)
        assert [prompts.text(imported, name) for name in PROMPT_NAMES] == [prompts.text(case, n) for n in PROMPT_NAMES]


def test_a_new_icon_changes_the_sketch_and_nothing_that_was_paid_for(workspace):
    before = load_cases(workspace)[MILK]
    edit(workspace.root / MILK_FILE, "icon: food_apple", "icon: fruit_cherries")
    after = load_cases(workspace)[MILK]
    assert after.digest == before.digest
    assert after.drawing_digest != before.drawing_digest


def test_prompts_carry_the_sentences_and_no_predicate(workspace):
    prompts = WorkspaceBenchmark(workspace).prompts
    for case in load_cases(workspace).values():
        standard, enhanced = prompts.text(case, STANDARD), prompts.text(case, ENHANCED)
        assert all(sentence in standard for sentence in case.stages)
        assert enhanced.startswith(standard) and enhanced != standard
        assert " = " not in enhanced


def test_the_reference_prompt_says_nothing_of_the_action_or_of_what_is_yet_to_come(workspace):
    text = WorkspaceBenchmark(workspace).prompts.text(
        load_cases(workspace)["kitchen_crack_an_egg_into_a_bowl_v01"], REFERENCE
    )
    assert "one brown egg, held by the cook" in text
    assert not any(word in text.lower() for word in ("crack", "yolk", "shells"))


def test_a_sentence_about_a_hidden_thing_gives_way_to_the_table(workspace):
    path = workspace.catalog_dir / "systems/board_a_lift.yaml"
    edit(path, "[in full, in full, in full, hidden]", "[hidden, in full, in full, hidden]")
    text = WorkspaceBenchmark(workspace).prompts.text(load_cases(workspace)["systems_board_a_lift_v01"], REFERENCE)
    assert "rider" not in text.lower() and "woman" not in text
    assert "doors closed" in text


def test_a_compound_word_is_no_mention_of_a_thing_that_is_yet_to_come(workspace):
    edit(workspace.catalog_dir / "kitchen/crack_an_egg_into_a_bowl.yaml", "an empty bowl", "a yolk-yellow bowl")
    text = WorkspaceBenchmark(workspace).prompts.text(
        load_cases(workspace)["kitchen_crack_an_egg_into_a_bowl_v01"], REFERENCE
    )
    assert "The cook holds a whole egg beside a yolk-yellow bowl." in text
