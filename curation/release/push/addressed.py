"""Giving a release the name of the repo that it goes to, if it was built with another name or none."""

import json
from dataclasses import replace
from pathlib import Path

from curation.core.files import dump_json, write_file
from curation.core.hashing import hash_bytes
from curation.release.card import repo_line
from curation.release.croissant import croissant_records, dataset_url
from curation.release.tables import Tables
from curation.store.blob import Blob
from curation.store.lineage import Lineage
from curation.store.manifest import Listed, Manifest
from curation.store.paths import ANCESTORS, CARD, CROISSANT, MANIFEST


def addressed_to(repo_id: str, tables: Tables, lineage: Lineage, folder: Path) -> tuple[dict[str, Blob], Lineage]:
    """The files to send in place of the release's own, written into `folder`. The release keeps its id."""
    contents = tables.contents
    about, files = replace(contents.about, repo_id=repo_id), contents.files
    card = (
        files[CARD]
        .read()
        .decode("utf-8")
        .replace(f"\n{repo_line(contents.about.repo_id)}\n", f"\n{repo_line(repo_id)}\n")
    )
    changed = {CARD: card.encode("utf-8")}
    if CROISSANT in files:
        records = croissant_records(tables, {path: blob.sha256 for path, blob in files.items()}, repo_id)
        data = json.loads(files[CROISSANT].read()) | {
            "url": dataset_url(repo_id),
            **{x: y for x, y in records.items() if y},
        }
        changed[CROISSANT] = dump_json(data).encode("utf-8")
    listed = {path: Listed(blob.size, blob.sha256) for path, blob in files.items()}
    listed |= {path: Listed(len(content), hash_bytes(content)) for path, content in changed.items()}
    changed[MANIFEST] = Manifest(about, listed).to_bytes()
    lineage = replace(lineage, is_addressed=True)
    changed[ANCESTORS] = lineage.to_bytes()
    for path, content in changed.items():
        write_file(folder / path, content)
    return {path: Blob(folder / path, len(x), hash_bytes(x)) for path, x in changed.items()}, lineage
