"""Which key goes to which server."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from curation.core.cleaning import clean_text
from curation.core.errors import ImageTimeError

_NO_KEY = "none"  # the SDKs insist on one, and would otherwise look in the environment


@dataclass(frozen=True)
class Vendor:
    """A vendor's own address, the variable that replaces it, and the variables that hold its key."""

    url: str
    url_env: str
    key_envs: tuple[str, ...]


@dataclass(frozen=True)
class Endpoint:
    """A server and its key. A `foreign` one gets nothing of the vendor's account. `key_hint` follows a refused key."""

    url: str
    key: str = field(repr=False)
    foreign: bool
    key_hint: str


def find_endpoint(vendor: Vendor, base_url: str | None, api_key_env: str | None) -> Endpoint:
    """The vendor's key goes to its own address, or the one in its variable. Another server gets only a named key."""
    url = (base_url or os.environ.get(vendor.url_env) or vendor.url).strip()
    is_vendor = _host(url) == _host(vendor.url)
    foreign = bool(base_url) and not is_vendor
    if api_key_env and not (re.fullmatch(r"[A-Za-z_]\w{0,63}", api_key_env) and clean_text(api_key_env) == api_key_env):
        raise ImageTimeError("api_key_env takes the name of an environment variable, never the key itself.")
    names = (api_key_env,) if api_key_env else () if foreign else vendor.key_envs
    name = next((name for name in names if os.environ.get(name, "").strip()), None)
    if name is None:
        if api_key_env or is_vendor:
            raise ImageTimeError(f"There is no key for {_host(url)}. Set {' or '.join(names)} in the environment.")
        hint = "No key was sent. Name the variable that holds one, with api_key_env or --api-key-env."
        return Endpoint(url, _NO_KEY, foreign, hint)
    key = os.environ[name].strip()
    if not re.fullmatch(r"[!-~]+", key):
        raise ImageTimeError(f"{name} holds a space or a character that no key has. Set it again.")
    return Endpoint(url, key, foreign, f"Check the key in {name}, and its account.")


def _host(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.hostname
    except ValueError:
        pass
    raise ImageTimeError("A base URL must be a whole address, such as http://localhost:8000/v1.")
