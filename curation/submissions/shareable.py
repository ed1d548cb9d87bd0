"""What of a record or a verdict may travel in a bundle. Both packing and importing apply it."""

from collections.abc import Mapping
from typing import Any

from curation.core.cleaning import PATH, clean_model_id
from curation.store.outgoing import Outgoing
from curation.store.records import PROVENANCE, now
from curation.store.verdicts import VerdictKind, VerdictStatus

_RECORD = (
    *("inputs", "provider_model", "answered_by", "parameters", "seed", "time"),
    *("seconds", "attempts", "rewritten_prompt", "truncation", "notes", "error", "tool_version", "cost"),
)
_PROVENANCE = (
    *("kind", "status", "judge_prompt", "inputs", "provider_model", "answered_by", "parameters", "time", "attempts"),
    *("tokens", "tool_version", "cost"),
)
_LONGEST_NAME = 200
_LARGEST_NUMBER = 2**53


def shareable_record(record: Mapping[str, Any], outgoing: Outgoing) -> dict[str, Any]:
    """The details of a sheet's record, without its back end, its source or what the image itself tells."""
    return _details(outgoing.record(record), _RECORD)


def shareable_verdict(data: Mapping[str, Any], outgoing: Outgoing) -> tuple[dict[str, Any], dict[str, Any]]:
    """A verdict's body and its provenance, without its source or its unusable replies."""
    data = outgoing.verdict(data)
    body = {key: value for key, value in data.items() if key not in (PROVENANCE, "image_path")}
    head = {"kind": VerdictKind.VERDICT, "status": VerdictStatus.SCORED}
    return body, head | _details(data.get(PROVENANCE, {}), _PROVENANCE)


def shareable_name(name: str | None) -> str | None:
    """A provider's id for a model, unless it is a folder on someone's machine."""
    return cleaned[:_LONGEST_NAME] if name and (cleaned := clean_model_id(name)) != PATH else None


def _details(record: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    details = {key: record[key] for key in keys if key in record}
    for key in ("provider_model", "answered_by"):
        if name := shareable_name(details.pop(key, None)):
            details[key] = name
    for key in ("cost", "seconds", "attempts", "seed"):
        if abs(details.get(key) or 0) > _LARGEST_NUMBER:
            del details[key]
    # A result from the future would look newer than any run, and so could never be made again.
    if details.get("time", "") > now():
        del details["time"]
    return details
