"""Requesting one image, and recording what became of the request."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NotRequired, Protocol, TypedDict

from curation import __version__
from curation.backends.protocol import BackendError, GeneratedImage, ImageRequest, OutcomeUnknown, Refused
from curation.core.errors import ImageTimeError, InputError
from curation.core.files import write_file
from curation.core.hashing import hash_bytes
from curation.core.images import ImageInfo, check_image
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus, Reason
from curation.evaluate.engine.sender import RequestSender, Usage
from curation.evaluate.records import recorded_parameters
from curation.store.config import ModelConfig
from curation.store.records import now
from curation.store.workspace import Workspace

OUTCOME_UNKNOWN = "its outcome is unknown, and it may have been paid for; --redo-unknown asks again"

_STATUSES: dict[type, OutcomeStatus] = {Refused: OutcomeStatus.REFUSED, OutcomeUnknown: OutcomeStatus.UNKNOWN}


class KnownFields(TypedDict):
    """The part of a request's record that its task gives. `attempts` counts the requests of earlier runs."""

    inputs: Mapping[str, str | None]
    reason: Reason
    attempts: NotRequired[int]


class ImageStore(Protocol):
    """Where the result of a request goes: a sheet's files, or a reference's."""

    name: str

    def begin(self) -> None:
        """Called once, just before the first request is sent."""

    def store_record(self, status: str, details: Mapping[str, object]) -> None: ...
    def store_image(self, image: bytes, info: ImageInfo, details: Mapping[str, object]) -> None: ...


@dataclass
class ImageGeneration:
    """Generates one image. The record is written before the request, so that a crash cannot hide a paid call.

    A reply that holds no usable image is kept in `data/unreadable/`, under `reply_name`.
    """

    workspace: Workspace
    model: ModelConfig
    store: ImageStore
    reply_name: str
    known: KnownFields
    usage: Usage = field(default_factory=Usage)
    _sent_at: str = field(default_factory=now)
    _clock: float = field(default_factory=time.monotonic)

    def run(self, sender: RequestSender, request: ImageRequest) -> Outcome:
        try:
            image = sender.send(
                self.model, request, self.usage, before_request=self._store_unknown, before_retry=self._store_error
            )
        except BackendError as error:
            return self._store_error(error)
        except InputError:
            raise
        except ImageTimeError as error:
            self._store_error(error)
            raise
        assert isinstance(image, GeneratedImage)
        try:
            info = check_image(image.data)
        except InputError as error:
            message = f"the reply is no usable image: {error.findings[0].message}"
            return self._store_error(OutcomeUnknown(message, image.data))
        self.store.store_image(image.data, info, self._record(image))
        return Outcome(self.store.name, OutcomeStatus.DONE)

    def _store_unknown(self) -> None:
        if self.usage.requests == 1:
            self.store.begin()
        self._sent_at, self._clock = now(), time.monotonic()
        error = "the run ended, or is still waiting, with the request in flight"
        self.store.store_record(OutcomeStatus.UNKNOWN, {**self._record(), "seconds": None, "error": error})

    def _store_error(self, error: Exception) -> Outcome:
        status, record = _STATUSES.get(type(error), OutcomeStatus.FAILED), {**self._record(), "error": str(error)}
        if isinstance(error, OutcomeUnknown) and error.reply:
            name = f"{self.reply_name}.{hash_bytes(error.reply)[:8]}.bin"
            path = self.workspace.contained(self.workspace.unreadable_dir / name)
            write_file(path, error.reply, durable=True)
            record["kept_reply"] = path.relative_to(self.workspace.data_dir).as_posix()
        self.store.store_record(status, record)
        return Outcome(self.store.name, status, str(error))

    def _record(self, image: GeneratedImage | None = None) -> dict[str, object]:
        model, image = self.model, image or GeneratedImage(b"")
        return {
            **self.known,
            "backend": model.backend,
            "provider_model": model.provider_model,
            "answered_by": image.answered_by,
            "parameters": recorded_parameters(model),
            "seed": image.seed,
            "time": self._sent_at,
            "seconds": round(time.monotonic() - self._clock, 3),
            "cost": self.usage.cost,
            "attempts": self.known.get("attempts", 0) + self.usage.requests,
            "rewritten_prompt": image.rewritten_prompt,
            "truncation": dict(zip(("tokens", "kept"), image.truncation, strict=True)) if image.truncation else None,
            "notes": [*filter(None, [model.note]), *image.notes],
            "error": None,
            "kept_reply": None,
            "tool_version": __version__,
        }
