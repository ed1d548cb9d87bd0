"""What a release holds, as a digest for each source and result. Three of these make a merge: ours, theirs and the base.

A key names a case by its first id, and a digest leaves out ids and credits, so a rename changes neither.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from curation.core.documents import load_json
from curation.core.hashing import hash_json
from curation.core.images import IMAGE_SUFFIXES
from curation.model import paths
from curation.model.history import History, load_history
from curation.model.items import Item
from curation.model.manifest import Manifest
from curation.model.outgoing import Outgoing
from curation.model.records import InputHashes
from curation.model.references import record_of
from curation.model.sheets import read_records
from curation.model.source_entries import Entries
from curation.model.sources import is_submission, source_in
from curation.model.verdicts import PROVENANCE
from curation.model.workspace import HISTORY_FILE

State = dict[str, str]


def sheet_key(history: History, item: Item) -> str:
    return f"sheet/{replace(item, case_id=history.first_id(item.case_id))}"


def verdict_key(history: History, judge: str, item: Item) -> str:
    return f"verdict/{judge}/{replace(item, case_id=history.first_id(item.case_id))}"


def picture_key(history: History, kind: str, case_id: str) -> str:
    """`kind` is `reference` or `scaffold`. A picture's digest is its SHA-256."""
    return f"{kind}/{history.first_id(case_id)}"


def sheet_digest(sha256: str | None, inputs: InputHashes | None, source: str | None) -> str:
    return hash_json([sha256, inputs, *_submission(source)])


def verdict_digest(data: Mapping[str, Any]) -> str:
    provenance = data.get(PROVENANCE, {})
    return hash_json([verdict_content(data), provenance.get("inputs"), *_submission(source_in(provenance))])


def _submission(source: str | None) -> list[str | None]:
    """A result's source counts only if it is a submission, since that decides the model's standing."""
    return [source] if is_submission(source) else []


def verdict_content(data: Mapping[str, Any]) -> dict[str, Any]:
    """What the judge said, as a release has it, and without where it is filed."""
    said = {key: value for key, value in data.items() if key not in (PROVENANCE, "case_id", "setting")}
    return Outgoing().verdict(said)


def release_state(manifest: Manifest, files: Mapping[str, Path], entries: Entries) -> State:
    """`files` are those of the release that may be read, and `entries` its sources."""
    history_file = files.get(f"{paths.SOURCE}/{HISTORY_FILE}")
    history = load_history(history_file) if history_file else History()
    state = {key: entry.digest for key, entry in entries.items()}
    for item, record in read_records(files[paths.RECORDS]) if paths.RECORDS in files else ():
        state[sheet_key(history, item)] = sheet_digest(record.get("sha256"), record.get("inputs"), source_in(record))
    for path, entry in manifest.files.items():
        if path in files and (names := paths.verdict_at(path)):
            state[verdict_key(history, *names)] = verdict_digest(load_json(files[path]).data)
        elif path.startswith("cases/") and path.endswith(tuple(IMAGE_SUFFIXES)):
            case_id = path.split("/")[1]
            kind = "scaffold" if path == paths.scaffold_path(case_id) else "reference"
            qc = files.get(paths.reference_qc_path(case_id)) if kind == "reference" else None
            original = record_of(load_json(qc).data, entry.sha256).original_sha256 if qc else None
            state[picture_key(history, kind, case_id)] = original or entry.sha256
    return state
