"""What the reviewer of a pull request gets: the log, the job summary and the page."""

import shutil
from pathlib import Path

import pytest
import yaml

import curation
from support.commits import commit, git
from support.samples import MILK, edit, put

POUR = Path("catalog/kitchen/pour_milk_into_a_glass.yaml")
LIFT = Path("catalog/systems/board_a_lift.yaml")
MARKUP = '<img src="x.png" onerror="window.planted=1"> ![a](y.png) </pre>'


def test_the_page_alone_shows_old_and_new_text_and_storyboards(committed, browser, tmp_path):
    edit(POUR, "The glass is full.", f"The glass is brimming {MARKUP}.")
    LIFT.rename(LIFT.with_stem("ride_a_lift"))
    curation.diff(committed, "HEAD", out=tmp_path / "out")
    alone = Path(shutil.copy(tmp_path / "out/review.html", tmp_path))
    page, requested = browser.new_page(), []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(alone.as_uri())
    assert [url for url in requested if not url.startswith("data:")] == [alone.as_uri()]
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 1000)") == [True] * 8
    before_and_after = [f"v0{number}, {age}" for number in (1, 2) for age in ("before", "after")]
    assert page.locator("figcaption").all_inner_texts() == [
        *before_and_after,
        "v01, new",
        "v02, new",
        "v01, removed",
        "v02, removed",
    ]
    _, old, new = page.locator("tr", has_text="stages.t4").locator("td").all_inner_texts()
    assert old.startswith("The glass is full.") and new.startswith(f"The glass is brimming {MARKUP}.")
    files = [path.read_text("utf-8") for path in (POUR, LIFT.with_stem("ride_a_lift"))]
    assert page.locator("pre").all_text_contents() == files


def test_a_storyboard_that_did_not_change_is_shown_once(committed, tmp_path):
    edit(POUR, "subcategory: ", "subcategory: slow_")
    curation.diff(committed, "HEAD", out=tmp_path / "out")
    page = (tmp_path / "out/review.html").read_text("utf-8")
    assert (page.count("<img"), page.count(", unchanged</figcaption>")) == (2, 2)


@pytest.mark.parametrize("command", ["validate", "check-staged"])
def test_the_log_has_the_place_and_text_of_every_finding(committed, imagetime, command):
    for number in range(70):
        put(Path(f"catalog/kitchen/##[error]{number}.yaml"), "action: [")
    commit(".")
    result = imagetime(command, "--format", "github")
    assert result.out.count("::error file=catalog/kitchen/") == result.err.count(": error syntax: ") == 70
    assert "catalog/kitchen/## [error]69.yaml:" in result.err and "##[" not in result.err


@pytest.mark.slow
@pytest.mark.posix("bash")
def test_the_actions_steps_report_a_bad_pull_request_and_still_write_its_page(committed, run, tmp_path):
    edit(Path("catalog/kitchen/crack_an_egg_into_a_bowl.yaml"), "scene: ", "scene: the back of ")
    commit(".")
    uses = yaml.safe_load(Path(".github/workflows/check.yml").read_bytes())["jobs"]["check"]["steps"][1]["uses"]
    steps = yaml.safe_load(Path(uses, "action.yml").read_bytes())["runs"]["steps"]
    summary, outputs = tmp_path / "summary.md", tmp_path / "outputs"
    variables = {
        "DIRECTORY": ".",
        "GITHUB_OUTPUT": str(outputs),
        "PAGE": "https://example.org/page",
        "RUNNER_TEMP": str(tmp_path),
    }
    check, page, summarise = (
        run("bash", "-eo", "pipefail", "-c", step["run"], GITHUB_STEP_SUMMARY=str(summary), **variables)
        for step in steps
        if "run" in step and step.get("id") != "install" and "api-key" not in step.get("if", "")
    )
    assert (check.returncode, page.returncode, summarise.returncode) == (1, 0, 0)
    assert "::warning file=examples_by_domain/" in check.stdout
    assert "data:image/png" in Path(outputs.read_text("utf-8").strip().removeprefix("path=")).read_text("utf-8")
    text = summary.read_text("utf-8")
    assert "(https://example.org/page)" in text and "**the back of**" in text and "![" not in text


def test_the_page_shows_findings_and_what_leaves_and_fits_a_phone(committed, browser, tmp_path):
    curation.retire(committed, MILK, reason="Unclear.")
    edit(POUR, "The glass is full.", "The glass is is full.")
    LIFT.unlink()
    curation.diff(committed, "HEAD", out=tmp_path / "out")
    page = browser.new_page(viewport={"width": 375, "height": 700})
    page.goto((tmp_path / "out/review.html").as_uri())
    assert page.locator("figcaption").all_inner_texts() == [
        "v02, before",
        "v02, after",
        "v01, retired",
        "v01, removed",
        "v02, removed",
    ]
    assert page.locator("tr", has_text="typing-slip").count() == 1
    assert page.locator("strong").all_inner_texts() == ["is"]
    assert page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.slow
@pytest.mark.posix("bash")
def test_the_action_shows_no_one_elses_changes_and_can_be_used_twice_in_a_run(committed, run, tmp_path):
    git(".", "branch", "proposal")
    edit(LIFT, "scene: ", "scene: a colleague's view of ")
    commit(".")
    git(".", "branch", "base")
    git(".", "checkout", "--quiet", "proposal")
    edit(POUR, "scene: ", "scene: the back of ")
    commit(".")
    # As GitHub checks a pull request out.
    git(".", "checkout", "--quiet", "--detach", "base")
    git(".", "merge", "--quiet", "--no-ff", "--no-edit", "proposal")
    steps = yaml.safe_load(Path(".github/actions/imagetime/action.yml").read_bytes())["runs"]["steps"]
    page, upload = (next(step for step in steps if step.get("id") == name) for name in ("page", "upload"))
    variables = {"DIRECTORY": ".", "GITHUB_OUTPUT": str(tmp_path / "outputs"), "RUNNER_TEMP": str(tmp_path)}
    for _ in range(2):
        assert run("bash", "-eo", "pipefail", "-c", page["run"], **variables).returncode == 0
    first, second = (Path(x.removeprefix("path=")) for x in (tmp_path / "outputs").read_text("utf-8").splitlines())
    # An artifact that is not zipped is named for its file.
    assert first.name != second.name and upload["with"]["archive"] is False
    assert "the back of" in (text := second.read_text("utf-8")) and "colleague" not in text
