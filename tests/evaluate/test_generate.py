import inspect
import json
import threading

import pytest

from curation.cli import run_options
from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_text
from curation.core.schemas import load_schema
from curation.evaluate.engine.sender import RequestSender
from curation.evaluate.generation.export_prompts import export_prompts
from curation.evaluate.generation.generate import generate
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from curation.store.references import ReferenceKind, store_reference
from support.loopback_models import error
from support.running import FLUX, GPT, edit_config, edit_model, record, reword_milk, statuses
from support.samples import MILK, image_bytes, put, snapshot


def superseded(workspace):
    return sorted(path.suffix for path in workspace.superseded_dir.rglob("*.*") if path.is_file())


def test_each_case_is_requested_once_however_often_the_command_runs(workspace, server):
    assert statuses(generate(workspace, models="GPT Image 2", limit=5)) == {"done": 5}
    assert statuses(generate(workspace, models=GPT)) == {"done": 7}
    assert generate(workspace, models=GPT).up_to_date == 12
    assert len(server.requests) == len({request.prompt for request in server.requests}) == 12
    assert not list(workspace.locks_dir.glob("item-*"))


def test_a_record_says_how_its_sheet_was_made_in_the_keys_of_its_schema(workspace, server):
    generate(workspace, models=FLUX, cases=MILK)
    made = record(workspace, FLUX)
    assert set(made) == set(load_schema("generation")["properties"]) - {"imported"}
    assert made["inputs"] == {"prompt": hash_text(server.requests[0].prompt)}
    assert (made["provider_model"], made["cost"], made["attempts"]) == ("flux-2-pro", 0.03, 1)


def test_the_record_says_unknown_during_a_request_and_failed_during_a_wait(workspace, server, monkeypatch):
    seen = []
    monkeypatch.setattr(RequestSender, "pause", lambda *_: seen.append(record(workspace)["status"]))
    server.script.append(lambda _: seen.append(record(workspace)["status"]) or error(429))
    generate(workspace, models=GPT, cases=MILK)
    assert seen == ["unknown", "failed"]


def test_an_unknown_outcome_is_redone_only_on_request(workspace, server):
    server.script.append(error(500))
    generate(workspace, models=GPT, cases=MILK)
    again = generate(workspace, models=GPT, cases=MILK)
    assert not again.ok and "--redo-unknown" in again.skipped[0].reason
    assert statuses(generate(workspace, models=GPT, cases=MILK, redo_unknown=True)) == {"done": 1}
    assert (record(workspace)["reason"], superseded(workspace)) == ("unknown", [".json"])


def test_a_failed_item_is_asked_for_again_and_its_attempts_add_up(workspace, server):
    server.script.extend([error(429)] * 2)
    assert statuses(generate(workspace, models=GPT, cases=MILK, retries=1)) == {"failed": 1}
    assert statuses(generate(workspace, models=GPT, cases=MILK)) == {"done": 1}
    assert record(workspace)["attempts"] == 3


def test_a_stale_sheet_is_redone_and_kept(workspace):
    generate(workspace, models=GPT, domains="kitchen")
    reword_milk(workspace)
    assert generate(workspace, models=GPT, domains="kitchen", keep_stale=True).requests == 0
    result = generate(workspace, models=GPT, domains="kitchen", yes=True)
    assert ([each.reason for each in result.planned], result.up_to_date) == (["stale"] * 2, 2)
    assert superseded(workspace) == [".json", ".json", ".png", ".png"]


def test_a_redo_that_was_cut_short_carries_on_where_it_stopped(workspace, server):
    generate(workspace, models=GPT, domains="kitchen")
    assert generate(workspace, models=GPT, domains="kitchen", redo=True, max_cost=0.7).requests == 3
    assert generate(workspace, models=GPT, domains="kitchen", redo=True).requests == 1
    assert len(generate(workspace, models=GPT, domains="kitchen", redo=True, dry_run=True).planned) == 4


def test_a_dry_run_needs_no_key_and_writes_nothing(workspace, server, imagetime, monkeypatch):
    monkeypatch.delenv("LOOPBACK_SECRET")
    before, command = snapshot(workspace.root), ("-C", workspace.root, "generate", "--dry-run", "--model", FLUX)
    assert imagetime(*command, "--format", "json").json["estimated_cost"] == 0.36
    assert "Estimated cost: unknown ($0.36 for the 12 with a price)" in imagetime(*command, "--model", "sdxl").out
    assert (snapshot(workspace.root), server.requests, workspace.data_dir.exists()) == (before, [], False)


