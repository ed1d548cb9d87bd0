"""What a push refuses to undo, and what lets it through. Ann and Bob are two maintainers' workspaces."""

import json
import shutil

import pytest

from curation.authoring.history import rename, retire
from curation.core.errors import ImageTimeError
from curation.importers.importer import import_source
from curation.importers.init_from import init_from
from curation.places.workspace import Results
from curation.release.push import send
from curation.release.push.publisher import push_release
from curation.store.items import Item
from curation.store.lineage import Lineage
from curation.store.paths import ANCESTORS
from curation.store.references import ReferenceKind, store_reference
from curation.store.sheets import store_record
from curation.store.workspace import Workspace
from support.hub import upload
from support.pushes import FORMAT_1, REPO, blocked, build, push
from support.releases import CUP, TAP, add_model, remove_model
from support.samples import MILK, add_sheet, add_verdict, edit, image_bytes, imported_spec, put, snapshot, spec, verdict

pytestmark = pytest.mark.slow

ADDRESS = f"hf://datasets/{REPO}"
ITEM = Item("prompt_only", "sdxl", CUP)
SHEET = f"generations/prompt_only/sdxl/{CUP}.png"
VERDICT = f"evaluations/test-judge/sdxl/prompt_only/{CUP}.json"
MUG = "kitchen_mug_v01"
REFERENCE = f"cases/{CUP}/references/reference.png"
REFUSAL = f"metadata/generation_records.jsonl: the refusal of prompt_only/shy/{CUP}"


def holds(hub, workspace):
    """But for the files into which a push writes the repo's name, and the release that it replaces."""
    published, built = hub.files(REPO), snapshot(workspace.root / "release")
    own = {path: published[path] for path in (ANCESTORS, "manifest.json", "croissant.json")}
    card = built["README.md"].replace(b"NAMESPACE/NAME", REPO.encode())
    return published.items() >= (built | own | {"README.md": card}).items()


def copy_of(workspace):
    return Workspace(shutil.copytree(workspace.root, workspace.root.with_name("copy")))


def rescore(workspace):
    results = Results(workspace)
    add_verdict(results, results.sheets[ITEM], verdict(CUP, c=9, d=9))


def refuse(workspace):
    store_record(workspace, Item("prompt_only", "shy", CUP), "refused", {})


def add_reference(workspace, case_id, kind=ReferenceKind.SUPPLIED, seed=0):
    store_reference(workspace, Results(workspace).cases[case_id], image_bytes(seed), ".png", kind)


@pytest.fixture(params=["commit", "merge", "create_pr"])
def route(request, monkeypatch):
    """The options for each way in which a release reaches the Hub."""
    monkeypatch.setattr(send, "FILES_IN_COMMIT", 1000 if request.param == "commit" else 8)
    return {"create_pr": request.param == "create_pr"}


@pytest.mark.parametrize("flags", [[], ["--allow-delete"], ["--create-pr"]])
def test_a_colleagues_correction_stops_the_push_which_names_it_and_says_how_to_catch_up(
    hub, ann, bob, imagetime, flags
):
    rescore(bob)
    push(bob)
    add_model(ann, "flux.2-pro")
    hub.set_faults([])
    run = imagetime("push-release", "--release", build(ann), "--repo-id", REPO, *flags)
    assert (run.status, hub.writes) == (2, [])
    assert f"1 file: {VERDICT}." in run.err and f"imagetime import {ADDRESS}" in run.err and "--overwrite" in run.err
    assert imagetime("push-release", "--release", build(ann), "--repo-id", REPO, "--overwrite").status == 0
    assert holds(hub, ann)


def test_catching_up_keeps_the_work_of_both(hub, ann, bob):
    rescore(bob)
    refuse(bob)
    retire(bob, TAP, reason="Ambiguous.")
    push(bob)
    corrected = hub.files(REPO)[VERDICT]
    add_model(ann, "flux.2-pro")
    assert {VERDICT, REFUSAL, "source/history.yaml"} <= set(blocked(ann)["unseen"])
    import_source(ann, ADDRESS)
    push(ann)
    files = hub.files(REPO)
    assert files[VERDICT] == corrected and SHEET.replace("sdxl", "flux.2-pro") in files
    assert b'"refused"' in files["metadata/generation_records.jsonl"]
    assert not [path for path in files if TAP in path and not path.startswith("source/")]
    import_source(Workspace(bob.root), ADDRESS)
    assert push(bob).size == 0


