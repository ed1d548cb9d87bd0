"""Results as plain JSON values."""

from typing import Any

from pydantic_core import to_jsonable_python


def plain(result: Any) -> dict[str, Any]:
    """A dataclass as a dict, with tuples as lists, paths as text and enums as their values, at every depth."""
    return dict(to_jsonable_python(result))
