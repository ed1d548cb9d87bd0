"""Importing a release of the workspace's own benchmark. Its files are stored as they are, with no source added."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from msgspec import structs

from curation.cases.case import STATE_TABLE, Case
from curation.cases.rubric import Rubric, rubric_from_document
from curation.core.errors import Finding, InputError
from curation.core.files import write_file
from curation.core.hashing import hash_file
from curation.importers.imported import gaps
from curation.importers.judges import JudgeFiling
from curation.importers.origin import read_origin
from curation.importers.plan import ImportOptions, Plan, describe
from curation.migrate.local_judges import with_present_judges
from curation.migrate.merge_base import is_unrecorded, stored_base
from curation.migrate.sources import completed_release, copies_of_concepts, has_sources, with_first_templates
from curation.places.fetch import Fetched
from curation.places.git import GitHistory
from curation.places.release import ReleaseFolder
from curation.places.workspace import Results, new_sources
from curation.store import paths
from curation.store.kinds import KINDS
from curation.store.lineage import KnownReleases
from curation.store.snapshot import SOURCE_KINDS, Change, Key, Kind, Snapshot, State
from curation.store.version import Version
from curation.store.workspace import Workspace
from curation.versions.merge import Choice, Merge, MergeOptions

_VERSION = (Key(Kind.CONFIG, "version"), Key(Kind.CONFIG, "date_published"))
_TOPICS = {
    Key(Kind.FILE, paths.JUDGE_PROMPT): "judge prompt, which goes with its verdicts only",
    Key(Kind.CONFIG, "name"): "name",
    Key(Kind.CONFIG, "model_written"): "word on whether its concepts are model-written",
}


class OwnRelease:
    """A whole release, read as its files are now."""

    def __init__(self, release: ReleaseFolder, found: Fetched, options: ImportOptions) -> None:
        self._release, self._found, self._options = release, found, options

    def belongs_to(self, ours: Results) -> bool:
        """It does if the two share an ancestor. Otherwise it must have the same name, licence and credits, and share a
        case or the configured repo.
        """
        if self._common_release(ours.workspace):
            return True
        about, config, specs = self._release.manifest.about, ours.config, self.snapshot.of(Kind.SPEC)
        cases = [*ours.catalog.cases.values(), *ours.catalog.set_aside]
        shared = [c for c in cases if any(paths.spec_path(x) in self._release.files for x in ours.history.ids(c.id))]
        # One side may have a case as a concept, and the other as an import of that concept's spec.
        for case in shared if has_sources(about) else ():
            is_imported_there = ours.history.first_id(case.id) in specs
            if STATE_TABLE in case.spec and case.imported != is_imported_there and not case.replaces:
                return False
        if cases and config.repo_id and config.repo_id in (about.repo_id, self._found.repo_id):
            return True
        return bool(shared) and all(getattr(about, x) == getattr(config, x) for x in ("name", "licence", "credits"))

    @cached_property
    def snapshot(self) -> Snapshot:
        """One that lacks files has removed nothing."""
        release, options = self._release, self._options
        found = with_present_judges(release.snapshot(release.present), release.manifest.about)
        credits = found.of(Kind.CREDIT).items()
        terms = {key: x.with_terms(options.licence, options.credit, only_unknown=True) for key, x in credits}
        parts = {kind: partial(found.of, kind) for kind in Kind} | {Kind.CREDIT: lambda: terms}
        return Snapshot(parts, () if release.missing else found.covered)

    def plan(self, ours: Version, workspace: Workspace | None) -> Plan:
        """Without a `workspace` there is no base to merge against."""
        options, release, theirs = self._options, self._release, self.snapshot
        base, common = (self._base(ours, workspace), self._common_release(workspace)) if workspace else (None, None)
        rules = MergeOptions(options.overwrite, options.keep_local, is_base=common == release.lineage.id)
        if options.results_only:
            rules = replace(rules, may_take=lambda key: False)
        if workspace:
            rules = replace(rules, was_ours=GitHistory(workspace.root).had)
        merge = Merge(base, ours.benchmark, ours.snapshot, rules).take(theirs.only(SOURCE_KINDS))
        origin = read_origin(release.folder, self._found.name, "", options.licence, options.credit)
        plan = Plan(merge, origin.source, list(release.damage()), has_own_data=release.manifest.about.own_data)
        _drop_copies(plan, ours)
        note_what_is_left_out(plan, ours)
        # If the sources conflict, the results are merged only so that their conflicts are listed too.
        with suppress(InputError) if merge.choices[Choice.CONFLICT] else _naming_the_merge():
            theirs = self._with_judges_named(plan, theirs)
            merge.take(theirs.only(KINDS))
            plan.missing = gaps(merge.version, theirs)
            plan.findings += (*self._absent_cases(merge), *_lost_backends(ours, merge))
        plan.models = {name.split("/")[-2] for kind in (Kind.SHEET, Kind.VERDICT) for name in theirs.of(kind)}
        # Only a workspace that has now seen all of the release descends from it.
        if not (release.missing or plan.not_kept):
            is_known = workspace and KnownReleases(workspace).latest_of([release.lineage.id])
            plan.after += [] if is_known else [self._remember]
        return plan

    def _with_judges_named(self, plan: Plan, theirs: Snapshot) -> Snapshot:
        """Verdicts under a judge prompt or rubric that is not taken bring it with them, and may get another name."""
        left_out = {change.key.name for change in plan.merge.choices[Choice.LEFT_OUT]}
        if not any(name.startswith(f"{paths.PROMPTS}/") for name in left_out):
            return theirs
        judges, verdicts = JudgeFiling(plan, self._release.folder, names_judge=False), {}
        for verdict in theirs.of(Kind.VERDICT).values():
            filing = judges.of(verdict.path, verdict, has_provenance=True)
            provenance = structs.replace(verdict.provenance, judge_prompt=filing.label)
            verdicts[f"{filing.judge}/{verdict.item}"] = structs.replace(
                verdict, judge=filing.judge, provenance=provenance
            )
        added = (Change(Key(Kind.FILE, name), None, file) for name, file in judges.files.items())
        plan.merge.amend([change for change in added if change.key not in plan.merge.snapshot])
        return theirs.with_parts({Kind.VERDICT: verdicts})

    def _common_release(self, workspace: Workspace) -> str | None:
        """The last release that both sides know. One that was built and left no record is still in `release/`."""
        if common := KnownReleases(workspace).latest_of(self._release.lineage.ids):
            return common
        built = workspace.root / paths.DEFAULT_FOLDER / paths.MANIFEST
        return digest if built.is_file() and (digest := hash_file(built)) in self._release.lineage.ancestors else None

    def _base(self, ours: Version, workspace: Workspace) -> State | None:
        known = KnownReleases(workspace)
        if not (common := self._common_release(workspace)):
            return None
        if common == self._release.lineage.id and not self._release.missing:
            return state_of(self._release, self.snapshot)
        if known.latest_of([common]):
            return stored_base(known, common, ours, self.snapshot, new_sources())
        built = ReleaseFolder.read(workspace.root / paths.DEFAULT_FOLDER)
        return state_of(built, built.snapshot()) if built and not built.missing else None

    def _absent_cases(self, merge: Merge) -> Iterator[Finding]:
        version = merge.version
        for case_id in paths.case_ids_in(self._release.files):
            if not version.case(case_id) and version.history.present_id(case_id) not in version.catalog.retired:
                message = f"the case {case_id} is not in this workspace, so its results were left out"
                yield Finding.warning("no-case", self._release.folder / paths.spec_path(case_id), message)

    def _remember(self, workspace: Workspace) -> None:
        release, known = self._release, KnownReleases(workspace)
        if notes := release.files.get(paths.NOTES):
            write_file(known.notes_path(release.manifest.files), notes.read_bytes())
        if self._found.repo_id:
            known.add_repo(self._found.repo_id)
        if same_as := release.manifest.about.declaration:
            same_as.store(workspace)
        known.add(release.lineage, partial(state_of, release, self.snapshot))


def remember_unrecorded(workspace: Workspace, folder: Path) -> None:
    """A release that a build is about to replace was built here, even if the workspace has no record of it."""
    with suppress(InputError):
        if is_unrecorded(folder) and (release := ReleaseFolder.read(folder)):
            KnownReleases(workspace).add(release.lineage, lambda: state_of(release, release.snapshot()))


def state_of(release: ReleaseFolder, snapshot: Snapshot) -> State:
    return whole_snapshot(release, snapshot).state()


def whole_snapshot(release: ReleaseFolder, snapshot: Snapshot) -> Snapshot:
    """With the shipped sources in place of any that the release's format lacks."""
    about = release.manifest.about
    return snapshot if has_sources(about) else completed_release(snapshot, about, with_first_templates(new_sources()))


