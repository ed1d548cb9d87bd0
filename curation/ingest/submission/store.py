"""`import BUNDLE`: check a bundle, and store its model as self-reported."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.findings import Finding
from curation.core.progress import track
from curation.ingest.fetch import Fetched
from curation.ingest.imported import Imported
from curation.ingest.origin import with_terms
from curation.ingest.submission.bundle import Bundle, Submitted
from curation.ingest.submission.check import check_bundle
from curation.ingest.submission.ownership import Purpose, ownership_findings, stored_sources
from curation.ingest.submission.stored_form import bundle_source, config_with_model, stored_details, stored_verdict
from curation.model.audits import load_audits
from curation.model.items import Item
from curation.model.results import Results
from curation.model.sheets import SheetStatus, store_record, store_sheet, supersede_sheet
from curation.model.sources import Source, is_submission, load_sources, store_sources
from curation.model.verdicts import load_verdict, store_verdict
from curation.model.workspace import CONFIG_FILE, Workspace


def import_bundle(
    workspace: Workspace, found: Fetched, *, licence: str | None, credit: str | None, overwrite: bool, dry_run: bool
) -> Imported:
    """Nothing is written if the check finds an error. After an interruption, the same import does the rest."""
    results = Results(workspace)
    bundle = check_bundle(found.path, results, Purpose.IMPORT)
    source, about = _source(bundle, results, licence, credit), bundle.about
    _refuse([*bundle.findings, *([] if overwrite else _conflicts(bundle, results, source))])
    counts = {"added": Counter[str](), "replaced": Counter[str](), "unchanged": Counter[str]()}
    for kind, is_stored, stored_source in _stored_state(bundle, results):
        counts["unchanged" if stored_source == source.id else "replaced" if is_stored else "added"][kind] += 1
    dropped = _dropped(bundle, results)
    is_listed = workspace.config.find_model(about.model) is not None
    if not dry_run:
        with workspace.lock("render"):
            # Another import may have taken the model's id since the check.
            now = Results(workspace, results.catalog)
            _refuse(
                [
                    *ownership_findings(bundle, now, Purpose.IMPORT),
                    *([] if overwrite else _conflicts(bundle, now, source)),
                ]
            )
            store_sources(workspace, [source])
            if not is_listed:
                write_file(workspace.config_path, config_with_model(workspace, about))
                workspace.reread()
            for path in (path for paths in dropped.values() for path in paths):
                workspace.supersede(path)
            for item, submitted in track(sorted(bundle.items.items()), "Importing"):
                _store(now, item, submitted, source.id)
    return Imported(
        source=source.name,
        licence=source.licence,
        credit=source.credit,
        added=dict(counts["added"]),
        replaced=dict(counts["replaced"]),
        unchanged=dict(counts["unchanged"]),
        removed={kind: len(paths) for kind, paths in dropped.items() if paths},
        findings=tuple(map(found.relocated, bundle.findings)),
        source_files=() if is_listed else (CONFIG_FILE,),
        dry_run=dry_run,
        submitted_model=about.model,
    )


def _refuse(findings: list[Finding]) -> None:
    if errors := [finding for finding in findings if finding.severity == "error"]:
        raise InputError(errors, "Nothing was imported.")


def _source(bundle: Bundle, results: Results, licence: str | None, credit: str | None) -> Source:
    """Terms that the maintainer gave an earlier import of it stay, unless the bundle now states its own."""
    source = bundle_source(bundle, results)
    if earlier := load_sources(results.workspace).get(source.id):
        source = with_terms(source, earlier.licence, earlier.credit, only_unknown=True)
    return with_terms(source, licence, credit)


def _conflicts(bundle: Bundle, results: Results, source: Source) -> Iterator[Finding]:
    """Anyone can write a submitter's name, so only the maintainer can say that this may replace an earlier bundle."""
    earlier = {x for x in stored_sources(results, bundle.about.model) - {source.id} if x and is_submission(x)}
    if earlier:
        audits = load_audits(results.workspace)
        outcomes = {audits[x].outcome for x in earlier if x in audits} - {None}
        audit = f" (its audit: {', '.join(sorted(map(str, outcomes)))})" if outcomes else ""
        message = f"{bundle.about.model} has an earlier submission with other results{audit}"
        remedy = (
            "If this is from the same people, give --overwrite. The model is then self-reported until it is audited."
        )
        yield Finding.error("conflict", bundle.manifest, message, remedy)
    elif any(
        kind == "verdicts" and is_stored and not is_submission(x)
        for kind, is_stored, x in _stored_state(bundle, results)
    ):
        message = f"some sheets of {bundle.about.model} have been judged again here"
        yield Finding.error("conflict", bundle.manifest, message, "Give --overwrite to restore the submitted verdicts.")


def _stored_state(bundle: Bundle, results: Results) -> Iterator[tuple[str, bool, str | None]]:
    """For each result in the bundle: its kind, whether one is stored in its place, and that one's source."""
    for item, submitted in bundle.items.items():
        sheet = results.sheet(item)
        yield "sheets" if submitted.picture else "records", bool(sheet), sheet.source if sheet else None
        if submitted.verdict:
            verdict = load_verdict(results.workspace, results.judge_name, item)
            yield "verdicts", bool(verdict), verdict.source if verdict else None


def _dropped(bundle: Bundle, results: Results) -> dict[str, list[Path]]:
    """The files of an earlier submission that nothing in this one replaces, by kind."""
    model, judged = bundle.about.model, {(results.judge_name, x) for x, found in bundle.items.items() if found.verdict}
    sheets = [x for x in results.iter_sheets() if x.item.model == model and x.item not in bundle.items]
    verdicts = [x for x in results.iter_verdicts() if x.item.model == model and (x.judge, x.item) not in judged]
    return {
        "verdicts": [verdict.path for verdict in verdicts if is_submission(verdict.source)],
        "sheets": [sheet.path for sheet in sheets if is_submission(sheet.source) and sheet.path],
        "records": [x.folder / x.record_name for x in sheets if is_submission(x.source) and x.record_name],
    }


def _store(results: Results, item: Item, submitted: Submitted, source: str) -> None:
    workspace, old = results.workspace, results.sheet(item)
    details = stored_details(results, item, submitted, source)
    if not (picture := submitted.picture):
        if not (old and old.source == source):
            supersede_sheet(workspace, item)
            store_record(workspace, item, SheetStatus.REFUSED, details)
        return
    if not (old and old.source == source and old.sha256 == picture.sha256):
        store_sheet(workspace, item, picture.read(), picture.info, details)
    store_verdict(workspace, results.judge_name, item, *stored_verdict(results, item, submitted, source))
