"""The index changes how long an answer takes, and never the answer."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from curation import Workspace, compare, leaderboard, rename, retire, status
from curation.core.errors import ImageTimeError, InputError
from curation.places import stored
from curation.places.workspace import Results
from curation.store import index, sheets
from curation.store.items import Item
from curation.store.verdicts import store_verdict
from support.samples import MILK, add_sheet, edit, image_bytes, put, snapshot, verdict

MEANS = {"good": 8, "fair": 6, "poor": 2}
NOBODY = 65534


def add_model(workspace, model, score, *, judge="j", **provenance):
    results = Results(workspace)
    for case in results.cases.values():
        sheet = add_sheet(results, item := Item("prompt_only", model, case.id))
        inputs = results.verdict_inputs(case, item.setting, sheet.sha256)
        head = {"kind": "verdict", "status": "scored", "inputs": inputs}
        store_verdict(workspace, judge, item, verdict(case.id, score, score), head | provenance)


def means(workspace):
    return {row.model: row.profile.overall.mean for row in leaderboard(workspace).models}


def answers(workspace):
    results = leaderboard(workspace), compare(workspace, "good", "fair"), status(workspace, inspect=False)
    return [result.to_json() for result in results]


def fill_index(workspace):
    """Files that were written in the present tick of the clock are not indexed, so let it pass."""
    time.sleep(0.05)
    return answers(workspace)


def entries(workspace):
    return sorted((workspace.cache_dir / "index").iterdir())


def edit_in_place(path, old, new):
    before = path.stat()
    edit(path, old, new)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (path.stat().st_size, path.stat().st_ino) == (before.st_size, before.st_ino)


@pytest.fixture
def three(workspace):
    for model, score in MEANS.items():
        add_model(workspace, model, score, parameters={"temperature": 0})
    return workspace


@pytest.fixture
def parsed(monkeypatch):
    """The models whose verdicts or sheet records are parsed from now on."""
    models, read_verdict, load_json = set(), stored.read_verdict, sheets.load_json
    monkeypatch.setattr(stored, "read_verdict", lambda *given: models.add(given[2].model) or read_verdict(*given))
    monkeypatch.setattr(sheets, "load_json", lambda path: models.add(path.parent.name) or load_json(path))
    return models


def test_a_second_run_parses_only_the_folders_that_changed(three, parsed):
    first = fill_index(three)
    assert parsed == set(MEANS)
    parsed.clear()
    assert (answers(three), parsed) == (first, set())
    three.verdict_path("j", Item("prompt_only", "poor", MILK)).unlink()
    assert (leaderboard(three).models[2].coverage.scored, parsed) == (11, {"poor"})


def test_the_index_holds_no_reasons(three):
    fill_index(three)
    assert entries(three) and not any(b"Evidence" in path.read_bytes() for path in entries(three))


@pytest.mark.parametrize(
    "damage",
    [
        Path.unlink,
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.write_bytes(path.read_bytes().replace(b"\xcb\x40\x20", b"\xcb\x40\x22")),
        lambda path: shutil.copyfile(put(path.with_name(".other"), max(path.parent.iterdir()).read_bytes()), path),
        lambda path: (path.unlink(), path.mkdir()),
    ],
    ids=["deleted", "emptied", "cut short", "8.0 turned into 9.0", "another entry in its place", "a folder"],
)
def test_a_damaged_index_changes_no_answer(three, damage, parsed):
    first = fill_index(three)
    for path in entries(three):
        damage(path)
    parsed.clear()
    assert (answers(three), means(three)) == (first, MEANS)
    assert "good" in parsed


@pytest.mark.posix("a time of change that no program can set back")
def test_an_edit_that_keeps_the_size_and_the_time_is_seen(three):
    fill_index(three)
    edit_in_place(three.verdict_path("j", Item("prompt_only", "good", MILK)), '"score": 8', '"score": 2')
    assert means(three)["good"] == (11 * 8 + 2) / 12
    assert compare(three, "good", "fair").record == (11, 0, 1)


def test_a_broken_verdict_is_reported_though_the_index_knew_it(three):
    fill_index(three)
    put(three.verdict_path("j", Item("prompt_only", "poor", MILK)), "{")
    with pytest.raises(InputError, match=f"{MILK}.json.*not valid JSON"):
        leaderboard(three)


def test_a_replaced_sheet_makes_its_verdict_stale(three):
    fill_index(three)
    put(three.sheet_path(item := Item("prompt_only", "good", MILK), ".png"), image_bytes("another"))
    assert [(stale.item, stale.reason) for stale in leaderboard(three).stale] == [(item, "its sheet changed")]


def test_a_folder_written_in_the_present_tick_is_not_indexed(three, monkeypatch):
    tick = three.verdict_path("j", Item("prompt_only", "good", MILK)).stat().st_mtime_ns
    monkeypatch.setattr(index.Index, "_file_system_time", lambda self: tick)
    assert means(three) == MEANS
    assert not list(three.cache_dir.glob("index/verdicts-*"))


def test_changes_to_cases_need_no_change_to_a_verdict_to_be_seen(three):
    fill_index(three)
    edit(three.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml", "action: ", "action: slowly ")
    assert len(leaderboard(three).stale) == 6
    retire(three, MILK, reason="Too easy.")
    assert len(leaderboard(three).stale) == 3


@pytest.mark.posix("a time of change that no program can set back")
def test_an_edit_to_a_concept_that_keeps_the_size_and_the_time_is_seen(three):
    fill_index(three)
    edit_in_place(path := three.catalog_dir / "kitchen/pour_milk_into_a_glass.yaml", "action: pour", "action: tip ")
    assert len(leaderboard(three).stale) == 6
    edit_in_place(path, "action:", "akshun:")
    time.sleep(0.05)
    for _ in range(2):
        with pytest.raises(InputError, match=r'glass\.yaml:\d+.*unknown key "akshun"'):
            leaderboard(three)


def test_a_rename_that_came_by_git_is_seen(three, tmp_path):
    fill_index(three)
    other = Workspace(shutil.copytree(three.root, tmp_path / "clone", ignore=shutil.ignore_patterns("data")))
    rename(other, "kitchen_pour_milk_into_a_glass", "kitchen_fill_a_glass")
    shutil.rmtree(three.catalog_dir)
    shutil.copytree(other.root, three.root, dirs_exist_ok=True)
    assert "kitchen_fill_a_glass_v01" in {case.case_id for case in compare(three, "good", "fair").cases}


@pytest.mark.posix("permissions")
@pytest.mark.parametrize("has_index", [False, True])
def test_a_read_only_workspace_gives_the_same_answers(three, has_index):
    expected = fill_index(three)
    with tempfile.TemporaryDirectory() as folder:
        skip = None if has_index else shutil.ignore_patterns(".cache")
        root = shutil.copytree(three.root, Path(folder, "copy"), ignore=skip)
        before, user = snapshot(root), os.geteuid()
        for path in (Path(folder), root, *root.rglob("*")):
            path.chmod(0o555)
        # Permissions do not bind root.
        os.seteuid(user or NOBODY)
        try:
            found = answers(Workspace(root))
        finally:
            os.seteuid(user)
        assert (found, snapshot(root)) == (expected, before)


def test_commands_that_fill_the_index_at_once_agree(three, parsed):
    command = [sys.executable, "-m", "curation", "-C", three.root, "leaderboard", "--format", "json"]
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
    for run in runs:
        assert {row["model"]: row["overall"] for row in json.loads(run.communicate()[0])["models"]} == MEANS
    parsed.clear()
    assert (means(three), parsed) == (MEANS, set())


def test_compare_loads_no_other_model(three, monkeypatch):
    fill_index(three)
    loaded, read = set(), stored.StoredResults._verdicts_in
    monkeypatch.setattr(stored.StoredResults, "_verdicts_in", lambda s, f: loaded.add(f[0].model) or read(s, f))
    assert (compare(three, "good", "fair").difference.overall.mean, loaded) == (2, {"good", "fair"})


@pytest.mark.posix("a time of change that no program can set back")
def test_compare_knows_which_protocol_is_the_commonest_among_all_models(three):
    for model in ("fourth", "fifth"):
        add_model(three, model, 5, parameters={"temperature": 0})
    fill_index(three)
    for model in ("poor", "fourth", "fifth"):
        for path in (three.evaluations_dir / "j" / model).rglob("*.json"):
            edit_in_place(path, '"temperature": 0', '"temperature": 1')
    with pytest.raises(ImageTimeError, match=r'"good" has no current scores.*These have: fifth, fourth, poor\.'):
        compare(three, "good", "fair", judge="j")
    ((_, ranking),) = leaderboard(three, judge="j").other_rankings
    assert compare(three, "good", "fair", judge=ranking).better == "good"


def test_compare_knows_of_a_judge_that_scored_only_other_models(three):
    add_model(three, "poor", 3, judge="second")
    with pytest.raises(ImageTimeError, match="--judge second"):
        compare(three, "good", "fair")


def test_compare_lists_every_model_for_a_misspelt_name(three):
    with pytest.raises(ImageTimeError, match=r'These have: fair, good, poor\. Did you mean "poor"'):
        compare(three, "good", "poot")
