"""A pushed release must load, and be where its card says: other files in the repo, the tag and the repo's id."""

import json

import pytest

from curation import Workspace, init_from, verify_release
from curation.release.push.publisher import push_release
from support.hub import datasets_at, upload
from support.pushes import FORMAT_1, REPO, blocked, build, name_repo, push
from support.releases import add_model
from support.samples import edit, image_bytes, put, snapshot


def loaded(hub, cache):
    with datasets_at(hub, cache) as datasets:
        return {name: len(datasets.load_dataset(REPO, name, split="test")) for name in ("cases", "prompt_only_scores")}


@pytest.mark.parametrize(
    ("path", "content"),
    [
        (".huggingface.yaml", b"configs: [{config_name: default, data_files: metadata/cases.jsonl}]"),
        ("dataset_infos.json", b'{"cases": {"features": {"x": {"dtype": "int8", "_type": "Value"}}}, "other": {}}'),
        ("imagetime.py", b"# A loading script"),
    ],
)
def test_a_file_that_breaks_loading_blocks_the_push_until_it_may_be_removed(hub, ann, tmp_path, path, content):
    upload(REPO, {path: content})
    with pytest.raises(Exception, match=r"not found|generating the dataset|no longer supported"):
        loaded(hub, tmp_path / "before")
    assert blocked(ann) == {"stray": [path]}
    assert push(ann, overwrite=True).deleted == (path,)
    assert loaded(hub, tmp_path / "after") == {"cases": 3, "prompt_only_scores": 6}


def test_other_stray_files_stay_and_do_no_harm(hub, ann, tmp_path):
    shard = next(data for path, data in hub.files(REPO).items() if path.startswith("parquet/leaderboard/"))
    strays = {
        "parquet/cases/theirs.parquet": shard,
        "parquet/prompt_only_scores/test-99999.parquet": b"not Parquet",
        "train.csv": b"a,b\n1,2\n",
        "data/train-00000-of-00001.parquet": shard,
        "cases/train_station.png": image_bytes(),
        "metadata.jsonl": b"{",
        "dataset_info.json": b"{",
        "state.json": b"{}",
        "other.py": b"raise SystemExit",
    }
    upload(REPO, strays)
    add_model(ann, "flux.2-pro")
    push(ann)
    assert hub.files(REPO).items() >= strays.items()
    assert loaded(hub, tmp_path / "cache") == {"cases": 3, "prompt_only_scores": 9}


def test_a_shard_that_the_patterns_of_an_old_card_would_load_blocks_the_push(hub):
    upload(REPO, {"parquet/cases/theirs.parquet": b"PAR1", "parquet/cases/old/theirs.parquet": b"PAR1"})
    plan = push_release(FORMAT_1 / "release", repo_id=REPO, dry_run=True)
    assert plan.blocked_files.stray == ("parquet/cases/theirs.parquet",)


@pytest.mark.parametrize(("tag", "warned"), [("v1.1.0", False), ("1.1.0", False), ("v1.0.0", True), (None, False)])
def test_a_tag_that_is_not_the_cards_version_gets_a_warning(hub, scored, imagetime, tag, warned):
    edit(scored.config_path, "1.0.0", "1.1.0")
    run = imagetime("push-release", "--release", build(scored), "--repo-id", REPO, *(["--tag", tag] if tag else []))
    assert (run.status, "the card says version 1.1.0" in run.err) == (0, warned)


@pytest.mark.parametrize("named", [None, "them/benchmark"])
def test_what_is_published_names_the_repo_that_it_went_to_and_verifies(hub, scored, tmp_path, named):
    name_repo(scored, named)
    before = snapshot(release := build(scored))
    assert push_release(release, repo_id=REPO).warnings == () and snapshot(release) == before
    published = hub.files(REPO)
    assert f"repo = '{REPO}'" in published["README.md"].decode()
    assert [path for path, data in published.items() if b"NAMESPACE" in data and not path.startswith("schemas/")] == []
    assert json.loads(published["croissant.json"])["url"].endswith(f"/datasets/{REPO}")
    for path, data in published.items():
        put(tmp_path / "published" / path, data)
    assert verify_release(tmp_path / "published").findings == ()
    hub.set_faults([])
    push(scored)
    assert hub.writes == []
    init_from(tmp_path / "next", f"hf://datasets/{REPO}")
    add_model(colleague := Workspace(tmp_path / "next"), "flux.2-pro")
    assert push(colleague).blockers == ()
