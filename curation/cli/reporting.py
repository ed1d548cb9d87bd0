"""The command that writes the site."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, open_workspace, say
from curation.cli.run_options import CaseSet
from curation.cli.scoring import THRESHOLD, ThresholdOption
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.report.site import Report

commands = typer.Typer()


@commands.command()
def report(
    context: typer.Context,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Default: site/ in the workspace.")] = None,
    threshold: ThresholdOption = THRESHOLD,
    case_set: CaseSet = None,
    figures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also write the charts there, as SVG and PDF for print.")
    ] = None,
    output: FormatOption = Format.text,
) -> None:
    """Write a static site: leaderboard, gallery and catalog."""
    from curation.report.site import write_report

    result = write_report(open_workspace(context), out, threshold=threshold, case_set=case_set, figures=figures)
    emit(result, output, partial(_say_report, figures=figures), ok=not result.unreadable)


def _say_report(result: "Report", figures: Path | None) -> None:
    say(
        f"Wrote {plural(result.cases, 'case')}, {plural(result.sheets, 'sheet')} and "
        f"{plural(result.leaderboards, 'leaderboard')}; drew {plural(result.drawn, 'picture')} and "
        f"reused {result.reused:,}."
    )
    if result.unreadable:
        say(f"Left out {plural(result.unreadable, 'image')} that could not be read.")
    if result.figures:
        say(f"Wrote {plural(len(result.figures), 'figure file')} to {figures}.")
    elif figures:
        say("Wrote no figures, since there are no scores yet.")
    say(f"Open {result.path}")
