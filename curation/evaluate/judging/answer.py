"""Asking a judge until a reply can be used, and what its replies to one request amount to, however they arrived."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, TypedDict

from curation import __version__
from curation.backends.calls import Reply
from curation.backends.chat import ChatReply, ChatRequest
from curation.backends.protocol import BackendError, OutcomeUnknown, Refused
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus
from curation.evaluate.engine.sender import RequestSender, RunStopped, Usage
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


def ask_judge(
    sender: RequestSender, judge: JudgeConfig, request: ChatRequest, parse: Callable[[str], T], attempts: int
) -> JudgeAnswer[T]:
    """Ask up to `attempts` times, until `parse` accepts a reply. Unlike a sheet, a lost reply is asked for again."""
    answer = JudgeAnswer(judge, parse)
    send = partial(sender.send, judge, replace(request, timeout=sender.timeout), answer.usage)
    for attempt in range(attempts):
        try:
            answer.add(reply_of(send))
        except OutcomeUnknown as error:
            answer.failure = str(error)
            if attempt + 1 < attempts:
                sender.pause(attempt)
        except BackendError as error:
            answer.failure = str(error)
            break
        except RunStopped:
            if not answer.unusable:
                raise
            answer.failure = "the run was stopped"
            break
        if answer.value is not None:
            break
    return answer


def reply_of(get: Callable[[], Reply]) -> ChatReply:
    """The reply that `get` returns. A filtered request and a malformed body are replies too, which cannot be used."""
    try:
        reply = get()
    except Refused as error:
        return ChatReply(str(error), "the request was filtered")
    except OutcomeUnknown as error:
        if not error.reply:
            raise
        return ChatReply(error.reply.decode("utf-8", "replace"), str(error))
    assert isinstance(reply, ChatReply)
    return reply
