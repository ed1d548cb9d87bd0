"""OpenAI's batch format, which `vllm run-batch` shares: one request or one reply on each line of a file."""

import json
from collections.abc import Mapping
from typing import Any, Final

import httpx2

from curation.backends.chat import ChatReply, ChatRequest, chat_body, read_response
from curation.backends.keys import Endpoint
from curation.backends.protocol import OutcomeUnknown
from curation.store.config import JudgeConfig

CHAT_URL: Final = "/v1/chat/completions"
MOST_REQUESTS = 50_000
MOST_BYTES = 200_000_000
DAYS_KEPT = 30
"""How long OpenAI keeps a batch's replies once it has ended."""

# Both err on the high side, so that a request of ours comes to a little over the 8,000 tokens that it has.
_CHARACTERS_A_TOKEN, _TOKENS_AN_IMAGE = 3.5, 1500

_NO_SERVER = Endpoint(url="", key="", foreign=True, key_hint="Check the account that ran the batch.")


def request_line(custom_id: str, judge: JudgeConfig, request: ChatRequest) -> bytes:
    line = {"custom_id": custom_id, "method": "POST", "url": CHAT_URL, "body": chat_body(judge, request)}
    return json.dumps(line).encode("ascii") + b"\n"


def estimated_tokens(request: ChatRequest) -> int:
    """What a request counts for against the cap on queued tokens."""
    texts = [request.system, json.dumps(request.schema), *(part for part in request.parts if isinstance(part, str))]
    images = sum(isinstance(part, bytes) for part in request.parts)
    return round(sum(len(text.encode()) for text in texts) / _CHARACTERS_A_TOKEN) + images * _TOKENS_AN_IMAGE


def is_reply_line(line: object) -> bool:
    return isinstance(line, dict) and isinstance(line.get("custom_id"), str) and bool({"response", "error"} & set(line))


def read_reply_line(line: Mapping[str, Any]) -> ChatReply:
    """The reply on a line. It raises what the same response would raise if it came from a server."""
    response = line["response"] if isinstance(line.get("response"), dict) else {}
    # Older versions of vLLM put the completion itself where others put a status and a body.
    body = response if "choices" in response else response.get("body")
    if error := line.get("error"):
        # vLLM gives a string, an error, or a whole body that holds one.
        body = error if isinstance(error, dict) and "error" in error else {"error": error}
    if body is None:
        raise OutcomeUnknown("the line holds neither a reply nor an error")
    status = response["status_code"] if type(response.get("status_code")) is int else 200
    try:
        return read_response(httpx2.Response(status, text=json.dumps(body)), _NO_SERVER)
    except OutcomeUnknown as failure:
        if status != 200:
            raise
        # An error with no status, such as batch_expired, was not an HTTP 500.
        raise OutcomeUnknown(str(failure).removeprefix("HTTP 500: "), failure.reply) from failure
