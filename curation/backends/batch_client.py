"""OpenAI's Batch API: uploading a file of requests, starting a batch, and fetching what came of it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from curation.backends.batch_files import CHAT_URL
from curation.backends.calls import redacted_error
from curation.backends.chat import judge_endpoint
from curation.backends.openai_client import openai_client, sending
from curation.core.cleaning import Redactor
from curation.store.config import JudgeConfig

_ENDED = ("completed", "failed", "expired", "cancelled")
_OVER_CAP = "token_limit_exceeded"


def is_over_cap(error: str) -> bool:
    """Whether the server turned a batch away for the tokens that it would have queued. That is not billed."""
    return _OVER_CAP in error


def stated_cap(error: str) -> int | None:
    found = re.search(r"(?i)limit(?::| of| is) (\d[\d,]*)", error)
    return int(found[1].replace(",", "")) if found else None


@dataclass(frozen=True)
class RemoteBatch:
    """A batch as the server describes it. `file_ids` hold its replies and its errors."""

    status: str
    file_ids: tuple[str, ...]
    errors: tuple[str, ...]

    @property
    def has_ended(self) -> bool:
        return self.status in _ENDED


class BatchClient:
    """A client for one judge's batches. It raises only `BackendError` and `ImageTimeError`, with no key in them."""

    def __init__(self, judge: JudgeConfig, retries: int, timeout: float) -> None:
        self._endpoint = judge_endpoint(judge)
        self._redactor = Redactor(judge.api_key_env)
        self.url = self._endpoint.url
        # Starting a batch is the one call that costs money, so it is the one that is never repeated.
        self._once = openai_client(self._endpoint).with_options(timeout=timeout)
        self._client = self._once.with_options(max_retries=retries)

    def upload(self, path: Path) -> str:
        """Returns the file's id."""
        with self._calling(), path.open("rb") as file:
            return self._client.files.create(file=file, purpose="batch").id

    def start(self, file_id: str) -> str:
        """Returns the batch's id."""
        with self._calling():
            return self._once.batches.create(input_file_id=file_id, endpoint=CHAT_URL, completion_window="24h").id

    def find(self, file_id: str) -> str | None:
        """The id of the batch that was started from a file, if one was."""
        with self._calling():
            return next(
                (each.id for each in self._client.batches.list(limit=100) if each.input_file_id == file_id), None
            )

    def describe(self, batch_id: str) -> RemoteBatch | None:
        """None if the server has no such batch."""
        from openai import NotFoundError

        with self._calling(), suppress(NotFoundError):
            batch = self._client.batches.retrieve(batch_id)
            listed = (batch.errors and batch.errors.data) or ()
            errors = (self._redactor.text(f"{x.message} ({x.code})" if x.code else str(x.message)) for x in listed)
            file_ids = filter(None, (batch.output_file_id, batch.error_file_id))
            return RemoteBatch(batch.status, tuple(file_ids), tuple(errors))
        return None

    def download(self, file_id: str) -> bytes | None:
        """None if the file has been deleted."""
        from openai import NotFoundError

        with self._calling(), suppress(NotFoundError):
            return self._redactor.data(self._client.files.content(file_id).content)
        return None

    @contextmanager
    def _calling(self) -> Iterator[None]:
        try:
            with sending(self._endpoint):
                yield
        except Exception as error:
            raise redacted_error(error, self._redactor) from None
