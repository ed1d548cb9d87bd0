"""The arithmetic, on examples worked by hand and as properties."""

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from curation.store.items import Item
from support.scored import board_of, judged, means_only


def rows(verdicts, *arguments, **options):
    return {row["model"]: row for row in board_of(verdicts, *arguments, **options)["models"]}


def test_means_are_taken_for_each_sheet_and_then_over_sheets():
    # First sheet: eight C scores of 8, and twelve D scores of 6.
    # Second: C is (8 × 4 + 10) / 9 = 14/3, and D is (12 × 2 + 9 + 9) / 14 = 3.
    row = rows([judged("m", "a_1", 8, 6), judged("m", "b_2", 4, 2, C8=10, D11=9, D13=9)])["m"]
    assert (row["n"], row["c_mean"], row["d_mean"]) == (2, approx(19 / 3), 4.5)
    assert row["overall"] == approx((7 + 23 / 6) / 2)
    assert row["domains"] == {"a": 7, "b": approx(23 / 6)}
    assert [row["dimensions"][name] for name in ("C0", "C1", "C8", "D11", "D12")] == [6, None, 10, 9, None]
    assert (row["dimensions_n"]["C0"], row["dimensions_n"]["C8"]) == (2, 1)
    # L5 is C5 C6 D8 D9 D11: (8 + 8 + 6 + 6) / 4 = 7, and (4 + 4 + 2 + 2 + 9) / 5 = 4.2. Only the second has an L6.
    assert (row["levels"]["L5"], row["levels"]["L6"]) == (approx(5.6), 9.5)


def test_a_zero_is_a_score_and_a_null_is_not():
    row = rows([judged("m", "a_1", 0, 0, C8=0), judged("m", "a_2", 10, 10)])["m"]
    assert (row["overall"], row["dimensions"]["C8"], row["levels"]["L6"]) == (5, 0, 0)


def test_three_means_alone_leave_the_rest_absent():
    row = rows([means_only("m", "a_1", 7.5), means_only("m", "a_2", 6.5)])["m"]
    assert (row["overall"], row["first_level_below"]) == (7, None)
    assert row["dimensions"] == row["levels"] == row["failures"] == {}


def test_table_rows_beside_verdicts_count_towards_the_three_means_only():
    row = rows([means_only("m", "a_1", 1), judged("m", "a_2", 9, 9, failures=["lettering"])])["m"]
    assert (row["overall"], row["levels"]["L0"], row["failures"]["lettering"]) == (5, 9, 1)


def test_other_settings_and_judges_are_never_pooled():
    others = [judged("m", "a_2", 0, 0, judge="other"), judged("m", "a_3", 0, 0, setting="scaffold_standard")]
    row = rows([judged("m", "a_1", 8, 8), *others])["m"]
    assert (row["n"], row["overall"], row["setting"], row["judge"]) == (1, 8, "prompt_only", "j")


def test_refused_unscored_and_missing_cases_lower_coverage_but_not_the_mean():
    refused = [
        Item("prompt_only", "m", "a_3"),
        Item("prompt_only", "shy", "a_1"),
        Item("scaffold_standard", "m", "a_4"),
    ]
    board = board_of([means_only("m", "a_1", 8), means_only("m", "a_2", None)], ["a_3", "a_4"], refused=refused)
    (row,) = board["models"]
    assert (row["overall"], row["n"], row["missing"], row["complete"]) == (8, 1, 3, False)
    assert row["coverage"] == row["refused_share"] == row["unscored_share"] == 0.25
    assert [(row["model"], row["refused"]) for row in board["unranked"]] == [("shy", 1)]


def test_skipping_hard_cases_does_not_win_on_the_shared_ones():
    board = board_of([means_only("all", "a_easy", 9), means_only("all", "a_hard", 1), means_only("some", "a_easy", 8)])
    assert [row["model"] for row in board["models"]] == ["all", "some"]
    assert board["shared"]["n"] == 1
    assert [(row["model"], row["overall"]) for row in board["shared"]["models"]] == [("all", 9), ("some", 8)]


def test_the_shared_ranking_is_absent_for_equal_coverage_and_empty_for_none_in_common():
    assert board_of([means_only("a", "x_1", 9), means_only("b", "x_1", 8)])["shared"] is None
    cases = {"a": ("x_1", "x_2"), "b": ("x_1",), "c": ("x_2",)}
    assert board_of([means_only(model, case, 8) for model in cases for case in cases[model]])["shared"] == {
        "n": 0,
        "models": [],
    }


