"""A release that is imported elsewhere, and built again."""

import json

import pytest

from curation.importers.importer import import_source
from curation.importers.init_from import init_from
from curation.places.workspace import Results
from curation.release.build.builder import build_release
from curation.render.cases import render_cases
from curation.store.init import init_workspace
from curation.store.items import Item
from curation.store.references import ReferenceKind, load_reference, store_reference
from curation.store.sources import load_sources
from support.hub import upload
from support.samples import MILK, add_sheet, add_verdict, edit, image_bytes, imported_spec, put, snapshot, spec, verdict

CUP = "kitchen_cup_v01"


@pytest.fixture
def catalog(workspace):
    for path in workspace.catalog_dir.glob("*/*.yaml"):
        if path.stem not in MILK:
            path.unlink()
    return workspace


def passed_on(workspace, folder):
    """A new workspace, with a licence of its own, that has imported this one's release."""
    other = init_workspace(folder, empty=True)
    edit(other.config_path, "licence: cc-by-nc-4.0", "licence: mit")
    import_source(other, build_release(workspace).directory)
    return other


def licences(workspace):
    return {source.licence for source in load_sources(workspace).values()}


def test_sketches_and_photographs_keep_their_bytes_and_kinds(catalog, tmp_path):
    import_source(catalog, put(tmp_path / f"{MILK}.png", image_bytes()), references=True)
    other = passed_on(catalog, tmp_path / "other")
    assert [load_reference(other, MILK[:-1] + n).kind for n in "12"] == ["supplied", "sketch"]
    first, second = (snapshot(build_release(one).directory / "cases") for one in (catalog, other))
    assert first.keys() == {name for name in second if not name.endswith("import.json")}
    assert all(first[name] == second[name] for name in first if not name.endswith("reference_qc.json"))


def test_keys_that_no_type_holds_survive_a_release_and_an_import(catalog, tmp_path):
    results, item, unknown = Results(catalog), Item("prompt_only", "sdxl", MILK), {"lab": {"größe": [1.0, 2, None]}}
    store_reference(catalog, results.cases[MILK], image_bytes(), ".png", ReferenceKind.SUPPLIED, **unknown)
    scored = add_verdict(results, add_sheet(results, item, **unknown), verdict(MILK) | unknown)
    put(scored.path, json.dumps({**scored.data, "provenance": scored.data["provenance"] | unknown}))
    paths = [catalog.reference_qc_path(MILK), catalog.sheet_record_path(item), scored.path]

    init_from(tmp_path / "continued", build_release(catalog).directory)
    for path in paths:
        assert (tmp_path / "continued" / path.relative_to(catalog.root)).read_bytes() == path.read_bytes()
    other = passed_on(catalog, tmp_path / "other")
    qc, record, judged = (json.loads((other.root / path.relative_to(catalog.root)).read_bytes()) for path in paths)
    assert [data["lab"] for data in (qc, record, judged, judged["provenance"])] == [unknown["lab"]] * 4


def test_a_catalogs_cases_keep_their_licence_through_two_releases(catalog, tmp_path):
    assert licences(passed_on(passed_on(catalog, tmp_path / "second"), tmp_path / "third")) == {"cc-by-nc-4.0"}


def test_a_spec_written_by_hand_keeps_its_licence_beside_imported_sheets(empty_workspace, tmp_path):
    put(imported_spec(empty_workspace, CUP), spec(CUP))
    import_source(empty_workspace, put(tmp_path / f"{CUP}.png", image_bytes()), model="sdxl", licence="cc0-1.0")
    assert licences(passed_on(empty_workspace, tmp_path / "other")) == {"cc-by-nc-4.0", "cc0-1.0"}


def test_import_reports_the_licence_of_the_data_not_of_the_release_around_it(imagetime, empty_workspace, tmp_path):
    import_source(empty_workspace, put(tmp_path / "cup.json", spec(CUP)))
    command = ("-C", init_workspace(tmp_path / "other", empty=True).root, "import")
    release = build_release(empty_workspace).directory
    assert "the licence is unknown" in imagetime(*command, release).err
    assert "Licence: mit. Credit: Us." in imagetime(*command, release, "--licence", "mit", "--credit", "Us").out


def test_importing_again_restores_a_lost_list_of_sources(empty_workspace, tmp_path):
    path = put(tmp_path / "cup.json", spec(CUP))
    import_source(empty_workspace, path, licence="mit")
    empty_workspace.case_sources_path.unlink()
    import_source(empty_workspace, path, licence="mit")
    assert licences(empty_workspace) == {"mit"}


def test_a_prompt_rendered_in_place_of_a_lost_one_gives_way_to_the_published_one(empty_workspace, tmp_path):
    put(tmp_path / f"cases/{CUP}/process_spec.json", spec(CUP))
    put(tmp_path / f"cases/{CUP}/prompts/standard_process_prompt.md", "Their prompt.")
    import_source(empty_workspace, tmp_path / "cases")
    stored = empty_workspace.imported_cases_dir / CUP / "prompts/standard_process_prompt.md"
    stored.unlink()
    render_cases(empty_workspace)
    assert import_source(empty_workspace, tmp_path / "cases").added == {"prompts": 1}
    assert stored.read_text("utf-8") == "Their prompt."


def test_a_slash_in_a_revision_is_written_as_on_the_hub(hub, empty_workspace, tmp_path):
    from huggingface_hub import HfApi

    upload("someone/cups", {"cup.json": put(tmp_path / "cup.json", spec(CUP)).read_bytes()})
    HfApi().create_tag("someone/cups", tag="release/1", repo_type="dataset")
    assert import_source(empty_workspace, "hf://datasets/someone/cups@release%2F1").added == {"specs": 1}


def test_a_verdict_that_was_stale_in_its_own_workspace_comes_with_a_warning(catalog, empty_workspace):
    results = Results(catalog)
    for case_id in results.cases:
        add_verdict(results, add_sheet(results, Item("prompt_only", "sdxl", case_id)), verdict(case_id))
    edit(results.cases[MILK].path, "sunlit", "dim")
    render_cases(catalog, images=False)
    (finding,) = import_source(empty_workspace, catalog.data_dir).findings
    assert f"another version of {MILK}, so it arrives stale" in finding.message
    assert [verdict.item.case_id for verdict in Results(empty_workspace).current_verdicts] == [f"{MILK[:-1]}2"]
