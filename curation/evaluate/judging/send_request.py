"""Sending a request to a judge, until a reply can be used."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from curation.backends.calls import Reply
from curation.backends.chat import ChatReply, ChatRequest
from curation.backends.protocol import BackendError, OutcomeUnknown, Refused
from curation.evaluate.engine.retries import RequestSender, RunStopped
from curation.evaluate.judging.answer import JudgeAnswer
from curation.evaluate.judging.parse_reply import T
from curation.store.config import JudgeConfig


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
