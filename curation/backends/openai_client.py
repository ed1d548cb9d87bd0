"""The OpenAI SDK, set up to send each request exactly once. Image models and judges share it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from curation.backends.extras import require_extra
from curation.backends.keys import Endpoint, Vendor
from curation.backends.web import new_client, status_error, transport_error

if TYPE_CHECKING:
    from openai import OpenAI

OPENAI = Vendor("https://api.openai.com/v1", "OPENAI_BASE_URL", ("OPENAI_API_KEY",))


def openai_client(endpoint: Endpoint) -> "OpenAI":
    require_extra("openai", "openai")
    import openai

    headers: dict[str, Any] = {}
    if endpoint.foreign:
        # The SDK adds these from the environment, whatever the server.
        custom = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()]
        names = ["OpenAI-Organization", "OpenAI-Project", *custom]
        headers = {name: openai.omit for name in names if name and name.lower() != "authorization"}
        headers["Authorization"] = f"Bearer {endpoint.key}"
    return openai.OpenAI(
        api_key=endpoint.key, base_url=endpoint.url, max_retries=0, default_headers=headers, http_client=new_client()
    )


@contextmanager
def sending(endpoint: Endpoint) -> Iterator[None]:
    """Around a call of the SDK, to turn its exceptions into ours."""
    import openai

    try:
        yield
    except openai.APIStatusError as error:
        raise status_error(error.response, endpoint) from error
    except openai.APIConnectionError as error:
        raise transport_error(error.__cause__ or error) from error
