"""Carrying on from a release of format 1, beside the workspace that made it."""

import shutil
from pathlib import Path

import pytest

import curation
from curation.places.workspace import load_cases
from support.releases import add_model, ranking, stale
from support.samples import MILK

STORED = Path(__file__).parents[1] / "compatibility/format_1"
REPO = "lab/bench"
ADDRESS = f"hf://datasets/{REPO}"


def publish(workspace):
    curation.push_release(curation.build_release(workspace).directory, repo_id=REPO)


@pytest.fixture
def old(hub, tmp_path):
    """The workspace of release 1.0.0, whose release is on the Hub."""
    workspace = curation.Workspace(shutil.copytree(STORED / "workspace", tmp_path / "old"))
    curation.push_release(shutil.copytree(STORED / "release", workspace.root / "release"), repo_id=REPO)
    return workspace


def models(workspace):
    return {judge: set(ranking(workspace, judge)) for judge in ("made-up-judge", "test-judge")}


@pytest.mark.slow
@pytest.mark.parametrize("first", ["old", "new"])
def test_it_and_a_workspace_made_from_its_release_catch_up_with_each_other(old, tmp_path, first):
    curation.init_from(tmp_path / "new", ADDRESS)
    new = curation.Workspace(tmp_path / "new")
    curation.rename(old, MILK.removesuffix("_v01"), "kitchen_milk")
    add_model(new, "sdxl")
    one, other = (old, new) if first == "old" else (new, old)
    publish(one)
    curation.import_source(other, ADDRESS)
    publish(other)
    curation.import_source(one, ADDRESS)
    for workspace in (old, new):
        assert not load_cases(workspace)["kitchen_milk_v01"].imported and stale(workspace) == []
        assert models(workspace) == {"made-up-judge": {"noise"}, "test-judge": {"sdxl"}}


def test_a_new_workspace_can_start_from_it_add_a_model_and_push(old, tmp_path):
    for model in ("sdxl", "z-image-turbo"):
        result = curation.init_from(tmp_path / model, ADDRESS)
        workspace = curation.Workspace(tmp_path / model)
        assert (result.not_kept, result.findings, workspace.config.spec_version) == ((), (), 1)
        add_model(workspace, model)
        publish(workspace)
    assert curation.import_source(old, ADDRESS).not_kept == ()
    publish(old)
    assert stale(old) == [] and models(old) == {"made-up-judge": {"noise"}, "test-judge": {"sdxl", "z-image-turbo"}}


def test_an_empty_workspace_takes_the_results_and_is_told_how_to_take_the_rest(empty_workspace):
    result = curation.import_source(empty_workspace, STORED / "release")
    assert "evaluation_prompt/vlm_as_judge_scoring_prompt.md" in result.not_kept
    assert any("init DIR --from" in finding.remedy for finding in result.findings)
    assert result.added["sheets"] and stale(empty_workspace) == []
