"""A build that fails, is killed or has company leaves a whole release or none, and a rerun ends right."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from curation.core.errors import ImageTimeError
from curation.release.build import package
from curation.release.build.builder import build_release
from curation.release.build.staging import HashingFile
from curation.release.verify.checks import check_release
from curation.render import cases
from support.releases import CUP, add_model
from support.samples import image_bytes, imported_spec, put, snapshot, spec

# Dies, with no chance to tidy up, just before the nth call of one kind on a staging folder.
DIE_AT = """
import os, sys
from curation.cli.app import main
wanted, left = sys.argv[1], [int(sys.argv[2])]
def die(event, arguments):
    if event == wanted and ".release." in str(arguments):
        left[0] -= 1
        if left[0] == 0:
            os._exit(9)
sys.addaudithook(die)
main(["-C", sys.argv[3], "build"])
"""


@pytest.fixture
def outdated(scored):
    """The bytes of a release whose workspace has since gained a model."""
    before = snapshot(build_release(scored).directory)
    add_model(scored, "flux.2-pro")
    return before


def assert_a_rerun_ends_right(workspace, tmp_path):
    release = build_release(workspace).directory
    assert snapshot(release) == snapshot(build_release(workspace, out=tmp_path / "cold").directory)
    assert not list(workspace.root.glob(".release*"))


@pytest.mark.parametrize(("event", "nth"), [("open", 9), ("os.rename", 2)])
def test_a_killed_build_leaves_no_half_release(scored, outdated, tmp_path, event, nth):
    assert subprocess.run([sys.executable, "-c", DIE_AT, event, str(nth), scored.root], check=False).returncode == 9
    assert snapshot(scored.root / "release") in (outdated, {})
    # Even a build that cannot finish puts back what the killed one had moved aside.
    broken = put(imported_spec(scored, "kitchen_broken_v01"), "{")
    with pytest.raises(ImageTimeError):
        build_release(scored)
    assert snapshot(scored.root / "release") == outdated
    broken.unlink()
    assert_a_rerun_ends_right(scored, tmp_path)


def test_a_full_disk_leaves_the_earlier_release(scored, outdated, tmp_path, monkeypatch, imagetime):
    def full(self, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(HashingFile, "write", full)
        run = imagetime("-C", scored.root, "build")
    assert (run.status, ".parquet: No space left" in run.err) == (2, True)
    assert snapshot(scored.root / "release") == outdated
    assert not list(scored.root.glob(".release*"))
    assert_a_rerun_ends_right(scored, tmp_path)


def test_a_failed_move_brings_the_earlier_release_back(scored, outdated, monkeypatch):
    rename = Path.rename

    def refuse_the_new_one(self, target):
        if self.name.endswith(".new"):
            raise PermissionError(errno.EACCES, "in use", str(self))
        return rename(self, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new_one)
    with pytest.raises(PermissionError):
        build_release(scored)
    assert snapshot(scored.root / "release") == outdated


def test_a_sheet_that_changes_while_it_is_packaged_stops_the_build(scored, monkeypatch):
    plan = package.plan_shards

    def swap_then_plan(*arguments):
        put(scored.generations_dir / f"prompt_only/sdxl/{CUP}.png", image_bytes("another"))
        return plan(*arguments)

    monkeypatch.setattr(package, "plan_shards", swap_then_plan)
    with pytest.raises(ImageTimeError, match=f"{CUP}.png.*not what it was"):
        build_release(scored)
    assert not (scored.root / "release").exists()


@pytest.mark.parametrize(("module", "step"), [(cases, "render_loaded"), (package, "plan_shards")])
def test_a_case_that_arrives_during_a_build_is_not_missed_by_the_next(scored, monkeypatch, module, step):
    original = getattr(module, step)

    def add_a_case_first(*arguments, **options):
        put(imported_spec(scored, "kitchen_late_v01"), spec("kitchen_late_v01"))
        return original(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(module, step, add_a_case_first)
        assert build_release(scored).cases == 3
    assert build_release(scored).cases == 4


def test_two_builds_at_once_take_turns(scored):
    with ThreadPoolExecutor(2) as pool:
        first, second = sorted(pool.map(build_release, [scored, scored]), key=lambda built: -built.written)
    assert (first.written, second.written) == (first.files, 0)
    assert check_release(first.directory).findings == ()
