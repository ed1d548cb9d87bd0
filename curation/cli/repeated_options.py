"""Refusing an option that takes one value and is given two, of which Click would keep the last in silence."""

from copy import copy
from typing import Any

from typer.core import TyperGroup, TyperOption

from curation.core.errors import ImageTimeError


class SingleValueGroup(TyperGroup):
    """The command group, which checks its own options and those of each command."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _refuse_two_values(self, args)
        return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        _refuse_two_values(command, rest)
        return name, command, rest


def _refuse_two_values(command: Any, arguments: list[str]) -> None:
    """Parse the arguments as if every option could be repeated. Any other mistake is left to the real parse."""
    lenient = copy(command)
    lenient.params = [copy(each) for each in command.params]
    single = [each for each in lenient.params if isinstance(each, TyperOption) and not each.multiple]
    for option in single:
        option.multiple = True
    values, _, _ = lenient.make_parser(lenient.context_class(lenient, resilient_parsing=True)).parse_args(arguments[:])
    for option in single:
        if len(given := dict.fromkeys(values.get(option.name, ()))) > 1:
            listed = " and ".join(f'"{value}"' for value in given)
            raise ImageTimeError(f"{option.opts[0]} takes one value, but was given {listed}. Give it once.")
