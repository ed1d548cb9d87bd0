"""Importing data that is not a release of the workspace's own benchmark. What it brings is credited to it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from curation.core.errors import ImageTimeError
from curation.core.files import children
from curation.importers.decisions import take_decisions
from curation.importers.foreign_cases import OfferedCases
from curation.importers.foreign_ratings import take_ratings
from curation.importers.foreign_results import OfferedResults
from curation.importers.imported import sources_met, sources_of
from curation.importers.labels import release_root
from curation.importers.naming import ModelNames, settle_labels
from curation.importers.offers import RatingOffer
from curation.importers.origin import read_origin, strays_of_submissions
from curation.importers.own_release import note_what_is_left_out
from curation.importers.plan import ImportOptions, Plan
from curation.importers.reader import read_source
from curation.places.fetch import Fetched
from curation.places.release import ReleaseFolder, may_follow
from curation.store import paths
from curation.store.audits import AuditOutcome, AuditRecord
from curation.store.kinds import KINDS
from curation.store.raters import Raters
from curation.store.snapshot import SOURCE_KINDS, Key, Kind, Snapshot
from curation.store.sources import SUPPLIED_PICTURES
from curation.store.version import Version
from curation.store.workspace import Workspace
from curation.submissions.bundle import is_bundle
from curation.versions.merge import Merge, MergeOptions


class ForeignSource:
    """A source that has been read. `release` is given if it is a whole release of another benchmark.

    `workspace` is only read, for its models, its rubric and its keys to rating pages. A file is not opened if `skip` is
    true for its path within the source.
    """

    def __init__(
        self,
        workspace: Workspace,
        found: Fetched,
        options: ImportOptions,
        names: ModelNames,
        release: ReleaseFolder | None = None,
        skip: Callable[[str], bool] = lambda name: False,
    ) -> None:
        self._workspace, self._options, self._names, self._release = workspace, options, names, release
        labels, path = options.labels, found.path
        if is_bundle(release_root(path)):
            raise ImageTimeError(f"{found.name} is from a submission. Give the whole bundle to `imagetime import`.")
        identity = [found.name, {key: getattr(labels, key) for key in ("case_id", "model", "setting", "judge")}]
        # The name of a photograph, or of a folder of them, may say who took it.
        name = SUPPLIED_PICTURES if options.references and not found.repo_id else found.name
        self._origin = read_origin(path, name, identity, options.licence, options.credit)
        self._offers = offers = read_source(path, workspace, options, skip)
        is_rated = offers.decisions or any(isinstance(x, RatingOffer) for x in offers.scores)
        if options.rater and not offers.findings and not is_rated:
            raise ImageTimeError("--rater names who made a table of ratings, and this source has no such table.")
        if whole := release or (ReleaseFolder.read(path) if path.is_dir() else None):
            offers.findings += whole.damage()
        offers.findings += islice(strays_of_submissions(offers, self._origin), 1)
        if labels.case_id:
            if len(offers.sheets) + len(offers.cases) != 1 or path.is_dir():
                raise ImageTimeError("--case names the case of a single image. Import one image file with it.")
            offers.sheets = [replace(x, labels=replace(x.labels, case_id=labels.case_id)) for x in offers.sheets]
            offers.cases = [replace(offer, name=labels.case_id) for offer in offers.cases]
        settle_labels(offers, names, labels)

    def plan(self, ours: Version) -> Plan:
        offers, options = self._offers, self._options
        merge = Merge(None, ours.benchmark, ours.snapshot, MergeOptions(options.overwrite, options.keep_local))
        plan = Plan(merge, self._origin.source, list(offers.findings), extra=offers.extra)
        if self._release:
            self._take_history(plan, ours, self._release)
        cases = OfferedCases(plan, self._origin, options)
        cases.take(offers.cases)
        # Without their cases, every result would only be reported as misnamed.
        if not any(finding.code == "foreign-spec" for finding in plan.findings):
            if not merge.version.cases and (offers.sheets or offers.scores) and not plan.errors:
                raise ImageTimeError(
                    "This workspace has no cases, and a result needs its case. Import the specs first."
                )
            results = OfferedResults(plan, cases, self._origin, options)
            results.take(offers.sheets, [offer for offer in offers.scores if not isinstance(offer, RatingOffer)])
            take_ratings(plan, cases, offers.scores, raters := Raters(self._workspace))
            take_decisions(plan, cases, offers.decisions, raters)
            if raters.has_new:
                # First, so that an interrupted import gives each rater the same id when it is run again.
                plan.before.append(lambda workspace: raters.store())
        if not (offers.cases or offers.sheets or offers.scores or offers.decisions or plan.errors):
            raise ImageTimeError(f"{plan.source.name} holds no spec, sheet, verdict or score table.")
        self._take_credits(merge, ours)
        plan.models = {offer.labels.model or "" for group in (offers.sheets, offers.scores) for offer in group}
        plan.before.append(self._names.store)
        return plan

    def _take_history(self, plan: Plan, ours: Version, release: ReleaseFolder) -> None:
        """Of another benchmark's sources, only the renames and retirements of cases that are not our concepts'."""
        merge, options = plan.merge, plan.merge.options
        compiled = {
            ours.history.first_id(x.id) for x in (*ours.cases.values(), *ours.catalog.set_aside) if not x.imported
        }

        def may_take(key: Key) -> bool:
            is_history = key.kind in (Kind.RENAMED, Kind.RETIRED)
            return is_history and key.name not in compiled and not self._options.results_only

        theirs = release.snapshot({name: release.manifest.files[name] for name in release.files})
        kinds = (kind for kind in SOURCE_KINDS if kind not in (Kind.SPEC, Kind.PROMPT))
        merge.options = replace(options, may_take=may_take)
        merge.take(theirs.only(kinds))
        merge.options = options
        note_what_is_left_out(plan, ours)

    def _take_credits(self, merge: Merge, ours: Version) -> None:
        """New sources that are in use, terms for those that are stored, and the audits of submissions."""
        origin, own = self._origin, self._origin.source
        offered, credits = {own.id: own, origin.of_rows.id: origin.of_rows, **origin.carried}, {}
        for key, count in Counter(filter(None, sources_met(merge))).items():
            stored = merge.snapshot.of(Kind.CREDIT).get(key)
            if key in offered:
                credits[key] = offered[key]
            elif stored and stored.with_terms(own.licence, own.credit) != stored:
                # The same data may come again under another name, or with more of it under the same name.
                is_whole, is_named = count >= _entries_from(ours, key), stored.name == own.name
                if is_whole or is_named:
                    credits[key] = stored.with_terms(own.licence, own.credit, only_unknown=not (is_whole and is_named))
        audits = {}
        files = (path for path in children(origin.root / paths.AUDITS) if may_follow(origin.root, path))
        for audit in AuditRecord.among((f"{paths.AUDITS}/{x.name}" for x in files), origin.root.joinpath).values():
            # For a submission that is here already, someone else's release can only bring a dispute.
            is_known, stored_audit = audit.submission in ours.sources, ours.audits.get(audit.submission)
            is_taken = audit.outcome is AuditOutcome.DISPUTED if is_known else audit.submission in credits
            if is_taken and audit.outcome and not (stored_audit and stored_audit.outcome):
                audits[audit.submission] = audit
        merge.take(Snapshot({Kind.CREDIT: credits, Kind.AUDIT: audits}, ()))


def _entries_from(version: Version, source: str) -> int:
    entries = ((kind, entry) for kind in (Kind.SPEC, *KINDS) for entry in version.snapshot.of(kind).values())
    return sum(source in sources_of(kind, entry) for kind, entry in entries)
