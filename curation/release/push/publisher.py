"""`push-release`: publish a checked release on the Hugging Face Hub."""

import logging
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from huggingface_hub import get_token

from curation.core.errors import ImageTimeError, InputError
from curation.core.hashing import hash_bytes
from curation.core.hub import LOG_IN, hub_client
from curation.core.plain import plain
from curation.core.text import for_terminal
from curation.model.paths import MANIFEST
from curation.release.contents import Blob, Contents
from curation.release.manifest import load_manifest
from curation.release.push.plan import (
    Plan,
    deletion_problems,
    licence_problems,
    limit_problems,
    make_plan,
    tag_problems,
)
from curation.release.push.remote import MAIN, Remote
from curation.release.push.send import Sender, place_tag
from curation.release.verify.checks import check_release

_REPO_ID = re.compile(r"(?!.*(--|\.\.|\.git$))\w([\w.-]*\w)?/\w([\w.-]{0,94}\w)?", re.ASCII)
# What git refuses in a tag's name, and what the Hub would take for a commit or another ref.
_BAD_TAG = re.compile(r"[\x00-\x20\x7f~^:?*\[\\]|\.\.|@\{|(^|/)([./]|$)|\.$|\.lock(/|$)|^-|^refs/|^(@|[0-9a-f]{40})$")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pushed:
    """What a push did or, in a dry run, would do.

    `size` counts the bytes of the `added` and `changed` files. `commit` is where main holds the release, and is None
    until it does; `tagged` says whether `tag` is on it. `blockers` are why a dry run could not be carried out.
    """

    repo_id: str
    url: str
    dry_run: bool
    new_repo: bool
    private: bool
    added: tuple[str, ...]
    changed: tuple[str, ...]
    deleted: tuple[str, ...]
    unchanged: int
    size: int
    blockers: tuple[str, ...]
    tag: str | None
    tagged: bool = False
    commit: str | None = None
    pull_request: str | None = None

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def push_release(
    directory: str | os.PathLike[str],
    *,
    repo_id: str,
    tag: str | None = None,
    dry_run: bool = False,
    create_pr: bool = False,
    allow_delete: bool = False,
    public: bool = False,
) -> Pushed:
    """Check a release and send what changed to the dataset repo `repo_id`. Main moves once or not at all.

    After a failure, the same call resumes. `tag` is placed last, and is never moved. A new repo is private unless
    `public`; an existing one keeps its visibility. Only files that the repo's earlier manifest listed are deleted, and
    a sheet or a verdict only with `allow_delete`. `create_pr` leaves the changes in an open pull request, untagged.
    `dry_run` writes nothing and needs no token. Raises `ImageTimeError` if the push is refused or fails.
    """
    _check_request(repo_id, tag, dry_run=dry_run)
    contents, files = _checked_files(Path(directory).resolve())
    with hub_client() as api:
        remote = Remote(api, repo_id, files)

        def look() -> tuple[Plan, tuple[str, ...]]:
            plan = make_plan(remote)
            blockers = list(limit_problems([*files, *plan.others]))
            blockers += licence_problems(contents) if public or (plan.head and not plan.head.private) else ()
            blockers += () if allow_delete else deletion_problems(plan)
            blockers += tag_problems(remote, plan, tag) if tag else ()
            if blockers and not dry_run:
                raise ImageTimeError(" ".join([*blockers, "Nothing was sent."]))
            return plan, tuple(blockers)

        plan, blockers = look()
        new_repo = plan.head is None
        if new_repo and not dry_run:
            remote.create(public=public)
            # Someone else may have made it first, and made it public.
            plan, blockers = look()
        private = plan.head.private if plan.head else not public
        if public and private:
            _log.warning("%s exists and stays private. Make it public in its settings on the Hub.", repo_id)
        sent = (*plan.added, *plan.changed)
        result = Pushed(
            repo_id,
            f"{api.endpoint}/datasets/{repo_id}",
            dry_run,
            new_repo,
            private,
            plan.added,
            plan.changed,
            plan.deleted,
            unchanged=len(files) - len(sent),
            size=sum(files[path].size for path in sent),
            blockers=blockers,
            tag=tag,
        )
        return result if dry_run else _carry_out(remote, plan, result, _message(contents), create_pr=create_pr)


def _carry_out(remote: Remote, plan: Plan, result: Pushed, message: str, *, create_pr: bool) -> Pushed:
    if plan.head is None:
        raise ImageTimeError(f"{remote.repo_id} was created, but this token cannot read it. {LOG_IN}")
    if plan.paths and create_pr:
        return replace(result, pull_request=Sender(remote, plan, message).propose().url)
    commit = Sender(remote, plan, message).publish() if plan.paths else plan.head.commit
    if result.tag:
        place_tag(remote, result.tag, commit)
    return replace(result, commit=commit, tagged=bool(result.tag))


def _check_request(repo_id: str, tag: str | None, *, dry_run: bool) -> None:
    if not _REPO_ID.fullmatch(repo_id):
        raise ImageTimeError(f'"{repo_id}" is not a repo id. Write it as NAMESPACE/NAME, such as your-name/imagetime.')
    if tag is not None and (tag in (MAIN, "HEAD") or _BAD_TAG.search(tag)):
        raise ImageTimeError(f'"{tag}" cannot be a tag. Use a name such as v1.0.0.')
    if not dry_run and not get_token():
        raise ImageTimeError(f"There is no Hugging Face token to push with. {LOG_IN}")


def _checked_files(directory: Path) -> tuple[Contents, dict[str, Blob]]:
    checked = check_release(directory)
    if checked.findings or not checked.tables:
        raise InputError(checked.findings, "Nothing was sent, because the release fails its checks.")
    contents, path = checked.tables.contents, directory / MANIFEST
    data = path.read_bytes()
    manifest = Blob(path, len(data), hash_bytes(data))
    if load_manifest(path) != checked.manifest:
        raise manifest.changed()
    return contents, {**contents.files, MANIFEST: manifest}


def _message(contents: Contents) -> str:
    # A pull request's title holds 200 characters, two hashes among them.
    return for_terminal(" ".join(f"Release {contents.about.name} {contents.about.version}".split()))[:120].strip()
