"""Commands that read results."""

import typer

commands = typer.Typer()
