"""`judge --batch`, through the real `openai` client."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from curation import Workspace, keep_results
from curation.core.errors import ImageTimeError
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import Raw, completion, error, model_server
from support.running import KEY, edit_config, started, statuses
from support.samples import MILK, add_sheet, edit, image_bytes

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
    api.batches["batch_0"].update(status="failed", errors={"data": [{"message": "No such model."}]})
    result = judge(workspace, batch=True)
    assert statuses(result) == {"failed": 4} and result.outcomes[0].message.endswith("No such model.")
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
    last_day = datetime.now(UTC).date() + timedelta(29)
    assert f"collect by {last_day}" in run.out and "deletes a batch's replies 30 days after" in run.out


def until_nothing_is_left(workspace, api, **options):
    """The results of running the same command each day."""
    results = []
    while not results or results[-1].waiting or results[-1].held_back:
        assert len(results) < 10
        results.append(judge(workspace, batch=True, **options))
        api.finish()
    return results


def test_a_cap_that_is_given_is_never_passed(workspace, api, imagetime):
    api.cap = 25_000
    run = imagetime("-C", workspace.root, "judge", "--batch", "--batch-tokens", api.cap)
    assert run.status == 0 and "2 submitted, 2 held back" in run.out and "cap of 25,000 queued tokens" in run.out
    assert judge(workspace, batch=True, batch_tokens=api.cap).requests == 0
    until_nothing_is_left(workspace, api, batch_tokens=api.cap)
    assert (scored(workspace), len(api.submitted())) == (ITEMS, 4)


@pytest.mark.parametrize("message", ["Limit: {:,} enqueued tokens.", "Too many.", "Limit: 900,000 enqueued tokens."])
def test_a_batch_over_the_cap_is_split_and_the_cap_is_remembered(workspace, server, api, message):
    api.cap, api.cap_message = 12_000, message
    assert all(result.ok for result in until_nothing_is_left(workspace, api))
    sizes = [len(api.uploads[x["input_file_id"]]) for x in api.batches.values() if x["status"] == "failed"]
    assert sizes == ([4] if "{" in message else [4, 2])
    assert (scored(workspace), len(server.requests)) == (ITEMS, 4)
    refused = len(api.submitted("failed"))
    until_nothing_is_left(workspace, api, redo=True)
    assert (len(server.requests), len(api.submitted("failed"))) == (8, refused)


def test_no_more_is_uploaded_once_a_batch_has_been_turned_away(workspace, api, monkeypatch):
    monkeypatch.setattr("curation.backends.batch_files.MOST_REQUESTS", 1)
    api.cap = 12_000
    assert (judge(workspace, batch=True).held_back, len(api.uploads)) == (2, 2)
    until_nothing_is_left(workspace, api)
    assert (scored(workspace), len(api.submitted("failed"))) == (ITEMS, 1)


def test_a_server_that_refuses_a_batch_at_once_teaches_the_cap_too(workspace, api):
    api.faults["before start"] = error(400, "token_limit_exceeded", "Limit: 25,000 enqueued tokens.")
    assert [result.requests for result in until_nothing_is_left(workspace, api)] == [0, 2, 2, 0]


def test_a_cap_that_no_request_fits_stops_the_uploads(workspace, api):
    api.cap = 1000
    for _ in range(3):
        result = judge(workspace, batch=True)
    (path,) = workspace.batches_dir.glob("cap-*.txt")
    assert len(api.uploads) == 1 and "no request fits" in result.stopped and path.name in result.stopped
    api.cap = None
    path.unlink()
    assert judge(workspace, batch=True).requests == 4


@pytest.mark.parametrize("limit", [{"max_cost": 0.08}, {"limit": 3}])
def test_a_limit_covers_all_the_parts_of_a_paced_run(workspace, server, api, limit):
    api.cap = 12_000
    until_nothing_is_left(workspace, api, **limit)
    assert (scored(workspace), len(server.requests)) == (ITEMS[:3], 3)


def test_a_request_that_always_fails_does_not_keep_the_others_waiting(workspace, server, api):
    server.default = lambda request: error(400) if request.images == [image_bytes(0)] else "ok"
    last = until_nothing_is_left(workspace, api, batch_tokens=12_000)[-1]
    assert (scored(workspace), len(server.requests)) == (ITEMS[1:], 4)
    assert [each.item for each in last.skipped] == [str(ITEMS[0])]
    assert judge(workspace, batch=True).requests == 1


def test_checklists_and_verdicts_share_the_cap(workspace, api):
    judge(workspace, batch=True)
    result = judge(workspace, batch=True, checklist=True, batch_tokens=20_000)
    assert (result.requests, result.held_back, result.ok) == (0, 4, True)
    api.finish()
    assert judge(workspace, batch=True, checklist=True, batch_tokens=20_000).requests == 4


def test_deleted_replies_are_named_and_asked_for_again(workspace, server, api):
    judge(workspace, batch=True)
    api.finish()
    server.pages.clear()
    result = judge(workspace, batch=True)
    assert (statuses(result), result.requests, result.waiting) == ({"failed": 4}, 0, ())
    assert "deleted" in result.outcomes[0].message
    until_nothing_is_left(workspace, api)
    assert scored(workspace) == ITEMS


def test_a_batch_that_is_gone_after_30_days_is_given_up_but_for_the_replies_that_were_fetched(workspace, server, api):
    judge(workspace, batch=True)
    api.finish(expire_after=1)
    (path,) = workspace.batches_dir.glob("*/requests.json")
    path.write_text(json.dumps({**json.loads(path.read_bytes()), "time": "2020-01-01T00:00:00Z"}), "utf-8")
    path.with_name("replies-1.jsonl").write_bytes(server.pages["/files/output-batch_0/content"][0].body)
    api.batches.clear()
    assert statuses(judge(workspace, batch=True)) == {"done": 1, "failed": 3}
    assert judge(workspace, batch=True).requests == 3


def test_a_redo_that_begins_during_a_paced_run_leaves_nothing_out(workspace, server, api):
    for _ in range(2):
        judge(workspace, batch=True, batch_tokens=12_000)
        api.finish()
    until_nothing_is_left(workspace, api, redo=True)
    assert sum(request.images == [image_bytes(0)] for request in server.requests) == 2


@pytest.mark.slow
def test_what_a_redos_batch_did_not_answer_is_all_that_it_asks_again(workspace, api):
    judge(workspace)
    judge(workspace, batch=True, redo=True)
    api.finish(expire_after=3)
    assert statuses(judge(workspace, batch=True, redo=True)) == {"done": 3, "failed": 1}
    assert judge(workspace, batch=True, redo=True).requests == 1
    api.finish()
    assert statuses(judge(workspace, batch=True, redo=True)) == {"done": 1}
    assert judge(workspace, batch=True, redo=True).requests == 4


@pytest.mark.slow
def test_keep_results_covers_a_batch_that_is_waiting(workspace, api):
    judge(workspace, batch=True)
    edit(workspace.rubric_path, "    low: The ", "    low: Here the ")
    workspace = Workspace(workspace.root)
    assert keep_results(workspace, reason="A typo.", yes=True).counts == {"batch request": 4}
    api.finish()
    assert statuses(judge(workspace, batch=True)) == {"done": 4} and scored(workspace) == ITEMS


def test_a_batch_that_waits_for_another_judge_is_named(workspace, api, caplog):
    judge(workspace, batch=True)
    judge(workspace, judge="openai/other", dry_run=True)
    assert "A batch of 4 requests is waiting for openai-gpt-5.5" in caplog.text
