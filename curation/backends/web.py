"""What the HTTP back ends share: above all, telling "surely nothing was made" from "nobody knows"."""

import base64
import json
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.request import urlopen

import httpx2

from curation.backends.keys import Endpoint
from curation.backends.protocol import BackendError, OutcomeUnknown, Refused, Rejected, TryAgain
from curation.core.errors import ImageTimeError
from curation.core.limits import IMAGE_BYTES

_REFUSAL = re.compile("moderation_blocked|content_policy_violation|content_filter|SensitiveContentDetected")
# These come with a 400 or a 429, which would otherwise be tried for every item.
_BAD_ACCOUNT = re.compile(
    "insufficient_quota|billing_hard_limit|billing_not_active|credit_balance_exhausted|(spend|usage)_limit_exceeded"
    "|AccountOverdue|API_KEY_INVALID|API key not valid|credits are depleted|monthly spending cap"
)
_BUSY = (429, 503, 529)  # turned away before any work was done, and not billed
# For an error that names no status of its own.
_STATUS_OF_CODE = {
    "rate_limit_exceeded": 429,
    "server_overloaded": 503,
    "invalid_api_key": 401,
    "model_not_found": 404,
    "invalid_request_error": 400,
}
_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout, httpx2.ProxyError)
_DOWNLOAD_TRIES = 4


def new_client(**options: Any) -> httpx2.Client:
    # A request on a connection that the server has just closed looks like one that was lost, so none is reused.
    return httpx2.Client(limits=httpx2.Limits(max_connections=None, max_keepalive_connections=0), **options)


def checked_reply(response: httpx2.Response, endpoint: Endpoint) -> bytes:
    """A response's body, unless it reports an error. Gateways may do so within a 200, which they had already begun."""
    if not response.is_success:
        raise status_error(response, endpoint)
    if error := _reported_error(response.content):
        body = json.dumps({"error": error})
        inner = httpx2.Response(
            _status_of(error), headers={"retry-after": response.headers.get("retry-after", "")}, text=body
        )
        raise status_error(inner, endpoint)
    return response.content


def status_error(response: httpx2.Response, endpoint: Endpoint) -> BackendError | ImageTimeError:
    """What a status other than 2xx means for the request, or for the whole run."""
    status, body = response.status_code, response.text
    message = f"HTTP {status}: {_explanation(body)}"
    if status not in _BUSY and (status >= 500 or status == 408):
        return OutcomeUnknown(message)
    # The account comes first, since one that was closed for its content is no refusal of this request.
    if status in (401, 402) or _BAD_ACCOUNT.search(body) or (status == 403 and not _REFUSAL.search(body)):
        return ImageTimeError(f"The server refused the key or the account. {endpoint.key_hint} {message}")
    if status in _BUSY:
        return TryAgain(message, _retry_after(response))
    if _REFUSAL.search(body):
        return Refused(message)
    if status == 404 or status < 400 or "model_not_found" in body:
        return ImageTimeError(f"The server has no such model or address. Check both; ids get retired. {message}")
    return Rejected(message)


def transport_error(error: BaseException) -> BackendError:
    if isinstance(error, _NEVER_SENT):
        return TryAgain(f"no connection: {error}")
    if isinstance(error, httpx2.TimeoutException):
        return OutcomeUnknown("no reply came in time")
    return OutcomeUnknown(f"the connection broke: {error}")


@contextmanager
def reading(reply: bytes) -> Iterator[None]:
    """Around code that picks a paid reply apart, so that one of an unexpected shape is kept."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise OutcomeUnknown(f"the reply is malformed ({type(error).__name__})", reply) from error


def download(client: httpx2.Client, url: str, timeout: float) -> bytes:
    """Fetch a finished image, with no key. That costs nothing, so it is tried several times."""
    if url[:5].lower() == "data:":
        with urlopen(url) as inline:
            return bytes(inline.read())
    for attempt in range(_DOWNLOAD_TRIES):
        time.sleep(attempt**2 / 4)
        with suppress(httpx2.HTTPError), client.stream("GET", url, timeout=timeout, follow_redirects=True) as response:
            data = bytearray()
            for chunk in response.raise_for_status().iter_bytes():
                data += chunk
                if len(data) > IMAGE_BYTES:
                    raise OutcomeUnknown("the image is past the limit on size", url.encode())
            return bytes(data)
    raise OutcomeUnknown("the image was made, but could not be downloaded", url.encode())


def media_type(image: bytes) -> str:
    return {b"\xff\xd8": "image/jpeg", b"RI": "image/webp"}.get(image[:2], "image/png")


def data_url(image: bytes) -> str:
    return f"data:{media_type(image)};base64,{base64.b64encode(image).decode('ascii')}"


def _reported_error(content: bytes) -> dict[str, object] | None:
    """The error that a body holds in place of a result, or within its first result."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        body = json.loads(content)
        results = body.get("choices") or body.get("data") or body.get("candidates") or [body]
        if error := results[0].get("error") or (body.get("object") == "error" and body):
            return dict(error) if isinstance(error, dict) else {"message": error}
    return None


def _status_of(error: dict[str, object]) -> int:
    """The status that an error names or stands for. One that is not known may have been billed, like a 500."""
    for code in (str(error.get(key)) for key in ("code", "status", "type")):
        if status := int(code) if re.fullmatch("[45][0-9][0-9]", code) else _STATUS_OF_CODE.get(code):
            return status
    return 400 if _REFUSAL.search(str(error)) or _BAD_ACCOUNT.search(str(error)) else 500


def _explanation(body: str) -> str:
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        if not isinstance(error := json.loads(body)["error"], dict):
            return str(error)
        return f"{error['message']} ({error['code']})" if error.get("code") else str(error["message"])
    return body.strip() or "no explanation"


def _retry_after(response: httpx2.Response) -> float | None:
    header = response.headers.get("retry-after", "").strip()
    # Google puts the delay in the body.
    if seconds := re.fullmatch(r"(\d+\.?\d*)", header) or re.search(r'"retryDelay":\s*"(\d+\.?\d*)s"', response.text):
        return float(seconds[1])
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return None
