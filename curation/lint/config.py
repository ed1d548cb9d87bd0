"""The rule on `imagetime.yaml`, beyond its schema."""

from pathlib import Path

from curation.core.errors import Finding
from curation.lint.rule import Rule
from curation.store import parameter_slips
from curation.store.config import load_config

MISREAD_PARAMETER = Rule(
    parameter_slips.MISREAD_PARAMETER,
    "error",
    what="YAML reads an entry of `parameters` otherwise than it was meant: `{temperature:0}`, `{temperature=0}` and "
    "`{temperature}` are each a name with no value, and `temperature: 0,7` is text.",
    why="Requests would be paid for without that setting, so no paid command uses such parameters.",
    remedy="Write `NAME: VALUE`, with a colon and a space. Write `null` for no value, and put text in quotes.",
)


def check_config(path: Path) -> list[Finding]:
    """May also raise `InputError`."""
    return [finding for findings in load_config(path).parameter_slips.values() for finding in findings]
