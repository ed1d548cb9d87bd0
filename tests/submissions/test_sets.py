import json
import shutil
from collections import Counter

import pytest

import curation
from support.published import CASES, made_up_dataset
from support.running import GPT, edit_config, reword_milk
from support.samples import CONCEPTS, MILK, put, snapshot

LIFT = "systems_board_a_lift_v01"


def listed(workspace, name):
    return (workspace.root / f"sets/{name}.txt").read_text("utf-8").splitlines()


def selected(workspace, name):
    planned = curation.generate(workspace, models=GPT, case_set=name, dry_run=True).planned
    return [each.item.rpartition("/")[2] for each in planned]


def test_a_sample_of_the_catalog_has_whole_concepts_of_every_domain_and_feature(tmp_path, imagetime):
    workspace = curation.init_workspace(tmp_path / "bench")
    domains = len(workspace.domains)
    assert imagetime("-C", workspace.root, "sample", 2 * domains, "--name", "pilot").status == 0
    pilot = listed(workspace, "pilot")
    assert set(Counter(case_id.partition("_")[0] for case_id in pilot).values()) == {2}
    assert len({case_id[:-4] for case_id in pilot}) == domains
    features = imagetime("-C", workspace.root, "stats", "--set", "pilot", "--format", "json").json["features"]
    assert all(0 < found["cases"] < len(pilot) for found in features.values())
    assert set(curation.sample(workspace, 2 * domains, name="other", seed=1).case_ids) != set(pilot)
    # A larger sample holds the smaller, and follows the domains' sizes.
    larger = curation.sample(workspace, 250, name="larger").case_ids
    counts = Counter(case_id.partition("_")[0] for case_id in larger)
    assert set(pilot) < set(larger) and counts["sports"] >= 2 * counts["occlusion"]


def test_a_sample_never_splits_a_concept_or_replaces_another_set(workspace, imagetime):
    def run(*arguments):
        return imagetime("-C", workspace.root, "sample", *arguments)

    assert "do not add up to 5" in run(5, "--name", "pilot").err
    first = listed(workspace, "pilot")
    assert len(first) == 4 and run(4, "--name", "pilot").status == 0
    for arguments, message in (
        ((6, "--name", "pilot"), "--overwrite"),
        ((1, "--name", "one"), "whole concepts"),
        ((13, "--name", "many"), "12 cases"),
        ((2, "--name", "../outside"), "cannot be the name of a set"),
    ):
        refused = run(*arguments)
        assert refused.status == 2 and message in refused.err
    assert listed(workspace, "pilot") == first and [path.name for path in workspace.sets_dir.iterdir()] == ["pilot.txt"]
    assert run(6, "--name", "pilot", "--overwrite").status == 0 and len(listed(workspace, "pilot")) == 6


def test_a_set_selects_what_is_drawn_judged_and_exported(workspace, server, imagetime, tmp_path):
    def run(*arguments):
        return imagetime("-C", workspace.root, *arguments, "--format", "json").json

    put(workspace.sets_dir / "two.txt", f"{MILK}\r\n\r\n{LIFT} \r\n")
    assert run("export-prompts", "--set", "two", "--out", tmp_path / "out")["prompts"] == 2
    assert len(run("render", "--reference-model", GPT, "--set", "two", "--dry-run")["references"]["planned"]) == 2
    assert run("generate", "--model", GPT, "--set", "two", "--domain", "kitchen")["requests"] == 1
    assert run("generate", "--model", GPT)["requests"] == 11
    run("judge", "--set", "two")
    assert sorted(request.case_id for request in server.requests if request.kind == "chat") == [MILK, LIFT]
    assert run("calibrate", "--set", "two", "--sketches", "--dry-run")["sheets"] <= 2


def test_an_export_leaves_out_what_a_model_has_drawn_unless_it_is_stale(workspace, server, tmp_path):
    def exported():
        result = curation.export_prompts(workspace, tmp_path / "out", model="GPT Image 2")
        lines = (tmp_path / "out/prompts.jsonl").read_bytes().splitlines()
        case_ids = {json.loads(line)["case_id"] for line in lines}
        assert {path.stem for path in (tmp_path / "out/prompt_only").iterdir()} == case_ids
        return result.drawn, {MILK, LIFT} & case_ids

    assert exported() == (0, {MILK, LIFT})
    server.script.append("refuse")
    curation.generate(workspace, models=GPT, cases=[MILK, LIFT])
    assert exported() == (2, set())
    reword_milk(workspace)
    assert exported() == (1, {MILK})


def test_a_set_follows_renames_and_retirements_and_names_a_wrong_line(workspace):
    path = put(workspace.sets_dir / "two.txt", f"{MILK}\n{LIFT}\n")
    curation.rename(workspace, MILK[:-4], "kitchen_pour_milk")
    assert listed(workspace, "two") == ["kitchen_pour_milk_v01", LIFT]
    curation.retire(workspace, LIFT, reason="Unclear.")
    put(path, f"{MILK}\n{LIFT}\n")
    assert selected(workspace, "two") == ["kitchen_pour_milk_v01"]
    put(path, f"{MILK}\nkitchen_pour_mlik_v02\n")
    with pytest.raises(curation.InputError, match=r'two.txt:2: .*Did you mean "kitchen_pour_milk_v02"'):
        selected(workspace, "two")
    assert [(x.code, x.line) for x in curation.validate(workspace).findings] == [("unknown-case", 2)]
    with pytest.raises(curation.ImageTimeError, match="The sets are two"):
        selected(workspace, "three")


def test_sets_travel_and_init_from_lists_its_cases_without_changing_the_release(tmp_path):
    curation.init_from(tmp_path / "a", made_up_dataset(tmp_path / "dataset"))
    a = curation.Workspace(tmp_path / "a")
    assert listed(a, "published") == list(CASES)
    shutil.copytree(CONCEPTS / "occlusion", a.catalog_dir / "occlusion")
    a = edit_config(a, lambda config: config.update(version="1.0.0"))
    release = curation.build_release(a).directory

    def carry_on(name, release):
        curation.init_from(tmp_path / name, release)
        made = curation.Workspace(tmp_path / name)
        assert snapshot(curation.build_release(made).directory) == snapshot(release)
        return made

    b = carry_on("b", release)
    assert listed(b, "published") == list(CASES) and set(CASES) < set(listed(b, "release-1.0.0"))
    shutil.copytree(CONCEPTS / "systems", b.catalog_dir / "systems")
    curation.sample(b, 2, name="pilot")
    c = carry_on("c", curation.build_release(b).directory)
    assert [len(listed(c, name)) for name in ("pilot", "release-1.0.0", "release-1.0.0-2")] == [2, 6, 8]
    assert "sets/pilot.txt" in curation.import_source(a, b.root / "release").source_files
    assert (
        snapshot(curation.build_release(a).directory)["manifest.json"] == snapshot(b.root / "release")["manifest.json"]
    )
