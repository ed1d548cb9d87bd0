"""What a push would undo of other people's work, which only `--overwrite` allows."""

from collections.abc import Collection

from curation.model import paths
from curation.model.sheets import SheetStatus
from curation.release.contents import Contents
from curation.release.push.losses import refusal_name
from curation.release.push.plan import PushPlan
from curation.release.push.published import UNLISTED, Published
from curation.release.push.remote import Remote

_DERIVED_FILES = (paths.CARD, paths.CROISSANT, *UNLISTED, paths.RUBRIC_PAGE)
_DERIVED_FOLDERS = ("metadata/", "parquet/", "schemas/", f"{paths.EVAL_RESULTS}/")
# How many of main's commits are searched for the last release that both sides know.
_COMMITS_SEARCHED = 20


def unseen_work(
    remote: Remote, published: Published, plan: PushPlan, contents: Contents, lineage: Collection[str]
) -> list[str]:
    """Published work that the push would replace, remove or bring back, unless the release descends from it.

    `lineage` holds the hashes of the release's own manifest and of its ancestors'.
    """
    if published.manifest_hash is None or published.manifest_hash in lineage:
        return []
    touched = (path for path in (*plan.changed, *plan.deleted) if path in published.listed)
    found = [path for path in touched if not _is_derived(path, published)]
    if paths.RECORDS in plan.changed:
        undone = (
            item
            for item in published.refusals
            if not (record := contents.records.get(item)) or record.status is not SheetStatus.REFUSED
        )
        found += map(refusal_name, undone)
    added = [path for path in plan.added if path not in published.listed and not _is_derived(path, published)]
    if added and (shared := _last_shared_release(remote, published, lineage)):
        found += (path for path in added if path in shared.listed)
    return sorted(found)


def foreign_files(published: Published, plan: PushPlan, unseen: Collection[str]) -> list[str]:
    """Files that the push would replace or remove, and that no release left as they are.

    Those in `unseen` block the push already, so they are not downloaded to be checked.
    """
    return published.edited({*plan.changed, *plan.deleted}.difference(unseen, plan.strays))


def _is_derived(path: str, published: Published) -> bool:
    """Whether `build` makes this file from the others, so that nobody's work is in it."""
    match path.split("/"):
        case ["cases", case_id, "references" | "scaffold_templates", _]:
            return case_id in published.sketched_cases
    return path in _DERIVED_FILES or path.startswith(_DERIVED_FOLDERS)


def _last_shared_release(remote: Remote, published: Published, lineage: Collection[str]) -> Published | None:
    """The latest release on main from which this one descends. What it has and main lacks, someone has removed."""
    history = remote.history()
    earlier = history[history.index(published.commit) + 1 :] if published.commit in history else []
    releases = (Published(remote, commit) for commit in earlier[:_COMMITS_SEARCHED])
    return next((release for release in releases if release.manifest_hash in lineage), None)
