import io
import json
import os
import subprocess
import sys

import pytest

import curation
from support.bench import Bench
from support.loopback_models import checks_for, completion, error
from support.samples import MILK, edit, image_bytes, put

CUP, JUG = Bench.CASES
TEMPLATE = "templates/standard_process_prompt.md.j2"
JUDGE_PROMPT = "evaluation_prompt/vlm_as_judge_scoring_prompt.md"


def asks(server, run, match):
    """Whether a run stops before its first request, and goes ahead once it is agreed to."""
    server.requests.clear()
    with pytest.raises(curation.ImageTimeError, match=match):
        run()
    return not server.requests and run(yes=True).ok and bool(server.requests)


def test_a_run_states_its_cost_before_the_first_call(bench, server, imagetime, capsys):
    said = []
    server.script.append(lambda request: said.append(capsys.readouterr().err) or "ok")
    assert imagetime("-C", bench.root, "generate", "--model", "m").status == 0
    assert "2 items to request, at a cost of $0.40" in said[0]


@pytest.mark.parametrize("agreement", ["--yes", "--max-cost=200", "IMAGETIME_YES"])
def test_a_bare_generate_stops_with_2_until_it_is_agreed_to(bench, server, imagetime, monkeypatch, agreement):
    refused = imagetime("-C", bench.root, "generate")
    assert (refused.status, server.requests) == (2, []) and "$100.40" in refused.err and "--yes" in refused.err
    assert imagetime("-C", bench.root, "generate", "--dry-run").status == 0
    monkeypatch.setenv("IMAGETIME_YES", "1" if agreement == "IMAGETIME_YES" else "0")
    assert imagetime("-C", bench.root, "generate", *[agreement] * agreement.startswith("--")).status == 0
    assert len(server.requests) == 4


@pytest.mark.posix("a terminal")
@pytest.mark.parametrize(("answer", "status", "requests"), [("y", 0, 4), ("", 2, 0)])
def test_at_a_terminal_it_asks(bench, server, answer, status, requests):
    keyboard, terminal = os.openpty()
    os.write(keyboard, f"{answer}\n".encode())
    command = [sys.executable, "-m", "curation", "-C", bench.root, "generate"]
    done = subprocess.run(command, stdin=terminal, capture_output=True, encoding="utf-8")
    os.close(keyboard), os.close(terminal)
    assert "Go ahead? [y/N]" in done.stderr and (done.returncode, len(server.requests)) == (status, requests)


def test_a_bare_generate_goes_ahead_when_one_model_is_due(bench):
    bench.generate("n")
    assert curation.generate(bench.workspace).to_json()["requests"] == 2


def test_sheets_that_an_edit_made_stale_are_redone_only_when_agreed_and_then_judged_unasked(bench, server):
    bench.score()
    bench.append(TEMPLATE, "Thanks.\n")
    assert asks(server, bench.generate, "2 would redo a result that an edit made stale")
    assert bench.judge().to_json()["requests"] == 2
    bench.append(TEMPLATE, "Thanks again.\n")
    assert bench.generate(redo=True).to_json()["requests"] == 2


@pytest.mark.parametrize("edited", ["judge prompt", "rubric", "own prompt"])
@pytest.mark.parametrize("batch", [False, True])
def test_verdicts_that_an_edit_made_stale_are_redone_only_when_agreed(bench, server, edited, batch):
    if edited == "own prompt":
        put(bench.root / "evaluation_prompt/mine.md", "Score it.")
        bench.configure(judge={"prompt": "evaluation_prompt/mine.md"})
    bench.score()
    if edited == "rubric":
        bench.edit("evaluation_prompt/rubric.yaml", "question: ", "question: Well. ")
    else:
        bench.append("evaluation_prompt/mine.md" if edited == "own prompt" else JUDGE_PROMPT, "Thanks.\n")
    with pytest.raises(curation.ImageTimeError, match="2 would"):
        bench.judge(batch=batch)
    assert len(server.requests) == 4 and not server.batch_api.uploads
    assert bench.judge(batch=batch, yes=True).to_json()["requests"] == 2
    if batch:
        server.batch_api.finish()
        assert bench.judge(batch=True).to_json()["counts"]["done"] == 2


def test_a_sheet_that_would_void_an_imported_score_is_drawn_only_when_agreed(bench, server, tmp_path):
    bench.take(put(tmp_path / "scores.csv", f"case_id,model,overall\n{CUP},m,7\n"))
    assert bench.generate(cases=JUG).ok
    assert asks(server, bench.generate, "1 would put an imported score out of use")


def test_a_plain_judge_asks_before_scoring_what_another_judge_has(bench, server, tmp_path):
    bench.generate()
    bench.take(put(tmp_path / "scores.csv", f"case_id,model,overall\n{CUP},m,7\n"))
    assert bench.judge(judge="openai/named").ok
    assert asks(server, bench.judge, "2 would score a sheet that another judge has scored")


