"""Writing a bundle's files, with no key or address in them."""

import shutil
import zipfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from curation.core.errors import InputError
from curation.core.files import atomic_writer, dump_json, walk_files, write_file
from curation.core.hashing import hash_bytes
from curation.core.images import read_image_bytes
from curation.core.progress import track
from curation.core.schemas import FORMAT_VERSION
from curation.places.workspace import Results
from curation.store import paths
from curation.store.outgoing import Outgoing, redactor_of
from curation.store.records import PROVENANCE
from curation.store.sheets import Sheet
from curation.store.snapshot import Kind
from curation.store.sources import UNCHECKED
from curation.submissions.bundle import KIND, BundleAbout
from curation.submissions.shareable import shareable_record, shareable_verdict


def write_bundle(folder: Path, results: Results, about: BundleAbout, sheets: Collection[Sheet]) -> None:
    """Write these sheets, with their records and the configured judge's current verdicts and checklists."""
    redactor, outgoing = redactor_of(results.config), results.outgoing
    files: dict[str, Mapping[str, object]] = {}

    def put(name: str, data: bytes) -> None:
        write_file(folder / name, data)
        files[name] = {"size": len(data), "sha256": hash_bytes(data)}

    for sheet in track(sorted(sheets, key=lambda sheet: sheet.item), "Packing"):
        if sheet.path:
            if redactor.data(image := read_image_bytes(sheet.path)) != image:
                remedy = "Save it without metadata, import it with --overwrite, and judge it again."
                raise InputError.at("has-key", sheet.path, "this image's metadata holds one of your keys", remedy)
            put(paths.sheet_path(sheet.item, sheet.path.suffix.lower()), image)
        for name, document in _documents(results, sheet, outgoing):
            put(name, dump_json(document).encode("utf-8"))
    manifest = {"format_version": FORMAT_VERSION, "kind": KIND, **asdict(about), "files": files}
    write_file(folder / paths.MANIFEST, dump_json(manifest))


def zip_bundle(folder: Path, out: Path) -> None:
    """The same files give the same bytes."""
    with atomic_writer(out) as file, zipfile.ZipFile(file, "w") as archive:
        for path in walk_files(folder):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            entry.compress_type = zipfile.ZIP_DEFLATED if path.suffix == ".json" else zipfile.ZIP_STORED
            entry.external_attr = 0o644 << 16
            with path.open("rb") as source, archive.open(entry, "w") as target:
                shutil.copyfileobj(source, target)


def _documents(results: Results, sheet: Sheet, outgoing: Outgoing) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each is marked as submitted, so that it cannot pass for the maintainers' work if it is copied out by hand."""
    item = sheet.item
    mark = {"imported": {"source": UNCHECKED}}
    record = {"format_version": FORMAT_VERSION, **item.to_json(), "status": sheet.status}
    record |= shareable_record(sheet.read_record(), outgoing) | ({"sha256": sheet.sha256} if sheet.sha256 else {})
    yield paths.sheet_path(item, ".json"), record | mark
    judged = results.verdict(results.judge_name, item), results.verdict(results.config.judge.name, item, Kind.CHECKLIST)
    for verdict in (x for x in judged if x and sheet.path and not results.why_stale(x)):
        body, provenance = shareable_verdict(verdict.refiled(verdict.read().data), outgoing)
        head = {"format_version": FORMAT_VERSION, "judge": verdict.judge, "model": item.model}
        provenance = head | provenance | mark
        yield (
            paths.verdict_path(verdict.judge, item, verdict.top),
            body | {"case_id": item.case_id, PROVENANCE: provenance},
        )
