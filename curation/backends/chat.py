"""A vision model behind OpenAI's chat completions API.

A small local model may write until the timeout unless its parameters set `max_tokens`. SmolVLM-256M in llama.cpp
finished a verdict only with a one-line prompt and a `maxLength` on the schema's texts.
"""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import httpx2

from curation.backends.keys import Endpoint, find_endpoint
from curation.backends.openai_client import OPENAI, openai_client, sending
from curation.backends.protocol import OutcomeUnknown
from curation.backends.web import checked_reply, data_url, reading
from curation.core.errors import ImageTimeError
from curation.store.config import JudgeConfig

_BAD_ENDINGS = {"length": "the reply was cut off at the token limit", "content_filter": "the reply was filtered"}


@dataclass(frozen=True)
class ChatRequest:
    """A question for a judge. `parts` are text and image files. Without a `schema`, any JSON object is asked for,
    unless the reply `is_free_text`.
    """

    system: str
    parts: tuple[str | bytes, ...]
    schema: Mapping[str, object] | None
    timeout: float | None = None
    is_free_text: bool = False


@dataclass(frozen=True)
class ChatReply:
    """A judge's reply. `problem` says why the text must not be used, however well it may parse."""

    text: str
    problem: str | None = None
    answered_by: str | None = None
    tokens: Mapping[str, int] = field(default_factory=dict)


class Chat:
    """A client for one judge."""

    def __init__(self, judge: JudgeConfig) -> None:
        self._judge = judge
        self._endpoint = judge_endpoint(judge)
        self._completions = openai_client(self._endpoint).chat.completions.with_raw_response

    def ask(self, request: ChatRequest) -> ChatReply:
        body = chat_body(self._judge, request)
        with sending(self._endpoint):
            response = self._completions.create(
                model=self._judge.model, messages=[], extra_body=body, timeout=request.timeout
            )
        return read_response(response.http_response, self._endpoint)


def judge_endpoint(judge: JudgeConfig) -> Endpoint:
    if judge.provider != "openai" and not judge.base_url and not os.environ.get(OPENAI.url_env):
        raise ImageTimeError(f'The address of "{judge.provider}" is not known. Give it with --base-url.')
    return find_endpoint(OPENAI, judge.base_url, judge.api_key_env)


def chat_body(judge: JudgeConfig, request: ChatRequest) -> dict[str, object]:
    """The JSON body that is posted for a request."""
    parts = [
        {"type": "text", "text": part}
        if isinstance(part, str)
        else {"type": "image_url", "image_url": {"url": data_url(part), "detail": "high"}}
        for part in request.parts
    ]
    messages = [{"role": "system", "content": request.system}, {"role": "user", "content": parts}]
    strict = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": request.schema}}
    fields = {"response_format": strict if request.schema else {"type": "json_object"}, **judge.parameters}
    fields |= {"response_format": None} if request.is_free_text else {}
    return {"messages": messages, "model": judge.model} | {k: v for k, v in fields.items() if v is not None}


def read_response(response: httpx2.Response, endpoint: Endpoint) -> ChatReply:
    reply = checked_reply(response, endpoint)
    with reading(reply):
        return _read_completion(json.loads(reply))


def _read_completion(body: Any) -> ChatReply:
    choice = body["choices"][0]
    if choice.get("finish_reason") in ("error", "abort"):
        raise OutcomeUnknown("the server broke off the reply")
    content, refusal = choice["message"].get("content") or "", choice["message"].get("refusal")
    text = (
        content if isinstance(content, str) else "".join(part.get("text", "") for part in content if _is_answer(part))
    )
    problem = "the judge refused" if refusal else _BAD_ENDINGS.get(choice.get("finish_reason"))
    usage = body.get("usage") or {}
    tokens = {name: usage[name] for name in ("prompt_tokens", "completion_tokens") if type(usage.get(name)) is int}
    return ChatReply(str(refusal or text), problem, body.get("model"), tokens)


def _is_answer(part: Any) -> bool:
    return not part.get("thought") and not part.get("type", "").startswith(("think", "reason"))
