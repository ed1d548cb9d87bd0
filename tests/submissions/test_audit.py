"""`audit`, and how a standing travels."""

import json
import shutil

import pytest

import curation
from benchmarks.audit_power import dispute_rate
from curation.evaluate.auditing.significance import conclude, sample_order
from curation.places.workspace import Results
from curation.store.references import ReferenceKind, store_reference
from support.bundles import CASES, LAB, MODEL, NAME, fair_judge, standings
from support.published import made_up_dataset
from support.releases import rehash
from support.running import GEMINI, GPT, JUDGE, edit_config, point_at
from support.samples import CONCEPTS, edit, image_bytes, put, snapshot

pytestmark = pytest.mark.slow


@pytest.fixture
def raised(tampered, tmp_path):
    """Two points on every score, and nothing dropped."""
    return tampered.raise_scores(2).save(tmp_path / "raised.zip")


def asked(server):
    return [request.case_id for request in server.requests]


def published(workspace):
    return curation.build_release(workspace).directory


def test_an_honest_model_is_self_reported_and_then_audited(maintainer, honest, server, imagetime):
    def run(*arguments):
        done = imagetime("-C", maintainer.root, *arguments)
        assert done.status == 0, done.err
        return done.out

    assert f"imagetime audit {MODEL}" in run("import", honest)
    assert "Unchanged: 24 sheets, 24 verdicts." in run("import", honest)
    assert standings(maintainer) == {GPT: ("maintainer", 1), MODEL: ("self_reported", 1)}
    assert f"{NAME} (self-reported)" in run("leaderboard")
    assert curation.Workspace(maintainer.root).config.find_model(NAME).backend is None
    assert curation.judge(maintainer).requests == 0

    before = snapshot(maintainer.root)
    assert "Estimated cost: $0.50" in run("audit", NAME, "--sheets", 10, "--dry-run")
    assert snapshot(maintainer.root) == before
    evaluations = snapshot(maintainer.evaluations_dir)
    assert f"{MODEL} is audited." in run("audit", NAME, "--sheets", 10)
    assert len({case_id[:-4] for case_id in asked(server)}) == len(server.requests) == 10
    assert snapshot(maintainer.evaluations_dir) == evaluations and f"{NAME} (audited)" in run("leaderboard")
    run("audit", NAME)
    run("audit", NAME, "--sheets", 14)
    assert len(set(asked(server))) == len(server.requests) == 14
    assert "Only an imported bundle" in imagetime("-C", maintainer.root, "audit", GPT).err


def test_raised_scores_pass_the_check_and_are_disputed_for_good(maintainer, raised, server, imagetime, tampered):
    curation.import_source(maintainer, raised)
    assert standings(maintainer) == {MODEL: ("self_reported", 1), GPT: ("maintainer", 2)}
    run = imagetime("-C", maintainer.root, "audit", MODEL, "--sheets", 8, "--format", "json")
    assert (run.status, run.json["standing"], run.json["gap"], run.json["p_value"]) == (1, "disputed", 2, 1 / 2**8)
    disputed = {GPT: ("maintainer", 1), MODEL: ("disputed", None)}
    assert standings(maintainer) == disputed
    assert f"{NAME} is disputed" in imagetime("-C", maintainer.root, "leaderboard").out

    # Neither another sample, nor the same scores with other words, is a second chance.
    server.default = lambda request: pytest.fail("nothing more should be asked")
    for sheets in (None, 5, 24):
        assert curation.audit(maintainer, MODEL, sheets=sheets, redo_unscored=True).run.requests == 0
    tampered.verdict(CASES[0])["judge_summary"] = "Other words."
    tampered.manifest["licence"] = "mit"
    curation.import_source(maintainer, tampered.save(raised))
    assert standings(maintainer) == disputed


