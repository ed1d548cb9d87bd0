"""The command that writes a page for raters."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, open_workspace, say, say_table
from curation.cli.run_options import CaseSet, Models
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.evaluate.rating.rate import RatingPage

commands = typer.Typer()


@commands.command()
def rate(
    context: typer.Context,
    sheets: Annotated[int, typer.Option(metavar="N", help="How many in all, shared evenly among the models.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the page.")],
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same sample.")] = 0,
    dimensions: Annotated[
        list[str] | None, typer.Option("--dimension", metavar="ID", help="Ask only for these, as in C5,D9.")
    ] = None,
    setting: Annotated[str | None, typer.Option(help="Default: the only one with sheets, else prompt_only.")] = None,
    models: Models = None,
    case_set: CaseSet = None,
    output: FormatOption = Format.text,
) -> None:
    """Write a page on which people score sheets blind."""
    from curation.evaluate.rating.rate import rate

    result = rate(
        open_workspace(context),
        out,
        sheets=sheets,
        seed=seed,
        dimensions=dimensions or (),
        setting=setting,
        models=models or (),
        case_set=case_set,
    )
    emit(result, output, _say_page)


def _say_page(result: "RatingPage") -> None:
    say(f"Wrote {result.path}")
    say(f"It asks each rater for {plural(result.scores, 'score')} on {plural(result.sheets, 'sheet')}.\n")
    say_table(("model", f"sheets in {result.setting}"), result.models.items())
    say("\nGive each rater the whole folder, then run `imagetime import FILE` here on the files that they save.")
    say(f"Keep {result.key}: only it says whose each sheet is.")
