"""What a judge's replies to one request amount to, however they arrived."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypedDict

from curation import __version__
from curation.backends.chat import ChatReply
from curation.evaluate.engine.budget import Usage
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus
from curation.evaluate.judging.parse_reply import LONGEST_REPLY, T, UnusableReply
from curation.evaluate.records import recorded_parameters
from curation.store.config import JudgeConfig
from curation.store.records import now
from curation.store.verdicts import VerdictKind, VerdictStatus


class _KeptReply(TypedDict):
    problem: str
    text: str


@dataclass
class JudgeAnswer(Generic[T]):
    """The replies so far. `value` is what `parse` made of the first usable one, and `failure` why no more came."""

    judge: JudgeConfig
    parse: Callable[[str], T]
    value: T | None = None
    failure: str | None = None
    answered_by: str | None = None
    unusable: list[_KeptReply] = field(default_factory=list)
    tokens: Counter[str] = field(default_factory=Counter)
    usage: Usage = field(default_factory=Usage)

    def add(self, reply: ChatReply) -> None:
        """Parse a reply into `value`, or keep it among the unusable ones."""
        self.answered_by = reply.answered_by or self.answered_by
        self.tokens.update(reply.tokens)
        try:
            if reply.problem:
                raise UnusableReply(reply.problem)
            self.value = self.parse(reply.text)
        except UnusableReply as error:
            self.unusable.append({"problem": str(error), "text": reply.text[:LONGEST_REPLY]})

    def outcome(self, name: str) -> Outcome:
        """What failed is asked again by the next run, and what is unscored is not."""
        if self.value is not None:
            return Outcome(name, OutcomeStatus.DONE)
        if self.failure:
            return Outcome(name, OutcomeStatus.FAILED, self.failure)
        return Outcome(name, OutcomeStatus.UNSCORED, self.unusable[-1]["problem"])

    def verdict_provenance(self, judge_prompt: str | None, inputs: Mapping[str, str | None]) -> dict[str, object]:
        """For a verdict, keyed on the `inputs` of the request that it answers."""
        status = VerdictStatus.SCORED if self.value else VerdictStatus.UNSCORED
        sent = {"judge_prompt": judge_prompt, "inputs": inputs}
        kind = VerdictKind.CHECKLIST if "questions" in inputs else VerdictKind.VERDICT
        return {"kind": kind, "status": status, **sent, **self.provenance()}

    def provenance(self) -> dict[str, object]:
        return {
            "provider_model": self.judge.model,
            "answered_by": self.answered_by,
            "parameters": recorded_parameters(self.judge),
            "time": now(),
            "attempts": self.usage.requests,
            "tokens": dict(self.tokens),
            "cost": self.usage.cost,
            "unusable_replies": self.unusable,
            "interrupted": self.value is None and self.failure is not None,
            "tool_version": __version__,
        }