def test_an_audit_stops_at_its_budget_and_carries_on_with_the_same_sheets(maintainer, honest, server, tmp_path):
    curation.import_source(maintainer, honest)
    twin = curation.Workspace(shutil.copytree(maintainer.root, tmp_path / "twin"))
    stopped = curation.audit(maintainer, MODEL, sheets=12, max_cost=0.2)
    assert (stopped.run.requests, stopped.outcome, stopped.standing, stopped.ok) == (4, None, "self_reported", False)
    assert not (published(maintainer) / "audits").exists()
    planned = [each.item[-len(CASES[0]) :] for each in curation.audit(maintainer, MODEL, dry_run=True).run.planned]
    assert curation.audit(maintainer, MODEL, sheets=5, concurrency=1).ok and asked(server)[4:] == planned
    # The same bundle gets another sample elsewhere, so its submitter cannot work one out.
    curation.audit(twin, MODEL, sheets=12, concurrency=1)
    assert len(planned) == 8 and asked(server)[16:] != planned


def test_sheets_that_the_audit_cannot_score_do_not_help(maintainer, tampered, server, tmp_path):
    hidden = CASES[:14]
    curation.import_source(maintainer, tampered.raise_scores(3, hidden).save(tmp_path / "cheat.zip"))
    server.default = lambda request: "refuse" if request.case_id in hidden else fair_judge(request)
    found = curation.audit(maintainer, MODEL, attempts=1)
    assert (found.outcome, found.standing, found.unscored, found.gap) == ("inconclusive", "self_reported", 14, 0)
    server.default = fair_judge
    assert curation.audit(maintainer, MODEL).run.requests == 0
    again = curation.audit(maintainer, MODEL, redo_unscored=True)
    assert (again.run.requests, again.scored, again.ok) == (14, 24, False)


def test_a_case_that_comes_back_joins_the_audit(maintainer, honest):
    curation.import_source(maintainer, honest)
    curation.retire(maintainer, CASES[0], reason="Unclear.")
    assert curation.audit(maintainer, MODEL).sheets == 23
    maintainer.history_path.unlink()
    assert standings(maintainer)[MODEL] == ("self_reported", 1)
    again = curation.audit(maintainer, MODEL, sheets=24)
    assert (again.standing, again.run.requests) == ("audited", 1)


def test_importing_a_bundle_again_keeps_verdicts_that_were_made_here(maintainer, honest):
    curation.import_source(maintainer, honest)
    curation.judge(maintainer, models=MODEL, cases=CASES[0], redo=True)
    with pytest.raises(curation.InputError, match="judged again here"):
        curation.import_source(maintainer, honest)


def test_an_audit_needs_the_judge_that_the_submitter_used(maintainer, honest):
    curation.import_source(maintainer, honest)
    changed = edit_config(maintainer, lambda config: config["judge"].update(parameters={"temperature": 1}))
    with pytest.raises(curation.ImageTimeError, match="present parameters"):
        curation.audit(changed, MODEL)


def test_other_results_need_the_same_submitter_and_reset_the_audit(maintainer, honest, raised, tampered, tmp_path):
    curation.import_source(maintainer, raised)
    curation.audit(maintainer, MODEL, sheets=8)
    with pytest.raises(curation.InputError, match=r"its audit: disputed.*--overwrite"):
        curation.import_source(maintainer, honest)
    assert curation.import_source(maintainer, honest, overwrite=True).replaced == {"sheets": 24, "verdicts": 24}
    assert standings(maintainer)[MODEL] == ("self_reported", 1) and curation.audit(maintainer, MODEL, sheets=5).ok
    tampered.manifest["credit"] = "Someone else"
    with pytest.raises(curation.InputError, match=f"other-model: .* submitted by {LAB}"):
        curation.import_source(maintainer, tampered.save(tmp_path / "theirs.zip"), overwrite=True)
    curation.import_source(maintainer, raised, overwrite=True)
    assert standings(maintainer)[MODEL] == ("disputed", None)


