"""A file of a release: where its bytes come from, and what they must be."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from curation.core.errors import InputError
from curation.core.hashing import hash_bytes
from curation.store.records import Record


class Blob(Record, frozen=True):
    """A file on this machine, and what it held when it was looked at. `content` is published in its place.

    `file` may be text, or the result that is stored there, since a `Path` takes much memory. `content` may be a
    function that makes it, since all cleaned verdicts together may not fit in memory.
    """

    file: os.PathLike[str] | str
    size: int
    sha256: str
    content: bytes | Callable[[], bytes] | None = None

    @classmethod
    def of(cls, source: Path, content: bytes) -> "Blob":
        """What is published in place of the file `source`."""
        return cls(source, len(content), hash_bytes(content), content)

    @classmethod
    def of_text(cls, source: Path, make: Callable[[], str]) -> "Blob":
        """The same for text that is made again at each reading, and so takes no memory meanwhile."""
        return structs.replace(cls.of(source, make().encode("utf-8")), content=lambda: make().encode("utf-8"))

    @property
    def source(self) -> Path:
        return Path(self.file)

    def changed_by(self, change: Callable[[bytes], bytes]) -> "Blob":
        """This file with a change made to it at each reading, or itself if that leaves it as it is."""
        if (changed := change(content := self.read())) == content:
            return self
        return Blob(self.file, len(changed), hash_bytes(changed), lambda: change(self.read()))

    def read(self) -> bytes:
        """The bytes, if they are still the same."""
        if self.content is not None:
            return self.content() if callable(self.content) else self.content
        with open(self.file, "rb") as file:  # noqa: PTH123 - making a Path takes as long as reading a verdict
            data = file.read(self.size + 1)
        if hash_bytes(data) != self.sha256:
            raise changed_error(self.source)
        return data

    def read_into(self, space: memoryview) -> None:
        """`read`, into memory of this size, which saves allocating and copying each image."""
        if self.content is not None:
            space[:] = self.read()
            return
        with self.source.open("rb") as file:
            whole = file.readinto(space) == self.size and not file.read(1)
        if not whole or hash_bytes(space) != self.sha256:
            raise changed_error(self.source)


def changed_error(path: Path) -> InputError:
    message = "the file is not what it was when its hash was taken"
    remedy = "If another command was changing it, run this one again. Otherwise restore the file."
    return InputError.at("changed", path, message, remedy)
