"""`leaderboard`, `compare` and `status` on a workspace."""

import csv
import io
import pickle

import pytest
from pytest import approx

from curation import compare, leaderboard
from curation.core.images import encode_png
from curation.layout import grid
from curation.places.workspace import Results
from curation.scoring.status import status
from curation.store.items import Item
from curation.store.sheets import store_record
from support.layouts import scene
from support.made_up_results import sheet_bytes
from support.samples import MILK, add_checklist, add_sheet, add_verdict, put, verdict

SHEET = sheet_bytes()


def score(workspace, model, scores, *, judge="j", setting="prompt_only"):
    """Give the first cases these scores, in every dimension."""
    results = Results(workspace)
    for case_id, value in zip(results.cases, scores, strict=False):
        if setting != "prompt_only":
            put(workspace.scaffold_path(case_id), SHEET)
        sheet = add_sheet(results, Item(setting, model, case_id), SHEET)
        add_verdict(results, sheet, None if value is None else verdict(case_id, value, value), judge)


def reword_milk(workspace):
    path = workspace.catalog_dir / "kitchen" / "pour_milk_into_a_glass.yaml"
    path.write_text(path.read_text("utf-8").replace("action: ", "action: slowly "), "utf-8")


@pytest.fixture
def run(imagetime, workspace):
    return lambda *arguments: imagetime("-C", workspace.root, *arguments)


def test_without_scores_the_board_is_empty_and_says_what_to_run(run):
    assert run("leaderboard", "--format", "json").json["models"] == []
    text = run("leaderboard")
    assert text.status == 0 and "imagetime judge" in text.out


@pytest.mark.parametrize("read", [leaderboard, lambda workspace: compare(workspace, "a", "b")])
def test_a_result_can_be_pickled_and_is_equal_to_another_only_if_its_numbers_are(workspace, read):
    score(workspace, "a", [5, 7])
    score(workspace, "b", [4, 2])
    before = pickle.loads(pickle.dumps(read(workspace)))
    assert before == read(workspace)
    results = Results(workspace)
    sheet = next(iter(results.sheets.values()))
    add_verdict(results, sheet, verdict(sheet.item.case_id, 5, 5, C2=4, C3=6), "j")
    assert before != read(workspace)


def test_the_only_setting_and_judge_with_scores_are_the_default(run, workspace):
    score(workspace, "sdxl", [5], judge="people", setting="scaffold_standard")
    score(workspace, "sdxl", [None], judge="silent")
    board = run("leaderboard", "--format", "json").json
    assert (board["setting"], board["judge"]) == ("scaffold_standard", "people")


def test_among_several_the_configured_judge_and_prompt_only_are_the_default(run, workspace):
    configured = workspace.config.judge
    score(workspace, "sdxl", [1], judge="people")
    score(workspace, "sdxl", [2], judge=configured.name)
    score(workspace, "sdxl", [3], judge=configured.name, setting="scaffold_standard")
    choices = {
        (): 2,
        ("--judge", "people"): 1,
        ("--judge", f"{configured.provider}/{configured.model}"): 2,
        ("--setting", "scaffold_standard"): 3,
    }
    for options, overall in choices.items():
        assert run("leaderboard", *options, "--format", "json").json["models"][0]["overall"] == overall


@pytest.mark.parametrize("options", [(), ("--judge", "nobody"), ("--setting", "scaffold_enhanced")])
def test_where_the_choice_has_no_scores_the_others_are_listed(run, workspace, options):
    score(workspace, "sdxl", [1], judge="one")
    score(workspace, "sdxl", [2], judge="two")
    refused = run("leaderboard", *options)
    assert refused.status == 2 and "--judge one" in refused.err and "--judge two" in refused.err


@pytest.mark.parametrize("options", [("--threshold", "11"), ("--threshold", "nan"), ("--setting", "prompt-only")])
def test_a_bad_option_is_refused_by_name(run, options):
    refused = run("leaderboard", *options)
    assert refused.status == 2 and options[0][2:] in refused.err


def test_stale_verdicts_are_named_and_left_out(run, workspace):
    score(workspace, "sdxl", [0 if "milk" in case else 8 for case in Results(workspace).cases])
    reword_milk(workspace)
    board = run("leaderboard", "--format", "json").json
    assert [(row["overall"], row["n"], row["complete"]) for row in board["models"]] == [(8, 10, False)]
    assert board["stale"][0] == {**Item("prompt_only", "sdxl", MILK).to_json(), "reason": "its sheet is stale"}
    text = run("leaderboard").out
    assert "SDXL *" in text and MILK in text


def test_every_format_and_breakdown_holds_the_same_figure(run, workspace):
    score(workspace, "sdxl", [6, 7] * 6)
    (row,) = csv.DictReader(io.StringIO(run("leaderboard", "--format", "csv").out))
    assert [row[key] for key in ("judge", "overall", "L0", "C1", "L6")] == ["j", "6.5", "6.5", "", ""]
    assert "| 1 | SDXL | 6.50 | 6.50 to 6.50 |" in run("leaderboard", "--format", "markdown").out
    for by in ("dimension", "level", "domain"):
        assert "6.50" in run("leaderboard", "--by", by).out
        long = csv.DictReader(io.StringIO(run("leaderboard", "--by", by, "--format", "csv").out))
        assert {row["mean"] for row in long} == {"6.5"}
    assert "0.0%" in run("leaderboard", "--by", "failure").out


