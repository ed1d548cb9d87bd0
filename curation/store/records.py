"""What the records of sheets, verdicts and references share.

In memory a record has only the keys that the code reads. Whatever rewrites or publishes one starts from its file, so
the other keys are kept.
"""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from sys import intern
from typing import Annotated, Any

from msgspec import UNSET, Struct, UnsetType, to_builtins
from msgspec.structs import force_setattr

from curation.core.typed import about

PROVENANCE = "provenance"
"""The key under which a verdict holds its record."""
InputHashes = dict[str, str | None]
"""The hash of each thing that a request was sent, by name."""


class Record(Struct, frozen=True, omit_defaults=True, gc=False):
    """The base of the stored types: small, quick to load from the index, and never part of a reference cycle."""


class ImportRecord(Record, frozen=True):
    """The import that brought a result."""

    source: Annotated[str, about("The id of its source in sources.json.")]
    judge_prompt: Annotated[
        str | UnsetType | None, about("The hash of a verdict's judge prompt, where it is not keyed on that.")
    ] = UNSET
    rubric: Annotated[str | None, about("The same for its rubric.")] = None

    def __post_init__(self) -> None:
        force_setattr(self, "source", intern(self.source))


Adapter = Callable[[Mapping[str, Any]], Mapping[str, Any]]
"""Brings a record that an earlier format wrote to the present one."""


def with_keys(data: Mapping[str, Any], inputs: InputHashes | None, imported: ImportRecord | None) -> dict[str, Any]:
    """A stored record, with what it is keyed on and credited to in memory."""
    keys = {"inputs": inputs, "imported": imported and to_builtins(imported)}
    return {**data, **{name: value for name, value in keys.items() if value is not None}}


def shared(inputs: InputHashes | None) -> InputHashes | None:
    """The same hashes with one copy in memory, since every model's results repeat those of a case."""
    if inputs and inputs.get("sheet"):
        return {name: digest and intern(digest) for name, digest in inputs.items()}
    return inputs and _one_copy(tuple(inputs.items()))


@lru_cache(maxsize=2**15)
def _one_copy(pairs: tuple[tuple[str, str | None], ...]) -> InputHashes:
    return dict(pairs)


def now() -> str:
    """The time as records hold it. Later times sort later."""
    return datetime.now(UTC).isoformat(timespec="microseconds")
