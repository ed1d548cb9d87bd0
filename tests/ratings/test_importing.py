"""Ratings from tables and pages, and what they then count for. Every score here is made up."""

import json
import shutil

import pytest
from pytest import approx

from curation import (
    InputError,
    Workspace,
    build_release,
    calibrate,
    import_source,
    init_from,
    leaderboard,
    rate,
    rename,
    validate,
    verify_release,
    write_report,
)
from curation.places.workspace import Results
from curation.store.items import Item
from support.published import CASES, made_up_dataset
from support.releases import ranking
from support.running import reword_milk
from support.samples import MILK, RUBRIC, add_sheet, image_bytes, put, snapshot

SHEET = Item("prompt_only", "sdxl", MILK)
ADA, BO, CY = "ada", "bo", "cy"


@pytest.fixture
def table(tmp_path):
    """Writes rows of ratings for SHEET."""

    def write(header, *rows, name="ratings.csv"):
        return put(tmp_path / name, f"case_id,model,{header}\n" + "".join(f"{MILK},sdxl,{row}\n" for row in rows))

    return write


def current(workspace):
    found = (verdict for verdict in Results(workspace).current_verdicts if verdict.is_ratings)
    path = workspace.data_dir / "raters.json"
    names = {rater: name for name, rater in json.loads(path.read_bytes())["raters"].items()} if path.exists() else {}
    return {v.item: {names.get(rater, rater): x for rater, x in v.read().data["ratings"].items()} for v in found}


def page_file(workspace, tmp_path, rater="Ada", score=4):
    made = rate(workspace, tmp_path / f"page-{rater}", sheets=2, dimensions="C5")
    sheets = {"1": {"C5": score}, "2": {"C5": score}}
    file = {"format_version": 1, "rating_page": made.id, "rater": rater, "sheets": sheets}
    shown = json.loads(made.key.read_bytes())["sheets"]
    return put(tmp_path / f"{rater}.json", file), [Item("prompt_only", x["model"], x["case_id"]) for x in shown]


def test_raters_add_up_to_one_judge_in_any_order(judged, table, tmp_path):
    other = Workspace(shutil.copytree(judged.root, tmp_path / "other"))
    files = [
        table("rater,C5,D9", "Ada,4,", "Bo,6,7.5", name="wide.csv"),
        table("Rater ID,dimension,score", " ada ,D9,2", "Cy,C5,9", name="long.csv"),
    ]
    for workspace, order in ((judged, files), (other, files[::-1])):
        assert [import_source(workspace, file).added for file in order] == [{"ratings": 2}] * 2
    assert current(judged) == {SHEET: {ADA: {"C5": 4, "D9": 2}, BO: {"C5": 6, "D9": 7.5}, CY: {"C5": 9}}}
    assert current(judged) == current(other)
    before, again = snapshot(judged.evaluations_dir), import_source(judged, files[0])
    assert (again.added, again.unchanged, again.missing) == ({}, {"ratings": 2}, ())
    assert snapshot(judged.evaluations_dir) == before


def test_a_changed_rating_is_a_conflict(judged, table):
    import_source(judged, table("rater,C5", "Ada,4", "Bo,5"))
    changed = table("rater,C5", "Ada,9", "Cy,1")
    with pytest.raises(InputError, match=r"ratings.csv:2: .*Ada scored C5 as 9 for .*, but the stored rating is 4"):
        import_source(judged, changed)
    import_source(judged, changed, keep_local=True)
    assert current(judged)[SHEET] == {ADA: {"C5": 4}, BO: {"C5": 5}, CY: {"C5": 1}}
    assert import_source(judged, changed, overwrite=True).replaced == {"ratings": 1}
    assert current(judged)[SHEET] == {ADA: {"C5": 9}, BO: {"C5": 5}, CY: {"C5": 1}}


