"""Sending requests from the workers of a Dask cluster. Prompts and images travel as bytes, so no disk is shared."""

import asyncio
import time
import uuid
from contextlib import suppress
from typing import Any

from curation.backends.calls import LocalCaller, Reply, Request, Service
from curation.backends.extras import require_extra
from curation.backends.protocol import BackendError, OutcomeUnknown, TryAgain
from curation.core.errors import ImageTimeError

_CONNECT_SECONDS = 15
_SECONDS_WITHOUT_WORKERS = 120
_LOST = "its worker was lost"

_ON_WORKER = LocalCaller()
"""Lives as long as a worker's process, which is why a model is loaded once a worker."""


class ClusterCaller:
    def __init__(self, address: str) -> None:
        require_extra("dask", "distributed")
        from distributed import Client

        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ImageTimeError(f"There is no Dask scheduler at {address}: {error}") from error

    def check(self, service: Service) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
            problems = self._client.run(_check, service)
        except Exception as error:
            message = f"The cluster needs a worker, and imagetime-curation on every worker: {error}"
            raise ImageTimeError(message) from error
        for worker, problem in problems.items():
            if problem:
                raise ImageTimeError(f"On the worker {worker}: {problem}")

    def prepare(self, service: Service, concurrency: int | None) -> int:
        return concurrency or max(1, sum(self._client.nthreads().values()))

    def call(self, service: Service, request: Request) -> Reply:
        from distributed import Event

        key = f"imagetime-{uuid.uuid4().hex}"
        try:
            begun = Event(key, client=self._client)
            # `submit` does not notice a dead scheduler, and would leave this item's outcome in doubt.
            begun.clear()
            # An object, so that Dask does not search the arguments for tasks of its own.
            future = self._client.submit(_WorkerCall(service, request, key), key=key, retries=0, pure=False)
        except Exception as error:
            raise ImageTimeError(f"The Dask scheduler was lost: {error}") from error
        try:
            result = self._result(future)
        except Exception as error:
            result = OutcomeUnknown(f"{_LOST} ({type(error).__name__})")
            with suppress(Exception):
                future.cancel()
                if not begun.is_set():
                    result = error if isinstance(error, ImageTimeError) else TryAgain(f"{_LOST} before it began")
        else:
            with suppress(Exception):
                future.cancel()
                begun.clear()
        if isinstance(result, Exception):
            raise result
        return result

    def close(self) -> None:
        self._client.close()

    def _result(self, future: Any) -> Reply | Exception:
        last_worker = time.monotonic()
        while time.monotonic() - last_worker < _SECONDS_WITHOUT_WORKERS:
            with suppress(TimeoutError):
                result: Reply | Exception = future.result(timeout=5)
                return result
            if self._client.nthreads():
                last_worker = time.monotonic()
        raise ImageTimeError("The cluster has no workers left. Start some; the same command carries on.")


class _WorkerCall:
    """A request that runs at most once.

    Dask runs a task again when its worker dies, whatever `retries` says. So the task first sets an event, which
    lives on the scheduler, and a second run that finds it set asks nothing.
    """

    def __init__(self, service: Service, request: Request, key: str) -> None:
        self._service, self._request, self._key = service, request, key

    def __call__(self) -> Reply | Exception:
        try:
            return _ON_WORKER.call(self._service, self._request, before=self._begin)
        except (BackendError, ImageTimeError) as error:
            return error

    def _begin(self) -> None:
        from distributed import Event, get_client

        begun = Event(self._key, client=get_client())
        if begun.is_set():
            raise OutcomeUnknown(_LOST)
        begun.set()


async def _check(service: Service) -> str | None:
    try:
        # In a thread, since a worker whose event loop is held up is taken for dead.
        await asyncio.to_thread(_ON_WORKER.check, service)
    except ImageTimeError as error:
        return str(error)
    return None
