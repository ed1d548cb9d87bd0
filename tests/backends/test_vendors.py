"""Each real SDK, with the shipped model entries, against a loopback server."""

import base64
import socket
import time
from email.utils import formatdate

import httpx2
import pytest

from curation.backends.keys import Endpoint
from curation.backends.web import status_error
from curation.core.errors import ImageTimeError
from curation.evaluate.generation.generate import generate
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.references import ReferenceKind, store_reference
from support.loopback_models import Raw, error, model_server
from support.running import FLUX, GEMINI, GPT, HOSTED, KEY, SEEDREAM, edit_model, record, statuses
from support.samples import MILK, image_bytes

each_model = pytest.mark.parametrize("model", HOSTED)


def one(workspace, model, **options):
    return generate(workspace, models=model, cases=MILK, **options)


@each_model
def test_a_sheet_takes_one_request_and_is_stored_byte_for_byte(workspace, server, model):
    server.script.append(image := image_bytes("sheet", "JPEG"))
    assert statuses(one(workspace, model)) == {"done": 1}
    results = Results(workspace)
    assert [request.prompt for request in server.requests] == [
        results.prompts.for_setting(results.cases[MILK], "prompt_only")
    ]
    assert workspace.sheet_path(Item("prompt_only", model, MILK), ".jpg").read_bytes() == image
    assert any(KEY in value for value in server.requests[0].headers.values())


@each_model
@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("refuse", "refused"),
        (error(500), "unknown"),
        (Raw(None), "unknown"),
        ("hang", "unknown"),
        (Raw(200, b"<html>half a rep"), "unknown"),
        (Raw(200, {}), "unknown"),
        (Raw(200, []), "unknown"),
    ],
    ids=["refusal", "500", "dropped", "timeout", "not-json", "empty", "list"],
)
def test_a_request_that_may_have_been_paid_for_is_sent_once(workspace, server, model, answer, status):
    server.default = answer
    assert statuses(one(workspace, model, timeout=0.2 if answer == "hang" else 30)) == {status: 1}
    assert one(workspace, model).requests == 0
    server.wait_for(1)
    assert len(server.requests) == 1
    assert record(workspace, model)["status"] == status


@each_model
def test_a_429_is_retried(workspace, server, model):
    server.script.extend([error(429), error(429, retry_after="0")])
    result = one(workspace, model)
    assert (statuses(result), len(server.requests), record(workspace, model)["attempts"]) == ({"done": 1}, 3, 3)
    assert result.cost == record(workspace, model)["cost"] == workspace.config.find_model(model).price


@each_model
def test_no_connection_is_retried_and_costs_nothing(workspace, model):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        workspace = edit_model(workspace, model, base_url=f"http://127.0.0.1:{closed.getsockname()[1]}")
        result = one(workspace, model, retries=2)
    assert (statuses(result), result.requests, result.cost) == ({"failed": 1}, 3, 0)


@each_model
@pytest.mark.parametrize("is_image", [False, True])
def test_a_reply_that_does_not_decode_is_kept(workspace, server, model, is_image):
    paid = image_bytes()[:200] if is_image else b"<html>half a rep"
    server.default = paid if is_image else Raw(200, paid)
    assert statuses(one(workspace, model)) == {"unknown": 1}
    assert (workspace.data_dir / record(workspace, model)["kept_reply"]).read_bytes() == paid


@pytest.mark.parametrize(
    ("model", "answer"),
    [
        (GPT, error(401)),
        (GPT, error(429, "insufficient_quota")),
        (GPT, error(400, "billing_hard_limit_reached")),
        (GPT, error(404, "model_not_found")),
        (GEMINI, error(400, 400, "API key not valid. Please pass a valid API key.")),
        (SEEDREAM, error(403, "AccountOverdueError")),
        (FLUX, Raw(402, {"detail": "Insufficient credits"})),
    ],
)
def test_a_wrong_key_or_an_empty_account_stops_the_run(workspace, server, model, answer):
    server.default = answer
    with pytest.raises(ImageTimeError, match=f"HTTP {answer.status}"):
        generate(workspace, models=model, concurrency=1)
    assert len(server.requests) == 1
    server.default = "ok"
    assert statuses(generate(workspace, models=model, limit=1)) == {"done": 1}


@each_model
def test_the_scaffold_reaches_the_model(workspace, server, model):
    store_reference(workspace, Results(workspace).cases[MILK], image_bytes(), ".png", ReferenceKind.SUPPLIED)
    assert statuses(one(workspace, model, settings="scaffold_standard")) == {"done": 1}
    assert server.requests[0].images == [workspace.scaffold_path(MILK).read_bytes()]
    assert server.requests[0].path.endswith("/images/edits") == (model == GPT)
    assert model != GPT or server.requests[0].body["size"] == "1024x1024"


