"""Files that release 1.1.0 wrote. Never regenerate them: they stand for what users have stored.

They hold a concept under `spec_version: 2`, a retired and a renamed case, a set, an audited submission and ratings.
Their images are noise or sketches, and their scores are made up.
"""

import shutil
from pathlib import Path

import pytest

import curation
from support.releases import stale

STORED = Path(__file__).with_name("format_2")


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(STORED, tmp_path / "stored")


def assert_whole(workspace):
    def rows(setting):
        board = curation.leaderboard(workspace, setting=setting, judge="made-up-judge").to_json()
        return [(row["model"], row["n"], row["overall"], row["standing"]) for row in board["models"]]

    assert rows("prompt_only") == [("noise", 7, 6, "maintainer"), ("lab", 8, 4, "audited")]
    assert rows("action_only") == [("noise", 1, 6, "maintainer")]
    assert stale(workspace) == []
    assert curation.stats(workspace, case_set="pilot").cases == 4
    raters = curation.calibrate(workspace, judge="made-up-judge", against="people").to_json()["raters"]
    assert [(row["dimension"], row["n"]) for row in raters] == [("C5", 1)]


def test_a_workspace_opens_whole_with_nothing_to_pay_for(stored):
    workspace = curation.Workspace(stored / "workspace")
    assert curation.validate(workspace).ok
    assert_whole(workspace)
    assert curation.judge(workspace, dry_run=True).to_json()["planned"] == []


def test_a_release_verifies_and_can_be_carried_on_from(stored, tmp_path):
    assert curation.verify_release(stored / "release").to_json()["findings"] == []
    curation.init_from(tmp_path / "next", stored / "release")
    assert_whole(curation.Workspace(tmp_path / "next"))


def test_a_submission_still_passes_the_check(stored):
    assert curation.validate(curation.Workspace(stored / "workspace"), [stored / "submission.zip"]).ok
