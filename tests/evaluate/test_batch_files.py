"""`judge --export-batch` and `--import-batch`."""

import json

import pytest

from curation.authoring.history import rename
from curation.core.errors import ImageTimeError
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.workspace import Workspace
from support.loopback_models import Raw, Request, completion, error, reply_line, verdict_for
from support.running import FLUX, GPT, JUDGE, KEY, KEY_ENV, edit_config, statuses, stored_verdict
from support.samples import MILK, add_sheet, image_bytes, put

ITEM, OTHER = Item("prompt_only", GPT, MILK), Item("prompt_only", FLUX, MILK)


@pytest.fixture
def workspace(workspace):
    add_sheet(Results(workspace), ITEM)
    return workspace


@pytest.fixture
def export(tmp_path):
    def run(workspace, **options):
        result = judge(workspace, export_batch=tmp_path / f"out{len(list(tmp_path.glob('out*')))}", **options)
        return [json.loads(line) for path in result.files for line in path.read_bytes().splitlines()]

    return run


@pytest.fixture
def take(tmp_path):
    def run(workspace, *lines, **options):
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
        return judge(workspace, import_batch=put(tmp_path / "replies.jsonl", text), **options)

    return run


def content(line, score=8):
    return verdict_for(Request("chat", line["url"], {}, line["body"]), score)


def scored(line, score=8):
    return reply_line(line["custom_id"], completion(content(line, score)))


def current(workspace):
    return {v.item: v.scores and v.scores.overall for v in Results(workspace).current_verdicts}


def files(workspace):
    return {path: path.read_bytes() for path in workspace.data_dir.rglob("*.json*")}


def test_an_exported_request_is_the_live_one_with_no_key_and_no_name(workspace, server, export, tmp_path):
    workspace = edit_config(workspace, lambda config: config["judge"].update(parameters={"temperature": 0}))
    (line,) = export(workspace)
    assert not server.requests
    judge(workspace)
    body = server.requests[0].body
    assert line == {"custom_id": line["custom_id"], "method": "POST", "url": "/v1/chat/completions", "body": body}
    assert GPT not in json.dumps(line)
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*.json*"))


def test_exporting_needs_no_key_and_refuses_to_write_one(workspace, export, monkeypatch):
    with pytest.raises(ImageTimeError, match="hold a key"):
        export(edit_config(workspace, lambda config: config["judge"].update(parameters={"token": KEY})))
    monkeypatch.delenv(KEY_ENV)
    assert len(export(edit_config(workspace, lambda config: config["judge"].pop("parameters")))) == 1


@pytest.mark.parametrize("limit", ["MOST_REQUESTS", "MOST_BYTES"])
def test_files_are_split_by_count_and_by_size(workspace, export, tmp_path, monkeypatch, limit):
    for model in "abcd":
        add_sheet(Results(workspace), Item("prompt_only", model, MILK))
    size = len(json.dumps(export(workspace)[0])) + 1
    monkeypatch.setattr(f"curation.backends.batch_files.{limit}", 2 if limit == "MOST_REQUESTS" else 3 * size - 1)
    result = judge(workspace, export_batch=tmp_path / "split")
    assert [len(path.read_bytes().splitlines()) for path in result.files] == [2, 2, 1]
    assert (result.requests, result.cost, result.estimated_cost) == (5, 0, 0.125)


