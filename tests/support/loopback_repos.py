"""What the stand-in Hub stores: blobs on disk, and commits, refs and pull requests in memory."""

import hashlib
import re
import secrets
from dataclasses import dataclass, field

MAIN = "refs/heads/main"
LFS_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".parquet", ".tar", ".zip", ".arrow")


class Refusal(Exception):
    """An error reply. `code` is what the client turns into an exception class."""

    def __init__(self, status, message, code=None, headers=(), **body):
        self.status, self.body = status, {"error": message, **body}
        self.headers = dict(headers) | ({"X-Error-Code": code} if code else {})


def git_id(data):
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


@dataclass(frozen=True)
class File:
    sha256: str
    size: int
    git_id: str
    lfs: bool

    @property
    def etag(self):
        return self.sha256 if self.lfs else self.git_id


@dataclass(frozen=True)
class Commit:
    sha: str
    parent: "Commit | None"
    title: str
    files: dict[str, File]


@dataclass
class PullRequest:
    title: str
    status: str
    start: Commit
    author: str = "loopback"


@dataclass
class Repo:
    private: bool
    refs: dict[str, Commit] = field(default_factory=dict)
    commits: dict[str, Commit] = field(default_factory=dict)
    pull_requests: list[PullRequest] = field(default_factory=list)

    def at(self, revision="main"):
        names = (f"refs/heads/{revision}", f"refs/tags/{revision}", revision)
        commit = next((self.refs[name] for name in names if name in self.refs), self.commits.get(revision))
        if commit is None:
            raise Refusal(404, "Invalid rev id", "RevisionNotFound")
        return commit

    def history(self, revision="main"):
        """Newest first."""
        commits = [self.at(revision)]
        while commits[-1].parent:
            commits.append(commits[-1].parent)
        return commits

    def commit(self, ref, title, files):
        parent = self.refs.get(ref)
        # The client caches files by commit, so no two tests may share one.
        sha = secrets.token_hex(20)
        self.refs[ref] = self.commits[sha] = Commit(sha, parent, title, files)
        return self.refs[ref]

    def open_pull_request(self, title, status, author="loopback"):
        self.pull_requests.append(PullRequest(title, status, self.at(), author))
        self.refs[f"refs/pr/{len(self.pull_requests)}"] = self.at()
        return len(self.pull_requests)

    def pull_request(self, number):
        if not 1 <= int(number) <= len(self.pull_requests):
            raise Refusal(404, "no such discussion")
        return self.pull_requests[int(number) - 1]


class Blobs:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def path(self, sha256):
        if not re.fullmatch("[0-9a-f]{64}", sha256):
            raise Refusal(400, "bad oid")
        return self.folder / sha256

    def add(self, data):
        sha256 = hashlib.sha256(data).hexdigest()
        self.path(sha256).write_bytes(data)
        return File(sha256, len(data), git_id(data), lfs=False)

    def pointer(self, sha256):
        if not self.path(sha256).exists():
            raise Refusal(400, "LFS pointer pointed to a file that does not exist")
        size = self.path(sha256).stat().st_size
        text = f"version https://git-lfs.github.com/spec/v1\noid sha256:{sha256}\nsize {size}\n"
        return File(sha256, size, git_id(text.encode()), lfs=True)
