import io
import json

import jsonschema_rs
import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from curation.cases.briefing import specification
from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_bytes
from curation.core.schemas import load_schema
from curation.evaluate.generation.generate import generate
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.verdicts import store_verdict
from curation.store.workspace import Workspace
from support.loopback_models import Raw, completion, error, verdict_for
from support.running import GPT, JUDGE, reword_milk, statuses, stored_verdict
from support.samples import MILK, add_sheet, image_bytes, put

ITEM = Item("prompt_only", GPT, MILK)


@pytest.fixture
def workspace(workspace):
    add_sheet(Results(workspace), ITEM)
    return workspace


def replying(change=json.dumps, finish_reason="stop", **scores):
    return lambda request: completion(change(verdict_for(request, **scores)), finish_reason)


def test_a_sheet_is_judged_once_and_the_verdict_is_current(workspace, server):
    assert statuses(judge(workspace)) == {"done": 1}
    assert judge(workspace).up_to_date == len(server.requests) == 1
    (verdict,) = Results(workspace).current_verdicts
    assert (verdict.judge, verdict.scores.overall) == (JUDGE, 8)
    assert (verdict.provenance.answered_by, verdict.read().data["provenance"]["cost"]) == ("judge-2026-01-01", 0.05)
    assert set(verdict.read().data["provenance"]) <= set(
        load_schema("verdict")["properties"]["provenance"]["properties"]
    )


def test_the_judge_is_sent_what_is_hashed_and_no_name_or_path(workspace, server):
    judge(workspace)
    (sent,), results = server.requests, Results(workspace)
    system, case = sent.body["messages"][0]["content"], results.cases[MILK]
    assert workspace.judge_prompt_path().read_text(encoding="utf-8").strip() in system
    assert workspace.rubric.for_judge in system
    assert json.dumps(specification(case, "prompt_only"), ensure_ascii=False) in sent.prompt
    assert results.prompts.for_setting(case, "prompt_only") in sent.prompt
    assert [hash_bytes(image) for image in sent.images] == [stored_verdict(workspace)["provenance"]["inputs"]["sheet"]]
    words = " ".join([system, *sent.texts])
    assert not any(secret in words for secret in (GPT, "GPT Image", workspace.root.name, "state_table"))


def test_the_schema_is_strict_and_accepts_the_example_in_the_prompt(workspace, server):
    judge(workspace)
    wanted = server.requests[0].body["response_format"]["json_schema"]

    def is_strict(schema):
        properties = schema.get("properties", {})
        closed = not properties or (schema["required"] == list(properties) and not schema["additionalProperties"])
        return closed and all(map(is_strict, properties.values()))

    example = json.loads(server.requests[0].body["messages"][0]["content"].split("```json")[1].split("```")[0])
    assert wanted["strict"] and is_strict(wanted["schema"])
    jsonschema_rs.validate(wanted["schema"], example)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_metadata_that_names_the_model_is_not_sent(workspace, server, kind):
    buffer, text, exif = io.BytesIO(), PngInfo(), Image.Exif()
    text.add_text("Software", GPT)
    exif[0x0131], exif[0x0112] = GPT, 6
    Image.new("RGB", (40, 20)).save(buffer, kind, pnginfo=text, exif=exif)
    add_sheet(Results(workspace), ITEM, buffer.getvalue())
    judge(workspace)
    (sent,) = server.requests[0].images
    assert GPT.encode() not in sent
    assert Image.open(io.BytesIO(sent)).size == (20, 40)


@pytest.mark.parametrize(
    "answer",
    [
        replying(lambda body: f"```json\n{json.dumps(body)}\n```", C5=3),
        replying(lambda body: f"Here it is:\n```\n{json.dumps(body)}```\nDone.", C5=3),
        replying(C5="3"),
        replying(C5=3.0),
        replying(lambda body: {**body, "scores": {**body["scores"], "C5": 3, "overall": 7.7}, "means": "high"}),
        replying(lambda body: {**body, "major_failure_modes": "lettering", "provenance": 1, "case_id": 2}, C5=3),
    ],
    ids=["fence", "fence-in-prose", "quoted", "float", "bare-and-extra", "odd-keys"],
)
def test_harmless_variations_are_accepted(workspace, server, answer):
    server.default = answer
    assert (statuses(judge(workspace)), len(server.requests)) == ({"done": 1}, 1)
    assert Results(workspace).current_verdicts[0].scores.dimensions["C5"] == 3


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        ("refuse", "refused"),
        (replying(finish_reason="content_filter"), "filtered"),
        (error(400, "content_filter"), "filtered"),
        (replying(finish_reason="length"), "cut off"),
        (replying(lambda body: json.dumps(body)[:-9]), "not valid JSON"),
        (replying(C5=11), "outside 0 to 10"),
        (replying(C5="-1"), "outside 0 to 10"),
        (replying(C5=7.5), "no whole number"),
        (replying(C5=True), "no whole number"),
        (replying(C5=float("nan")), "not a usable number"),
        (replying(D11=None), "D11 applies, but has no score"),
        (replying(lambda body: {"scores": body["scores"]}), "D0 applies"),
        (replying(lambda body: {**body, "scores": {**body["scores"], "C5_order": 1}}), "scored twice"),
        (completion("I would give it an 8 \ud83d."), "not a JSON object"),
        (Raw(200, b"<html>"), "malformed"),
    ],
)
def test_an_unusable_reply_is_retried_then_stored_as_unscored(workspace, server, answer, problem):
    server.default = answer
    result = judge(workspace)
    assert (statuses(result), result.cost, judge(workspace).requests) == ({"unscored": 1}, 0.15, 0)
    (verdict,) = Results(workspace).verdicts
    replies = verdict.read().data["provenance"]["unusable_replies"]
    assert (verdict.scores, len(replies), len(server.requests)) == (None, 3, 3)
    assert problem in replies[0]["problem"] and replies[0]["text"]


