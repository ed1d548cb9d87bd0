"""OpenAI's image API, and servers that copy it."""

import base64
import json

import httpx2

from curation.backends.keys import find_endpoint
from curation.backends.openai_client import OPENAI, openai_client, sending
from curation.backends.protocol import Backend, GeneratedImage, ImageRequest
from curation.backends.web import checked_reply, data_url, download, media_type, new_client, reading
from curation.core.errors import ImageTimeError
from curation.store.config import ModelConfig


def create(model: ModelConfig) -> Backend:
    return _OpenAIImages(model)


class _OpenAIImages:
    """A client for one model. The parameter `scaffold_field` names the field for a server without `images/edits`."""

    def __init__(self, model: ModelConfig) -> None:
        self._model = model.provider_model
        self._parameters = dict(model.parameters)
        self._scaffold_field = self._parameters.pop("scaffold_field", None)
        if self._parameters.get("n", 1) != 1:
            raise ImageTimeError("The protocol allows one generation a case. Remove the parameter n.")
        self._endpoint = find_endpoint(OPENAI, model.base_url, model.api_key_env)
        self._images = openai_client(self._endpoint).images.with_raw_response

    def generate(self, request: ImageRequest) -> GeneratedImage:
        with sending(self._endpoint):
            reply = checked_reply(self._send(request), self._endpoint)
        with reading(reply):
            body = json.loads(reply)
            image = body["data"][0]
            if image.get("b64_json"):
                data = base64.b64decode(image["b64_json"].rpartition(",")[2])
            else:
                with new_client() as client:
                    data = download(client, image["url"], request.timeout)
            revised = image.get("revised_prompt") or request.prompt
            return GeneratedImage(
                data,
                seed=self._parameters.get("seed"),
                answered_by=body.get("model"),
                rewritten_prompt=None if revised == request.prompt else revised,
            )

    def _send(self, request: ImageRequest) -> httpx2.Response:
        fields, scaffold = dict(self._parameters), request.scaffold
        if scaffold and not self._scaffold_field:
            kind = media_type(scaffold)
            file = (f"scaffold.{kind.removeprefix('image/')}", scaffold, kind)
            return self._images.edit(
                model=self._model, prompt=request.prompt, image=file, extra_body=fields, timeout=request.timeout
            ).http_response
        if scaffold:
            fields[self._scaffold_field] = data_url(scaffold)
        return self._images.generate(
            model=self._model, prompt=request.prompt, extra_body=fields, timeout=request.timeout
        ).http_response
