"""What a bundle becomes in a workspace, and the check that the workspace could read all of that back."""

from collections.abc import Iterator
from pathlib import Path

from curation.cases.source_file import SourceFile
from curation.core.cleaning import clean_parameters
from curation.core.documents import Document
from curation.core.errors import Finding, ImageTimeError, InputError, display_path
from curation.core.files import dump_json
from curation.core.limits import DOCUMENT_BYTES, MEGABYTE
from curation.core.schemas import require_valid
from curation.core.text import read_text
from curation.places.workspace import Results
from curation.store.config import config_from_document
from curation.store.outgoing import Outgoing
from curation.store.shared_config import edit_config, shared_config
from curation.store.sheets import ListedRecord, SheetStatus, listed_sheet, sheet_record
from curation.store.snapshot import VERDICT_KINDS, Kind, Snapshot, Value
from curation.store.sources import Source, Submission, sources_text
from curation.store.verdicts import Verdict, verdict_data, verdict_in_memory
from curation.store.version import Version
from curation.submissions.bundle import PACK_AGAIN, Bundle
from curation.submissions.shareable import shareable_name, shareable_record, shareable_verdict


def bundle_source(bundle: Bundle, version: Version) -> Source:
    about = bundle.about
    provider_model, parameters = shareable_name(about.provider_model), clean_parameters(about.parameters)
    submission = Submission(about.model, about.credit, about.benchmark_version, provider_model, parameters)
    name = f"the submission of {about.name}"
    return Source(bundle.submission_id(version), name, about.licence, about.credit, submission=submission)


def bundle_snapshot(bundle: Bundle, version: Version, source: Source) -> Snapshot:
    """Each file is written in memory and read back, since indenting or nesting can take a valid one past a limit.

    The model gets its display name, but no back end or parameters, so nothing here can run it.
    """
    about, imported, sheets = bundle.about, {"imported": {"source": source.id}}, {}
    verdicts: dict[str, dict[str, Verdict]] = {top: {} for top in VERDICT_KINDS.values()}
    for item, submitted in sorted(bundle.items.items()):
        case = version.cases[item.case_id]
        item, picture, path = version.first(item), submitted.picture, submitted.record_path or bundle.manifest
        details = shareable_record(submitted.record, Outgoing()) | imported
        if not details.get("inputs"):
            details["inputs"] = {"prompt": version.sheet_inputs(case, item.setting)["prompt"]}
        data = sheet_record(item, SheetStatus.DONE if picture else SheetStatus.REFUSED, details)
        record = ListedRecord.parse(require_valid(_read_back(dump_json(data), path), "generation"))
        sheets[str(item)] = listed_sheet(item, picture, path.parent, record)
        for verdict in filter(None, (submitted.verdict, submitted.checklist) if picture else ()):
            body, provenance = shareable_verdict(verdict.data, Outgoing())
            document = _read_back(
                dump_json(verdict_data(verdict.judge, item, body, provenance | imported)), verdict.path
            )
            stored = verdicts[verdict.top][f"{verdict.judge}/{item}"] = verdict_in_memory(document, verdict.judge, item)
            if (stored.scores, stored.answers) != (verdict.scores, verdict.answers) or stored.is_ratings:
                raise InputError.at("schema", verdict.path, "it would not be read as this judge's scores")
    require_valid(_read_back(sources_text({**version.sources, source.id: source}.values()), bundle.manifest), "sources")
    entry = {} if version.config.find_model(about.model) else {"id": about.model, "name": about.name}
    config = {f"models/{about.model}/{key}": Value(value, bundle.manifest) for key, value in entry.items()}
    judged = {kind: verdicts[top] for kind, top in VERDICT_KINDS.items()}
    return Snapshot({Kind.CONFIG: config, Kind.CREDIT: {source.id: source}, Kind.SHEET: sheets, **judged}, ())


def unreadable_findings(bundle: Bundle, results: Results) -> Iterator[Finding]:
    def refusal(path: str, cause: str) -> Finding:
        return Finding(
            "schema", "error", path, 1, f"the workspace could not read this once it is stored: {cause}", PACK_AGAIN
        )

    try:
        snapshot, path = bundle_snapshot(bundle, results, bundle_source(bundle, results)), bundle.manifest
        shared = shared_config(results.config)
        text = edit_config(read_text(results.workspace.config_path), shared, shared | snapshot.values_of(Kind.CONFIG))
        if not config_from_document(SourceFile(path, text.encode("utf-8")).yaml()).find_model(bundle.about.model):
            yield refusal(display_path(path), "imagetime.yaml cannot hold this model's id")
    except InputError as error:
        yield refusal(error.findings[0].path, error.findings[0].message)
    except ImageTimeError as error:
        yield refusal(display_path(bundle.manifest), str(error))


def _read_back(text: str, path: Path) -> Document:
    # Room is left for the image's size and hash.
    if len(content := text.encode("utf-8")) > DOCUMENT_BYTES - 1024:
        raise InputError.at("too-large", path, f"it would have over {DOCUMENT_BYTES // MEGABYTE} MB")
    return SourceFile(path, content).json()
