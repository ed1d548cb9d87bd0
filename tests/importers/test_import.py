import json
import os
import shutil
import subprocess
import sys

import pytest

from curation.core.errors import ImageTimeError, InputError
from curation.core.schemas import load_schema
from curation.importers.importer import import_source
from curation.places.workspace import Results
from curation.render.cases import render_cases
from curation.store.items import Item
from curation.store.sources import load_sources
from support.hub import upload
from support.samples import MILK, edit, image_bytes, put, snapshot, spec, verdict

IDS = ("kitchen_cup_v01", "kitchen_打开微波炉_v02")
CUP = IDS[0]
ITEM = Item("prompt_only", "sdxl", CUP)
SHEET = f"generations/prompt_only/sdxl/{CUP}.png"
VERDICT = f"evaluations/vlm_judge/sdxl/prompt_only/{CUP}.json"
CARD = "---\nlicense: cc-by-4.0\n---\n# Cups\n\n```\n@misc{cups,\n  author = {The Cup Lab},\n}\n```\n"


@pytest.fixture
def published(tmp_path):
    """A folder in the published layout."""
    root = tmp_path / "published data"
    put(root / "README.md", CARD)
    for case_id in IDS:
        put(root / f"cases/{case_id}/process_spec.json", spec(case_id))
        put(root / f"cases/{case_id}/prompts/standard_process_prompt.md", b"Their prompt.\r\n")
        put(root / f"cases/{case_id}/references/reference.png", image_bytes(f"reference {case_id}"))
        put(root / f"cases/{case_id}/references/reference_qc.json", {"pass": True})
        put(root / f"cases/{case_id}/scaffold_templates/scaffold_2x2.png", image_bytes(f"scaffold {case_id}"))
        put(root / f"generations/prompt_only/sdxl/{case_id}.png", image_bytes(case_id))
        put(root / f"evaluations/vlm_judge/sdxl/prompt_only/{case_id}.json", verdict(case_id))
    put(root / "metadata/all_scores_wide.csv", f"case_id,model,c_mean,d_mean\n{CUP},SDXL,8,6\n")
    put(root / "metadata/leaderboard_by_dimension.csv", "model,C0\nsdxl,8\n")
    put(root / "metadata/cases.jsonl", json.dumps({"case_id": CUP}))
    return root


@pytest.fixture
def with_specs(empty_workspace, published):
    import_source(empty_workspace, published / "cases")
    return empty_workspace


def test_a_release_comes_in_whole_and_its_files_are_kept_byte_for_byte(empty_workspace, published):
    source = snapshot(published)
    result = import_source(empty_workspace, published)
    assert result.added == dict.fromkeys(("specs", "prompts", "references", "scaffolds", "sheets", "verdicts"), 2)
    assert (result.outranked, result.extra, result.missing, result.findings) == ({"table_rows": 1}, (), (), ())
    render_cases(empty_workspace, force=True)
    stored = snapshot(empty_workspace.data_dir) | snapshot(empty_workspace.imported_dir)
    kept = [name for name in source if name.startswith(("cases", "generations")) and "_qc" not in name]
    assert len(kept) == 10 and all(stored[name] == source[name] for name in kept)
    assert json.loads(stored[f"cases/{CUP}/references/reference_qc.json"])["published_qc"] == {"pass": True}
    assert {(v.judge, v.scores.overall) for v in Results(empty_workspace).current_verdicts} == {("vlm_judge", 7.0)}
    assert snapshot(published) == source


@pytest.mark.parametrize("overwrite", [False, True])
def test_importing_twice_changes_nothing(empty_workspace, published, overwrite):
    import_source(empty_workspace, published)
    before = snapshot(empty_workspace.root)
    result = import_source(empty_workspace, published, overwrite=overwrite)
    assert (result.added, result.replaced, snapshot(empty_workspace.root)) == ({}, {}, before)


