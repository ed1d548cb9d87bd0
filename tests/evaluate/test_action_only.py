"""The setting in which a model is told the action alone, and what a judge is told under each `spec_version`."""

import json
import re
import shutil
from pathlib import Path

import pytest

import curation
from curation.cases.briefing import specification
from curation.cases.settings import SETTINGS
from curation.core.resources import bundled
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import completion, verdict_for
from support.releases import ranking, stale
from support.running import FLUX, GPT, edit_model
from support.samples import MILK, add_sheet, add_verdict, edit, put, spec, verdict

EGG, GATE, BALL = (
    "kitchen_crack_an_egg_into_a_bowl_v01",
    "constraints_try_a_locked_gate_v01",
    "occlusion_roll_a_ball_behind_a_crate_v01",
)
BOTH = ["prompt_only", "action_only"]


def tell(workspace, case_id, **parts):
    path = Results(workspace).cases[case_id].path
    put(path, f"{path.read_text('utf-8')}\naction_only: {json.dumps(parts)}\n")


def sent(workspace, server, case_id, setting="action_only"):
    """The image model's prompt, and the specification in the judge's request."""
    server.requests.clear()
    curation.generate(workspace, models=GPT, settings=setting, cases=case_id)
    curation.judge(workspace, settings=setting, cases=case_id)
    drawing, judging = server.requests
    return drawing.prompt, json.loads(re.search("Specification:\n(.*)", judging.prompt)[1])


def test_the_model_gets_t1_and_the_action_and_the_judge_demands_only_the_result(workspace, server):
    prompt, demands = sent(workspace, server, EGG)
    case = Results(workspace).cases[EGG]
    assert case.stages[0] in prompt and case.action in prompt and case.style in prompt.partition("\n")[0]
    assert not any(text in prompt + json.dumps(demands) for text in case.stages[1:])
    assert "yolk" not in prompt.lower() and demands["t4_must_show"] == ["The yolk is in the bowl."]


def test_a_concept_can_reword_what_is_told_and_demanded(workspace, server):
    tell(workspace, GATE, action="push a gate", start="A gate.", premise="It has a padlock.", result="It is shut.")
    prompt, demands = sent(workspace, server, GATE)
    assert all(text in prompt for text in ("push a gate", "A gate.", "It has a padlock."))
    assert not any(text in prompt for text in ("locked gate", "no key", "It is shut."))
    assert (
        demands["t4_must_show"] == ["It is shut."]
        and "Wherever it can be seen, the gate is closed." in demands["must_hold"]
    )


def test_each_setting_goes_stale_only_by_what_it_was_sent(workspace):
    curation.generate(workspace, models=GPT, settings=BOTH, cases=MILK)
    curation.judge(workspace)
    path = Results(workspace).cases[MILK].path
    before = path.read_bytes()
    tell(workspace, MILK, result="There is milk in the glass.")
    assert stale(workspace) == [(MILK, "its case changed")]
    put(path, before)
    edit(path, "  t3: ", "  t3: Slowly. ")
    assert stale(workspace) == [(MILK, "its prompt changed"), (MILK, "its sheet is stale")]


def test_coverage_counts_only_the_cases_that_have_the_setting_through_a_release(workspace, tmp_path, empty_workspace):
    curation.import_source(workspace, put(tmp_path / "cup.json", spec("kitchen_cup_v01")))
    workspace = edit_model(workspace, GPT, settings=["prompt_only"])
    with pytest.raises(curation.ImageTimeError, match="no state table"):
        curation.generate(workspace, models=GPT, settings="action_only", cases="kitchen_cup_v01")
    assert curation.generate(workspace, models=GPT, settings="action_only").ok and curation.judge(workspace).ok
    release = curation.build_release(workspace).directory
    assert curation.verify_release(release).configs["action_only_generations"] == 12
    assert "| 12 of 12 |" in (release / "README.md").read_text("utf-8")
    assert curation.import_source(empty_workspace, release).missing == ()
    for home in (workspace, empty_workspace):
        (row,) = curation.leaderboard(home).to_json()["models"]
        assert (row["setting"], row["n"], row["complete"]) == ("action_only", 12, True)


def test_a_format_1_workspace_has_the_setting_by_the_bundled_template(tmp_path):
    stored = shutil.copytree(Path(__file__).parents[1] / "compatibility/format_1/workspace", tmp_path / "old")
    curation.export_prompts(curation.Workspace(stored), tmp_path / "out", settings="action_only")
    assert "pour milk into a glass" in (tmp_path / f"out/action_only/{MILK}.txt").read_text("utf-8")


