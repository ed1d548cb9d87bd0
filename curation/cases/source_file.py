"""A file that defines the benchmark, wherever it is kept."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from curation.core.documents import Document, parse_json, parse_yaml
from curation.core.files import read_bytes
from curation.core.hashing import hash_bytes
from curation.core.text import decode

_SCHEMA_LINK = re.compile(rb"(?m)^(# yaml-language-server: \$schema=)file:\S*/(schemas/\S+)")


@dataclass(frozen=True)
class SourceFile:
    """The file at `path`. One that is not on this machine, as in a git commit, has its `content` instead."""

    path: Path
    content: bytes | None = None

    def read(self) -> bytes:
        """As others get it: a concept's link to a schema on its author's machine becomes a relative one."""
        return _SCHEMA_LINK.sub(rb"\1../../\2", read_bytes(self.path) if self.content is None else self.content)

    def text(self) -> str:
        return decode(self.read(), self.path)

    def yaml(self) -> Document:
        return parse_yaml(self.text(), self.path)

    def json(self) -> Document:
        return parse_json(self.text(), self.path)

    @cached_property
    def digest(self) -> str:
        # Git may check a file out with either kind of line end.
        return hash_bytes(self.read().replace(b"\r\n", b"\n"))
