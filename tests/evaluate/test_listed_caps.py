"""A reply that scores above a cap which it lists itself. `no_cause` allows C6 at most 5."""

import json

import pytest
from jsonschema import Draft202012Validator

import curation
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import Request, completion, reply_line, verdict_for
from support.running import GPT, JUDGE, statuses, stored_verdict
from support.samples import MILK, add_sheet, edit, put

ITEM = Item("prompt_only", GPT, MILK)


@pytest.fixture
def workspace(workspace):
    add_sheet(Results(workspace), ITEM)
    return workspace


@pytest.fixture
def own_rubric(tmp_path):
    put(tmp_path / "mine.rubric.md", "Score as you see fit.\n")
    return put(tmp_path / "mine.md", "Score the sheet.\n")


def listing(caps, c6=6):
    return lambda request: completion({**verdict_for(request, C6=c6), "score_caps_applied": caps})


@pytest.mark.parametrize(
    "caps",
    [
        ["no_cause"],
        "no_cause",
        ["No Cause"],
        "breaks_the_rule, NO-CAUSE",
        ["`no_cause`: nobody pours"],
        [{"id": "no_cause", "reason": "Nobody pours."}],
        {"no_cause": True},
    ],
)
def test_a_score_above_a_listed_cap_is_no_score(workspace, server, caps):
    server.default = listing(caps)
    assert statuses(curation.judge(workspace, attempts=1)) == {"unscored": 1}
    (reply,) = stored_verdict(workspace)["provenance"]["unusable_replies"]
    assert reply["problem"] == "C6 is 6, but the reply lists the cap no_cause, which allows 5"


# The last caps only dimensions that do not apply to this case.
@pytest.mark.parametrize("caps", [None, "none", ["no cause for concern"], {"no_cause": False}, ["breaks_the_rule"]])
def test_a_cap_that_is_not_listed_limits_nothing(workspace, server, caps):
    server.default = listing(caps)
    assert statuses(curation.judge(workspace)) == {"done": 1}


def test_the_judge_is_asked_again_and_a_stored_verdict_stays(workspace, server):
    replies = iter([listing(["no_cause"], 6), listing(["no_cause"], 5)])
    server.default = lambda request: next(replies)(request)
    assert curation.judge(workspace).requests == 2
    edit(workspace.verdict_path(JUDGE, ITEM), '"score": 5', '"score": 8')
    assert curation.judge(workspace).requests == 0
    assert curation.leaderboard(workspace).to_json()["models"][0]["overall"] == 8


def test_calibrate_does_not_use_such_a_reply(workspace, server):
    server.default = listing(["no_cause"])
    assert set(statuses(curation.calibrate(workspace, sheets=1, sketches=True, attempts=1).run)) == {"unscored"}


def test_a_prompt_with_its_own_rubric_is_not_held_to_caps_that_it_was_not_sent(workspace, server, own_rubric):
    server.default = listing(["no_cause"])
    assert statuses(curation.judge(workspace, judge_prompt=own_rubric)) == {"done": 1}


@pytest.mark.parametrize(("has_own_rubric", "status"), [(False, "unscored"), (True, "done")])
def test_a_batchs_reply_is_held_to_the_same_caps(workspace, tmp_path, own_rubric, has_own_rubric, status):
    prompt = own_rubric if has_own_rubric else None
    line = json.loads(
        curation.judge(workspace, export_batch=tmp_path / "out", judge_prompt=prompt).files[0].read_bytes()
    )
    reply = reply_line(line["custom_id"], listing(["no_cause"])(Request("chat", line["url"], {}, line["body"])))
    replies = put(tmp_path / "replies.jsonl", json.dumps(reply))
    assert statuses(curation.judge(workspace, import_batch=replies)) == {status: 1}


def test_the_prompts_example_fits_the_schema_that_is_sent_with_it(workspace, server):
    curation.judge(workspace)
    body = server.requests[0].body
    example = json.loads(body["messages"][0]["content"].split("```json")[1].split("```")[0])
    schema = body["response_format"]["json_schema"]["schema"]
    assert [error.message for error in Draft202012Validator(schema).iter_errors(example)] == []
    assert list(example) == schema["required"]


def test_a_workspaces_own_example_may_name_a_case(workspace):
    edit(workspace.judge_prompt_path(), '  "layout_gate"', '  "case_id": "mug_v01",\n  "layout_gate"')
    assert curation.validate(workspace, [workspace.evaluation_prompt_dir], strict=True).findings == ()
