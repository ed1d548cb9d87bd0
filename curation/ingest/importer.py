"""`import`: read a source, plan against the workspace, and write only if nothing is wrong."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import is_inside, join_inside, walk_files, write_file
from curation.core.findings import Finding, display_path
from curation.core.names import as_stored, folded
from curation.core.parallel import map_threaded
from curation.core.progress import track
from curation.ingest.defaults import with_defaults
from curation.ingest.fetch import Fetched, fetched
from curation.ingest.imported import Imported, report
from curation.ingest.merge import Merge
from curation.ingest.model_names import ModelNames
from curation.ingest.naming import settle_labels
from curation.ingest.offers import Labels, Offers, Picture, RatingOffer
from curation.ingest.origin import manifest_findings, read_origin, strays_of_submissions
from curation.ingest.paths import release_root
from curation.ingest.plan import Plan
from curation.ingest.plan_audits import plan_audits
from curation.ingest.plan_cases import plan_cases
from curation.ingest.plan_removals import plan_removals
from curation.ingest.plan_results import plan_scores, plan_sheets
from curation.ingest.plan_sources import SourcePlan, plan_sources
from curation.ingest.reader import read_source
from curation.ingest.submission.bundle import is_bundle
from curation.ingest.whole_release import WholeRelease
from curation.model import paths
from curation.model.imported_cases import track_cases
from curation.model.known_releases import KnownReleases
from curation.model.renamed_files import move_renamed_files
from curation.model.results import Results
from curation.model.settings import require_setting
from curation.model.sources import SUPPLIED_PICTURES, store_sources
from curation.model.workspace import Workspace


@dataclass(frozen=True)
class ImportOptions:
    """The keywords of `import_source`. `labels` are its `case`, `model`, `setting` and `judge`."""

    labels: Labels = Labels("")  # noqa: RUF009 - it is frozen
    licence: str | None = None
    credit: str | None = None
    references: bool = False
    results_only: bool = False
    overwrite: bool = False
    keep_local: bool = False
    rater: str | None = None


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
    the one judge `people`. `rater` says that a table without that column holds ratings, and whose.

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
        if is_bundle(found.path):
            if labels != Labels("") or references or keep_local or rater:
                raise ImageTimeError(
                    "A bundle is imported whole, under its own names. Leave out the options that choose."
                )
            from curation.ingest.submission.store import import_bundle

            return import_bundle(workspace, found, licence=licence, credit=credit, overwrite=overwrite, dry_run=dry_run)
        job = ImportJob(workspace, found, options)
        # Bad input is refused before the lock, so that it leaves no trace at all.
        plan, sources = job.check(workspace)
        if not dry_run and job.has_work(plan, sources):
            plan, sources = job.apply(workspace)
        return report(plan, sources, job.offers, found, dry_run=dry_run)


@contextmanager
def errors_at_source(found: Fetched) -> Iterator[None]:
    """Errors name a download's files by their addresses on the Hub."""
    try:
        yield
    except InputError as error:
        raise InputError(map(found.relocated, error.findings), error.summary) from None