@pytest.mark.parametrize("part", ["evaluations", "evaluations/vlm_judge", "evaluations/vlm_judge/sdxl", VERDICT])
def test_any_part_of_a_release_keeps_its_labels_and_licence_and_a_verdict_needs_no_sheet(with_specs, published, part):
    result = import_source(with_specs, published / part)
    assert (result.licence, result.credit) == ("cc-by-4.0", "The Cup Lab")
    assert ("vlm_judge", ITEM) in {(v.judge, v.item) for v in Results(with_specs).current_verdicts}


def test_a_verdict_saved_with_its_fence_and_quoted_scores_is_read(with_specs, published):
    put(published / VERDICT, f"```json\n{json.dumps(verdict(CUP, c='9'))}\n```\n")
    import_source(with_specs, published / VERDICT)
    assert Results(with_specs).verdicts[0].scores.overall == 7.5


def test_ids_in_any_script_work_under_an_ascii_locale(empty_workspace, published):
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "curation", "-C", empty_workspace.root, "import", published]
    subprocess.run(command, env=ascii_only, check=True, capture_output=True)
    assert {item.case_id for item in Results(empty_workspace).sheets} == set(IDS)


def test_full_verdicts_in_one_file_keep_their_evidence(with_specs, tmp_path):
    line = json.dumps({**verdict(CUP), "major_failure_modes": ["wrong_action"]})
    import_source(with_specs, put(tmp_path / "verdicts.jsonl", line), model="sdxl")
    (stored,) = Results(with_specs).verdicts
    assert (stored.scores.overall, stored.failures, stored.read().reasons()["C0"]) == (
        7,
        ("wrong_action",),
        "Evidence for C0.",
    )


@pytest.mark.parametrize("odd", ["text", 7, ["text", {"a": 1}], {"must_show": 3, "objects": [[1]], "scene": [2]}])
def test_optional_keys_of_any_shape_are_kept_and_trouble_no_command(empty_workspace, imagetime, tmp_path, odd):
    optional = load_schema("process_spec")["properties"].keys() - spec(CUP).keys()
    written = spec(CUP, **{**dict.fromkeys(optional, odd), "special_flags": ["quantity"]})
    written["stages"][0] |= dict.fromkeys(("stage_id", "required_visible_state", "forbidden_visible_state"), odd)
    import_source(empty_workspace, put(tmp_path / "spec.json", written))
    for command in ("validate", "stats", f"show {CUP}", "report", "build"):
        assert imagetime("-C", empty_workspace.root, *command.split()).status == 0
    assert json.loads((empty_workspace.root / f"release/cases/{CUP}/process_spec.json").read_bytes()) == written
    assert Results(empty_workspace).cases[CUP].has_flag("quantity")


def test_results_need_their_cases(empty_workspace, published):
    with pytest.raises(ImageTimeError, match="Import the specs first"):
        import_source(empty_workspace, published / "evaluations")


