"""Taking in a dataset that is laid out as the authors' is."""

import json

import pytest

import curation
from curation.places.workspace import Results
from support.hub import upload
from support.published import CASES, NAMES, PROMPT, RUBRIC_PAGE, made_up_dataset
from support.releases import ranking
from support.running import GEMINI, JUDGE, edit_config, point_at
from support.samples import edit, image_bytes, put, snapshot

TWO = {"gpt-image-2": (4, 7.0), "flux.2-pro": (4, 5.0)}


@pytest.mark.parametrize(
    "sheet",
    [
        "{model}/{case}.png",
        "{model}/{case}/output.png",
        "{model}/{case}/{case}.png",
        "{model}/{case}_prompt_only.png",
        "{model}/{case}.seed0.png",
        "{model}/some domain/{case}.png",
        "{case}/{model}.png",
        "{model}__{case}.png",
    ],
)
def test_every_plausible_inner_layout_gives_the_same_models_and_scores(empty_workspace, tmp_path, sheet):
    result = curation.import_source(empty_workspace, made_up_dataset(tmp_path / "in", sheet=sheet))
    assert (result.added["sheets"], result.added["verdicts"], result.misnamed, result.missing) == (8, 8, (), ())
    assert [name.rpartition("/")[2] for name in result.extra] == ["Intro.png"]
    assert ranking(empty_workspace, "imported") == TWO


def test_the_eight_published_names_are_our_eight_models_even_in_a_workspace_that_lists_no_alias(empty_workspace):
    workspace = edit_config(empty_workspace, lambda config: [model.pop("aliases", None) for model in config["models"]])
    assert {workspace.config.model_id(name): name for name in NAMES.values()} == NAMES


def test_results_that_are_stored_under_an_alias_stay_one_model(empty_workspace, dataset, tmp_path):
    listed = empty_workspace.config_path.read_bytes()
    workspace = edit_config(empty_workspace, lambda config: config.update(models=[]))
    curation.import_source(workspace, dataset)
    put(workspace.config_path, listed)
    assert not curation.import_source(workspace, dataset).added
    assert ranking(workspace) == {"gpt-image-2": (4, 7.0), "flux-2-pro": (4, 5.0)}


def test_a_model_that_is_not_listed_is_named_by_its_folder(empty_workspace, dataset):
    put(dataset / f"model_outputs_prompt_only/New Model/{CASES[0]}/image.png", image_bytes())
    assert curation.import_source(empty_workspace, dataset).unlisted_models == ("new-model",)


@pytest.mark.parametrize(
    "table",
    [
        "case_id,generator,C0,D0\nkitchen_cup_v01,GPT-image-2,8,6\nkitchen_cup_v01,flux-2-pro,6,4\n",
        "case_id,model,dimension,score\nkitchen_cup_v01,GPT-image-2,C0,0.8\n",
        "case_id,model,overall\nkitchen_cup_v01,Model A,7\n",
        "case_id,model,judge,overall,tokens\nkitchen_cup_v01,GPT-image-2,gpt-5.5,7,900\n",
    ],
    ids=["unknown model column", "another scale", "other names", "a judge column"],
)
def test_a_metadata_table_neither_blocks_nor_doubles_the_verdicts(empty_workspace, dataset, table):
    put(dataset / "metadata/all_scores_long.csv", table)
    put(dataset / "scores/prompt_only/summary.json", {"scores": {"sdxl": 1.5}})
    assert curation.import_source(empty_workspace, dataset).ok
    assert ranking(empty_workspace) == TWO
    assert curation.leaderboard(empty_workspace).other_rankings == ()


def test_a_broken_metadata_table_is_an_error_if_it_holds_the_only_scores(empty_workspace, tmp_path):
    dataset = made_up_dataset(tmp_path / "in", models=())
    put(dataset / "metadata/all_scores_wide.csv", "case_id,model,overall\nkitchen_cup_v01,sdxl,seven\n")
    with pytest.raises(curation.InputError, match="not a number"):
        curation.import_source(empty_workspace, dataset)


