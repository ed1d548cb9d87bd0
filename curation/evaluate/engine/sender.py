"""Sending a run's requests: what they cost, retries, and the decision to stop."""

import random
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from curation.backends.calls import Caller, Reply, Request, Service
from curation.backends.protocol import ImageRequest, OutcomeUnknown, Refused, Rejected, TryAgain
from curation.core.errors import ImageTimeError
from curation.store.config import ModelConfig

_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 60.0
_LONGEST_RETRY_AFTER = 900.0
_FAILURES_IN_A_ROW = 24


@dataclass
class Usage:
    """A running total of the requests sent, and of the prices of those that may have been billed."""

    requests: int = 0
    dollars: Fraction = Fraction()  # exact, so that a refund leaves no rounding error behind
    unpriced: int = 0

    @property
    def cost(self) -> float | None:
        return None if self.unpriced else round(float(self.dollars), 6)

    def charge(self, price: float | None, times: int) -> None:
        self.dollars += Fraction(price or 0) * times
        self.unpriced += times if price is None else 0


class Budget:
    """What a run has spent and may spend. Each change is also made to the `Usage` of the task that caused it."""

    def __init__(self, max_cost: float | None) -> None:
        self.max_cost = max_cost
        self.used = Usage()
        self._lock = threading.Lock()

    def reserve(self, price: float | None, usage: Usage) -> bool:
        """Count a request before it is sent, so that those in flight cannot pass the limit together."""
        with self._lock:
            if self.max_cost is not None and round(self.used.dollars + float(price or 0), 6) > self.max_cost:
                return False
            for each in (usage, self.used):
                each.requests += 1
                each.charge(price, 1)
            return True

    def refund(self, price: float | None, usage: Usage) -> None:
        """Take back the price of a request that surely produced nothing."""
        with self._lock:
            for each in (usage, self.used):
                each.charge(price, -1)


class RunStopped(Exception):
    """The run is ending, and the request was not sent."""


class RequestSender:
    """Sends every request of a run. Its threads share one."""

    def __init__(self, caller: Caller, budget: Budget, retries: int, timeout: float) -> None:
        self.timeout = timeout
        self.stopping = threading.Event()
        self.stop_reason: str | None = None
        self.answered = threading.Event()
        self._caller, self.budget, self._retries = caller, budget, retries
        self._lock = threading.Lock()
        self._not_before = 0.0
        self._failures = 0

    def stop(self, reason: str) -> None:
        self.stop_reason = self.stop_reason or reason
        self.stopping.set()

    def stop_if_nothing_succeeds(self) -> None:
        if self._failures >= _FAILURES_IN_A_ROW:
            self.stop(f"{self._failures} requests in a row came to nothing")

    def send(
        self,
        service: Service,
        request: Request,
        usage: Usage,
        *,
        before_request: Callable[[], None] = lambda: None,
        before_retry: Callable[[TryAgain], object] = lambda error: None,
    ) -> Reply:
        """Get one reply, sending again only after a request that surely produced nothing."""
        attempt = 0
        while True:
            try:
                return self._send_once(service, request, usage, before_request)
            except TryAgain as error:
                if attempt == self._retries:
                    raise
                if (error.retry_after or 0) > _LONGEST_RETRY_AFTER:
                    self.stop(f"the server asks for a pause of {error.retry_after:,.0f} seconds")
                    raise
                before_retry(error)
                if error.retry_after is None:
                    self.pause(attempt)
                else:
                    # A rate limit is the account's, so every thread waits.
                    with self._lock:
                        self._not_before = max(self._not_before, time.monotonic() + error.retry_after)
            attempt += 1

    def pause(self, attempt: int) -> None:
        self.stopping.wait(min(_FIRST_PAUSE * 2 ** min(attempt, 16), _LONGEST_PAUSE) * random.uniform(1, 1.5))

    def _send_once(self, service: Service, request: Request, usage: Usage, before: Callable[[], None]) -> Reply:
        while (wait := self._not_before - time.monotonic()) > 0 and not self.stopping.wait(wait):
            pass
        price = service.price
        if isinstance(service, ModelConfig) and isinstance(request, ImageRequest):
            price = service.sheet_price(with_image=request.scaffold is not None)
        if self.stopping.is_set():
            raise RunStopped
        if not self.budget.reserve(price, usage):
            self.stop(f"another request would pass --max-cost ${self.budget.max_cost:,.2f}")
            raise RunStopped
        try:
            before()
            reply = self._caller.call(service, request)
        except Refused:
            self._failures = 0
            raise
        except (OutcomeUnknown, TryAgain, Rejected, ImageTimeError) as error:
            with self._lock:
                self._failures += 1
            if not isinstance(error, OutcomeUnknown):
                self.budget.refund(price, usage)
            if isinstance(error, ImageTimeError):
                self.stopping.set()
            raise
        finally:
            self.answered.set()
        self._failures = 0
        return reply
