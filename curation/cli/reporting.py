"""The command that writes the site."""

import typer

commands = typer.Typer()
