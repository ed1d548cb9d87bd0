"""From a published dataset to a second version, through the loopback Hub."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import curation
from curation.store.items import Item
from support.hub import datasets_at, upload
from support.published import NAMES, all_specs, made_up_dataset, real_sample
from support.releases import add_model, commit, git, ranking, stale
from support.running import edit_config, point_at
from support.samples import CONCEPTS, put, snapshot

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
REPO = "your-name/imagetime"
EGG = (CONCEPTS / "kitchen/crack_an_egg_into_a_bowl.yaml").read_text("utf-8")


def fill_in(path):
    """Give a new concept the text of a test concept, and keep what `new` said that it replaces."""
    replaces = re.findall("^replaces: .*\n", path.read_text("utf-8"), re.MULTILINE)
    written = CONCEPTS / path.parent.name / path.name
    put(path, "".join(replaces) + (EGG if replaces else written.read_text("utf-8")))


def merged(config, changes):
    for key, value in changes.items():
        config[key] = config.get(key, {}) | value if isinstance(value, dict) else str(value)


def test_the_walk_through_on_the_real_sample(upstream, hub, server, tmp_path, imagetime, monkeypatch):
    upload("Xin-Rui/ImageTime_Benchmark", snapshot(real_sample(upstream, tmp_path / "dataset")))
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/versions.md").read_text("utf-8")
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        if language == "yaml":
            workspace = point_at(curation.Workspace("bench"), server, monkeypatch)
            edit_config(workspace, lambda config, block=block: merged(config, yaml.safe_load(block)))
        for line in block.splitlines() if language == "console" else ():
            run = imagetime(*shlex.split(line)[2:])
            assert run.status == 0, f"{line}\n{run.out}\n{run.err}"
            if " new " in line:
                fill_in(Path(run.out.split()[1].rstrip(".")))
    # 22 cases, less one retired and one replaced, and two for each of four concepts. Only the ninth model was paid for.
    assert [sum(request.kind == kind for request in server.requests) for kind in ("openai", "chat")] == [28, 28]
    with datasets_at(hub, tmp_path / "cache") as datasets:

        def column(tag, config, name):
            return list(datasets.load_dataset(REPO, config, revision=tag, split="test")[name])

        old, new = (set(column(tag, "cases", "case_id")) for tag in ("v1.0.0", "v1.1.0"))
        assert (len(old), len(new), old - new) == (22, 28, {"sports_long_jump_v01", "clothing_open_umbrella_v01"})
        assert [len(column(tag, "prompt_only_generations", "model")) for tag in ("v1.0.0", "v1.1.0")] == [176, 188]
        assert set(column("v1.0.0", "leaderboard", "model")) == set(NAMES)
        assert column("v1.1.0", "leaderboard", "judge") == ["imported"] * 9
    notes = hub.files(REPO, "v1.1.0")["RELEASE_NOTES.md"].decode().replace("\\", "")
    for text in ("sports_long_jump_v01", "clothing_open_an_umbrella", "repair_hammer_nail", "GPT Image 2.6 Flare"):
        assert text in notes
    curation.init_from(tmp_path / "again", f"hf://datasets/{REPO}@v1.1.0")
    rebuilt = curation.build_release(curation.Workspace(tmp_path / "again")).directory
    assert snapshot(rebuilt) == hub.files(REPO, "v1.1.0")


def run_workflow(clone, tag):
    """The release workflow's `imagetime` steps, as for a dataset that has a release."""
    workflow = yaml.safe_load((ROOT / ".github/workflows/push-release.yml").read_text("utf-8"))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "REPO_ID": REPO, "TAG": tag, "HAS_RELEASE": "yes"}
    for step in (
        step["run"] for step in workflow["jobs"]["push"]["steps"] if step.get("run", "").startswith("imagetime")
    ):
        done = subprocess.run(["bash", "-ec", step], cwd=clone, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, f"{step}\n{done.stdout[-2000:]}\n{done.stderr[-2000:]}"


def publish(workspace, version, **options):
    workspace = edit_config(workspace, lambda config: config.update(version=version, hub={"repo_id": REPO}))
    return curation.push_release(curation.build_release(workspace).directory, repo_id=REPO, **options)


@pytest.mark.posix("bash")
@pytest.mark.parametrize("size", ["small", pytest.param("all 750 specs", marks=pytest.mark.full_size(longest=True))])
def test_two_maintainers_push_in_turn_and_then_the_workflow_does(size, hub, tmp_path, request):
    small = [f"{name}_v0{n}" for name in ("kitchen_cup", "repair_tap", "sports_jump", "pets_walk") for n in (1, 2)]
    folder = tmp_path / "dataset"
    dataset = (
        made_up_dataset(folder, small, ["sdxl"])
        if size == "small"
        else all_specs(request.getfixturevalue("upstream"), folder)
    )
    ids = sorted(path.name for path in (dataset / "cases").iterdir())
    replaced, corrected, renamed, retired = (case_id.removesuffix("_v01") for case_id in ids[:8:2])
    upload("authors/set", snapshot(dataset))
    curation.init_from(tmp_path / "a", "hf://datasets/authors/set")
    a = curation.Workspace(tmp_path / "a")
    publish(a, "1.0.0", tag="v1.0.0")
    commit(a)

    curation.init_from(tmp_path / "b", f"hf://datasets/{REPO}")
    b = curation.Workspace(tmp_path / "b")
    verdict = b.verdict_path("imported", Item("prompt_only", "sdxl", f"{corrected}_v01"))
    put(verdict, verdict.read_text("utf-8").replace('"score": 8', '"score": 0'))
    curation.retire(b, f"{retired}_v01", reason="Unclear.")
    publish(b, "1.0.1")

    add_model(a, "ninth")
    for name in ("kitchen/pour_milk_into_a_glass", "occlusion/roll_a_ball_behind_a_crate", "systems/board_a_lift"):
        put(a.catalog_dir / f"{name}.yaml", (CONCEPTS / f"{name}.yaml").read_bytes())
    with pytest.raises(curation.ImageTimeError, match=f"imagetime import hf://datasets/{REPO}"):
        publish(a, "1.0.2")
    assert curation.import_source(a, f"hf://datasets/{REPO}").replaced == {"verdicts": 1}
    publish(a, "1.0.2")
    commit(a)

    put(a.catalog_dir / "kitchen/crack_an_egg.yaml", f"replaces: {replaced}\n{EGG}")
    curation.rename(a, renamed, f"{renamed}_again")
    commit(edit_config(a, lambda config: config.update(version="1.1.0")))
    git(tmp_path, "clone", a.root, "clone")
    run_workflow(tmp_path / "clone", "v1.1.0")

    curation.import_source(b, f"hf://datasets/{REPO}@v1.1.0")
    kept = len(ids) - 3
    assert stale(b) == [] and ranking(b, "test-judge") == {"ninth": (kept, 7.0)}
    assert ranking(b, "imported") == {"sdxl": (kept, pytest.approx((7 * (kept - 1) + 3) / kept))}
    published = hub.files(REPO, "v1.1.0")
    assert json.loads(published["manifest.json"])["version"] == "1.1.0" and "RELEASE_NOTES.md" in published
    assert snapshot(curation.build_release(b).directory) == published
    with datasets_at(hub, tmp_path / "cache") as datasets:
        rows = [len(datasets.load_dataset(REPO, "cases", revision=tag, split="test")) for tag in ("v1.0.0", "v1.1.0")]
    assert rows == [len(ids), kept + 8]
