"""The stand-in Hub's API. Each handler's name is the kind by which a fault or a test refers to its requests."""

import base64
import json
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qs, urlencode

from support.loopback_repos import LFS_SUFFIXES, MAIN, Refusal, Repo, git_id

ROUTES = []
_DATE = "2026-01-01T00:00:00.000Z"
_PAGE = 1000
_REPO = r"(?P<repo_id>[\w.-]+/[\w.-]+)"
_API = f"/api/datasets/{_REPO}"
_REVISION = r"(?P<revision>[^/]+)"


@dataclass
class Call:
    """One request. A handler returns its JSON reply or its bytes, and may set `status` and `reply_headers`."""

    hub: Any
    path: str
    query: dict
    headers: Any
    body: bytes
    repo_id: str | None = None
    status: int = 200
    reply_headers: dict = field(default_factory=dict)

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def repo(self):
        if self.repo_id not in self.hub.repos:
            raise Refusal(404, "Repository not found", "RepoNotFound")
        return self.hub.repos[self.repo_id]


def route(method, pattern):
    def register(handler):
        ROUTES.append((method, re.compile(pattern), handler))
        return handler

    return register


@route("GET", "/api/whoami-v2")
def whoami(call):
    return {"type": "user", "name": "loopback", "orgs": [], "auth": {"accessToken": {"role": "write"}}}


@route("POST", "/api/validate-yaml")
def yaml(call):
    return {"errors": [], "warnings": []}


@route("POST", "/api/repos/create")
def create(call):
    name = f"{call.json.get('organization') or 'loopback'}/{call.json['name']}"
    url = f"{call.hub.url}/datasets/{name}"
    if name in call.hub.repos:
        raise Refusal(409, "You already created this dataset repo", url=url)
    attributes = "".join(f"*{suffix} filter=lfs diff=lfs merge=lfs -text\n" for suffix in LFS_SUFFIXES)
    repo = call.hub.repos[name] = Repo(private=call.json.get("visibility") == "private")
    repo.commit(MAIN, "initial commit", {".gitattributes": call.hub.blobs.add(attributes.encode())})
    return {"url": url}


@route("GET", f"{_API}(?:/revision/{_REVISION})?")
def info(call, revision="main"):
    found = call.repo.at(revision)
    siblings = [{"rfilename": path} for path in sorted(found.files)]
    facts = {"id": call.repo_id, "sha": found.sha, "private": call.repo.private, "lastModified": _DATE}
    return {**facts, "tags": [], "siblings": siblings}


@route("GET", f"{_API}/tree/{_REVISION}(?:/(?P<path>.*))?")
def tree(call, revision, path=""):
    entries, path = _entries(call.repo.at(revision).files), path.strip("/")
    if path and entries.get(path, {}).get("type") != "directory":
        raise Refusal(404, "no such folder", "EntryNotFound")
    prefix, deep = path and f"{path}/", call.query.get("recursive", "").lower() in ("true", "1")
    rows = [
        row for name, row in entries.items() if name.startswith(prefix) and (deep or "/" not in name[len(prefix) :])
    ]
    start = int(call.query.get("cursor", 0))
    if start + _PAGE < len(rows):
        query = urlencode({**call.query, "cursor": start + _PAGE})
        call.reply_headers["Link"] = f'<{call.hub.url}{call.path}?{query}>; rel="next"'
    return rows[start : start + _PAGE]


@route("POST", f"{_API}/paths-info/{_REVISION}")
def paths(call, revision):
    entries = _entries(call.repo.at(revision).files)
    return [entries[path] for path in parse_qs(call.body.decode()).get("paths", []) if path in entries]


