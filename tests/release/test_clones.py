"""A published release that was fetched with `git clone`."""

import pytest
from huggingface_hub import snapshot_download

import curation
from curation.release.push import send
from support.commits import commit, git
from support.hub import upload
from support.pushes import REPO
from support.releases import CUP, add_model
from support.samples import LFS_POINTER, put

SHEET = f"generations/prompt_only/sdxl/{CUP}.png"


def cloned_on_windows(origin, folder):
    commit(origin)
    git(origin, "clone", "--quiet", "--config", "core.autocrlf=true", ".", folder)
    return folder


def published(folder):
    snapshot_download(REPO, repo_type="dataset", local_dir=folder)
    return folder


@pytest.mark.parametrize("files_in_commit", [200, 12], ids=["one commit", "a pull request"])
def test_a_clone_on_windows_verifies(hub, release, tmp_path, monkeypatch, files_in_commit):
    monkeypatch.setattr(send, "FILES_IN_COMMIT", files_in_commit)
    curation.push_release(release, repo_id=REPO)
    clone = cloned_on_windows(published(tmp_path / "origin"), tmp_path / "clone")
    assert curation.verify_release(clone).findings == ()


def test_the_repos_own_attributes_stay_and_ours_is_added_once(hub, scored, tmp_path):
    upload(REPO, {".gitattributes": b"*.png filter=lfs -text"})
    curation.push_release(curation.build_release(scored).directory, repo_id=REPO)
    add_model(scored, "another")
    curation.push_release(curation.build_release(scored).directory, repo_id=REPO)
    lines = (published(tmp_path / "origin") / ".gitattributes").read_text("utf-8").splitlines()
    assert [line for line in lines if not line.startswith("#")] == ["*.png filter=lfs -text", "* -text"]


def test_converted_line_ends_are_named_where_the_repo_does_not_forbid_them(release, tmp_path):
    findings = curation.verify_release(cloned_on_windows(release, tmp_path / "clone")).findings
    assert {x.remedy for x in findings} == {"Clone with `git clone -c core.autocrlf=false`."}


@pytest.mark.parametrize("name", [SHEET, "parquet/prompt_only_scores/sdxl-00000.parquet", "manifest.json"])
def test_verify_names_an_lfs_pointer(release, name):
    put(release / name, LFS_POINTER)
    assert [x.code for x in curation.verify_release(release).findings] == ["lfs-pointer"]


@pytest.mark.parametrize("name", [SHEET, "manifest.json"])
def test_no_workspace_starts_from_an_lfs_pointer(release, tmp_path, name):
    put(release / name, LFS_POINTER)
    with pytest.raises(curation.InputError, match="Git LFS pointer"):
        curation.init_from(tmp_path / "new", release)


@pytest.mark.parametrize("command", ["status", "leaderboard", "build"])
def test_an_lfs_pointer_in_a_workspace_is_named(scored, imagetime, command):
    put(scored.data_dir / SHEET, LFS_POINTER)
    run = imagetime("-C", scored.root, command)
    assert "Git LFS pointer" in " ".join((run.out + run.err).split())
