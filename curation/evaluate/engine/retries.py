"""What the threads of one run share: the budget, the backoff and the decision to stop."""

import random
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from curation.backends.calls import Caller, Reply, Request, Service
from curation.backends.protocol import OutcomeUnknown, Refused, Rejected, TryAgain
from curation.core.errors import ImageTimeError
from curation.evaluate.engine.outcomes import total_cost

TIMEOUT = 600.0
RETRIES = 5

_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 60.0
_LONGEST_RETRY_AFTER = 900.0
_FAILURES_IN_A_ROW = 24


@dataclass(frozen=True)
class RunOptions:
    """The options that every paid command takes. `generate` describes them."""

    limit: int | None
    dry_run: bool
    max_cost: float | None
    concurrency: int | None
    timeout: float
    retries: int
    scheduler: str | None

    def __post_init__(self) -> None:
        for name, least in (("limit", 0), ("max_cost", 0), ("concurrency", 1), ("timeout", 0.001), ("retries", 0)):
            if (value := getattr(self, name)) is not None and not least <= value < 1e9:
                raise ImageTimeError(f"--{name.replace('_', '-')} must be a number of at least {least}, not {value}.")


class Stopped(Exception):
    """The run is ending, and the request was not sent."""


@dataclass
class Meter:
    """How many requests were sent, and the price of each that may have been billed."""

    requests: int = 0
    prices: list[float | None] = field(default_factory=list)

    @property
    def cost(self) -> float | None:
        return total_cost(self.prices)


class Sender:
    def __init__(self, caller: Caller, options: RunOptions) -> None:
        self.options = options
        self.meter = Meter()
        self.stopping = threading.Event()
        self.stop_reason: str | None = None
        self.answered = threading.Event()
        self._caller = caller
        self._lock = threading.Lock()
        self._not_before = 0.0
        self._failures = 0

    def stop(self, reason: str) -> None:
        self.stop_reason = self.stop_reason or reason
        self.stopping.set()

    def stop_if_hopeless(self) -> None:
        if self._failures >= _FAILURES_IN_A_ROW:
            self.stop(f"{self._failures} requests in a row came to nothing")

    def send(
        self,
        service: Service,
        request: Request,
        meter: Meter,
        *,
        before: Callable[[], None] = lambda: None,
        deferred: Callable[[TryAgain], object] = lambda error: None,
    ) -> Reply:
        """Get one reply, asking again only after a request that surely produced nothing.

        `before` runs ahead of each request, and `deferred` ahead of each wait for another.
        """
        attempt = 0
        while True:
            try:
                return self._send_once(service, request, meter, before)
            except TryAgain as error:
                if attempt == self.options.retries:
                    raise
                if (error.retry_after or 0) > _LONGEST_RETRY_AFTER:
                    self.stop(f"the server asks for a pause of {error.retry_after:,.0f} seconds")
                    raise
                deferred(error)
                if error.retry_after is None:
                    self.pause(attempt)
                else:
                    # A rate limit is the account's, so every thread waits.
                    with self._lock:
                        self._not_before = max(self._not_before, time.monotonic() + error.retry_after)
            attempt += 1

    def pause(self, attempt: int) -> None:
        self.stopping.wait(min(_FIRST_PAUSE * 2 ** min(attempt, 16), _LONGEST_PAUSE) * random.uniform(1, 1.5))

    def _send_once(self, service: Service, request: Request, meter: Meter, before: Callable[[], None]) -> Reply:
        while (wait := self._not_before - time.monotonic()) > 0 and not self.stopping.wait(wait):
            pass
        self._book(service.price, meter)
        try:
            before()
            reply = self._caller.call(service, request)
        except Refused:
            self._failures = 0
            raise
        except OutcomeUnknown:
            self._failures += 1
            raise
        except (TryAgain, Rejected, ImageTimeError) as error:
            with self._lock:
                self._failures += 1
                for each in (meter, self.meter):
                    each.prices.remove(service.price)
            if isinstance(error, ImageTimeError):
                self.stopping.set()
            raise
        finally:
            self.answered.set()
        self._failures = 0
        return reply

    def _book(self, price: float | None, meter: Meter) -> None:
        """Count a request before it is sent, so that those in flight cannot pass the budget together."""
        with self._lock:
            budget = self.options.max_cost
            if budget is not None and (total_cost([*self.meter.prices, price]) or 0) > budget:
                self.stop(f"another request would pass --max-cost ${budget:,.2f}")
            if self.stopping.is_set():
                raise Stopped
            for each in (meter, self.meter):
                each.requests += 1
                each.prices.append(price)
