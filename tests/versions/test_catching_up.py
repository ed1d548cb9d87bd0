"""Importing a colleague's newer release of the same benchmark."""

import json
import shutil

import pytest

import curation
from curation.places.release import ReleaseFolder
from curation.places.workspace import load_cases
from curation.store.items import Item
from support.releases import add_model, commit, git, ranking, remove_model, stale
from support.running import GPT, edit_config, edit_model, reword_milk
from support.samples import CONCEPTS, MILK, edit, image_bytes, put, snapshot

pytestmark = pytest.mark.slow

TAP, POUR = "repair_tap_v01", MILK.removesuffix("_v01")


def release_of(workspace):
    return curation.build_release(workspace).directory


def descends(workspace, release):
    return ReleaseFolder.read(release).lineage.id in ReleaseFolder.read(release_of(workspace)).lineage.ids


def correct_score(workspace, score, case_id=TAP):
    path = workspace.verdict_path("test-judge", Item("prompt_only", "sdxl", case_id))
    data = json.loads(path.read_bytes())
    data["scores"]["C0"]["score"] = score
    put(path, json.dumps(data))


def c0(workspace, case_id=TAP):
    path = curation.Workspace(workspace.root).verdict_path("test-judge", Item("prompt_only", "sdxl", case_id))
    return json.loads(path.read_bytes())["scores"]["C0"]["score"]


def rerun_milk(workspace):
    reword_milk(workspace)
    add_model(workspace, "sdxl", c=2, d=4)


CHANGES = {
    "score": lambda w: correct_score(w, 9),
    "model": lambda w: add_model(w, "z-image-turbo"),
    "removed model": lambda w: remove_model(w, GPT),
    "concept": reword_milk,
    "concept, run again": rerun_milk,
    "new concept": lambda w: shutil.copytree(CONCEPTS / "systems", w.catalog_dir / "systems"),
    "removed concept": lambda w: shutil.rmtree(w.catalog_dir / "kitchen"),
    "imported spec": lambda w: edit(w.imported_cases_dir / TAP / "process_spec.json", "tray", "sink"),
    "imported prompt": lambda w: put(w.imported_cases_dir / TAP / "prompts/standard_process_prompt.md", "Draw.\n"),
    "removed imported case": lambda w: shutil.rmtree(w.imported_cases_dir / TAP),
    "retirement": lambda w: curation.retire(w, TAP, reason="Unclear."),
    "renamed concept": lambda w: curation.rename(w, POUR, "kitchen_milk"),
    "renamed imported case": lambda w: curation.rename(w, TAP, "repair_faucet_v01"),
    "reference": lambda w: put(w.reference_path(MILK), image_bytes("photograph")),
    "removed reference": lambda w: shutil.rmtree(w.reference_path(TAP).parent) or w.scaffold_path(TAP).unlink(),
    "level mapping": lambda w: edit(w.rubric_path, "[C3, C9, D1, D14]", "[C0]"),
    "template": lambda w: edit(w.templates_dir / "standard_process_prompt.md.j2", "2x2", "two by two"),
    "configuration": lambda w: edit_config(edit_model(w, "sdxl", name="XL"), lambda c: c.update(version="2.0")),
}


@pytest.mark.parametrize("change", CHANGES)
def test_after_catching_up_the_next_build_is_the_colleagues_release(a, b, change):
    CHANGES[change](b)
    theirs = release_of(b)
    before = snapshot(a.root)
    planned = curation.import_source(a, theirs, dry_run=True)
    assert snapshot(a.root) == before
    assert curation.import_source(a, theirs).to_json() == {**planned.to_json(), "dry_run": False}
    assert snapshot(release_of(a)) == snapshot(theirs)


@pytest.fixture(scope="session")
def corrected_release(_first_once, tmp_path_factory):
    """What `b` releases after correcting one score."""
    b = curation.Workspace(shutil.copytree(_first_once / "b", tmp_path_factory.mktemp("corrected") / "b"))
    correct_score(b, 9, "sports_jump_v01")
    return release_of(b)


