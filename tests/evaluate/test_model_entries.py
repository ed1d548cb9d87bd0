"""The price with an input image and the end date, in a new workspace and in one that lists neither."""

import pytest

from curation.evaluate.generation.generate import generate
from curation.evaluate.generation.references import generate_references
from curation.places.workspace import Results
from curation.store.references import ReferenceKind, store_reference
from support.running import FLUX, GPT, edit_config, edit_model, record, statuses
from support.samples import MILK, image_bytes

SCAFFOLD = {"settings": "scaffold_standard", "domains": "kitchen"}


@pytest.fixture
def with_references(workspace):
    for case in Results(workspace).cases.values():
        store_reference(workspace, case, image_bytes(), ".png", ReferenceKind.SUPPLIED)
    return workspace


@pytest.mark.parametrize("entry", [{}, {"price_with_image": None}], ids=["listed", "older workspace"])
def test_max_cost_counts_the_input_image(with_references, entry):
    workspace = edit_model(with_references, FLUX, **entry)
    assert generate(workspace, models=FLUX, **SCAFFOLD, dry_run=True).estimated_cost == 0.18
    result = generate(workspace, models=FLUX, **SCAFFOLD, max_cost=0.12)
    assert (result.requests, result.cost) == (2, 0.09)
    assert {sheet.record.cost for sheet in Results(workspace).sheets.values()} == {0.045}
    assert generate(workspace, models=FLUX, cases=MILK).cost == record(workspace, FLUX)["cost"] == 0.03


def test_a_users_own_price_is_kept_and_said_to_leave_out_the_image(with_references, caplog):
    workspace = edit_model(with_references, FLUX, price=0.02, price_with_image=None)
    assert generate(workspace, models=FLUX, **SCAFFOLD, max_cost=1).cost == 0.08
    assert "counts nothing for the image sent to FLUX.2 Pro" in caplog.text


@pytest.mark.parametrize("entry", [{}, {"end_date": None}, {"end_date": None, "model": None}])
@pytest.mark.parametrize("command", [("generate", "--model"), ("render", "--reference-model")])
def test_a_model_with_an_end_date_is_warned_of(workspace, imagetime, entry, command):
    run = imagetime("-C", edit_model(workspace, GPT, **entry).root, *command, GPT, "--dry-run")
    assert run.status == 0 and "warning: GPT Image 2 end" in run.err and "on 2027-02-10" in run.err


@pytest.mark.parametrize("successor", ["gpt-image-2.6-sunburst", "gpt-image-2.6-flare"])
def test_a_successor_runs_without_a_warning_or_an_invented_price(workspace, server, caplog, successor):
    result = generate(workspace, models=successor, cases=MILK)
    assert (statuses(result), result.cost, server.requests[0].body["model"]) == ({"done": 1}, None, successor)
    assert "WARNING" not in caplog.text


def test_the_end_date_follows_the_providers_model_and_not_our_id(workspace, caplog):
    generate_references(edit_model(workspace, GPT, model="another", end_date=None), GPT, dry_run=True)
    assert not caplog.text


def test_a_model_that_has_ended_runs_only_when_it_is_named(workspace, imagetime):
    edit_config(workspace, lambda c: c.update(models=[x for x in c["models"] if x["id"] in (GPT, FLUX)]))
    command = (
        "-C",
        edit_model(workspace, GPT, end_date="2020-01-31").root,
        "generate",
        "--case",
        MILK,
        "--format",
        "json",
    )
    run = imagetime(*command)
    assert [each["item"] for each in run.json["outcomes"]] == [f"prompt_only/{FLUX}/{MILK}"]
    assert "Leaving out GPT Image 2, which ended on 2020-01-31" in run.err
    run = imagetime(*command, "--model", GPT)
    assert run.json["counts"]["done"] == 1 and "GPT Image 2 ended on 2020-01-31" in run.err
