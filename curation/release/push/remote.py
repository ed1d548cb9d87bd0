"""A dataset repo on the Hub, read at pinned commits."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from huggingface_hub import GitRefs, HfApi, RepoFile
from huggingface_hub.errors import RepositoryNotFoundError

from curation.core.errors import ImageTimeError
from curation.core.hub import DATASET, commit_at, is_git_blob, list_files, main_commits, retrying
from curation.store.blob import Blob
from curation.store.paths import ANCESTORS

MAIN = "main"

Tree = Mapping[str, RepoFile]


@dataclass(frozen=True)
class Head:
    commit: str
    private: bool


class Remote:
    """The repo to which `files`, a whole release, are going. Every call here retries.

    `data_globs` are the patterns with a wildcard by which the release's card names its shards.
    """

    def __init__(self, api: HfApi, repo_id: str, files: Mapping[str, Blob], data_globs: Collection[str]) -> None:
        self.api, self.repo_id, self.files, self._data_globs = api, repo_id, files, data_globs
        self._trees: dict[str, Tree] = {}
        self._matched: dict[tuple[str, str], bool] = {}

    def head(self) -> Head | None:
        """Where main is, or None if there is no such repo."""

        def read() -> Head | None:
            try:
                info = self.api.dataset_info(self.repo_id, expand=["sha", "private"])
            except RepositoryNotFoundError:
                return None
            return Head(str(info.sha), bool(info.private))

        return retrying(f"read {self.repo_id}", read)

    def replace_ancestors(self, content: bytes) -> None:
        """Send this list of ancestors in place of the release's own."""
        self.files = {**self.files, ANCESTORS: Blob.of(Path(ANCESTORS), content)}
        self._matched = {key: same for key, same in self._matched.items() if key[0] != ANCESTORS}

    def commit_at(self, revision: str) -> str:
        return commit_at(self.api, self.repo_id, revision)

    def tags(self) -> list[str]:
        return sorted(tag.name for tag in self._refs().tags)

    def _refs(self) -> GitRefs:
        return retrying(
            f"list the tags of {self.repo_id}", lambda: self.api.list_repo_refs(self.repo_id, repo_type=DATASET)
        )

    def tagged(self, tag: str) -> str | None:
        """The commit that has this tag, if any does."""
        refs = self._refs()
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
        if (key := (path, stored.blob_id)) not in self._matched:
            self._matched[key] = is_git_blob(stored, blob.read())
        return self._matched[key]

    def breaks_loading(self, path: str) -> bool:
        """Whether `datasets` would obey, refuse or load a file at this path, were it left beside the release."""
        script = f"{self.repo_id.partition('/')[2]}.py"
        return path in (".huggingface.yaml", "dataset_infos.json", script) or any(
            path.count("/") == glob.count("/") and fnmatchcase(path, glob) for glob in self._data_globs
        )

    def holds_release(self, commit: str) -> bool:
        """Whether this commit has the release and loads as it, whoever's list of ancestors came with it."""
        tree = self.tree(commit)
        if any(map(self.breaks_loading, tree.keys() - self.files.keys())):
            return False
        return all(self.matches(path, tree.get(path)) for path in self.files if path != ANCESTORS)

    def history(self) -> list[str]:
        """Main's commits, newest first."""
        return main_commits(self.api, self.repo_id)

    def landed_since(self, base: str) -> str | None:
        """The commit by which the release reached main after `base`, if it did. Others may have followed it."""
        history = self.history()
        since = history[: history.index(base)] if base in history else history
        return next((commit for commit in (*since[-1:], *since[:1]) if self.holds_release(commit)), None)

    def create(self, *, public: bool) -> None:
        retrying(
            f"create {self.repo_id}",
            lambda: self.api.create_repo(self.repo_id, repo_type=DATASET, private=not public, exist_ok=True),
        )
