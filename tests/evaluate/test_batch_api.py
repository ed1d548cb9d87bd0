"""`judge --batch`, through the real `openai` client."""

import pytest

from curation.core.errors import ImageTimeError
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import Raw, completion, error, model_server
from support.running import KEY, edit_config, started, statuses
from support.samples import MILK, add_sheet, image_bytes

ITEMS = [Item("prompt_only", model, MILK) for model in "abcd"]


@pytest.fixture
def workspace(workspace):
    for number, item in enumerate(ITEMS):
        add_sheet(Results(workspace), item, image_bytes(number))
    return workspace


@pytest.fixture
def api(server):
    return server.batch_api


def scored(workspace):
    return [verdict.item for verdict in Results(workspace).current_verdicts if verdict.scores]


def test_it_submits_at_half_price_waits_and_collects(workspace, api, monkeypatch):
    monkeypatch.setattr("curation.backends.batch_files.MOST_REQUESTS", 3)
    assert judge(workspace, batch=True, dry_run=True).estimated_cost == 0.1 and not api.uploads
    first = judge(workspace, batch=True)
    assert (first.requests, first.cost, first.ok) == (4, 0.1, True)
    waiting = [(each.id, each.status, each.requests) for each in judge(workspace, batch=True).waiting]
    assert waiting == [("batch_0", "in_progress", 3), ("batch_1", "in_progress", 1)]
    api.finish()
    last = judge(workspace, batch=True)
    assert (statuses(last), last.waiting, scored(workspace)) == ({"done": 4}, (), ITEMS)
    assert judge(workspace, batch=True).up_to_date == len(api.submitted()) == 4
    assert not list(workspace.cache_dir.glob("*.jsonl"))


def test_what_is_waiting_is_asked_in_no_other_way(workspace, server, tmp_path):
    judge(workspace, batch=True, limit=3)
    assert judge(workspace, export_batch=tmp_path / "out").requests == 1
    live = judge(workspace)
    assert (len(server.requests), len(live.skipped)) == (1, 3) and "--batch" in live.skipped[0].reason


@pytest.mark.parametrize("limit", [{"max_cost": 0.06}, {"limit": 2}])
def test_running_it_again_to_collect_does_not_spend_the_limit_again(workspace, api, limit):
    first = judge(workspace, batch=True, **limit)
    assert (first.requests, first.cost, bool(first.stopped)) == (2, 0.05, "max_cost" in limit)
    assert judge(workspace, batch=True, **limit).requests == 0
    api.finish()
    assert judge(workspace, batch=True, **limit).requests == 0 and scored(workspace) == ITEMS[:2]
    assert judge(workspace, batch=True, **limit).requests == 2


def test_max_cost_needs_a_price(workspace, api):
    with pytest.raises(ImageTimeError, match="needs a price"):
        judge(edit_config(workspace, lambda config: config["judge"].pop("price")), batch=True, max_cost=1)
    assert not api.uploads


def test_both_files_of_an_expired_batch_are_read_and_the_next_run_asks_again(workspace, server, api):
    judge(workspace, batch=True)
    server.script.extend(["ok", completion("Pretty."), error(500, message=f"Down, {KEY}.")])
    api.finish(expire_after=3)
    result = judge(workspace, batch=True)
    assert [(each.status, each.message) for each in result.outcomes] == [
        ("done", ""),
        ("unscored", "the reply is not a JSON object"),
        ("failed", "HTTP 500: Down, [key]. (error)"),
        ("failed", "The window passed. (batch_expired)"),
    ]
    assert not any(KEY.encode() in path.read_bytes() for path in workspace.data_dir.rglob("*.json*"))
    assert (result.requests, judge(workspace, batch=True).requests) == (0, 2)


def test_a_batch_that_failed_as_a_whole_says_why(workspace, api):
    judge(workspace, batch=True)
    api.batches["batch_0"].update(status="failed", errors={"data": [{"message": "Too many queued tokens."}]})
    result = judge(workspace, batch=True)
    assert statuses(result) == {"failed": 4} and result.outcomes[0].message.endswith("Too many queued tokens.")
    assert judge(workspace, batch=True).requests == 4


@pytest.mark.slow
@pytest.mark.parametrize("moment", ["upload", "before start", "after start"])
def test_a_kill_at_any_call_loses_nothing_and_submits_nothing_twice(workspace, api, moment):
    def kill():
        process.kill()
        return Raw(None)

    api.faults[moment] = kill
    with started(workspace, "judge", "--batch") as process:
        assert process.wait(120) != 0 and not api.faults
    api.batches["newer"] = {"id": "newer", "input_file_id": "someone's", "status": "completed"}
    api.uploads["someone's"] = []
    assert judge(workspace, batch=True).ok
    api.finish()
    judge(workspace, batch=True)
    assert (len(api.submitted()), scored(workspace)) == (4, ITEMS)


@pytest.mark.parametrize(
    ("moment", "fault", "waiting"),
    [
        ("upload", error(400), 0),
        ("before start", error(429), 0),
        ("before start", error(500), 1),
        ("after start", Raw(None), 1),
    ],
)
def test_a_submission_that_fails_is_mended_by_the_next_run(workspace, api, moment, fault, waiting):
    api.faults[moment] = fault
    result = judge(workspace, batch=True)
    assert "could not be submitted" in result.stopped and len(result.waiting) == waiting
    assert judge(workspace, batch=True).ok and len(api.submitted()) == 4


def test_a_batch_that_cannot_be_reached_is_not_submitted_again(workspace, api):
    judge(workspace, batch=True)
    with model_server() as other:
        assert "another server" in judge(workspace, batch=True, base_url=other.url).stopped
        assert not other.batch_api.uploads
    del api.batches["batch_0"]
    assert "submission.json" in judge(workspace, batch=True).stopped and len(api.uploads) == 1
    next(workspace.batches_dir.glob("*/submission.json")).unlink()
    assert judge(workspace, batch=True).requests == 4


def test_a_redo_is_submitted_once(workspace, api):
    judge(workspace)
    for _ in range(2):
        judge(workspace, batch=True, redo=True)
    api.finish()
    assert statuses(judge(workspace, batch=True, redo=True)) == {"done": 4} and len(api.submitted()) == 4


def test_the_command_says_what_is_waiting(workspace, imagetime):
    run = imagetime("-C", workspace.root, "judge", "--batch")
    assert run.status == 0 and "batch_0: submitted, 4 requests" in run.out and "$0.10" in run.out
