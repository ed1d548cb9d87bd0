"""The `imagetime` command."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from curation import __version__
from curation.cli import (
    authoring,
    drafting,
    history,
    rating,
    releasing,
    rendering,
    reporting,
    running,
    scoring,
    submitting,
    workspace,
)
from curation.cli.messages import on_stderr
from curation.cli.output import CANNOT_RUN, note, say
from curation.cli.repeated_options import SingleValueGroup
from curation.core.errors import ImageTimeError
from curation.core.tuning import tune_process

_JOBS = {
    "Start": "init import",
    "Write cases": "new draft show icons validate check-staged review stats diff",
    "Test a model": "render generate export-prompts judge status inspect",
    "Read the scores": "leaderboard compare report calibrate rate",
    "Contribute a model": "sample submit audit",
    "Publish": "build verify push-release",
    "Mend what is published": "retire rename withdraw keep-results",
}


class _GroupedByJob(SingleValueGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for job, names in _JOBS.items():
            with formatter.section(job):
                formatter.write_dl([(x.ljust(width), self.commands[x].get_short_help_str(120)) for x in names.split()])


# Plain help keeps `--help` from loading rich, which would double its time.
app = typer.Typer(
    cls=_GroupedByJob,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    add_completion=False,
)
for topic in (
    workspace,
    authoring,
    drafting,
    history,
    rendering,
    running,
    scoring,
    rating,
    submitting,
    reporting,
    releasing,
):
    app.add_typer(topic.commands)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"imagetime {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    directory: Annotated[
        Path | None,
        typer.Option("-C", metavar="DIR", help="The workspace. Default: the one around the current folder."),
    ] = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Author, check, run, score and publish the ImageTime benchmark.

    Exit status: 0 done, 1 findings or failed items, 2 could not run.
    """
    context.obj = directory


def main(arguments: Sequence[str] | None = None) -> None:
    if arguments is None and sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        # Ids are file names, and those are UTF-8 whatever the locale says. Python decides that only at start-up.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with on_stderr():
            app(arguments, prog_name="imagetime")
    except ImageTimeError as error:
        note(f"error: {error}")
        sys.exit(CANNOT_RUN)
    except OSError as error:
        where = f"{os.fsdecode(error.filename)}: " if isinstance(error.filename, str | bytes | os.PathLike) else ""
        note(f"error: {where}{error.strerror or error}")
        sys.exit(CANNOT_RUN)
    finally:
        if arguments is None:
            # The system frees the memory far sooner than a last search for garbage would.
            gc.freeze()
