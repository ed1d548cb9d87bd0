"""What `report` does on disk."""

import inspect
import shutil
from pathlib import Path

import pytest

from curation.cli.scoring import THRESHOLD
from curation.report import site
from curation.report.site import write_report
from support.made_up_results import add_run
from support.samples import put, snapshot


def test_a_rerun_reuses_every_picture_and_writes_the_same_bytes(workspace):
    add_run(workspace, {"sdxl": 5})
    first = write_report(workspace)
    files = snapshot(first.path.parent)
    second = write_report(workspace)
    assert first.path == workspace.root / "site" / "index.html"
    assert (first.drawn, second.drawn, second.reused) == (24, 0, 24)
    assert snapshot(first.path.parent) == files
    assert not any(workspace.root.name.encode() in content or b"/tmp" in content for content in files.values())


def test_the_pictures_of_a_removed_concept_go_and_a_users_own_files_stay(workspace):
    folder = write_report(workspace).path.parent
    own = [put(folder / "CNAME", "example.org"), put(folder / ".git" / "HEAD", "main")]
    (workspace.catalog_dir / "systems" / "board_a_lift.yaml").unlink()
    write_report(workspace)
    assert len(list((folder / "pictures").iterdir())) == 10
    assert all(path.is_file() for path in own)


@pytest.mark.parametrize("name", ["out/index.html", "out/imagetime-site.json", "out"])
def test_anything_but_a_site_is_left_alone(imagetime, empty_workspace, tmp_path, name):
    path = put(tmp_path / name, "mine")
    run = imagetime("-C", empty_workspace.root, "report", "--out", tmp_path / "out")
    assert run.status == 2 and "not a site" in run.err
    assert path.read_text("utf-8") == "mine"


@pytest.mark.parametrize("step", ["writing", "swapping"])
def test_a_failure_leaves_the_old_site_and_no_leftover_files(empty_workspace, tmp_path, monkeypatch, step):
    home, rename = tmp_path / "home", Path.rename
    write_report(empty_workspace, home / "site")
    before = snapshot(home)

    def fail(*arguments):
        raise OSError(28, "No space left on device")

    if step == "writing":
        monkeypatch.setattr(site, "write_page", fail)
    else:
        monkeypatch.setattr(Path, "rename", lambda old, new: (fail if old.name.endswith("new") else rename)(old, new))
    with pytest.raises(OSError, match="No space"):
        write_report(empty_workspace, home / "site", threshold=3)
    assert snapshot(home) == before


@pytest.mark.parametrize("new_is_in_place", [False, True])
def test_a_rerun_mends_what_a_kill_during_the_swap_left(empty_workspace, tmp_path, new_is_in_place):
    home = tmp_path / "home"
    write_report(empty_workspace, home / "site")
    put(home / "site" / "CNAME", "example.org")
    before = snapshot(home)
    (home / "site").rename(home / ".site.imagetime-old")
    if new_is_in_place:
        shutil.copytree(home / ".site.imagetime-old", home / "site", ignore=shutil.ignore_patterns("CNAME"))
    else:
        put(home / ".site.imagetime-new" / "index.html", "half")
    write_report(empty_workspace, home / "site")
    assert snapshot(home) == before


def test_a_damaged_sheet_is_named_and_the_site_is_still_written(imagetime, workspace):
    add_run(workspace, {"sdxl": 5})
    damaged = next(workspace.generations_dir.rglob("*.png"))
    damaged.write_bytes(b"damaged")
    run = imagetime("-C", workspace.root, "report", "--format", "json")
    assert (run.status, run.json["unreadable"]) == (1, 1)
    assert damaged.name in run.err and Path(run.json["path"]).is_file()


def test_the_command_line_has_the_threshold_of_the_api():
    assert inspect.signature(write_report).parameters["threshold"].default == THRESHOLD
