"""Commands for writing concepts."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from itertools import zip_longest
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, note, open_workspace, optional_workspace, say, say_table
from curation.cli.run_options import CaseSet
from curation.core.errors import display_path
from curation.core.text import plural, some

if TYPE_CHECKING:
    from curation.authoring.columns import Column
    from curation.authoring.icons import IconSearch
    from curation.authoring.new import NewConcept
    from curation.authoring.show import Shown
    from curation.authoring.stats import Stats
    from curation.authoring.validation import Validation

commands = typer.Typer()

_COLUMN_WIDTH = 48

NoImages = Annotated[bool, typer.Option("--no-images", help="Draw no storyboard.")]


class FindingsFormat(StrEnum):
    text = "text"
    json = "json"
    github = "github"


class DiffFormat(StrEnum):
    markdown = "markdown"
    text = "text"
    json = "json"


@commands.command()
def validate(
    context: typer.Context,
    # Text, since typer builds a validator for each Path, which shows when a shell passes hundreds.
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Files, folders or bundles. Default: the whole workspace."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="List every finding, however often it recurs.")] = False,
    output: Annotated[
        FindingsFormat, typer.Option("--format", help="Text summarises; JSON and GitHub annotations list everything.")
    ] = FindingsFormat.text,
) -> None:
    """Check concepts, specs, prompts, verdicts, imagetime.yaml and submissions."""
    from curation.authoring import validation

    result = validation.validate(optional_workspace(context), paths or (), strict=strict)
    emit(result, output, lambda found: _say_findings(found, output, everything=everything), ok=result.ok)


@commands.command("check-staged")
def check_staged(
    context: typer.Context,
    output: Annotated[
        FindingsFormat, typer.Option("--format", help="Text summarises; JSON and GitHub annotations list everything.")
    ] = FindingsFormat.text,
) -> None:
    """Run `validate --strict` on what git has staged, as the hook and CI do."""
    from curation.authoring.staged import check_staged as check

    result = check(open_workspace(context))
    emit(result, output, lambda found: _say_findings(found, output, everything=False), ok=result.ok)


def _say_findings(result: "Validation", output: FindingsFormat, *, everything: bool) -> None:
    from curation.lint.report import as_github, as_log, as_text

    found, counts = result.findings, f"{plural(result.errors, 'error')} and {plural(result.warnings, 'warning')}"
    total = f"Checked {plural(result.files, 'file')}: {counts}."
    if output == "github":
        for line in as_github(found):
            say(line)
        for line in (*as_log(found), total):
            note(line)
    else:
        for line in (*as_text(found, summarise=not everything), total):
            say(line)
    if others := result.other_languages:
        note(f"The text rules read only English, so they could not check the wording of {some(others, 1)}.")
    if result.imported_warnings:
        left_out = plural(result.imported_warnings, "warning")
        note(f"Left out {left_out} about imported cases. `validate` lists them without --strict.")


@commands.command()
def new(
    context: typer.Context,
    domain: Annotated[str, typer.Argument(help="A slug from catalog/domains.yaml.")],
    action: Annotated[str, typer.Argument(help='A verb phrase, such as "peel a pear".')],
    output: FormatOption = Format.text,
) -> None:
    """Write a commented concept file to fill in."""
    from curation.authoring.new import new_concept

    emit(new_concept(open_workspace(context), domain, action), output, _say_new)


def _say_new(result: "NewConcept") -> None:
    say(f"Wrote {display_path(result.path)}. Replace every TODO, then run `imagetime validate --strict` on it.")
    if result.similar:
        say("Check that it differs from these:")
        for concept in result.similar:
            say(f"  {concept.path}: {concept.action}")


@commands.command()
def show(
    context: typer.Context,
    case: Annotated[str, typer.Argument(help="A case id, a concept id, or a concept or spec file.")],
    out: Annotated[
        Path | None, typer.Option(help="A folder for the storyboards, or a .png file. Default: data/storyboards/.")
    ] = None,
    no_images: NoImages = False,
    no_prompts: Annotated[bool, typer.Option("--no-prompts", help="Leave the prompts out of the text.")] = False,
    output: FormatOption = Format.text,
) -> None:
    """Print a case's columns, sentences and prompts, and draw its storyboard."""
    from curation.authoring.show import show as show_case

    result = show_case(optional_workspace(context), case, out=out, images=not no_images)
    emit(result, output, lambda shown: _say_shown(shown, prompts=not no_prompts))
    if out and not no_images and not any(shown.storyboard for shown in result.cases):
        note("No storyboard was drawn. One needs a state table, and an `icon` for every entity.")


