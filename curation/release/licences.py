"""Licences as people write them, and as the Hub wants them."""

import re
from collections.abc import Iterable

from curation.store.sources import UNKNOWN

# The Hub refuses a card whose `license` it does not know, so anything else is called `other` there.
_HUB_IDS = (
    *("apache-2.0", "bsd-2-clause", "bsd-3-clause", "mit", "mpl-2.0", "gpl-2.0", "gpl-3.0", "agpl-3.0", "unlicense"),
    *("cc0-1.0", "cc-by-2.0", "cc-by-3.0", "cc-by-4.0", "cc-by-sa-3.0", "cc-by-sa-4.0", "cc-by-nd-4.0"),
    *("cc-by-nc-2.0", "cc-by-nc-3.0", "cc-by-nc-4.0", "cc-by-nc-nd-3.0", "cc-by-nc-nd-4.0"),
    *("cc-by-nc-sa-2.0", "cc-by-nc-sa-3.0", "cc-by-nc-sa-4.0"),
    *("cdla-permissive-1.0", "cdla-permissive-2.0", "cdla-sharing-1.0", "odbl", "odc-by", "pddl", "openrail", UNKNOWN),
)


def hub_id(licence: str) -> str:
    """`cc-by-nc-4.0` for `CC BY-NC 4.0`."""
    key = re.sub(r"[\s_-]+", "-", licence.strip().lower()) or UNKNOWN
    return key if key in _HUB_IDS else "other"


def is_unknown(licence: str) -> bool:
    return hub_id(licence) == UNKNOWN


def card_licence(licences: Iterable[str]) -> str | list[str]:
    """The card's `license`: one id, or several where the parts differ."""
    ids = list(dict.fromkeys(map(hub_id, licences))) or [UNKNOWN]
    return ids[0] if len(ids) == 1 else ids
