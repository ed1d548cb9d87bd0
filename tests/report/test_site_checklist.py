"""Pass rates and failed checks on the site, in real Chromium. The answers are made up."""

import re

import pytest
from playwright.sync_api import expect

from curation import import_source, judge, leaderboard, write_report
from curation.places.workspace import Results
from curation.store.items import Item
from support.loopback_models import completion, model_server
from support.made_up_results import add_run
from support.running import JUDGE, point_at
from support.samples import MILK, add_checklist, add_sheet, image_bytes, put

pytestmark = pytest.mark.slow

WRONG = {
    MILK: {"outcome": "unchanged", "order": "no_progress"},
    "kitchen_mug_v02": {"outcome": "other_variant_1"},
    "systems_board_a_lift_v01": {"start": "cannot_tell"},
}


@pytest.fixture
def checked(contrast_workspace):
    """`pretty` has the best score and fails three of 14 sheets, `plain` passes all, and `unchecked` was not asked."""
    add_run(contrast_workspace, {"pretty": 9, "plain": 5, "unchecked": 2}, setting="action_only")
    results = Results(contrast_workspace)
    for item, sheet in results.sheets.items():
        if item.model != "unchecked":
            add_checklist(results, sheet, **WRONG.get(item.case_id, {}) if item.model == "pretty" else {})
    return contrast_workspace


def test_the_pass_rate_stands_beside_the_overall_score_which_still_ranks(visit, checked):
    page = visit(write_report(checked).path.as_uri(), viewport={"width": 360, "height": 900}, is_mobile=True)
    ranking = page.get_by_role("group", name="Ranking", exact=True)
    expect(ranking.locator("tbody th")).to_have_text(["pretty", "plain", "unchecked"])
    intervals = ["{:.0%} to {:.0%}".format(*x["pass_rate_ci"]) for x in leaderboard(checked).to_json()["models"][:2]]
    expect(ranking.locator(".overall + .pass")).to_have_text([f"79%{intervals[0]}", f"100%{intervals[1]}", "\u2013"])
    expect(ranking.locator(".contrast")).to_have_text(["0%of 1 concept", "100%of 1 concept", "\u2013"])
    expect(ranking.locator(".pass strong").first).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    row = page.get_by_role("group", name="The checklist").get_by_role("row", name="pretty")
    # Layout, start, outcome, order, conserved and rule; then the sheets that were unclear, and all sheets.
    assert row.locator("td").all_inner_texts()[2:] == ["100%", "93%", "86%", "93%", "100%", "100%", "1", "14"]
    row.get_by_role("link", name="86%").click()
    expect(page.locator(".sheet:visible .failed")).to_have_text(["failed: outcome", "failed: outcome, order"])


def test_the_gallery_shows_and_filters_by_the_failed_check(visit, checked):
    page = visit(write_report(checked).path.as_uri(), "gallery")
    expect(page.locator(".row", has_text=MILK).locator(".failed, .passed")).to_have_text(
        ["failed: outcome, order", "passed"]
    )
    for check, count in {"Any check": 3, "Outcome": 2, "Start": 1, "Layout": 0, "Order": 1}.items():
        page.get_by_label("Failed check").select_option(label=check)
        expect(page.locator(".sheet:not(.faded)")).to_have_count(count)
    page.reload()
    page.locator(".sheet:not(.faded)").click()
    answers = page.locator("dialog .answers")
    expect(answers.locator("h3")).to_have_text("Failed 2 of 5 checks")
    expect(answers.locator("li").first.locator("p")).to_have_text(
        [
            "Answered: Nothing that matters has changed since the first panel.",
            "The right answer: The level of the glass is full.",
            "Seen: Seen for outcome.",
        ]
    )
    expect(page.get_by_role("dialog")).to_contain_text("Evidence for C0.")


def test_a_setting_that_describes_t4_has_no_contrast_rate_and_a_partial_checklist_gives_its_count(
    visit, contrast_workspace
):
    add_run(contrast_workspace, {"a": 7})
    results = Results(contrast_workspace)
    for case_id in ("kitchen_mug_v01", "kitchen_mug_v02"):
        add_checklist(results, results.sheets[Item("prompt_only", "a", case_id)], "other-judge")
    page = visit(write_report(contrast_workspace).path.as_uri())
    expect(page.locator(".ranking .pass")).to_have_text("100%too few conceptsof 2 sheets")
    expect(page.locator("main")).to_contain_text("as answered by other-judge")
    expect(page.locator(".contrast")).to_have_count(0)


def test_sheets_that_have_only_a_checklist_show_it_and_lose_it_when_they_change(visit, workspace, monkeypatch):
    def answer(request):
        """Nothing has changed in t4, and all else is right."""
        questions = results.benchmark.checklist.questions(results.cases[MILK]).questions
        wanted = {x.name: "unchanged" if x.name == "outcome" else "right" for x in questions}
        letters = {x.name: letter for x in questions for letter, key in x.letters.items() if key == wanted[x.name]}
        return completion({name: {"seen": "<b>Empty.</b>", "answer": letter} for name, letter in letters.items()})

    results, item = Results(workspace), Item("prompt_only", "sdxl", MILK)
    add_sheet(results, item)
    with model_server() as server:
        server.default = answer
        assert judge(point_at(workspace, server, monkeypatch), checklist=True).ok
    page = visit(write_report(workspace).path.as_uri(), "leaderboard")
    expect(page.locator("main")).to_contain_text(f"as answered by {JUDGE}")
    page.locator(".pass").get_by_role("link", name=re.compile("^0%$")).click()
    page.get_by_role("button", name="failed: outcome").click()
    expect(page.locator(".answers")).to_contain_text("Seen: <b>Empty.</b>")

    add_sheet(Results(workspace), item, image_bytes("another"))
    page = visit(write_report(workspace).path.as_uri(), "gallery")
    expect(page.locator(".sheet")).to_contain_text("SDXLnot judged")
    expect(page.get_by_label("Failed check")).to_have_count(0)


def test_the_gallery_says_who_answered_and_partial_ratings_are_no_run(visit, checked, tmp_path):
    rows = f"case_id,model,setting,rater,C5\n{MILK},plain,action_only,Ada,4\n"
    import_source(checked, put(tmp_path / "ratings.csv", rows))
    page = visit(write_report(checked).path.as_uri(), "gallery")
    assert page.evaluate("site.runs.map((run) => run.judge)") == ["test-judge"]
    page.locator("button.sheet:enabled").first.click()
    expect(page.locator("dialog .answers")).to_contain_text(f"Answered by {leaderboard(checked).pass_rates.judge}.")
