"""A file that is published in another form than it is stored in."""

from collections.abc import Callable
from dataclasses import dataclass, field

from curation.core.hashing import hash_bytes
from curation.release.contents import Blob


@dataclass(frozen=True, slots=True)
class _ChangedBlob(Blob):
    """The change is made again at each reading, since all such files together may not fit in memory."""

    stored: Blob = field(kw_only=True)
    change: Callable[[bytes], bytes] = field(kw_only=True)

    def read(self) -> bytes:
        return self.change(self.stored.read())

    def read_into(self, space: memoryview) -> None:
        space[:] = self.read()


def changed_blob(stored: Blob, content: bytes, change: Callable[[bytes], bytes]) -> Blob:
    """`stored` itself, if `change` leaves its `content` as it is."""
    if (changed := change(content)) == content:
        return stored
    return _ChangedBlob(stored.file, len(changed), hash_bytes(changed), stored=stored, change=change)
