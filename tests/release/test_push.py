"""Pushing with the real client. `route` runs a test once with a single commit, and once through a pull request."""

import shutil
import threading
from pathlib import Path

import httpx2
import pytest
from huggingface_hub import snapshot_download

from curation.cases.imported_cases import CaseRecord
from curation.core.errors import ImageTimeError
from curation.release.build.builder import build_release
from curation.release.push import review, send
from curation.release.push.publisher import push_release
from curation.store.sources import Source, store_sources
from support.hub import datasets_at, running_hub, upload
from support.pushes import REPO, name_repo
from support.releases import CUP, add_model, edit_manifest, rehash, remove_model, scored_workspace
from support.samples import edit, put, snapshot

SHEET = f"generations/prompt_only/sdxl/{CUP}.png"


@pytest.fixture(params=["commit", "merge"])
def route(request, monkeypatch):
    """The kind of request that moves main."""
    monkeypatch.setattr(send, "FILES_IN_COMMIT", 200 if request.param == "commit" else 12)
    return request.param


@pytest.fixture
def scored(scored):
    return name_repo(scored)


@pytest.fixture(scope="module")
def _built_once_with_a_repo(tmp_path_factory):
    return build_release(name_repo(scored_workspace(tmp_path_factory.mktemp("named") / "workspace"))).directory


@pytest.fixture
def release(_built_once_with_a_repo, tmp_path):
    return shutil.copytree(_built_once_with_a_repo, tmp_path / "my rëlease")


@pytest.fixture
def batched(monkeypatch):
    monkeypatch.setattr(send, "FILES_IN_COMMIT", 20)


def push(release, **options):
    return push_release(release, repo_id=REPO, **options)


def moves(hub):
    return len(hub.repos[REPO].history()) - 1


def test_a_pushed_release_is_private_and_loads_at_its_tag(hub, release, tmp_path, imagetime):
    run = imagetime("push-release", "--release", release, "--repo-id", REPO, "--tag", "v1", "--format", "json")
    assert (run.status, run.json["commit"], hub.repos[REPO].private) == (0, hub.repos[REPO].at("v1").sha, True)
    with datasets_at(hub, tmp_path / "cache") as datasets:
        assert len(datasets.load_dataset(REPO, revision="v1", split="test")) == 3
        sheets = datasets.load_dataset(REPO, "prompt_only_generations", revision="v1", split="test")
        assert sheets[0]["image"].size == (48, 48)
        images = [row["image"] for row in sheets.cast_column("image", datasets.Image(decode=False))]
    assert len(images) == 6 and all(image["bytes"] == (release / image["path"]).read_bytes() for image in images)
    folder = snapshot_download(REPO, repo_type="dataset", revision="v1", allow_patterns=["metadata/*"])
    assert snapshot(Path(folder) / "metadata") == snapshot(release / "metadata")


def test_main_moves_once_and_an_unchanged_push_makes_no_write_request(hub, release, route):
    push(release, tag="v1")
    assert (hub.files(REPO), moves(hub)) == (snapshot(release), 1)
    commits = [request.body.count(b"\n") - 1 for request in hub.requests if request.kind == "commit"]
    assert max(commits) <= send.FILES_IN_COMMIT + 1 and hub.writes[-1].kind == "tag"  # with .gitattributes
    hub.set_faults([])
    again = push(release, tag="v1")
    assert (hub.writes, again.size, again.tagged) == ([], 0, True)


def test_refused_uploads_leave_main_untouched_and_a_rerun_through_faults_ends_right(hub, release, route):
    hub.set_faults(["put:8-99:403"])
    with pytest.raises(ImageTimeError, match="403"):
        push(release, tag="v1")
    assert (hub.files(REPO), moves(hub), hub.counts["tag"]) == ({}, 0, 0)
    hub.set_faults(["commit:1:lost", "commit:2:500", "info:2:500", "merge:1:lost", "status:1:lost", "tag:1:500"])
    push(release, tag="v1")
    assert hub.files(REPO) == hub.files(REPO, "v1") == snapshot(release)
    assert (moves(hub), hub.counts["put"], len(hub.repos[REPO].pull_requests)) == (1, 12 - 7, route == "merge")


