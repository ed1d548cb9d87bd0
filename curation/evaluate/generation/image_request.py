"""The strict protocol for one image: a record that is true at every moment, and nothing paid for thrown away."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from curation import __version__
from curation.backends.protocol import BackendError, GeneratedImage, ImageRequest, OutcomeUnknown, Refused
from curation.core.errors import ImageTimeError, InputError
from curation.core.files import write_file
from curation.core.hashing import hash_bytes
from curation.core.images import ImageInfo, check_image
from curation.evaluate.engine.retries import Meter, Sender
from curation.evaluate.records import now, recorded_parameters
from curation.model.config import ModelConfig
from curation.model.sheets import DONE, FAILED, REFUSED, UNKNOWN
from curation.model.workspace import Workspace

LOST = "its outcome is unknown, and it may have been paid for; --redo-unknown asks again"


@dataclass(frozen=True)
class Destination:
    """Where an outcome goes. `make_room` runs once, when the first request is about to be sent."""

    name: str
    make_room: Callable[[], object]
    store_record: Callable[[str, Mapping[str, Any]], object]
    store_image: Callable[[bytes, ImageInfo, Mapping[str, Any]], object]


class Generation:
    """`known` is what the caller adds to the record: the inputs, the reason, and any earlier `attempts`."""

    def __init__(
        self, workspace: Workspace, model: ModelConfig, destination: Destination, known: Mapping[str, Any]
    ) -> None:
        self._workspace, self._model, self._destination, self._known = workspace, model, destination, known
        self._meter = Meter()
        self._sent_at, self._clock = now(), time.monotonic()

    def run(self, sender: Sender, request: ImageRequest) -> tuple[str, str]:
        """The status that was recorded, and why there is no image if there is none."""
        try:
            image = sender.send(self._model, request, self._meter, before=self._announce, deferred=self._fail)
        except BackendError as error:
            return self._fail(error), str(error)
        except InputError:
            raise
        except ImageTimeError as error:
            self._fail(error)
            raise
        assert isinstance(image, GeneratedImage)
        try:
            info = check_image(image.data)
        except InputError as error:
            message = f"the reply is no usable image: {error.findings[0].message}"
            return self._fail(OutcomeUnknown(message, image.data)), message
        self._destination.store_image(image.data, info, self._details(image))
        return DONE, ""

    def _announce(self) -> None:
        if self._meter.requests == 1:
            self._destination.make_room()
        self._sent_at, self._clock = now(), time.monotonic()
        lost = {"seconds": None, "error": "the run ended, or is still waiting, with the request in flight"}
        self._destination.store_record(UNKNOWN, {**self._details(), **lost})

    def _fail(self, error: Exception) -> str:
        status = REFUSED if isinstance(error, Refused) else UNKNOWN if isinstance(error, OutcomeUnknown) else FAILED
        details = {**self._details(), "error": str(error)}
        if isinstance(error, OutcomeUnknown) and error.reply:
            name = f"{self._destination.name}.{hash_bytes(error.reply)[:8]}.bin"
            path = self._workspace.contained(self._workspace.unreadable_dir / name)
            write_file(path, error.reply, durable=True)
            details["kept_reply"] = path.relative_to(self._workspace.data_dir).as_posix()
        self._destination.store_record(status, details)
        return status

    def _details(self, image: GeneratedImage | None = None) -> dict[str, Any]:
        model, image = self._model, image or GeneratedImage(b"")
        return {
            **self._known,
            "backend": model.backend,
            "provider_model": model.provider_model,
            "answered_by": image.answered_by,
            "parameters": recorded_parameters(model),
            "seed": image.seed,
            "time": self._sent_at,
            "seconds": round(time.monotonic() - self._clock, 3),
            "cost": self._meter.cost,
            "attempts": self._known.get("attempts", 0) + self._meter.requests,
            "rewritten_prompt": image.rewritten_prompt,
            "truncation": dict(zip(("tokens", "kept"), image.truncation, strict=True)) if image.truncation else None,
            "notes": [*filter(None, [model.note]), *image.notes],
            "error": None,
            "kept_reply": None,
            "tool_version": __version__,
        }
