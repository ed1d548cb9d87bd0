"""Replacing, mending, retiring and renaming cases."""

import json
import shutil

import pytest

import curation
from curation.core.schemas import is_valid
from curation.places.workspace import load_cases
from support.releases import commit, git, ranking, stale
from support.running import FLUX, GPT, point_at
from support.samples import CONCEPTS, MILK, edit, image_bytes, imported_spec, put, snapshot, spec

CUP, TAP = "kitchen_cup", "repair_tap_v01"
POUR = MILK.removesuffix("_v01")


def add_concept(workspace, name, replaces=None):
    text = (CONCEPTS / "kitchen/crack_an_egg_into_a_bowl.yaml").read_text("utf-8")
    return put(workspace.catalog_dir / f"kitchen/{name}.yaml", f"replaces: {replaces}\n" * bool(replaces) + text)


def history(release):
    rows = [json.loads(line) for line in (release / "metadata/case_history.jsonl").read_text("utf-8").splitlines()]
    assert all(is_valid(row, "case_history_row") for row in rows)
    return [tuple(row.values()) for row in rows]


def codes(workspace):
    return [finding.code for finding in curation.validate(workspace, errors_only=True).findings]


def test_a_concept_with_an_imported_id_must_say_that_it_replaces_it(a):
    add_concept(a, "cup")
    assert set(codes(a)) == {"mixed-cases"}
    add_concept(a, "cup", "kitchen_cupp")
    assert codes(a) == ["unknown-case", "mixed-cases", "mixed-cases"]
    add_concept(a, "cup", CUP)
    assert codes(a) == [] and not load_cases(a)[f"{CUP}_v01"].imported
    assert {case for case, _ in stale(a)} == {f"{CUP}_v01", f"{CUP}_v02"}
    release = curation.build_release(a).directory
    assert history(release) == [] and "differ in kind" in (release / "README.md").read_text("utf-8")


def test_a_concept_of_another_id_retires_the_one_that_it_replaces(a):
    add_concept(a, "egg", CUP)
    assert stale(a) == [] and ranking(a, "imported")[GPT] == (2, 7.0)
    assert history(curation.build_release(a).directory) == [
        (f"{CUP}_v0{n}", "retired", "kitchen_egg", "Replaced by a concept.") for n in (1, 2)
    ]


def test_a_case_that_format_1_kept_in_data_survives_being_replaced(empty_workspace):
    put(imported_spec(empty_workspace, f"{CUP}_v01"), spec(f"{CUP}_v01"))
    curation.render_cases(empty_workspace)
    concept = add_concept(empty_workspace, "cup", CUP)
    curation.render_cases(empty_workspace, images=False)
    concept.unlink()
    assert [case.spec for case in load_cases(empty_workspace).values()] == [spec(f"{CUP}_v01")]


def test_mending_an_imported_spec_makes_its_results_stale_and_flags_its_reference(a, tmp_path):
    edit(a.imported_cases_dir / TAP / "process_spec.json", "on a tray", "on a sink")
    assert {case for case, _ in stale(a)} == {TAP}
    assert (TAP, "its case changed after it was supplied") in stale(a)
    picture = shutil.copy(a.reference_path(TAP), tmp_path / f"{TAP}.png")
    assert curation.import_source(a, picture, references=True).unchanged == {"references": 1}
    assert curation.import_source(a, picture, references=True, overwrite=True).replaced == {"references": 1}
    assert (TAP, "its case changed after it was supplied") not in stale(a)


def test_a_retired_case_keeps_its_files_and_is_neither_ranked_stale_nor_released(a, imagetime):
    before = snapshot(a.data_dir)
    for name, *more in ((TAP, "--superseded-by", POUR), (MILK,)):
        assert imagetime("-C", a.root, "retire", name, "--reason", "Too easy.", *more).status == 0
    assert snapshot(a.data_dir) == before and stale(a) == [] and codes(a) == []
    assert ranking(a, "test-judge") == {"sdxl": (4, 3.0)}
    built = curation.build_release(a)
    assert (built.cases, built.stale) == (4, {}) and curation.verify_release(built.directory).ok
    assert history(built.directory) == [(MILK, "retired", None, "Too easy."), (TAP, "retired", POUR, "Too easy.")]
    a.history_path.unlink()
    assert ranking(a, "test-judge") == {"sdxl": (6, 3.0)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("retire", "repair_tapp", "--reason", "x"), 'Did you mean "repair_tap"'),
        (("retire", TAP, "--reason", " "), "why"),
        (("retire", CUP, "--reason", "x", "--superseded-by", f"{CUP}_v02"), "no other case"),
        (("rename", MILK, "kitchen_milk_v01"), "variant cannot be renamed"),
        (("rename", POUR, "kitchn_milk"), 'Did you mean "kitchen"'),
        (("rename", POUR, CUP), "id of another case"),
        (("rename", POUR, "kitchen_milk_v01"), "no _vNN"),
        (("rename", TAP, "../tap_v01"), "cannot be a case id"),
        (("rename", TAP, TAP.upper()), "its id already"),
    ],
)
def test_a_bad_request_is_refused_and_changes_nothing(a, imagetime, arguments, message):
    before = snapshot(a.root)
    run = imagetime("-C", a.root, *arguments)
    assert run.status == 2 and message in run.err
    assert snapshot(a.root) == before


