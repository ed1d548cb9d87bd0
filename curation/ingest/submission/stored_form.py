"""What a bundle becomes in a workspace, and the check that the workspace could read all of that back."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from curation.core.cleaning import clean_parameters
from curation.core.documents import Document, parse_json, parse_yaml
from curation.core.errors import ImageTimeError, InputError
from curation.core.files import dump_json
from curation.core.findings import Finding
from curation.core.limits import DOCUMENT_BYTES, MEGABYTE
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.core.text import decode, read_text
from curation.ingest.submission.bundle import PACK_AGAIN, Bundle, BundleAbout, Submitted
from curation.ingest.submission.shareable import shareable_name, shareable_record, shareable_verdict
from curation.model.config import config_from_document
from curation.model.items import Item
from curation.model.outgoing import Outgoing
from curation.model.records import parse_record
from curation.model.results import KEYED_ON_INPUTS, Results
from curation.model.shared_config import edit_config, shared_config
from curation.model.sheets import SheetRecord, SheetStatus
from curation.model.sources import Source, Submission, load_sources, sources_text
from curation.model.verdicts import parse_verdict, verdict_data
from curation.model.workspace import Workspace


def bundle_source(bundle: Bundle, results: Results) -> Source:
    about = bundle.about
    provider_model, parameters = shareable_name(about.provider_model), clean_parameters(about.parameters)
    submission = Submission(about.model, about.credit, about.benchmark_version, provider_model, parameters)
    name = f"the submission of {about.name}"
    return Source(bundle.submission_id(results), name, about.licence, about.credit, submission=submission)


def config_with_model(workspace: Workspace, about: BundleAbout) -> str:
    """`imagetime.yaml` with the model's display name. It gets no back end or parameters, so nothing here can run it."""
    shared = shared_config(workspace.config)
    entry = {f"models/{about.model}/id": about.model, f"models/{about.model}/name": about.name}
    return edit_config(read_text(workspace.config_path), shared, shared | entry)


def stored_details(results: Results, item: Item, submitted: Submitted, source: str) -> dict[str, Any]:
    details = shareable_record(submitted.record, Outgoing())
    keyed = {KEYED_ON_INPUTS: True} if details.get("inputs") else {}
    return details | {"imported": {"source": source, "spec": results.cases[item.case_id].digest, **keyed}}


def stored_verdict(
    results: Results, item: Item, submitted: Submitted, source: str
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Its body and its provenance."""
    assert submitted.verdict and submitted.picture
    body, provenance = shareable_verdict(submitted.verdict.data, Outgoing())
    imported = {"source": source, "spec": results.cases[item.case_id].digest, "sheet": submitted.picture.sha256}
    return body, provenance | {"imported": imported | {KEYED_ON_INPUTS: True}}


def unreadable_findings(bundle: Bundle, results: Results) -> Iterator[Finding]:
    """Write each file in memory and read it back. Indenting or nesting can take a valid one past a limit."""
    source, path = bundle_source(bundle, results), bundle.manifest
    try:
        _read_about(results.workspace, bundle.about, source, path)
        for item, submitted in bundle.items.items():
            path = submitted.record_path or bundle.manifest
            head = {"format_version": FORMAT_VERSION, **vars(item), "status": SheetStatus.DONE}
            record = _read_back(head | stored_details(results, item, submitted, source.id), path)
            parse_record(require_valid(record, "generation"), SheetRecord)
            if (verdict := submitted.verdict) and submitted.picture:
                path, parts = verdict.path, stored_verdict(results, item, submitted, source.id)
                stored = parse_verdict(_read_back(verdict_data(verdict.judge, item, *parts), path), b"", "", item)
                if stored.scores != verdict.scores or stored.is_ratings:
                    raise ImageTimeError("it would not be read as this judge's scores")
    except ImageTimeError as error:
        cause = error.findings[0].message if isinstance(error, InputError) else str(error)
        yield Finding.error("schema", path, f"the workspace could not read this once it is stored: {cause}", PACK_AGAIN)


def _read_about(workspace: Workspace, about: BundleAbout, source: Source, path: Path) -> None:
    sources = sources_text((load_sources(workspace) | {source.id: source}).values())
    require_valid(parse_json(_as_read(sources, path), path), "sources")
    if not workspace.config.find_model(about.model):
        config = config_from_document(parse_yaml(_as_read(config_with_model(workspace, about), path), path))
        if not (listed := config.find_model(about.model)) or listed.id != about.model:
            raise ImageTimeError("imagetime.yaml cannot hold this model's id")


def _read_back(data: Mapping[str, Any], path: Path) -> Document:
    return parse_json(_as_read(dump_json(data), path), path)


def _as_read(text: str, path: Path) -> str:
    # Room is left for the image's size and hash.
    if len(content := text.encode("utf-8")) > DOCUMENT_BYTES - 1024:
        raise ImageTimeError(f"it would have over {DOCUMENT_BYTES // MEGABYTE} MB")
    return decode(content, path)
