"""Replies in which a judge thinks aloud, drafts, or answers twice."""

import json

import pytest

from curation.evaluate.calibration.calibrate import calibrate
from curation.evaluate.generation.references import generate_references
from curation.evaluate.judging.judge import judge
from curation.evaluate.judging.parse_reply import UnusableReply, parse_verdict
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import Raw, checks_for, completion, verdict_for
from support.running import FLUX, GPT, statuses, stored_verdict
from support.samples import MILK, RUBRIC, add_sheet

THINKING = "<think>A draft:\n```json\nDRAFT\n```\nNo, that is too harsh.</think>\nFINAL"
UNMARKED = "A draft:\n```json\nDRAFT\n```\nNo, that is too harsh.\nFINAL"
C0 = RUBRIC.dimensions[0]


def filled(template, draft, final):
    return template.replace("DRAFT", json.dumps(draft)).replace("FINAL", json.dumps(final))


def score_in(template, reason="Seen."):
    """The score that is read from a reply whose draft says 2, and whose final answer says 7."""
    draft, final = ({"scores": {C0.key: {"reason": reason, "score": score}}} for score in (2, 7))
    return parse_verdict(filled(template, draft, final), RUBRIC, [C0])["scores"][C0.key]["score"]


def drafting(template):
    return lambda request: completion(filled(template, verdict_for(request, 2), verdict_for(request, 7)))


@pytest.mark.parametrize(
    "template",
    [
        THINKING,
        "<think>```json\nDRAFT\n```</think>```json\nFINAL\n```",
        "The chat template opened this. ```json\nDRAFT\n```\n</think>\nFINAL",
        "DRAFT</think>FINAL",
        "<THINKING>DRAFT</THINKING> FINAL",
        "<thought>DRAFT</thought><reasoning>DRAFT</reasoning>FINAL",
        "<seed:think>DRAFT</seed:think>FINAL",
        "[THINK]DRAFT[/THINK]FINAL",
        "◁think▷DRAFT◁/think▷FINAL",
        "<|channel|>analysis<|message|>DRAFT<|end|><|start|>assistant<|channel|>final<|message|>FINAL",
        '<think>Half a draft: {"scores": {"C0": </think>FINAL',
        "FINAL\n<think>Or perhaps DRAFT</think>",
        "<think>DRAFT</think><answer>FINAL</answer>",
        "FINAL\nOnce more: ```json\nFINAL\n```",
        'Each entry is like {"score": 3}, for {t1, t2}. FINAL',
        pytest.param(f"<think>{'Hm. ' * 40_000}DRAFT</think>FINAL", id="long reasoning"),
    ],
)
def test_the_verdict_is_the_one_outside_the_reasoning(template):
    assert score_in(template) == 7


@pytest.mark.parametrize("tag", ["<think>", "</think>"])
def test_a_tag_that_the_judge_quotes_is_no_reasoning(tag):
    assert score_in(THINKING, reason=f"The lettering reads {tag}.") == 7


def test_two_wordings_of_the_same_scores_are_one_verdict():
    assert score_in('{"scores": {"C0": {"score": "7", "reason": "Fine."}}} In other words: FINAL') == 7


@pytest.mark.parametrize(
    ("template", "problem"),
    [
        (UNMARKED, "two different answers"),
        ("```json\nDRAFT\n```\n```json\nFINAL\n```", "two different answers"),
        ("<think>Hm.</think>DRAFT FINAL", "two different answers"),
        ("<think>```json\nDRAFT\n```", "not a JSON object"),
        ("<think>```json\nDRAFT\n```</think>I give it a 7.", "not a JSON object"),
        ('```json\nDRAFT\n```\nNo: {"scores": {"C0": {"score": 7},}}', "not valid JSON"),
        ('```json\nDRAFT\n```\nNo: { // final\n"scores": {"C0": {"score": 7}}}', "not valid JSON"),
        ("```json\nDRAFT\n```\nNo: {'scores': {'C0': 7}}", "not valid JSON"),
        ('```json\nDRAFT\n```\nNo: {"scores": {"C0": 11}}', "outside 0 to 10"),
        ('```json\nDRAFT\n```\nNo: {"verdict": FINAL}', "C0 applies, but has no score"),
        pytest.param('{"a":' * 100_000, "far too long", id="endless"),
    ],
)
def test_a_draft_never_stands_in_for_the_verdict(template, problem):
    with pytest.raises(UnusableReply, match=problem):
        score_in(template)


def in_parts(request):
    kinds = (("reasoning", 2), ("text", 7))
    parts = [{"type": kind, "text": json.dumps(verdict_for(request, score))} for kind, score in kinds]
    return Raw(200, {"choices": [{"finish_reason": "stop", "message": {"content": parts}}]})


@pytest.mark.parametrize("answer", [drafting(THINKING), in_parts], ids=["tags", "parts"])
def test_a_judge_that_drafts_2_and_answers_7_is_stored_as_7(workspace, server, answer):
    add_sheet(Results(workspace), Item("prompt_only", GPT, MILK))
    server.default = answer
    assert judge(workspace).requests == 1
    assert Results(workspace).current_verdicts[0].scores.overall == 7


def test_a_reply_with_two_verdicts_is_stored_as_unscored(workspace, server):
    add_sheet(Results(workspace), Item("prompt_only", GPT, MILK))
    server.default = drafting(UNMARKED)
    assert statuses(judge(workspace, attempts=1)) == {"unscored": 1}
    assert "too harsh" in stored_verdict(workspace)["provenance"]["unusable_replies"][0]["text"]


@pytest.mark.parametrize(("template", "status"), [(THINKING, "done"), (UNMARKED, "unscored")])
def test_a_drafted_check_does_not_flag_a_reference(workspace, server, template, status):
    server.script.append("ok")
    server.default = lambda request: completion(filled(template, checks_for(request, failing=[2]), checks_for(request)))
    assert statuses(generate_references(workspace, FLUX, cases=MILK)) == {status: 1}


def test_calibration_reads_past_a_draft(workspace, server):
    server.default = drafting(THINKING)
    calibrate(workspace, sheets=1, limit=1)
    (path,) = (workspace.calibration_dir / "verdicts").rglob("*.json")
    assert json.loads(path.read_bytes())["scores"][C0.key]["score"] == 7