@pytest.mark.parametrize("columns", [("C5,D9", "7.5,3"), ("C5", "7")])
def test_only_ratings_may_be_fractional_or_lack_a_kind(run, table, columns):
    refused = run("import", table(*columns), "--judge", "people")
    assert refused.status == 2 and "add a rater column or give --rater" in refused.err
    assert "Added: 1 rating." in run("import", table(*columns), "--rater", "mean of three").out


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (("rater,C5", "Ada,4", ",5"), (), "ratings.csv:3: error table: the row has no rater"),
        (("rater,C5", "Ada,11"), (), "outside 0 to 10"),
        (("rater,C5", "Ada,4", "ada,5"), (), "C5 of kitchen"),
        (("rater,C5", "Ada,4"), ("--judge", "test-judge"), "a judge with scores of its own"),
        (("judge,rater,C5,D9", "x,Ada,4,4", "x,,5,5"), (), "a judge with scores of its own"),
        (("C5", "4"), ("--rater", " "), "needs a name"),
    ],
)
def test_a_bad_table_changes_nothing(judged, run, table, rows, options, message):
    before, result = snapshot(judged.evaluations_dir), run("import", table(*rows), *options)
    assert result.status == 2 and message in result.err and snapshot(judged.evaluations_dir) == before


def test_a_releases_own_tables_are_never_taken_for_ratings(run, tmp_path):
    put(tmp_path / "set/metadata/scores.csv", f"case_id,model,overall\n{MILK},sdxl,4\n")
    assert "has no such table" in run("import", tmp_path / "set", "--rater", "Ada").err


def test_the_licence_can_be_given_later(judged, table):
    file = table("rater,C5", "Ada,4")
    assert import_source(judged, file).licence == "unknown"
    import_source(judged, file, licence="cc-by-4.0")
    assert import_source(judged, table("rater,C5", "Bo,4")).licence == "cc-by-4.0"


def test_more_raters_add_their_credit_and_cannot_change_the_others_licence(judged, table):
    def terms(rater, **given):
        imported = import_source(judged, table("rater,C5", f"{rater},4"), **given)
        return imported.licence, imported.credit

    assert terms("Ada", licence="mit", credit="A typo") == ("mit", "A typo")
    assert terms("Ada", licence="cc-by-4.0", credit="Lab A") == ("cc-by-4.0", "Lab A")
    with pytest.raises(InputError, match=r"under cc0-1\.0, and the others by people under cc-by-4\.0"):
        terms("Bo", licence="cc0-1.0")
    for _ in range(2):
        assert terms("Bo", licence="cc-by-4.0", credit="Lab B") == ("cc-by-4.0", "Lab A; Lab B")


def test_keep_local_keeps_the_changed_score_and_adds_the_new_ones(judged, table):
    import_source(judged, table("rater,C5", "Ada,5"))
    import_source(judged, table("rater,C5,D9", "Ada,6,8"), keep_local=True)
    assert current(judged)[SHEET] == {ADA: {"C5": 5, "D9": 8}}


def test_a_table_that_mixes_ratings_of_the_old_sheet_with_new_ones_is_refused(judged, table):
    import_source(judged, table("rater,C5", "Ada,4", "Bo,5"))
    add_sheet(Results(judged), SHEET, image_bytes("navy"))
    mixed = table("rater,C5", "Ada,4", "Bo,9")
    with pytest.raises(InputError, match=r"Ada's scores for \S+ are those from before its sheet"):
        import_source(judged, mixed)
    import_source(judged, mixed, overwrite=True)
    assert current(judged)[SHEET] == {ADA: {"C5": 4}, BO: {"C5": 9}}


def test_a_dimension_that_does_not_apply_is_not_counted(judged, table):
    names = [x.id for x in RUBRIC.dimensions]
    imported = import_source(
        judged, table(f"rater,{','.join(names)}", "Ada," + ",".join("80"[x == "C1"] for x in names))
    )
    assert any(finding.message.startswith("C1 was left out") for finding in imported.findings)
    assert leaderboard(judged, judge="people").to_json()["models"][0]["overall"] == 8
    with pytest.raises(InputError, match="others gave only totals"):
        import_source(judged, table("rater,overall", "Bo,2"))


def test_one_table_may_hold_a_judges_rows_and_ratings(judged, table):
    imported = import_source(judged, table("judge,rater,C5,D9", "x,,5,5", ",Ada,4,4"))
    assert imported.added == {"table_rows": 1, "ratings": 1} and current(judged)[SHEET] == {ADA: {"C5": 4, "D9": 4}}


def test_a_judges_row_does_not_replace_ratings(judged, table):
    import_source(judged, table("rater,C5", "Ada,4"))
    before = snapshot(judged.evaluations_dir)
    assert import_source(judged, table("overall", "4"), judge="people", overwrite=True).outranked == {"table_rows": 1}
    assert snapshot(judged.evaluations_dir) == before


