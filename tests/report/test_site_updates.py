"""A served site that is written again while browsers hold it in their caches, and requests that fail."""

import os
import shutil
import time

import pytest
from playwright.sync_api import expect

from curation.places.workspace import Results
from curation.report import files
from curation.report.site import write_report
from curation.store.items import Item
from support.samples import add_sheet, add_verdict, imported_spec, put, spec, verdict

pytestmark = pytest.mark.slow


def add_model(workspace, model, score):
    results = Results(workspace)
    body = {**verdict("cup_v01", score, score), "judge_summary": f"Said of {model}."}
    add_verdict(results, add_sheet(results, Item("prompt_only", model, "cup_v01")), body)


@pytest.fixture
def index(empty_workspace, serve):
    """The address of a site that is a year old, which a browser therefore keeps without asking the server."""
    put(imported_spec(empty_workspace, "cup_v01"), spec("cup_v01"))
    add_model(empty_workspace, "old", 5)
    folder, last_year = write_report(empty_workspace).path.parent, time.time() - 365 * 86400
    for path in folder.rglob("*"):
        os.utime(path, (last_year, last_year))
    return f"{serve(folder)}/index.html"


def test_a_reload_with_a_warm_cache_shows_the_new_leader_and_its_own_evidence(index, visit, empty_workspace, capfd):
    page = visit(index, "gallery")
    page.locator(".sheet").click()
    expect(page.get_by_role("dialog")).to_contain_text("Said of old.")
    capfd.readouterr()
    page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("Said of old.")
    served = capfd.readouterr().err
    assert "index.html" in served and "/data/" not in served, "the cache is not warm"

    add_model(empty_workspace, "new", 9)
    write_report(empty_workspace)
    page.reload()
    expect(page.locator("dialog h2")).to_contain_text("old")
    expect(page.get_by_role("dialog")).to_contain_text("Said of old.")
    page.get_by_role("button", name="Previous model").click()
    expect(page.get_by_role("dialog")).to_contain_text("Said of new.")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Leaderboard").click()
    expect(page.locator(".ranking tbody th")).to_have_text(["new", "old"])


def test_a_reload_with_a_warm_cache_takes_the_scripts_of_an_upgrade(
    index, visit, empty_workspace, tmp_path, monkeypatch
):
    page = visit(index, "catalog")
    upgraded = shutil.copytree(files._PAGE, tmp_path / "page")
    with (upgraded / "assets" / "dom.js").open("a") as script:
        script.write("window.upgraded = true;\n")
    monkeypatch.setattr(files, "_PAGE", upgraded)
    write_report(empty_workspace)
    page.reload()
    assert page.evaluate("window.upgraded")


def test_a_page_left_open_takes_no_data_from_a_later_report(index, visit, empty_workspace):
    page = visit(index, "gallery", failing=True)
    add_model(empty_workspace, "new", 9)
    write_report(empty_workspace)
    page.locator(".sheet").click()
    expect(page.get_by_role("dialog")).to_contain_text("the site may have been updated")
    page.get_by_role("button", name="Reload the page").click()
    expect(page.get_by_role("dialog")).to_contain_text("Said of old.")


@pytest.mark.parametrize(
    ("file", "view", "shown"),
    [
        ("site.js", "gallery", ".sheet"),
        ("gallery.js", "gallery", ".sheet"),
        ("search.js", "catalog", ".concept"),
        ("runs/0/0.js", "gallery?sheet=old/cup_v01", ".reasons li"),
        ("plotly.min.js*", "profiles", ".trace"),
    ],
)
def test_a_failed_request_can_be_tried_again(index, visit, file, view, shown):
    page = visit(index, "case", failing=True)
    page.goto("about:blank")
    page.route(f"**/{file}", lambda route: route.abort())
    page.goto(f"{index}#/{view}")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.locator(".row")).to_have_count(1 if "sheet=" in view else 0)
    page.unroute(f"**/{file}")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(shown).first).to_be_attached()
    expect(page.get_by_role("alert")).to_have_count(0)
