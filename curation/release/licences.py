"""Licences as people write them, and as the Hub wants them."""

import re
from collections.abc import Collection
from typing import Any

from curation.release.contents import Contents
from curation.store.paths import LICENCE
from curation.store.sources import UNKNOWN

# The Hub refuses a card whose `license` it does not know, so anything else is called `other` there.
_SPDX_IDS = (
    *("Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "MIT", "MPL-2.0", "GPL-2.0", "GPL-3.0", "AGPL-3.0", "Unlicense"),
    *("CC0-1.0", "CC-BY-2.0", "CC-BY-3.0", "CC-BY-4.0", "CC-BY-SA-3.0", "CC-BY-SA-4.0", "CC-BY-ND-4.0"),
    *("CC-BY-NC-2.0", "CC-BY-NC-3.0", "CC-BY-NC-4.0", "CC-BY-NC-ND-3.0", "CC-BY-NC-ND-4.0"),
    *("CC-BY-NC-SA-2.0", "CC-BY-NC-SA-3.0", "CC-BY-NC-SA-4.0"),
    *("CDLA-Permissive-1.0", "CDLA-Permissive-2.0", "CDLA-Sharing-1.0"),
)
_HUB_IDS = {name.lower(): name for name in _SPDX_IDS} | {"odbl": "ODbL-1.0", "odc-by": "ODC-By-1.0", "pddl": "PDDL-1.0"}
_OTHER = "other"


def hub_id(licence: str) -> str:
    """`cc-by-nc-4.0` for `CC BY-NC 4.0`."""
    key = re.sub(r"[\s_-]+", "-", licence.strip().lower()) or UNKNOWN
    return key if key in (*_HUB_IDS, "openrail", UNKNOWN) else _OTHER


def is_unknown(licence: str) -> bool:
    return hub_id(licence) == UNKNOWN


def card_licence(licences: Collection[str]) -> dict[str, Any]:
    """The card's keys. `license` is one id, or several where the parts differ, and `other` needs a name and a file."""
    ids = list(dict.fromkeys(map(hub_id, licences))) or [UNKNOWN]
    other = next((name for name in licences if hub_id(name) == _OTHER), None)
    named = other and {
        "license_name": re.sub(r"[^a-z0-9.]+", "-", other.lower()).strip("-") or "custom",
        "license_link": LICENCE,
    }
    return {"license": ids[0] if len(ids) == 1 else ids, **(named or {})}


def licence_text(contents: Contents) -> str | None:
    """The file that the card links to, if any licence is one that the Hub does not know."""
    parts = [("What was made for this release", contents.about.licence)] * contents.about.own_data
    parts += ((f"What was imported from {source.name}", source.licence) for source in contents.sources)
    return "".join(f"{part}: {name}\n" for part, name in parts) if _OTHER in map(hub_id, contents.licences) else None


def croissant_licence(licence: str) -> str | dict[str, str]:
    """Its URL or, if it has none, a work with its name."""
    if match := re.fullmatch(r"cc-(by[a-z-]*)-([\d.]+)", key := hub_id(licence)):
        return f"https://creativecommons.org/licenses/{match[1]}/{match[2]}/"
    if key in _HUB_IDS:
        return f"https://spdx.org/licenses/{_HUB_IDS[key]}.html"
    return licence if licence.startswith("https://") else {"@type": "sc:CreativeWork", "name": licence}