def test_peoples_ratings_are_no_reason_to_ask(bench, tmp_path):
    bench.generate()
    bench.take(put(tmp_path / "ratings.csv", f"case_id,model,rater,overall\n{CUP},m,Ada,7\n"))
    assert bench.judge().ok


def test_a_case_with_an_error_is_sent_to_nobody(bench, server, tmp_path):
    curation.new_concept(bench.workspace, "kitchen", "peel a lychee")
    runs = [
        bench.generate(),
        curation.generate_references(bench.workspace, "m"),
        curation.export_prompts(bench.workspace, tmp_path / "prompts.jsonl"),
    ]
    for run in runs:
        skipped = run.to_json()["skipped"]
        assert len(skipped) == 2 and all("peel_a_lychee.yaml:" in each["reason"] for each in skipped)
    put(tmp_path / "sheets/kitchen_peel_a_lychee_v01.png", image_bytes())
    bench.take(tmp_path / "sheets", model="m")
    assert not bench.judge().ok and bench.board() == {"m": (2, 8)}
    assert "lychee" not in json.dumps([request.texts for request in server.requests])


def reference_statuses(bench):
    lines = io.StringIO((bench.build() / "metadata/cases.jsonl").read_text(encoding="utf-8"))
    return [row["reference_status"] for row in map(json.loads, lines)]


def test_a_photograph_is_used_only_while_its_reference_prompt_is_the_same(bench, server, tmp_path):
    concept, photo = bench.add_concept(), put(tmp_path / f"{MILK}.png", image_bytes())
    bench.take(photo, references=True)
    scaffold = {"settings": "scaffold_standard", "cases": MILK}
    bench.score(**scaffold)
    assert reference_statuses(bench) == [None, None, "unchecked", "sketch"]

    bench.append("templates/reference_prompt.md.j2", "Thanks.\n")
    assert (
        "changed since its reference was supplied" in bench.generate("n", **scaffold).to_json()["skipped"][0]["reason"]
    )
    assert curation.export_prompts(bench.workspace, tmp_path / "out", **scaffold).to_json()["prompts"] == 0
    assert len(server.requests) == 2 and bench.board() == {"m": (1, 8)}
    assert reference_statuses(bench)[2] == "outdated" and curation.verify_release(bench.root / "release").ok

    bench.take(photo, references=True, overwrite=True)
    edit(concept, "  t4: ", "  t4: It is over. ")
    assert bench.generate("n", **scaffold).ok and reference_statuses(bench)[2] == "unchecked"


def test_a_generated_reference_is_released_as_checked_failed_or_outdated(bench, server):
    server.script += ["ok", lambda request: completion(checks_for(request, failing=[1]))]
    curation.generate_references(bench.workspace, "m", concurrency=1)
    assert reference_statuses(bench) == ["failed", "checked"]
    assert [each["item"][-15:] for each in bench.generate(settings="scaffold_standard").to_json()["skipped"]] == [CUP]
    bench.append("templates/reference_prompt.md.j2", "Thanks.\n")
    assert reference_statuses(bench) == ["outdated", "outdated"]
    assert asks(server, lambda **yes: curation.generate_references(bench.workspace, "m", **yes), "2 would redo")


def test_a_refusal_replaces_a_sheet_that_another_provider_id_made(bench, server):
    bench.generate()
    bench.configure(m={"model": "newer"})
    server.script.append(error(400, "moderation_blocked"))
    bench.generate(redo=True, concurrency=1)
    bench.add_concept()
    assert bench.generate().requests == 2


def test_an_unknown_model_is_tried_once_even_with_a_400(bench, server):
    server.default = error(400, "model_not_found")
    with pytest.raises(curation.ImageTimeError, match="no such model"):
        bench.generate(concurrency=1)
    assert len(server.requests) == 1


def test_a_run_that_an_empty_account_stops_says_what_it_cost(bench, server, imagetime):
    bench.configure(m={"price": 0.25})
    server.script.extend(["ok", error(429, "insufficient_quota")])
    run = imagetime("-C", bench.root, "generate", "--concurrency", 1)
    assert run.status == 2 and "Stopped after 1 item, at a cost of $0.25." in run.err


def test_other_parameters_are_named_before_their_verdicts_are_paid_for(bench, imagetime):
    bench.score()
    bench.configure(judge={"parameters": {"max_tokens": 999}})
    assert "2 stored verdicts of m had other judge.parameters" in imagetime("-C", bench.root, "judge", "--dry-run").err


def test_a_key_in_place_of_its_variables_name_is_not_printed(bench, imagetime):
    bench.configure(m={"api_key_env": (key := "hf_" + "a1" * 17)})
    run = imagetime("-C", bench.root, "generate")
    assert "never the key itself" in run.err and key not in run.err