def test_a_dry_run_reports_what_the_import_then_does_and_writes_nothing(empty_workspace, dataset, imagetime):
    before = snapshot(empty_workspace.root)
    command = ("-C", empty_workspace.root, "import", dataset, "--format", "json")
    planned = imagetime(*command, "--dry-run").json
    assert snapshot(empty_workspace.root) == before
    assert planned == {**imagetime(*command).json, "dry_run": True} and planned["added"]["sheets"] == 8


def test_one_models_folder_can_be_imported_from_the_hub(hub, empty_workspace, dataset):
    upload("authors/set", snapshot(dataset))
    curation.import_source(empty_workspace, "hf://datasets/authors/set/cases")
    result = curation.import_source(empty_workspace, "hf://datasets/authors/set/scores/prompt_only/flux-2-pro")
    assert (result.added, result.credit) == ({"verdicts": 4}, "The Authors")
    assert ranking(empty_workspace) == {"flux.2-pro": (4, 5.0)}


@pytest.fixture
def ninth(dataset, tmp_path, server, monkeypatch):
    """A workspace from the dataset, in which one more model has drawn every case."""
    curation.init_from(tmp_path / "bench", dataset)
    workspace = point_at(curation.Workspace(tmp_path / "bench"), server, monkeypatch)
    curation.generate(workspace, models=GEMINI)
    server.requests.clear()
    return workspace


def same_as(workspace, name="imported"):
    return edit_config(workspace, lambda config: config["judge"].update(same_as=name))


def test_a_new_model_is_judged_with_their_prompt_and_rubric_and_the_other_ranking_is_named(ninth, server, imagetime):
    curation.judge(ninth, models=GEMINI)
    assert {request.body["messages"][0]["content"] for request in server.requests} == {
        f"{PROMPT}\n# Rubric\n\n{RUBRIC_PAGE}"
    }
    board = curation.leaderboard(ninth).to_json()
    assert [row["model"] for row in board["models"]] == [GEMINI]
    assert board["other_rankings"] == [{"setting": "prompt_only", "judge": "imported"}]
    assert "--judge imported" in imagetime("-C", ninth.root, "leaderboard").out


def test_with_same_as_it_joins_their_ranking_and_their_sheets_are_not_judged_again(ninth, server):
    workspace = same_as(ninth)
    curation.judge(workspace)
    assert len(server.requests) == 4
    for judge in (None, "imported", JUDGE):
        assert ranking(workspace, judge) == {GEMINI: (4, 8.0), **TWO}
    assert "judge.same_as" in curation.leaderboard(workspace).notes[0]
    assert curation.compare(workspace, GEMINI, "flux-2-pro").to_json()["difference"] == 3.0
    release = curation.build_release(workspace).directory
    assert curation.verify_release(release).findings == ()
    rows = map(json.loads, (release / "metadata/prompt_only_scores.jsonl").read_text("utf-8").splitlines())
    assert {row["ranking"] for row in rows} == {"imported"} and "judge.same" in (release / "README.md").read_text(
        "utf-8"
    )


def test_same_as_does_not_hold_under_another_prompt(ninth):
    workspace = same_as(ninth)
    edit(workspace.root / workspace.config.judge.prompt, "strictly", "kindly")
    curation.judge(workspace, models=GEMINI)
    assert ranking(workspace) == {GEMINI: (4, 8.0)} and ranking(workspace, "imported") == TWO
    assert "ranked apart" in curation.leaderboard(workspace).notes[0]


def test_bad_input_leaves_no_workspace_and_an_interrupted_run_can_be_repeated(dataset, tmp_path, monkeypatch):
    bad = put(dataset / f"model_outputs_prompt_only/sdxl/{CASES[0]}.png", "not a picture")
    with pytest.raises(curation.InputError):
        curation.init_from(tmp_path / "bench", dataset)
    assert not (tmp_path / "bench").exists()
    bad.unlink()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("curation.store.kinds._Verdicts.store", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        curation.init_from(tmp_path / "bench", dataset)
    curation.init_from(tmp_path / "bench", dataset)
    assert len(Results(curation.Workspace(tmp_path / "bench")).current_verdicts) == 8