@pytest.mark.parametrize(
    "change", [name for name in CHANGES if name not in ("score", "removed model", "removed reference")]
)
def test_catching_up_keeps_what_was_changed_here(a, corrected_release, change):
    theirs = corrected_release
    CHANGES[change](a)
    expected = curation.Workspace(shutil.copytree(a.root, a.root.with_name("expected")))
    correct_score(expected, 9, "sports_jump_v01")
    assert curation.import_source(a, theirs).ok and descends(a, theirs)
    assert (release_of(a) / "manifest.json").read_text("utf-8") == (release_of(expected) / "manifest.json").read_text(
        "utf-8"
    )


def test_a_rename_on_one_side_and_a_correction_on_the_other_both_hold(a, b):
    curation.rename(a, TAP, "repair_faucet_v01")
    correct_score(b, 9)
    curation.import_source(a, release_of(b))
    curation.import_source(b, release_of(a))
    assert (c0(a, "repair_faucet_v01"), c0(b, "repair_faucet_v01"), stale(a), stale(b)) == (9, 9, [], [])


@pytest.mark.parametrize(("option", "score", "word"), [("overwrite", 9, "evening"), ("keep_local", 5, "morning")])
def test_it_stops_where_both_changed_until_told_whose_version_holds(a, b, option, score, word):
    for workspace, new, sentence in ((a, 5, "It is morning."), (b, 9, "It is evening.")):
        correct_score(workspace, new)
        reword_milk(workspace, sentence)
    correct_score(a, 1, "sports_jump_v01")
    theirs, before = release_of(b), snapshot(a.root)
    with pytest.raises(curation.InputError, match="both changed") as stop:
        curation.import_source(a, theirs)
    assert sorted(finding.path.rpartition("/")[2] for finding in stop.value.findings) == [
        "pour_milk_into_a_glass.yaml",
        f"{TAP}.json",
    ]
    assert snapshot(a.root) == before and not descends(a, theirs)
    curation.import_source(a, theirs, **{option: True})
    assert (c0(a), c0(a, "sports_jump_v01")) == (score, 1) and word in load_cases(a)[MILK].stages[0]
    assert descends(a, theirs)
    assert option == "keep_local" or b"morning" in b"".join(snapshot(a.superseded_dir).values())


def test_an_older_release_undoes_nothing(a, b):
    first = shutil.copytree(a.root / "release", a.root.with_name("first"))
    correct_score(b, 9)
    curation.import_source(a, release_of(b))
    assert len(curation.import_source(a, first).kept) == 1 and c0(a) == 9
    add_model(a, "z-image-turbo")
    correct_score(b, 3)
    curation.import_source(b, release_of(a))
    assert c0(b) == 3


def test_the_configuration_keeps_its_comments_and_local_keys(a, b):
    put(
        a.config_path,
        "# Our notes.\n"
        + a.config_path.read_text("utf-8").replace("  backend: bfl", "  backend: bfl\n  base_url: http://127.0.0.1:9"),
    )
    b = edit_config(
        edit_model(b, GPT, parameters={"size": "1:1"}), lambda c: c["models"].append({"id": "new", "backend": "openai"})
    )
    result = curation.import_source(a, release_of(b))
    config = curation.Workspace(a.root).config
    assert a.config_path.read_text("utf-8").startswith("# Our notes.\n")
    assert config.find_model("flux.2-pro").base_url == "http://127.0.0.1:9"
    assert (config.find_model("new").backend, config.find_model(GPT).backend) == (None, None)
    assert config.find_model(GPT).parameters == {"size": "1:1"} and [x.code for x in result.findings] == ["no-backend"]


@pytest.mark.parametrize("options", [{"results_only": True}, {"model": "sdxl"}])
def test_a_release_that_is_taken_in_part_does_not_count_as_seen(a, b, options):
    curation.retire(b, TAP, reason="Unclear.")
    theirs = release_of(b)
    curation.import_source(a, theirs, **options)
    assert not descends(a, theirs)


def clone_of(workspace):
    git(workspace.root.parent, "clone", workspace.root, "clone")
    return curation.Workspace(workspace.root.with_name("clone"))


