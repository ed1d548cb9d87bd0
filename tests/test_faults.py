"""Every writing command is killed, starved of disk, and run twice at once. Then it is run again."""

import json
import os
import random
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import pytest

from curation.core.files import is_ignored_name
from curation.core.images import IMAGE_SUFFIXES, check_image
from curation.importers.importer import import_source
from curation.places.workspace import Results
from curation.render.cases import render_cases
from curation.store.workspace import Workspace
from support.loopback_models import model_server
from support.running import GPT, point_at
from support.samples import MILK, edit, image_bytes, put, snapshot, verdict

pytestmark = [pytest.mark.slow, pytest.mark.posix("resource limits and signals")]

FAULT_INJECTION = Path(__file__).parent / "support" / "fault_injection.py"
CASES = (MILK, MILK.replace("v01", "v02"))
COMMANDS = {
    "init": ["init", "--empty", "another"],
    "import": ["import", "../second", "--overwrite"],
    "render": ["render", "--force"],
    "export-prompts": ["export-prompts", "--out", "prompts"],
    "generate": ["generate", "--model", GPT],
    "judge": ["judge", "--yes"],
    "build": ["build"],
    "report": ["report"],
}
# A request that was in flight is asked for again only with this.
TO_FINISH = {"generate": ["--redo-unknown"]}
# Most images have the same bytes after each fault. One with other bytes is decoded again.
check_image_once = lru_cache(64)(check_image)


@dataclass
class Scene:
    root: Path
    arguments: list
    forker: subprocess.Popen

    def reset(self):
        shutil.rmtree(self.root)
        shutil.copytree(self.root.with_name("pristine"), self.root)

    def run_at_once(self, processes, fault="none", nth=0):
        """The log and the exit status of each process."""
        run = {"folder": str(self.root), "environment": dict(os.environ), "arguments": self.arguments}
        print(json.dumps([run | {"fault": fault, "nth": nth}] * processes), file=self.forker.stdin, flush=True)
        answer = self.forker.stdout.readline()
        assert answer, self.forker.stderr.read()
        return json.loads(answer)

    def run(self, fault="none", nth=0):
        return self.run_at_once(1, fault, nth)[0]

    def files(self):
        files = snapshot(self.root)
        return {name: data for name, data in files.items() if not any(map(is_ignored_name, name.split("/")))}

    def outcome(self):
        """Every visible file. Of those that a server's reply or the clock went into, only the name."""
        paid = (f"/{GPT}/", "/openai-")
        files = {name: data for name, data in self.files().items() if "/superseded/" not in name}
        return {name: None if any(part in name for part in paid) else data for name, data in files.items()}


def results_folder(folder, seed):
    for case_id in CASES:
        put(folder / f"generations/prompt_only/sdxl/{case_id}.png", image_bytes((seed, case_id)))
        put(folder / f"evaluations/someone/sdxl/prompt_only/{case_id}.json", verdict(case_id, c=seed))
    put(folder / f"cases/{MILK}/references/reference.png", image_bytes(seed))
    return folder


@pytest.fixture(scope="module")
def forker():
    command = [sys.executable, "-B", FAULT_INJECTION]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        yield process
        process.kill()


@pytest.fixture(params=COMMANDS)
def scene(request, forker, workspace, tmp_path, monkeypatch):
    """A workspace with paid results, in which the command has work to do."""
    for path in workspace.catalog_dir.glob("*/*.yaml"):
        if path.stem not in MILK:
            path.unlink()
    with model_server() as server:
        workspace = point_at(workspace, server, monkeypatch)
        import_source(workspace, results_folder(tmp_path / "first", 1))
        results_folder(tmp_path / "second", 2)
        render_cases(workspace)
        if request.param == "render":
            edit(next(workspace.catalog_dir.glob("*/*.yaml")), "one yellow pear", "one green pear")
        shutil.copytree(workspace.root, tmp_path / "pristine")
        monkeypatch.chdir(tmp_path)
        yield Scene(workspace.root, COMMANDS[request.param], forker)


def assert_nothing_lost_or_torn(scene, before):
    files = scene.files()
    paid = [
        name for name in before if name.startswith(("data/generations", "data/evaluations", f"data/cases/{MILK}/r"))
    ]
    assert len(paid) == 8 and [name for name in paid if before[name] not in files.values()] == []
    for name, data in files.items():
        if name.endswith(".json"):
            json.loads(data)
        elif name.endswith(IMAGE_SUFFIXES):
            check_image_once(data, Path(name))
    assert Results(Workspace(scene.root)).verdicts


def strike_at_random(scene, imagetime, monkeypatch, rounds):
    before = scene.files()
    log, status = scene.run()
    assert status == 0, log
    expected, changes = scene.outcome(), int(log.rpartition("changes: ")[2])
    chance, struck = random.Random(scene.arguments[0]), 0
    for fault in ("kill", "torn", "full") * rounds:
        scene.reset()
        log, status = scene.run(fault, nth := chance.randint(1, changes))
        struck += status != 0
        assert "Traceback" not in log, (fault, nth, log)
        assert_nothing_lost_or_torn(scene, before)
        texts = {name: data for name, data in scene.files().items() if name.endswith((".md", ".txt", ".jsonl"))}
        assert [name for name, data in texts.items() if data not in (before.get(name), expected.get(name))] == []
        with monkeypatch.context() as patch:
            patch.chdir(scene.root)
            rerun = imagetime(*scene.arguments, *TO_FINISH.get(scene.arguments[0], ()))
        assert rerun.status == 0 or "is a workspace already" in rerun.err, (fault, nth, rerun)
        assert_nothing_lost_or_torn(scene, before)
        assert scene.outcome() == expected, (fault, nth)
    assert struck
    return before, expected


def test_a_rerun_after_a_kill_or_a_full_disk_ends_right_and_so_do_two_runs_at_once(scene, imagetime, monkeypatch):
    before, expected = strike_at_random(scene, imagetime, monkeypatch, rounds=1)
    scene.reset()
    logs = scene.run_at_once(2)
    assert all(status == 0 or "is a workspace already" in log for log, status in logs), logs
    assert_nothing_lost_or_torn(scene, before)
    assert scene.outcome() == expected


@pytest.mark.full_size
def test_many_more_points_of_failure(scene, imagetime, monkeypatch):
    strike_at_random(scene, imagetime, monkeypatch, rounds=12)
