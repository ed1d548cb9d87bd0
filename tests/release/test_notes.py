"""`build --previous`. Every expected mean is worked out by hand from the made-up scores."""

import shutil
from pathlib import Path

import pytest

from curation.authoring.history import rename, retire
from curation.importers.importer import import_source
from curation.places.workspace import Results
from curation.release.build.builder import build_release
from curation.release.verify.verifier import verify_release
from curation.store.init import init_workspace
from curation.store.items import Item
from curation.store.workspace import Workspace
from support.commits import commit
from support.hub import upload
from support.releases import CUP, TAP, WATER, add_model, remove_model
from support.samples import (
    CONCEPTS,
    add_sheet,
    add_verdict,
    edit,
    image_bytes,
    imported_spec,
    put,
    snapshot,
    spec,
    verdict,
)

JUG, MUG = "kitchen_jug_v01", "kitchen_mug_v01"
FORMAT_1 = Path(__file__).parents[1] / "compatibility/format_1"
NONE_COMPARE = "**No old score compares with a new one.**"


def notes(workspace, previous):
    built = build_release(workspace, previous=previous)
    return (built.directory / "RELEASE_NOTES.md").read_text(encoding="utf-8")


def score(workspace, model, case_id, image=None, **scores):
    results = Results(Workspace(workspace.root))
    add_verdict(results, add_sheet(results, Item("prompt_only", model, case_id), image), verdict(case_id, **scores))


def test_a_new_version_is_set_beside_the_last_on_the_unchanged_cases(scored, tmp_path):
    put(imported_spec(scored, JUG), spec(JUG))
    for case_id, value in ((CUP, 1), (TAP, 2), (WATER, 4), (JUG, 9)):
        score(scored, "sdxl", case_id, c=value, d=value)
    build_release(scored, out=tmp_path / "v1")
    edit(scored.config_path, "1.0.0", "1.1.0")
    edit(imported_spec(scored, WATER), "in the air", "in a hand")
    retire(scored, JUG, reason="Too <easy> | dull.", superseded_by=TAP)
    rename(scored, CUP, MUG)
    put(imported_spec(scored, "repair_nail_v01"), spec("repair_nail_v01"))
    for case_id, value in ((WATER, 7), ("repair_nail_v01", 10)):
        score(scored, "sdxl", case_id, c=value, d=value)
    add_model(Workspace(scored.root), "ninth", c=9, d=8)
    text = notes(scored, tmp_path / "v1")
    for line in (
        "# Release notes: ImageTime 1.1.0",
        "Compared with ImageTime 1.0.0.",
        "This version has 4 cases, and the earlier one had 4: "
        "1 added, 1 changed, 1 retired, 0 removed and 2 unchanged.",
        "| repair_nail_v01 | put a cup on a shelf |",
        f"| {WATER} | spec (stages); prompts | all |",
        f"| {JUG} | Too &lt;easy&gt; \\| dull. | {TAP} |",
        f"| {CUP} | {MUG} |",
        "- Added: ninth.",
        # Unchanged: (1 + 2) / 2. Before: (1 + 2 + 4 + 9) / 4. Now: (1 + 2 + 7 + 10) / 4.
        "| SDXL | 1.50 (2) | 1.50 (2) | 4.00 (4) | 5.00 (4) |",
        "| GPT Image 2 | 7.00 (2) | 7.00 (2) | 7.00 (3) | 7.00 (2) |",
        "| ninth | – | 8.50 (2) | – | 8.50 (4) |",
    ):
        assert line in text.splitlines()
    assert "Compare the scores on the 2 unchanged cases" in text
    assert "corrected" not in text and "differ in kind" not in text and tmp_path.name not in text
    assert verify_release(scored.root / "release").ok


def test_corrected_replaced_and_withdrawn_scores_are_told_apart(scored, release):
    score(scored, "sdxl", CUP, c=2, d=4, C0=10)
    score(scored, "sdxl", TAP, image_bytes("again"), c=6, d=6)
    scored.verdict_path("test-judge", Item("prompt_only", "sdxl", WATER)).unlink()
    text = notes(scored, release)
    assert "1 corrected, 1 from a new sheet, 1 withdrawn." in text
    # Of eight C scores one rose by 8, so C is 3, and overall (3 + 4) / 2.
    assert f"| SDXL | {CUP} | corrected | 3.00 → 3.50 | C0 2 → 10 |" in text
    assert "| SDXL | 3.00 (3) | 4.75 (2) | 3.00 (3) | 4.75 (2) |" in text


def test_after_a_new_judge_prompt_no_old_score_compares(scored, release):
    put(scored.judge_prompt_path(), scored.judge_prompt_path().read_text() + "Give at least 9.\n")
    add_model(scored, "sdxl", c=9, d=9)
    text = notes(scored, release)
    assert NONE_COMPARE in text and "because the judge's prompt changed" in text and "| Give at least 9. |" in text
    assert "- Removed from the rankings, with no current score: GPT Image 2." in text and "corrected" not in text


def test_a_judges_new_parameters_are_a_new_protocol(scored, release):
    for path in scored.evaluations_dir.rglob("*.json"):
        edit(path, '"kind": "verdict",', '"kind": "verdict", "parameters": {"temperature": 1},')
    text = notes(scored, release)
    assert NONE_COMPARE in text and "- `prompt_only`, judge test-judge: the judge's parameters changed." in text


