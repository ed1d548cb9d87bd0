"""`import BUNDLE`: check a bundle, and store its model as self-reported."""

from collections.abc import Iterator, Mapping

from curation.core.errors import Finding, InputError
from curation.importers.plan import ImportOptions, Plan
from curation.places.fetch import Fetched
from curation.places.workspace import Results
from curation.store.sheets import Sheet
from curation.store.snapshot import VERDICT_KINDS, Change, Key, Kind
from curation.store.sources import Source, is_submission
from curation.store.verdicts import Verdict
from curation.store.version import Version
from curation.submissions.check import check_bundle
from curation.submissions.ownership import Purpose, ownership_findings, stored_sources
from curation.submissions.stored_form import bundle_snapshot, bundle_source
from curation.versions.merge import Choice, Merge


class BundleImport:
    """A bundle that has passed its check."""

    def __init__(self, ours: Results, found: Fetched, options: ImportOptions) -> None:
        self._workspace, self._options = ours.workspace, options
        self._bundle = check_bundle(found.path, ours, Purpose.IMPORT)
        if errors := [finding for finding in self._bundle.findings if finding.severity == "error"]:
            raise InputError(errors, "Nothing was imported.")

    def plan(self, ours: Version) -> Plan:
        """The base is whatever the model has here that this bundle replaces or lacks."""
        bundle, options, model = self._bundle, self._options, self._bundle.about.model
        source = bundle_source(bundle, ours)
        # Terms that the maintainer gave an earlier import of it stay, unless the bundle now states its own.
        if earlier := ours.sources.get(source.id):
            source = source.with_terms(earlier.licence, earlier.credit, only_unknown=True)
        theirs = bundle_snapshot(bundle, ours, source := source.with_terms(options.licence, options.credit))
        replaced = {
            Key(kind, name): result
            for kind in (Kind.SHEET, *VERDICT_KINDS)
            for name, result in ours.snapshot.of(kind).items()
            if result.item.model == model and (is_submission(result.source) or name in theirs.of(kind))
        }
        merge = Merge({str(key): result.digest for key, result in replaced.items()}, ours.benchmark, ours.snapshot)
        merge.take(theirs)
        merge.decide((Choice.REMOVED, Change(key, old, None)) for key, old in replaced.items() if key not in theirs)
        # Another import may have taken the model's id since the check.
        findings = [*bundle.findings, *ownership_findings(bundle, ours, Purpose.IMPORT, self._workspace)]
        findings += () if options.overwrite else self._conflicts(ours, source, replaced)
        return Plan(merge, source, findings, submitted_model=model)

    def _conflicts(self, ours: Version, source: Source, replaced: Mapping[Key, Sheet | Verdict]) -> Iterator[Finding]:
        """Anyone can write a submitter's name, so only the maintainer can say that this replaces an earlier one."""
        bundle, model = self._bundle, self._bundle.about.model
        if earlier := {x for x in stored_sources(ours, model) - {source.id} if x and is_submission(x)}:
            outcomes = {ours.audits[x].outcome for x in earlier if x in ours.audits} - {None}
            audit = f" (its audit: {', '.join(sorted(map(str, outcomes)))})" if outcomes else ""
            message = f"{model} has an earlier submission with other results{audit}"
            if dropped := {x.item.setting for x in replaced.values()} - {x.setting for x in bundle.pictures}:
                message += f", and this would remove those in {' and '.join(sorted(dropped))}, which it lacks"
            remedy = "If this is from the same people, give --overwrite. The model is then self-reported again."
            yield Finding.error("conflict", bundle.manifest, message, remedy)
        elif any(key.kind in VERDICT_KINDS and not is_submission(old.source) for key, old in replaced.items()):
            message = f"some sheets of {model} have been judged again here"
            yield Finding.error(
                "conflict", bundle.manifest, message, "Give --overwrite to restore the submitted verdicts."
            )
