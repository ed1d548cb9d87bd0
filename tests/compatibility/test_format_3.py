"""Files that release 2.0.0 wrote. Never regenerate them: they stand for what users have stored.

They hold a contrast concept, sheets in `scaffold_sketch`, checklists, an approval and a rejection, a withdrawn model,
results that were kept after an edit to the rubric, a draft and a review. Their images are noise or sketches, and their
scores and decisions are made up.
"""

import shutil
from pathlib import Path

import pytest

import curation
from support.releases import stale
from support.samples import put

STORED = Path(__file__).with_name("format_3")
SETTINGS = ["action_only", "scaffold_sketch"]


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(STORED, tmp_path / "stored")


def assert_whole(workspace):
    def rows(setting):
        board = curation.leaderboard(workspace, setting=setting).to_json()
        assert "declared to still hold: Made up" in board["notes"][-1]
        return [
            [row[key] for key in ("model", "n", "overall", "pass_rate", "contrast_rate")] for row in board["models"]
        ]

    assert rows("action_only") == [["noise", 4, 8, 0.75, 0]]
    assert rows("scaffold_sketch") == [["noise", 2, 8, None, None]]
    assert rows("scaffold_standard") == [["noise", 1, 8, None, None]]
    assert stale(workspace) == []
    release = curation.build_release(workspace).directory
    cases = (release / "metadata/cases.jsonl").read_text("utf-8")
    assert cases.count('"reference_status": "approved"') == 1 and cases.count('"reference_status": null') == 3
    assert "A fixture." in (release / "README.md").read_text("utf-8")


def test_a_workspace_opens_whole_with_nothing_to_pay_for(stored):
    workspace = curation.Workspace(stored / "workspace")
    assert curation.validate(workspace).ok
    ideas = put(stored / "ideas.csv", "action,domain\nput a weight in a pan,daily\n")
    reviewed = curation.review(workspace, "pour_milk_into_a_glass", dry_run=True)
    runs = (
        curation.generate(workspace, models="noise", settings=SETTINGS, dry_run=True),
        curation.judge(workspace, dry_run=True),
        curation.judge(workspace, checklist=True, settings="action_only", dry_run=True),
        curation.draft(workspace, ideas, dry_run=True),
        reviewed,
    )
    assert [run.to_json()["planned"] for run in runs] == [[]] * 5 and len(reviewed.findings) == 1
    assert_whole(workspace)


def test_a_release_verifies_and_can_be_carried_on_from(stored, tmp_path):
    assert curation.verify_release(stored / "release").to_json()["findings"] == []
    curation.init_from(tmp_path / "next", stored / "release")
    assert_whole(curation.Workspace(tmp_path / "next"))


def test_a_submission_still_passes_the_check(stored):
    assert curation.validate(curation.Workspace(stored / "workspace"), [stored / "submission.zip"]).ok
