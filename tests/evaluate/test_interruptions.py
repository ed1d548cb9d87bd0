"""Real processes: killed, interrupted, and run two at once."""

import json
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from curation.evaluate.generation.generate import generate
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from support.running import GEMINI, GPT, point_at, started, statuses
from support.samples import imported_spec, put, spec


def stored(workspace):
    return Counter(sheet.status for sheet in Results(workspace).sheets.values())


@pytest.mark.posix("Ctrl-C sent to one process")
def test_ctrl_c_stores_what_is_in_flight_and_starts_nothing_more(workspace, server):
    server.script.extend(["ok", "hang", "hang"])
    with started(workspace, "generate", "--model", GPT, "--concurrency", 2) as process:
        server.wait_for(3)
        process.send_signal(signal.SIGINT)
        assert any("Stopping when" in line for line in process.stderr)
        server.release.set()
        assert process.wait(60) == 130
    assert (stored(workspace), len(server.requests)) == ({"done": 3}, 3)


def test_a_second_run_waits_for_an_item_in_flight_and_does_not_pay_for_it(workspace, server):
    server.script.append("hang")
    with started(workspace, "generate", "--model", GPT, "--concurrency", 1) as first, ThreadPoolExecutor() as pool:
        server.wait_for(1)
        second = pool.submit(generate, workspace, models=GPT, redo_unknown=True)
        server.wait_for(12)
        server.release.set()
        assert (statuses(second.result()), first.wait(60)) == ({"done": 11, "elsewhere": 1}, 0)
    assert len(server.requests) == 12


def test_two_judges_at_once_pay_for_each_verdict_once(workspace, server):
    generate(workspace, models=GPT)
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(judge, [workspace, type(workspace)(workspace.root)]))
    assert sum(run.requests for run in runs) == len(Results(workspace).current_verdicts) == 12


def test_a_full_disk_stops_the_run_and_leaves_the_truth(workspace, server, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("curation.evaluate.generation.generate.store_sheet", full)
    with pytest.raises(OSError, match="No space"):
        generate(workspace, models=GPT, concurrency=1)
    assert (stored(workspace), len(server.requests)) == ({"unknown": 1}, 1)


@pytest.mark.slow
@pytest.mark.parametrize(("cases", "kills"), [(8, 1), pytest.param(750, 4, marks=pytest.mark.full_size)])
def test_a_whole_run_survives_kills_and_repeats_no_finished_item(
    empty_workspace, server, monkeypatch, imagetime, tmp_path, cases, kills
):
    workspace = point_at(empty_workspace, server, monkeypatch)
    case_ids = [f"kitchen_cup_{n // 2}_v0{n % 2 + 1}" for n in range(cases)]
    for case_id in case_ids:
        put(imported_spec(workspace, case_id), spec(case_id, action=f"shelve {case_id}"))

    def killed_and_resumed(command, finished, asked):
        """Returns what was asked for twice, which can only be what a kill caught in flight."""
        server.requests.clear()
        for kill in range(1, kills + 2):
            done, mark = finished(), len(server.requests)
            with started(workspace, *command) as process:
                if kill <= kills:
                    server.wait_for(kill * 2 * cases // (kills + 1))
                else:
                    process.communicate()
            assert not done & set(map(asked, server.requests[mark:]))
        return len(server.requests) - len(set(map(asked, server.requests)))

    def sheet_asked(request):
        return GPT if request.kind == "openai" else GEMINI, request.prompt.split("shelve ")[1].split(".")[0]

    def sheets_done():
        return {(item.model, item.case_id) for item, sheet in Results(workspace).sheets.items() if sheet.path}

    assert killed_and_resumed(["generate", "--model", GPT, "--model", GEMINI], sheets_done, sheet_asked) == 0
    unknown = stored(workspace)["unknown"]
    assert generate(workspace, models=[GPT, GEMINI], redo_unknown=True).requests == unknown <= 4 * kills
    assert stored(workspace) == {"done": 2 * cases}

    def verdicts_done():
        sheets = Results(workspace).sheets
        return {sheets[verdict.item].path.read_bytes() for verdict in Results(workspace).verdicts}

    repeated = killed_and_resumed(["judge"], verdicts_done, lambda request: request.images[0])
    assert repeated <= 4 * kills

    run = imagetime("-C", workspace.root, "build", "--out", tmp_path / "release")
    assert run.status == 0, run.err
    scores = (tmp_path / "release" / "metadata" / "prompt_only_scores.jsonl").read_bytes().splitlines()
    assert Counter(json.loads(line)["model"] for line in scores) == {GPT: cases, GEMINI: cases}
    print(f"{2 * cases} sheets, {kills} kills a command: {unknown} unknown sheets, {repeated} verdicts lost in flight")
