"""What of a record or a verdict may travel in a bundle. Both packing and importing apply it."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from curation.model.shared_config import is_local_path, public_parameters
from curation.model.verdicts import PROVENANCE, VerdictKind, VerdictStatus

_RECORD = (
    *("inputs", "provider_model", "answered_by", "parameters", "seed", "time"),
    *("seconds", "attempts", "rewritten_prompt", "truncation", "notes", "error", "tool_version", "cost"),
)
_PROVENANCE = (
    *("kind", "status", "judge_prompt", "inputs", "provider_model", "answered_by", "parameters", "time", "attempts"),
    *("tokens", "tool_version", "cost"),
)
_ADDRESS = re.compile(r"\b[a-z][a-z0-9+]{1,15}://\S+", re.IGNORECASE)
_LONGEST_NAME = 200
_LARGEST_NUMBER = 2**53


def shareable_record(record: Mapping[str, Any]) -> dict[str, Any]:
    """The details of a sheet's record, without its back end, its source or what the image itself tells."""
    return _details(record, _RECORD)


def shareable_verdict(data: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A verdict's body and its provenance, without its source or its unusable replies."""
    body = {key: value for key, value in data.items() if key not in (PROVENANCE, "image_path")}
    head = {"kind": VerdictKind.VERDICT, "status": VerdictStatus.SCORED}
    return _without_addresses(body), head | _details(data.get(PROVENANCE, {}), _PROVENANCE)


def shareable_parameters(parameters: Mapping[str, Any]) -> dict[str, Any]:
    return dict(_without_addresses(public_parameters(parameters), paths=True))


def shareable_name(name: str | None) -> str | None:
    """A provider's id for a model, unless it is a folder on someone's machine."""
    return _without_addresses(name)[:_LONGEST_NAME] if name and not is_local_path(name) else None


def _details(record: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    details: dict[str, Any] = _without_addresses({key: record[key] for key in keys if key in record})
    if "parameters" in details:
        details["parameters"] = shareable_parameters(record["parameters"])
    for key in ("provider_model", "answered_by"):
        if name := shareable_name(details.pop(key, None)):
            details[key] = name
    for key in ("cost", "seconds", "attempts", "seed"):
        if abs(details.get(key) or 0) > _LARGEST_NUMBER:
            del details[key]
    # A result from the future would look newer than any run, and so could never be made again.
    if details.get("time", "") > datetime.now(UTC).isoformat(timespec="microseconds"):
        del details["time"]
    return details


def _without_addresses(value: Any, *, paths: bool = False) -> Any:
    if isinstance(value, Mapping):
        return {key: _without_addresses(inner, paths=paths) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_without_addresses(inner, paths=paths) for inner in value]
    if not isinstance(value, str):
        return value
    return "[path]" if paths and is_local_path(value) else _ADDRESS.sub("[address]", value)