@pytest.fixture
def paid(a, server, monkeypatch):
    """With generated references, and judged sheets in a scaffold setting."""
    workspace = point_at(a, server, monkeypatch)
    curation.generate_references(workspace, FLUX, cases=POUR)
    curation.render_cases(workspace)
    curation.generate(workspace, models=GPT, settings="scaffold_standard")
    curation.judge(workspace, settings="scaffold_standard")
    return workspace


def assert_nothing_to_pay_for(workspace, concept):
    assert stale(workspace) == [] and codes(workspace) == []
    scaffolds = {"settings": "scaffold_standard", "dry_run": True}
    runs = (
        curation.generate_references(workspace, FLUX, cases=concept, dry_run=True),
        curation.generate(workspace, models=GPT, **scaffolds),
        curation.judge(workspace, **scaffolds),
    )
    assert [(run.to_json()["planned"], run.to_json()["up_to_date"]) for run in runs] == [([], 2), ([], 6), ([], 6)]
    assert ranking(workspace, "imported")[GPT] == (4, 7.0)


def test_renames_keep_every_result_current_and_travel_with_the_release(paid, tmp_path, server, monkeypatch):
    results = [snapshot(folder) for folder in (paid.generations_dir, paid.evaluations_dir)]
    curation.rename(paid, POUR, "kitchen_milk")
    curation.rename(paid, "kitchen_milk", "household_milk")
    curation.rename(paid, CUP, "kitchen_mug")
    assert curation.rename(paid, TAP, "repair_faucet_v01").cases == {TAP: "repair_faucet_v01"}
    assert_nothing_to_pay_for(paid, "household_milk")
    assert [snapshot(folder) for folder in (paid.generations_dir, paid.evaluations_dir)] == results
    release = curation.build_release(paid).directory
    assert curation.verify_release(release).findings == ()
    assert (MILK, "renamed", "household_milk_v01", None) in history(release)
    assert json.loads((release / "cases/household_milk_v01/process_spec.json").read_bytes())["domain"] == "household"
    curation.init_from(tmp_path / "next", release)
    assert_nothing_to_pay_for(point_at(curation.Workspace(tmp_path / "next"), server, monkeypatch), "household_milk")
    plain = curation.init_workspace(tmp_path / "plain", empty=True)
    curation.import_source(plain, release)
    assert stale(plain) == [] and plain.history == paid.history


def test_a_rename_that_comes_by_git_keeps_the_results_that_git_does_not_hold(paid, tmp_path):
    commit(paid)
    git(tmp_path, "clone", paid.root, "clone")
    clone = curation.Workspace(tmp_path / "clone")
    curation.rename(clone, POUR, "kitchen_milk")
    curation.rename(clone, CUP, "kitchen_mug")
    commit(clone)
    git(paid.root, "pull", clone.root, "main")
    assert_nothing_to_pay_for(paid, "kitchen_milk")
    assert curation.verify_release(curation.build_release(paid).directory).findings == ()
    assert_nothing_to_pay_for(paid, "kitchen_milk")


def test_a_rename_can_be_undone_and_an_old_id_is_not_free(a):
    before = snapshot(a.imported_dir)
    curation.rename(a, CUP, "kitchen_mug")
    concept = add_concept(a, "cup")
    assert set(codes(a)) == {"id-collision"}
    concept.unlink()
    curation.rename(a, "kitchen_mug", CUP)
    assert stale(a) == [] and snapshot(a.imported_dir).keys() == before.keys()
    assert load_cases(a)[f"{CUP}_v01"].spec == spec(f"{CUP}_v01")


def test_old_ids_are_mapped_in_imports_and_a_retired_case_does_not_come_back(a, dataset, tmp_path):
    curation.rename(a, CUP, "kitchen_mug")
    curation.retire(a, TAP, reason="Unclear.")
    again = curation.import_source(a, dataset)
    assert (again.added, again.replaced, again.misnamed) == ({}, {}, ())
    put(tmp_path / f"sheets/{CUP}_v01.png", image_bytes())
    assert curation.import_source(a, tmp_path / "sheets", model="new").added == {"sheets": 1}
    assert (curation.build_release(a).directory / "generations/prompt_only/new/kitchen_mug_v01.png").is_file()