def test_a_flat_folder_is_reported_file_by_file(with_specs, tmp_path, imagetime):
    put(tmp_path / f"flat/{CUP.upper()}.JPG", image_bytes(image_format="WEBP"))
    for name in ("kitchen_cpu_v01.png", "notes.md", ".DS_Store", f"__MACOSX/._{CUP}.png"):
        put(tmp_path / "flat" / name, image_bytes())
    assert "--model" in imagetime("-C", with_specs.root, "import", tmp_path / "flat").err
    run = imagetime("-C", with_specs.root, "import", tmp_path / "flat", "--model", "My Model", "--format", "json")
    assert run.status == 1
    assert [(entry["name"], entry["nearest"]) for entry in run.json["misnamed"]] == [("kitchen_cpu_v01", CUP)]
    assert run.json["missing"] == [f"sheet prompt_only/my-model/{IDS[1]}"]
    assert (run.json["extra"], run.json["unlisted_models"]) == ([(tmp_path / "flat/notes.md").as_posix()], ["my-model"])
    assert (with_specs.generations_dir / f"prompt_only/my-model/{CUP}.webp").is_file()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (f"cases/{CUP}/process_spec.json", spec(CUP, notes="changed")),
        (f"cases/{CUP}/prompts/standard_process_prompt.md", "Another prompt."),
        (f"cases/{CUP}/references/reference.png", image_bytes("other")),
        (f"cases/{CUP}/scaffold_templates/scaffold_2x2.png", image_bytes("other")),
        (SHEET, image_bytes("other")),
        (VERDICT, verdict(CUP, C0=1)),
    ],
    ids=["spec", "prompt", "reference", "scaffold", "sheet", "verdict"],
)
def test_a_conflict_needs_overwrite_which_keeps_the_old_file(empty_workspace, published, name, content):
    import_source(empty_workspace, published)
    before = snapshot(empty_workspace.root)
    put(published / name, content)
    with pytest.raises(InputError, match="--overwrite"):
        import_source(empty_workspace, published)
    assert len(import_source(empty_workspace, published, keep_local=True).kept) == 1
    assert import_source(empty_workspace, published, overwrite=True, dry_run=True).replaced
    assert snapshot(empty_workspace.root) == before
    import_source(empty_workspace, published, overwrite=True)
    after = snapshot(empty_workspace.root)
    stored = f"imported/{name}" if f"imported/{name}" in before else f"data/{name}"
    assert after[f"data/superseded/{stored.removeprefix('data/')}"] == before[stored] != after[stored]
    assert not import_source(empty_workspace, published).added


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (SHEET, image_bytes()[:300], "damaged"),
        (SHEET, b"", "empty"),
        (SHEET.replace(".png", ".jpg"), image_bytes("other"), "another sheet"),
        (VERDICT, "{", "not valid JSON"),
        (VERDICT, verdict(CUP, C3=11), "at most 10"),
        (VERDICT, verdict(CUP, C3=7.5), "whole number"),
        (VERDICT, verdict(CUP, c=None), "at least one C score"),
        (VERDICT, {"case_id": CUP}, "scores"),
        (VERDICT, verdict(IDS[1]), "is named for"),
        ("cases/x/process_spec.json", {"case_id": "x", "action": "a", "stages": []}, "at least 4"),
        ("cases/x/process_spec.json", spec("../../x"), "cannot be a case id"),
        ("cases/x/process_spec.json", spec(CUP.upper()), "collides"),
    ],
    ids=lambda value: value if isinstance(value, str) and "/" not in value else "",
)
def test_one_bad_file_is_named_and_nothing_is_imported(empty_workspace, published, imagetime, name, content, cause):
    put(published / name, content)
    run = imagetime("-C", empty_workspace.root, "import", published)
    assert run.status == 2 and name in run.err and cause in run.err
    assert not empty_workspace.data_dir.exists()


def test_ids_that_differ_only_in_how_an_accent_is_encoded_collide(empty_workspace, tmp_path):
    put(tmp_path / "specs/a.json", spec("café_v01"))
    put(tmp_path / "specs/b.json", json.dumps(spec("cafe\u0301_v01")))
    with pytest.raises(InputError, match="collides"):
        import_source(empty_workspace, tmp_path / "specs")


def test_a_link_out_of_the_source_is_refused(with_specs, published, tmp_path):
    (published / SHEET).unlink()
    (published / SHEET).symlink_to(put(tmp_path / "private.png", image_bytes()))
    with pytest.raises(InputError, match="leads out of the source"):
        import_source(with_specs, published)


def test_imported_results_go_stale_only_with_their_spec_or_sheet(with_specs, published, tmp_path):
    def reasons():
        results = Results(with_specs)
        return [results.why_stale(v) for v in results.verdicts if v.item == ITEM]

    import_source(with_specs, published / "evaluations")
    import_source(with_specs, published / "generations")
    edit(with_specs.rubric_path, "spoils it", "ruins it")
    assert reasons() == [None]
    import_source(with_specs, put(published / SHEET, image_bytes("other")), overwrite=True)
    assert reasons() == ["its sheet changed"]
    import_source(with_specs, published / VERDICT, overwrite=True)
    assert reasons() == [None]
    import_source(with_specs, put(tmp_path / "spec.json", spec(CUP, notes="changed")), overwrite=True)
    assert reasons() == ["its case changed"] and ITEM in Results(with_specs).current_sheets


