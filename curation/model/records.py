"""What the records of sheets, verdicts and references share.

A record's type holds only the keys that the code reads. Whatever rewrites or publishes a record starts from its file,
so the other keys are kept.
"""

from sys import intern
from typing import TypeVar

from msgspec import UNSET, Struct, UnsetType, ValidationError, convert
from msgspec.structs import force_setattr

from curation.core.errors import ImageTimeError

InputHashes = dict[str, str | None]
"""The hash of each thing that a request was sent, by name."""

_R = TypeVar("_R", bound=Struct)


class Record(Struct, frozen=True, omit_defaults=True, gc=False):
    """The base of the stored types: small, quick to load from the index, and never part of a reference cycle."""


class ImportRecord(Record, frozen=True):
    """The import that brought a result, and the hashes of the spec and the sheet that it was imported for.

    `keyed_on_inputs` says that all that the result was sent came with it. Without that, only its prompt is compared.
    `judge_prompt` and `rubric` are the hashes of those that a verdict's dataset held.
    """

    source: str
    spec: str | None
    sheet: str | None = None
    keyed_on_inputs: bool = False
    judge_prompt: str | UnsetType | None = UNSET
    rubric: str | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "source", intern(self.source))
        force_setattr(self, "spec", self.spec and intern(self.spec))


def parse_record(data: object, kind: type[_R]) -> _R:
    """The typed form of data that matches its schema."""
    try:
        # JSON Schema takes 3.0 for a whole number, which strict conversion would refuse.
        return convert(data, kind, strict=False)
    except ValidationError as error:
        raise ImageTimeError(f"A stored record cannot be used: {error}. Correct that value.") from error


def share_hashes(inputs: InputHashes | None) -> None:
    """Keep one copy in memory of each hash, since every model's results repeat those of a case."""
    if inputs:
        for name, digest in inputs.items():
            inputs[name] = digest and intern(digest)
