"""Commands that build, verify and publish a release."""

import typer

commands = typer.Typer()
