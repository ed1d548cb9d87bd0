"""The manual's `sh` and `python` blocks are run, page by page. A `console` block needs a key or a checkout."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from curation.cli.app import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    return [(language, code) for language, code in found if language in languages]


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)
    headings = re.findall(r"^#+ (.+)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def name(page):
    return page.name


@pytest.mark.slow
@pytest.mark.posix("bash")
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh", "python")], ids=name)
def test_the_commands_on_a_page_run_as_written(page, tmp_path):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for language, code in blocks(page, "sh", "python"):
        command = ["bash", "-euc", code] if language == "sh" else [sys.executable, "-c", code]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, f"{code}\n{done.stdout}\n{done.stderr}"


def test_commands_that_cannot_be_run_here_name_real_commands_and_flags():
    commands = typer.main.get_command(app).commands
    lines = [line for page in PAGES for _, code in blocks(page, "console") for line in code.splitlines()]
    calls = [shlex.split(match[1]) for line in lines if (match := re.match(r"\$ \S*imagetime (?:-C \S+ )?(.*)", line))]
    assert calls
    for command, *arguments in calls:
        flags = {flag for parameter in commands[command].params for flag in parameter.opts}
        assert {word for word in arguments if word.startswith("--")} <= flags, (command, arguments)


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    links = {
        (page, (page.parent / target).resolve())
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    }
    assert [link for link in links if not link[1].exists()] == []
    assert set(PAGES[1:]) <= {target for page, target in links if page == PAGES[0]}


def test_every_anchor_is_a_heading_of_its_page():
    links = [
        (page, target, anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]*)\)", page.read_text(encoding="utf-8"))
    ]
    assert links
    broken = [
        f"{page.name}: {target}#{anchor}"
        for page, target, anchor in links
        if anchor not in anchors(page.parent / (target or page.name))
    ]
    assert broken == []