def test_compare_and_the_leaderboard_give_the_paired_gap_between_told_and_imagined(workspace, server, imagetime):
    curation.generate(workspace, models=[GPT, FLUX], settings="prompt_only")
    curation.generate(workspace, models=GPT, settings="action_only", limit=10)

    def score(request):
        imagined = 5 if "coins" in request.case_id else 7
        return completion(verdict_for(request, imagined if "action_only" in request.prompt[:30] else 8))

    server.default = score
    curation.judge(workspace)
    (gap,) = curation.compare(workspace, GPT, FLUX).to_json()["imagination_gaps"]
    low, high = gap.pop("gap_ci")
    assert (
        gap == pytest.approx({"model": GPT, "n": 10, "told": 8, "imagined": 6.6, "gap": 1.4}) and 1 <= low < 1.4 < high
    )
    for command in (["leaderboard"], ["compare", GPT, FLUX]):
        assert "+1.40" in imagetime("-C", workspace.root, *command).out
    assert ranking(workspace)[GPT] == (12, 8.0)


def test_the_leaderboard_marks_a_model_whose_prompts_were_cut(workspace, imagetime):
    results = Results(workspace)
    for model, cut in (("sdxl", {"tokens": 300, "kept": 77}), (GPT, None)):
        add_verdict(results, add_sheet(results, Item("prompt_only", model, MILK), truncation=cut), verdict(MILK))
    assert {row["model"]: row["truncated"] for row in curation.leaderboard(workspace).to_json()["models"]} == {
        "sdxl": 1,
        GPT: 0,
    }
    assert re.findall(r"(\w+) \* ‡", imagetime("-C", workspace.root, "leaderboard").out)[:1] == ["SDXL"]


def test_the_judge_gets_sentences_and_nothing_that_a_picture_cannot_show(workspace, server):
    _, egg = sent(workspace, server, EGG, "prompt_only")
    assert "The yolk is not yet a separate thing." in egg["stages"][0]["required_visible_state"]
    assert not re.search(r" = |\bgone\b|must_not_show|Any change", json.dumps(egg))
    hidden = [
        stage["required_visible_state"]
        for stage in specification(Results(workspace).cases[BALL], "prompt_only")["stages"]
    ][2]
    assert [text for text in hidden if "ball" in text] == ["The ball is hidden from view."]


def test_a_bystander_may_be_snowed_on_and_a_head_may_be_bare_again():
    cases = Results(curation.Workspace(bundled())).cases
    tree, jumper = (
        cases[f"{name}_v01"]
        for name in ("long-horizon_tree_passes_through_four_seasons", "clothing_pull_a_jumper_over_the_head")
    )
    assert tree.spec["forbidden_violations"] == [
        "Removing, relocating, doubling or replacing the bench, where its spot is in view."
    ]
    assert jumper.spec["stages"][3]["forbidden_visible_state"] == []


def test_every_schema_lists_the_settings_of_the_table_and_each_has_a_template():
    lists = [
        json.loads(found)
        for path in bundled("schemas").glob("*.json")
        for found in re.findall(r'\[\s*"prompt_only"[^\]]*\]', path.read_text("utf-8"))
    ]
    assert len(lists) >= 10 and all([*filter(None, names)] == [*SETTINGS] for names in lists)
    assert all(bundled("templates", f"{setting.prompt}.md.j2").is_file() for setting in SETTINGS.values())


def test_the_judge_is_not_told_to_ban_a_results_words_from_an_earlier_panel():
    cloth = Results(curation.Workspace(bundled())).cases["household_wring_out_a_wet_cloth_v01"]
    first, *_, last = (json.dumps(stage) for stage in specification(cloth, "prompt_only")["stages"])
    assert "The cloth is sodden." in first and "no longer dripping" not in first and "no longer dripping" in last


def test_a_sentence_that_allows_one_hand_does_not_demand_two():
    pizza = Results(curation.Workspace(bundled())).cases["kitchen_pull_a_slice_from_a_pizza_together_v01"]
    told = specification(pizza, "prompt_only")
    assert "At least one hand of the helper is on the board." in told["stages"][1]["required_visible_state"]
    assert "even where a list is narrower" in told["how_to_read_this"][0]
