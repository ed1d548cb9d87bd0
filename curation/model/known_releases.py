"""`data/releases/`: the releases that a workspace has built or taken in, each known by the hash of its manifest.

A push must descend from what is published, and a later import is merged against the last release that both sides
know. Each release's state is stored as its differences from the one before.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.hashing import hash_json
from curation.core.text import read_text
from curation.model import paths
from curation.model.ancestors import ancestors_text, read_ancestors
from curation.model.manifest import Entry
from curation.model.release_state import State
from curation.model.workspace import Workspace

_REPOS = "repos.txt"


class KnownReleases:
    """The record as it is now. `manifests` are the hashes, oldest first, of the releases and of their ancestors."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._folder = workspace, workspace.contained(workspace.releases_dir)
        with self._reading():
            self.manifests = read_ancestors(self._folder)

    def has_state(self, manifest: str) -> bool:
        return manifest in self.manifests and self._path(manifest).is_file()

    def latest_of(self, manifests: Iterable[str]) -> str | None:
        """The last of these whose state is stored."""
        return next(filter(self.has_state, reversed(list(manifests))), None)

    def state(self, manifest: str | None) -> State:
        steps = []
        with self._reading():
            while manifest:
                steps.append(json.loads(self._path(manifest).read_bytes()))
                manifest = steps[-1]["after"]
            merged = {key: digest for step in reversed(steps) for key, digest in step["changed"].items()}
        return {key: digest for key, digest in merged.items() if digest is not None}

    def add(self, manifest: str, ancestors: Sequence[str] | None, state: State | None) -> None:
        """Record a release with its `ancestors`, or with None one that was built here.

        `state` may be None for one that `has_state`.
        """
        with self._workspace.lock():
            self.manifests = read_ancestors(self._folder)
            if state is not None and not self._path(manifest).is_file():
                before = self.state(after := self.latest_of(self.manifests))
                changed = {key: state.get(key) for key in before | state if before.get(key) != state.get(key)}
                step = {"after": after, "changed": changed, "cleaned": True}
                write_file(self._path(manifest), json.dumps(step), durable=True)
            # An old release that is imported again keeps its place, or it would be taken for the latest common one.
            if ancestors is None or manifest not in self.manifests:
                latest = [*(ancestors or ()), manifest]
                self.manifests = [*(known for known in self.manifests if known not in latest), *latest]
            write_file(self._folder / paths.ANCESTORS, ancestors_text(self.manifests), durable=True)

    @property
    def repos(self) -> set[str]:
        """The Hub repos that are this benchmark's: the configured one, and any that was pushed to or taken from."""
        path, configured = self._folder / _REPOS, self._workspace.config.repo_id
        return {name.lower() for name in (*(read_text(path).split() if path.is_file() else ()), configured) if name}

    def add_repo(self, repo_id: str) -> None:
        with self._workspace.lock():
            if repo_id.lower() not in self.repos:
                earlier = read_text(path) if (path := self._folder / _REPOS).is_file() else ""
                write_file(path, f"{earlier}{repo_id.lower()}\n")

    def is_of_older_format(self, manifest: str) -> bool:
        """Whether a state was stored before digests were those of cleaned files."""
        with self._reading():
            return "cleaned" not in json.loads(self._path(manifest).read_bytes())

    def notes_path(self, files: Mapping[str, Entry]) -> Path:
        """Where the notes of the release with these files are kept, so that building it again does not drop them."""
        content = {path: entry.sha256 for path, entry in files.items() if path != paths.NOTES}
        return self._folder / f"notes-{hash_json(content)[:32]}.md"

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (InputError, FileNotFoundError, ValueError, KeyError, TypeError) as error:
            remedy = "Remove this folder, which holds no result. Import the published release before the next push."
            raise InputError.at("unreadable", self._folder, "the record of releases is damaged", remedy) from error

    def _path(self, manifest: str) -> Path:
        return self._folder / f"{manifest}.json"
