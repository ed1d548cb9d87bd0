"""Release 1.1.0, taken from git, does some work. Today's code must carry on from there."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

import curation
from support.bench import REPO, Bench
from support.bundles import picture
from support.loopback_models import model_server
from support.published import made_up_dataset
from support.releases import stale
from support.samples import image_bytes, put

pytestmark = pytest.mark.slow

RELEASED = "60c9274"
ADDRESS = f"hf://datasets/{REPO}"
RUNS = ("--model", "m", "--setting", "prompt_only", "--setting", "scaffold_standard")


@pytest.fixture
def released(tmp_path):
    """Runs a command of that release in a folder."""
    archive = subprocess.run(["git", "archive", RELEASED], cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip("this clone lacks the released commit")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(tmp_path / "released", filter="data")

    def run(folder, *arguments, codes=(0,)):
        command = [sys.executable, "-m", "curation", *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "released")}
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        assert done.returncode in codes, done.stderr
        return done.stdout

    assert "1.1.0" in run(tmp_path, "--version")
    return run


@pytest.fixture
def server(monkeypatch):
    with model_server() as running:
        monkeypatch.setenv("OPENAI_API_KEY", "loopback-key")
        monkeypatch.setenv("OPENAI_BASE_URL", running.url)
        yield running


def bodies(server, action):
    start = len(server.requests)
    action()
    return sorted(repr(request.body) for request in server.requests[start:])


def test_an_upgrade_costs_nothing_sends_the_same_takes_in_what_waited_and_pushes(released, server, hub, tmp_path):
    released(tmp_path, "init", "bench", "--from", made_up_dataset(tmp_path / "dataset"))
    bench = Bench(root := tmp_path / "bench")
    bench.configure(m={}, n={})
    bench.add_concept()
    photo = put(tmp_path / "photo.png", image_bytes(size=(512, 512)))
    terms = ("--licence", "cc-by-4.0", "--credit", "A lab")
    released(root, "import", photo, "--references", "--case", "kitchen_pour_milk_into_a_glass_v01", *terms)
    released(root, "generate", *RUNS, codes=(0, 1))
    released(root, "judge", "--model", "m", "--setting", "prompt_only", "--setting", "scaffold_standard")
    released(root, "rename", "kitchen_pour_milk_into_a_glass", "kitchen_milk")
    released(root, "build")
    released(root, "push-release", "--repo-id", REPO)
    released(tmp_path, "init", "colleague", "--from", ADDRESS)
    released(root, "generate", "--model", "n")
    released(root, "judge", "--model", "n", "--batch", codes=(0, 1))
    page = json.loads(released(root, "rate", "--out", tmp_path / "page", "--sheets", "2", "--format", "json"))
    before = {
        name: json.loads(released(root, "leaderboard", "--setting", name, "--format", "json")) for name in RUNS[3::2]
    }
    old_copy = shutil.copytree(root, tmp_path / "old")

    settings = {"settings": RUNS[3::2]}
    assert bench.generate(dry_run=True, **settings).to_json()["planned"] == []
    assert bench.judge(models="m", dry_run=True, **settings).to_json()["planned"] == []
    server.batch_api.finish()
    assert bodies(server, lambda: bench.judge(models="n", batch=True)) == [] and len(server.batch_api.batches) == 1
    scores = {
        "format_version": 1,
        "rating_page": page["id"],
        "rater": "Ada",
        "sheets": {"1": {"C5": 4}, "2": {"C5": 5}},
    }
    assert bench.take(put(tmp_path / "ada.json", scores)).added == {"ratings": 2}
    assert stale(bench.workspace) == []
    for setting, board in before.items():
        now = bench.board(setting=setting)
        assert board["models"] and all(now[row["model"]] == (row["n"], row["overall"]) for row in board["models"])
    assert bench.board()["n"] == bench.board()["m"]
    bench.push()

    colleague = Bench(tmp_path / "colleague")
    taken = colleague.catch_up(ADDRESS)
    assert (taken.replaced, taken.removed, taken.not_kept) == ({}, {}, ())
    assert colleague.board() == bench.board() and colleague.push().changed == ()

    server.default = lambda request: "ok" if request.kind == "chat" else image_bytes(request.prompt, size=(512, 512))
    old = bodies(server, lambda: released(old_copy, "generate", *RUNS, "--redo", codes=(0, 1)))
    assert old and old == bodies(server, lambda: bench.generate(redo=True, yes=True, **settings))
    old = bodies(server, lambda: released(old_copy, "judge", *RUNS))
    assert old and old == bodies(server, lambda: bench.judge(models="m", yes=True, **settings))


def test_a_judge_that_is_a_local_folder_stays_one_judge(released, server, hub, tmp_path):
    released(tmp_path, "init", "bench", "--empty")
    bench = Bench(root := tmp_path / "bench")
    bench.configure(judge={"provider": "vllm", "model": "/home/ada/Qwen", "base_url": server.url}, m={}, lab={})
    bench.add_concept()
    server.default = lambda request: "ok" if request.kind == "chat" else picture(str(len(server.requests)))
    lab = shutil.copytree(root, tmp_path / "lab")
    for folder, model in ((root, "m"), (lab, "lab")):
        released(folder, "generate", "--model", model)
        released(folder, "judge")
    released(lab, "submit", "--model", "lab", "--out", bundle := tmp_path / "lab.zip", "--credit", "A lab")
    released(root, "import", bundle)
    released(root, "calibrate", "--sketches", "--sheets", "1", codes=(0, 1))
    released(root, "build")
    released(root, "push-release", "--repo-id", REPO)

    server.requests.clear()
    assert curation.validate(bench.workspace, [bundle]).ok
    assert bench.judge().ok
    assert not server.requests and bench.board(judge="vllm//home/ada/Qwen").keys() == {"m", "lab"}
    assert [x.name[:11] for x in (root / "data/calibration/verdicts").iterdir()] == ["vllm-local-"]
    assert bench.catch_up(ADDRESS).added == {}
    bench.push()
    assert not [path for path in hub.files(REPO) if "ada" in path.split("-")]


def test_a_clone_of_this_repository_keeps_its_results_by_the_changelogs_step(released, server, tmp_path):
    def git(*arguments):
        subprocess.run(["git", "-C", root, *arguments], check=True, capture_output=True)

    subprocess.run(["git", "clone", "-q", Path(__file__).parents[2], root := tmp_path / "clone"], check=True)
    git("checkout", RELEASED)
    for setting in ("prompt_only", "action_only"):
        released(
            root, "generate", "--model", "gpt-image-2", "--setting", setting, "--domain", "systems", "--limit", "2"
        )
    released(root, "judge")
    git("checkout", "-")
    assert stale(Bench(root).workspace)
    git("checkout", RELEASED, "--", "catalog", "templates", "evaluation_prompt")
    assert stale(Bench(root).workspace) == []
