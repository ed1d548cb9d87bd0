"""Gemini's image models, through `google-genai`."""

import threading
from typing import TYPE_CHECKING, Any

import httpx2

from curation.backends.extras import require_extra
from curation.backends.keys import Vendor, find_endpoint
from curation.backends.protocol import Backend, GeneratedImage, ImageRequest, OutcomeUnknown, Refused
from curation.backends.web import checked_reply, media_type, new_client, reading, transport_error
from curation.core.errors import ImageTimeError
from curation.store.config import ModelConfig

if TYPE_CHECKING:
    from google.genai.types import GenerateContentConfig, GenerateContentResponse

_GOOGLE = Vendor(
    "https://generativelanguage.googleapis.com/", "GOOGLE_GEMINI_BASE_URL", ("GOOGLE_API_KEY", "GEMINI_API_KEY")
)
# The finish reasons of a content filter. Any other ending without an image is a fault.
_REFUSALS = (
    *("SAFETY", "PROHIBITED_CONTENT", "RECITATION", "BLOCKLIST", "SPII", "ESCALATION", "MODEL_ARMOR"),
    *("IMAGE_SAFETY", "IMAGE_PROHIBITED_CONTENT", "IMAGE_RECITATION"),
)


def create(model: ModelConfig) -> Backend:
    require_extra("google", "google.genai")
    return _GoogleImages(model)


class _GoogleImages:
    """A client for one Gemini model. The parameters are fields of `GenerateContentConfig`."""

    def __init__(self, model: ModelConfig) -> None:
        from google import genai

        self._model = model
        self._endpoint = find_endpoint(_GOOGLE, model.base_url, model.api_key_env)
        if (self._config(seed=0, timeout=1).candidate_count or 1) != 1:
            raise ImageTimeError("The protocol allows one generation a case. Remove the parameter candidate_count.")
        # The SDK drops a reply that it cannot parse, so each thread's last one is noted on its way in.
        self._last = last = threading.local()
        http = new_client(event_hooks={"response": [lambda response: setattr(last, "response", response)]})
        options = genai.types.HttpOptions(base_url=self._endpoint.url, httpx_client=http)
        self._client = genai.Client(vertexai=False, api_key=self._endpoint.key, http_options=options)

    def generate(self, request: ImageRequest) -> GeneratedImage:
        from google.genai.types import Part

        contents: Any = [request.prompt]
        if request.scaffold:
            contents.insert(0, Part.from_bytes(data=request.scaffold, mime_type=media_type(request.scaffold)))
        config = self._config(request.seed, request.timeout)
        self._last.response = None
        try:
            response = self._client.models.generate_content(
                model=self._model.provider_model, contents=contents, config=config
            )
        except httpx2.RequestError as error:
            raise transport_error(error) from error
        except Exception as error:
            if (raw := self._last.response) is None:
                raise
            reply = checked_reply(raw, self._endpoint)
            raise OutcomeUnknown(f"the reply is malformed ({type(error).__name__})", reply) from error
        with reading(reply := checked_reply(self._last.response, self._endpoint)):
            return GeneratedImage(_image(response, reply), seed=config.seed, answered_by=response.model_version)

    def _config(self, seed: int, timeout: float) -> "GenerateContentConfig":
        from google.genai.types import GenerateContentConfig

        once = {"timeout": max(1, round(timeout * 1000)), "retry_options": {"attempts": 1}}
        fixed = {"http_options": once, "automatic_function_calling": {"disable": True}}
        try:
            return GenerateContentConfig.model_validate({"seed": seed, **self._model.parameters, **fixed})
        except ValueError as error:
            raise ImageTimeError(f"The parameters do not suit Gemini: {error}") from error


def _image(response: "GenerateContentResponse", reply: bytes) -> bytes:
    if (feedback := response.prompt_feedback) and feedback.block_reason:
        raise Refused(f"the prompt was blocked: {feedback.block_reason.value}")
    candidate = (response.candidates or [])[0]
    # A thinking model may send drafts before its answer.
    parts = [part for part in response.parts or () if not part.thought]
    for part in parts:
        if part.inline_data and part.inline_data.data:
            return part.inline_data.data
    if candidate.finish_reason is None:
        raise LookupError("neither an image nor a reason")
    ending, words = candidate.finish_reason.value, " ".join(part.text or "" for part in parts).strip()
    if ending == "PUP_LIMITED_DISABLED":
        raise ImageTimeError(f"Google has limited or disabled the account ({ending}). Restore it, or use another key.")
    # A model that ends normally, with words in place of an image, has declined.
    if ending in _REFUSALS or (ending == "STOP" and words):
        raise Refused(f"no image: {ending} {words}")
    raise OutcomeUnknown(f"no image: {ending} {words}", reply)
