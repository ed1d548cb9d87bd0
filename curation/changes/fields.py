"""The differences between two JSON values, field by field."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class FieldChange:
    """A field such as `stages.t4`, with both its values. None means that a side does not have it."""

    field: str
    old: Any
    new: Any


def field_changes(old: Any, new: Any, name: str = "") -> Iterator[FieldChange]:
    """Mappings are compared key by key, and equally long lists of mappings item by item. Any other value is whole."""
    if old == new:
        return
    if _are_records(old) and _are_records(new) and len(old) == len(new):
        old, new = (_by_key(items) for items in (old, new))
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        for key in {**new, **old}:
            yield from field_changes(old.get(key), new.get(key), f"{name}.{key}" if name else str(key))
    else:
        yield FieldChange(name, old, new)


def _are_records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, Mapping) for item in value)


def _by_key(items: list[Mapping[str, Any]]) -> dict[str, Any]:
    """A spec's stages by their ids, and any other items by their position, from 1."""
    stages = {str(item["stage_id"]): item for item in items if "stage_id" in item}
    return stages if len(stages) == len(items) else {str(n): item for n, item in enumerate(items, 1)}