def test_catching_up_does_not_bring_back_what_a_colleague_removed(hub, ann, bob):
    remove_model(bob, "sdxl")
    push(bob, allow_delete=True)
    import_source(ann, ADDRESS)
    push(ann)
    assert SHEET not in hub.files(REPO)


def test_a_descendant_corrects_a_score_with_no_flag_and_its_earlier_release_cannot_undo_that(hub, ann, tmp_path):
    earlier = shutil.copytree(ann.root / "release", tmp_path / "earlier")
    rescore(ann)
    assert VERDICT in push(ann).changed and holds(hub, ann)
    with pytest.raises(ImageTimeError, match="does not descend"):
        push_release(earlier, repo_id=REPO)


def test_removing_unseen_results_needs_both_flags_and_a_dry_run_lists_every_blocker(hub, ann, bob, imagetime):
    add_model(bob, "flux.2-pro")
    push(bob)
    hub.commit(REPO, {"README.md": b"Edited on the Hub", ".huggingface.yaml": b"configs: []"})
    theirs = sorted(p for p in hub.files(REPO) if "flux" in p and p.startswith(("generations", "evaluations")))
    assert blocked(ann) == {"unseen": theirs, "foreign": ["README.md"], "stray": [".huggingface.yaml"], "lost": theirs}
    run = imagetime("push-release", "--release", ann.root / "release", "--repo-id", REPO, "--dry-run")
    assert run.status == 1 and "Refused (4)" in run.out and "6 files" in run.out and "and 1 more" in run.out
    assert blocked(ann, overwrite=True) == {"lost": theirs}
    assert blocked(ann, allow_delete=True).keys() == {"unseen", "foreign", "stray"}
    push(ann, overwrite=True, allow_delete=True)
    assert holds(hub, ann) and hub.files(REPO).keys() == snapshot(ann.root / "release").keys()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda bob: edit(bob.judge_prompt_path(), "You", "Dear judge, you"), "vlm_as_judge_scoring_prompt.md"),
        (lambda bob: put(Results(bob).cases[TAP].path, spec(TAP, difficulty="hard")), f"cases/{TAP}/process_spec.json"),
        (lambda bob: add_reference(bob, TAP), f"cases/{TAP}/references/reference.png"),
        (lambda bob: remove_model(bob, "sdxl"), SHEET),
        (refuse, REFUSAL),
    ],
    ids=["judge prompt", "spec", "reference", "removal", "refusal"],
)
def test_every_kind_of_a_colleagues_work_is_safe(ann, bob, change, named):
    change(bob)
    push(bob, allow_delete=True)
    assert any(path.endswith(named) for path in blocked(ann, allow_delete=True)["unseen"])


def test_a_release_that_only_adds_needs_no_descent(hub, ann, bob):
    add_model(bob, "flux.2-pro")
    push(bob)
    add_model(ann, "flux.2-pro")
    add_model(ann, "z-image-turbo")
    push(ann)
    assert holds(hub, ann)


def test_a_different_list_of_ancestors_alone_is_up_to_date(hub, ann):
    push(ann, tag="v1.0.0")
    put(ann.root / "release/.ancestors.json", Lineage("", "", ("a" * 64,)).to_bytes())
    hub.set_faults([])
    again = push_release(ann.root / "release", repo_id=REPO, tag="v1.0.0")
    assert (hub.writes, again.changed, again.tagged) == ([], (), True)
    assert ".ancestors.json" in hub.files(REPO)


@pytest.mark.parametrize("damage", [b"{", b'{"format_version": 1, "manifests": ["short"]}', None])
def test_a_damaged_list_of_ancestors_is_found_before_the_hub_is_contacted(hub, release, tmp_path, damage):
    (path := release / ".ancestors.json").unlink(missing_ok=True)
    put(path, damage) if damage else path.symlink_to(put(tmp_path / "elsewhere.json", Lineage("", "").to_bytes()))
    with pytest.raises(ImageTimeError, match=r"\.ancestors\.json"):
        push_release(release, repo_id=REPO)
    assert hub.requests == []