@pytest.mark.parametrize("fault", ["429", "drop", "lost"])
def test_the_first_request_of_every_kind_may_fail(hub, release, route, fault):
    kinds = "create info tree yaml preupload batch put verify commit commits whoami prs newpr pr status merge refs tag"
    hub.set_faults([f"{kind}:1:{fault}" for kind in kinds.split()])
    push(release, tag="v1")
    assert (hub.files(REPO, "v1"), moves(hub)) == (snapshot(release), 1)
    assert len(hub.repos[REPO].pull_requests) <= 1


def test_a_commit_that_lands_on_the_last_try_counts(hub, release):
    hub.set_faults(["commit:1-5:500", "commit:6:lost"])
    assert push(release).commit == hub.repos[REPO].at().sha


def test_a_failed_tag_is_placed_by_a_rerun_that_sends_nothing_else(hub, release):
    hub.set_faults(["tag:1-99:500"])
    with pytest.raises(ImageTimeError, match="run this again to tag it"):
        push(release, tag="v1")
    hub.set_faults([])
    push(release, tag="v1")
    assert ([request.kind for request in hub.writes], hub.files(REPO, "v1")) == (["tag"], snapshot(release))


def test_a_rerun_sends_only_the_batches_that_are_missing(hub, release, batched):
    hub.set_faults(["commit:3:400"])
    with pytest.raises(ImageTimeError, match="run this again to resume"):
        push(release)
    hub.set_faults([])
    push(release)
    assert sum(r.body.count(b"\n") - 1 for r in hub.writes if r.kind == "commit") == len(snapshot(release)) - 40


@pytest.mark.parametrize("moment", ["upload", "last moment"])
def test_someone_elses_commit_during_a_push_is_not_overwritten(hub, release, route, moment):
    theirs = {"README.md": b"Theirs"}
    hub.set_faults([], before={("put" if moment == "upload" else route, 1): lambda: hub.commit(REPO, theirs)})
    with pytest.raises(ImageTimeError, match="someone else committed"):
        push(release, tag="v1")
    assert (hub.files(REPO), hub.counts["tag"]) == (theirs, 0)
    assert [request.status for request in hub.repos[REPO].pull_requests] in ([], ["closed"])


def test_a_commit_that_follows_ours_is_kept_and_is_not_tagged(hub, release):
    hub.set_faults(["commit:1:lost"], before={("commits", 1): lambda: hub.commit(REPO, {"README.md": b"Theirs"})})
    push(release, tag="v1")
    assert (hub.files(REPO)["README.md"], hub.files(REPO, "v1")) == (b"Theirs", snapshot(release))


def test_a_pull_request_that_holds_anything_else_is_not_merged(hub, release, batched):
    hub.set_faults([], before={("commit", 2): lambda: hub.commit(REPO, {"extra.py": b"!"}, "refs/pr/1")})
    with pytest.raises(ImageTimeError):
        push(release)
    with pytest.raises(ImageTimeError, match=r"differs from the release at extra\.py"):
        push(release)
    assert moves(hub) == 0
    hub.repos[REPO].pull_requests[0].author = "a stranger"
    push(release)
    assert hub.files(REPO) == snapshot(release)


def test_adding_a_model_uploads_no_other_models_files(hub, scored):
    push(build_release(scored).directory)
    add_model(scored, "flux.2-pro")
    hub.set_faults([])
    pushed = push(build_release(scored).directory)
    assert not [path for path in (*pushed.added, *pushed.changed) if "sdxl" in path or "cases" in path]
    # Three sheets, the model's two shards, and the leaderboard.
    assert (hub.counts["put"], hub.files(REPO)) == (6, snapshot(scored.root / "release"))


