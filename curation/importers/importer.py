"""`import`: read a source, plan against the workspace, and write only if nothing is wrong."""

import os
from collections.abc import Callable
from functools import partial

from curation.cases.settings import require_setting
from curation.core.errors import ImageTimeError
from curation.core.files import is_inside
from curation.core.text import read_text
from curation.importers.foreign import ForeignSource
from curation.importers.imported import Imported, report
from curation.importers.naming import ModelNames
from curation.importers.offers import Labels
from curation.importers.own_release import OwnRelease
from curation.importers.plan import ImportOptions, Plan
from curation.places.fetch import Fetched, errors_at_source, fetched
from curation.places.release import ReleaseFolder
from curation.places.workspace import Results
from curation.store.lineage import KnownReleases
from curation.store.snapshot import Kind
from curation.store.version import Version
from curation.store.workspace import Workspace
from curation.submissions.bundle import is_bundle
from curation.versions.apply import CheckedImages, source_changes
from curation.versions.merge import Choice, Merge

_Planner = Callable[[Version], Plan]


def import_source(
    workspace: Workspace,
    source: str | os.PathLike[str],
    *,
    model: str | None = None,
    setting: str | None = None,
    judge: str | None = None,
    case: str | None = None,
    licence: str | None = None,
    credit: str | None = None,
    references: bool = False,
    results_only: bool = False,
    overwrite: bool = False,
    keep_local: bool = False,
    dry_run: bool = False,
    rater: str | None = None,
) -> Imported:
    """Copy a release, a part of one, a folder of sheets, a score table or `hf://datasets/NS/NAME[@rev]` in.

    `model`, `setting` and `judge` name what the source leaves unnamed, or pick one of several. `case` names the case
    of a single image. `references` takes loose images as references, not sheets. `results_only` leaves the cases and
    other sources as they are; a result whose spec differs from the workspace's arrives stale. `dry_run` only reports.

    A file from a rating page, and a table with a `rater` column, hold ratings. They add to those that are stored, as
    the one judge `people`. `rater` says that a table without that column holds ratings, and whose. With `references`,
    a table holds approvals and rejections, as a file from `rate(references=True)` does.

    A newer release of the workspace's own benchmark is merged: it replaces what it superseded, and local changes stay.
    Any other file that differs from a stored one is a conflict. `overwrite` settles conflicts for the source, and
    `keep_local` for the workspace.

    A bundle from `submit` is checked as by `validate`, and its model arrives as self-reported. `overwrite` lets it
    replace an earlier one from the same submitter.

    Raises `InputError`, with nothing written, if any file is bad or a conflict is not settled.
    """
    if rater is not None and not rater.strip():
        raise ImageTimeError("--rater needs a name.")
    if overwrite and keep_local:
        raise ImageTimeError("Give --overwrite or --keep-local, not both.")
    labels = Labels(case or "", model, setting and require_setting(setting), judge)
    options = ImportOptions(labels, licence, credit, references, results_only, overwrite, keep_local, rater)
    workspace.reread()
    with fetched(os.fspath(source), workspace.downloads_dir) as found, errors_at_source(found):
        if not found.address and (is_inside(workspace.data_dir, found.path) or found.path == workspace.root):
            raise ImageTimeError(f"{source} is this workspace's own data.")
        ours, images = Results(workspace), CheckedImages()
        planner = _planner(ours, found, options)
        # Bad input is refused before the lock, so that it leaves no trace at all.
        (plan := planner(ours)).require_sound(images)
        if dry_run or not (plan.merge.changes or plan.after):
            return report(plan, found, _source_files(ours, plan), dry_run=dry_run)
        with workspace.lock("render"):
            (plan := planner(ours := Results.for_writing(workspace))).require_sound(images)
            result = report(plan, found, _source_files(ours, plan))
            plan.write(workspace, images, plan.merge.changes)
        return result


def _planner(ours: Results, found: Fetched, options: ImportOptions) -> _Planner:
    workspace = ours.workspace
    if is_bundle(found.path):
        if not options.takes_all or options.keep_local or options.rater:
            raise ImageTimeError("A bundle is imported whole, under its own names. Leave out the options that choose.")
        from curation.importers.bundles import BundleImport

        return BundleImport(ours, found, options).plan
    release = ReleaseFolder.read(found.path) if options.takes_all and found.path.is_dir() else None
    own = OwnRelease(release, found, options) if release else None
    if not (own and own.belongs_to(ours)):
        return ForeignSource(workspace, found, options, ModelNames.of(ours), release).plan
    repos = KnownReleases(workspace).repos
    if sent_as := found.sent_as or ("a fork" if found.repo_id and repos and found.repo_id.lower() not in repos else ""):
        return partial(_plan_of_outsider, own, sent_as)
    return partial(own.plan, workspace=workspace)


def _plan_of_outsider(release: OwnRelease, sent_as: str, ours: Version) -> Plan:
    """Anyone can send one, so nothing is taken from it."""
    plan = release.plan(ours, None)
    offered = (*plan.merge.changes, *plan.merge.choices[Choice.CONFLICT])
    if any(change.key.kind not in (Kind.AUDIT, Kind.CREDIT) for change in offered):
        raise ImageTimeError(
            f"Nothing was imported: this is a changed release of your benchmark that came as {sent_as}, so nothing in "
            "it is checked. Ask its sender for a bundle from `imagetime submit`. A fellow maintainer's release is "
            "merged from your own repo, which hub.repo_id names, or from a folder."
        )
    return Plan(Merge(None, ours.benchmark, ours.snapshot), plan.source)


def _source_files(ours: Results, plan: Plan) -> list[str]:
    return list(source_changes(ours.benchmark, plan.merge.changes, read_text(ours.workspace.config_path)))
