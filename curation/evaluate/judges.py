"""Who judges, and asking until a reply can be used."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from curation import __version__
from curation.backends.chat import ChatReply, ChatRequest
from curation.backends.protocol import BackendError, OutcomeUnknown, Refused
from curation.core.errors import ImageTimeError
from curation.core.names import safe_name, slug
from curation.evaluate.claims import now
from curation.evaluate.one_generation import recorded_parameters
from curation.evaluate.replies import LONGEST_REPLY, UnusableReply
from curation.evaluate.sending import Meter, Sender, Stopped
from curation.model.config import Config, JudgeConfig
from curation.model.sheets import DONE, FAILED
from curation.model.verdicts import UNSCORED

ATTEMPTS = 3


def choose_judge(
    config: Config, name: str | None, base_url: str | None, api_key_env: str | None, price: float | None
) -> JudgeConfig:
    """The configured judge, with whatever is given in its place. A configured key never goes to another server."""
    judge = config.judge
    if name and slug(name) != judge.name:
        provider, _, model = name.partition("/")
        if not slug(provider) or not slug(model):
            raise ImageTimeError(f'Name a judge as PROVIDER/MODEL, such as openai/{judge.model}, not "{name}".')
        same_server = (judge.base_url, judge.api_key_env) if provider == judge.provider else (None, None)
        judge = JudgeConfig(provider, model, *same_server)
    if base_url and base_url != judge.base_url:
        judge = replace(judge, base_url=base_url, api_key_env=None)
    if price is not None and not 0 <= price < 1e9:
        raise ImageTimeError(f"--price must be a number of at least 0, not {price}.")
    safe_name(judge.name, "judge")
    return replace(judge, api_key_env=api_key_env or judge.api_key_env, price=judge.price if price is None else price)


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