@pytest.mark.parametrize("path", ["README.md", "metadata/leaderboard.csv", VERDICT, SHEET])
def test_a_file_edited_on_the_hub_is_not_replaced_or_removed_even_by_a_descendant(hub, ann, path):
    # The same size, so that only the content gives it away.
    upload(REPO, {path: hub.files(REPO)[path][:-1] + b" "})
    assert blocked(ann) == {"foreign": [path]}
    remove_model(ann, "sdxl")
    assert blocked(ann, allow_delete=True) == {"foreign": [path]}
    push(ann, allow_delete=True, overwrite=True)
    assert holds(hub, ann) and hub.files(REPO).keys() == snapshot(ann.root / "release").keys()


def test_someone_elses_dataset_is_not_replaced_and_its_other_files_always_stay(hub, scored):
    kept = {"Intro.png": image_bytes(), "scores/prompt_only/a.json": b"{}", "metadata/theirs.csv": b"a"}
    replaced = {"README.md": b"# Theirs", "manifest.json": b'{"files": ["Intro.png"]}', "metadata/cases.jsonl": b"{}"}
    upload(REPO, kept | replaced)
    assert blocked(scored, allow_delete=True) == {"foreign": sorted(replaced)}
    push(scored, overwrite=True)
    assert holds(hub, scored) and hub.files(REPO).items() >= kept.items()
    assert hub.files(REPO).keys() == kept.keys() | snapshot(scored.root / "release").keys()


def test_dropping_a_case_or_a_refusal_needs_permission(hub, scored):
    put(imported_spec(scored, "extra_v01"), spec("extra_v01"))
    refuse(scored)
    push(scored)
    shutil.rmtree(imported_spec(scored, "extra_v01").parent)
    remove_model(scored, "shy")
    assert blocked(scored) == {"lost": ["cases/extra_v01/process_spec.json", REFUSAL]}
    with pytest.raises(ImageTimeError, match=r"1 published case: .*imagetime retire.*\n.*1 recorded refusal"):
        push(scored)
    push(scored, allow_delete=True)
    assert holds(hub, scored) and hub.files(REPO).keys() == snapshot(scored.root / "release").keys()


@pytest.mark.parametrize("kind", [ReferenceKind.SUPPLIED, ReferenceKind.GENERATED])
def test_a_sketch_may_be_replaced_by_anyone_but_a_real_reference_not_by_a_sketch(hub, workspace, kind):
    push(workspace)
    other = copy_of(workspace)
    add_model(workspace, "sdxl")
    push(workspace)
    add_model(other, "sdxl")
    add_reference(other, MILK, kind)
    push(other)
    add_reference(other, MILK, kind, seed=1)
    push(other)
    shutil.rmtree(other.reference_path(MILK).parent)
    assert blocked(other) == {"lost": [f"cases/{MILK}/references/reference.png"]}


def test_a_retired_case_goes_with_no_flag_even_if_it_was_renamed_first(hub, ann):
    add_reference(ann, CUP)
    refuse(ann)
    push(ann)
    rename(ann, CUP, MUG)
    retire(Workspace(ann.root), MUG, reason="Ambiguous.")
    assert {SHEET, VERDICT, REFERENCE} <= set(push(ann).deleted) and holds(hub, ann)


def test_a_rename_needs_no_flag_only_for_what_it_carries_to_the_new_id(hub, ann, tmp_path):
    add_reference(ann, CUP)
    refuse(ann)
    push(ann)
    rename(ann, CUP, MUG)
    careless = copy_of(ann)
    remove_model(careless, "sdxl")
    remove_model(careless, "shy")
    shutil.rmtree(careless.reference_path(MUG).parent)
    assert set(blocked(careless)["lost"]) >= {SHEET, VERDICT, REFERENCE, REFUSAL}
    assert not [path for path in blocked(careless)["lost"] if "gpt" in path or path.endswith("spec.json")]
    push(ann)
    assert {path.replace(CUP, MUG) for path in (SHEET, VERDICT, REFERENCE)} <= hub.files(REPO).keys()
    assert not [path for path in hub.files(REPO) if CUP in path]


def test_a_case_that_is_renamed_and_changed_sheds_its_results_only_with_the_flag(ann):
    rename(ann, CUP, MUG)
    edit(Results(Workspace(ann.root)).cases[MUG].path, "put a cup", "put a mug")
    assert {SHEET, VERDICT} <= set(blocked(ann)["lost"])
    assert {SHEET, VERDICT} <= set(push(ann, allow_delete=True).deleted)


