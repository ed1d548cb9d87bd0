"""Talking to the Hugging Face Hub: timeouts, retries, one-line errors, and reading a dataset's files.

The client sets no timeout, and does not retry a commit, a tag or a look-up, so every call goes through `retrying`.
"""

import hashlib
import logging
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import httpx2
from huggingface_hub import HfApi, RepoFile, errors, get_session, get_token, set_client_factory
from huggingface_hub.utils import (
    are_progress_bars_disabled,
    disable_progress_bars,
    enable_progress_bars,
    parse_ratelimit_headers,
)

from curation import __version__
from curation.core.errors import ImageTimeError
from curation.core.files import join_inside
from curation.core.hashing import hash_file

T = TypeVar("T")

DATASET = "dataset"
LOG_IN = "Run `hf auth login`, or set HF_TOKEN."
WAITS = (1.0, 2.0, 4.0, 8.0, 16.0)
"""Seconds between tries, unless the Hub names its own."""

# The Hub gives a commit 60 seconds.
TIMEOUT = httpx2.Timeout(120, connect=15)
DOWNLOADS_AT_ONCE = 8

_LONGEST_WAIT = 3600
# The hourly limit on commits is in no header. Its message ends "You can retry this action in about 1 hour".
_WAIT_IN_WORDS = re.compile(r"\bin (?:about )?(\d+) (second|minute|hour)")
_SECONDS = {"second": 1, "minute": 60, "hour": 3600}

_log = logging.getLogger(__name__)


class HubError(ImageTimeError):
    """A call to the Hub failed for good. `status` is the HTTP status, if there was a reply."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def hub_client() -> Iterator[HfApi]:
    """A client with timeouts, whose own progress bars give way to ours."""
    session = get_session()
    if _limit_wait not in (hooks := session.event_hooks)["request"]:
        hooks["request"].append(_limit_wait)
        # The client makes a new session after a failed connection. One with a timeout is the user's own, and stays.
        if session.timeout.read is None:
            set_client_factory(lambda: httpx2.Client(event_hooks=hooks, follow_redirects=True, timeout=None))
    had_bars = not are_progress_bars_disabled()
    if had_bars:
        disable_progress_bars()
    try:
        yield HfApi(library_name="imagetime-curation", library_version=__version__)
    finally:
        if had_bars:
            enable_progress_bars()


def retrying(what: str, call: Callable[[], T]) -> T:
    """`call()`, tried again after a 429, a 5xx or a lost reply. `what` completes the words "Could not ...".

    A write may have landed although it failed, so such a call must first look at what the Hub now holds.
    """
    failures = 0
    while True:
        try:
            return call()
        except (httpx2.HTTPError, OSError, RuntimeError, ValueError) as error:
            cause = _network_cause(error)
            if cause is None and isinstance(error, OSError) and error.errno:
                raise
            reply = getattr(cause, "response", None)
            status = reply.status_code if reply is not None else None
            # Xet has its own HTTP client, and raises a bare ConnectionError for a 429 or a 5xx.
            from_xet = cause is None and type(error) in (ConnectionError, TimeoutError)
            unanswered = from_xet or isinstance(cause, httpx2.TransportError)
            passing = unanswered or status in (408, 429) or (status or 0) >= 500
            # An error that the client wrapped is one that it has retried by itself, so it gets one more round.
            if not passing or failures >= (len(WAITS) if from_xet or cause is error else 1):
                raise HubError(f"Could not {what}: {_explain(cause or error, status)}", status) from error
            wait, failures = max(WAITS[failures], _asked_wait(cause)), failures + 1
            when = f"{wait:g} s" if wait < 120 else f"{wait / 60:.0f} minutes"
            _log.info("Could not %s: %s Trying again in %s.", what, _explain(cause or error, status), when)
            time.sleep(wait)


def commit_at(api: HfApi, repo_id: str, revision: str | None) -> str:
    """The sha that a branch, a tag or a ref stands for now. None means main."""
    what = f"read {revision} of {repo_id}" if revision else f"read {repo_id}"
    return str(retrying(what, lambda: api.dataset_info(repo_id, revision=revision, expand=["sha"])).sha)


def main_commits(api: HfApi, repo_id: str) -> list[str]:
    """Newest first."""
    return retrying(
        f"list the commits of {repo_id}",
        lambda: [commit.commit_id for commit in api.list_repo_commits(repo_id, repo_type=DATASET)],
    )


def is_by_owners(api: HfApi, repo_id: str, revision: str | None, commit: str) -> bool:
    """Whether a revision is a branch, a tag or one of main's commits. Anyone can add another, in a pull request."""
    is_name = not revision or not (revision.startswith("refs/pr/") or commit.startswith(revision.lower()))
    return is_name or commit in main_commits(api, repo_id)


