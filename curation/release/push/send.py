"""Carrying out a plan so that main moves once or not at all.

A few changes are one commit on the pinned head. More go in batches to a draft pull request, which is checked and then
merged, and which a later run finds again by its title. After any unclear failure the Hub is read before it is written.
"""

import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import httpx2
from huggingface_hub import CommitOperationAdd, CommitOperationDelete, Discussion
from huggingface_hub.errors import HfHubHTTPError

from curation.core.errors import ImageTimeError
from curation.core.hub import DATASET, HubError, download_file, retrying
from curation.core.limits import MEGABYTE
from curation.core.progress import Advance, progress
from curation.release.push.plan import PushPlan
from curation.release.push.remote import MAIN, Remote
from curation.store.blob import changed_error
from curation.store.paths import MANIFEST

ATTRIBUTES = ".gitattributes"
_RULE = b"* -text"
_REASON = b"# manifest.json has the hash of each file, so git must not convert line ends."
FILES_IN_COMMIT = 1000
"""The most that a batch grows to. The Hub limits commits by the hour, so they should be few."""

_FILES_IN_FIRST_COMMIT = 250
# The Hub gives a commit 60 seconds, so a batch is doubled only after one that left ample room.
_QUICK_SECONDS = 20
_UPLOAD_STEP = 256 * MEGABYTE

_log = logging.getLogger(__name__)


def keep_line_ends(remote: Remote, commit: str) -> list[CommitOperationAdd]:
    """What to commit after `commit`, so that a clone on Windows has the bytes that were pushed.

    `.gitattributes` is no part of a release, since the Hub keeps its own lines for LFS there.
    """
    lines = []
    if ATTRIBUTES in remote.tree(commit):
        with TemporaryDirectory(prefix="imagetime-") as scratch:
            lines = (
                download_file(remote.api, remote.repo_id, commit, ATTRIBUTES, Path(scratch)).read_bytes().splitlines()
            )
    return [] if _RULE in lines else [CommitOperationAdd(ATTRIBUTES, b"\n".join([*lines, _REASON, _RULE, b""]))]


