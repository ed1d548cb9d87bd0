"""Commands that fill a workspace: init and import."""

from pathlib import Path
from typing import Annotated

import typer

from curation.cli.output import say

commands = typer.Typer()


@commands.command()
def init(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make a workspace of.")],
    empty: Annotated[bool, typer.Option("--empty", help="Leave out the concepts, to import cases instead.")] = False,
) -> None:
    """Make a workspace with a copy of the catalog."""
    from curation.model.init import init_workspace

    init_workspace(directory, empty=empty)
    say(f"Made the workspace {directory}.")
