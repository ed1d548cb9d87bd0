"""Stating a run's cost before its first request, and asking first where the user may not expect that cost."""

import logging
from collections import Counter, defaultdict
from collections.abc import Mapping

from curation.core.asking import is_agreed_beforehand, require_agreement
from curation.core.text import estimate, plural
from curation.evaluate.engine.outcomes import Reason
from curation.evaluate.engine.task import Task
from curation.evaluate.options import RunOptions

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
    if options.yes or options.max_cost is not None or is_agreed_beforehand():
        surprises.clear()
    if not surprises:
        _log.info("%s", plan)
        return
    text = "\n".join([plan, *(f"  {count:,} would {surprise}" for surprise, count in surprises.items())])
    require_agreement(text, "Go ahead?", "Nothing was sent", "give --yes or --max-cost")
