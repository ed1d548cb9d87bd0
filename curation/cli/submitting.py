"""Commands for contributing a model: sample, submit and audit."""

from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, note, open_workspace, say
from curation.core.findings import display_path
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.authoring.sampling import Sample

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


def _say_sample(result: "Sample") -> None:
    spread = f"{plural(result.concepts, 'concept')} in {plural(result.domains, 'domain')}"
    say(f"Wrote {plural(len(result.case_ids), 'case')} of {spread} to {display_path(result.path)}.")
    say(f"Select them with --set {result.name}.")