def test_a_request_that_fits_no_file_is_reported(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr("curation.backends.batch_files.MOST_BYTES", 100)
    result = judge(workspace, export_batch=tmp_path / "out")
    assert (statuses(result), result.files, result.ok) == ({"failed": 1}, (), False)


def test_a_dry_run_writes_nothing_and_an_earlier_export_is_not_overwritten(workspace, tmp_path):
    assert len(judge(workspace, export_batch=tmp_path / "out", dry_run=True).planned) == 1
    assert not (tmp_path / "out").exists() and not workspace.batches_dir.exists()
    judge(workspace, export_batch=tmp_path / "out")
    with pytest.raises(ImageTimeError, match="earlier export"):
        judge(workspace, export_batch=tmp_path / "out")
    with pytest.raises(ImageTimeError, match="only one of"):
        judge(workspace, export_batch=tmp_path / "other", batch=True)


def test_replies_are_taken_in_any_order_and_twice_without_harm(workspace, server, export, take):
    add_sheet(Results(workspace), OTHER, image_bytes(2))
    flux, gpt = export(workspace)
    assert statuses(take(workspace, scored(gpt, 7), dry_run=True)) == {"done": 1} and not current(workspace)
    assert statuses(take(workspace, scored(gpt, 7), scored(flux, 3))) == {"done": 2}
    assert current(workspace) == {ITEM: 7, OTHER: 3}
    before = files(workspace)
    again = take(workspace, scored(flux, 3), scored(gpt, 7), scored(gpt, 7))
    assert (again.up_to_date, again.ok, files(workspace)) == (2, True, before)
    assert judge(workspace).up_to_date == 2 and not server.requests


def test_a_verdict_from_a_batch_is_stored_as_a_live_one_is(workspace, export, take):
    (line,) = export(workspace)
    take(workspace, scored(line))
    batched = stored_verdict(workspace)
    judge(workspace, redo=True)
    live = stored_verdict(workspace)
    assert batched["provenance"].pop("batch")["custom_id"] == line["custom_id"]
    assert [each["provenance"].pop("cost") for each in (batched, live)] == [0.025, 0.05]
    del batched["provenance"]["time"], live["provenance"]["time"]
    assert batched == live


def test_a_reply_belongs_to_the_judge_and_the_prompt_that_were_asked(workspace, export, take, tmp_path):
    (line,) = export(workspace, judge="vllm/small", judge_prompt=put(tmp_path / "mine.md", "Score it."))
    take(workspace, scored(line))
    (verdict,) = Results(workspace).current_verdicts
    assert (
        verdict.judge.startswith("vllm-small-mine-") and verdict.read().data["provenance"]["provider_model"] == "small"
    )


@pytest.mark.parametrize(
    "answer",
    [
        lambda line: completion(content(line, 11)),
        lambda line: completion(content(line), "length"),
        lambda line: completion(None, refusal="No."),
        lambda line: completion(f"It is a fine picture, {KEY}."),
        lambda line: error(400, "content_policy_violation"),
        lambda line: Raw(200, {"choices": []}),
    ],
)
def test_an_unusable_reply_is_unscored_until_it_is_asked_again(workspace, export, take, answer):
    (line,) = export(workspace)
    reply = reply_line(line["custom_id"], answer(line))
    assert statuses(take(workspace, reply)) == {"unscored": 1} and current(workspace) == {ITEM: None}
    before = files(workspace)
    assert KEY not in str(before)
    assert take(workspace, reply).up_to_date == 1 and files(workspace) == before
    assert export(workspace) == []
    (line,) = export(workspace, redo_unscored=True)
    take(workspace, scored(line), reply)
    assert current(workspace) == {ITEM: 8}


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ({"response": None, "error": {"code": "batch_expired", "message": "Late."}}, "Late. (batch_expired)"),
        (reply_line("", error(500, "oops", "Down.")), "HTTP 500: Down. (oops)"),
        (reply_line("", error(429, "slow", "Wait.")), "HTTP 429: Wait. (slow)"),
        (reply_line("", error(401, "bad", f"Not {KEY}.")), "Not [key]. (bad)"),
        ({"response": {"status_code": 400, "body": None}, "error": "Too long."}, "HTTP 400: Too long."),
        ({"response": {"status_code": 400}, "error": {"error": {"message": "No image."}}}, "HTTP 400: No image."),
        ({"response": None, "error": {"object": "error", "message": "No.", "code": 400}}, "HTTP 400: No. (400)"),
        ({"response": 7, "error": None}, "neither a reply nor an error"),
    ],
)
def test_an_error_leaves_its_item_to_be_asked_again(workspace, export, take, rest, message):
    (line,) = export(workspace)
    failed = {**rest, "custom_id": line["custom_id"]}
    (outcome,) = take(workspace, failed).outcomes
    assert outcome.status == "failed" and outcome.message.endswith(message)
    assert not Results(workspace).verdicts
    (again,) = export(workspace)
    assert take(workspace, failed, scored(again)).ok