def test_an_audit_does_not_cover_scores_that_changed_after_it(maintainer, submitter, honest):
    curation.import_source(maintainer, honest)
    curation.audit(maintainer, MODEL, sheets=5)
    curation.rename(maintainer, CASES[1], "kitchen_renamed_v01")
    assert standings(maintainer)[MODEL] == ("audited", 1)
    # In the submitter's own release, the model is the maintainers' work.
    edit(submitter.evaluations_dir / f"{JUDGE}/{MODEL}/prompt_only/{CASES[0]}.json", '"score": 3', '"score": 9')
    curation.import_source(maintainer, published(submitter), model=MODEL, overwrite=True)
    assert standings(maintainer)[MODEL] == ("self_reported", 1)


@pytest.mark.parametrize("standing", ["self_reported", "audited", "disputed"])
def test_a_standing_survives_a_release(maintainer, submitter, honest, raised, tmp_path, standing):
    curation.init_from(tmp_path / "colleague", maintainer.root / "release")
    curation.import_source(maintainer, raised if standing == "disputed" else honest)
    published(maintainer)
    if standing != "self_reported":
        curation.audit(maintainer, MODEL, sheets=6)
    release, expected = published(maintainer), standings(maintainer)
    assert expected[MODEL][0] == standing and curation.verify_release(release).ok
    card, label = (release / "README.md").read_text("utf-8"), standing.replace("_", "-")
    assert f"| {NAME} | {label} | {LAB} |" in card and (f"| {NAME} ({label}) | 1 |" in card) == (standing != "disputed")
    rows = map(json.loads, (release / "metadata/prompt_only_scores.jsonl").read_bytes().splitlines())
    assert {(row["model"], row["standing"]) for row in rows} == {(GPT, "maintainer"), (MODEL, standing)}
    assert (MODEL in (release / "metadata/leaderboard.csv").read_text("utf-8")) == (standing != "disputed")

    curation.init_from(tmp_path / "next", release)
    assert snapshot(published(curation.Workspace(tmp_path / "next"))) == snapshot(release)
    stranger = curation.init_workspace(tmp_path / "stranger", empty=True)
    for workspace in (curation.Workspace(tmp_path / "colleague"), stranger):
        curation.import_source(workspace, release)
        assert standings(workspace) == expected
    curation.import_source(submitter, release, overwrite=True)
    assert standings(submitter) == expected

    table = curation.init_workspace(tmp_path / "table", empty=True)
    for part in ("cases", "metadata/all_scores_wide.csv"):
        curation.import_source(table, release / part)
    assert standings(table) == expected


def test_a_colleague_catches_up_with_a_second_submission_and_cannot_undo_its_audit(
    maintainer, tampered, honest, hub, server, tmp_path, monkeypatch
):
    curation.import_source(maintainer, tampered.raise_scores(2, CASES[:-4]).save(tmp_path / "first.zip"))
    curation.push_release(published(maintainer), repo_id="lab/set")
    curation.init_from(tmp_path / "colleague", "hf://datasets/lab/set")
    colleague = curation.Workspace(tmp_path / "colleague")
    assert curation.audit(maintainer, MODEL).standing == "disputed"
    curation.push_release(published(maintainer), repo_id="lab/set")
    with pytest.raises(curation.ImageTimeError, match=r"does not descend.*audits/"):
        curation.push_release(published(colleague), repo_id="lab/set")
    curation.import_source(colleague, "hf://datasets/lab/set")
    assert standings(colleague)[MODEL] == ("disputed", None)

    curation.import_source(maintainer, honest, overwrite=True)
    curation.audit(maintainer, MODEL, sheets=5)
    curation.push_release(published(maintainer), repo_id="lab/set")
    curation.import_source(colleague, "hf://datasets/lab/set")
    again = curation.audit(point_at(colleague, server, monkeypatch), MODEL)
    assert (again.standing, again.run.requests) == ("audited", 0)


def test_someone_elses_release_raises_no_standing(maintainer, honest, tmp_path):
    curation.import_source(maintainer, honest)
    stranger = curation.init_workspace(tmp_path / "stranger", empty=True)
    curation.import_source(stranger, published(maintainer), model=MODEL)
    curation.audit(maintainer, MODEL, sheets=5)
    curation.import_source(stranger, published(maintainer), model=MODEL, overwrite=True)
    assert standings(stranger) == {MODEL: ("self_reported", 1)}


