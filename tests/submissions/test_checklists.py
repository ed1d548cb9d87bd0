"""Checklists in a bundle."""

import pytest

import curation
from support.answers import questions_in, seeing
from support.bundles import LAB, MODEL, Tampered, fair_judge, standings


def judge_seeing(**seen):
    return lambda request: seeing(**seen)(request) if questions_in(request) else fair_judge(request)


@pytest.fixture
def bundle(submitter, server, tmp_path):
    server.default = judge_seeing()
    assert curation.judge(submitter, models=MODEL, checklist=True).ok
    curation.submit(submitter, MODEL, tmp_path / "checked.zip", credit=LAB)
    return tmp_path / "checked.zip"


@pytest.mark.parametrize(("seen", "standing"), [({}, "audited"), ({"outcome": "under way"}, "disputed")])
def test_a_submitted_pass_rate_is_shown_and_audited(maintainer, bundle, server, seen, standing):
    curation.import_source(maintainer, bundle)
    rates = {row["model"]: row["pass_rate"] for row in curation.leaderboard(maintainer).to_json()["models"]}
    assert rates[MODEL] == 1
    server.default = judge_seeing(**seen)
    curation.audit(maintainer, MODEL, sheets=12)
    assert standings(maintainer)[MODEL][0] == standing


def test_a_bundle_cannot_leave_out_the_sheets_that_failed(maintainer, bundle, tmp_path):
    tampered = Tampered(bundle)
    del tampered.files[next(name for name in tampered.files if name.startswith("checklists/"))]
    with pytest.raises(curation.InputError, match="no checklist"):
        curation.import_source(maintainer, tampered.save(tmp_path / "picked.zip"))
