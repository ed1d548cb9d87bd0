"""Stating a run's cost before its first request, and asking first where the user may not expect that cost."""

import logging
import os
from collections import Counter, defaultdict
from collections.abc import Mapping

from curation.core.asking import ask
from curation.core.errors import ImageTimeError
from curation.core.text import estimate, plural
from curation.evaluate.engine.outcomes import Reason
from curation.evaluate.engine.task import Task
from curation.evaluate.options import RunOptions

_AGREED = ("1", "true", "yes")

_log = logging.getLogger(__name__)


def require_consent(due: Mapping[Task, Reason], options: RunOptions, *, share_of_price: float = 1) -> None:
    """Raises `ImageTimeError` if the run needs the user's agreement, and does not get it."""
    prices = defaultdict(list)
    for task, reason in due.items():
        price = task.price(reason)
        prices[task.services(reason)[0].name].append(price and price * share_of_price)
    parts = "; ".join(f"{name}: {len(own):,} for {estimate(own)}" for name, own in prices.items())
    total = estimate([price for own in prices.values() for price in own])
    plan = f"{plural(len(due), 'item')} to request, at a cost of {total} ({parts if len(prices) > 1 else min(prices)})."
    surprises = Counter(surprise for task, reason in due.items() for surprise in task.surprises(reason))
    if options.yes or options.max_cost is not None or os.environ.get("IMAGETIME_YES", "").lower() in _AGREED:
        surprises.clear()
    if not surprises:
        _log.info("%s", plan)
        return
    text = "\n".join([plan, *(f"  {count:,} would {surprise}" for surprise, count in surprises.items())])
    if (agreed := ask(f"{text}\nGo ahead?")) is None:
        raise ImageTimeError(f"{text}\nNothing was sent. To go ahead, give --yes or --max-cost. --dry-run lists them.")
    if not agreed:
        raise ImageTimeError("Nothing was sent.")