def test_only_a_sheet_with_every_dimension_has_an_overall_score(judged, run, table):
    first, *rest = (x.id for x in RUBRIC.applicable(Results(judged).cases[MILK], "prompt_only"))
    rows = (f"{rater},9," + ",".join([score] * len(rest)) for rater, score in (("Ada", "4"), ("Bo", "5")))
    imported = import_source(judged, table(f"rater,overall,{','.join(rest)}", *rows))
    assert ["totals beside" in finding.message for finding in imported.findings] == [True]
    assert ranking(judged, "people") == {} and "only some dimensions" in run("leaderboard", "--judge", "people").out
    assert "overall" not in [x.dimension for x in calibrate(judged, judge="test-judge", against="people").agreement]

    import_source(judged, table(f"rater,{first}", "Cy,4.5"))
    (row,) = leaderboard(judged, judge="people").to_json()["models"]
    assert (row["overall"], row["dimensions"]["C5"], row["levels"]["L1"]) == (4.5, 4.5, 4.5)
    assert leaderboard(judged).judge == "test-judge"


def test_a_judge_is_compared_and_corrected_on_the_rated_dimensions(judged, run, tmp_path):
    verdicts = {verdict.item: verdict.scores.dimensions for verdict in Results(judged).verdicts}
    rated = [x for x in verdicts if x.case_id.endswith("1") and (x.model != "sdxl" or x.case_id == MILK)]
    rows = "".join(f"{x.case_id},{x.model},{verdicts[x]['C5'] - 1},{verdicts[x]['C6'] - 1}\n" for x in rated)
    import_source(judged, put(tmp_path / "a.csv", "case_id,model,C5,C6\n" + rows), rater="Ada")
    # One sheet with a further dimension does not change what is compared.
    import_source(judged, put(tmp_path / "b.csv", f"case_id,model,D9\n{MILK},sdxl,3\n"), rater="Bo")

    found = calibrate(judged, judge="test-judge", against="people")
    assert (found.score, found.raters, found.overall[0].bias, found.overall[0].n) == ("C5+C6", (), 1, 7)
    assert [(x.dimension, x.bias, x.bias_ci) for x in found.agreement[:2]] == [("C5", 1, (1, 1)), ("C6", 1, (1, 1))]
    best, worst = leaderboard(judged, corrected_by="people").correction.models
    own = {x: (scores["C5"] + scores["C6"]) / 2 for x, scores in verdicts.items() if x.model == best.model}
    assert best.judged == approx(sum(own.values()) / 12)
    assert best.mean == approx(sum(own[x] for x in rated if x in own) / 6 - 1)
    assert (worst.mean, worst.ci, worst.rated) == (None, None, 1)
    text = run("leaderboard", "--corrected-by", "people").out
    assert "The mean of C5+C6 (not the overall score), corrected by people" in text
    assert "SDXL has no corrected mean: it has ratings for 1 concept, and a correction needs 5." in text
    assert ",people,C5+C6," in run("leaderboard", "--corrected-by", "people", "--format", "csv").out
    assert "SDXL has no corrected mean" in run("leaderboard", "--corrected-by", "people", "--format", "latex").out
    (alone,) = leaderboard(judged, corrected_by="people", models="gpt-image-2", domains="kitchen").correction.models
    assert alone.rated == sum(x in own and x.case_id.startswith("kitchen") for x in rated) < 6


@pytest.mark.parametrize("options", [(), ("--judge", "imported")])
def test_the_scores_of_a_published_dataset_can_be_held_against_people(imagetime, tmp_path, options):
    init_from(root := tmp_path / "theirs", made_up_dataset(tmp_path / "dataset"))
    rows = "".join(f"{case},gpt-image-2,Ada,6\n" for case in CASES)
    import_source(Workspace(root), put(tmp_path / "ada.csv", "case_id,model,rater,C5\n" + rows))
    found = imagetime("-C", root, "calibrate", "--against", "people", *options, "--format", "json").json
    assert [(row["dimension"], row["n"], row["bias"]) for row in found["agreement"]] == [("C5", 4, 2)]


def test_a_correction_that_cannot_be_made_says_why(judged, run, table):
    assert 'no current ratings of "people"' in run("leaderboard", "--corrected-by", "people").err
    assert "cannot correct itself" in run("leaderboard", "--corrected-by", "test-judge").err
    import_source(judged, table("rater,C5", "Ada,4"))
    import_source(judged, table("overall", "4"), judge="means")
    assert "no dimension in common" in run("leaderboard", "--judge", "means", "--corrected-by", "people").err


