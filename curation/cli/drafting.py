"""Commands that have a model write and review concepts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from curation.cli import run_options as shared
from curation.cli.output import Format, FormatOption, emit, open_workspace, say, say_some
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.evaluate.drafting.draft import Drafted
    from curation.evaluate.drafting.review import Reviewed

commands = typer.Typer()


@commands.command()
@shared.with_options(shared.judge_options, shared.paid_options)
def draft(
    context: typer.Context,
    ideas: Annotated[Path | None, typer.Argument(help="A table with an action and a domain in each row.")] = None,
    rounds: Annotated[int, typer.Option(metavar="N", help="The most requests for one idea.")] = 3,
    redo: Annotated[bool, typer.Option("--redo", help="Draft again, unless the file has been edited.")] = False,
    output: FormatOption = Format.text,
    **options: Any,
) -> None:
    """Have a model write concepts, from ideas or from imported cases."""
    from curation.evaluate.drafting.draft import draft

    result = draft(open_workspace(context), ideas, rounds=rounds, redo=redo, **options)
    emit(result, output, _say_drafted, ok=result.ok)


@commands.command()
@shared.with_options(shared.judge_options, shared.paid_options)
def review(
    context: typer.Context,
    paths: Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Files, folders or ids.")] = None,
    since: Annotated[str | None, typer.Option(metavar="REF", help="Only what has changed since this git ref.")] = None,
    redo: Annotated[bool, typer.Option("--redo", help="Review again what has a review.")] = False,
    output: FormatOption = Format.text,
    **options: Any,
) -> None:
    """Have a model look for what is unfair or untrue in concepts."""
    from curation.evaluate.drafting.review import review

    result = review(open_workspace(context), paths or (), since=since, redo=redo, **options)
    emit(result, output, _say_reviewed, ok=result.ok)


def _say_drafted(result: "Drafted") -> None:
    say_some("Left out", [f"{each.item}: {each.reason}" for each in result.known], shown=len(result.known))
    for each in result.drafts:
        say(f"Wrote {each.path}" + (f", with {plural(each.findings, 'finding')} to mend." if each.findings else "."))
    shared.say_run(result.run, "idea")
    if result.drafts:
        say("Read each with `imagetime show` and `imagetime review`. To accept one, move it into catalog/.")


def _say_reviewed(result: "Reviewed") -> None:
    for finding in result.findings:
        say(finding)
    say_some("The result only restates the action", [each.path for each in result.concepts if each.restates_action])
    shared.say_run(result.run, "concept")
    if result.concepts:
        say(f"{plural(len(result.findings), 'finding')} by a model, which may be wrong. They fail no check.")