@pytest.mark.parametrize("order", [1, -1])
def test_a_verdict_outranks_a_table_row_whichever_comes_first(with_specs, published, tmp_path, order):
    table = put(tmp_path / "scores.csv", f"case_id,model,c_mean,d_mean\n{CUP},sdxl,1,1\n")
    for source in (table, published / VERDICT)[::order]:
        import_source(with_specs, source, judge="vlm_judge")
    assert [v.scores.overall for v in Results(with_specs).verdicts] == [7.0]


def test_an_option_picks_one_of_several_and_never_pools_them(with_specs, tmp_path):
    table = put(tmp_path / "t.csv", f"case_id,model,judge,overall\n{CUP},sdxl,a,1\n{CUP},sdxl,b,2\n")
    with pytest.raises(ImageTimeError, match="must pick one: a, b"):
        import_source(with_specs, table, judge="c")
    import_source(with_specs, table, judge="b")
    assert [(v.judge, v.scores.overall) for v in Results(with_specs).verdicts] == [("b", 2.0)]


def test_a_catalog_takes_other_cases_but_no_other_version_of_its_own(workspace, published, tmp_path):
    render_cases(workspace, images=False)
    shutil.copytree(workspace.cases_dir, tmp_path / "out/cases")
    put(tmp_path / f"out/generations/prompt_only/sdxl/{MILK}.png", image_bytes())
    edit(workspace.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml", "one red apple", "one green apple")
    with pytest.raises(InputError, match="--results-only"):
        import_source(workspace, tmp_path / "out")
    assert import_source(workspace, tmp_path / "out", results_only=True).added == {"sheets": 1}
    results = Results(workspace)
    assert [results.why_stale(sheet) for sheet in results.sheets.values()] == ["its case changed"]
    assert import_source(workspace, published).added["specs"] == 2 and len(Results(workspace).cases) == 14


def test_an_unknown_licence_is_supplied_by_importing_again(empty_workspace, published):
    (published / "README.md").unlink()
    assert import_source(empty_workspace, published).licence == "unknown"
    import_source(empty_workspace, published, licence="mit", credit="The Cup Lab")
    import_source(empty_workspace, published)
    sources = load_sources(empty_workspace).values()
    assert [(s.name, s.licence, s.credit) for s in sources] == [("published data", "mit", "The Cup Lab")]


def test_a_hub_address_and_a_cached_snapshot_import_like_the_folder(empty_workspace, published, hub, tmp_path):
    from huggingface_hub import snapshot_download

    commit = upload("lab/cups", snapshot(published))
    result = import_source(empty_workspace, "hf://datasets/lab/cups@main")
    assert (result.source, result.added["sheets"]) == (f"hf://datasets/lab/cups@{commit}", 2)
    cached = snapshot_download("lab/cups", repo_type="dataset", cache_dir=tmp_path / "cache")
    assert import_source(empty_workspace, cached).unchanged == result.added


@pytest.mark.parametrize("source", ["absent", "hf://datasets/lab/absent", "hf://lab/cups", "https://example.org/x"])
def test_a_source_that_is_not_there_gets_one_line(empty_workspace, imagetime, hub, source):
    run = imagetime("-C", empty_workspace.root, "import", source)
    assert (run.status, run.err.count("\n")) == (2, 1)


def test_all_published_specs_import_and_validate(empty_workspace, upstream, imagetime):
    assert import_source(empty_workspace, upstream / "specs").added == {"specs": 750}
    run = imagetime("-C", empty_workspace.root, "validate", "--format", "json")
    assert run.status == 0 and {finding["severity"] for finding in run.json["findings"]} == {"warning"}
