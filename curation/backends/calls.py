"""Sending one request from this process. Whatever leaves this module has had its keys removed."""

import gc
import logging
import threading
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from importlib.metadata import entry_points
from typing import Protocol

from curation.backends.chat import Chat, ChatReply, ChatRequest
from curation.backends.protocol import (
    Backend,
    GeneratedImage,
    ImageRequest,
    LocalBackend,
    OutcomeUnknown,
    Refused,
    Rejected,
    TryAgain,
)
from curation.core.cleaning import Redactor
from curation.core.errors import ImageTimeError
from curation.core.names import did_you_mean
from curation.store.config import JudgeConfig, ModelConfig

Service = ModelConfig | JudgeConfig
Request = ImageRequest | ChatRequest
Reply = GeneratedImage | ChatReply

_GROUP = "imagetime.backends"
_THREADS = 4
_MESSAGE_LENGTH = 600
_IMAGE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF")

_log = logging.getLogger(__name__)


class Caller(Protocol):
    """Where requests are sent from: this process, or the workers of a cluster."""

    def check(self, service: Service) -> None:
        """Raise `ImageTimeError` if a key or a package is missing. Nothing is sent, and no weights are loaded."""

    def prepare(self, service: Service, concurrency: int | None) -> int:
        """Get ready for a series of requests, and say how many to send at once."""

    def call(self, service: Service, request: Request) -> Reply:
        """Send a request once. Raises only `BackendError` and `ImageTimeError`."""

    def close(self) -> None: ...


class LocalCaller:
    """Keeps a client for each service, and the weights of one local model at a time."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._clients: dict[str, Backend | Chat] = {}
        self._loaded: str | None = None

    def check(self, service: Service) -> None:
        self._client(service, load=False)

    def prepare(self, service: Service, concurrency: int | None) -> int:
        if not isinstance(self._client(service, load=True), LocalBackend):
            return concurrency or _THREADS
        if concurrency not in (None, 1):
            _log.warning("Ignoring --concurrency for %s: a local model takes one request at a time.", service.name)
        return 1

    def call(self, service: Service, request: Request, before: Callable[[], None] = lambda: None) -> Reply:
        """`before` runs at the last moment at which nothing has been asked of the model."""
        redactor = Redactor(service.api_key_env)
        is_local = isinstance(self._client(service, load=False), LocalBackend)
        with self._lock if is_local else nullcontext():
            client = self._client(service, load=True)
            before()
            try:
                return redacted_reply(_send(client, request), redactor)
            except Exception as error:
                failure = redacted_error(error, redactor)
        # Raised out here, so that the original, with its headers and its body, is not chained to it.
        raise failure

    def close(self) -> None:
        self._clients.clear()

    def _client(self, service: Service, *, load: bool) -> Backend | Chat:
        key = repr(service)
        with self._lock:
            try:
                if key not in self._clients:
                    self._clients[key] = Chat(service) if isinstance(service, JudgeConfig) else _create(service)
                client = self._clients[key]
                if load and isinstance(client, LocalBackend) and self._loaded != key:
                    self._clients.pop(self._loaded or "", None)
                    self._loaded = None
                    gc.collect()
                    client.load()
                    self._loaded = key
                return client
            except Exception as error:
                message = Redactor(service.api_key_env).text(_describe(error))
        raise ImageTimeError(f"{service.name} cannot be used. {message}")


def _create(model: ModelConfig) -> Backend:
    points = entry_points(group=_GROUP)
    if (name := model.backend or "") not in points.names:
        known = f"Those installed are {', '.join(sorted(points.names))}."
        raise ImageTimeError(f'There is no back end "{name}". {known} {did_you_mean(name, points.names)}'.strip())
    backend: Backend = points[name].load()(model)
    return backend


def _send(client: Backend | Chat, request: Request) -> Reply:
    if isinstance(client, Chat):
        assert isinstance(request, ChatRequest)
        return client.ask(request)
    assert isinstance(request, ImageRequest)
    return client.generate(request)


def redacted_reply(reply: Reply, redactor: Redactor) -> Reply:
    answered_by = redactor.optional(reply.answered_by)
    if isinstance(reply, ChatReply):
        return replace(reply, text=redactor.text(reply.text), answered_by=answered_by)
    return replace(
        reply,
        data=reply.data if reply.data.startswith(_IMAGE_STARTS) else redactor.data(reply.data),
        seed=None if reply.seed is None else int(reply.seed),
        answered_by=answered_by,
        rewritten_prompt=redactor.optional(reply.rewritten_prompt),
        notes=tuple(map(redactor.text, reply.notes)),
    )


def redacted_error(error: Exception, redactor: Redactor) -> Exception:
    # Shortened last, since half a key would no longer be recognised.
    message = " ".join(redactor.text(_describe(error)).split())[:_MESSAGE_LENGTH]
    if isinstance(error, TryAgain):
        return TryAgain(message, error.retry_after)
    for kind in (Refused, Rejected, ImageTimeError):
        if isinstance(error, kind):
            return kind(message)
    return OutcomeUnknown(message, redactor.data(error.reply) if isinstance(error, OutcomeUnknown) else b"")


def _describe(error: Exception) -> str:
    is_ours = isinstance(error, Refused | Rejected | TryAgain | OutcomeUnknown | ImageTimeError)
    return str(error) if is_ours else f"{type(error).__name__}: {error}"