def test_an_unscored_sheet_is_asked_about_again_on_request(workspace, server):
    server.script.append("refuse")
    judge(workspace, attempts=1)
    assert statuses(judge(workspace, redo_unscored=True)) == {"done": 1}


def test_a_reply_that_was_paid_for_is_kept_when_the_budget_ends_the_attempts(workspace, server):
    server.script.append(completion("Hm."))
    assert statuses(judge(workspace, max_cost=0.05)) == {"failed": 1}
    assert stored_verdict(workspace)["provenance"]["unusable_replies"][0]["text"] == "Hm."
    assert statuses(judge(workspace)) == {"done": 1}


@pytest.mark.parametrize(
    "answer", [error(429), error(500), Raw(None), "hang"], ids=["429", "500", "dropped", "timeout"]
)
def test_a_server_that_never_answers_leaves_no_verdict(workspace, server, answer):
    server.default = answer
    result = judge(workspace, retries=2, timeout=0.1 if answer == "hang" else 30)
    server.wait_for(3)
    assert (statuses(result), len(server.requests), Results(workspace).verdicts) == ({"failed": 1}, 3, [])


def test_a_wrong_key_stops_the_judge(workspace, server):
    server.default = error(401)
    with pytest.raises(ImageTimeError, match="Check the key in LOOPBACK_SECRET"):
        judge(workspace)
    assert len(server.requests) == 1


def test_a_score_that_does_not_apply_is_set_aside(workspace, server):
    server.default = replying(lambda body: {**body, "scores": {**body["scores"], "C1": {"score": 0}}})
    judge(workspace)
    assert stored_verdict(workspace)["scores"]["C1"] == {"score": None, "ignored_score": 0}
    assert Results(workspace).verdicts[0].scores.overall == 8


@pytest.mark.parametrize("changed", ["sheet", "rubric", "judge prompt"])
def test_a_changed_input_is_judged_again_and_the_old_verdict_is_kept(workspace, changed):
    judge(workspace)
    if changed == "sheet":
        add_sheet(Results(workspace), ITEM, image_bytes("another"))
    else:
        path = workspace.rubric_path if changed == "rubric" else workspace.judge_prompt_path()
        put(path, path.read_bytes().replace(b"Layout", b"Arrangement"))
    assert [each.reason for each in judge(Workspace(workspace.root), yes=True).planned] == ["stale"]
    assert len(list((workspace.superseded_dir / "evaluations").rglob("*.json"))) == 1


def test_a_stale_sheet_is_not_judged(workspace, server):
    reword_milk(workspace)
    assert "imagetime generate" in judge(workspace).skipped[0].reason
    assert not server.requests


def test_a_verdict_takes_the_place_of_a_table_row(workspace):
    store_verdict(workspace, JUDGE, ITEM, {"means": {"overall": 5}}, {"kind": "table_row", "status": "scored"})
    assert statuses(judge(workspace, yes=True)) == {"done": 1}


def test_each_judge_and_each_prompt_has_verdicts_of_its_own(workspace, server, tmp_path):
    judge(workspace)
    assert judge(workspace, judge="ollama/Qwen/VL:7b", base_url=server.url).cost is None
    assert server.requests[-1].body["model"] == "Qwen/VL:7b"
    for text in ("Be harsh.", "Reply with diagnostic_subscores, and a poem.", "Be harsh."):
        judge(workspace, judge_prompt=put(tmp_path / "mine.md", text))
    names = sorted(verdict.judge for verdict in Results(workspace).current_verdicts)
    assert names[:2] == ["ollama-qwen-vl-7b", JUDGE]
    assert [name[:-8] for name in names[2:]] == [f"{JUDGE}-mine-"] * 2
    assert [each.body["response_format"]["type"] for each in server.requests[2:]] == ["json_schema", "json_object"]


def test_the_published_prompt_can_be_used(workspace, server, upstream):
    server.default = replying(lambda body: {**body, "task_parse": {"intended_action": "pour"}})
    judge(workspace, judge_prompt=upstream / "evaluation_prompt" / "vlm_as_judge_scoring_prompt.md")
    assert Results(workspace).current_verdicts[0].read().data["task_parse"] == {"intended_action": "pour"}


def test_another_model_answering_under_one_name_is_warned_of(workspace, server, caplog):
    judge(workspace)
    generate(workspace, models=GPT, limit=1)
    server.default = lambda request: completion(verdict_for(request), model="judge-2026-03-01")
    judge(workspace)
    assert "judge-2026-01-01, judge-2026-03-01" in caplog.text


def test_a_damaged_sheet_fails_alone(workspace, server):
    put(workspace.sheet_path(Item("prompt_only", "by-hand", MILK), ".png"), b"not a picture")
    assert statuses(judge(workspace)) == {"done": 1, "failed": 1}


def test_a_judge_of_unknown_address_is_not_sent_to_openai(workspace, imagetime, server, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    run = imagetime("-C", workspace.root, "judge", "--judge", "vllm/llava")
    assert run.status == 2 and "--base-url" in run.err
