"""Commands that run models and judges."""

import typer

commands = typer.Typer()
