"""From `export-prompts`, by way of a model that runs elsewhere, to `import`."""

import json

import pytest

import curation
from support.samples import image_bytes, put

MILK = "catalog/kitchen/pour_milk_into_a_glass.yaml"
COLOURS = ("red", "green", "blue", "navy")


def drawn(bench, out, name="save_as", **options):
    """Exports the concept's two cases, and saves a sheet for each. Returns the folder."""
    bench.add_concept()
    curation.export_prompts(bench.workspace, out, cases="kitchen_pour_milk_into_a_glass", **options)
    index = out if out.suffix else out / "prompts.jsonl"
    for line, colour in zip(map(json.loads, index.read_text("utf-8").splitlines()), COLOURS, strict=False):
        put((index.parent / line[name]).with_suffix(".png"), image_bytes(colour))
    return index.parent


def sheets(bench):
    rows = curation.status(bench.workspace, inspect=False).to_json()["models"]
    return {row["setting"]: (row["done"], row["stale"]) for row in rows if row["model"] == "mine"}


@pytest.mark.parametrize("out", ["export", "export/batch.jsonl"])
def test_an_exports_scaffolds_are_no_sheets(bench, tmp_path, out):
    bench.take(drawn(bench, tmp_path / out, settings="scaffold_sketch"), model="mine")
    assert sheets(bench) == {"scaffold_sketch": (2, 0)}


def test_sheets_that_lie_loose_have_the_setting_of_the_export(bench, tmp_path):
    bench.take(drawn(bench, tmp_path / "one", "case_id", settings="action_only"), model="mine")
    assert sheets(bench) == {"action_only": (2, 0)}
    with pytest.raises(curation.InputError, match="exported for several settings"):
        bench.take(drawn(bench, tmp_path / "two", "case_id", settings=["action_only", "prompt_only"]), model="mine")


def test_a_sheet_whose_prompt_changed_after_the_export_arrives_stale(bench, tmp_path):
    folder = drawn(bench, tmp_path / "export")
    bench.edit(MILK, "a sunlit home", "a dim home")
    assert [finding.code for finding in bench.take(folder, model="mine").findings] == ["stale"]
    bench.take(folder, model="mine")
    assert sheets(bench) == {"prompt_only": (1, 1)}
    bench.take(folder, model="mine", overwrite=True)
    assert sheets(bench) == {"prompt_only": (2, 0)}
