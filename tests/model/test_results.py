import pytest

from curation.core.errors import InputError
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.workspace import Workspace
from support.samples import MILK, add_sheet, add_verdict, edit, image_bytes, put, verdict

ITEM = Item("prompt_only", "sdxl", MILK)
CONCEPT = "catalog/kitchen/pour_milk_into_a_glass.yaml"


@pytest.fixture
def sheet(workspace):
    results = Results(workspace)
    stored = add_sheet(results, ITEM)
    add_verdict(results, stored, verdict(MILK))
    return stored


def reasons(workspace):
    results = Results(Workspace(workspace.root))
    return results.why_stale(results.sheets[ITEM]), results.why_stale(results.verdicts[0])


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        (CONCEPT, "one red apple", "one green apple", ("its prompt changed", "its sheet is stale")),
        (CONCEPT, "[full, full, any, half full]", "[full, any, any, half full]", (None, "its case changed")),
        (CONCEPT, "icon: food_apple", "icon: fruit_cherries", (None, None)),
        ("templates/standard_process_prompt.md.j2", "Draw", "Paint", ("its prompt changed", "its sheet is stale")),
        ("templates/consistency_enhanced_prompt.md.j2", "Leave alone", "Leave", (None, None)),
        ("evaluation_prompt/rubric.yaml", "spoils it", "ruins it", (None, "its rubric changed")),
        ("evaluation_prompt/rubric.yaml", "[C8, D13]", "[C8]", (None, None)),
        ("evaluation_prompt/vlm_as_judge_scoring_prompt.md", "Decide", "Say", (None, "its judge prompt changed")),
    ],
)
def test_only_a_change_to_what_was_sent_makes_a_result_stale(workspace, sheet, file, old, new, expected):
    edit(workspace.root / file, old, new)
    assert reasons(workspace) == expected


def test_a_sheet_edited_in_place_makes_its_verdict_stale(workspace, sheet):
    sheet.path.write_bytes(image_bytes("other"))
    assert reasons(workspace) == (None, "its sheet changed")


def test_the_results_of_a_removed_concept_are_stale_and_kept(workspace, sheet):
    (workspace.root / CONCEPT).unlink()
    assert reasons(workspace) == ("its case no longer exists",) * 2


def test_every_replaced_sheet_and_verdict_is_kept(workspace, sheet):
    results = Results(workspace)
    for round_ in range(2):
        add_verdict(results, add_sheet(results, ITEM, image_bytes(round_)), verdict(MILK, c=round_))
    kept = {path.read_bytes() for path in workspace.superseded_dir.rglob("*.png")}
    assert kept == {image_bytes(ITEM), image_bytes(0)}
    assert len(list((workspace.superseded_dir / "evaluations").rglob("*.json"))) == 2


def test_a_record_that_a_kill_parted_from_its_sheet_is_kept(workspace, sheet):
    record = workspace.sheet_record_path(ITEM).read_bytes()
    workspace.supersede(sheet.path)
    add_sheet(Results(workspace), ITEM, image_bytes("other"))
    assert [path.read_bytes() for path in workspace.superseded_dir.rglob("*.json")] == [record]


def test_a_link_out_of_the_workspace_is_neither_read_nor_written_through(workspace, tmp_path):
    outside = put(tmp_path / "outside" / f"{MILK}.png", image_bytes()).parent
    (workspace.generations_dir / "prompt_only").mkdir(parents=True)
    (workspace.generations_dir / "prompt_only/sdxl").symlink_to(outside)
    with pytest.raises(InputError, match="link"):
        _ = Results(workspace).sheets
    with pytest.raises(InputError, match="link"):
        add_sheet(Results(workspace), ITEM)
    assert len(list(outside.iterdir())) == 1


def test_a_verdict_filed_under_another_case_is_neither_counted_nor_passed(imagetime, workspace):
    put(workspace.verdict_path("by-hand", ITEM), verdict("kitchen_crack_an_egg_into_a_bowl_v01"))
    for command, status in (("leaderboard", 2), ("validate", 1)):
        run = imagetime("-C", workspace.root, command)
        assert run.status == status and "but its case_id is" in run.out + run.err


@pytest.mark.parametrize(
    ("folder", "warning"),
    [("prompt-only/sdxl", "prompt-only is not read"), ("prompt_only/GPT Image 2", 'calls "gpt-image-2"')],
)
def test_a_folder_that_is_nearly_a_settings_or_a_models_gets_one_warning(imagetime, workspace, folder, warning):
    put(workspace.generations_dir / folder / f"{MILK}.png", image_bytes())
    assert imagetime("-C", workspace.root, "status", "--no-inspect").err.count(warning) == 1
