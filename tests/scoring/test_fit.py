"""Ranking models that have different cases, in every output. The scores are made up, and the fits worked by hand."""

import csv
import io
import random

import numpy as np
import pyarrow.parquet as pq
import pytest
from pytest import approx

import curation
from curation.places.workspace import Results
from curation.release.verify.checks import check_release
from curation.store.init import init_workspace
from curation.store.items import Item
from curation.store.standings import ModelStanding
from support.samples import add_sheet, add_verdict, edit, imported_spec, put, spec, verdict
from support.scored import board_of, means_only

CASES = ["a_1", "a_2", "a_3", "b_4", "b_5", "b_6"]
# picky is one point behind on each case that it drew. Its plain mean is 8, and honest's is 7.
SCORES = {"honest": [9, 9, 9, 9, 3, 3], "picky": [8, 8, 8, 8], "brief": [10, 10]}
PLACES = [("honest", 1, 7), ("picky", 2, 6), ("brief", None, None)]


def board(scores, **options):
    pairs = ((model, pair) for model in scores for pair in zip(CASES, scores[model], strict=False))
    return board_of([means_only(model, case, score) for model, (case, score) in pairs if score is not None], **options)


def places(rows):
    return [(row["model"], row["rank"], row["adjusted"]) for row in rows]


def test_refusing_hard_cases_wins_no_rank_and_too_few_cases_win_none_at_all():
    found = board(SCORES)
    assert places(found["models"]) == PLACES
    assert [row["overall"] for row in found["models"]] == [7, 8, 10]
    assert [(row["tied_with"], row["rank_range"]) for row in found["models"]][1:] == [(["honest"], [1, 2]), ([], None)]
    assert (found["shared"]["n"], places(found["shared"]["models"])) == (4, [("honest", 1, 9), ("picky", 2, 8)])


def test_the_fit_is_that_of_a_general_least_squares_solver():
    chance = random.Random(1)
    scores = {(m, c): chance.uniform(0, 10) for m in range(7) for c in range(30) if chance.random() < 0.8}
    design = [[column in (m, 7 + c) for column in range(37)] for m, c in scores]
    effects = np.linalg.lstsq(np.array(design, dtype=float), list(scores.values()), rcond=None)[0]
    rows = board_of([means_only(str(m), f"x_{c}", score) for (m, c), score in scores.items()])["models"]
    expected = {str(m): effects[m] + effects[7:].mean() for m in range(7)}
    assert {row["model"]: row["adjusted"] for row in rows} == approx(expected, abs=1e-8)


@pytest.mark.parametrize("scores", [{"a": [1, 1, 2]}, {"a": [1, 1, 2], "b": [0.1, 0.7, 0.3]}])
def test_with_the_same_cases_the_adjusted_score_is_exactly_the_plain_mean(scores):
    found = board(scores)
    assert not found["coverage_differs"] and found["models"][0]["adjusted"] == 4 / 3
    assert all(
        (row["adjusted"], row["domains_adjusted"]) == (row["overall"], row["domains"]) for row in found["models"]
    )


def test_half_of_the_best_covered_models_cases_are_enough_and_other_cases_do_not_count():
    scores = {"best": [5, 5, 5, 5], "half": [4, 4], "apart": [None, None, None, 9, 9, 9]}
    scores["also"] = scores["best"]
    assert places(board(scores)["models"]) == [("also", 1, 5), ("best", 1, 5), ("half", 3, 4), ("apart", None, None)]


def test_of_two_groups_with_no_case_in_common_only_the_larger_is_ranked():
    found = board({"a": [9], "b": [None, 2], "c": [None, 3]})
    assert places(found["models"]) == [("c", 1, 3), ("b", 2, 2), ("a", None, None)]


def test_a_disputed_model_neither_sets_the_coverage_nor_moves_the_fit():
    scores = {"a": [9, 5], "b": [8], "liar": [0, 10, 10, 10, 10, 10]}
    assert places(board(scores, standings={"liar": ModelStanding.DISPUTED})["models"]) == [("a", 1, 7), ("b", 2, 6)]


