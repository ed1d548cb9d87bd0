"""What `diff` says of imported, renamed and retired cases, and of each changed field."""

import pytest

from curation.authoring.history import rename, retire
from curation.changes.costs import Calls
from curation.changes.diff import diff
from curation.changes.diff_page import diff_page
from curation.changes.fields import FieldChange
from curation.importers.importer import import_source
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.references import ReferenceKind, store_reference
from curation.store.workspace import Workspace
from support.commits import commit
from support.samples import MILK, add_sheet, add_verdict, edit, image_bytes, put, spec, verdict

POUR = "catalog/kitchen/pour_milk_into_a_glass.yaml"
MILK_2, CUP, TAP = MILK.replace("v01", "v02"), "kitchen_cup_v01", "repair_tap_v01"
SETTINGS = """
name: Test
version: "1"
judge: {provider: openai, model: eye, price: 0.01}
models: [{id: priced, backend: openai, price: 0.25}]
"""


@pytest.fixture
def mixed(workspace, tmp_path):
    """Twelve compiled cases and two imported ones, committed. One model has run those two and the milk."""
    put(workspace.config_path, SETTINGS)
    put(workspace.root / ".gitignore", "data/\n")
    for case_id in (CUP, TAP):
        put(tmp_path / "source/cases" / case_id / "process_spec.json", spec(case_id))
        put(
            tmp_path / "source/cases" / case_id / "prompts/standard_process_prompt.md", "Draw it.\n\nUse four panels.\n"
        )
    import_source(workspace, tmp_path / "source")
    results = Results(workspace)
    for case_id in (CUP, TAP, MILK, MILK_2):
        add_verdict(results, add_sheet(results, Item("prompt_only", "priced", case_id)), verdict(case_id), "openai-eye")
    commit(workspace.root)
    return Workspace(workspace.root)


def lists(result):
    return {key: value for key, value in result.to_json()["cases"].items() if value}


def test_a_mended_imported_spec_is_changed_with_both_values(mixed):
    edit(mixed.imported_cases_dir / CUP / "process_spec.json", "on a shelf.", "on a <high> shelf.")
    result = diff(mixed, "HEAD")
    assert lists(result) == {"changed": [CUP], "unchanged": 13}
    field = FieldChange("spec.stages.t4.description", "The cup is on a shelf.", "The cup is on a <high> shelf.")
    assert field in result.case_changes[0].fields
    assert result.redo == (Calls("judge", "openai-eye", 1, 0.01),)
    row = "| spec.stages.t4.description | The cup is on a shelf. | The cup is on a **&lt;high&gt;** shelf. |"
    assert row in diff_page(result)


def test_a_mended_imported_prompt_shows_only_its_changed_line(mixed):
    edit(mixed.imported_cases_dir / TAP / "prompts/standard_process_prompt.md", "four", "`4`")
    result = diff(mixed, "HEAD")
    assert (lists(result)["changed"], [sheet.case_id for sheet in result.stale_sheets]) == ([TAP], [TAP])
    page = diff_page(result)
    assert "| prompts.standard_process_prompt, line 3 | Use **four** panels. | Use **\\`4\\`** panels. |" in page
    assert "Draw it." not in page


def test_a_rename_is_neither_added_nor_removed_and_costs_nothing(mixed):
    rename(mixed, CUP, "kitchen_mug_v01")
    rename(mixed, "kitchen_pour_milk_into_a_glass", "daily_pour_milk")
    result = diff(mixed, "HEAD")
    renamed = {CUP: "kitchen_mug_v01", MILK: "daily_pour_milk_v01", MILK_2: "daily_pour_milk_v02"}
    assert lists(result) == {"renamed": renamed, "unchanged": 14}
    assert result.added == result.changed == result.removed == result.stale_verdicts == result.catch_up == ()


def test_a_case_can_be_renamed_and_changed(mixed):
    rename(mixed, CUP, "kitchen_mug_v01")
    edit(mixed.imported_cases_dir / "kitchen_mug_v01/prompts/standard_process_prompt.md", "Draw", "Paint")
    result = diff(mixed, "HEAD")
    assert lists(result) == {"changed": ["kitchen_mug_v01"], "renamed": {CUP: "kitchen_mug_v01"}, "unchanged": 13}
    calls = (Calls("generate", "priced", 1, 0.25), Calls("judge", "openai-eye", 1, 0.01))
    assert result.redo == result.catch_up == calls


def test_a_retired_case_has_its_reason_and_makes_nothing_stale(mixed):
    retire(mixed, "kitchen_pour_milk_into_a_glass", reason="Too easy.", superseded_by=CUP)
    result = diff(mixed, "HEAD")
    assert lists(result) == {"retired": [MILK, MILK_2], "unchanged": 12}
    assert result.removed == result.stale_sheets == ()
    assert f"| {MILK} | retired: Too easy. Superseded by {CUP}. |" in diff_page(result)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("cup", {"added": ["kitchen_cup_v02"], "changed": [CUP], "unchanged": 13}),
        ("mug", {"added": ["kitchen_mug_v01", "kitchen_mug_v02"], "retired": [CUP], "unchanged": 13}),
    ],
)
def test_a_concept_replaces_an_imported_case(mixed, name, expected):
    put(mixed.catalog_dir / f"kitchen/{name}.yaml", (mixed.root / POUR).read_text() + "replaces: kitchen_cup\n")
    assert lists(diff(mixed, "HEAD", images=False)) == expected