def test_max_cost_is_reached_but_never_passed(workspace, server, imagetime):
    run = imagetime("-C", workspace.root, "generate", "--model", FLUX, "--max-cost", 0.15, "--concurrency", 8)
    assert (run.status, len(server.requests), len(Results(workspace).sheets)) == (1, 5, 5)
    assert "--max-cost" in run.out


def test_max_cost_is_refused_without_a_price(workspace):
    with pytest.raises(ImageTimeError, match="needs a price for GPT Image 2"):
        generate(edit_model(workspace, GPT, price=None), models=GPT, max_cost=1)


def test_requests_overlap_up_to_the_concurrency_and_no_further(workspace, server):
    together, flying, most = threading.Barrier(3), [], []

    def answer(request):
        flying.append(request)
        most.append(len(flying))
        together.wait(60)
        flying.remove(request)
        return "ok"

    server.script.append("ok")
    server.default = answer
    assert statuses(generate(workspace, models=GPT, limit=10, concurrency=3)) == {"done": 10}
    assert max(most) == 3


def test_a_run_in_which_nothing_succeeds_gives_up(workspace, server):
    server.default = error(429)
    result = generate(workspace, models=GPT, concurrency=1)
    assert (len(server.requests), result.stopped) == (24, "24 requests in a row came to nothing")


def test_a_pause_of_hours_stops_the_run_instead(workspace, server):
    server.default = error(429, retry_after="7200")
    assert "7,200 seconds" in generate(workspace, models=GPT, concurrency=1).stopped
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--model", "hunyuanimage-2.1", "--setting", "scaffold_standard"], "it takes no image"),
        (["--model", "gpt-imag-2"], 'Did you mean "gpt-image-2"'),
        (["--model", "elsewhere"], "export-prompts"),
        (["--setting", "prompt-only"], 'Did you mean "prompt_only"'),
        (["--domain", "kitchn"], 'Did you mean "kitchen"'),
        (["--concurrency", "0"], "--concurrency must be"),
        (["--max-cost", "nan"], "--max-cost must be"),
    ],
)
def test_what_cannot_run_is_refused_with_the_reason(workspace, imagetime, arguments, message):
    edit_config(workspace, lambda config: config["models"].append({"id": "elsewhere"}))
    run = imagetime("-C", workspace.root, "generate", *arguments)
    assert run.status == 2 and message in run.err


def test_a_scaffold_setting_skips_a_sketch_and_names_the_command(workspace, server):
    store_reference(workspace, Results(workspace).cases[MILK], image_bytes(), ".png", ReferenceKind.SKETCH)
    result = generate(workspace, models=GPT, cases=MILK, settings="scaffold_enhanced")
    assert "only a sketch; run `imagetime render --reference-model" in result.skipped[0].reason
    assert not server.requests


@pytest.mark.parametrize("group", [run_options.paid_options, run_options.judge_options, run_options.scoring_options])
def test_the_command_line_has_the_defaults_of_the_api(group):
    keywords = inspect.signature(judge).parameters
    for name, option in inspect.signature(group).parameters.items():
        assert option.default == (None if keywords[name].default == () else keywords[name].default), name


@pytest.mark.parametrize(("name", "index"), [("out", "out/prompts.jsonl"), ("all.jsonl", "all.jsonl")])
def test_an_export_holds_what_generate_would_send(workspace, server, tmp_path, name, index):
    store_reference(workspace, Results(workspace).cases[MILK], image_bytes(), ".png", ReferenceKind.SUPPLIED)
    settings = ["prompt_only", "scaffold_enhanced"]
    result = export_prompts(workspace, tmp_path / name, settings=settings)
    assert (result.prompts, len(result.skipped)) == (13, 11)
    last = json.loads((tmp_path / index).read_bytes().splitlines()[-1])
    generate(workspace, models=FLUX, cases=MILK, settings=settings[1])
    sent = server.requests[0]
    assert (last["prompt"], last["seed"]) == (sent.prompt, sent.body["seed"])
    assert [((tmp_path / index).parent / last["scaffold"]).read_bytes()] == sent.images


def test_an_export_does_not_go_into_a_folder_of_other_things(workspace, tmp_path):
    with pytest.raises(ImageTimeError, match="holds something else"):
        export_prompts(workspace, put(tmp_path / "photos" / "a.txt", "mine").parent)


def test_an_export_refuses_a_negative_limit_and_does_not_drop_the_last_prompts(workspace, tmp_path):
    with pytest.raises(ImageTimeError, match="at least 0"):
        export_prompts(workspace, tmp_path / "out", limit=-1)
    assert not (tmp_path / "out").exists()
