"""The names that the manual shows exist: commands, flags, functions, codes of findings and JSON keys."""

import re
from pathlib import Path

import pytest
import typer

import curation
from curation.cli.app import app
from support.bench import Bench
from support.samples import put, spec

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
COMMAND = typer.main.get_command(app)
# Flags of pip, git, pytest, vLLM and the scripts in benchmarks/.
OTHER_TOOLS = re.compile(r".*\b(pip|git|pytest|vllm|python|make) .*")


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def flags(command):
    return {flag for parameter in command.params for flag in parameter.opts} | {"--help"}


def first_column(text, header):
    """The names in the first column of the table that has this header."""
    rows = re.search(rf"(?m)^\| {header} \|.*\n\|[-|: ]+\n((?:\|.*\n)+)", text)[1]
    return [name for row in rows.splitlines() for name in re.findall("`([^`]+)`", row.split("|")[1])]


def keys_in(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return {*(value if isinstance(value, dict) else ()), *(key for each in inner for key in keys_in(each))}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_commands_and_flags_exist(path):
    text = path.read_text(encoding="utf-8")
    for name, rest in re.findall(r"(?m)(?:^|[`$] ?|/|\\)imagetime (?:-C \S+ )?([a-z][\w-]*)([^`#\n]*)", text):
        assert set(re.findall(r"--[\w-]+", rest)) <= flags(COMMAND.commands[name]), (name, rest)
    known = flags(COMMAND).union(*map(flags, COMMAND.commands.values()))
    spans = (span for span in re.findall(r"`([^`\n]+)`", text) if not OTHER_TOOLS.fullmatch(span))
    assert {flag for span in spans for flag in re.findall(r"(?<![\w-])--[a-z][\w-]*", span)} <= known


def test_functions_and_classes_exist():
    text = page("python-api.md")
    listed = re.findall(r"`(\w+)`", re.search(r"The others are (.*?)\n\n", text, re.DOTALL)[1])
    used = [name for path in PAGES for name in re.findall(r"\bcuration\.(\w+)\(", path.read_text(encoding="utf-8"))]
    classes = set(re.findall(r"`([A-Z][a-z]+\w*)`", text))
    assert len(listed) > 10 and len(classes) > 5 and {*listed, *used, *classes} <= set(curation.__all__)


def test_every_command_but_the_hooks_has_a_function():
    renamed = {"init", "import", "new", "icons", "render", "inspect", "report", "build", "verify", "check-staged"}
    assert {name.replace("-", "_") for name in COMMAND.commands.keys() - renamed} <= set(curation.__all__)


@pytest.mark.parametrize("name", ["releasing.md", "submitting.md"])
def test_codes_of_findings_exist(name):
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "curation").rglob("*.py"))
    assert [code for code in first_column(page(name), "code") if f'"{code}"' not in source] == []


def test_json_keys_exist(empty_workspace, tmp_path):
    bench = Bench(empty_workspace.root)
    bench.take(put(tmp_path / "spec.json", spec("cup_v01")))
    bench.take(put(tmp_path / "scores.csv", "case_id,model,overall\ncup_v01,m,7\n"))
    for text, header, result in (
        (page("scoring.md"), "JSON key", curation.leaderboard(bench.workspace)),
        (page("changes.md"), "key", curation.diff(bench.workspace, bench.build())),
    ):
        assert {name.rpartition(".")[2] for name in first_column(text, header)} <= keys_in(result.to_json())