def test_ratings_belong_to_the_sheet_that_was_shown(judged, tmp_path):
    (first, (kept, replaced)), (second, _) = page_file(judged, tmp_path), page_file(judged, tmp_path, "Bo")
    import_source(judged, first)
    add_sheet(Results(judged), replaced, image_bytes("another"))
    assert current(judged) == {kept: {ADA: {"C5": 4}}}
    assert "left out 1 rating: the sheet or its case has changed" in import_source(judged, second).findings[0].message
    assert current(judged) == {kept: {ADA: {"C5": 4}, BO: {"C5": 4}}}
    import_source(judged, page_file(judged, tmp_path, "Cy")[0])
    assert current(judged)[replaced] == {CY: {"C5": 4}}


def test_a_table_that_is_imported_again_does_not_rate_the_new_sheet(judged, table):
    import_source(judged, file := table("rater,C5", "Ada,4"))
    add_sheet(Results(judged), SHEET, image_bytes("another"))
    import_source(judged, file)
    assert current(judged) == {}
    import_source(judged, file, overwrite=True)
    assert current(judged) == {SHEET: {ADA: {"C5": 4}}}
    reword_milk(judged)
    assert current(judged) == {}


def test_a_raters_file_needs_its_key_and_follows_a_rename(judged, empty_workspace, tmp_path):
    file, (item, _) = page_file(judged, tmp_path)
    with pytest.raises(InputError, match="no key to the page"):
        import_source(empty_workspace, file)
    with pytest.raises(InputError, match="did not ask for C0 of a sheet 1"):
        import_source(judged, put(tmp_path / "edited.json", file.read_text().replace("C5", "C0")))
    rename(judged, item.case_id[:-4], f"{item.case_id[:-4]}_again")
    import_source(judged, file)
    assert Item(item.setting, item.model, f"{item.case_id[:-4]}_again{item.case_id[-4:]}") in current(judged)


@pytest.mark.slow
def test_ratings_travel_with_the_same_bytes_and_no_name(judged, table, empty_workspace, tmp_path):
    from datasets import load_dataset

    def stored(workspace):
        return snapshot(workspace.evaluations_dir / "people")

    terms = {"licence": "cc-by-4.0", "credit": "The lab"}
    import_source(judged, table("rater,C5,D9", "Zebedee,4,2.5", name="zebedee.csv"), **terms)
    import_source(judged, put(tmp_path / "o.csv", f"case_id,model,rater,overall\n{MILK},gpt-image-2,Bo,7.5\n"))
    build_release(judged, out=(first := tmp_path / "first"))
    assert verify_release(first).ok and validate(judged).ok and write_report(judged).leaderboards == 2
    assert not any(b"zebedee" in path.read_bytes().lower() for path in first.rglob("*") if path.is_file())
    rows = load_dataset(str(first), "prompt_only_scores", split="test", cache_dir=tmp_path / "cache")
    assert [(row["model"], row["overall"]) for row in rows if row["judge"] == "people"] == [("gpt-image-2", 7.5)]

    assert init_from(tmp_path / "colleague", first).missing == ()
    colleague = Workspace(tmp_path / "colleague")
    assert stored(colleague) == stored(judged)
    import_source(judged, table("rater,C5", "Ada,9"))
    build_release(judged, out=(second := tmp_path / "second"))
    import_source(colleague, second)
    assert stored(colleague) == stored(judged)

    # Each side adds a rater to the same sheet.
    import_source(judged, table("rater,C5", "Bo,1"))
    import_source(colleague, table("rater,C5", "Cy,2"))
    build_release(judged, out=(third := tmp_path / "third"))
    import_source(colleague, third)
    build_release(colleague, out=(fourth := tmp_path / "fourth"))
    import_source(judged, fourth)
    assert stored(colleague) == stored(judged) and len(current(judged)[SHEET]) == 4

    assert "cc-by-4.0" in import_source(empty_workspace, fourth).licence
    put(empty_workspace.data_dir / "raters.json", (judged.data_dir / "raters.json").read_bytes())
    assert current(empty_workspace) == current(judged) and not import_source(empty_workspace, fourth).replaced
