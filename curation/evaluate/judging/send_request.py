"""Asking a judge until its reply can be used."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from curation import __version__
from curation.backends.chat import ChatReply, ChatRequest
from curation.backends.protocol import BackendError, OutcomeUnknown, Refused
from curation.core.errors import ImageTimeError
from curation.evaluate.engine.retries import Meter, Sender, Stopped
from curation.evaluate.judging.parse_reply import LONGEST_REPLY, UnusableReply
from curation.evaluate.records import now, recorded_parameters
from curation.model.config import JudgeConfig
from curation.model.sheets import DONE, FAILED
from curation.model.verdicts import UNSCORED

ATTEMPTS = 3


@dataclass
class Answer:
    """`value` is None if no reply could be used. `failure` is what ended the asking with attempts to spare."""

    judge: JudgeConfig
    value: Any = None
    failure: str | None = None
    answered_by: str | None = None
    unusable: list[dict[str, str]] = field(default_factory=list)
    tokens: Counter[str] = field(default_factory=Counter)
    meter: Meter = field(default_factory=Meter)

    @property
    def outcome(self) -> tuple[str, str]:
        """The item's status and message. What failed is asked again by the next run, and what is unscored is not."""
        if self.value is not None:
            return DONE, ""
        return (FAILED, self.failure) if self.failure else (UNSCORED, self.unusable[-1]["problem"])

    def provenance(self) -> dict[str, Any]:
        return {
            "provider_model": self.judge.model,
            "answered_by": self.answered_by,
            "parameters": recorded_parameters(self.judge),
            "time": now(),
            "attempts": self.meter.requests,
            "tokens": dict(self.tokens),
            "cost": self.meter.cost,
            "unusable_replies": self.unusable,
            "interrupted": self.value is None and self.failure is not None,
            "tool_version": __version__,
        }


def ask(
    sender: Sender, judge: JudgeConfig, request: ChatRequest, read: Callable[[str], object], attempts: int
) -> Answer:
    """Ask up to `attempts` times, until `read` accepts a reply. Unlike a sheet, a lost reply may be asked for again."""
    answer = Answer(judge)
    for attempt in range(attempts):
        try:
            reply = _reply(sender, request, answer)
        except OutcomeUnknown as error:
            answer.failure = str(error)
            if attempt + 1 < attempts:
                sender.pause(attempt)
            continue
        except BackendError as error:
            answer.failure = str(error)
            break
        except Stopped:
            if not answer.unusable:
                raise
            answer.failure = "the run was stopped"
            break
        try:
            if reply.problem:
                raise UnusableReply(reply.problem)
            answer.value = read(reply.text)
            break
        except UnusableReply as error:
            answer.unusable.append({"problem": str(error), "text": reply.text[:LONGEST_REPLY]})
    return answer


def require_attempts(attempts: int) -> int:
    if attempts < 1:
        raise ImageTimeError(f"--attempts must be a number of at least 1, not {attempts}.")
    return attempts


def _reply(sender: Sender, request: ChatRequest, answer: Answer) -> ChatReply:
    try:
        reply = sender.send(answer.judge, request, answer.meter)
    except Refused as error:
        return ChatReply(str(error), "the request was filtered")
    except OutcomeUnknown as error:
        if not error.reply:
            raise
        return ChatReply(error.reply.decode("utf-8", "replace"), str(error))
    assert isinstance(reply, ChatReply)
    answer.answered_by = reply.answered_by
    answer.tokens.update(reply.tokens)
    return reply
