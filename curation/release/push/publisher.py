"""`push-release`: publish a checked release on the Hugging Face Hub."""

import logging
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import get_token
from huggingface_hub.errors import HFValidationError
from huggingface_hub.utils import validate_repo_id

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import read_bytes
from curation.core.hashing import hash_bytes, hash_file
from curation.core.hub import LOG_IN, hub_client
from curation.core.limits import TABLE_BYTES
from curation.core.text import for_terminal
from curation.core.typed import plain
from curation.migrate.tables import data_globs
from curation.release.contents import Contents
from curation.release.push.addressed import addressed_to
from curation.release.push.plan import PushPlan
from curation.release.push.remote import MAIN, Remote
from curation.release.push.review import BlockedFiles, PushOptions, Review, review_push
from curation.release.push.send import Sender, place_tag
from curation.release.tables import Tables
from curation.release.verify.checks import check_release
from curation.store.blob import Blob, changed_error
from curation.store.lineage import KnownReleases, Lineage, read_lineage
from curation.store.manifest import RELEASE_FORMAT, load_manifest
from curation.store.paths import ANCESTORS, CARD, MANIFEST
from curation.store.workspace import Workspace

# What git refuses in a tag's name, and what the Hub would take for a commit or another ref.
_BAD_TAG = re.compile(r"[\x00-\x20\x7f~^:?*\[\\]|\.\.|@\{|(^|/)([./]|$)|\.$|\.lock(/|$)|^-|^refs/|^(@|[0-9a-f]{40})$")
_FAILS_CHECKS = "Nothing was sent, because the release fails its checks."

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pushed:
    """What a push did or, in a dry run, would do.

    `size` counts the bytes of the `added` and `changed` files. `commit` is where main holds the release, and is None
    until it does; `tagged` says whether `tag` is on it. `blockers` are why a dry run could not be carried out,
    and `blocked_files` lists in full the files that they name a few of.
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
    blocked_files: BlockedFiles = field(default_factory=BlockedFiles)
    warnings: tuple[str, ...] = ()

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
    overwrite: bool = False,
) -> Pushed:
    """Check a release and send what changed to the dataset repo `repo_id`. Main moves once or not at all.

    After a failure, the same call resumes. `tag` is placed last, and is never moved. A new repo is private unless
    `public`; an existing one keeps its visibility. `overwrite` allows replacing work that this release does not
    descend from, and files that no release wrote. `allow_delete` allows dropping cases, real references, sheets and
    verdicts. `create_pr` leaves the changes in an open pull request, untagged. `dry_run` writes nothing and needs no
    token. Raises `ImageTimeError` if the push is refused or fails.
    """
    _check_request(repo_id, tag, dry_run=dry_run)
    tables, files, lineage = _checked_files(Path(directory).resolve())
    contents, options = tables.contents, PushOptions(tag, public, overwrite, allow_delete)
    with hub_client() as api, TemporaryDirectory(prefix="imagetime-") as scratch:
        if contents.about.repo_id != repo_id and contents.about.format_version == RELEASE_FORMAT:
            own, lineage = addressed_to(repo_id, tables, lineage, Path(scratch, "addressed"))
            contents, files = replace(contents, about=replace(contents.about, repo_id=repo_id)), files | own
        remote = Remote(api, repo_id, files, data_globs(files[CARD]))

        def look() -> Review:
            review = review_push(remote, contents, lineage, options, Path(scratch))
            if review.blockers and not dry_run:
                raise ImageTimeError("\n".join([*review.blockers, "Nothing was sent."]))
            return review

        review = look()
        new_repo = review.plan.head is None
        if new_repo and not dry_run:
            remote.create(public=public)
            # Someone else may have made it first, and made it public.
            review = look()
        for warning in review.warnings:
            _log.warning("%s", warning)
        plan = review.plan
        private = plan.head.private if plan.head else not public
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
            unchanged=len(remote.files) - len(sent),
            size=sum(remote.files[path].size for path in sent),
            blockers=review.blockers,
            tag=tag,
            blocked_files=review.blocked_files,
            warnings=review.warnings,
        )
        if not dry_run and (workspace := Workspace.around(Path(directory))):
            with suppress(OSError):  # A release may be pushed from a folder that is read-only.
                KnownReleases(workspace).add_repo(repo_id)
        return result if dry_run else _carry_out(remote, plan, result, _message(contents), create_pr=create_pr)


def _carry_out(remote: Remote, plan: PushPlan, result: Pushed, message: str, *, create_pr: bool) -> Pushed:
    if plan.head is None:
        raise ImageTimeError(f"{remote.repo_id} was created, but this token cannot read it. {LOG_IN}")
    if plan.paths and create_pr:
        return replace(result, pull_request=Sender(remote, plan, message).propose().url)
    commit = Sender(remote, plan, message).publish() if plan.paths else plan.head.commit
    if result.tag:
        place_tag(remote, result.tag, commit)
    return replace(result, commit=commit, tagged=bool(result.tag))


def _check_request(repo_id: str, tag: str | None, *, dry_run: bool) -> None:
    try:
        validate_repo_id(repo_id)
        if "/" not in repo_id:
            raise HFValidationError("It has no namespace.")
    except HFValidationError as error:
        message = f'"{repo_id}" is not a repo id. Write it as NAMESPACE/NAME, such as your-name/imagetime. {error}'
        raise ImageTimeError(message) from error
    if tag is not None and (tag in (MAIN, "HEAD") or _BAD_TAG.search(tag)):
        raise ImageTimeError(f'"{tag}" cannot be a tag. Use a name such as v1.0.0.')
    if not dry_run and not get_token():
        raise ImageTimeError(f"There is no Hugging Face token to push with. {LOG_IN}")


def _checked_files(directory: Path) -> tuple[Tables, dict[str, Blob], Lineage]:
    """A sound release's tables, every file to send, and its lineage."""
    checked = check_release(directory)
    if checked.findings or not checked.tables:
        raise InputError(checked.findings, _FAILS_CHECKS)
    contents, unlisted = checked.tables.contents, {}
    try:
        if os.path.lexists(path := directory / ANCESTORS):
            if path.is_symlink():
                raise InputError.at("link", path, "this is a link, and was not opened", "Put a copy there.")
            unlisted[ANCESTORS] = _blob(path)
        lineage = read_lineage(directory, hash_file(directory / MANIFEST))
    except InputError as error:
        raise InputError(error.findings, _FAILS_CHECKS) from None
    # The manifest is read last: if it is still the one that was checked, no build has replaced the release meanwhile.
    unlisted[MANIFEST] = manifest = _blob(directory / MANIFEST)
    if load_manifest(manifest.source) != checked.manifest:
        raise changed_error(manifest.source)
    return checked.tables, {**contents.files, **unlisted}, lineage


def _blob(path: Path) -> Blob:
    data = read_bytes(path, TABLE_BYTES)
    return Blob(path, len(data), hash_bytes(data))


def _message(contents: Contents) -> str:
    # A pull request's title holds 200 characters, two hashes among them.
    return for_terminal(" ".join(f"Release {contents.about.name} {contents.about.version}".split()))[:120].strip()