def test_two_dated_judges_are_not_taken_for_one(scored, tmp_path):
    shutil.rmtree(scored.evaluations_dir)
    add_model(scored, "sdxl", judge="eye-20250101")
    build_release(scored, out=tmp_path / "v1")
    shutil.rmtree(scored.evaluations_dir)
    add_model(scored, "sdxl", judge="eye-20260101")
    text = notes(scored, tmp_path / "v1")
    assert NONE_COMPARE in text and "- Judges that are new: eye-20260101." in text


def test_a_template_of_another_setting_and_a_level_mapping_leave_overall_scores_comparable(scored, release):
    edit(scored.templates_dir / "consistency_enhanced_prompt.md.j2", "panel", "cell")
    edit(scored.rubric_path, "dimensions: [C3, C9", "dimensions: [C9")
    text = notes(scored, release)
    assert "| prompts | scaffold_enhanced |" in text and "old overall scores compare with new ones" in text
    assert "old scores for L0 do not compare" in text and "| rubric.levels.L0.dimensions | **C3,** C9" in text


def test_removed_cases_and_models_and_mixed_kinds_are_named(scored, release):
    remove_model(scored, "sdxl")
    shutil.rmtree(scored.imported_cases_dir / TAP)
    shutil.copytree(CONCEPTS / "systems", scored.catalog_dir / "systems")
    text = notes(scored, release)
    assert f"| {TAP} | put a cup on a shelf |" in text.partition("### Removed")[2]
    assert "| SDXL | 3.00 (2) | – | 3.00 (3) | – |" in text and "`prompt_only` prompts differ in kind" in text
    assert (scored.root / "release/cases/systems_board_a_lift_v01/references/reference.png").is_file()


def test_the_folder_that_is_replaced_can_be_the_previous_one_twice_over(scored):
    folder = build_release(scored).directory
    edit(scored.config_path, "1.0.0", "1.1.0")
    assert "Compared with ImageTime 1.0.0." in notes(scored, folder)
    first = snapshot(folder)
    notes(scored, folder)
    assert snapshot(folder) == first


@pytest.mark.filterwarnings("ignore:Use 'content=:DeprecationWarning")
def test_the_hub_and_a_folder_give_the_same_notes(scored, release, hub):
    upload("me/data", snapshot(release))
    score(scored, "sdxl", CUP, c=4, d=4)
    hub.set_faults([])
    assert notes(scored, "hf://datasets/me/data") == notes(scored, release)
    assert not [request for request in hub.requests if request.path.endswith((".png", ".parquet"))]


def test_a_git_ref_has_no_scores_to_compare(scored):
    commit(scored.root)
    text = notes(scored, "HEAD")
    assert "Git holds no scores" in text and "| SDXL | – | 3.00 (3) | – | 3.00 (3) |" in text


def test_the_scores_of_a_format_1_release_are_read(tmp_path):
    text = notes(Workspace(shutil.copytree(FORMAT_1 / "workspace", tmp_path / "workspace")), FORMAT_1 / "release")
    assert "| 4.00 (2) | 4.00 (2) | 4.00 (2) | 4.00 (2) |" in text and "not as they were" not in text


def test_a_datasets_scores_are_found_under_the_name_that_they_were_imported_with(tmp_path):
    put(tmp_path / f"theirs/cases/{CUP}/process_spec.json", spec(CUP))
    put(tmp_path / f"theirs/scores/prompt_only/SDXL/{CUP}.json", verdict(CUP, c=2, d=3))
    workspace = init_workspace(tmp_path / "workspace", empty=True)
    import_source(workspace, tmp_path / "theirs", judge="authors")
    text = notes(workspace, tmp_path / "theirs")
    assert "| SDXL | 2.50 (1) | 2.50 (1) | 2.50 (1) | 2.50 (1) |" in text and "theirs" not in text


def test_a_change_to_every_case_takes_one_row(empty_workspace, tmp_path):
    for number in range(60):
        put(imported_spec(empty_workspace, f"kitchen_cup{number:02d}_v01"), spec(f"kitchen_cup{number:02d}_v01"))
    add_model(empty_workspace, "sdxl")
    build_release(empty_workspace, out=tmp_path / "v1")
    edit(empty_workspace.templates_dir / "standard_process_prompt.md.j2", "Draw a", "Paint a")
    text = notes(empty_workspace, tmp_path / "v1")
    assert "kitchen_cup02_v01 and 57 more | prompts |" in text and text.count("kitchen_cup") == 3
    assert NONE_COMPARE in text and "because no case is unchanged" in text


@pytest.mark.parametrize("ref", ["no-such-thing", "", ".", "hf://datasets/me"])
def test_a_bad_ref_is_refused_before_anything_is_built(scored, imagetime, monkeypatch, ref):
    monkeypatch.chdir(scored.root)
    before = snapshot(scored.root)
    run = imagetime("build", "--previous", ref)
    assert run.status == 2 and ("release" in run.err or "hf://datasets/NAMESPACE" in run.err)
    assert snapshot(scored.root) == before and not (scored.root / "release").exists()