def test_a_fork_on_the_hub_raises_no_standing(maintainer, honest, hub, tmp_path):
    maintainer = edit_config(maintainer, lambda config: config.update(hub={"repo_id": "lab/set"}))
    curation.import_source(maintainer, honest)
    published(maintainer)
    fork = curation.Workspace(shutil.copytree(maintainer.root, tmp_path / "fork"))
    curation.audit(fork, MODEL, sheets=5)
    curation.push_release(published(fork), repo_id="stranger/set")
    curation.import_source(maintainer, "hf://datasets/stranger/set", overwrite=True)
    curation.init_from(tmp_path / "new", "hf://datasets/stranger/set")
    assert standings(maintainer)[MODEL][0] == "self_reported"
    assert standings(curation.Workspace(tmp_path / "new"))[MODEL][0] == "audited"


def test_a_submission_in_three_settings_joins_the_authors_ranking(server, tmp_path, monkeypatch):
    curation.init_from(tmp_path / "ours", made_up_dataset(tmp_path / "dataset"))
    ours = edit_config(curation.Workspace(tmp_path / "ours"), lambda config: config["judge"].update(same_as="imported"))
    for folder in ("occlusion", "systems"):
        shutil.copytree(CONCEPTS / folder, ours.catalog_dir / folder)
    for case in Results(ours).cases.values():
        if not case.imported:
            store_reference(ours, case, image_bytes(case.id), ".png", ReferenceKind.SUPPLIED)
    curation.init_from(tmp_path / "theirs", published(ours))
    theirs = point_at(curation.Workspace(tmp_path / "theirs"), server, monkeypatch)
    curation.generate(theirs, models=GEMINI, settings=["prompt_only", "action_only", "scaffold_standard"])
    curation.judge(theirs, models=GEMINI)
    # Only the four cases of concepts have `action_only`.
    packed = curation.submit(theirs, GEMINI, tmp_path / "out.zip")
    assert (packed.sheets, packed.findings) == (8 + 4 + 8, ())
    curation.import_source(ours := point_at(ours, server, monkeypatch), packed.path)
    assert curation.audit(ours, GEMINI).scored == 20

    # As the release workflow does it, from a clone with no data.
    clone = shutil.copytree(ours.root, tmp_path / "clone", ignore=shutil.ignore_patterns("data", "release"))
    curation.import_source(curation.Workspace(clone), published(ours), results_only=True)
    board = curation.leaderboard(curation.Workspace(clone)).to_json()
    assert board["judge"] == "imported"
    assert [row["standing"] for row in board["models"]] == ["audited", "maintainer", "maintainer"]


def test_verify_recomputes_a_standing(maintainer, raised):
    curation.import_source(maintainer, raised)
    curation.audit(maintainer, MODEL, sheets=6)
    shutil.rmtree((release := published(maintainer)) / "audits")
    rehash(release)
    assert {finding.code for finding in curation.verify_release(release).findings} == {"wrong-table", "wrong-card"}


def test_no_part_of_a_bundle_passes_for_the_maintainers_work(maintainer, honest, tmp_path):
    shutil.unpack_archive(honest, folder := tmp_path / "unzipped")
    for part in (folder / "generations", folder / f"evaluations/{JUDGE}/{MODEL}"):
        with pytest.raises(curation.ImageTimeError, match="Give the whole bundle"):
            curation.import_source(maintainer, part)
    with pytest.raises(curation.ImageTimeError, match="imported whole"):
        curation.import_source(maintainer, folder, model="sdxl")
    (folder / "manifest.json").unlink()
    with pytest.raises(curation.InputError, match="this result is from a submission"):
        curation.import_source(maintainer, folder)
    shutil.copytree(folder, maintainer.data_dir, dirs_exist_ok=True)
    assert standings(maintainer)[MODEL] == ("self_reported", 1)
    with pytest.raises(curation.ImageTimeError, match="Import its bundle again"):
        curation.audit(maintainer, MODEL)


