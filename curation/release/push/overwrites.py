"""What a push would undo of other people's work, which only `--overwrite` allows."""

from collections.abc import Collection

from curation.release.contents import Contents
from curation.release.push.losses import refusal_name
from curation.release.push.plan import PushPlan
from curation.release.push.published import UNLISTED, Published
from curation.release.push.remote import Remote
from curation.store import paths
from curation.store.benchmark import history_of
from curation.store.lineage import Lineage
from curation.store.references import ReferenceKind
from curation.store.sheets import SheetStatus
from curation.store.snapshot import Kind
from curation.versions.diff import differences

_DERIVED_FILES = (paths.CARD, paths.CROISSANT, paths.LICENCE, *UNLISTED, paths.RUBRIC_PAGE)
_DERIVED_FOLDERS = ("metadata/", "parquet/", "schemas/", f"{paths.EVAL_RESULTS}/")
# How many of main's commits are searched for the last release that both sides know.
_COMMITS_SEARCHED = 20


def unseen_work(
    remote: Remote, published: Published, plan: PushPlan, contents: Contents, lineage: Lineage
) -> list[str]:
    """Published work that the push would replace, remove or bring back, unless the release descends from it."""
    if published.lineage is None or lineage.descends_from(published.lineage):
        return []
    before = published.snapshot({*plan.changed, *plan.deleted})
    history, references = history_of(before), before.of(Kind.REFERENCE)

    def is_derived(path: str) -> bool:
        """Whether `build` makes this file from the others, so that nobody's work is in it."""
        match path.split("/"):
            case ["cases", _, "scaffold_templates", name] if name.startswith("sketch_"):
                return True
            case ["cases", case_id, "references" | "scaffold_templates", _]:
                reference = references.get(history.first_id(case_id))
                return bool(reference and reference.kind is ReferenceKind.SKETCH)
        return path in _DERIVED_FILES or path.startswith(_DERIVED_FOLDERS)

    touched = (path for path in (*plan.changed, *plan.deleted) if path in published.listed)
    found = [path for path in touched if not is_derived(path)]
    for change in differences(before, contents.snapshot, [Kind.SHEET]):
        if change.old and change.old.status is SheetStatus.REFUSED:
            found.append(refusal_name(change.old.for_case(history.present_id(change.old.item.case_id)).item))
    added = [path for path in plan.added if path not in published.listed and not is_derived(path)]
    if added and (shared := _last_shared_release(remote, published, lineage)):
        found += (path for path in added if path in shared.listed)
    return sorted(found)


def foreign_files(published: Published, plan: PushPlan, unseen: Collection[str]) -> list[str]:
    """Files that the push would replace or remove, and that no release left as they are.

    Those in `unseen` block the push already, so they are not downloaded to be checked.
    """
    bundles = filter(paths.model_of_bundle, plan.deleted)
    return published.edited({*plan.changed, *plan.deleted}.difference(unseen, plan.strays, bundles))


def _last_shared_release(remote: Remote, published: Published, lineage: Lineage) -> Published | None:
    """The latest release on main from which this one descends. What it has and main lacks, someone has removed."""
    history = remote.history()
    earlier = history[history.index(published.commit) + 1 :] if published.commit in history else []
    releases = (Published(remote, commit, published.folder.parent) for commit in earlier[:_COMMITS_SEARCHED])
    return next((release for release in releases if release.lineage and lineage.descends_from(release.lineage)), None)
