"""Commands that retire and rename cases."""

from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, open_workspace, say

if TYPE_CHECKING:
    from curation.authoring.renaming import Renamed
    from curation.authoring.retiring import Retired

commands = typer.Typer()


@commands.command()
def retire(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="A case id, or a concept id for all its cases.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. It is published with the release.")],
    superseded_by: Annotated[
        str | None, typer.Option(metavar="ID", help="The case or concept that takes its place.")
    ] = None,
    output: FormatOption = Format.text,
) -> None:
    """Take a case or concept out of the benchmark."""
    from curation.authoring.retiring import retire

    emit(retire(open_workspace(context), name, reason=reason, superseded_by=superseded_by), output, _say_retired)


@commands.command()
def rename(
    context: typer.Context,
    old: Annotated[str, typer.Argument(help="A concept id, or the id of an imported case.")],
    new: Annotated[str, typer.Argument(help="Its new id. Another domain at its start moves it there.")],
    output: FormatOption = Format.text,
) -> None:
    """Give a case or concept a new id, keeping its results."""
    from curation.authoring.renaming import rename

    emit(rename(open_workspace(context), old, new), output, _say_renamed)


def _say_retired(result: "Retired") -> None:
    say(f"Retired {' and '.join(result.cases)}. No file was removed. Commit history.yaml.")


def _say_renamed(result: "Renamed") -> None:
    for old, new in result.cases.items():
        say(f"Renamed {old} to {new}.")
    say("The results are still current. Commit history.yaml with the moved files.")
