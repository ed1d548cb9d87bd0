"""A real Dask scheduler with two workers, all on loopback."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from curation.core.errors import ImageTimeError
from curation.evaluate.generation.generate import generate
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from support.running import GPT, edit_config, edit_model, statuses
from support.samples import put

pytestmark = pytest.mark.slow

PLUGIN = """
import os
from curation.backends.openai_images import create

class Local:
    def __init__(self, model):
        self.inner, self.loads = create(model), 0

    def load(self):
        self.loads += 1

    def generate(self, request):
        import dataclasses
        return dataclasses.replace(self.inner.generate(request), notes=(f"{os.getpid()} {id(self)} {self.loads}",))
"""


@pytest.fixture(params=[3, 0], ids=["dask-default", "no-failures-allowed"])
def cluster(request, workspace, tmp_path):
    """The scheduler's address, its process and the workers'. They know nothing of the workspace."""
    from distributed import Client

    site, address_file = tmp_path / "site", tmp_path / "scheduler.json"
    put(site / "local.py", PLUGIN)
    put(site / "local-1.dist-info" / "METADATA", "Name: local\nVersion: 1\n")
    put(site / "local-1.dist-info" / "entry_points.txt", "[imagetime.backends]\nlocal = local:Local")
    environment = {
        **os.environ,
        "PYTHONPATH": str(site),
        "DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": str(request.param),
    }
    with ExitStack() as stack:

        def start(role, *arguments):
            loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", f"distributed.cli.dask_{role}", "--scheduler-file", address_file]
            process = stack.enter_context(
                subprocess.Popen([*command, *loopback, *arguments], cwd=site, env=environment)
            )
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--nthreads", "1", "--no-nanny", "--local-directory", site) for _ in range(2)]
        with Client(scheduler_file=address_file, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield json.loads(address_file.read_bytes())["address"], scheduler, workers


def test_a_run_survives_the_loss_of_a_worker_and_generates_no_case_twice(workspace, server, cluster):
    address, _, workers = cluster
    workspace = edit_model(workspace, GPT, backend="local")
    server.script.extend(["ok", "hang", "hang"])
    with ThreadPoolExecutor() as pool:
        run = pool.submit(generate, workspace, models=GPT, scheduler=address, concurrency=4)
        server.wait_for(3)
        workers[0].kill()
        workers[0].wait()
        server.release.set()
        assert statuses(run.result()) == {"done": 11, "unknown": 1}
    assert len(server.requests) == len({request.prompt for request in server.requests}) == 12

    assert statuses(generate(workspace, models=GPT, scheduler=address, redo_unknown=True)) == {"done": 1}
    notes = {tuple(sheet.read_record()["notes"][0].split()) for sheet in Results(workspace).sheets.values()}
    assert len(notes) == len({pid for pid, _, _ in notes}) and {loads for _, _, loads in notes} == {"1"}
    assert statuses(judge(workspace, scheduler=address)) == {"done": 12}

    workspace = edit_config(workspace, lambda config: config["judge"].update(api_key_env="NOT_SET"))
    with pytest.raises(ImageTimeError, match=r"On the worker .* Set NOT_SET"):
        judge(workspace, scheduler=address, redo=True)


@pytest.mark.parametrize("cluster", [3], indirect=True)
def test_the_loss_of_the_scheduler_stops_the_run_and_leaves_the_truth(workspace, server, cluster):
    address, scheduler, _ = cluster
    server.script.extend(["ok", "hang"])
    with ThreadPoolExecutor() as pool:
        run = pool.submit(generate, workspace, models=GPT, scheduler=address, concurrency=1)
        server.wait_for(2)
        scheduler.kill()
        with pytest.raises(ImageTimeError, match="scheduler was lost"):
            run.result()
    assert [sheet.status for sheet in Results(workspace).sheets.values()] == ["done", "unknown", "failed"]
