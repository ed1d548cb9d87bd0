"""The command that writes specs, prompts, references and scaffolds."""

from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, open_workspace, say
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.render.cases import Rendered

commands = typer.Typer()


@commands.command()
def render(
    context: typer.Context,
    no_images: Annotated[bool, typer.Option("--no-images", help="Write specs and prompts only.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Redraw every sketch.")] = False,
    output: FormatOption = Format.text,
) -> None:
    """Write specs, prompts, references and scaffolds."""
    from curation.render.cases import render_cases

    emit(render_cases(open_workspace(context), images=not no_images, force=force), output, _describe)


def _describe(result: "Rendered") -> None:
    if result.files or result.sketches or result.scaffolds:
        say(
            f"{plural(result.cases, 'case')}: wrote {plural(result.files, 'text file')}, "
            f"{plural(result.sketches, 'sketch', 'sketches')} and {plural(result.scaffolds, 'scaffold')}."
        )
    else:
        say(f"{plural(result.cases, 'case')}: everything is up to date.")
