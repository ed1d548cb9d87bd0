"""Files that release 1.0.0 wrote. Never regenerate them: they stand for what users have stored.

Their images are noise or sketches, and their scores are made up.
"""

import shutil
from pathlib import Path

import pytest

import curation
from curation.core.images import encode_png
from curation.core.schemas import FORMAT_VERSION
from curation.places.workspace import load_cases
from curation.sketch.drawing import draw_sketch
from curation.store.manifest import RELEASE_FORMAT
from support.samples import MILK, edit, snapshot

STORED = Path(__file__).with_name("format_1")
# The judge gave 8 throughout and 2 for C5, so C is 58/8 and D is 8. The import's two sheets are (4+6)/2 and (2+4)/2.
OVERALL = {"made-up-judge": ("noise", 1, 7.625), "made-up-import": ("other", 2, 4.0)}


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(STORED, tmp_path / "stored")


def assert_whole(workspace):
    for judge, expected in OVERALL.items():
        (row,) = curation.leaderboard(workspace, judge=judge, setting="prompt_only").to_json()["models"]
        assert (row["model"], row["n"], row["overall"]) == expected
    status = curation.status(workspace, inspect=False).to_json()
    runs = {(row["setting"], row["model"]): (row["done"], row["refused"]) for row in status["models"] if row["done"]}
    assert runs == {
        ("prompt_only", "noise"): (1, 1),
        ("prompt_only", "other"): (1, 0),
        ("scaffold_standard", "noise"): (1, 0),
    }
    assert status["stale_sheets"] == status["stale_verdicts"] == status["stale_references"] == []


def test_a_workspace_opens_whole_with_nothing_to_pay_for_or_redraw(stored):
    workspace = curation.Workspace(stored / "workspace")
    assert curation.validate(workspace).ok
    assert_whole(workspace)
    assert curation.generate(workspace, dry_run=True).to_json()["planned"] == []
    assert curation.judge(workspace, models="noise", dry_run=True).to_json()["planned"] == []
    before = {name: x for name, x in snapshot(workspace.root / "data").items() if name.endswith(".png")}
    curation.render_cases(workspace)
    assert before.items() <= snapshot(workspace.root / "data").items()
    assert_whole(workspace)


def test_a_real_references_scaffold_is_made_again_with_the_bytes_that_were_sent(stored):
    workspace = curation.Workspace(stored / "workspace")
    sent = workspace.scaffold_path(MILK).read_bytes()
    workspace.scaffold_path(MILK).unlink()
    curation.render_cases(workspace)
    assert workspace.scaffold_path(MILK).read_bytes() == sent


def test_sketches_for_a_judge_are_drawn_and_encoded_as_they_were(stored):
    """`calibrate --sketches` keys its paid verdicts on pictures from these two functions."""
    workspace, case_id = curation.Workspace(stored / "workspace"), MILK.replace("v01", "v02")
    sketch = draw_sketch(*load_cases(workspace)[case_id].staging)
    assert encode_png(sketch) == workspace.reference_path(case_id).read_bytes()


def test_imported_cases_keep_their_prompts_and_credit(stored):
    curation.build_release(curation.Workspace(stored / "imported"))
    release = snapshot(stored / "imported/release")
    assert release["cases/cup_v01/prompts/standard_process_prompt.md"] == b"A prompt that came with its case.\n"
    assert "cases/cup_v01/references/reference.png" in release and b"Made up for tests" in release["README.md"]


def test_a_release_verifies_and_imports_whole(stored, empty_workspace):
    assert curation.verify_release(stored / "release").to_json()["findings"] == []
    curation.import_source(empty_workspace, stored / "release")
    assert_whole(empty_workspace)


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("workspace/imagetime.yaml", "status"),
        ("workspace/evaluation_prompt/rubric.yaml", "leaderboard"),
        (f"workspace/data/generations/prompt_only/noise/{MILK}.json", "status"),
        (f"workspace/data/evaluations/made-up-judge/noise/prompt_only/{MILK}.json", "leaderboard"),
        (f"workspace/data/cases/{MILK}/references/reference_qc.json", "render"),
        ("workspace/data/sources.json", "build"),
        ("release/manifest.json", "verify ../release"),
        ("release/manifest.json", "import ../release"),
    ],
)
def test_a_newer_format_is_refused_with_advice_to_upgrade(stored, imagetime, monkeypatch, name, command):
    key = '"format_version"' if name.endswith(".json") else "format_version"
    newer = RELEASE_FORMAT + 1 if name.startswith("release/") else FORMAT_VERSION + 1
    edit(stored / name, f"{key}: 1", f"{key}: {newer}")
    monkeypatch.chdir(stored / "workspace")
    run = imagetime(*command.split())
    assert run.status == 2 and f"format version {newer}" in run.err and "Upgrade" in run.err