def test_a_small_steady_lead_is_told_apart_and_a_noisy_one_is_not():
    scores = {"steady": lambda n: n % 7 + 1.2, "base": lambda n: n % 7 + 1, "noisy": lambda n: n % 7 + n % 2 * 1.9}
    found = rows([means_only(model, f"a_{n}", score(n)) for model, score in scores.items() for n in range(20)])
    assert found["steady"]["overall_ci"][0] < found["base"]["overall_ci"][1]
    assert [(row["rank"], row["tied_with"], row["rank_range"]) for row in found.values()] == [
        (1, ["noisy"], [1, 2]),
        (2, ["noisy"], [2, 3]),
        (3, ["steady", "base"], [1, 3]),
    ]


def test_equal_means_share_a_rank():
    scores = {"a": (0.1, 0.2), "b": (0.3, 0.0), "c": (0, 0)}
    found = rows([means_only(model, f"x_{n}", own[n]) for model, own in scores.items() for n in (0, 1)])
    assert [row["rank"] for row in found.values()] == [1, 1, 3]


def test_the_first_level_below_the_threshold_is_named():
    # L0 to L2 are 7. L3 is (7 + 1 + 7 + 7) / 4 = 5.5, and L6 does not apply.
    verdicts = [judged("m", "a_1", 7, 7, C6=1)]
    assert [rows(verdicts, threshold=t)["m"]["first_level_below"] for t in (8, 7, 6, 5.5)] == ["L0", "L3", "L3", None]


def test_failure_rates_count_sheets_and_keep_labels_from_elsewhere():
    labels = [["lettering", "lettering"], ["lettering", "odd hands"], [], []]
    rates = rows([judged("m", f"a_{n}", failures=found) for n, found in enumerate(labels)])["m"]["failures"]
    assert (rates["lettering"], rates["odd hands"], rates["rule_broken"]) == (0.5, 0.25, 0)


SCORE = st.integers(0, 10)
CASES = st.sampled_from([f"{domain}_{n}_v0{variant}" for domain in "ab" for n in range(4) for variant in (1, 2)])
RUNS = st.dictionaries(CASES, st.tuples(SCORE, SCORE, st.none() | SCORE), min_size=6)
quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)


def verdicts_of(model, run):
    return [judged(model, case, c, d, C8=c8) for case, (c, d, c8) in run.items()]


@quick
@given(RUNS)
def test_the_means_agree_with_one_another_and_lie_in_their_intervals(run):
    row = rows(verdicts_of("m", run))["m"]
    sheets = [((8 * c + (c8 or 0)) / (8 + (c8 is not None)) + d) / 2 for c, d, c8 in run.values()]
    assert row["overall"] == approx(sum(sheets) / len(sheets)) == (row["c_mean"] + row["d_mean"]) / 2
    assert row["overall"] == approx(
        sum(mean * row["domains_n"][key] for key, mean in row["domains"].items()) / len(run)
    )
    for group in ("dimensions", "levels", "domains"):
        for key, ci in row[f"{group}_ci"].items():
            assert ci is None or 0 <= ci[0] <= row[group][key] <= ci[1] <= 10


@quick
@given(RUNS, RUNS, st.randoms(use_true_random=False))
def test_neither_the_order_of_verdicts_nor_another_model_changes_a_plain_mean(run, other, chance):
    mine, both = verdicts_of("m", run), verdicts_of("m", run) + verdicts_of("a", other)
    assert board_of(chance.sample(both, len(both))) == board_of(both)
    alone, together = rows(mine, other)["m"], rows(both)["m"]
    relative = {"rank", "tied_with", "rank_range", "adjusted", "domains_adjusted"}
    assert {key for key in alone if alone[key] != together[key]} <= relative


@quick
@given(RUNS)
def test_raising_every_score_by_one_raises_the_mean_and_its_interval_by_one(run):
    low, high = (rows([means_only("m", case, c / 2 + by) for case, (c, _, _) in run.items()])["m"] for by in (0, 1))
    assert high["overall"] == approx(low["overall"] + 1)
    assert (high["overall_ci"] or []) == approx([end + 1 for end in low["overall_ci"] or ()], abs=2e-4)
