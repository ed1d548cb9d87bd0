"""Commands that fill a workspace: init and import."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, note, open_workspace, say, say_some
from curation.core.errors import ImageTimeError
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.importers.imported import Imported

commands = typer.Typer()


@commands.command()
def init(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to make a workspace of.")],
    empty: Annotated[bool, typer.Option("--empty", help="Leave out the concepts, to import cases instead.")] = False,
    source: Annotated[
        str | None,
        typer.Option("--from", metavar="SOURCE", help="Carry on from a release: a folder or hf://datasets/NS/NAME."),
    ] = None,
) -> None:
    """Make a workspace, from the catalog or from a release."""
    if source is None:
        from curation.store.init import init_workspace

        init_workspace(directory, empty=empty)
        say(f"Made the workspace {directory}.")
        _note_repository(directory)
        return
    if empty:
        raise ImageTimeError("Give --empty or --from, not both.")
    from curation.importers.init_from import init_from
    from curation.store.workspace import Workspace

    result = init_from(directory, source)
    say(f"Made the workspace {directory} from {result.source}.")
    _note_repository(directory)
    emit(result, Format.text, _say_imported, ok=result.ok)
    judge = Workspace(directory).config.judge
    if judge.prompt and not judge.same_as:
        note(
            f"note: new sheets are judged with {judge.prompt}. If {judge.model} is the judge that gave the imported "
            "scores, add `same_as: NAME` under `judge` in imagetime.yaml, with the name that `imagetime leaderboard` "
            "shows for them, to rank the two together."
        )


def _note_repository(directory: Path) -> None:
    from curation.store.repository import repository_notes

    for text in repository_notes(directory):
        note(f"note: {text}")


@commands.command("import")
def import_(
    context: typer.Context,
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="A folder, a file or hf://datasets/NS/NAME[@rev].")],
    model: Annotated[str | None, typer.Option(help="The model, where the source names none or several.")] = None,
    setting: Annotated[str | None, typer.Option(help="The setting. Default: the source's, else prompt_only.")] = None,
    judge: Annotated[str | None, typer.Option(help="The judge. Default: the source's, else imported.")] = None,
    rater: Annotated[str | None, typer.Option(help="The table holds ratings by this person or group.")] = None,
    case: Annotated[str | None, typer.Option(help="The case of a single image that is not named for it.")] = None,
    licence: Annotated[str | None, typer.Option("--licence", "--license", help="Default: the source's card's.")] = None,
    credit: Annotated[str | None, typer.Option(help="Who made the data. Default: the source's card's.")] = None,
    references: Annotated[
        bool, typer.Option("--references", help="It holds references, or decisions on them.")
    ] = False,
    results_only: Annotated[bool, typer.Option("--results-only", help="Leave the cases and other sources.")] = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Supersede stored files that differ.")] = False,
    keep_local: Annotated[bool, typer.Option("--keep-local", help="Keep stored files that differ.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")] = False,
    output: FormatOption = Format.text,
) -> None:
    """Copy specs, sheets, verdicts, score tables or a submission in."""
    from curation.importers.importer import import_source

    result = import_source(
        open_workspace(context),
        source,
        model=model,
        setting=setting,
        judge=judge,
        rater=rater,
        case=case,
        licence=licence,
        credit=credit,
        references=references,
        results_only=results_only,
        overwrite=overwrite,
        keep_local=keep_local,
        dry_run=dry_run,
    )
    emit(result, output, _say_imported, ok=result.ok)


def _say_imported(result: "Imported") -> None:
    if result.dry_run:
        say("This is what an import would do. Nothing was changed.")
    counts = {"Added": result.added, "Replaced": result.replaced, "Removed": result.removed}
    for title, kinds in {**counts, "Unchanged": result.unchanged, "Outranked": result.outranked}.items():
        if kinds:
            amounts = (plural(count, kind.removesuffix("s").replace("_", " ")) for kind, count in kinds.items())
            say(f"{title}: {', '.join(amounts)}.")
    if {result.licence, result.credit} != {"unknown"}:
        say(f"Licence: {result.licence}. Credit: {result.credit.rstrip('.')}.")
    misnamed = [
        f'{x.path}:{x.line}: there is no case "{x.name}"' + (f'; the nearest is "{x.nearest}"' if x.nearest else "")
        for x in result.misnamed
    ]
    say_some("Misnamed, and left out", misnamed, shown=20)
    say_some("Sources changed; commit them", result.source_files)
    say_some("Changed here, and kept", result.kept)
    say_some("In the release, and not taken", result.not_kept)
    if result.not_kept:
        say("A push from here would undo those, and so is refused. `imagetime init DIR --from` takes a whole release.")
        say("Where this workspace has another version of one, --keep-local declares that to be meant.")
    if result.submitted_model and (result.added or result.replaced):
        say(f"The model is self-reported. To check its scores, run `imagetime audit {result.submitted_model}`.")
    say_some("Extra, and left out", result.extra)
    say_some("Missing", result.missing)
    say_some("Warnings", result.findings)
    for model in result.unlisted_models:
        note(f"note: imagetime.yaml does not list the model {model}. Add it there to give it a display name.")
    if "unknown" in result.licence.split("; ") and {*result.added, *result.replaced} - {"approvals", "rejections"}:
        note("note: the licence is unknown, which blocks a public push. Import again with --licence and --credit.")
