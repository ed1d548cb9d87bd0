"""Commands that read results."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import (
    CANNOT_RUN,
    FINDINGS,
    Format,
    FormatOption,
    emit,
    note,
    open_workspace,
    say,
    say_json,
    say_some,
    say_table,
)
from curation.cli.run_options import CaseSet
from curation.core.errors import ImageTimeError, InputError
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.layout.inspection import Inspection
    from curation.scoring.compare import Comparison
    from curation.scoring.standings import Leaderboard
    from curation.scoring.status import Status

commands = typer.Typer()

# The API's default, repeated so that --help need not load it. A test keeps them equal.
THRESHOLD = 6.0

_SHOWN = 10


class BoardFormat(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"
    markdown = "markdown"
    latex = "latex"


class Breakdown(StrEnum):
    dimension = "dimension"
    level = "level"
    domain = "domain"
    failure = "failure"
    case = "case"


SettingOption = Annotated[str | None, typer.Option(help="Default: the only setting with scores, else prompt_only.")]
JudgeOption = Annotated[str | None, typer.Option(help="Default: the only judge with scores, else the configured one.")]
ThresholdOption = Annotated[float, typer.Option(help="The score under which a level counts as not reached.")]


@commands.command()
def leaderboard(
    context: typer.Context,
    setting: SettingOption = None,
    judge: JudgeOption = None,
    by: Annotated[Breakdown | None, typer.Option(help="Show one breakdown. JSON has all but `case` anyway.")] = None,
    threshold: ThresholdOption = THRESHOLD,
    case_set: CaseSet = None,
    models: Annotated[list[str] | None, typer.Option("--model", help="Rank only these. Repeat it for each.")] = None,
    domains: Annotated[list[str] | None, typer.Option("--domain", help="Rank by these domains' cases alone.")] = None,
    corrected_by: Annotated[
        str | None, typer.Option(metavar="JUDGE", help="Also correct each mean with these ratings.")
    ] = None,
    output: Annotated[BoardFormat, typer.Option("--format", help="JSON lists everything.")] = BoardFormat.table,
) -> None:
    """Rank the models, with 95% intervals."""
    from curation.scoring import notes, tables
    from curation.scoring.leaderboard import leaderboard

    if by and corrected_by is not None and output != BoardFormat.json:
        raise ImageTimeError("--corrected-by corrects one mean for each model, so it does not go with --by.")
    board = leaderboard(
        open_workspace(context),
        setting=setting,
        judge=judge,
        threshold=threshold,
        case_set=case_set,
        models=models or (),
        domains=domains or (),
        by_case=by is Breakdown.case,
        corrected_by=corrected_by,
    )
    breakdown = by.value if by else None
    if output == BoardFormat.json:
        say_json(board.to_json())
    elif output == BoardFormat.table:
        _say_board(board, breakdown)
    else:
        write = {"csv": tables.as_csv, "markdown": tables.as_markdown, "latex": tables.as_latex}[output]
        say(write(board, breakdown))
        if output == BoardFormat.csv:
            for line in notes.maker_notes(board) + notes.standing_notes(board) + notes.protocol_notes(board):
                note(line)
        if board.stale:
            note(f"Left out {plural(len(board.stale), 'stale verdict')}; `imagetime status` names each.")


@commands.command()
def compare(
    context: typer.Context,
    a: Annotated[str, typer.Argument(help="A model's id or display name.")],
    b: Annotated[str, typer.Argument(help="The model to subtract from it.")],
    setting: SettingOption = None,
    judge: JudgeOption = None,
    case_set: CaseSet = None,
    output: FormatOption = Format.text,
) -> None:
    """Test two models against each other on the cases that they share."""
    from curation.scoring.compare import compare

    emit(
        compare(open_workspace(context), a, b, setting=setting, judge=judge, case_set=case_set), output, _say_comparison
    )


@commands.command()
def status(
    context: typer.Context,
    setting: Annotated[str | None, typer.Option(help="Default: every setting.")] = None,
    no_inspect: Annotated[bool, typer.Option("--no-inspect", help="Do not check the sheets' layouts.")] = False,
    case_set: CaseSet = None,
    output: FormatOption = Format.text,
) -> None:
    """Count what is done, missing, failed and stale."""
    from curation.scoring.status import status

    emit(
        status(open_workspace(context), setting=setting, inspect=not no_inspect, case_set=case_set), output, _say_status
    )


@commands.command()
def inspect(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE...", help="Image files, or folders of them.")],
    output: FormatOption = Format.text,
) -> None:
    """Say whether each image is a 2×2 sheet, and where its panels are.

    Exits with 0 whatever the layouts are, and with 1 if some images cannot be read.
    """
    from curation.core.progress import track
    from curation.layout.inspection import image_paths, inspect_image

    found, errors = [], []
    for path in track(image_paths(images), "Inspecting"):
        try:
            found.append(inspect_image(path))
        except InputError as error:
            note(error)
            errors.append({"path": str(path), "message": error.findings[0].message})
    if output == Format.json:
        say_json({"images": [image.to_json() for image in found], "errors": errors})
    else:
        for image in found:
            say(_inspection_line(image))
    if errors:
        raise typer.Exit(FINDINGS if found else CANNOT_RUN)


def _say_board(board: "Leaderboard", by: str | None) -> None:
    from curation.scoring import tables
    from curation.scoring.notes import notes

    if not board.models and not any(coverage.scored for coverage in board.unranked):
        say("There are no current scores. Run `imagetime judge`, or bring some in with `imagetime import`.")
    for table in tables.tables(board, by) if board.models or not by else ():
        say(table.title)
        if table.rows:
            say_table(table.headers, table.rows, left=table.left)
        else:
            lack = "have no failure labels" if by == "failure" else "hold the three means alone"
            say(f"Not known: these scores {lack}.")
        say()
    for line in notes(board, by):
        say(line)
    say_some("Stale verdicts, left out", board.stale)


def _say_comparison(result: "Comparison") -> None:
    from curation.scoring.tables import checklist_tables, imagination_tables, interval_text

    gaps, (wins, ties, losses) = result.difference, result.record
    say(f"{result.a} less {result.b}, on {plural(len(result.cases), 'shared case')}")
    say(f"{result.setting}, judged by {result.judge}\n")
    means = {"overall": gaps.overall, "C mean": gaps.c_mean, "D mean": gaps.d_mean, "pass rate": result.pass_difference}
    rows = [
        (name, f"{gap.mean:+z.2f}", interval_text(gap, "+"), gap.n)
        for group in (means, gaps.levels, gaps.domains)
        for name, gap in group.items()
        if gap
    ]
    say_table(("", "difference", "95% interval", "n"), rows)
    for table in checklist_tables(result.pass_rates, {}):
        say(f"\n{table.title}")
        say_table(table.headers, table.rows)
    if largest := [(c.case_id, c.a, c.b, f"{c.difference:+z.2f}") for c in result.cases[:_SHOWN] if c.difference]:
        say()
        say_table(("cases that differ most", result.a, result.b, "difference"), largest)
    say(f"\n{result.a} is higher in {plural(wins, 'case')}, equal in {ties:,} and lower in {losses:,}.")
    for table in imagination_tables(result.imagination_gaps, {}):
        say(f"\n{table.title}")
        say_table(table.headers, table.rows)
    if result.only_a or result.only_b:
        say(f"Left out: {plural(result.only_a, 'case')} scored for {result.a} alone, {result.only_b:,} for {result.b}.")
    for model, standing in result.standings.items():
        if standing != "maintainer":
            say(f"{model} is {standing.label}.")
    if result.better:
        say(f"{result.better} is better: the interval leaves out zero.")
    else:
        why = "the interval holds zero" if gaps.overall.ci else "too few concepts"
        say(f"Their overall scores cannot be told apart: {why}.")
    if (passes := result.pass_difference) and passes.excludes_zero:
        say(f"{result.a if passes.mean > 0 else result.b} passes the checklist more often.")
    say_some("Stale verdicts, left out", result.stale)


def _say_status(result: "Status") -> None:
    from curation.scoring.status import REFERENCE_STATES, SHEET_STATES, VERDICT_STATES

    if not result.cases:
        say("There are no cases. Write a concept with `imagetime new`, or bring some in with `imagetime import`.")
    for setting in dict.fromkeys(row.setting for row in result.models):
        rows = [row for row in result.models if row.setting == setting]
        say(f"{setting}: sheets for {plural(result.cases, 'case')}")
        sheets = [(r.model, *map(len, r.sheets.values()), len(r.flagged) if result.inspected else None) for r in rows]
        say_table(("model", *SHEET_STATES, "flagged"), sheets)
        for kind in ("verdicts", "checklists"):
            judged = {row.model: getattr(row, kind) for row in rows}
            for judge in sorted({judge for own in judged.values() for judge in own}):
                say(f"\n{setting}: {kind} of {judge}")
                counts = [(model, *map(len, own[judge].values())) for model, own in judged.items() if judge in own]
                say_table(("model", *VERDICT_STATES), counts)
        say()
    if result.references:
        say("References, with the share of the real ones that failed or were rejected")
        say_table(
            ("domain", *REFERENCE_STATES, "bad"),
            [(x, *own.values(), _bad_share(own)) for x, own in result.references.items()],
        )
        say()
    for state in ("failed", "unknown"):
        items = [f"{row.setting}/{row.model}/{case}" for row in result.models for case in row.sheets[state]]
        say_some(f"{state.capitalize()} sheets", items)
    say_some("Stale references", [f"{case}: {why}" for case, why in result.stale_references.items()])
    say_some("Stale sheets", result.stale_sheets)
    for kind, by_judge in (("verdicts", result.stale_verdicts), ("checklists", result.stale_checklists)):
        for judge, stale in by_judge.items():
            say_some(f"Stale {kind} of {judge}", stale)
    flagged = [
        f"{r.setting}/{r.model}/{c}: {', '.join(flags)}" for r in result.models for c, flags in r.flagged.items()
    ]
    say_some("Flagged layouts, which change no score", flagged)


def _bad_share(counts: Mapping[str, int]) -> str | None:
    real = sum(counts.values()) - counts["missing"]
    return f"{(counts['failed'] + counts['rejected']) / real:.0%}" if real else None


def _inspection_line(image: "Inspection") -> str:
    parts = [f"{image.path}: {image.layout}"]
    if image.is_sheet:
        parts.append("panels " + " ".join(f"{x0},{y0}-{x1},{y1}" for x0, y0, x1, y1 in image.panels))
    elif len(image.panels) > 1:
        parts.append(plural(len(image.panels), "panel"))
    parts += [f"panel {index + 1} is blank" for index in image.blank]
    parts += [f"panel {second + 1} repeats panel {first + 1}" for first, second in image.repeated]
    return "; ".join(parts)