@route("GET", f"/datasets/{_REPO}/resolve/{_REVISION}/(?P<path>.+)")
def resolve(call, revision, path):
    found = call.repo.at(revision)
    if not (file := found.files.get(path)):
        raise Refusal(404, "Entry not found", "EntryNotFound", {"X-Repo-Commit": found.sha})
    call.reply_headers |= {"X-Repo-Commit": found.sha, "ETag": f'"{file.etag}"', "Accept-Ranges": "bytes"}
    data = call.hub.blobs.path(file.sha256).read_bytes()
    if not (span := re.fullmatch(r"bytes=(\d*)-(\d*)", call.headers.get("Range", ""))):
        return data
    last = file.size - 1
    start, end = (
        (int(span[1]), min(last, int(span[2] or last))) if span[1] else (max(0, file.size - int(span[2])), last)
    )
    if start > end:
        raise Refusal(416, "range not satisfiable")
    call.status, call.reply_headers["Content-Range"] = 206, f"bytes {start}-{end}/{file.size}"
    return data[start : end + 1]


@route("POST", f"{_API}/preupload/{_REVISION}")
def preupload(call, revision):
    stored, rows = call.repo.at(revision).files, []
    for file in call.json["files"]:
        path = file["path"]
        lfs = path.endswith(LFS_SUFFIXES) or file["size"] > 10_000_000 or b"\0" in base64.b64decode(file["sample"])
        known = {"oid": stored[path].etag} if path in stored else {}
        rows.append({"path": path, "uploadMode": "lfs" if lfs else "regular", "shouldIgnore": False, **known})
    return {"files": rows}


@route("POST", rf"/datasets/{_REPO}\.git/info/lfs/objects/batch")
def batch(call):
    rows = [{"oid": wanted["oid"], "size": wanted["size"]} for wanted in call.json["objects"]]
    for row in rows:
        if not call.hub.blobs.path(row["oid"]).exists():
            links = {"upload": row["oid"], "verify": "verify"}
            row["actions"] = {action: {"href": f"{call.hub.url}/_lfs/{end}"} for action, end in links.items()}
    return {"transfer": "basic", "objects": rows}


@route("GET", f"{_API}/xet-write-token/.+")
def xet(call):
    raise Refusal(429, "Too many requests")


@route("PUT", "/_lfs/(?P<sha256>[0-9a-f]{64})")
def put(call, sha256):
    if call.hub.blobs.add(call.body).sha256 != sha256:
        raise Refusal(400, "sha256 mismatch")
    return {}


@route("POST", "/_lfs/verify")
def verify(call):
    path = call.hub.blobs.path(call.json["oid"])
    if not path.exists() or path.stat().st_size != call.json["size"]:
        raise Refusal(404, "object missing")
    return {}


@route("POST", f"{_API}/commit/{_REVISION}")
def commit(call, revision):
    repo, head = call.repo, call.repo.at(revision)
    ref = revision if revision.startswith("refs/pr/") else f"refs/heads/{revision}"
    if ref not in repo.refs:
        raise Refusal(404, "not a branch", "RevisionNotFound")
    if ref == revision and repo.pull_request(ref.removeprefix("refs/pr/")).status not in ("draft", "open"):
        raise Refusal(400, "pull request is closed")
    header, *operations = map(json.loads, call.body.splitlines())
    if not head.sha.startswith(header["value"].get("parentCommit", "")):
        raise Refusal(412, "A commit has happened since. Please refresh and try again.")
    if len(operations) > call.hub.largest_commit:
        raise Refusal(504, "Gateway Timeout")
    files = dict(head.files)
    for operation in operations:
        kind, value = operation["key"], operation["value"]
        if kind == "file":
            files[value["path"]] = call.hub.blobs.add(base64.b64decode(value["content"]))
        elif kind == "lfsFile":
            files[value["path"]] = call.hub.blobs.pointer(value["oid"])
        elif kind != "deletedFile":
            raise Refusal(400, "unknown operation")
        elif not files.pop(value["path"], None):
            raise Refusal(404, "A file with this name doesn't exist", "EntryNotFound")
    base, opened = f"{call.hub.url}/datasets/{call.repo_id}", {}
    if "create_pr" in call.query:
        number = repo.open_pull_request(header["value"]["summary"], "open")
        ref, opened = f"refs/pr/{number}", {"pullRequestUrl": f"{base}/discussions/{number}"}
    sha = repo.commit(ref, header["value"]["summary"], files).sha
    return {"success": True, "commitOid": sha, "commitUrl": f"{base}/commit/{sha}", **opened}