def test_a_set_ranks_by_its_own_cases(maintainer, raised, imagetime):
    def run(*arguments):
        return imagetime("-C", maintainer.root, *arguments, "--set", "worst", "--format", "json").json

    curation.import_source(maintainer, raised)
    put(maintainer.sets_dir / "worst.txt", "\n".join(CASES[::5]))
    board = run("leaderboard")
    rows = [(row["model"], row["overall"], row["complete"], row["standing"]) for row in board["models"]]
    assert rows == [(MODEL, 5, True, "self_reported"), (GPT, 3, True, "maintainer")]
    assert (board["set"], board["cases"], board["stale"]) == ("worst", 5, [])
    assert [run("compare", MODEL, GPT)[key] for key in ("n", "a_standing")] == [5, "self_reported"]
    assert (run("status")["cases"], run("report")["sheets"]) == (5, 10)


def test_the_test_takes_a_concepts_sheets_as_one():
    keys = [f"prompt_only/concept_{number}_v0{variant}" for number in range(5) for variant in (1, 2)]
    submitted = dict.fromkeys(keys, 8.0)
    assert len({key[:-4] for key in sample_order("seed", keys)[:5]}) == 5
    found = conclude(submitted, dict.fromkeys(keys, 7.0), 0)
    assert (found.outcome, found.p_value) == ("disputed", 1 / 32)
    assert conclude(submitted, dict.fromkeys(keys, 7.0), 1).outcome == "inconclusive"
    assert conclude(submitted, dict.fromkeys(keys, 10.0), 0).outcome == "passed"


def test_the_simulated_audit_seldom_wrongs_an_honest_model_and_catches_raised_scores():
    assert dispute_rate([0], 1.5, [10, 30, 100], runs=400) <= 0.05
    assert dispute_rate([0.5], 1, [100], runs=100) > 0.75 and dispute_rate([1], 1, [100], runs=100) > 0.98


def test_a_rollback_does_not_erase_a_dispute(maintainer, raised, hub, tmp_path):
    curation.import_source(maintainer, raised)
    curation.push_release(published(maintainer), repo_id="me/bench", tag="good")
    curation.audit(maintainer, MODEL, sheets=8)
    curation.push_release(published(maintainer), repo_id="me/bench")
    curation.init_from(tmp_path / "undo", "hf://datasets/me/bench@good")
    undo, flags = curation.Workspace(tmp_path / "undo"), {"overwrite": True, "allow_delete": True}
    with pytest.raises(curation.ImageTimeError, match=r"has been disputed.* copy the published audits/"):
        curation.push_release(published(undo), repo_id="me/bench", **flags)
    shutil.copytree(maintainer.root / "release/audits", undo.root / "data/audits", dirs_exist_ok=True)
    curation.push_release(published(undo), repo_id="me/bench", **flags)
    assert standings(undo)[MODEL] == ("disputed", None)


def test_disputed_scores_are_no_part_of_a_judges_bias_and_notes_follow_the_audit(maintainer, raised):
    curation.import_source(maintainer, raised)
    release = curation.build_release(maintainer, previous=published(maintainer)).directory
    curation.audit(maintainer, MODEL, sheets=8)
    curation.build_release(maintainer, previous=release)
    assert "self-reported" not in (release / "RELEASE_NOTES.md").read_text("utf-8")
    edit_config(maintainer, lambda config: config["judge"].update(model="newer"))
    curation.judge(newer := curation.Workspace(maintainer.root), yes=True)
    assert "the current judge gives +0.00" in (published(newer) / "README.md").read_text("utf-8")
    assert curation.calibrate(newer, against=JUDGE).overall[0].bias == 0


def test_a_release_with_a_submission_is_credited_to_its_maintainers_too(maintainer, honest, tmp_path):
    curation.import_source(maintainer, honest, licence="mit")
    made = curation.init_from(tmp_path / "new", published(maintainer))
    assert made.licence == "cc-by-nc-4.0; cc-by-4.0; mit"