class Sender:
    """Sends one plan to the Hub."""

    def __init__(self, remote: Remote, plan: PushPlan, message: str) -> None:
        assert plan.head is not None
        self._remote, self._api, self._repo = remote, remote.api, remote.repo_id
        self._plan, self._base, self._message = plan, plan.head.commit, message
        self._title = f"{message} ({remote.files[MANIFEST].sha256[:12]} on {self._base[:12]})"
        self._batch_size = min(_FILES_IN_FIRST_COMMIT, FILES_IN_COMMIT)

    def publish(self) -> str:
        """Bring the release to main, and return the commit that did."""
        if len(self._plan.paths) <= self._batch_size:
            with progress("Uploading", len(self._plan.paths)) as advance:
                count = _counting_once(advance)
                return self._move_main("commit to", lambda: self._commit(MAIN, self._base, self._plan.paths, count))
        request = self.propose()
        try:
            return self._move_main(
                "merge into", lambda: self._api.merge_pull_request(self._repo, request.num, repo_type=DATASET)
            )
        except _Overtaken:
            self._abandon(request)
            raise

    def propose(self) -> Discussion:
        """An open pull request that holds exactly the planned changes."""
        request = retrying(f"open a pull request on {self._repo}", self._find_or_open)
        # A pull request starts from main as it is then, which must be the main that the plan was checked against.
        self._require_unmoved_main(request)
        ref = f"refs/pr/{request.num}"
        head = self._remote.commit_at(ref)
        pending = self._not_done(self._plan.paths, head)
        if done := len(self._plan.paths) - len(pending):
            _log.info("Resuming pull request %d, which has %d of the changes already.", request.num, done)
        with progress("Uploading", len(pending)) as advance:
            count = _counting_once(advance)
            while pending:
                head, pending = self._send_batch(ref, head, pending, count)
        self._require_unmoved_main(request)
        self._require_only_the_plan(request, self._remote.commit_at(ref))
        self._set_status(request, "open")
        return request

    def _require_unmoved_main(self, request: Discussion) -> None:
        if self._remote.commit_at(MAIN) != self._base:
            self._abandon(request)
            raise _Overtaken(
                f"Main of {self._repo} has moved: someone else committed during the push. Nothing of theirs was "
                "overwritten. Run this again, to check the release against their commit."
            )

    def _abandon(self, request: Discussion) -> None:
        """Close a pull request that rests on a commit which main has left behind. No later run can use it."""
        with suppress(HubError):
            self._set_status(request, "closed")

    def _move_main(self, verb: str, move: Callable[[], object]) -> str:
        def attempt() -> None:
            if self._remote.commit_at(MAIN) == self._base:
                move()

        try:
            retrying(f"{verb} {self._repo}", attempt)
        except HubError:
            # The last try may have landed, or have been refused because an earlier one did.
            if self._remote.commit_at(MAIN) == self._base:
                raise
        if commit := self._remote.landed_since(self._base):
            return commit
        raise _Overtaken(
            f"Main of {self._repo} does not hold this release: someone else committed during the push, or the repo's "
            ".gitignore hides some files. Nothing of theirs was overwritten. Look at the repo, then run this again."
        )

    def _send_batch(
        self, ref: str, head: str, pending: list[str], count: Callable[[Sequence[str]], None]
    ) -> tuple[str, list[str]]:
        """Commit the first batch of these paths. Returns the new head, and the paths that are left."""
        tried = False

        def attempt() -> tuple[str, list[str]]:
            nonlocal tried
            if tried and (moved := self._remote.commit_at(ref)) != head:
                left = self._not_done(pending, moved)
                count(list(set(pending).difference(left)))
                return moved, left
            tried, size = True, self._batch_size
            return self._commit(ref, head, pending[:size], count), pending[size:]

        try:
            return retrying(f"upload to {self._repo}", attempt)
        except HubError as error:
            raise HubError(f"{error} Main is untouched; run this again to resume.", error.status) from error

    def _commit(self, ref: str, parent: str, paths: Sequence[str], count: Callable[[Sequence[str]], None]) -> str:
        # Operations remember what the Hub held when they were first used, so each try makes its own.
        files = self._remote.files
        additions: list[CommitOperationAdd] = []
        for step in _steps({path: files[path].size for path in paths if path in files}):
            operations = [self._addition(path) for path in step]
            self._api.preupload_lfs_files(self._repo, operations, revision=ref, repo_type=DATASET)
            count(step)
            additions += operations
        additions += keep_line_ends(self._remote, parent) if MANIFEST in paths else []
        deletions = [CommitOperationDelete(path, is_folder=False) for path in paths if path not in files]
        started = time.monotonic()
        try:
            info = self._api.create_commit(
                self._repo,
                [*additions, *deletions],
                commit_message=self._message,
                repo_type=DATASET,
                revision=ref,
                parent_commit=parent,
            )
        except (httpx2.TimeoutException, HfHubHTTPError) as error:
            if not isinstance(error, HfHubHTTPError) or error.response.status_code in (408, 500, 502, 504):
                self._batch_size = max(len(paths) // 2, 1)
            raise
        if time.monotonic() - started < _QUICK_SECONDS:
            self._batch_size = min(self._batch_size * 2, FILES_IN_COMMIT)
        count(paths)
        return info.oid

    def _addition(self, path: str) -> CommitOperationAdd:
        """The file as it was checked: a build may replace the release while it is being pushed."""
        blob = self._remote.files[path]
        if blob.size <= MEGABYTE:
            return CommitOperationAdd(path, blob.read())
        addition = CommitOperationAdd(path, blob.source)
        if addition.upload_info.sha256.hex() != blob.sha256:
            raise changed_error(blob.source)
        return addition

    def _not_done(self, paths: Sequence[str], commit: str) -> list[str]:
        """Those of the planned changes that this commit lacks."""
        remote, tree = self._remote, self._remote.tree(commit)
        return [
            path
            for path in paths
            if (not remote.matches(path, tree.get(path)) if path in remote.files else path in tree)
        ]

    def _find_or_open(self) -> Discussion:
        # Anyone can open a pull request with this title, so only this account's are taken up.
        author = self._api.whoami(cache=True)["name"]
        requests = self._api.get_repo_discussions(
            self._repo, author=author, discussion_type="pull_request", discussion_status="open", repo_type=DATASET
        )
        found = next((request for request in requests if request.title == self._title), None)
        about = "Opened by `imagetime push-release`, which resumes here if it is interrupted."
        return found or self._api.create_pull_request(self._repo, self._title, description=about, repo_type=DATASET)

    def _require_only_the_plan(self, request: Discussion, head: str) -> None:
        tree, base = self._remote.tree(head), self._remote.tree(self._base)
        wrong = [path for path in self._remote.files if not self._remote.matches(path, tree.get(path))]
        kept = {path: base[path].blob_id for path in self._plan.others}
        rest = {path: entry.blob_id for path, entry in tree.items() if path not in self._remote.files}
        wrong += sorted(path for path, _ in kept.items() ^ rest.items() if path != ATTRIBUTES)
        if wrong:
            raise ImageTimeError(
                f"{request.url} differs from the release at {wrong[0]}, and main is untouched. "
                "Close that pull request, check the repo's .gitignore, and run this again."
            )

    def _set_status(self, request: Discussion, status: Literal["open", "closed"]) -> None:
        def attempt() -> None:
            details = self._api.get_discussion_details(self._repo, request.num, repo_type=DATASET)
            if details.status not in (status, "merged"):
                self._api.change_discussion_status(self._repo, request.num, status, repo_type=DATASET)

        retrying(f"mark pull request {request.num} as {status}", attempt)


def place_tag(remote: Remote, tag: str, commit: str) -> None:
    """Tag a commit, unless the tag is on this release already. A tag that is elsewhere stays there."""

    def attempt() -> None:
        if not remote.tagged(tag):
            remote.api.create_tag(remote.repo_id, tag=tag, revision=commit, repo_type=DATASET, exist_ok=True)

    try:
        retrying(f'create the tag "{tag}"', attempt)
    except HubError as error:
        raise HubError(f"{error} The release is on main; run this again to tag it.", error.status) from error
    tagged = remote.tagged(tag)
    if not tagged or not remote.holds_release(tagged):
        raise ImageTimeError(f'The release is on main, but someone else has just taken "{tag}". Choose another tag.')


class _Overtaken(ImageTimeError):
    pass


def _steps(sizes: Mapping[str, int]) -> Iterator[list[str]]:
    """The paths in groups that are uploaded together, which bounds memory and lets progress show."""
    step, total = [], 0
    for path, size in sizes.items():
        step.append(path)
        if (total := total + size) >= _UPLOAD_STEP:
            yield step
            step, total = [], 0
    if step:
        yield step


def _counting_once(advance: Advance) -> Callable[[Sequence[str]], None]:
    """Progress that a retry does not count twice."""
    seen: set[str] = set()

    def count(paths: Sequence[str]) -> None:
        advance(len(set(paths) - seen))
        seen.update(paths)

    return count