@route("GET", f"{_API}/commits/{_REVISION}")
def commits(call, revision):
    history = call.repo.history(revision)
    return [{"id": found.sha, "title": found.title, "message": "", "authors": [], "date": _DATE} for found in history]


@route("GET", f"{_API}/refs")
def refs(call):
    groups = {"branches": "refs/heads/", "tags": "refs/tags/", "converts": "refs/convert/", "pullRequests": "refs/pr/"}
    return {
        group: [
            {"name": ref.removeprefix(prefix), "ref": ref, "targetCommit": found.sha}
            for ref, found in call.repo.refs.items()
            if ref.startswith(prefix)
        ]
        for group, prefix in groups.items()
    }


@route("POST", f"{_API}/tag/{_REVISION}")
def tag(call, revision):
    if (ref := f"refs/tags/{call.json['tag']}") in call.repo.refs:
        raise Refusal(409, "Reference already exists")
    call.repo.refs[ref] = call.repo.at(revision)
    return {}


@route("POST", f"{_API}/discussions")
def newpr(call):
    return {"num": call.repo.open_pull_request(call.json["title"], "draft")}


@route("GET", f"{_API}/discussions")
def prs(call):
    statuses = {"open": ("open", "draft"), "closed": ("closed", "merged")}.get(call.query.get("status"))
    rows = [
        pr(call, number)
        for number, request in enumerate(call.repo.pull_requests, 1)
        if (not statuses or request.status in statuses) and call.query.get("author") in (None, request.author)
    ]
    return {"count": len(rows), "start": 0, "discussions": rows}


@route("GET", rf"{_API}/discussions/(?P<number>\d+)")
def pr(call, number):
    request = call.repo.pull_request(number)
    return {
        "num": int(number),
        "title": request.title,
        "status": request.status,
        "isPullRequest": True,
        "createdAt": _DATE,
        "changes": {"base": MAIN},
        "filesWithConflicts": [],
        "author": {"name": request.author},
        "events": [],
        "repo": {"name": call.repo_id, "type": "dataset"},
    }


@route("POST", rf"{_API}/discussions/(?P<number>\d+)/status")
def status(call, number):
    request = call.repo.pull_request(number)
    if request.status == "merged":
        raise Refusal(409, "pull request is already merged")
    request.status = call.json["status"]
    return {"newStatus": {"id": "1", "type": "status-change", "createdAt": _DATE, "data": {"status": request.status}}}


@route("POST", rf"{_API}/discussions/(?P<number>\d+)/merge")
def merge(call, number):
    repo, request = call.repo, call.repo.pull_request(number)
    start, main, proposed = request.start.files, repo.at().files, repo.at(f"refs/pr/{number}").files
    changes = {path: proposed.get(path) for path in {*start, *proposed} if proposed.get(path) != start.get(path)}
    conflicts = [path for path, file in changes.items() if main.get(path) not in (start.get(path), file)]
    if request.status != "open" or conflicts:
        raise Refusal(409, "pull request is not open, or has conflicts")
    repo.commit(MAIN, f"{request.title} (#{number})", {path: file for path, file in (main | changes).items() if file})
    request.status = "merged"
    return {}


def _entries(files):
    entries = {}
    for path, file in sorted(files.items()):
        parts = path.split("/")
        for folder in ("/".join(parts[:depth]) for depth in range(1, len(parts))):
            if folder not in entries:
                entries[folder] = {"type": "directory", "path": folder, "size": 0, "oid": git_id(folder.encode())}
        lfs = {"lfs": {"oid": file.sha256, "size": file.size, "pointerSize": 132}} if file.lfs else {}
        entries[path] = {"type": "file", "path": path, "size": file.size, "oid": file.git_id, **lfs}
    return entries
