"""Commands that retire and rename cases, withdraw models and keep results."""

from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, open_workspace, say
from curation.cli.run_options import Cases
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.authoring.history import Renamed, Retired, Withdrawn
    from curation.changes.keeping import KeptResults

commands = typer.Typer()

ReasonOption = Annotated[str, typer.Option(metavar="TEXT", help="Why. It is published with the release.")]


@commands.command()
def retire(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="A case id, or a concept id for all its cases.")],
    reason: ReasonOption,
    superseded_by: Annotated[
        str | None, typer.Option(metavar="ID", help="The case or concept that takes its place.")
    ] = None,
    output: FormatOption = Format.text,
) -> None:
    """Take a case or concept out of the benchmark."""
    from curation.authoring.history import retire

    emit(retire(open_workspace(context), name, reason=reason, superseded_by=superseded_by), output, _say_retired)


@commands.command()
def rename(
    context: typer.Context,
    old: Annotated[str, typer.Argument(help="A concept id, or the id of an imported case.")],
    new: Annotated[str, typer.Argument(help="Its new id. Another domain at its start moves it there.")],
    output: FormatOption = Format.text,
) -> None:
    """Give a case or concept a new id, keeping its results."""
    from curation.authoring.history import rename

    emit(rename(open_workspace(context), old, new), output, _say_renamed)


@commands.command()
def withdraw(
    context: typer.Context,
    model: Annotated[str, typer.Argument(help="A model's id or display name.")],
    reason: ReasonOption,
    output: FormatOption = Format.text,
) -> None:
    """Take a model's results out of every table, site and release."""
    from curation.authoring.history import withdraw

    emit(withdraw(open_workspace(context), model, reason=reason), output, _say_withdrawn)


@commands.command("keep-results")
def keep_results(
    context: typer.Context,
    reason: ReasonOption,
    cases: Cases = None,
    since: Annotated[
        str | None, typer.Option(metavar="REF", help="A release or git ref with the earlier texts.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List what would be kept, and change nothing.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    output: FormatOption = Format.text,
) -> None:
    """Declare that the results which an edit made stale still hold."""
    from curation.changes.keeping import keep_results

    result = keep_results(
        open_workspace(context), reason=reason, cases=cases or (), since=since, dry_run=dry_run, yes=yes
    )
    emit(result, output, _say_kept)


def _say_withdrawn(result: "Withdrawn") -> None:
    stored = f"{plural(result.sheets, 'sheet')} and {plural(result.verdicts, 'verdict')}"
    say(f"Withdrew {result.model}. Its {stored} stay on disk. Commit history.yaml, then build and push.")


def _say_kept(result: "KeptResults") -> None:
    if result.counts:
        say(result.listing)
        say("Nothing was changed." if result.dry_run else "They are current again. The next release says why.")
    else:
        say("No result is stale from an edit of text alone.")
    if result.left:
        say(f"Still stale: {plural(result.left, 'result')}. `imagetime status` says why.")


def _say_retired(result: "Retired") -> None:
    say(f"Retired {' and '.join(result.cases)}. No file was removed. Commit history.yaml.")


def _say_renamed(result: "Renamed") -> None:
    for old, new in result.cases.items():
        say(f"Renamed {old} to {new}.")
    say("The results are still current. Commit history.yaml with the moved files.")
