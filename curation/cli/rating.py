"""The command that writes a page for raters."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, open_workspace, say, say_table
from curation.cli.run_options import Cases, CaseSet, Domains, Models
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.evaluate.rating.rate import RatingPage
    from curation.evaluate.rating.references import ReferencePage

commands = typer.Typer()


@commands.command()
def rate(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the page.")],
    sheets: Annotated[int | None, typer.Option(metavar="N", help="How many, shared evenly among the models.")] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same sample.")] = 0,
    dimensions: Annotated[
        list[str] | None, typer.Option("--dimension", metavar="ID", help="Ask only for these, as in C5,D9.")
    ] = None,
    setting: Annotated[str | None, typer.Option(help="Default: the only one with sheets, else prompt_only.")] = None,
    models: Models = None,
    case_set: CaseSet = None,
    checklist: Annotated[bool, typer.Option("--checklist", help="Ask the checklist's closed questions.")] = False,
    references: Annotated[
        bool, typer.Option("--references", help="Approve or reject references. The options below need it.")
    ] = False,
    share: Annotated[
        float | None, typer.Option(metavar="X", help="The share to show of those that failed no check. Default: 0.2.")
    ] = None,
    show_all: Annotated[bool, typer.Option("--all", help="Show every real reference.")] = False,
    cases: Cases = None,
    domains: Domains = None,
    output: FormatOption = Format.text,
) -> None:
    """Write a page on which people score sheets blind, or approve references."""
    from curation.evaluate.rating.rate import RatingPage, rate

    result = rate(
        open_workspace(context),
        out,
        sheets=sheets,
        seed=seed,
        dimensions=dimensions or (),
        setting=setting,
        models=models or (),
        case_set=case_set,
        checklist=checklist,
        references=references,
        share=share,
        show_all=show_all,
        cases=cases or (),
        domains=domains or (),
    )
    if isinstance(result, RatingPage):
        emit(result, output, _say_page)
    else:
        emit(result, output, _say_references)


def _say_references(result: "ReferencePage") -> None:
    say(f"Wrote {result.path}")
    say(f"It shows {len(result.cases)} of {plural(result.real, 'real reference')}; {result.failed} failed a check.")
    say("Give each reviewer the whole folder, then run `imagetime import FILE --references` on what they save.")


def _say_page(result: "RatingPage") -> None:
    say(f"Wrote {result.path}")
    say(f"It asks each rater for {plural(result.scores, 'answer')} on {plural(result.sheets, 'sheet')}.\n")
    say_table(("model", f"sheets in {result.setting}"), result.models.items())
    say("\nGive each rater the whole folder, then run `imagetime import FILE` here on the files that they save.")
    say(f"Keep {result.key}: only it says whose each sheet is.")
