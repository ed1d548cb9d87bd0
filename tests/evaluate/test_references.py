import json

import pytest

from curation.cases.settings import REFERENCE
from curation.evaluate.generation.generate import generate
from curation.evaluate.generation.references import generate_references
from curation.evaluate.judging.judge import judge
from curation.places.workspace import Results
from curation.store.references import ReferenceKind, store_reference
from support.loopback_models import checks_for, completion, error
from support.running import FLUX, GPT, reword_milk, statuses
from support.samples import MILK, image_bytes

SCAFFOLDS = ("scaffold_standard", "scaffold_enhanced")


def make(workspace, **options):
    return generate_references(workspace, FLUX, cases=MILK, **options)


def why_skipped(workspace):
    return generate(workspace, models=GPT, cases=MILK, settings=SCAFFOLDS[0]).skipped[0].reason


def kinds(server):
    return [request.kind for request in server.requests]


def test_a_generated_reference_carries_both_scaffold_settings_to_a_verdict(workspace, server, imagetime):
    run = imagetime("-C", workspace.root, "render", "--reference-model", FLUX, "--case", MILK, "--format", "json")
    assert (run.status, run.json["references"]["cost"], run.json["sketches"]) == (0, 0.08, 12)
    results = Results(workspace)
    case, reference = results.cases[MILK], results.reference(MILK)
    assert server.requests[0].prompt == results.prompts.text(case, REFERENCE)
    assert (reference.kind, reference.qc["model"]) == ("generated", FLUX)
    assert {check["name"] for check in reference.qc["checks"]} > set(case.spec["stages"][0]["required_visible_state"])
    assert make(workspace).up_to_date == 1

    assert statuses(generate(workspace, models=GPT, cases=MILK, settings=SCAFFOLDS)) == {"done": 2}
    assert statuses(judge(workspace)) == {"done": 2}
    assert server.requests[-1].images[0] == reference.path.read_bytes()
    assert [verdict.scores.dimensions["C1"] for verdict in Results(workspace).current_verdicts] == [8, 8]


def test_a_failed_reference_is_flagged_and_redone_on_request_with_another_seed(workspace, server):
    server.script.extend(["ok", lambda request: completion(checks_for(request, failing=[2]))])
    assert statuses(make(workspace)) == {"flagged": 1}
    assert "--redo-failed" in why_skipped(workspace)
    assert make(workspace).requests == 0
    assert statuses(make(workspace, redo_failed=True)) == {"done": 1}
    assert server.requests[0].body["seed"] != server.requests[2].body["seed"]
    assert list(workspace.superseded_dir.rglob("reference.png"))


@pytest.mark.parametrize("answer", [error(500), completion("Looks fine.")])
def test_a_check_that_gave_no_answer_is_repeated_without_a_new_picture(workspace, server, answer):
    server.script.extend(["ok", answer, answer, answer])
    assert not make(workspace).ok
    assert "not been checked" in why_skipped(workspace)
    assert statuses(make(workspace)) == {"done": 1}
    assert kinds(server).count("bfl") == 1


@pytest.mark.parametrize(
    ("answer", "status", "redo"), [(error(500), "unknown", "redo_unknown"), ("refuse", "refused", "redo_failed")]
)
def test_a_request_without_a_picture_is_recorded_and_not_repeated(workspace, server, answer, status, redo):
    server.script.append(answer)
    assert statuses(make(workspace)) == {status: 1}
    request = workspace.reference_qc_path(MILK).with_name("reference_request.json")
    assert (json.loads(request.read_bytes())["status"], make(workspace).requests) == (status, 0)
    assert statuses(make(workspace, **{redo: True})) == {"done": 1}
    assert not request.exists()


def test_a_stale_reference_is_not_used_and_is_made_again(workspace):
    make(workspace)
    reword_milk(workspace)
    assert "stale" in why_skipped(workspace)
    assert [each.reason for each in make(workspace, yes=True).planned] == ["stale"]


def test_a_supplied_reference_is_never_replaced(workspace):
    store_reference(workspace, Results(workspace).cases[MILK], image_bytes(), ".png", ReferenceKind.SUPPLIED)
    assert make(workspace, redo=True).requests == 0


def test_a_dry_run_counts_the_picture_and_its_check(workspace, imagetime):
    run = imagetime("-C", workspace.root, "render", "--reference-model", FLUX, "--dry-run")
    assert "Estimated cost: $0.96" in run.out and not workspace.data_dir.exists()
    assert imagetime("-C", workspace.root, "render", "--dry-run").status == 2
