"""An audit tests each setting alone."""

import json

import pytest

import curation
from benchmarks.audit_power import dispute_rate
from curation.evaluate.auditing.significance import conclude, sample_order
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.references import ReferenceKind, store_reference
from support.bundles import CASES, LAB, MODEL, fair_judge, picture, standings
from support.loopback_models import completion, verdict_for
from support.samples import add_sheet

pytestmark = pytest.mark.slow

FIRST, SECOND = "prompt_only", "scaffold_standard"


def keys(setting, concepts):
    return [f"{setting}/concept_{number}_v01" for number in range(concepts)]


@pytest.fixture
def netted(maintainer, submitter, server, tmp_path):
    """The maintainer has a bundle with two points more in one setting, and two fewer in another."""
    for workspace in (maintainer, submitter):
        for case in Results(workspace).cases.values():
            store_reference(workspace, case, picture(case.id), ".png", ReferenceKind.SUPPLIED)
        curation.render_cases(workspace)
    results = Results(submitter)
    for case_id in CASES:
        add_sheet(results, Item(SECOND, MODEL, case_id), picture(SECOND + case_id), backend="openai")
    for setting, points in ((FIRST, 2), (SECOND, -2)):
        server.default = lambda x, points=points: completion(verdict_for(x, 3 + CASES.index(x.case_id) % 5 + points))
        curation.judge(submitter, models=MODEL, settings=setting, redo=True)
    curation.import_source(maintainer, curation.submit(submitter, MODEL, tmp_path / "lab.zip", credit=LAB).path)
    server.default = fair_judge
    server.requests.clear()
    return maintainer


def test_scores_lowered_in_one_setting_do_not_hide_those_raised_in_another(netted, imagetime, monkeypatch):
    assert "at least 10" in imagetime("-C", netted.root, "audit", MODEL, "--sheets", 9).err
    monkeypatch.setattr("curation.evaluate.auditing.audit.SHEETS", 8)
    run = imagetime("-C", netted.root, "audit", MODEL)
    assert run.status == 1 and standings(netted)[MODEL] == ("disputed", None)
    assert f"{FIRST}: disputed. On 8 sheets, the submitted scores are 2.00 higher" in run.out
    assert f"{SECOND}: passed. On 8 sheets, the submitted scores are 2.00 lower" in run.out
    again = curation.audit(netted, MODEL).to_json()
    assert (again["sheets"], again["gap"], again["p_value"]) == (16, 2, 1 / 2**8)
    assert [each["outcome"] for each in again["settings"]] == ["disputed", "passed"]


def test_a_stored_pass_stands_until_audit_tests_its_scores_again_for_nothing(netted, server):
    curation.audit(netted, MODEL, sheets=16, max_cost=0)
    (path,) = netted.audits_dir.glob("*.json")
    record = json.loads(path.read_bytes())
    scores = {f"{setting}/{case}": 3 + CASES.index(case) % 5 for setting in (FIRST, SECOND) for case in CASES[:16:2]}
    path.write_text(json.dumps(record | {"audited": scores, "tests": 1, "outcome": "passed", "gap": 0, "p_value": 0.6}))
    assert standings(netted)[MODEL][0] == curation.audit(netted, MODEL, dry_run=True).standing == "audited"
    assert curation.audit(netted, MODEL).standing == "disputed" and server.requests == []


def test_a_small_setting_gets_an_equal_share_of_the_sample():
    order = sample_order("seed", keys(FIRST, 500) + keys(SECOND, 20))
    assert [sum(key.startswith(SECOND) for key in order[:size]) for size in (10, 40, 100)] == [5, 20, 20]


@pytest.mark.parametrize(
    ("concepts", "scores", "outcome"),
    [
        (9, [7] * 5, "passed"),
        (9, [7] * 4, "inconclusive"),
        (9, [], "inconclusive"),
        # 1/32 is under 4% but over this setting's half of it, and 1/64 is under both.
        (9, [6] * 5, "inconclusive"),
        (9, [6] * 6, "disputed"),
        # With two concepts no gap is significant.
        (2, [7, 7], "passed"),
        (2, [7], "inconclusive"),
        (2, [7, None], "inconclusive"),
        (2, [3, 3], "inconclusive"),
    ],
)
def test_a_pass_needs_every_setting_to_pass(concepts, scores, outcome):
    submitted = dict.fromkeys(keys(FIRST, 20) + keys(SECOND, concepts), 7)
    audited = dict.fromkeys(keys(FIRST, 20), 9) | dict(zip(keys(SECOND, concepts), scores, strict=False))
    assert conclude(submitted, audited, 0).outcome == outcome


def test_more_settings_do_not_wrong_an_honest_model_more_often():
    assert dispute_rate([0, 0, 0, 0], 1.5, [40], runs=200) <= 0.05


def test_a_later_bundle_names_the_settings_that_it_would_remove(netted, submitter, tmp_path):
    curation.submit(submitter, MODEL, tmp_path / "later.zip", credit=LAB, settings=SECOND)
    with pytest.raises(curation.InputError, match=f"would remove those in {FIRST}, which it lacks"):
        curation.import_source(netted, tmp_path / "later.zip")
