"""Whether a workspace's git history holds a given version of a source.

A fresh clone has no record of releases. Its history still tells a published file that it has since changed from one
that it has never seen.
"""

import hashlib
from contextlib import suppress
from functools import cached_property

from curation.core.documents import parse_yaml
from curation.core.errors import ImageTimeError
from curation.core.files import read_bytes
from curation.core.git import git
from curation.core.text import decode
from curation.model.config import config_from_document
from curation.model.history import history_from_document
from curation.model.shared_config import shared_config
from curation.model.source_entries import CASE, FILE, SourceEntry, config_entries, history_entries
from curation.model.workspace import Workspace


class GitHistory:
    """The commits up to HEAD. A workspace that is not in git has none."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def had(self, key: str, entry: SourceEntry | None) -> bool:
        if entry is None:
            return False
        if not key.startswith((FILE, CASE)):
            return (key, entry.digest) in self._values
        content = read_bytes(entry.path)
        blobs = (b"blob %d\0%b" % (len(form), form) for form in (content, content.replace(b"\r\n", b"\n")))
        return any(
            hashlib.new(name, blob).hexdigest() in self._objects for blob in blobs for name in ("sha1", "sha256")
        )

    @cached_property
    def _objects(self) -> set[str]:
        return set(self._ask("rev-list", "--objects", "--no-object-names", "--full-history", "HEAD", "--", "."))

    @cached_property
    def _values(self) -> set[tuple[str, str]]:
        """The key and digest of every value that the configuration or the history has had."""
        config, history = self._workspace.config_path, self._workspace.history_path
        found: set[tuple[str, str]] = set()
        for path in (config, history):
            for commit in self._ask("rev-list", "--full-history", "HEAD", "--", path.name):
                # A commit in which the file is broken or absent has no values.
                with suppress(ImageTimeError):
                    document = parse_yaml(decode(git(path.parent, "show", f"{commit}:./{path.name}"), path), path)
                    entries = (
                        config_entries(shared_config(config_from_document(document)), path)
                        if path == config
                        else history_entries(history_from_document(document), path)
                    )
                    found |= {(key, entry.digest) for key, entry in entries.items()}
        return found

    def _ask(self, *arguments: str) -> list[str]:
        try:
            return git(self._workspace.root, *arguments).decode("ascii").split()
        except ImageTimeError:
            return []