def test_each_domain_has_its_own_fit_and_a_mean_that_allows_for_missing_models():
    found = board({"honest": [9, 9, 3, 6, 6, 6], "picky": [8, 8, None, 5], "absent": [7, 7, 1]})
    by_model = [row["domains_adjusted"] for row in found["models"]]
    assert by_model == [{"a": 7, "b": 6}, {"a": 6, "b": None}, {"a": 5}]
    assert found["domain_means"] == {"a": 6, "b": 5}


def score(workspace, scores):
    results = Results(workspace)
    for model, own in scores.items():
        for case_id, value in zip(CASES, own, strict=False):
            add_verdict(
                results, add_sheet(results, Item("prompt_only", model, case_id)), verdict(case_id, value, value)
            )


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    """Version 1 had four cases. Version 2 adds two hard ones, on which only `honest` was run."""
    folder = tmp_path_factory.mktemp("grown")
    workspace = init_workspace(folder / "workspace", empty=True)
    put(workspace.config_path, workspace.config_path.read_text("utf-8") + "\nhub: {repo_id: lab/set}\n")
    for count in (4, 6):
        for case_id in CASES[:count]:
            put(imported_spec(workspace, case_id), spec(case_id, domain=case_id[0]))
        workspace = curation.Workspace(workspace.root)
        score(workspace, {model: own[:count] for model, own in SCORES.items()})
        if count == 4:
            curation.build_release(workspace, out=folder / "v1")
            edit(workspace.config_path, "1.0.0", "2.0.0")
    curation.build_release(workspace, previous=folder / "v1")
    return workspace


def csv_places(text):
    return [(row["model"], row["rank"], row["adjusted"]) for row in csv.DictReader(io.StringIO(text))]


CSV_PLACES = [("honest", "1", "7.0"), ("picky", "2", "6.0"), ("brief", "", "")]


def test_a_model_that_was_not_run_on_new_cases_is_not_first_in_any_format(grown, imagetime):
    def out(*options):
        return imagetime("-C", grown.root, "leaderboard", *options).out

    assert csv_places(out("--format", "csv")) == CSV_PLACES
    lines = [line.split()[:5] for line in out().splitlines()]
    assert ["2", "picky", "*", "6.00", "8.00"] in lines and ["-", "brief", "*", "-", "10.00"] in lines
    assert "| 2 | picky \\* | 6.00 | 8.00 |" in out("--format", "markdown")
    latex = out("--format", "latex")
    assert r"1 & honest & \textbf{7.00} & 7.00 &" in latex and latex.count("textbf") == 1
    assert "brief has no rank" in latex
    assert "| b | 5.00 | (8.00) | – |" in out("--by", "domain", "--format", "markdown")


def test_a_filter_fits_only_what_it_selects(grown):
    def chosen(**options):
        return places(curation.leaderboard(grown, **options).to_json()["models"])

    assert chosen(models=["picky", "brief"]) == [("brief", 1, 10), ("picky", 2, 8)]
    assert chosen(domains="b") == [("honest", 1, 5), ("picky", None, None)]


def test_a_release_ranks_by_the_fit_in_its_tables_card_and_notes(grown):
    release = grown.root / "release"

    def text(path):
        return (release / path).read_text("utf-8")

    assert check_release(release).findings == ()
    assert csv_places(text("metadata/leaderboard.csv")) == CSV_PLACES
    assert places(pq.read_table(release / "parquet/leaderboard").to_pylist()) == PLACES
    by_domain = csv.DictReader(io.StringIO(text("metadata/leaderboard_by_domain.csv")))
    assert [(row["overall"], row["adjusted"]) for row in by_domain if row["domain"] == "b"] == [
        ("5.0", "5.0"),
        ("8.0", ""),
    ]
    card, notes = text("README.md"), text("RELEASE_NOTES.md")
    assert card.index("| honest | 1 | 7.00 |") < card.index("| picky | 2 | 6.00 |") < card.index("| brief | – | – |")
    assert notes.index("| honest | 9.00 (4)") < notes.index("| picky | 8.00 (4)") < notes.index("| brief | 10.00 (2)")
    assert "| picky | 2 | 6.00 |" in notes
