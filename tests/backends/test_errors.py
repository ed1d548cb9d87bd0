"""What each vendor's errors mean for an item, for the bill and for the run."""

import pytest

from curation.core.errors import ImageTimeError
from curation.evaluate.calibration.calibrate import calibrate
from curation.evaluate.generation.generate import generate
from curation.evaluate.generation.references import generate_references
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import Raw, completion, error
from support.running import FLUX, GEMINI, GPT, HOSTED, SEEDREAM, record, statuses
from support.samples import MILK, add_sheet

each_model = pytest.mark.parametrize("model", HOSTED)
BUSY = [
    pytest.param(error(503, 503, "The model is overloaded."), id="503"),
    pytest.param(error(529, "overloaded_error"), id="529"),
    pytest.param(error(200, 429), id="429 in a 200"),
    pytest.param(error(200, "503"), id="503 in a 200"),
    pytest.param(error(200, "rate_limit_exceeded"), id="named in a 200"),
]


def one(workspace, model, **options):
    return generate(workspace, models=model, cases=MILK, **options)


def gemini_ending(reason, *words):
    return Raw(200, {"candidates": [{"finishReason": reason, "content": {"parts": [{"text": x} for x in words]}}]})


@pytest.fixture
def with_sheet(workspace):
    add_sheet(Results(workspace), Item("prompt_only", GPT, MILK))
    return workspace


@each_model
@pytest.mark.parametrize("answer", BUSY)
def test_a_busy_server_is_asked_again_and_paid_once(workspace, server, model, answer):
    server.script.extend([answer] * 2)
    result = one(workspace, model)
    assert (statuses(result), result.requests) == ({"done": 1}, 3)
    assert result.cost == workspace.config.find_model(model).price


def test_an_overload_that_lasts_costs_nothing_and_the_same_command_carries_on(workspace, server):
    server.default = error(503, 503, "The model is overloaded.")
    result = generate(workspace, models=GEMINI, concurrency=1)
    assert (statuses(result), result.cost) == ({"failed": 4}, 0)
    server.default = "ok"
    assert statuses(generate(workspace, models=GEMINI)) == {"done": 12}


@pytest.mark.parametrize("answer", BUSY)
def test_a_busy_judge_uses_up_no_attempt(with_sheet, server, answer):
    server.script.extend([answer] * 4)
    result = judge(with_sheet, attempts=1)
    assert (statuses(result), result.cost) == ({"done": 1}, 0.05)


def test_a_busy_judge_is_waited_for_in_reference_checks_and_calibration(workspace, server):
    server.script.extend(["ok", *[error(200, 429)] * 4, "ok", *[error(200, 429)] * 4])
    assert generate_references(workspace, FLUX, cases=MILK).cost == 0.08
    assert statuses(calibrate(workspace, sheets=1, limit=1).run) == {"done": 1}


def test_a_pause_that_is_asked_for_within_a_200_is_kept(with_sheet, server):
    server.default = error(200, 429, retry_after="7200")
    assert (statuses(judge(with_sheet)), len(server.requests)) == ({"failed": 1}, 1)


@pytest.mark.parametrize(
    ("answer", "requests", "cost"),
    [
        (error(200, 429), 6, 0),
        (error(200, 400), 1, 0),
        (Raw(200, {"object": "error", "message": "Too many images.", "code": 400}), 1, 0),
        (error(200, 502), 3, 0.15),
        (Raw(200, {"error": "Something went wrong."}), 3, 0.15),
        (Raw(200, {"choices": [{"message": {"content": "{"}, "error": {"code": 502, "message": "Lost."}}]}), 3, 0.15),
        (completion("{", finish_reason="error"), 3, 0.15),
    ],
)
def test_an_error_within_a_200_leaves_no_verdict(with_sheet, server, answer, requests, cost):
    server.default = answer
    result = judge(with_sheet)
    assert (statuses(result), result.requests, result.cost) == ({"failed": 1}, requests, cost)
    assert Results(with_sheet).verdicts == []


@each_model
@pytest.mark.parametrize(("code", "status"), [(400, "failed"), (500, "unknown"), ("moderation_blocked", "refused")])
def test_an_error_within_a_200_is_that_error_for_a_sheet(workspace, server, model, code, status):
    server.default = error(200, code, "The vendor's words.")
    assert (statuses(one(workspace, model)), len(server.requests)) == ({status: 1}, 1)
    assert "The vendor's words." in record(workspace, model)["error"]


def test_an_error_in_place_of_one_image_is_read(workspace, server):
    server.default = Raw(200, {"data": [{"error": {"code": "OutputImageSensitiveContentDetected", "message": "No."}}]})
    assert statuses(one(workspace, SEEDREAM)) == {"refused": 1}


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        *((gemini_ending(x), "refused") for x in ("SAFETY", "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION", "SPII")),
        *((gemini_ending(x), "unknown") for x in ("MALFORMED_RESPONSE", "NO_IMAGE", "IMAGE_OTHER", "OTHER", "STOP")),
        (gemini_ending("MAX_TOKENS", "Here is your"), "unknown"),
    ],
)
def test_only_a_refusal_from_gemini_is_stored_as_one(workspace, server, answer, status):
    server.default = answer
    assert statuses(one(workspace, GEMINI)) == {status: 1}
    assert answer.body["candidates"][0]["finishReason"] in record(workspace, GEMINI)["error"]


@pytest.mark.parametrize(
    ("model", "answer"),
    [
        (GEMINI, gemini_ending("PUP_LIMITED_DISABLED")),
        (GEMINI, error(429, 429, "Your prepayment credits are depleted.")),
        (GEMINI, error(429, 429, "Your project has exceeded its monthly spending cap.")),
        (GPT, error(429, "credit_balance_exhausted")),
        (GPT, error(429, "project_spend_limit_exceeded")),
        (GPT, error(400, "organization_spend_limit_exceeded")),
        (GPT, error(429, "organization_usage_limit_exceeded")),
        (GPT, error(401, "account_deactivated", "Closed after a content_policy_violation.")),
        (FLUX, error(200, 402)),
    ],
)
def test_an_empty_or_closed_account_stops_the_run_and_is_no_refusal(workspace, server, model, answer):
    server.default = answer
    with pytest.raises(ImageTimeError, match="account"):
        generate(workspace, models=model, concurrency=1)
    (sheet,) = Results(workspace).sheets.values()
    assert (len(server.requests), sheet.status, sheet.record.cost) == (1, "failed", 0)


@pytest.mark.parametrize("answer", [error(429, "credit_balance_exhausted"), error(200, "insufficient_quota")])
def test_an_empty_account_stops_the_judge(with_sheet, server, answer):
    server.default = answer
    with pytest.raises(ImageTimeError, match="account"):
        judge(with_sheet)
    assert (len(server.requests), Results(with_sheet).verdicts) == (1, [])
