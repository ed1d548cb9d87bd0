"""What every command shares: its workspace, common options, and printing that keeps users' text inert."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Protocol, TypeVar

import typer

from curation.core.text import for_terminal

if TYPE_CHECKING:
    from curation.store.workspace import Workspace

FINDINGS = 1
CANNOT_RUN = 2


class Format(StrEnum):
    text = "text"
    json = "json"


FormatOption = Annotated[Format, typer.Option("--format", help="Text summarises; JSON lists everything.")]


class Result(Protocol):
    def to_json(self) -> dict[str, Any]: ...


R = TypeVar("R", bound=Result)


def open_workspace(context: typer.Context) -> "Workspace":
    """The workspace that `-C` names, else the one around the current folder. Paths in arguments ignore `-C`."""
    from curation.store.workspace import Workspace

    return Workspace(context.obj) if context.obj else Workspace.find()


def optional_workspace(context: typer.Context) -> "Workspace | None":
    from curation.store.workspace import Workspace

    return Workspace(context.obj) if context.obj else Workspace.around(Path())


def say(text: object = "") -> None:
    """Print a result."""
    print(for_terminal(str(text)))


def note(text: object) -> None:
    """Print a message that is not the result."""
    print(for_terminal(str(text)), file=sys.stderr)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def emit(result: R, output: str, as_text: Callable[[R], None], *, ok: bool = True) -> None:
    """Print a result in the chosen format, then exit with 1 unless it is `ok`."""
    if output == "json":
        say_json(result.to_json())
    else:
        as_text(result)
    if not ok:
        raise typer.Exit(FINDINGS)


def say_table(headers: Sequence[str], rows: Iterable[Sequence[object]], *, left: int = 1) -> None:
    """Print a table whose first `left` columns are text and whose others are numbers. None shows as a dash."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, header in enumerate(headers):
        table.add_column(Text(for_terminal(header)), justify="left" if index < left else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(for_terminal(_cell(value))) for value in row))
    # A pipe has no width, and a number is never worth cutting to fit one.
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)


def say_some(title: str, lines: Sequence[object], shown: int = 10) -> None:
    """Print the first few of a list, and how many more `--format json` has."""
    if lines:
        say(f"{title} ({len(lines):,}):")
        for line in lines[:shown]:
            say(f"  {line}")
        if len(lines) > shown:
            say(f"  ... and {len(lines) - shown:,} more; --format json lists them all")


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)