def test_a_display_name_stays_text_in_every_format(run, workspace):
    settings = workspace.config_path.read_text("utf-8")
    workspace.config_path.write_text(settings.replace("name: SDXL", r'name: "=1+1 | <b> [red] \e[2J"'), "utf-8")
    score(workspace, "sdxl", [5])
    assert ",'=1+1" in run("leaderboard", "--format", "csv").out
    assert r"=1+1 \| &lt;b&gt;" in run("leaderboard", "--format", "markdown").out
    assert r"[red] \x1b[2J" in run("leaderboard").out


def test_compare_pairs_the_shared_cases(run, workspace):
    score(workspace, "gpt-image-2", [9, 8, 8, 8, 8, 8, 8, 8, 6, 5, 0, 0])
    score(workspace, "sdxl", [3, 6, 6, 6, 6, 6, 6, 6, 6, 6])
    found = run("compare", "GPT Image 2", "sdxl", "--format", "json").json
    # The differences are 6, seven of 2, 0 and -1. The first two cases are those of the domain `constraints`.
    assert (found["n"], found["only_a"], found["difference"]) == (10, 2, approx(1.9))
    assert (found["wins"], found["ties"], found["losses"]) == (8, 1, 1)
    assert found["domains"]["constraints"] == {"difference": 4, "ci": None, "n": 2}
    assert (found["levels"]["L0"]["difference"], found["levels"]["L6"]) == (approx(1.9), None)
    assert (found["cases"][0]["a"], found["cases"][0]["b"]) == (9, 3)
    mirrored = run("compare", "sdxl", "gpt-image-2", "--format", "json").json
    assert mirrored["difference_ci"] == [-end for end in reversed(found["difference_ci"])]


@pytest.mark.parametrize(
    ("other", "better", "words"),
    [([4, 3] * 6, "a", "a is better"), ([8, 8, 2, 2] * 3, None, "holds zero"), ([0] * 4, None, "too few")],
)
def test_compare_names_a_winner_only_when_the_interval_does(run, workspace, other, better, words):
    score(workspace, "a", [5] * 12)
    score(workspace, "b", other)
    assert run("compare", "a", "b", "--format", "json").json["better"] == better
    assert words in run("compare", "a", "b").out


@pytest.mark.parametrize(("other", "words"), [("sdx", 'Did you mean "sdxl"'), ("A", "different"), ("sdxl", "common")])
def test_compare_says_why_it_cannot_run(run, workspace, other, words):
    score(workspace, "a", [5])
    score(workspace, "sdxl", [None, 5])
    refused = run("compare", "a", other)
    assert refused.status == 2 and words in refused.err


def test_status_puts_every_case_in_one_state(run, workspace):
    score(workspace, "sdxl", [5, None, 5, 5, 5, 5])
    results = Results(workspace)
    items = [Item("prompt_only", "sdxl", case_id) for case_id in results.cases]
    add_sheet(results, items[6], encode_png(scene(0, (96, 96))))
    for item, state in zip(items[7:], ("failed", "refused", "unknown"), strict=False):
        store_record(workspace, item, state, {})
    reword_milk(workspace)

    found = run("status", "--format", "json").json
    rows = {row["model"]: row for row in found["models"]}
    row, (judge,) = rows["sdxl"], rows["sdxl"]["judges"]
    assert [row[state] for state in ("done", "missing", "failed", "refused", "unknown", "stale")] == [5, 2, 1, 1, 1, 2]
    assert [judge[state] for state in ("scored", "unscored", "unjudged", "stale")] == [3, 1, 1, 2]
    assert row["case_ids"]["failed"] == [items[7].case_id]
    assert row["flagged"] == [{"case_id": items[6].case_id, "flags": ["single"]}]
    assert rows["gpt-image-2"]["missing"] == 12 and next(iter(rows)) == "sdxl"
    assert f"prompt_only/sdxl/{MILK}: its prompt changed" in run("status").out


def test_status_decodes_a_sheet_once_and_survives_a_damaged_cache(workspace, monkeypatch):
    score(workspace, "sdxl", [5])
    seen, find_layout = [], grid.find_layout
    monkeypatch.setattr(grid, "find_layout", lambda image: seen.append(image) or find_layout(image))
    assert not status(workspace, inspect=False).inspected and not seen
    first = status(workspace)
    assert status(workspace) == first and len(seen) == 1
    next(workspace.cache_dir.glob("layouts*")).write_bytes(b"[1")
    assert status(workspace) == first and len(seen) == 2


def test_a_sheet_that_cannot_be_read_is_flagged(workspace):
    score(workspace, "sdxl", [5])
    next(workspace.generations_dir.rglob("*.png")).write_bytes(b"damaged")
    assert [flags for row in status(workspace).models for flags in row.flagged.values()] == [("unreadable",)]


@pytest.mark.parametrize("by", ["level", "dimension", "domain"])
@pytest.mark.parametrize("output", ["table", "markdown"])
def test_a_breakdown_names_its_judge_and_marks_a_model_with_missing_cases(run, workspace, by, output):
    score(workspace, "sdxl", [5, 6])
    shown = run("leaderboard", "--by", by, "--format", output).out.replace("\\", "")
    assert "prompt_only, judged by j" in shown and "SDXL *" in shown and "* Incomplete" in shown


def test_a_model_with_only_checklists_goes_by_its_name(run, workspace):
    results = Results(workspace)
    add_checklist(results, add_sheet(results, Item("prompt_only", "sdxl", MILK)))
    assert "SDXL" in run("leaderboard").out