def test_an_older_vllm_puts_the_completion_in_place_of_the_response(workspace, export, take):
    (line,) = export(workspace)
    take(workspace, {"custom_id": line["custom_id"], "response": completion(content(line, 6)).body, "error": None})
    assert current(workspace) == {ITEM: 6}


def new_sheet(workspace):
    add_sheet(Results(workspace), ITEM, image_bytes(9))


def new_cap(workspace):
    put(workspace.rubric_path, workspace.rubric_path.read_text("utf-8").replace("{C8: 1, D13: 1}", "{C8: 2}"))


@pytest.mark.parametrize(("change", "what"), [(new_sheet, "sheet"), (new_cap, "rubric")])
def test_a_reply_to_a_stale_request_is_not_current_and_displaces_nothing(workspace, export, take, change, what):
    (line,) = export(workspace, redo=True)
    change(workspace)
    workspace = Workspace(workspace.root)
    assert take(workspace, scored(line, 2)).outcomes[0].message == f"the request is stale, as its {what} changed"
    assert not current(workspace)
    judge(workspace)
    take(workspace, scored(line, 2))
    assert current(workspace) == {ITEM: 8}


@pytest.mark.parametrize("order", [1, -1])
def test_only_a_later_redo_replaces_a_score(workspace, export, take, order):
    (plain,), (early,) = export(workspace), export(workspace, redo=True)
    judge(workspace)
    take(workspace, scored(plain, 1), scored(early, 2))
    assert current(workspace) == {ITEM: 8}
    (first,), (second,), (third,) = (export(workspace, redo=True) for _ in range(3))
    take(workspace, *[scored(first, 3), scored(second, 4), reply_line(third["custom_id"], completion("?"))][::order])
    assert current(workspace) == {ITEM: 4}
    assert any(workspace.superseded_dir.rglob("*.json"))


def test_a_reply_follows_its_case_through_a_rename(workspace, export, take):
    (line,) = export(workspace)
    rename(workspace, "kitchen_pour_milk_into_a_glass", "kitchen_fill_a_glass")
    take(workspace := Workspace(workspace.root), scored(line))
    assert current(workspace) == {Item("prompt_only", GPT, "kitchen_fill_a_glass_v01"): 8}


def test_lines_that_answer_nothing_are_named_and_the_rest_are_taken(workspace, export, take):
    (line,) = export(workspace)
    result = take(workspace, {**scored(line), "custom_id": "other"}, line, "[]", scored(line), '{"custom_id": "cu')
    expected = [
        ':1: this workspace made no request with the custom_id "other"',
        ":2: the line is no reply",
        ":3: ",
        ":5: ",
    ]
    assert all(part in found for part, found in zip(expected, result.unmatched, strict=True))
    assert not result.ok and current(workspace) == {ITEM: 8}
    with pytest.raises(ImageTimeError, match="no reply to import"):
        take(workspace)


def test_the_commands_say_what_they_did(workspace, imagetime, tmp_path):
    run = imagetime("-C", workspace.root, "judge", "--export-batch", tmp_path / "out")
    assert run.status == 0 and "Sheets: 1 exported." in run.out
    line = json.loads((tmp_path / "out" / "requests-0001.jsonl").read_bytes())
    put(tmp_path / "in" / "a.jsonl", json.dumps(scored(line)))
    stray = put(tmp_path / "b.jsonl", json.dumps({**scored(line), "custom_id": "stray"}))
    run = imagetime("-C", workspace.root, "judge", "--import-batch", tmp_path / "in", "--import-batch", stray, "--redo")
    assert run.status == 1 and "Sheets: 1 done." in run.out and '"stray"' in run.out
    assert "Ignoring --redo with --import-batch" in run.err
    assert stored_verdict(workspace)["provenance"]["judge"] == JUDGE


def test_files_are_split_by_tokens_if_a_cap_is_given(workspace, tmp_path):
    for model in "abcd":
        add_sheet(Results(workspace), Item("prompt_only", model, MILK))
    result = judge(workspace, export_batch=tmp_path / "out", batch_tokens=25_000)
    assert [len(path.read_bytes().splitlines()) for path in result.files] == [2, 2, 1]
