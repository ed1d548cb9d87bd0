"""A dataset repo on the Hub, read at pinned commits."""

import hashlib
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import HfApi, RepoFile
from huggingface_hub.errors import RepositoryNotFoundError

from curation.core.errors import ImageTimeError, InputError
from curation.core.hub import DATASET, download_file, list_files, retrying
from curation.core.limits import TABLE_BYTES
from curation.model.paths import MANIFEST
from curation.release.contents import Blob
from curation.release.manifest import is_newer_format, load_manifest

MAIN = "main"

Tree = Mapping[str, RepoFile]


@dataclass(frozen=True)
class Head:
    commit: str
    private: bool


class Remote:
    """The repo to which `files`, a whole release, are going. Every call here retries."""

    def __init__(self, api: HfApi, repo_id: str, files: Mapping[str, Blob]) -> None:
        self.api, self.repo_id, self.files = api, repo_id, files
        self._trees: dict[str, Tree] = {}
        self._git_ids: dict[tuple[str, str], str] = {}

    def head(self) -> Head | None:
        """Where main is, or None if there is no such repo."""

        def read() -> Head | None:
            try:
                info = self.api.dataset_info(self.repo_id, expand=["sha", "private"])
            except RepositoryNotFoundError:
                return None
            return Head(str(info.sha), bool(info.private))

        return retrying(f"read {self.repo_id}", read)

    def commit_at(self, revision: str) -> str:
        info = retrying(
            f"read {revision} of {self.repo_id}",
            lambda: self.api.dataset_info(self.repo_id, revision=revision, expand=["sha"]),
        )
        return str(info.sha)

    def tagged(self, tag: str) -> str | None:
        """The commit that has this tag, if any does."""
        refs = retrying(
            f"list the tags of {self.repo_id}", lambda: self.api.list_repo_refs(self.repo_id, repo_type=DATASET)
        )
        if any(branch.name == tag for branch in refs.branches):
            raise ImageTimeError(f'{self.repo_id} has a branch called "{tag}". Choose another tag.')
        # An annotated tag is listed with its own sha, not its commit's.
        return self.commit_at(tag) if any(known.name == tag for known in refs.tags) else None

    def tree(self, commit: str) -> Tree:
        if commit not in self._trees:
            self._trees[commit] = list_files(self.api, self.repo_id, commit)
        return self._trees[commit]

    def matches(self, path: str, stored: RepoFile | None) -> bool:
        """Whether a file on the Hub has the bytes of the release's file at this path."""
        blob = self.files[path]
        if stored is None or stored.size != blob.size:
            return False
        if stored.lfs:
            return stored.lfs.sha256 == blob.sha256
        key = (path, "sha256" if len(stored.blob_id) == 64 else "sha1")
        if key not in self._git_ids:
            self._git_ids[key] = hashlib.new(key[1], b"blob %d\0" % blob.size + blob.read()).hexdigest()
        return stored.blob_id == self._git_ids[key]

    def holds_release(self, commit: str) -> bool:
        tree = self.tree(commit)
        return all(self.matches(path, tree.get(path)) for path in self.files)

    def landed_since(self, base: str) -> str | None:
        """The commit by which the release reached main after `base`, if it did. Others may have followed it."""
        history = retrying(
            f"list the commits of {self.repo_id}",
            lambda: [commit.commit_id for commit in self.api.list_repo_commits(self.repo_id, repo_type=DATASET)],
        )
        since = history[: history.index(base)] if base in history else history
        return next((commit for commit in (*since[-1:], *since[:1]) if self.holds_release(commit)), None)

    def listed_files(self, commit: str) -> set[str]:
        """What the manifest at this commit lists. Someone else's `manifest.json` lists nothing."""
        stored = self.tree(commit).get(MANIFEST)
        if stored is None or stored.size > TABLE_BYTES:
            return set()
        if self.matches(MANIFEST, stored):
            return set(self.files)
        with tempfile.TemporaryDirectory() as folder:
            try:
                return set(load_manifest(download_file(self.api, self.repo_id, commit, MANIFEST, Path(folder))).files)
            except InputError as error:
                if is_newer_format(error):
                    message = f"{self.repo_id} holds a release of a newer format. Upgrade imagetime-curation."
                    raise ImageTimeError(message) from error
                return set()

    def create(self, *, public: bool) -> None:
        retrying(
            f"create {self.repo_id}",
            lambda: self.api.create_repo(self.repo_id, repo_type=DATASET, private=not public, exist_ok=True),
        )
