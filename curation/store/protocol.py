"""How a verdict was judged. Scores compare only under one protocol."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from curation.core.cleaning import clean_parameters

_PARTS = ("prompt", "rubric", "parameters")


class JudgeProtocol(NamedTuple):
    """The hashes of a judge's prompt and rubric, and its parameters as JSON. What is not known is None."""

    judge_prompt: str | None
    rubric: str | None
    parameters: str | None = None

    @classmethod
    def of(cls, hashes: Mapping[str, str | None], parameters: Mapping[str, Any] | None = None) -> "JudgeProtocol":
        """`hashes` are those of a `JudgePrompt`."""
        return cls(
            hashes["judge_prompt"], hashes["rubric"], None if parameters is None else parameters_text(parameters)
        )

    def differences(self, other: "JudgeProtocol") -> tuple[str, ...]:
        """The parts that both know, and that differ. With none, the two are the same protocol."""
        pairs = zip(_PARTS, self, other, strict=True)
        return tuple(name for name, ours, theirs in pairs if None not in (ours, theirs) and ours != theirs)


def parameters_text(parameters: Mapping[str, Any]) -> str:
    """Equal for parameters that differ only in a token, a path, or a null, which is not sent."""
    sent = {name: value for name, value in parameters.items() if value is not None or name == "response_format"}
    return json.dumps(clean_parameters(sent), sort_keys=True)
