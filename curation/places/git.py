"""Reading a workspace's sources as git has them."""

import hashlib
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from curation.cases.history import History, history_from_document
from curation.cases.source_file import SourceFile
from curation.core.errors import ImageTimeError, InputError
from curation.core.files import is_ignored_name, read_bytes
from curation.core.git import git
from curation.core.names import composed
from curation.migrate.sources import with_stand_ins
from curation.places.sources import SourceReader, tree_of
from curation.store import paths
from curation.store.benchmark import history_parts
from curation.store.config import config_from_document
from curation.store.shared_config import shared_config
from curation.store.snapshot import Key, Kind, Snapshot, Value
from curation.store.workspace import CONFIG_FILE, HISTORY_FILE

_FOLDERS = (
    paths.OWN_CARD,
    "catalog",
    "shapes",
    "templates",
    paths.PROMPTS,
    "sets",
    paths.IMPORTED,
    HISTORY_FILE,
    CONFIG_FILE,
)


def find_commit(root: Path, ref: str) -> str:
    git(root, "rev-parse", "--git-dir", failure=f"{root} is not in a git repository")
    unknown = f'git knows no commit "{ref}"'
    commit = git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}", failure=unknown)
    return commit.decode("ascii").strip()


def read_commit(root: Path, commit: str, shown_as: str) -> Snapshot:
    """It does not cover a configuration that is broken or absent. Messages name its files as `shown_as:PATH`."""

    def files_under(*places: str) -> dict[str, SourceFile]:
        found = ((composed(name), content) for name, content in _files_at(root, commit, places))
        shown = (pair for pair in found if not any(map(is_ignored_name, pair[0].split("/"))))
        return {name: SourceFile(Path(f"{shown_as}:{name}"), content) for name, content in shown}

    files, shared = files_under(*_FOLDERS), None
    with suppress(InputError, KeyError):  # A change that mends the configuration can still be compared.
        shared = shared_config(config_from_document(files[CONFIG_FILE].yaml()))
    if prompt := (shared or {}).get("judge/prompt"):
        files |= files_under(prompt, paths.rubric_beside(prompt))
    for folder in filter(tree_of(files), ("templates", paths.PROMPTS)):
        files = with_stand_ins(files, folder)
    history = history_from_document(files[HISTORY_FILE].yaml()) if HISTORY_FILE in files else History()
    parts = SourceReader(tree_of(files), lambda: shared or {}, lambda: history).parts(Path(f"{shown_as}:"))
    return Snapshot(parts, (kind for kind in parts if shared or kind is not Kind.CONFIG))


class GitHistory:
    """Whether a workspace's commits, up to HEAD, hold a version of a source. One that is not in git has none.

    A fresh clone has no record of releases. Its history still tells a published file that it has since changed from
    one that it has never seen.
    """

    def __init__(self, root: Path) -> None:
        self._root = root

    def had(self, key: Key, entry: Any) -> bool:
        if isinstance(entry, Value):
            return (key, entry.digest) in self._values
        content = read_bytes(entry.path) if entry.path.is_file() else entry.read()
        blobs = (b"blob %d\0%b" % (len(form), form) for form in (content, content.replace(b"\r\n", b"\n")))
        return any(
            hashlib.new(name, blob).hexdigest() in self._objects for blob in blobs for name in ("sha1", "sha256")
        )

    @cached_property
    def _objects(self) -> set[str]:
        return set(self._ask("rev-list", "--objects", "--no-object-names", "--full-history", "HEAD", "--", "."))

    @cached_property
    def _values(self) -> set[tuple[Key, str]]:
        """The key and digest of every value that the configuration or the history has had."""
        found: set[tuple[Key, str]] = set()
        for path in map(Path, (CONFIG_FILE, HISTORY_FILE)):
            for commit in self._ask("rev-list", "--full-history", "HEAD", "--", path.name):
                # A commit in which the file is broken or absent has no values.
                with suppress(ImageTimeError):
                    document = SourceFile(path, git(self._root, "show", f"{commit}:./{path.name}")).yaml()
                    if path.name == HISTORY_FILE:
                        parts = history_parts(history_from_document(document), path)
                    else:
                        shared = shared_config(config_from_document(document))
                        parts = {Kind.CONFIG: {key: Value(value, path) for key, value in shared.items()}}
                    found |= {(key, entry.digest) for key, entry in Snapshot(parts).items()}
        return found

    def _ask(self, *arguments: str) -> list[str]:
        try:
            return git(self._root, *arguments).decode("ascii").split()
        except ImageTimeError:
            return []


def _files_at(root: Path, commit: str, names: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    listing = git(root, "ls-tree", "-r", "-z", commit, "--", *names)
    entries = (entry.partition(b"\t") for entry in listing.split(b"\0"))
    # Modes that begin with 100 are regular files; links and submodules are left out.
    files = [(name, head.split()[2]) for head, _, name in entries if head.startswith(b"100")]
    blobs = io.BytesIO(git(root, "cat-file", "--batch", send=b"".join(blob + b"\n" for _, blob in files)))
    for name, _ in files:
        size = int(blobs.readline().split()[2])
        yield name.decode("utf-8", "replace"), blobs.read(size + 1)[:size]
