"""No option is dropped in silence."""

import pytest
import typer

from curation.cli.app import app
from curation.places.workspace import Results
from curation.store.items import Item
from support.running import FLUX, GPT, JUDGE
from support.samples import MILK, add_sheet, add_verdict, verdict


def test_every_option_that_takes_one_value_refuses_two(imagetime, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    root, tried = typer.main.get_command(app), set()
    for name, command in [((), root), *(((name,), command) for name, command in root.commands.items())]:
        for option in command.params:
            if option.param_type_name == "option" and not option.is_flag and not option.multiple:
                flag = option.opts[0]
                run = imagetime(*name, flag, "a", flag, "b")
                assert (run.status, run.err) == (
                    2,
                    f'error: {flag} takes one value, but was given "a" and "b". Give it once.\n',
                )
                tried.add((*name, flag))
    assert {("-C",), ("calibrate", "--against"), ("generate", "--max-cost"), ("leaderboard", "--format")} <= tried


def test_the_form_with_an_equals_sign_is_refused_too(imagetime):
    assert '"a" and "b"' in imagetime("calibrate", "--against=a", "--dry-run", "--against", "b").err


def test_a_repeat_that_loses_nothing_is_accepted(workspace, imagetime):
    twice = ("--limit", 30, "--limit", 30, "--dry-run", "--dry-run", "--model", GPT, "--model", FLUX)
    assert len(imagetime("-C", workspace.root, "generate", *twice, "--format", "json").json["planned"]) == 24


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ("calibrate --against people --sheets 5 --threshold 0.5", "Ignoring --sheets, --threshold with --against"),
        ("calibrate --against people --limit 0 --base-url x", "Ignoring --base-url, --limit with --against"),
        (f"calibrate --sketches --sheets 1 --model {GPT} --dry-run", "Ignoring --model with --sketches"),
        (f"generate --model {FLUX} --redo --keep-stale --dry-run", "--keep-stale has no effect with --redo"),
        (f"generate --model {FLUX} --max-cost 0.1 --dry-run", "--max-cost would stop this run early"),
        ("generate --model sdxl --max-cost 9 --dry-run", "--max-cost needs a price"),
        (
            f"judge --case {MILK} --case systems_board_a_lift --domain kitchen",
            "leaves out --case systems_board_a_lift,",
        ),
        ("judge --judge= --base-url= --dry-run", "Ignoring --judge, --base-url for being empty"),
        ("render --no-images --timeout 5", "Ignoring --timeout without --reference-model"),
        ("render --no-images --force", "Ignoring --force with --no-images"),
        (f"calibrate --against people --model {GPT} --domain kitchen --case {MILK}", None),
        (f"generate --model {FLUX} --max-cost 0.36 --dry-run", None),
    ],
)
def test_an_option_that_another_makes_useless_is_named(workspace, imagetime, arguments, warning):
    results = Results(workspace)
    sheet = add_sheet(results, Item("prompt_only", GPT, MILK))
    for judge in (JUDGE, "people"):
        add_verdict(results, sheet, verdict(MILK), judge)
    run = imagetime("-C", workspace.root, *arguments.split())
    assert run.status == 0
    assert warning in run.err if warning else "warning" not in run.err