def test_the_shipped_parameters_keep_the_protocol(workspace, server):
    one(workspace, HOSTED)
    gpt, gemini, seedream, flux = (request.body for request in server.requests)
    assert "response_format" not in gpt
    assert gemini["generationConfig"]["imageConfig"]["aspectRatio"] == "1:1"
    assert gemini["generationConfig"]["seed"] == flux["seed"] == record(workspace, FLUX)["seed"]
    assert (seedream["watermark"], seedream["sequential_image_generation"]) == (False, "disabled")
    assert "scaffold_field" not in seedream
    assert "optimises prompts" in record(workspace, SEEDREAM)["notes"][0]
    assert flux["disable_pup"] is True


def test_several_images_a_request_are_refused(workspace):
    with pytest.raises(ImageTimeError, match="one generation a case"):
        one(edit_model(workspace, GPT, parameters={"n": 4}), GPT)


def test_a_linked_image_is_fetched_without_the_key_and_a_rewritten_prompt_is_recorded(workspace, server):
    server.default = Raw(200, {"data": [{"url": server.file("a", image_bytes()), "revised_prompt": "Milk, prettier."}]})
    assert statuses(one(workspace, GPT)) == {"done": 1}
    assert record(workspace)["rewritten_prompt"] == "Milk, prettier."
    assert KEY not in str(server.gets)


@pytest.mark.parametrize(
    ("model", "answer"),
    [
        (SEEDREAM, error(400, "OutputImageSensitiveContentDetected")),
        (GEMINI, Raw(200, {"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}})),
        (GEMINI, Raw(200, {"candidates": [{"content": {"parts": [{"text": "No."}]}, "finishReason": "STOP"}]})),
    ],
)
def test_other_forms_of_refusal_are_recognised(workspace, server, model, answer):
    server.default = answer
    assert statuses(one(workspace, model)) == {"refused": 1}


def test_a_draft_from_gemini_is_not_taken_for_its_answer(workspace, server):
    parts = [
        {"inlineData": {"mimeType": "image/png", "data": base64.b64encode(image_bytes(n)).decode()}, "thought": not n}
        for n in (0, 1)
    ]
    server.default = Raw(200, {"candidates": [{"content": {"parts": parts}, "finishReason": "STOP"}]})
    one(workspace, GEMINI)
    assert workspace.sheet_path(Item("prompt_only", GEMINI, MILK), ".png").read_bytes() == image_bytes(1)


def test_a_failed_poll_never_submits_a_second_task(workspace, server):
    ready = {"status": "Ready", "result": {"sample": server.file("a", image_bytes())}}
    server.pages["/files/a"].appendleft(error(503))
    server.default = server.task(1, error(429), Raw(None), {"status": "Pending"}, ready)
    assert (statuses(one(workspace, FLUX)), len(server.requests)) == ({"done": 1}, 1)


def test_a_task_that_never_ends_is_unknown_and_its_address_is_kept(workspace, server):
    server.default = server.task(7, {"status": "Pending"})
    assert statuses(one(workspace, FLUX, timeout=0.6)) == {"unknown": 1}
    assert b"/poll/7" in (workspace.data_dir / record(workspace, FLUX)["kept_reply"]).read_bytes()


def test_the_key_does_not_follow_a_polling_address_to_another_server(workspace, server):
    with model_server() as other:
        server.default = other.task(1, {"status": "Request Moderated"})
        assert statuses(one(workspace, FLUX)) == {"refused": 1}
        assert other.gets and KEY not in str(other.gets)


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"Retry-After": "7"}, "", 7),
        ({"Retry-After": formatdate(time.time() + 86400, usegmt=True)}, "", pytest.approx(86400, rel=0.1)),
        ({}, '{"error": {"details": [{"retryDelay": "2.5s"}]}}', 2.5),
        ({"Retry-After": "soon"}, "", None),
    ],
)
def test_retry_after_is_read_in_each_form(headers, body, seconds):
    response = httpx2.Response(429, headers=headers, text=body)
    assert status_error(response, Endpoint("", "", False, "")).retry_after == seconds


@pytest.mark.parametrize("model", [GPT, FLUX])
def test_an_image_in_a_data_url_is_kept(workspace, server, model):
    url = f"data:image/png;base64,{base64.b64encode(image := image_bytes('sheet')).decode()}"
    ready = server.task(1, {"status": "Ready", "result": {"sample": url}})
    server.script.append(ready if model == FLUX else Raw(200, {"data": [{"url": url}]}))
    assert statuses(one(workspace, model)) == {"done": 1}
    assert workspace.sheet_path(Item("prompt_only", model, MILK), ".png").read_bytes() == image


def test_a_data_url_that_is_cut_short_is_not_asked_for_again(workspace, server):
    server.script.append(Raw(200, {"data": [{"url": "data:image/png;base64,iVBOR"}]}))
    assert (statuses(one(workspace, GPT)), one(workspace, GPT).requests) == ({"unknown": 1}, 0)


def test_googles_successor_is_sent_no_seed_and_has_no_invented_price(workspace, server):
    result, (request,) = one(workspace, "nano-banana-2.1"), server.requests
    assert (statuses(result), result.cost) == ({"done": 1}, None)
    assert "/gemini-nano-banana-2.1:" in request.path and "seed" not in request.body["generationConfig"]
    assert record(workspace, "nano-banana-2.1")["seed"] is None
