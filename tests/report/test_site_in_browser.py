"""The site in real Chromium. Every test also fails on a script error or a request that leaves the site."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from curation import audit, import_source, submit
from curation.places.workspace import Results
from curation.report.site import write_report
from curation.scoring.leaderboard import leaderboard
from curation.store.init import init_workspace
from curation.store.items import Item
from curation.store.verdicts import store_verdict
from curation.store.workspace import Workspace
from support import bundles
from support.loopback_models import model_server
from support.made_up_results import add_run, sheet_bytes
from support.samples import CONCEPTS, MILK, add_sheet, add_verdict, imported_spec, put, spec, verdict

VIEWS = ("leaderboard", "levels", "profiles", "gallery", "catalog", f"case?id={MILK}")
HOSTILE = '</script><img src="planted.png" onerror="window.planted=1"><a href="planted.html">&amp;</a>'


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    workspace = init_workspace(tmp_path_factory.mktemp("site") / "my wörkspace #1", empty=True)
    shutil.copytree(CONCEPTS, workspace.catalog_dir, dirs_exist_ok=True)
    add_run(workspace, {"gpt-image-2": 9, "flux.2-pro": 6, "sdxl": 2}, judge=workspace.config.judge.name)
    add_run(workspace, {"sdxl": 7}, judge="people")
    return workspace


@pytest.fixture(scope="module")
def site(judged):
    return write_report(judged).path.as_uri()


def go(page, view):
    page.evaluate("view => { location.hash = `#/${view}` }", view)
    page.wait_for_selector(f"main[data-view={view.partition('?')[0]}]")


def draw_charts(page):
    for chart in page.locator(".chart").all():
        chart.scroll_into_view_if_needed()
        expect(chart.locator(".trace").first).to_be_attached()


def test_the_ranking_shows_the_figures_of_the_command_for_one_judge_at_a_time(visit, site, judged):
    page = visit(site)
    places = [standing.place for standing in leaderboard(judged).models]
    expect(page.locator(".ranking tbody th")).to_have_text(["GPT Image 2", "FLUX.2 Pro", "SDXL"])
    shown = [float(text) for text in page.locator(".overall strong").all_inner_texts()]
    assert shown == pytest.approx([place.overall.mean for place in places], abs=0.0051)
    ends = [float(end) for end in page.locator(".overall small").first.inner_text().split(" to ")]
    assert ends == pytest.approx(places[0].overall.ci, abs=0.0051)
    page.get_by_label("Setting and judge").select_option("prompt_only/people")
    expect(page.locator(".ranking tbody th")).to_have_text(["SDXL"])
    page.get_by_role("link", name="Gallery").click()
    expect(page.locator(".row").first.locator(".score")).to_have_count(1)


def test_every_view_draws_and_fits_a_phone(visit, site):
    page = visit(site, "catalog", viewport={"width": 340, "height": 700}, is_mobile=True)
    charts = {}
    for view in VIEWS:
        go(page, view)
        draw_charts(page)
        charts[view] = page.locator(".js-plotly-plot").count()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, view
    assert list(charts.values()) == [1, 1, 3, 0, 0, 0]


def test_the_gallery_filters_and_keeps_its_state_in_the_address(visit, site, judged):
    page = visit(site, "gallery")
    page.get_by_label("Domain").select_option("kitchen")
    expect(page.get_by_role("status")).to_have_text("4 cases")
    page.get_by_label("Search").fill("MILK")
    page.reload()
    expect(page.get_by_role("status")).to_have_text("2 cases")

    page = visit(site, "gallery?level=L6")
    expect(page.locator(".row h2")).to_have_text(["Try to open a locked gate"] * 2)
    page.get_by_label("Level").select_option("")
    page.get_by_label("Failure label").select_option("object_duplication")
    verdicts = [v for v in Results(judged).verdicts if v.judge != "people" and "object_duplication" in v.failures]
    assert verdicts
    expect(page.locator(".sheet:not(.faded)")).to_have_count(len(verdicts))
    assert not any("plotly" in address or "/cases/" in address for address in page.requested)


def test_the_evidence_is_reached_and_left_by_keyboard(visit, site):
    page = visit(site, "gallery")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Skip to content")).to_be_focused()
    page.keyboard.press("Enter")
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.locator(".sheet:focus").count():
            break
    page.keyboard.press("Enter")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Evidence for C5.")
    page.keyboard.press("ArrowLeft")
    expect(dialog.locator("h2")).to_contain_text("SDXL")
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(page.locator(".sheet").first).to_be_focused()


def test_dark_mode_follows_the_system_until_it_is_switched(visit, site):
    def is_dark():
        return page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")

    page = visit(site, "catalog", color_scheme="dark")
    assert is_dark()
    page.get_by_role("button", name="Dark mode").click()
    page.reload()
    page.wait_for_selector("h1")
    assert not is_dark()


def test_the_catalog_alone_is_browsable_and_the_other_views_say_what_to_run(visit, workspace):
    page = visit(write_report(workspace).path.as_uri())
    expect(page.locator(".concept")).to_have_count(6)
    page.get_by_role("link", name="Pour milk").click()
    expect(page.locator(".states")).to_contain_text("glass.level")
    expect(page.locator(".storyboard img").first).to_have_js_property("naturalWidth", 800)
    results = Results(workspace)
    assert page.locator("details pre").first.text_content() == results.prompts.for_setting(
        results.cases[MILK], "prompt_only"
    )
    for view in VIEWS[:4]:
        go(page, view)
        expect(page.locator(".empty")).to_contain_text("imagetime generate")


def test_a_workspace_without_cases_says_how_to_get_some(visit, empty_workspace):
    expect(visit(write_report(empty_workspace).path.as_uri()).locator(".empty")).to_contain_text("imagetime new")


def test_three_means_without_sheets_are_ranked_and_nothing_else_is_made_up(visit, workspace):
    imported = {"source": "table", "spec": Results(workspace).cases[MILK].digest, "sheet": None}
    provenance = {"kind": "table_row", "status": "scored", "imported": imported}
    store_verdict(workspace, "j", Item("prompt_only", "sdxl", MILK), {"means": {"overall": 4.25}}, provenance)
    page = visit(write_report(workspace).path.as_uri())
    expect(page.locator(".ranking")).to_contain_text("SDXLincomplete4.25")
    for view in ("levels", "profiles"):
        go(page, view)
        expect(page.locator(".empty")).to_contain_text("three means alone")
    go(page, "gallery")
    page.locator(".sheet").click()
    expect(page.get_by_role("dialog")).to_contain_text("holds no evidence")


def test_text_from_settings_cases_and_verdicts_stays_text(visit, empty_workspace):
    settings = empty_workspace.config_path.read_text("utf-8")
    for name in ("ImageTime", "GPT Image 2"):
        settings = settings.replace(f"name: {name}\n", f"name: '{HOSTILE}'\n")
    put(empty_workspace.config_path, settings)
    workspace, case_id = Workspace(empty_workspace.root), "家 #1&x=%41_v01"
    put(imported_spec(workspace, case_id), spec(case_id, action=HOSTILE, domain="constructor", difficulty=HOSTILE))
    results = Results(workspace)
    body = {**verdict(case_id), "judge_summary": HOSTILE, "major_failure_modes": [HOSTILE, "__proto__"]}
    body["scores"]["C0"]["reason"] = HOSTILE
    add_verdict(results, add_sheet(results, Item("prompt_only", "gpt-image-2", case_id)), body)

    page = visit(write_report(workspace).path.as_uri())
    expect(page.locator(".ranking")).to_contain_text(HOSTILE)
    draw_charts(page)
    expect(page.locator(".chart .textpoint")).to_have_text(HOSTILE)
    planted = page.locator("img[src*=planted], a[href^=planted]")
    for view in VIEWS[1:5]:
        go(page, view)
        expect(page.locator("main")).to_contain_text(HOSTILE)
        assert planted.count() == 0
    page.locator(".concept").click()
    page.locator(".sheet").click()
    expect(page.locator(".reasons p").first).to_have_text(HOSTILE)
    assert planted.count() == 0 and page.evaluate("window.planted") is None


def test_the_site_works_when_served_from_a_subfolder(serve, visit, site, judged):
    page = visit(f"{serve(judged.root)}/site/index.html", f"case?id={MILK}")
    page.locator(".sheet").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Evidence for C0.")
    page.wait_for_load_state("networkidle")


@pytest.mark.slow
@pytest.mark.full_size
def test_with_6000_sheets_a_page_loads_only_what_it_shows(visit, empty_workspace):
    for number in range(750):
        case_id = f"kitchen_task_{number // 2:03}_v0{number % 2 + 1}"
        put(imported_spec(empty_workspace, case_id), spec(case_id))
    skills = {model.id: 8 - place for place, model in enumerate(empty_workspace.config.models[:8])}
    add_run(empty_workspace, skills, image=partial(sheet_bytes, size=48))
    report = write_report(empty_workspace)
    assert report.sheets == 6000
    page = visit(report.path.as_uri(), "gallery?order=spread")
    expect(page.get_by_role("status")).to_have_text("750 cases")
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".pager")).to_contain_text("Page 2 of 63")
    assert page.locator("*").count() < 2000 and len(page.requested) < 250
    assert next(report.path.parent.glob("data/*/runs/0/gallery.js")).stat().st_size < 1_500_000


@pytest.mark.slow
def test_submitted_models_show_their_standing_and_a_disputed_one_has_no_rank(visit, tmp_path, monkeypatch):
    with model_server() as server:
        maintainer = bundles.benchmark(tmp_path, server, monkeypatch)
        theirs = bundles.submitter(maintainer, tmp_path / "submitter", server, monkeypatch)
        honest = submit(theirs, bundles.MODEL, tmp_path / "honest.zip").path
        import_source(maintainer, honest)
        page = visit(write_report(maintainer).path.as_uri())
        expect(page.locator(".ranking th .tag")).to_have_text(["self-reported"])
        import_source(maintainer, bundles.Tampered(honest).raise_scores(2).save(tmp_path / "up.zip"), overwrite=True)
        audit(maintainer, bundles.MODEL, sheets=6)
    page = visit(write_report(maintainer, tmp_path / "disputed").path.as_uri())
    expect(page.locator(".ranking tbody tr")).to_have_count(1)
    expect(page.locator("ul.notes")).to_contain_text(f"{bundles.NAME} is disputed, and has no rank")