def test_removing_a_sheet_needs_permission_and_other_peoples_files_stay(hub, scored, route):
    theirs = {"notes.txt": b"mine", "generations/theirs.png": b"mine too"}
    upload(REPO, theirs)
    push(build_release(scored).directory)
    remove_model(scored, "sdxl")
    release = build_release(scored).directory
    hub.set_faults(["commit:2:lost"])
    with pytest.raises(ImageTimeError, match=r"6 published sheets or verdicts.*--allow-delete"):
        push(release)
    assert hub.writes == []
    push(release, allow_delete=True)
    assert hub.files(REPO) == {**theirs, **snapshot(release)}


def test_an_existing_tag_is_never_moved_and_is_noticed_before_anything_is_sent(hub, release, scored):
    push(release, tag="v1")
    add_model(scored, "flux.2-pro")
    hub.set_faults([])
    with pytest.raises(ImageTimeError, match="never moved"):
        push(build_release(scored).directory, tag="v1")
    assert (hub.writes, hub.files(REPO, "v1")) == ([], snapshot(release))


def test_a_tag_that_someone_takes_at_the_last_moment_is_reported(hub, release):
    def take():
        hub.repos[REPO].refs["refs/tags/v1"] = hub.repos[REPO].history()[-1]

    hub.set_faults([], before={("tag", 1): take})
    with pytest.raises(ImageTimeError, match='has just taken "v1"'):
        push(release, tag="v1")


def test_create_pr_leaves_main_alone_and_opens_one_request_however_often_it_runs(hub, release):
    first, second = (push(release, tag="v1", create_pr=True) for _ in range(2))
    assert first.pull_request == second.pull_request == f"{hub.url}/datasets/{REPO}/discussions/1"
    assert (hub.files(REPO, "refs/pr/1"), moves(hub), first.tagged) == (snapshot(release), 0, False)
    assert [request.status for request in hub.repos[REPO].pull_requests] == ["open"]


