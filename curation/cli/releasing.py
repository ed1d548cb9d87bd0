"""Commands that build and verify a release."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from curation.cli.output import Format, FormatOption, emit, open_workspace, optional_workspace, say, say_some
from curation.core.findings import display_path
from curation.core.text import plural

if TYPE_CHECKING:
    from curation.release.build.builder import Built
    from curation.release.verify.verifier import Verified

commands = typer.Typer()

RELEASE_HELP = "The release. Default: release/ in the workspace."


@commands.command()
def build(
    context: typer.Context,
    out: Annotated[Path | None, typer.Option("--out", metavar="DIR", help=RELEASE_HELP)] = None,
    previous: Annotated[
        str | None,
        typer.Option(metavar="REF", help="Write release notes against this release folder, hf:// address or git ref."),
    ] = None,
    output: FormatOption = Format.text,
) -> None:
    """Validate, render and package a release."""
    from curation.release.build.builder import build_release

    emit(build_release(open_workspace(context), out=out, previous=previous), output, _say_built)


@commands.command()
def verify(
    context: typer.Context,
    directory: Annotated[Path | None, typer.Argument(metavar="[DIR]", help=RELEASE_HELP)] = None,
    output: FormatOption = Format.text,
) -> None:
    """Rehash a release, recompute its tables and load its configs."""
    from curation.release.verify.verifier import verify_release

    result = verify_release(directory or default_release(context))
    emit(result, output, _say_verified, ok=result.ok)


def default_release(context: typer.Context) -> Path:
    from curation.store.paths import DEFAULT_FOLDER, MANIFEST

    if context.obj is None and Path(MANIFEST).is_file():
        return Path()
    workspace = optional_workspace(context)
    return (workspace.root if workspace else Path()) / DEFAULT_FOLDER


def _say_built(built: "Built") -> None:
    say_some("Left out as stale", [f"{path}: {reason}" for path, reason in built.stale.items()])
    counts = f"{plural(built.cases, 'case')}, {plural(built.sheets, 'sheet')} and {plural(built.verdicts, 'verdict')}"
    say(f"Built {display_path(built.directory)}: {counts}.")
    say(f"{plural(built.files, 'file')}, {size_text(built.size)}; {built.written:,} written.")


def _say_verified(result: "Verified") -> None:
    say_some(f"Problems in {display_path(result.directory)}", result.findings, shown=20)
    if result.ok:
        configs = "".join(f"\n  {name}: {plural(rows, 'row')}" for name, rows in result.configs.items())
        say(f"Verified {display_path(result.directory)}: {plural(result.files, 'file')} and its tables.{configs}")


def size_text(count: int) -> str:
    unit, name = (1e9, "GB") if count >= 1e9 else (1e6, "MB") if count >= 1e6 else (1e3, "kB")
    return f"{count / unit:,.1f} {name}"