class ImportJob:
    """A source that has been read. `own` says that it is a release of this benchmark, whatever the workspace shows."""

    def __init__(self, workspace: Workspace, found: Fetched, options: ImportOptions, *, own: bool = False) -> None:
        self._options, labels = options, options.labels
        if is_bundle(release_root(found.path)):
            raise ImageTimeError(f"{found.name} is from a submission. Give the whole bundle to `imagetime import`.")
        identity = [found.name, {key: getattr(labels, key) for key in ("case_id", "model", "setting", "judge")}]
        # The name of a photograph, or of a folder of them, may say who took it.
        name = SUPPLIED_PICTURES if options.references and not found.repo_id else found.name
        self._origin = read_origin(found.path, name, identity, options.licence, options.credit)
        takes_all = labels == Labels("") and not options.references
        self._release = release = WholeRelease.read(found.path) if takes_all and found.path.is_dir() else None
        self._own = release if release and (own or release.belongs_to(workspace, found.repo_id)) else None
        self._repo_id, self._outsider = found.repo_id, None if own or not self._own else _outsider(workspace, found)
        if self._outsider:
            self._own = self._release = None
        self._model_names = ModelNames(workspace)
        self.offers = self._read(workspace, found.path)

    def check(self, workspace: Workspace) -> tuple[Plan, SourcePlan]:
        """Plan everything, and write nothing. Results are planned against the sources as they would then be."""
        merge, sources = self._plan_sources(workspace)
        try:
            with _preview(workspace, sources.files) as merged:
                plan = replace(self._plan(merged, merge, sources), workspace=workspace)
        except InputError:
            self._refuse_outsider()
            raise
        if plan.steps:
            self._refuse_outsider()
        return plan, sources

    def _refuse_outsider(self) -> None:
        if self._outsider:
            raise ImageTimeError(
                f"Nothing was imported: this is a changed release of your benchmark that came as {self._outsider}, so "
                "nothing in it is checked. Ask its sender for a bundle from `imagetime submit`. A fellow maintainer's "
                "release is merged from your own repo, which hub.repo_id names, or from a folder."
            )

    def has_work(self, plan: Plan, sources: SourcePlan) -> bool:
        known = KnownReleases(plan.workspace)
        is_new = self._release and self._is_taken_in(sources) and not known.has_state(self._release.digest)
        return bool(plan.steps or sources.files or plan.changed_sources() or is_new)

    def apply(self, workspace: Workspace) -> tuple[Plan, SourcePlan]:
        """Plan again under the lock, and write. After an interruption, the same import does the rest."""
        with workspace.lock("render"):
            merge, sources = self._plan_sources(workspace)
            if not self._options.results_only and any(offer.case or offer.prompts for offer in self.offers.cases):
                track_cases(workspace)
            write_sources(workspace, sources.files, keep=True)
            move_renamed_files(workspace)
            plan = self._plan(workspace, merge, sources)
            # Sources go first, so that no result is ever stored without its credit.
            store_sources(workspace, plan.changed_sources(), tracked=plan.sources_of_cases)
            self._model_names.store(workspace)
            for step in track(plan.steps, "Importing"):
                step()
            if (release := self._release) and self._is_taken_in(sources):
                known = KnownReleases(workspace)
                if notes := release.files.get(paths.NOTES):
                    write_file(known.notes_path(release.manifest.files), notes.read_bytes())
                known.add(release.digest, release.ancestors, release.state)
                if self._own and self._repo_id:
                    known.add_repo(self._repo_id)
                if self._own and (same_as := release.manifest.about.declaration):
                    same_as.store(workspace)
        return plan, sources

    def _is_taken_in(self, sources: SourcePlan) -> bool:
        """Whether the workspace has now seen all of the release, so that a push from here descends from it."""
        return bool(self._release and self._release.is_complete and not sources.not_kept)

    def _read(self, workspace: Workspace, path: Path) -> Offers:
        labels, rater = self._options.labels, self._options.rater
        offers = read_source(path, workspace, model=labels.model, references=self._options.references, rater=rater)
        if rater is not None and not offers.findings and not any(isinstance(x, RatingOffer) for x in offers.scores):
            raise ImageTimeError("--rater names who made a table of ratings, and this source has no such table.")
        offers.findings += manifest_findings(path, self._origin)
        offers.findings += islice(strays_of_submissions(offers, self._origin), 1)
        if labels.case_id:
            if len(offers.sheets) + len(offers.cases) != 1 or path.is_dir():
                raise ImageTimeError("--case names the case of a single image. Import one image file with it.")
            offers.sheets = [replace(x, labels=replace(x.labels, case_id=labels.case_id)) for x in offers.sheets]
            offers.cases = [replace(offer, name=labels.case_id) for offer in offers.cases]
        settle_labels(offers, None if self._own else self._model_names, labels)
        return offers

    def _plan_sources(self, workspace: Workspace) -> tuple[Merge, SourcePlan]:
        options, release = self._options, self._release
        merge = Merge(overwrite=options.overwrite, keep_local=options.keep_local)
        if release is None:
            return merge, SourcePlan()
        if base := release.base_in(workspace):
            digest, state = base
            merge = replace(merge, base=with_defaults(state), is_base=digest == release.digest)
        own = self._own is not None
        return merge, plan_sources(workspace, release, merge, own=own, results_only=options.results_only)

    def _plan(self, workspace: Workspace, merge: Merge, sources: SourcePlan) -> Plan:
        offers, options, stored = self.offers, self._options, Results(workspace)
        plan = Plan(
            workspace,
            self._origin,
            merge,
            self._own,
            names_judge=options.labels.judge is not None,
            results_only=options.results_only,
            cases={folded(key): case for key, case in stored.cases.items()},
            retired=stored.catalog.retired,
        )
        plan.findings += (*offers.findings, *sources.findings)
        plan_cases(plan, offers.cases, stored)
        # Without their cases, every result would only be reported as misnamed.
        if not any(finding.code == "foreign-spec" for finding in plan.findings):
            if not plan.cases and (offers.sheets or offers.scores) and not _errors(plan):
                raise ImageTimeError(
                    "This workspace has no cases, and a result needs its case. Import the specs first."
                )
            plan_sheets(plan, offers.sheets, stored)
            plan_scores(plan, offers.scores, stored)
        plan_audits(plan)
        # A result may be missing from the release because of a source that this workspace did not take.
        if self._own and merge.base and self._is_taken_in(sources) and not merge.overruled:
            plan_removals(plan, merge.base, self._own.state, stored)
        for findings in map_threaded(Picture.damage, plan.pictures, "Checking images"):
            plan.findings += findings
        if errors := _errors(plan):
            raise InputError(errors, "Nothing was imported.")
        if not (offers.cases or offers.sheets or offers.scores):
            raise ImageTimeError(f"{self._origin.source.name} holds no spec, sheet, verdict or score table.")
        return plan