def test_a_dry_run_prints_the_plan_and_needs_no_token(hub, release, imagetime, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    run = imagetime("push-release", "--release", release, "--repo-id", REPO, "--dry-run")
    assert (run.status, hub.writes) == (0, [])
    assert f"Add ({len(snapshot(release))})" in run.out and "private" in run.out


def test_a_missing_token_gets_one_line(hub, release, imagetime, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    run = imagetime("push-release", "--release", release, "--repo-id", REPO)
    assert (run.status, run.err.count("\n"), "HF_TOKEN" in run.err, hub.requests) == (2, 1, True, [])


def test_a_wrong_token_is_not_tried_again(release, tmp_path):
    with running_hub(tmp_path / "hub", token="another") as hub, pytest.raises(ImageTimeError, match="the token"):
        push(release)
    assert len(hub.requests) == 1


def test_the_client_has_a_timeout_and_a_call_that_exceeds_it_is_tried_again(hub, release, monkeypatch):
    monkeypatch.setattr("curation.core.hub.TIMEOUT", httpx2.Timeout(0.2))
    tried_again = threading.Event()
    monkeypatch.setattr("curation.core.hub.time.sleep", lambda seconds: tried_again.set())
    hub.set_faults([], before={("info", 1): lambda: tried_again.wait(10)})
    assert push(release, dry_run=True).new_repo and tried_again.is_set()


def test_an_unknown_licence_blocks_only_a_public_push(hub, scored, imagetime):
    store_sources(scored, [Source("a", "found.zip")])
    put(scored.imported_cases_dir / CUP / "import.json", CaseRecord(sources=("a",)).to_bytes())
    release = build_release(scored).directory
    upload("me/open", {"notes.txt": b"public"}, private=False)
    hub.set_faults([])
    for options in ({"repo_id": REPO, "public": True}, {"repo_id": "me/open"}):
        with pytest.raises(ImageTimeError, match=r"licence of found\.zip is unknown"):
            push_release(release, **options)
    run = imagetime("-C", scored.root, "push-release", "--repo-id", "me/open", "--dry-run")
    assert (run.status, "found.zip" in run.out, hub.writes) == (1, True, [])
    assert push(release).private


def test_a_new_repo_is_public_when_asked_and_the_workspace_can_name_it(hub, scored, imagetime):
    build_release(scored)
    assert imagetime("-C", scored.root, "push-release", "--public").status == 0
    assert not hub.repos[REPO].private


def test_an_edited_total_is_found_before_the_hub_is_contacted(hub, release):
    edit(release / "metadata/leaderboard.csv", ",3.0,", ",9.0,")
    rehash(release)
    with pytest.raises(ImageTimeError, match=r"leaderboard\.csv:3"):
        push(release)
    assert hub.requests == []


def test_a_file_that_changes_after_its_check_is_not_published(hub, release):
    hub.set_faults([], before={("create", 1): lambda: put(release / SHEET, b"changed")})
    with pytest.raises(ImageTimeError, match="not what it was"):
        push(release)
    assert moves(hub) == 0


def test_too_many_entries_in_a_folder_block_a_push_and_too_many_files_only_warn(hub, release, monkeypatch):
    monkeypatch.setattr(review, "FILES_IN_REPO", 12)
    assert "advises at most 12" in push(release).warnings[0]
    monkeypatch.setattr(review, "ENTRIES_IN_FOLDER", 12)
    with pytest.raises(ImageTimeError, match="schemas/ would have"):
        push(release)


def test_the_hourly_limit_on_commits_is_waited_out(hub, release, route, monkeypatch):
    waits = []
    monkeypatch.setattr("curation.core.hub.time.sleep", waits.append)
    hub.set_faults([f"{route}:1-2:hourly"])
    push(release)
    assert (waits, hub.files(REPO)) == ([3600, 3600], snapshot(release))


def test_commits_that_time_out_are_made_smaller(hub, release, batched):
    upload(REPO, {"notes.txt": b"mine"})
    hub.largest_commit = 12
    push(release)
    assert hub.files(REPO) == {"notes.txt": b"mine", **snapshot(release)}


def test_an_error_from_xet_is_tried_again(hub, release, monkeypatch):
    """The stand-in has no Xet storage, so the real hf_xet is refused its token three times, and LFS then takes over."""
    waits = []

    def sleep(seconds):
        waits.append(seconds)
        monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_XET", len(waits) == 3)

    monkeypatch.setenv("HF_XET_CLIENT_RETRY_MAX_ATTEMPTS", "0")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_XET", False)
    monkeypatch.setattr("curation.core.hub.time.sleep", sleep)
    push(release)
    assert (waits, hub.counts["xet"] >= 3, hub.files(REPO)) == ([1, 2, 4], True, snapshot(release))


@pytest.mark.slow
@pytest.mark.full_size
def test_twenty_thousand_files_take_under_fifty_commits(hub, tmp_path):
    workspace = scored_workspace(tmp_path / "large", [f"kitchen_cup_{number}_v01" for number in range(750)])
    for number in range(10):
        add_model(workspace, f"model-{number}")
    release = build_release(name_repo(workspace)).directory
    files = len(push(release).added)
    print(f"{files:,} files took {hub.counts['commit']} commits, in {dict(hub.counts)}")
    assert files > 20_000 and hub.counts["commit"] + hub.counts["merge"] < 50
    assert (hub.files(REPO), moves(hub)) == (snapshot(release), 1)


def test_a_published_release_of_a_newer_format_is_left_alone(hub, release, scored):
    edit_manifest(release, lambda manifest: manifest.update(format_version=99))
    upload(REPO, {"manifest.json": (release / "manifest.json").read_bytes()})
    with pytest.raises(ImageTimeError, match="newer format"):
        push(build_release(scored).directory)


@pytest.mark.parametrize(
    ("repo_id", "tag"),
    [("imagetime", None), ("a/b/c", None), ("a/../b", None), (REPO, "v 1"), (REPO, "main"), (REPO, "")],
)
def test_a_bad_repo_id_or_tag_is_refused_at_once(hub, release, repo_id, tag):
    with pytest.raises(ImageTimeError, match=r"is not a repo id|cannot be a tag"):
        push_release(release, repo_id=repo_id, tag=tag)
    assert hub.requests == []
