import json
import os
import shutil
from itertools import islice

import pytest
from PIL import Image

from curation.core.errors import InputError
from curation.core.images import open_image
from curation.core.parallel import in_processes
from curation.importers.importer import import_source
from curation.render.cases import Rendered, render_cases
from curation.store.references import load_reference
from support.samples import MILK, edit, image_bytes, put, snapshot, spec

CONCEPT = "catalog/kitchen/pour_milk_into_a_glass.yaml"


@pytest.fixture
def one_concept(workspace):
    for path in workspace.catalog_dir.glob("*/*.yaml"):
        if path != workspace.root / CONCEPT:
            path.unlink()
    return workspace


def test_rendering_twice_redoes_nothing_and_an_edit_redoes_only_its_case(one_concept):
    assert render_cases(one_concept).sketches == 2
    assert render_cases(one_concept) == Rendered(2, 0, 0, 0)
    edit(one_concept.root / CONCEPT, "one yellow pear", "one green pear")
    assert render_cases(one_concept) == Rendered(2, 5, 1, 1)
    assert render_cases(one_concept, force=True).sketches == 2


def test_the_scaffold_has_the_reference_in_t1_and_three_blank_cells(one_concept, tmp_path):
    Image.new("RGB", (300, 300), "red").save(tmp_path / "photo.png")
    import_source(one_concept, tmp_path / "photo.png", references=True, case=MILK)
    render_cases(one_concept)
    scaffold = open_image(one_concept.scaffold_path(MILK))
    assert scaffold.crop((0, 0, 500, 500)).getcolors() == [(250_000, (255, 0, 0))]
    for x, y in ((524, 0), (0, 524), (524, 524)):
        assert scaffold.crop((x, y, x + 500, y + 500)).getcolors() == [(250_000, (255, 255, 255))]


@pytest.mark.parametrize("how", ["imported", "copied over the sketch", "copied beside the sketch"])
def test_a_photograph_takes_the_place_of_a_sketch_and_is_never_overwritten(one_concept, tmp_path, how):
    render_cases(one_concept)
    scaffold = one_concept.scaffold_path(MILK).read_bytes()
    suffix = ".png" if "over" in how else ".jpg"
    photo = image_bytes("photo", "PNG" if suffix == ".png" else "JPEG")
    if how == "imported":
        import_source(one_concept, put(tmp_path / f"photos/{MILK}.JPG", photo).parent, references=True)
    else:
        put(one_concept.reference_path(MILK, suffix), photo)
    edit(one_concept.root / CONCEPT, "one red apple", "one green apple")
    render_cases(one_concept, force=True)
    folder = one_concept.reference_path(MILK).parent
    assert snapshot(folder).keys() == {f"reference{suffix}", "reference_qc.json"}
    assert (folder / f"reference{suffix}").read_bytes() == photo
    assert json.loads((folder / "reference_qc.json").read_text())["kind"] == "supplied"
    assert one_concept.scaffold_path(MILK).read_bytes() != scaffold


def test_an_imported_spec_without_a_state_table_gets_prompts_and_no_reference(empty_workspace, tmp_path):
    import_source(empty_workspace, put(tmp_path / "a.json", spec("cup_v01")))
    assert render_cases(empty_workspace).sketches == 0
    assert load_reference(empty_workspace, "cup_v01") is None
    assert "The cup is in the air." in empty_workspace.prompt_path("cup_v01", "standard_process_prompt").read_text(
        "utf-8"
    )


def test_a_case_copied_in_by_hand_keeps_its_prompts(empty_workspace):
    put(empty_workspace.spec_path("cup_v01"), spec("cup_v01"))
    put(empty_workspace.prompt_path("cup_v01", "standard_process_prompt"), "Mine.")
    render_cases(empty_workspace)
    prompt = empty_workspace.imported_cases_dir / "cup_v01/prompts/standard_process_prompt.md"
    assert prompt.read_text() == "Mine."


def test_the_example_of_a_domain_goes_with_its_last_concept(workspace):
    render_cases(workspace, images=False)
    assert (workspace.examples_dir / "motion-systems/case_id.txt").read_text() == "systems_board_a_lift_v01\n"
    shutil.rmtree(workspace.catalog_dir / "systems")
    render_cases(workspace, images=False)
    assert not (workspace.examples_dir / "motion-systems").exists()


@pytest.mark.parametrize("text", ["{{ unknown }}", "{% if %}", "{{ action.__class__.__mro__ }}"])
def test_a_broken_template_is_named(workspace, text):
    put(workspace.templates_dir / "standard_process_prompt.md.j2", text)
    with pytest.raises(InputError, match=r"standard_process_prompt\.md\.j2:1: error template"):
        render_cases(workspace, images=False)


def test_work_in_processes_comes_back_in_order_and_an_error_is_raised_here(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with in_processes(int, [*map(str, range(200)), "no number"]) as results:
        assert list(islice(results, 200)) == list(range(200))
        with pytest.raises(ValueError, match="no number"):
            next(results)