def list_files(api: HfApi, repo_id: str, commit: str) -> dict[str, RepoFile]:
    """Every file of a dataset repo at one commit, by path."""

    def read() -> dict[str, RepoFile]:
        entries = api.list_repo_tree(repo_id, repo_type=DATASET, revision=commit, recursive=True)
        return {entry.path: entry for entry in entries if isinstance(entry, RepoFile)}

    return retrying(f"list the files of {repo_id}", read)


def download_file(api: HfApi, repo_id: str, commit: str, path: str, target: Path) -> Path:
    """Fetch one file to its place under `target`, where the client also leaves a `.cache` folder."""
    local = join_inside(target, path)
    retrying(
        f"download {path} from {repo_id}",
        lambda: api.hf_hub_download(repo_id, path, repo_type=DATASET, revision=commit, local_dir=target),
    )
    return local


def has_content(stored: RepoFile, local: Path) -> bool:
    """Whether a file on this machine has the bytes of one on the Hub."""
    if local.stat().st_size != stored.size:
        return False
    return hash_file(local) == stored.lfs.sha256 if stored.lfs else is_git_blob(stored, local.read_bytes())


def is_git_blob(stored: RepoFile, data: bytes) -> bool:
    """Whether a file that the Hub keeps in git itself has these bytes. The Hub gives no SHA-256 for such a file."""
    algorithm = "sha256" if len(stored.blob_id) == 64 else "sha1"
    return hashlib.new(algorithm, b"blob %d\0" % len(data) + data).hexdigest() == stored.blob_id


def _limit_wait(request: httpx2.Request) -> None:
    """A hook, because some of the client's calls turn the session's timeout off."""
    if request.extensions.get("timeout", {}).get("read") is None:
        request.extensions["timeout"] = TIMEOUT.as_dict()


def _network_cause(error: BaseException | None) -> httpx2.HTTPError | None:
    """The client wraps some failures, such as that of one upload among many, in errors of other kinds."""
    while error is not None and not isinstance(error, httpx2.HTTPError):
        error = error.__cause__
    return error


def _asked_wait(error: httpx2.HTTPError | None) -> float:
    """The seconds that the Hub asked us to wait, in its headers or in words."""
    reply: httpx2.Response | None = getattr(error, "response", None)
    if reply is None:
        return 0
    limit, after = parse_ratelimit_headers(reply.headers), reply.headers.get("Retry-After", "")
    asked = limit.reset_in_seconds if limit and not limit.remaining else int(after) if after.isdecimal() else 0
    if reply.status_code == 429 and (words := _WAIT_IN_WORDS.search(str(error))):
        asked = max(asked, int(words[1]) * _SECONDS[words[2]])
    return min(asked, _LONGEST_WAIT)


def _explain(error: BaseException, status: int | None) -> str:
    said = " ".join(str(getattr(error, "server_message", None) or error).split())[:300].rstrip(".")
    if isinstance(error, errors.GatedRepoError):
        return f"the dataset is gated. Ask for access on its page. {LOG_IN}"
    if isinstance(error, errors.RevisionNotFoundError):
        return "it has no such branch, tag or commit."
    if isinstance(error, errors.RepositoryNotFoundError):
        return f"there is no such dataset, or it is private. Check the name. {LOG_IN}"
    if status == 401:
        return f"the Hub did not accept the token. {LOG_IN}"
    if status == 429 and not get_token():
        return f"the Hub answered 429 ({said}). It allows more with a login. {LOG_IN}"
    if status is not None:
        return f"the Hub answered {status} ({said})."
    if isinstance(error, httpx2.TransportError):
        return f"the Hub did not answer ({said or type(error).__name__})."
    return f"{said}."