@pytest.mark.parametrize("results_only", [False, True])
def test_a_fresh_clone_knows_from_git_that_its_sources_are_the_newer(a, results_only):
    commit(a)
    for change in ("concept", "imported spec", "retirement", "level mapping", "configuration", "renamed concept"):
        CHANGES[change](a)
    commit(a)
    clone, published = clone_of(a), shutil.copytree(a.root / "release", a.root.with_name("published"))
    result = curation.import_source(clone, published, results_only=results_only)
    assert (result.source_files, result.not_kept) == ((), ()) and descends(clone, published)
    assert (clone.root / "release/manifest.json").read_text("utf-8") == (release_of(a) / "manifest.json").read_text(
        "utf-8"
    )


def test_a_fresh_clone_does_not_pass_over_a_change_that_never_reached_git(a, b):
    commit(a)
    CHANGES["level mapping"](b)
    clone, theirs = clone_of(a), release_of(b)
    assert curation.import_source(clone, theirs, results_only=True).not_kept == ("evaluation_prompt/rubric.yaml",)
    assert ranking(clone, "test-judge") == {"sdxl": (6, 3.0)} and not descends(clone, theirs)


@pytest.mark.parametrize("renamer", ["a", "b"])
def test_a_concept_that_one_side_renames_and_the_other_rewords_gets_both(a, b, renamer):
    curation.rename(a if renamer == "a" else b, POUR, "kitchen_milk")
    reword_milk(b if renamer == "a" else a)
    curation.import_source(a, release_of(b))
    assert [path.name for path in (a.catalog_dir / "kitchen").iterdir()] == ["milk.yaml"]
    assert "morning" in load_cases(a)["kitchen_milk_v01"].stages[0]


@pytest.mark.parametrize(("option", "name"), [("overwrite", "theirs"), ("keep_local", "ours")])
def test_a_case_that_both_sides_rename_stays_one_case_with_all_its_results(a, b, option, name):
    for workspace, word in ((a, "ours"), (b, "theirs")):
        curation.rename(workspace, POUR, f"kitchen_{word}")
        curation.rename(workspace, TAP, f"repair_{word}_v01")
    add_model(a, "z-image-turbo")
    curation.import_source(a, release_of(b), **{option: True})
    curation.import_source(b, release_of(a))
    for workspace in (a, b):
        assert ranking(workspace, "test-judge") == {"sdxl": (6, 3.0), "z-image-turbo": (6, 7.0)}
        assert {f"kitchen_{name}_v01", f"repair_{name}_v01"} < load_cases(workspace).keys()
        assert len(load_cases(workspace)) == 6 and stale(workspace) == []


def test_renames_of_different_cases_do_not_conflict_over_a_set(a, b):
    curation.rename(a, TAP, "repair_faucet_v01")
    curation.rename(b, "kitchen_cup", "kitchen_mug")
    curation.import_source(a, release_of(b))
    (row,) = curation.leaderboard(a, judge="test-judge", case_set="published").to_json()["models"]
    assert row["n"] == 4 and {"repair_faucet_v01", "kitchen_mug_v01"} < load_cases(a).keys()


@pytest.mark.parametrize("pattern", ["[0-9a-f]*.json", ".ancestors.json"])
def test_a_damaged_record_of_releases_is_named_and_can_be_removed(a, b, pattern):
    add_model(b, "z-image-turbo")
    theirs = release_of(b)
    for path in a.releases_dir.glob(pattern):
        put(path, "{")
    with pytest.raises(curation.InputError, match="record of releases is damaged"):
        curation.import_source(a, theirs)
    shutil.rmtree(a.releases_dir)
    assert curation.import_source(a, theirs).added["verdicts"] == 6 and descends(a, theirs)


@pytest.mark.parametrize("written", [0, 1])
def test_an_import_that_is_interrupted_among_the_sources_can_be_run_again(a, b, written, monkeypatch):
    for change in ("renamed concept", "renamed imported case", "level mapping"):
        CHANGES[change](b)
    theirs, write, calls = release_of(b), curation.Workspace.replace_file, iter(range(written))

    def write_a_few(workspace, path, content, **options):
        if path.is_relative_to(a.root) and next(calls, None) is None:
            raise KeyboardInterrupt
        write(workspace, path, content, **options)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(curation.Workspace, "replace_file", write_a_few)
        curation.import_source(a, theirs)
    curation.import_source(a, theirs)
    assert snapshot(release_of(a)) == snapshot(theirs)