def test_a_renamed_concept_keeps_its_results_and_one_that_lost_them_is_stopped(hub, workspace):
    add_model(workspace, "sdxl")
    push(workspace)
    rename(workspace, "kitchen_pour_milk_into_a_glass", "kitchen_fill_a_glass")
    assert blocked(workspace) == {}
    remove_model(workspace, "sdxl")
    assert f"generations/prompt_only/sdxl/{MILK}.png" in blocked(workspace)["lost"]


def test_a_spec_that_is_only_laid_out_anew_or_another_prompt_excuses_nothing(ann):
    put(imported_spec(ann, CUP), json.dumps(spec(CUP)))
    put(template := ann.templates_dir / "reference_prompt.md.j2", template.read_text() + "\nIn colour.\n")
    remove_model(ann, "sdxl")
    assert {SHEET, VERDICT} <= set(blocked(ann)["lost"])


def test_a_new_reference_excuses_no_result(hub, scored):
    add_reference(scored, CUP)
    build(scored)
    results = Results(scored)
    add_verdict(results, add_sheet(results, Item("scaffold_standard", "other", CUP)), verdict(CUP))
    push(scored)
    add_reference(scored, CUP, seed=1)
    lost = [
        f"evaluations/test-judge/other/scaffold_standard/{CUP}.json",
        f"generations/scaffold_standard/other/{CUP}.png",
    ]
    assert blocked(scored) == {"lost": lost}


def test_a_verdict_goes_with_the_sheet_that_was_replaced_even_by_another_format(ann):
    add_sheet(Results(ann), ITEM, image_bytes(7, "JPEG"))
    pushed = push(ann)
    assert (pushed.added, pushed.deleted) == ((SHEET.replace(".png", ".jpg"),), (VERDICT, SHEET))


@pytest.mark.parametrize("moment", ["newpr", "preupload", "commit"])
def test_a_colleagues_push_after_the_check_is_not_undone(hub, ann, route, moment):
    if moment == "newpr" and send.FILES_IN_COMMIT == 1000:
        moment = "yaml"
    rescore(ann)
    add_model(ann, "flux.2-pro")
    release = build(ann)
    hub.set_faults([], before={(moment, 1): lambda: hub.commit(REPO, {VERDICT: b"Bob's"})})
    with pytest.raises(ImageTimeError, match="someone else committed"):
        push_release(release, repo_id=REPO, **route)
    assert hub.files(REPO)[VERDICT] == b"Bob's"
    assert [request.status for request in hub.repos[REPO].pull_requests if request.status != "merged"] in (
        [],
        ["closed"],
    )
    assert blocked(ann) == {"foreign": [VERDICT]}


def test_a_release_of_format_1_is_pushed_and_its_workspace_carries_on_from_it(hub, tmp_path):
    stored = shutil.copytree(FORMAT_1, tmp_path / "stored")
    push_release(stored / "release", repo_id=REPO)
    assert hub.files(REPO) == snapshot(stored / "release")
    hub.set_faults([])
    push_release(stored / "release", repo_id=REPO)
    assert hub.writes == []
    workspace = Workspace(stored / "workspace")
    (stored / "release").rename(workspace.root / "release")
    remove_model(workspace, "other")
    assert blocked(workspace).keys() == {"lost"}
    push(workspace, allow_delete=True)
    assert holds(hub, workspace) and hub.files(REPO).keys() == snapshot(workspace.root / "release").keys()


def test_a_workspace_made_from_someone_elses_dataset_makes_an_ordinary_first_push_to_a_new_repo(hub, tmp_path):
    theirs = {
        "README.md": b"---\nlicense: cc-by-4.0\n---\n",
        f"cases/{CUP}/process_spec.json": json.dumps(spec(CUP)).encode(),
        SHEET: image_bytes(),
    }
    upload("them/benchmark", theirs)
    init_from(tmp_path / "mine", "hf://datasets/them/benchmark")
    workspace = Workspace(tmp_path / "mine")
    assert push(workspace).new_repo and holds(hub, workspace)
    with pytest.raises(ImageTimeError, match=r"outside a release: README\.md"):
        push_release(build(workspace), repo_id="them/benchmark")
