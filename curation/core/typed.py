"""Typed values to and from JSON. A record that only the toolkit writes has its schema generated from its type."""

import json
from typing import Annotated, Any, TypeVar

from msgspec import Meta, ValidationError, convert
from msgspec.json import encode

from curation.core.documents import Document
from curation.core.errors import ImageTimeError
from curation.core.files import dump_json
from curation.core.schemas import FORMAT_VERSION, require_valid

_T = TypeVar("_T")

HASH = {"type": "string", "pattern": "^[0-9a-f]{64}$"}
Hash = Annotated[str, Meta(extra_json_schema=HASH)]


def plain(result: Any) -> dict[str, Any]:
    """A dataclass as a dict, with tuples as lists, paths as text and enums as their values, at every depth."""
    return dict(json.loads(encode(result, enc_hook=_built_in)))


def _built_in(value: Any) -> object:
    return dict(value) if hasattr(value, "keys") else value.item() if hasattr(value, "dtype") else str(value)


def about(description: str, **keywords: Any) -> Meta:
    """Describes a field. `keywords` are JSON Schema's, and `null=False`, by which None is stored as no key at all."""
    return Meta(description=description, extra_json_schema={"keywords": keywords})


def parse_record(data: object, kind: type[_T]) -> _T:
    """The typed form of data that matches its schema."""
    try:
        # JSON Schema takes 3.0 for a whole number, which strict conversion would refuse.
        return convert(data, kind, strict=False)
    except ValidationError as error:
        raise ImageTimeError(f"A stored record cannot be used: {error}. Correct that value.") from error


def read_record(document: Document, schema: str, kind: type[_T]) -> _T:
    return parse_record(require_valid(document, schema), kind)


def record_text(record: object) -> str:
    return dump_json({"format_version": FORMAT_VERSION, **plain(record)})