def note_what_is_left_out(plan: Plan, ours: Version) -> None:
    """With no base, a source that differs is no conflict: ours stays, and a push from here would undo theirs.

    Where both sides have set the version or the date, ours stays and nothing is undone.
    """
    choices, has_base = plan.merge.choices, plan.merge.base is not None
    for choice in (Choice.LEFT_OUT, Choice.CONFLICT):
        changes, choices[choice] = choices[choice], []
        for change in changes:
            is_conflict = choice is Choice.CONFLICT and (has_base or change.key.kind in (Kind.SPEC, Kind.PROMPT))
            now = Choice.KEPT if change.key in _VERSION else Choice.CONFLICT if is_conflict else Choice.LEFT_OUT
            choices[now].append(change)
    left = choices[Choice.LEFT_OUT]
    plan.not_kept = list(dict.fromkeys(map(describe, left)))
    remedy = "To carry on from the release, use `imagetime init DIR --from` it."
    for topic, entry in _topics({change.key: change.new for change in left if change.new}, ours.benchmark.rubric):
        message = f"this workspace does not take the release's {topic}"
        plan.findings.append(Finding.warning("not-kept", entry.path, message, remedy))


def _topics(left: Mapping[Key, Any], ours: Rubric) -> Iterator[tuple[str, Any]]:
    """What is left out that changes a number, or how the data is presented."""
    yield from ((_TOPICS[key], entry) for key, entry in left.items() if key in _TOPICS)
    if file := left.get(Key(Kind.FILE, paths.RUBRIC)):
        rubric = rubric_from_document(file.yaml())
        if rubric.levels != ours.levels:
            yield "level mapping, so the level scores here differ from its own", file
        if rubric.for_judge != ours.for_judge:
            yield "rubric, which goes with its verdicts only", file
    if names := [x for key, x in left.items() if key.kind is Kind.CONFIG and re.fullmatch("models/.*/name", key.name)]:
        yield f"display names ({', '.join(entry.value for entry in names)})", names[0]


