"""Results as plain JSON values."""

import json
from typing import Any

from msgspec.json import encode


def plain(result: Any) -> dict[str, Any]:
    """A dataclass as a dict, with tuples as lists, paths as text and enums as their values, at every depth."""
    return dict(json.loads(encode(result, enc_hook=_built_in)))


def _built_in(value: Any) -> object:
    return dict(value) if hasattr(value, "keys") else value.item() if hasattr(value, "dtype") else str(value)