def _outsider(workspace: Workspace, found: Fetched) -> str | None:
    """How a release arrived, if that is a way in which anyone can send one."""
    repos = KnownReleases(workspace).repos
    is_fork = found.repo_id and repos and found.repo_id.lower() not in repos
    return found.sent_as or ("a fork" if is_fork else None)


@contextmanager
def _preview(workspace: Workspace, files: Mapping[str, bytes | None]) -> Iterator[Workspace]:
    """The workspace as it would be with these files changed, for reading."""
    if not files:
        yield workspace
        return
    with TemporaryDirectory(prefix="imagetime-") as scratch:
        root = Path(scratch).resolve()
        for path in workspace.source_paths():
            for file in walk_files(path) if path.is_dir() else [path] * path.is_file():
                write_file(root / file.relative_to(workspace.root), workspace.contained(file).read_bytes())
        preview = workspace.with_sources_in(root)
        write_sources(preview, files, keep=False)
        try:
            yield preview
        except InputError as error:
            here = Fetched(root, "", display_path(workspace.root), root=root)
            moved = map(here.relocated, error.findings)
            raise InputError(
                moved, error.summary or "Nothing was imported: merged, the sources would have errors."
            ) from None


def write_sources(workspace: Workspace, files: Mapping[str, bytes | None], *, keep: bool) -> None:
    """With `keep`, what is replaced or removed goes to `data/superseded/`."""
    # A spec is written after its case's other files and removed before them, so that no case is ever half there.
    specs = {name for name in files if name.endswith(f"/{paths.SPEC_FILE}")}
    for name, content in sorted(files.items(), key=lambda x: (x[1] is None, (x[0] in specs) == (x[1] is not None))):
        join_inside(workspace.root, name)
        path = workspace.contained(as_stored(workspace.root, name))
        if keep and path.is_file():
            workspace.supersede(path, keep=True)
        if content is not None:
            write_file(path, content)
        elif path.is_file():
            path.unlink()
            with suppress(OSError):
                os.removedirs(path.parent)
    workspace.reread()


def _errors(plan: Plan) -> list[Finding]:
    return [finding for finding in plan.findings if finding.severity == "error"]
