"""Counting requests and dollars, and keeping a run within `--max-cost`."""

import threading
from dataclasses import dataclass
from fractions import Fraction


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
