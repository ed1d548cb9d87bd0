"""The options and the summary that every command which sends paid requests shares."""

import inspect
from collections import Counter
from collections.abc import Callable, Collection
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from curation.cli.output import say, say_some
from curation.core.text import dollars, estimate, plural

if TYPE_CHECKING:
    from curation.evaluate.engine.outcomes import RunResult

Command = Callable[..., None]

Models = Annotated[list[str] | None, typer.Option("--model", metavar="M", help="Only this model. Repeat for more.")]
SettingsToRun = Annotated[
    list[str] | None, typer.Option("--setting", metavar="S", help="Repeat for more. Default: prompt_only.")
]
Cases = Annotated[list[str] | None, typer.Option("--case", metavar="ID", help="Only this case or concept.")]
Domains = Annotated[list[str] | None, typer.Option("--domain", metavar="D", help="Only this domain.")]
CaseSet = Annotated[str | None, typer.Option("--set", metavar="NAME", help="Only the cases in sets/NAME.txt.")]
ChecklistFlag = Annotated[bool, typer.Option("--checklist", help="Use the closed questions, and not the rubric.")]
RedoUnknown = Annotated[bool, typer.Option("--redo-unknown", help="Ask again where the outcome was lost.")]


# The parameters of these three functions are groups of options, for `with_options`. They have the names and the
# defaults of the API's keywords, repeated so that --help need not load it. A test keeps them equal.
def paid_options(
    cases: Cases = None,
    domains: Domains = None,
    case_set: CaseSet = None,
    limit: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Do at most this many of the items that are due.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the calls and their cost, and send nothing.")
    ] = False,
    max_cost: Annotated[
        float | None, typer.Option(metavar="DOLLARS", help="Stop before spending more than this.")
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Agree to a run that would otherwise ask first. So does IMAGETIME_YES=1.")
    ] = False,
    concurrency: Annotated[
        int | None, typer.Option(metavar="N", help="Requests at once. Default: 4, or a cluster's threads.")
    ] = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="How long to wait for a server's reply.")] = 600.0,
    retries: Annotated[
        int, typer.Option(metavar="N", help="How often to resend after a 429, a 503 or no connection.")
    ] = 5,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Send the requests from this Dask cluster.")
    ] = None,
) -> None: ...


def judge_options(
    judge: Annotated[
        str | None, typer.Option(metavar="PROVIDER/MODEL", help="Default: the judge in imagetime.yaml.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="The judge's OpenAI-compatible server.")] = None,
    api_key_env: Annotated[
        str | None, typer.Option(metavar="NAME", help="The variable that holds that server's key.")
    ] = None,
    price: Annotated[float | None, typer.Option(metavar="DOLLARS", help="The price of one request to it.")] = None,
) -> None: ...


def scoring_options(
    judge_prompt: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A judge prompt to use in place of ours.")
    ] = None,
    attempts: Annotated[int, typer.Option(metavar="N", help="How often to ask for a reply that can be used.")] = 3,
    redo_unscored: Annotated[
        bool, typer.Option("--redo-unscored", help="Ask again where no reply was usable.")
    ] = False,
    models: Models = None,
    settings: Annotated[list[str] | None, typer.Option("--setting", metavar="S", help="Only this setting.")] = None,
) -> None: ...


def with_options(*groups: Command, without: Collection[str] = ()) -> Callable[[Command], Command]:
    """Add groups of options to a command that ends in `output, **options`. It gets those not at their defaults."""
    added = {name: each for group in groups for name, each in inspect.signature(group).parameters.items()}
    added = {name: each for name, each in added.items() if name not in without}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def call(**values: Any) -> None:
            given = {name: v for name, v in values.items() if name not in added or v != added[name].default}
            command(**given)

        *own, output, _ = inspect.signature(command).parameters.values()
        vars(call)["__signature__"] = inspect.Signature([*own, *added.values(), output])
        return call

    return decorate


_PROBLEMS = {
    "refused": "Refused",
    "flagged": "Flagged, and replaced by --redo-failed",
    "unscored": "Unscored",
    "failed": "Failed, and asked again by the same command",
    "unknown": "Outcome unknown, and asked again only with --redo-unknown",
}


def say_run(result: "RunResult", noun: str) -> None:
    rest = {"up to date": result.up_to_date, "skipped": len(result.skipped), "beyond --limit": result.beyond_limit}
    if result.dry_run:
        say_some(
            "Would request",
            [f"{x.item} ({x.reason}, {'no price' if x.price is None else dollars(x.price)})" for x in result.planned],
        )
        counts = {**Counter(each.reason.value for each in result.planned), **rest}
        spent = f"Estimated cost: {estimate([each.price for each in result.planned])}. Nothing was sent."
    else:
        for status, title in _PROBLEMS.items():
            say_some(title, [f"{each.item}: {each.message}" for each in result.outcomes if each.status == status])
        counts = {"done by another run" if name == "elsewhere" else name: n for name, n in result.counts.items()}
        counts |= {"not started": len(result.planned) - len(result.outcomes), **rest}
        spent = f"{plural(result.requests, 'request')}; cost: {dollars(result.cost)}."
    say_some("Skipped", [f"{each.item}: {each.reason}" for each in result.skipped])
    if result.stopped:
        say(f"Stopped: {result.stopped}. The same command carries on.")
    total = len(result.planned) + sum(rest.values())
    say(f"{plural(total, noun)}: {', '.join(f'{n:,} {name}' for name, n in counts.items() if n) or 'nothing to do'}.")
    say(spent)