def _drop_copies(plan: Plan, ours: Version) -> None:
    """One side may have a concept, and the other only the specs that were compiled from it."""
    copies = copies_of_concepts(plan.merge.snapshot)
    plan.merge.decide((Choice.REMOVED, change) for change in copies)
    specs = [change for change in copies if change.key.kind is Kind.SPEC]
    if stored := [change for change in specs if change.key in ours.snapshot]:
        message = "imported cases that were compiled from a concept, such as this one, give way to that concept"
        remedy = "If one was mended by hand, mend its concept too."
        plan.findings.append(Finding.warning("concept-kept", stored[0].old.path, message, remedy))
    offered = (change.old.case for change in specs if change.key not in ours.snapshot)
    refuse_other_specs(plan, [case for case in offered if (own := ours.case(case.id)) and own.digest != case.digest])


def refuse_other_specs(plan: Plan, specs: Sequence[Case]) -> None:
    if specs:
        others = f", as do {len(specs) - 1:,} more" if specs[1:] else ""
        message = f"this spec has the id of a concept in the catalog, but differs from it{others}"
        remedy = "Carry on from the source with `imagetime init DIR --from`, or give --results-only."
        plan.error("foreign-spec", specs[0].path, message, remedy)


def _lost_backends(ours: Version, merge: Merge) -> Iterator[Finding]:
    changed = {change.key.name: change for change in merge.changes if change.key.kind is Kind.CONFIG}
    for model in (model for model in ours.config.models if model.backend):
        found = [changed[key] for name in ("model", "parameters") if (key := f"models/{model.id}/{name}") in changed]
        if found and f"models/{model.id}/id" not in changed:
            message = f"{model.id} gets the release's provider id or parameters, and loses its back end"
            remedy = f"Read its entry, then put `backend: {model.backend}` back to run it."
            yield Finding.warning("no-backend", ours.snapshot[Key(Kind.CONFIG, "name")].path, message, remedy)


@contextmanager
def _naming_the_merge() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.findings, "Nothing was imported: merged, the sources would have errors.") from None