def test_each_field_of_a_concept_has_both_values(mixed):
    edits = {
        "states.bottle.level": ("[full, full, any, half full]", "[full, any, any, half full]"),
        "stages.t2": ("lifts the bottle", "raises the bottle"),
        "variants.v01.scene": ("a sunlit home", "a dim home"),
        "variants.v02.camera": ("three-quarter side view", "top view"),
        "variants.v02.cast.glass.text": ("a wide ribbed tumbler", "a mug"),
    }
    for old, new in edits.values():
        edit(mixed.root / POUR, old, new)
    result = diff(mixed, "HEAD", images=False)
    (change,) = result.to_json()["changed"]
    fields = {x["field"]: (x["old"], x["new"]) for x in change["fields"]}
    assert (list(fields), change["parts"]) == (list(edits), ["states", "stages", "variants"])
    assert fields["states.bottle.level"] == (["full", "full", "any", "half full"], ["full", "any", "any", "half full"])
    assert "| variants.v02.camera | **three-quarter side** view | **top** view |" in diff_page(result)
    assert "spec." not in diff_page(result)


def test_the_protocol_and_the_configuration_have_both_values_but_no_server_or_key(mixed, imagetime):
    private = "base_url: 'http://secret.invalid/v1', api_key_env: SECRET_NAME"
    parameters = "parameters: {seed: 1, proxy: 'http://secret.invalid', api_key: secret}"
    edit(mixed.config_path, "model: eye", f"model: eye-2, {private}, {parameters}")
    edit(mixed.config_path, "price: 0.25}", f"price: 0.3}}, {{id: ninth, backend: openai, {private}}}")
    edit(mixed.domains_path, "name: Kitchen", "name: Cooking")
    edit(mixed.rubric_path, "dimensions: [C3, C9", "dimensions: [C9")
    edit(mixed.templates_dir / "standard_process_prompt.md.j2", "Draw one", "Paint one")
    put(mixed.judge_prompt_path(), mixed.judge_prompt_path().read_text() + "Give at least 9.\n")
    as_json, page = (imagetime("-C", mixed.root, "diff", "HEAD", "--format", name) for name in ("json", "markdown"))
    fields = {x["field"]: (x["old"], x["new"]) for x in as_json.json["benchmark"]}
    assert fields.pop("judge_prompt.text")[1].endswith("Give at least 9.\n")
    assert "Paint one" in fields.pop("templates.standard_process_prompt.md.j2")[1]
    old, new = fields.pop("rubric.levels.L0.dimensions")
    assert old == ["C3", *new]
    assert fields == {
        "judge.model": ("eye", "eye-2"),
        "judge.parameters.seed": (None, 1),
        "judge.parameters.proxy": (None, "[address]"),
        "models.priced.price": (0.25, 0.3),
        "models.ninth": (None, {"id": "ninth", "name": "ninth"}),
        "domains.kitchen.name": ("Kitchen", "Cooking"),
    }
    assert "| (none) | Give at least 9. |" in page.out
    assert "secret" not in (as_json.out + page.out).lower()


def test_a_new_default_judge_prompt_is_priced_under_the_judges_new_name(mixed):
    put(mixed.root / "strict.md", "Be strict.\n")
    edit(mixed.config_path, "model: eye", "model: eye, prompt: strict.md")
    (calls,) = diff(mixed, "HEAD").catch_up
    assert (calls.name.rpartition("-")[0], calls.calls, calls.cost) == ("openai-eye-strict", 14, 0.14)
    commit(mixed.root)
    put(mixed.root / "strict.md", "Be kind.\n")
    assert diff(mixed, "HEAD").benchmark == (FieldChange("judge_prompt.text", "Be strict.\n", "Be kind.\n"),)


def test_the_switch_of_spec_version_is_priced(mixed):
    # Only version 2 knows that "Dr." ends no sentence, and so leaves out all that names the hidden egg.
    egg = mixed.catalog_dir / "kitchen/crack_an_egg_into_a_bowl.yaml"
    edit(egg, "beside an empty bowl.", "beside an empty bowl. Dr. Lee sees no yolk.")
    results = Results(mixed)
    case = results.cases["kitchen_crack_an_egg_into_a_bowl_v01"]
    store_reference(mixed, case, image_bytes(), ".png", ReferenceKind.GENERATED, inputs=results.reference_inputs(case))
    commit(mixed.root)
    edit(mixed.config_path, "name: Test", "name: Test\nspec_version: 2")
    result = diff(mixed, "HEAD")
    assert result.benchmark == (FieldChange("spec_version", 1, 2),)
    assert result.stale_references == (case.id,)
    assert result.redo == (
        Calls("render", "references", 1, None),
        Calls("generate", "priced", 2, 0.5),
        Calls("judge", "openai-eye", 2, 0.02),
    )


def test_a_change_that_mends_the_configuration_is_still_compared(mixed):
    put(mixed.config_path, "name: [")
    commit(mixed.root)
    put(mixed.config_path, SETTINGS)
    result = diff(mixed, "HEAD")
    assert (result.not_compared, result.cases.unchanged) == (("imagetime.yaml",), 14)


def test_a_broken_file_at_the_ref_is_named_by_the_ref(mixed, imagetime):
    good = mixed.rubric_path.read_bytes()
    put(mixed.rubric_path, "levels: [")
    commit(mixed.root)
    put(mixed.rubric_path, good)
    run = imagetime("-C", mixed.root, "diff", "HEAD")
    assert run.status == 2 and "HEAD:evaluation_prompt/rubric.yaml" in run.err
