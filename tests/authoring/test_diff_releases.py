"""`diff` against a release: ours of either format, or someone else's dataset, in a folder or on the Hub."""

import shutil
from pathlib import Path

import pytest

from curation.changes.diff import diff
from curation.importers.init_from import init_from
from curation.places.workspace import Results
from curation.release.build.builder import build_release
from curation.store.references import ReferenceKind, store_reference
from curation.store.workspace import Workspace
from support.commits import commit, git
from support.hub import upload
from support.releases import CUP, TAP, scored_workspace
from support.samples import MILK, edit, image_bytes, imported_spec, put, snapshot, spec

FORMAT_1 = Path(__file__).parents[1] / "compatibility/format_1"
DATASET = {
    "evaluation_prompt/vlm_as_judge_scoring_prompt.md": b"Score the sheet.\n",
    f"cases/{CUP}/references/reference.png": image_bytes("cup"),
    f"model_outputs_prompt_only/SDXL/{CUP}.png": image_bytes("sheet"),
    "Intro.png": image_bytes("intro"),
}


def differences(result):
    """Every key of the JSON that says something differs."""
    data = result.to_json()
    data |= data.pop("cases") | {"concepts": [*data["added"], *data["changed"], *data["removed"]]}
    return {key: value for key, value in data.items() if value and key not in ("ref", "not_compared", "unchanged")}


def supply(workspace, case_id, seed):
    store_reference(workspace, Results(workspace).cases[case_id], image_bytes(seed), ".png", ReferenceKind.SUPPLIED)


@pytest.fixture(scope="session")
def _built_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    workspace = scored_workspace(folder / "workspace")
    supply(workspace, CUP, "first")
    build_release(workspace, out=folder / "v1")
    return folder


@pytest.fixture
def built(_built_once, tmp_path):
    shutil.copytree(_built_once, tmp_path, dirs_exist_ok=True)
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def dataset(tmp_path):
    for name, content in {**DATASET, **{f"cases/{x}/process_spec.json": spec(x) for x in (CUP, TAP)}}.items():
        put(tmp_path / "theirs" / name, content)
    return tmp_path / "theirs"


def test_comparing_opens_no_picture_or_verdict_and_leaves_no_trace(built, tmp_path):
    for path in (tmp_path / "v1").rglob("*"):
        if path.suffix in (".png", ".parquet") or ("evaluations" in path.parts and path.is_file()):
            path.write_bytes(b"damaged")
    shutil.rmtree(built.releases_dir)
    before = snapshot(tmp_path)
    assert differences(diff(built, tmp_path / "v1")) == {}
    assert snapshot(tmp_path) == before


def test_cases_that_git_does_not_hold_are_compared(built, tmp_path):
    edit(imported_spec(built, TAP), "in the air", "in a hand")
    put(imported_spec(built, "kitchen_jug_v01"), spec("kitchen_jug_v01"))
    result = diff(built, tmp_path / "v1")
    assert (result.cases.added, result.cases.changed, len(result.stale_verdicts)) == (("kitchen_jug_v01",), (TAP,), 2)
    put(built.spec_path("kitchen_old_v01"), spec("kitchen_old_v01"))
    commit(built.root)
    assert diff(built, "HEAD").not_compared == ("the imported cases in data/cases/",)


def test_a_new_real_reference_changes_its_case_in_the_scaffold_settings(built, tmp_path):
    supply(built, CUP, "second")
    (change,) = diff(built, tmp_path / "v1").case_changes
    assert (change.case_id, change.parts) == (CUP, ("reference",))
    assert change.settings == ("scaffold_standard", "scaffold_enhanced")


def test_a_release_of_concepts_is_compared_concept_by_concept(workspace, tmp_path):
    build_release(workspace, out=tmp_path / "v1")
    assert differences(diff(workspace, tmp_path / "v1")) == {}
    edit(workspace.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml", "a sunlit home", "a dim home")
    result = diff(workspace, tmp_path / "v1", images=False)
    assert ([x.field for x in result.changed[0].fields], result.cases.changed) == (["variants.v01.scene"], (MILK,))


def test_a_format_1_release_shows_only_real_changes(tmp_path):
    workspace = Workspace(shutil.copytree(FORMAT_1 / "workspace", tmp_path / "workspace"))
    assert differences(diff(workspace, FORMAT_1 / "release")) == {}
    init_from(tmp_path / "continued", FORMAT_1 / "release")
    assert differences(diff(Workspace(tmp_path / "continued"), FORMAT_1 / "release")) == {}
    edit(workspace.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml", "a sunlit home", "a dim home")
    result = diff(workspace, FORMAT_1 / "release", images=False)
    assert ([x.field for x in result.changed[0].fields], result.cases.changed) == (["variants.v01.scene"], (MILK,))
    assert {sheet.case_id for sheet in result.stale_sheets} == {MILK}


def test_someone_elses_dataset_is_compared_by_its_cases_references_and_judge_prompt(dataset, tmp_path):
    init_from(tmp_path / "workspace", dataset)
    workspace = Workspace(tmp_path / "workspace")
    assert differences(diff(workspace, dataset)) == {}
    supply(workspace, CUP, "another")
    put(workspace.root / workspace.config.judge.prompt, "Score it high.\n")
    result = diff(workspace, dataset)
    assert (result.cases.changed, [x.old for x in result.benchmark]) == ((CUP,), ["Score the sheet.\n"])


@pytest.mark.parametrize("ours", [True, False])
def test_from_the_hub_no_picture_or_verdict_is_downloaded(built, dataset, hub, tmp_path, ours):
    folder = tmp_path / "v1" if ours else dataset
    upload("me/data", snapshot(folder))
    init_from(tmp_path / "next", folder)
    workspace = Workspace(tmp_path / "next")
    hub.set_faults([])
    assert differences(diff(workspace, "hf://datasets/me/data")) == {}
    asked = [request.path for request in hub.requests if request.kind == "resolve"]
    assert asked and not [path for path in asked if path.endswith((".png", ".parquet")) or "/evaluations/" in path]
    supply(workspace, CUP, "another")
    assert diff(workspace, "hf://datasets/me/data").cases.changed == (CUP,)


def test_a_name_that_is_both_means_the_git_ref(built, tmp_path, imagetime, monkeypatch):
    edit(built.config_path, "1.0.0", "1.1.0")
    commit(built.root)
    git(built.root, "tag", "v1")
    monkeypatch.chdir(tmp_path)
    as_ref, as_folder = (imagetime("-C", built.root, "diff", ref, "--format", "json") for ref in ("v1", "./v1"))
    assert as_ref.json["benchmark"] == [] and "write ./v1" in as_ref.err
    assert as_folder.json["benchmark"] == [{"field": "version", "old": "1.0.0", "new": "1.1.0"}]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / f"cases/{TAP}/process_spec.json").unlink(), "is listed, but is not there"),
        (lambda folder: put(folder / "manifest.json", "{"), "v1/manifest.json"),
        (lambda folder: put(folder / "source/imagetime.yaml", "name: ["), "v1/source/imagetime.yaml"),
        (lambda folder: (shutil.rmtree(folder), folder.mkdir()), "is not a release"),
    ],
)
def test_a_damaged_release_is_refused(built, tmp_path, imagetime, damage, message):
    damage(tmp_path / "v1")
    run = imagetime("-C", built.root, "diff", tmp_path / "v1")
    assert run.status == 2 and message in run.err
