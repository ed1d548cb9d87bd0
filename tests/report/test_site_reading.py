"""Reading the site in real Chromium: links, the dialog, filters, search and the tables. The scores are made up."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from curation.places.workspace import Results
from curation.report.site import write_report
from curation.scoring.leaderboard import leaderboard
from curation.store.init import init_workspace
from curation.store.items import Item
from curation.store.verdicts import store_verdict
from curation.store.workspace import Workspace
from support.made_up_results import add_run
from support.running import edit_config
from support.samples import CONCEPTS, MILK, add_sheet, add_verdict, edit, imported_spec, put, spec, verdict

pytestmark = pytest.mark.slow

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True}
MODELS = {f"m{number}": 9 - number * 0.7 for number in range(10)}


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    """Ten models under the judge `robot`, two of them under `people` too, and two in `action_only`."""
    workspace = init_workspace(tmp_path_factory.mktemp("reading") / "workspace", empty=True)
    shutil.copytree(CONCEPTS, workspace.catalog_dir, dirs_exist_ok=True)
    add_run(workspace, MODELS, judge="robot")
    add_run(workspace, {"m8": 4, "m9": 3}, judge="people")
    add_run(workspace, {"m0": 6, "m1": 8}, judge="robot", setting="action_only")
    # An imported case, which has no action_only prompt.
    put(imported_spec(workspace, "kitchen_cup_v01"), spec("kitchen_cup_v01", domain="kitchen"))
    return workspace


@pytest.fixture(scope="module")
def site(judged):
    return write_report(judged).path.as_uri()


def site_of(workspace, overalls):
    """A site from `{model: [overall score of each case]}`. Each case is a concept and a domain of its own."""
    for number in range(max(map(len, overalls.values()))):
        put(imported_spec(workspace, f"c{number}_v01"), spec(f"c{number}_v01", domain=f"d{number}"))
    cases = Results(workspace).cases
    for model, scores in overalls.items():
        for case, score in zip(cases.values(), scores, strict=False):
            imported = {"source": "table", "spec": case.digest, "sheet": None}
            provenance = {"kind": "table_row", "status": "scored", "imported": imported}
            store_verdict(
                workspace, "j", Item("prompt_only", model, case.id), {"means": {"overall": score}}, provenance
            )
    return write_report(workspace).path.as_uri()


def test_an_open_sheet_has_an_address_and_back_closes_it(visit, site):
    page = visit(site, "gallery?domain=kitchen", **LAPTOP)
    listed, dialog = page.url, page.get_by_role("dialog")
    assert listed.endswith("#/gallery?run=prompt_only/robot&domain=kitchen")
    page.locator(".row", has_text=MILK).get_by_role("button", name="m3").click()
    scrolled = page.evaluate("scrollY")
    page.keyboard.press("ArrowRight")
    assert scrolled and page.url == f"{listed}&sheet=m4/{MILK}"

    copied = visit(site, page.url.partition("#/")[2])
    expect(copied.locator("dialog h2")).to_have_text("m4Pour milk into a glass")
    copied.get_by_role("button", name="Close").click()
    expect(copied).to_have_url(listed)

    page.go_back()
    expect(dialog).to_be_hidden()
    assert (page.url, page.evaluate("scrollY")) == (listed, scrolled)
    page.go_forward()
    expect(dialog.locator("h2")).to_contain_text("m4")


@pytest.mark.parametrize("close", [lambda page: page.keyboard.press("Escape"), lambda page: page.mouse.click(2, 2)])
def test_closing_a_sheet_leaves_no_step_for_back(visit, site, close):
    page = visit(site, "catalog")
    page.get_by_role("link", name="Pour milk").click()
    page.locator(".sheet").first.click()
    close(page)
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page).to_have_url(re.compile(f"id={MILK}$"))
    page.go_back()
    expect(page.locator("h1")).to_have_text("Catalog")


def test_every_link_names_the_setting_and_judge(visit, site):
    for view in ("levels", "profiles", "gallery"):
        links = visit(site, view).locator("main a, #views a").evaluate_all("links => links.map((link) => link.hash)")
        assert len(links) > 5 and all("?run=prompt_only/robot" in link for link in links)


def test_what_a_link_names_and_the_site_lacks_is_said(visit, site):
    for view, said in {
        "leaderboard?run=prompt_only/gone": "no results for the setting and judge “prompt_only/gone”",
        f"gallery?run=prompt_only/gone&sheet=m0/{MILK}": "These are for prompt_only/robot.",
        "gallery?model=gone": "no model “gone”",
        f"gallery?sheet=gone/{MILK}": f"no sheet “gone/{MILK}”",
        "profiles?order=hardest/gone": "no order “hardest/gone”",
        "gone": "no view “gone”",
    }.items():
        page = visit(site, view)
        expect(page.get_by_role("alert")).to_contain_text(said)
        expect(page.get_by_role("dialog")).to_be_hidden()


def test_on_a_laptop_the_sheet_stays_beside_its_evidence_and_the_next_starts_at_the_top(visit, site):
    page = visit(site, "gallery", **LAPTOP)
    dialog = page.get_by_role("dialog")
    page.locator(".sheet").first.click()
    for show_next in (
        lambda: page.keyboard.press("ArrowRight"),
        lambda: (page.keyboard.press("Escape"), page.locator(".sheet").nth(3).click()),
    ):
        dialog.locator(".reasons li").last.scroll_into_view_if_needed()
        assert dialog.evaluate("dialog => dialog.scrollTop") > 300
        expect(dialog.locator("img")).to_be_in_viewport(ratio=1)
        assert dialog.locator("img").bounding_box()["y"] > dialog.locator(".top").bounding_box()["height"]
        show_next()
        expect(dialog.locator(".reasons")).to_be_visible()
        expect(dialog).to_have_js_property("scrollTop", 0)


def test_with_a_level_chosen_the_dialog_shows_it_and_the_reasons_that_make_it_up(visit, site):
    level = visit(site, f"gallery?level=L0&sheet=m9/{MILK}").locator("dialog .level")
    expect(level.locator("li p")).to_have_text([f"Evidence for {name}." for name in ("C3", "C9", "D1", "D14")])
    scores = [int(text) for text in level.locator("li .score").all_inner_texts()]
    expect(level.locator("h3")).to_have_text(f"L0 Static{sum(scores) / 4:.2f}")


def test_switching_the_judge_keeps_the_filters_as_they_are_now(visit, site):
    page = visit(site, "gallery?domain=quantity&level=L1")
    page.get_by_label("Domain").select_option("kitchen")
    page.get_by_label("Level").select_option("")
    page.get_by_label("Model").select_option("m8")
    page.get_by_label("Search").fill("milk")
    page.get_by_label("Setting and judge").select_option("prompt_only/people")
    expect(page.locator(".score")).to_have_count(4)
    values = [page.get_by_label(label).input_value() for label in ("Domain", "Level", "Model", "Search")]
    assert values == ["kitchen", "", "m8", "milk"]

    page.get_by_label("Setting and judge").select_option("action_only/robot")
    expect(page.get_by_role("alert")).to_contain_text("no model “m8”")
    page.get_by_label("Setting and judge").select_option("prompt_only/robot")
    expect(page.get_by_label("Model")).to_have_value("m8")


@pytest.mark.parametrize("filters", ["model=m7", "model=m7&level=L5"])
def test_hardest_first_goes_by_the_chosen_model_and_level(visit, site, filters):
    page = visit(site, f"gallery?order=hardest&{filters}")
    scores = [float(text) for text in page.locator(".sheet:not(.faded) .score").all_inner_texts()]
    assert len(set(scores)) > 5 and scores == sorted(scores)


def test_the_search_finds_other_forms_of_a_word_in_actions_and_stages(visit, empty_workspace):
    cases = {
        "a_v01": ("water a plant", "She pours from the can."),
        "b_v01": ("pour tea", "The cup dries."),
        "c_v01": ("slice a carrot", "He chopped it, using two glasses."),
    }
    for case_id, (action, stage) in cases.items():
        stages = [{"stage_id": f"t{number}", "description": stage} for number in (1, 2, 3, 4)]
        put(imported_spec(empty_workspace, case_id), {**spec(case_id), "action": action, "stages": stages})
    page = visit(write_report(empty_workspace).path.as_uri(), "catalog")
    for queries, found in {
        ("pouring", "pour", "POURED", "pou"): ["Pour tea", "Water a plant"],
        ("slicing", "chop", "chops carrots", "use", "glass", "c_v01"): ["Slice a carrot"],
        ("dry", "dried", "pouring cups"): ["Pour tea"],
        ("ring", "pour carrot"): [],
    }.items():
        for query in queries:
            page.get_by_label("Search").fill(query)
            assert page.locator(".concept h2").all_inner_texts() == found, query


def test_the_search_ignores_punctuation_and_finds_part_of_a_chinese_action(visit, empty_workspace):
    cases = {
        "a_v01": ("pour the cook's tea", "A half-full cup stands in the café, steaming.", "沏茶"),
        "b_v01": ("把牛奶倒进杯子", "厨师拿起瓶子\N{FULLWIDTH COMMA}杯子是空的。", ""),
        "c_v01": ("飞机滑行", "飞机停在跑道上。", ""),
    }
    for case_id, (action, stage, source) in cases.items():
        stages = [{"stage_id": f"t{number}", "description": stage} for number in (1, 2, 3, 4)]
        put(imported_spec(empty_workspace, case_id), spec(case_id, action=action, stages=stages, source_action=source))
    page = visit(write_report(empty_workspace).path.as_uri(), "catalog")
    for queries, found in {
        ("pour, tea!", '"half-full cup"', "cook\u2019s", "(steaming.)", "cafe", "沏", "a_v01,"): [
            "Pour the cook's tea"
        ],
        ("牛奶", "倒牛奶", "瓶子", "杯子、牛奶。", "空的"): ["把牛奶倒进杯子"],
        ("滑行", "跑道", "“飞机”"): ["飞机滑行"],
        ("飞机牛奶", "tea, coffee", "道跑"): [],
    }.items():
        for query in queries:
            page.get_by_label("Search").fill(query)
            assert page.locator(".concept h2").all_inner_texts() == found, query


@pytest.mark.parametrize(
    ("view", "link"),
    [("gallery", ".row h2 a"), ("catalog", ".concept"), pytest.param("profiles", ".heat td a", marks=pytest.mark.slow)],
)
def test_back_and_a_reload_return_to_the_place_in_a_list(visit, site, view, link):
    page = visit(site, view, **PHONE)
    followed = page.locator(link).last
    followed.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    followed.click()
    expect(page.locator("main")).not_to_have_attribute("data-view", view)
    assert place > 400 and page.evaluate("scrollY") == 0
    page.go_back()
    expect(followed).to_be_focused()
    assert page.evaluate("scrollY") == place
    page.reload()
    expect(page.locator("html")).to_have_js_property("scrollTop", place)


def test_on_a_phone_the_gallery_shows_only_the_failing_sheets_and_each_leads_to_the_next(visit, site, judged):
    failing = [v.item for v in Results(judged).verdicts if v.judge == "robot" and "object_duplication" in v.failures]
    failing = [f"{item.model}/{item.case_id}" for item in failing if item.setting == "prompt_only"]
    page = visit(site, "gallery?failure=object_duplication", **PHONE)
    expect(page.locator(".sheet:visible")).to_have_count(len(failing))
    page.locator(".sheet:visible").first.click()
    expect(page.get_by_role("button", name="Previous sheet")).to_be_disabled()
    button, seen = page.get_by_role("button", name="Next sheet"), [page.url]
    while button.is_enabled():
        expect(button).to_be_in_viewport(ratio=1)
        button.dispatch_event("click")
        seen.append(page.url)
    assert sorted(url.partition("sheet=")[2] for url in seen) == sorted(failing)
    expect(page.locator(".bottom span")).to_have_text(f"{len(failing)} of {len(failing)}")
    page.get_by_role("button", name="Previous sheet").click()
    assert page.url == seen[-2]
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_next_sheet_may_be_on_the_next_page_of_the_list(visit, empty_workspace):
    page = visit(site_of(empty_workspace, {"a": [5] * 13}), "gallery")
    page.locator(".sheet").last.click()
    page.get_by_role("button", name="Next sheet").click()
    expect(page.locator(".bottom span")).to_have_text("13 of 13")
    expect(page.get_by_role("button", name="Close")).to_be_focused()


@pytest.mark.parametrize(("view", "table"), [(f"case?id={MILK}", "State table"), ("leaderboard", "Ranking")])
def test_on_a_phone_a_table_keeps_its_row_names_when_it_is_scrolled(visit, site, view, table):
    table = visit(site, view, **PHONE).get_by_role("group", name=table, exact=True)
    table.locator("tbody td").last.scroll_into_view_if_needed()
    assert table.evaluate("table => table.scrollLeft") > 50
    name, last = (table.locator(f"tbody {cell}").last.bounding_box() for cell in ("th", "td"))
    assert 0 <= name["x"] < name["x"] + name["width"] <= last["x"]


def test_a_model_with_means_alone_is_named_where_it_is_left_out(visit, empty_workspace):
    site_of(empty_workspace, {"tabled": [5]})
    results = Results(empty_workspace)
    add_verdict(results, add_sheet(results, Item("prompt_only", "full", "c0_v01")), verdict("c0_v01"), "j")
    site = write_report(empty_workspace).path.as_uri()
    means = "Left out here: tabled, whose scores hold the three means alone."
    expect(visit(site, "levels").locator(".left-out")).to_have_text([means])
    labels = "Left out here: tabled, whose scores came with no failure labels."
    expect(visit(site, "profiles").locator(".left-out")).to_have_text([means, means, labels])


def test_scores_are_rounded_as_the_command_rounds_them(visit, empty_workspace):
    page = visit(site_of(empty_workspace, {"a": [5.125, 5.375, 2.675, 5.12501, 0.005]}), "profiles")
    rounded = ["5.12", "5.38", "2.67", "5.13", "0.01"]
    expect(page.locator(".heat td a")).to_have_text(rounded)
    page.get_by_role("link", name="Gallery").click()
    page.locator(".sheet").nth(3).click()
    expect(page.locator(".means strong").first).to_have_text("5.13")


@pytest.mark.parametrize(
    ("a", "b", "said"),
    [
        ([8, 9] * 3, [5, 4] * 3, "a leads with 8.50 out of 10, ahead of b with 4.50. The lead is significant"),
        ([8, 3] * 3, [3, 7] * 3, "The lead is not significant: a paired test cannot tell it from b."),
        ([8, 3] * 3, [3, 8] * 3, "a and b share the lead, with 5.50 out of 10."),
        ([8], [3, 3], "cannot be tested on fewer than 5 concepts. a is scored on only 1 of 2 cases."),
        ([8] * 5, [9] * 5 + [0] * 3, "b leads with an adjusted 5.62 out of 10, ahead of a with 4.62."),
        ([8], [], "a is the only model ranked"),
    ],
)
def test_the_first_page_says_who_leads_and_whether_that_is_significant(visit, empty_workspace, a, b, said):
    expect(visit(site_of(empty_workspace, {"a": a, "b": b})).locator(".lead")).to_contain_text(said)


def test_the_first_page_says_when_a_paired_test_contradicts_the_lead(visit, empty_workspace):
    scores = {"a": [5] * 5 + [9] * 5, "b": [6] * 5, "c": [9] * 5 + [0] * 5}
    expect(visit(site_of(empty_workspace, scores)).locator(".lead")).to_contain_text("The lead does not hold")


def test_domains_have_a_count_and_a_mean_and_can_be_sorted(visit, empty_workspace):
    page = visit(site_of(empty_workspace, {"a": [9, 8, 7], "b": [3, 1, 8]}), "profiles")
    expect(page.locator("td.cases")).to_have_text(["1"] * 3)
    expect(page.locator("td.mean")).to_have_text(["6.00", "4.50", "7.50"])
    page.get_by_label("Order of domains").select_option(label="Hardest first")
    expect(page.locator(".heat tbody th")).to_have_text(["d1", "d0", "d2"])
    page.get_by_label("Order of domains").select_option(label="Hardest for a")
    page.reload()
    expect(page.locator(".heat tbody th")).to_have_text(["d2", "d1", "d0"])


def test_the_site_ranks_by_the_adjusted_score_and_its_domain_means_allow_for_missing_models(visit, empty_workspace):
    page = visit(site_of(empty_workspace, {"honest": [9, 9, 9, 5], "picky": [7, 7, 7], "brief": [10]}))
    expect(page.locator(".lead")).to_contain_text(
        "honest leads with an adjusted 8.00 out of 10, ahead of picky with 6.00"
    )
    ranking = page.get_by_role("group", name="Ranking", exact=True)
    expect(ranking.locator(".rank")).to_have_text(["1", "2", "–"])
    expect(ranking.locator(".adjusted")).to_have_text(["8.00", "6.00", "too few cases"])
    expect(page.locator(".notes")).to_contain_text("brief has no rank")
    page.get_by_role("link", name="Profiles").click()
    # picky is two points behind, so it would have scored 3 in the last domain.
    expect(page.locator("td.mean")).to_have_text(["8.00", "8.00", "8.00", "4.00"])


def test_the_site_marks_a_mixed_row_and_names_the_model_that_answered(visit, empty_workspace):
    made = {"cup_v01": {"provider_model": "v1"}, "jug_v01": {"provider_model": "v2", "answered_by": "tiny"}}
    for case_id, details in made.items():
        put(imported_spec(empty_workspace, case_id), spec(case_id))
        results = Results(empty_workspace)
        add_verdict(results, add_sheet(results, Item("prompt_only", "a", case_id), **details), verdict(case_id))
    page = visit(write_report(empty_workspace).path.as_uri())
    expect(page.locator(".ranking th .tag")).to_have_text(["§ mixed", "other model answered"])
    expect(page.locator(".notes")).to_contain_text("The server of a answered as another model: tiny for 1 sheet.")


def test_a_level_links_to_the_sheets_that_fail_it(visit, site):
    page = visit(site, "levels", **LAPTOP)
    page.get_by_role("row", name="L4").locator("td a").nth(5).click()
    expect(page.locator("h1")).to_have_text("Gallery")
    expect(page.get_by_label("Model")).to_have_value("m5")
    expect(page.get_by_label("Level")).to_have_value("L4")
    scores = [float(text) for text in page.locator(".sheet:not(.faded) .score").all_inner_texts()]
    assert scores and max(scores) < 6


def test_a_model_without_a_score_at_a_level_is_not_called_never_below(visit, empty_workspace):
    put(imported_spec(empty_workspace, "cup_v01"), spec("cup_v01"))
    results = Results(empty_workspace)
    sheet = add_sheet(results, Item("prompt_only", "a", "cup_v01"))
    add_verdict(results, sheet, verdict("cup_v01", 9, 9, C8=None, D13=None))
    page = visit(write_report(empty_workspace).path.as_uri(), "levels")
    expect(page.locator(".stops small")).to_have_text(["No score at L6; at least 6 at the other levels"])


def test_each_model_has_its_own_colour_under_every_judge(visit, site):
    def colours(run):
        dots = visit(site, f"leaderboard?run=prompt_only/{run}").locator(".ranking .dot")
        return dots.evaluate_all("dots => dots.map((dot) => getComputedStyle(dot).backgroundColor)")

    robot = colours("robot")
    assert len(set(robot)) == 10 and set(colours("people")) == set(robot[8:])


@pytest.mark.parametrize("width", [1280, 340])
def test_no_menu_cuts_off_its_text(visit, site, width):
    page = visit(site, "gallery", viewport={"width": width, "height": 800})
    spare = """menu => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = getComputedStyle(menu).font;
      return menu.clientWidth - Math.max(...[...menu.options].map((option) => pen.measureText(option.text).width));
    }"""
    assert min(menu.evaluate(spare) for menu in page.locator(".filters select").all()) > 36


def test_the_gap_between_told_and_imagined_is_shown_with_its_interval(visit, site, judged):
    gaps = leaderboard(judged, judge="robot").imagination_gaps
    page = visit(site)
    expect(page.locator(".gaps tbody th")).to_have_text(["m1", "m0"])
    texts = [f"{own.gap.mean:+.2f}{own.gap.ci[0]:+.2f} to {own.gap.ci[1]:+.2f}" for own in gaps]
    expect(page.locator("td.gap")).to_have_text(texts)
    expect(visit(site, "leaderboard?run=prompt_only/people").locator(".gaps")).to_have_count(0)


def test_an_action_only_sheet_is_shown_with_its_own_prompt(visit, site, judged):
    results = Results(judged)
    page = visit(site, f"case?id={MILK}&run=action_only/robot&sheet=m0/{MILK}")
    expect(page.locator("dialog pre")).to_be_visible()
    assert page.locator("dialog pre").text_content() == results.prompts.for_setting(results.cases[MILK], "action_only")
    expect(page.locator("dialog .asked")).to_be_hidden()
    expect(page.locator("main details[open] summary")).to_have_text("Action-only prompt")


@pytest.mark.parametrize(("setting", "cases"), [("prompt_only", 13), ("action_only", 12)])
def test_a_setting_counts_the_cases_that_have_it_and_a_domain_those_with_a_score(visit, site, setting, cases):
    page = visit(site, f"leaderboard?run={setting}/robot")
    expect(page.locator(".ranking")).to_contain_text(f"12 of {cases}")
    page.get_by_role("link", name="Profiles").click()
    expect(page.get_by_role("row", name="Kitchen").locator(".cases")).to_have_text("4")


def test_cut_prompts_are_marked_and_the_notes_of_the_board_are_shown(visit, empty_workspace):
    edit(empty_workspace.config_path, "\njudge:\n", "\njudge:\n  same_as: published\n")
    workspace = Workspace(empty_workspace.root)
    put(imported_spec(workspace, "cup_v01"), spec("cup_v01"))
    results = Results(workspace)
    for model, details in {"a": {"truncation": {"tokens": 300, "kept": 77}}, "b": {}}.items():
        sheet = add_sheet(results, Item("prompt_only", model, "cup_v01"), **details)
        add_verdict(results, sheet, verdict("cup_v01"), workspace.config.judge.name)
    page = visit(write_report(workspace).path.as_uri())
    expect(page.locator(".ranking tbody th")).to_have_text(["aprompts cut", "b"])
    expect(page.locator(".notes")).to_contain_text("(a in 1 of 1)")
    expect(page.locator(".notes")).to_contain_text("judge.same_as names published, but the two are ranked apart")
    page.get_by_role("link", name="Gallery").click()
    page.get_by_role("button", name="prompt cut").click()
    expect(page.get_by_role("dialog")).to_contain_text("the model read 77 of its 300 tokens")


def test_a_phone_on_its_side_shows_the_whole_sheet_beside_its_evidence(visit, site):
    page = visit(site, "gallery", viewport={"width": 740, "height": 340}, is_mobile=True)
    page.locator("button.sheet:enabled").first.click()
    page.locator("dialog .reasons li").last.scroll_into_view_if_needed()
    expect(frame := page.locator("dialog .frame")).to_be_in_viewport(ratio=0.75)
    assert frame.bounding_box()["height"] > 250


def test_when_every_sheet_is_stale_the_site_lists_them_and_says_to_generate(visit, workspace):
    add_run(workspace, {"m0": 6})
    edit(workspace.templates_dir / "standard_process_prompt.md.j2", "Panels", "The panels")
    page = visit(write_report(Workspace(workspace.root)).path.as_uri(), "leaderboard")
    expect(page.locator(".empty")).to_contain_text("imagetime generate --setting prompt_only")
    expect(page.locator("details summary")).to_have_text("12 stale verdicts left out")


def test_the_cost_chart_keeps_an_incomplete_models_bar_and_no_name_covers_another(visit, workspace):
    add_run(workspace, {"a": 6, "b": 6})
    workspace.verdict_path("test-judge", Item("prompt_only", "b", MILK)).unlink()
    priced = edit_config(workspace, lambda config: config.update(models=[{"id": x, "price": 0.03} for x in "ab"]))
    page = visit(write_report(priced).path.as_uri(), **LAPTOP)
    page.locator(".chart").scroll_into_view_if_needed()
    expect(page.locator(".chart .errorbar path")).to_have_count(2)
    expect(page.locator(".chart .textpoint")).to_have_count(0)
    expect(page.locator(".legend").first).to_have_text(re.compile("ab|ba"))
