"""A vision model behind OpenAI's chat completions API."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from curation.backends.keys import find_endpoint
from curation.backends.openai_client import OPENAI, openai_client, sending
from curation.backends.web import data_url, reading
from curation.core.errors import ImageTimeError
from curation.model.config import JudgeConfig

_BAD_ENDINGS = {"length": "the reply was cut off at the token limit", "content_filter": "the reply was filtered"}


@dataclass(frozen=True)
class ChatRequest:
    """`parts` are text and image files, in order. Without a `schema`, any JSON object is asked for."""

    system: str
    parts: tuple[str | bytes, ...]
    schema: Mapping[str, Any] | None
    timeout: float


@dataclass(frozen=True)
class ChatReply:
    """`problem` says why the text must not be used, however well it may parse."""

    text: str
    problem: str | None = None
    answered_by: str | None = None
    tokens: Mapping[str, int] = field(default_factory=dict)


class Chat:
    def __init__(self, judge: JudgeConfig) -> None:
        if judge.provider != "openai" and not judge.base_url and not os.environ.get(OPENAI.url_env):
            raise ImageTimeError(f'The address of "{judge.provider}" is not known. Give it with --base-url.')
        self._judge = judge
        self._endpoint = find_endpoint(OPENAI, judge.base_url, judge.api_key_env)
        self._completions = openai_client(self._endpoint).chat.completions.with_raw_response

    def ask(self, request: ChatRequest) -> ChatReply:
        parts = [
            {"type": "text", "text": part}
            if isinstance(part, str)
            else {"type": "image_url", "image_url": {"url": data_url(part), "detail": "high"}}
            for part in request.parts
        ]
        messages: Any = [{"role": "system", "content": request.system}, {"role": "user", "content": parts}]
        strict = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": request.schema}}
        fields = {"response_format": strict if request.schema else {"type": "json_object"}, **self._judge.parameters}
        with sending(self._endpoint):
            reply = self._completions.create(
                model=self._judge.model,
                messages=messages,
                extra_body={name: value for name, value in fields.items() if value is not None},
                timeout=request.timeout,
            ).content
        with reading(reply):
            return _read(json.loads(reply))


def _read(body: Any) -> ChatReply:
    choice = body["choices"][0]
    content, refusal = choice["message"].get("content") or "", choice["message"].get("refusal")
    text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
    problem = "the judge refused" if refusal else _BAD_ENDINGS.get(choice.get("finish_reason"))
    usage = body.get("usage") or {}
    tokens = {name: usage[name] for name in ("prompt_tokens", "completion_tokens") if type(usage.get(name)) is int}
    return ChatReply(str(refusal or text), problem, body.get("model"), tokens)
