"""`judge --checklist`, through the Batch API and through files of requests and replies."""

import json
import re

import pytest

import curation
from curation.authoring.history import rename
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.paths import JUDGE_PROMPT
from curation.store.records import PROVENANCE
from curation.store.workspace import Workspace
from support.loopback_models import Request, completion, reply_line
from support.running import edit_config, statuses
from support.samples import MILK, add_sheet, image_bytes, put

GOOD, BAD = Item("prompt_only", "good", MILK), Item("prompt_only", "bad", MILK)


@pytest.fixture
def workspace(workspace, server):
    """With a judge that answers rightly for the sheet of `good`, and cannot tell for the other."""
    for number, item in enumerate((GOOD, BAD)):
        add_sheet(Results(workspace), item, image_bytes(number))
    results = Results(workspace)
    questions = results.benchmark.checklist.questions(results.cases[MILK]).questions

    def answer(request):
        if "Dimensions that apply" in request.prompt:
            return "ok"
        wanted = "right" if request.images == [image_bytes(0)] else "cannot_tell"
        letters = {x.name: next(letter for letter, key in x.letters.items() if key == wanted) for x in questions}
        return completion({name: {"seen": "Seen.", "answer": letter} for name, letter in letters.items()})

    server.default = answer
    return edit_config(workspace, lambda config: config["judge"].update(checklist_price=0.01))


@pytest.fixture(params=["api", "files"])
def ask(request, server, tmp_path):
    """Have the due checklists answered. Returns a function that collects the answers."""

    def by_api(workspace, **options):
        curation.judge(workspace, checklist=True, batch=True, **options)
        server.batch_api.finish()
        return lambda: curation.judge(Workspace(workspace.root), checklist=True, batch=True, **options)

    def by_files(workspace, **options):
        folder = tmp_path / f"out{len(server.requests)}"
        (file,) = curation.judge(workspace, checklist=True, export_batch=folder, **options).files
        lines = map(json.loads, file.read_bytes().splitlines())
        replies = [reply_line(x["custom_id"], server.answer(Request("chat", "", {}, x["body"]))) for x in lines]
        path = put(folder / "replies.jsonl", "\n".join(map(json.dumps, replies)))
        return lambda: curation.judge(Workspace(workspace.root), import_batch=path)

    return by_api if request.param == "api" else by_files


def pass_rates(workspace):
    rows = curation.leaderboard(Workspace(workspace.root)).to_json()["models"]
    return {row["model"]: row["pass_rate"] for row in rows}


def test_the_answers_are_stored_beside_the_verdicts_at_half_the_checklists_price(workspace, server, ask):
    curation.judge(workspace)
    collect = ask(workspace)
    assert statuses(collect()) == {"done": 2} and statuses(collect()) == {}
    assert pass_rates(workspace) == {"good": 1, "bad": 0}
    assert [curation.judge(workspace, checklist=each).up_to_date for each in (False, True)] == [2, 2]
    stored = [json.loads(path.read_bytes()) for path in (workspace.data_dir / "checklists").rglob("*.json")]
    assert [each[PROVENANCE]["cost"] for each in stored] == [0.005, 0.005] and len(server.requests) == 4
    assert curation.verify_release(curation.build_release(workspace).directory).findings == ()


def test_a_batched_request_is_the_live_one(workspace, server, ask):
    ask(workspace, models="good")()
    curation.judge(workspace, checklist=True, models="good", redo=True)
    batched, live = server.requests
    assert batched.body == live.body


def test_answers_to_questions_that_have_changed_are_not_stored(workspace, ask):
    collect, path = ask(workspace), workspace.evaluation_prompt_dir / "checklist.yaml"
    put(path, re.sub(r"(?m)^cannot_tell:.*", "cannot_tell: Who knows?", path.read_text("utf-8")))
    assert [each.message for each in collect().outcomes] == [
        "the request is stale, as its sheet or its checklist changed"
    ] * 2
    assert not list(Results(Workspace(workspace.root)).iter_checklists())


def test_an_edit_of_the_judge_prompt_or_a_rename_loses_no_answer(workspace, ask):
    collect = ask(workspace)
    path = workspace.root / JUDGE_PROMPT
    put(path, path.read_text("utf-8") + "\nBe brief.\n")
    rename(workspace, MILK.removesuffix("_v01"), "kitchen_fill_a_glass")
    assert statuses(collect()) == {"done": 2}
    curation.judge(Workspace(workspace.root))
    assert pass_rates(workspace) == {"good": 1, "bad": 0}


def test_an_unusable_reply_is_unscored_until_it_is_asked_for_again(workspace, server, ask):
    server.script.append(completion({"layout": "Z"}))
    assert statuses(ask(workspace)()) == {"done": 1, "unscored": 1}
    assert curation.judge(workspace, checklist=True).requests == 0
    assert statuses(ask(workspace, redo_unscored=True)()) == {"done": 1}


def test_a_redo_replaces_the_answers(workspace, ask):
    curation.judge(workspace, checklist=True)
    assert statuses(ask(workspace, redo=True)()) == {"done": 2}


def test_a_waiting_checklist_holds_up_no_verdict_and_says_how_to_collect_it(workspace, server):
    curation.judge(workspace, checklist=True, batch=True)
    assert "judge --checklist --batch" in curation.judge(workspace, checklist=True).skipped[0].reason
    assert curation.judge(workspace, batch=True).requests == 2
    server.batch_api.finish()
    assert [statuses(curation.judge(workspace, checklist=x, batch=True)) for x in (False, True)] == [{"done": 2}] * 2
    assert pass_rates(workspace) == {"good": 1, "bad": 0}
