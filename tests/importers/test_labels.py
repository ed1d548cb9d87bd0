"""What folders and verdicts say about a result's model and setting."""

import pytest

from curation.cases.settings import SETTINGS
from curation.core.errors import InputError
from curation.importers.importer import import_source
from curation.places.workspace import Results
from curation.store.items import Item
from support.samples import MILK, image_bytes, put, spec, verdict

EGG = "kitchen_crack_an_egg_into_a_bowl_v01"


@pytest.fixture
def source(tmp_path):
    return tmp_path / "scaffold project" / "results"


@pytest.mark.parametrize(
    "folder", ["generations/scaffold-enhanced/sdxl", "Scaffold Enhanced/SDXL", "sdxl/SCAFFOLD_ENHANCED"]
)
def test_a_settings_folder_is_known_however_it_is_spelled(workspace, source, folder):
    put(source / folder / f"{MILK}.png", image_bytes())
    import_source(workspace, source)
    assert list(Results(workspace).sheets) == [Item("scaffold_enhanced", "sdxl", MILK)]


@pytest.mark.parametrize(
    ("stated", "setting"), [("Scaffold Standard", "scaffold_standard"), (" | ".join(SETTINGS), "prompt_only")]
)
def test_a_verdicts_setting_is_known_however_it_is_spelled(workspace, source, stated, setting):
    put(source / f"{MILK}.json", {**verdict(MILK), "setting": stated})
    import_source(workspace, source, model="sdxl")
    assert [found.item.setting for found in Results(workspace).verdicts] == [setting]


@pytest.mark.parametrize(
    ("name", "content"),
    [(f"scaffold/sdxl/{MILK}.png", image_bytes()), (f"{MILK}.json", {**verdict(MILK), "setting": "scaffold"})],
    ids=["folder", "verdict"],
)
def test_an_unclear_scaffold_setting_is_not_taken_for_prompt_only(workspace, source, name, content):
    put(source / name, content)
    with pytest.raises(InputError, match='"scaffold" is not a setting'):
        import_source(workspace, source, model="sdxl")
    import_source(workspace, source, model="sdxl", setting="scaffold_standard")
    results = Results(workspace)
    assert [*results.sheets, *(found.item for found in results.verdicts)] == [Item("scaffold_standard", "sdxl", MILK)]


@pytest.mark.parametrize(
    ("folders", "model", "stored"),
    [
        (("SDXL", "mine"), None, {MILK: "sdxl", EGG: "mine"}),
        (("mine", "yours"), "mine", {MILK: "mine"}),
        (("batch 1", "batch 2"), "mine", {MILK: "mine", EGG: "mine"}),
    ],
)
def test_folders_beside_a_models_folder_are_other_models(workspace, source, folders, model, stored):
    for folder, case_id in zip(folders, (MILK, EGG), strict=True):
        put(source / folder / f"{case_id}.png", image_bytes(case_id))
    import_source(workspace, source, model=model)
    assert {item.case_id: item.model for item in Results(workspace).sheets} == stored


def test_a_spare_picture_in_a_cases_folder_is_extra_and_no_sheet(empty_workspace, source):
    put(source / "a_v01/process_spec.json", spec("a_v01"))
    put(source / "a_v01/references/first try.png", image_bytes())
    result = import_source(empty_workspace, source)
    assert result.added == {"specs": 1} and result.extra[0].endswith("first try.png")


def test_a_table_takes_its_setting_from_its_folder_but_not_from_a_name_with_two(workspace, source):
    rows = f"case_id,model,overall\n{MILK},sdxl,5\n"
    with pytest.raises(InputError, match="is not a setting"):
        import_source(workspace, put(source / "prompt_only vs scaffold_standard.csv", rows))
    import_source(workspace, put(source / "scaffold_enhanced/scores.csv", rows))
    assert [found.item.setting for found in Results(workspace).verdicts] == ["scaffold_enhanced"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (f"sdxl/acton_only/{MILK}.png", image_bytes()),
        (f"flux_action_only/{MILK}.png", image_bytes()),
        ("ActionOnly.csv", f"case_id,overall\n{MILK},5\n"),
        ("scores.csv", f"case_id,condition,overall\n{MILK},action_only,5\n"),
        ("scores.csv", f"case_id,condition,overall\n{MILK},scaffold_sketch,5\n"),
    ],
    ids=["misspelt", "folder", "file", "column", "sketch column"],
)
def test_no_other_unclear_setting_is_taken_for_prompt_only(workspace, source, name, content):
    put(source / name, content)
    with pytest.raises(InputError, match="give --setting"):
        import_source(workspace, source, model="sdxl")


def test_a_table_has_the_setting_of_the_sheets_beside_it(workspace, source):
    put(source / f"scaffold_standard/sdxl/{MILK}.png", image_bytes())
    put(source / "scaffold_standard/sdxl/scores.csv", f"case_id,model,overall\n{MILK},sdxl,5\n")
    import_source(workspace, source)
    assert [x.item for x in Results(workspace).verdicts] == [Item("scaffold_standard", "sdxl", MILK)]


def test_two_tables_of_one_name_and_size_keep_their_own_terms(workspace, source):
    for lab in "ab":
        table = put(source / lab / "scores.csv", f"case_id,model,overall\n{MILK},{lab},5\n")
        import_source(workspace, table, credit=lab)
    results = Results(workspace)
    assert {x.item.model: results.sources[x.source].credit for x in results.verdicts} == {"a": "a", "b": "b"}


def test_a_renamed_table_gets_its_licence_only_if_it_is_whole(workspace, source):
    head, rows = "case_id,model,overall\n", [f"{MILK},{model},5\n" for model in "ab"]
    import_source(workspace, put(source / "first.csv", head + "".join(rows)))
    assert import_source(workspace, put(source / "part.csv", head + rows[0]), licence="mit").licence == "unknown"
    assert import_source(workspace, put(source / "final.csv", head + "".join(rows)), licence="mit").licence == "mit"