def _say_shown(result: "Shown", *, prompts: bool) -> None:
    import yaml

    last = None
    for case in result.cases:
        if case.columns != last:
            last = case.columns
            say(f"{case.action} (* marks a change)\n")
            _say_columns(case.columns)
        for name, prompt in case.prompts.items() if prompts else ():
            say(f"--- {case.case_id}: {name} ({plural(len(prompt.split()), 'word')}) ---\n{prompt.rstrip()}\n")
        settings = defaultdict(list)
        for setting, demands in case.specifications.items() if prompts else ():
            settings[yaml.safe_dump(demands, sort_keys=False, allow_unicode=True, width=120)].append(setting)
        for text, names in settings.items():
            say(f"--- {case.case_id}: what the judge demands in {', '.join(names)} ---\n{text}")
    for case in result.cases:
        if case.storyboard:
            say(f"Storyboard: {display_path(case.storyboard)}")


def _say_columns(columns: Sequence["Column"]) -> None:
    for column in columns:
        states = [f"{'*' if state in column.changed else ' '} {state}" for state in column.states]
        left = [line for state in states for line in wrap(state, _COLUMN_WIDTH, subsequent_indent="      ")]
        for row, (state, sentence) in enumerate(zip_longest(left, wrap(column.sentence, _COLUMN_WIDTH), fillvalue="")):
            say(f"{'' if row else column.stage:2} {state:{_COLUMN_WIDTH}} | {sentence}".rstrip())
        say()


@commands.command()
def icons(
    context: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="What to look for, such as cup.")],
    limit: Annotated[int, typer.Option(min=1, help="The most matches for each word.")] = 20,
    out: Annotated[Path | None, typer.Option(help="Also draw the matches in this .png file.")] = None,
    output: FormatOption = Format.text,
) -> None:
    """Find a posture, shape or pictogram for a sketch."""
    from curation.authoring.icons import search_icons

    emit(search_icons(*words, limit=limit, out=out, workspace=optional_workspace(context)), output, _say_icons)


def _say_icons(result: "IconSearch") -> None:
    width = max((len(icon.name) for icon in result.icons), default=0)
    for icon in result.icons:
        say(f"{icon.name:{width}}  {icon.kind:9}  {icon.note}".rstrip())
    if not result.icons:
        say("Nothing matches. Try another word, or a plain shape such as box, disc, bar, dish or jar.")
    if result.picture:
        say(f"Picture: {display_path(result.picture)}")


@commands.command()
def diff(
    context: typer.Context,
    ref: Annotated[str, typer.Argument(help="A git ref such as main, a release folder, or hf://datasets/NS/NAME.")],
    out: Annotated[
        Path | None,
        typer.Option(help="A folder for review.html and the storyboards. Default: no page, and data/storyboards/."),
    ] = None,
    no_images: NoImages = False,
    output: Annotated[DiffFormat, typer.Option("--format", help="Text is Markdown.")] = DiffFormat.markdown,
) -> None:
    """Say what changed against a git ref or a release, what is now stale, and what redoing it costs."""
    from curation.changes.diff import diff as compare
    from curation.changes.diff_page import diff_page

    result = compare(open_workspace(context), ref, out=out, images=not no_images)
    emit(result, output, lambda changes: say(diff_page(changes).rstrip()))


@commands.command()
def stats(context: typer.Context, case_set: CaseSet = None, output: FormatOption = Format.text) -> None:
    """Count concepts and cases by domain, difficulty, feature and level."""
    from curation.authoring.stats import stats as count

    emit(count(open_workspace(context), case_set=case_set), output, _say_stats)


def _say_stats(result: "Stats") -> None:
    say(f"{plural(result.concepts, 'concept')}, {plural(result.cases, 'case')}.")
    say(
        f"Distinct: {plural(result.distinct_scenes, 'scene')}, {plural(result.distinct_tables, 'state table')}, "
        f"{plural(result.distinct_stages, 'stage sentence')}.\n"
    )
    say_table(("domain", "concepts", "cases"), ((name, c.concepts, c.cases) for name, c in result.domains.items()))
    for title, groups in (("difficulty", result.difficulties), ("feature", result.features), ("level", result.levels)):
        say()
        rows = ((name.replace("_", " "), c.concepts, c.cases, c.domains) for name, c in groups.items())
        say_table((title, "concepts", "cases", "domains"), rows)
