"""Commands for contributing a model: sample, submit and audit."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from curation.cli import run_options as shared
from curation.cli.output import Format, FormatOption, emit, note, open_workspace, say, say_some
from curation.cli.releasing import size_text
from curation.core.errors import display_path
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.authoring.sampling import Sample
    from curation.evaluate.auditing.audit import Audit
    from curation.evaluate.auditing.significance import SettingAudit
    from curation.submissions.submit import PackedBundle

commands = typer.Typer()


@commands.command()
def sample(
    context: typer.Context,
    count: Annotated[int, typer.Argument(metavar="N", help="How many cases, at most.")],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="The set is written to sets/NAME.txt.")],
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same cases.")] = 0,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace another set of this name.")] = False,
    output: FormatOption = Format.text,
) -> None:
    """Write a set of whole concepts, spread over domains and features."""
    from curation.authoring import sampling

    result = sampling.sample(open_workspace(context), count, name=name, seed=seed, overwrite=overwrite)
    if len(result.case_ids) < count:
        note(f"note: whole concepts do not add up to {count:,} cases.")
    emit(result, output, _say_sample)


@commands.command()
def submit(
    context: typer.Context,
    model: Annotated[str, typer.Option("--model", metavar="M", help="The model's id or display name.")],
    out: Annotated[Path, typer.Option(metavar="FILE.zip", help="Where to write the bundle.")],
    settings: Annotated[
        list[str] | None, typer.Option("--setting", metavar="S", help="Repeat for more. Default: all that it has run.")
    ] = None,
    licence: Annotated[str | None, typer.Option("--licence", "--license", help="Default: the workspace's.")] = None,
    credit: Annotated[str | None, typer.Option(help="Who submits it, as the dataset card should say.")] = None,
    repo_id: Annotated[
        str | None, typer.Option("--repo-id", metavar="NS/NAME", help="Also open a pull request on this dataset.")
    ] = None,
    output: FormatOption = Format.text,
) -> None:
    """Check and pack one model's results, for the maintainers."""
    from curation.submissions.submit import submit

    workspace = open_workspace(context)
    result = submit(workspace, model, out, settings=settings or (), licence=licence, credit=credit, repo_id=repo_id)
    emit(result, output, _say_packed)


@commands.command()
@shared.with_options(
    shared.judge_options,
    shared.scoring_options,
    shared.paid_options,
    without=("cases", "domains", "case_set", "models", "settings", "judge", "judge_prompt"),
)
def audit(
    context: typer.Context,
    model: Annotated[str, typer.Argument(help="A submitted model's id or display name.")],
    sheets: Annotated[
        int | None,
        typer.Option(metavar="N", help="How many sheets to judge again in all. Default: 100 a setting, or as before."),
    ] = None,
    output: FormatOption = Format.text,
    **options: Any,
) -> None:
    """Judge a sample of a submission again, and test whether its scores are too high."""
    from curation.evaluate.auditing.audit import audit

    result = audit(open_workspace(context), model, sheets=sheets, **options)
    emit(result, output, _say_audit, ok=result.ok)


def _say_packed(result: "PackedBundle") -> None:
    say_some("Warnings", result.findings)
    refused = f" and {plural(result.refused, 'refusal')}" if result.refused else ""
    what = f"{plural(result.sheets, 'sheet')}{refused} of {result.name} in {', '.join(result.settings)}"
    say(f"Packed {what} into {display_path(result.path)} ({size_text(result.size)}).")
    say(f"Licence: {result.licence}. Credit: {result.credit.rstrip('.')}.")
    if result.pull_request:
        say(f"Pull request: {result.pull_request}")
        say(f"The maintainers can check it with `imagetime validate {result.address}`.")


def _say_audit(result: "Audit") -> None:
    if result.run.planned or result.run.skipped or result.run.up_to_date:
        shared.say_run(result.run, "sheet")
    if result.outcome is None:
        say(f"The audit of {plural(result.sheets, 'sheet')} is not finished.")
    for each in result.settings:
        say(f"{each.setting}: {each.outcome}. {_gap_text(each)}")
    if result.outcome == "inconclusive":
        more = ["--redo-unscored"] * bool(result.unscored) + ["more --sheets"] * bool(result.more_sheets)
        advice = f"Try {', or '.join(more)}." if more else "Every sheet has been judged, so it can go no further."
        say(f"That neither confirms nor disputes the scores. {advice}")
    say(f"{result.model} is {result.standing.label}{', and has no rank' if result.standing == 'disputed' else ''}.")


def _gap_text(found: "SettingAudit") -> str:
    if found.gap is None:
        return "No sheet was scored."
    gap = f"{abs(found.gap):.2f} {'higher' if found.gap >= 0 else 'lower'}"
    return f"On {plural(found.scored, 'sheet')}, the submitted scores are {gap} (one-sided p = {found.p_value:.2g})."


def _say_sample(result: "Sample") -> None:
    spread = f"{plural(result.concepts, 'concept')} in {plural(result.domains, 'domain')}"
    say(f"Wrote {plural(len(result.case_ids), 'case')} of {spread} to {display_path(result.path)}.")
    say(f"Select them with --set {result.name}.")
