"""Black Forest Labs' API: submit a task, poll it, download the result."""

import base64
import time
from contextlib import suppress
from typing import Any

import httpx2

from curation.backends.keys import Vendor, find_endpoint
from curation.backends.protocol import Backend, GeneratedImage, ImageRequest, OutcomeUnknown, Refused
from curation.backends.web import checked_reply, download, new_client, reading, transport_error
from curation.store.config import ModelConfig

_BFL = Vendor("https://api.bfl.ai", "BFL_BASE_URL", ("BFL_API_KEY",))
_REFUSALS = ("Request Moderated", "Content Moderated")
_LOST = ("Error", "Failed", "Task not found")
_LONGEST_PAUSE = 2.0


def create(model: ModelConfig) -> Backend:
    return _BflImages(model)


class _BflImages:
    """A client for one BFL model. The parameters are fields of the request."""

    def __init__(self, model: ModelConfig) -> None:
        self._parameters = model.parameters
        self._endpoint = find_endpoint(_BFL, model.base_url, model.api_key_env)
        self._url = httpx2.URL(f"{self._endpoint.url.rstrip('/').removesuffix('/v1')}/v1/{model.provider_model}")
        self._client = new_client()

    def generate(self, request: ImageRequest) -> GeneratedImage:
        fields = {"seed": request.seed, **self._parameters, "prompt": request.prompt}
        if request.scaffold:
            fields["input_image"] = base64.b64encode(request.scaffold).decode("ascii")
        try:
            task = self._client.post(self._url, json=fields, headers=self._headers(self._url), timeout=request.timeout)
        except httpx2.RequestError as error:
            raise transport_error(error) from error
        checked_reply(task, self._endpoint)
        # The task is paid for from here on, so nothing below may lead to another.
        with reading(task.content):
            result = self._wait(httpx2.URL(task.json()["polling_url"]), request.timeout, task.content)
            used = result.get("prompt") or request.prompt
            return GeneratedImage(
                download(self._client, result["sample"], request.timeout),
                seed=fields["seed"],
                rewritten_prompt=None if used.strip() == request.prompt.strip() else used,
            )

    def _wait(self, url: httpx2.URL, timeout: float, task: bytes) -> Any:
        deadline, pause = time.monotonic() + timeout, 0.1
        while (left := deadline - time.monotonic()) > 0:
            state: Any = {}
            with suppress(httpx2.RequestError, ValueError):
                state = self._client.get(url, headers=self._headers(url), timeout=left).json()
            if (status := state.get("status")) == "Ready":
                return state["result"]
            if status in _REFUSALS:
                raise Refused(f"{status}: {state['details']}" if state.get("details") else status)
            if status in _LOST:
                raise OutcomeUnknown(f'the task ended as "{status}"', task)
            time.sleep(min(pause, left))
            pause = min(pause * 2, _LONGEST_PAUSE)
        raise OutcomeUnknown("the task was not ready in time", task)

    def _headers(self, url: httpx2.URL) -> dict[str, str]:
        """The reply names the address to poll, which for BFL is a regional host. No other host gets the key."""
        home = self._url
        regional = url.scheme == "https" and url.host.endswith(".bfl.ai") and home.host.endswith(".bfl.ai")
        at_home = (url.scheme, url.netloc) == (home.scheme, home.netloc)
        return {"x-key": self._endpoint.key} if regional or at_home else {}
