"""What a source says about itself: its licence, its authors and the files that it should hold."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from curation.core.documents import parse_json, parse_yaml
from curation.core.errors import InputError
from curation.core.files import walk_files
from curation.core.findings import Finding
from curation.core.hashing import hash_file, hash_json
from curation.core.limits import TABLE_BYTES
from curation.core.names import composed, slug
from curation.core.schemas import refuse_newer_format
from curation.core.text import read_text
from curation.importers.labels import release_root
from curation.importers.offers import Offers, ScoreOffer, SheetOffer
from curation.places.release import may_follow
from curation.store import paths
from curation.store.manifest import RELEASE_FORMAT
from curation.store.sources import UNKNOWN, Source, is_submission, read_sources, source_in

_FRONT_MATTER = re.compile(r"\s*---\n(.*?)\n---", re.DOTALL)
_BIBTEX = re.compile(r"^@\w+\s*\{.*?^\s*\}", re.DOTALL | re.MULTILINE)
_AUTHORS = re.compile(r"\bauthor\s*=\s*[{\"](.+)[}\"]", re.IGNORECASE)


@dataclass(frozen=True)
class Origin:
    """`carried` are the sources that a release of ours had itself imported. `listed` is its manifest's files.

    `case_sources` are the ids of the sources that its cases may have come from. `root` holds its card.
    """

    source: Source
    root: Path
    case_sources: tuple[str, ...]
    carried: Mapping[str, Source] = field(default_factory=dict)
    listed: Mapping[str, Any] = field(default_factory=dict)

    def source_id(self, imported: Mapping[str, Any] | None) -> str:
        """Data keeps its first source's credit, however many releases it passes through."""
        first: str = (imported or {}).get("source", "")
        return first if first in self.carried else self.source.id

    def submission_of(self, model: str) -> str | None:
        """The id of the submission that the release has this model from, if it has it from one."""
        return next((x.id for x in self.carried.values() if x.submission and x.submission.model == model), None)


def read_origin(path: Path, name: str, identity: object, licence: str | None, credit: str | None) -> Origin:
    """`identity` tells this import from another whose files have the same names and sizes."""
    root = release_root(path)
    files = walk_files(path) if path.is_dir() else [path]
    shape = [(composed(file.relative_to(path).as_posix()), file.lstat().st_size) for file in files]
    source = Source(f"{slug(name)[:60]}-{hash_json([identity, shape])[:8]}", name)
    if card := _beside(root, "README.md"):
        source = _from_card(source, card)
    manifest, carried = _manifest(root), {}
    if manifest:
        credits = _words(manifest.get("credits")) or UNKNOWN
        source = replace(source, licence=_words(manifest.get("licence")) or source.licence, credit=credits)
        if listing := _beside(root, "metadata/sources.json"):
            carried = read_sources(listing)
    source = source.with_terms(licence, credit)
    carried = {key: x.with_terms(licence, credit, only_unknown=True) for key, x in carried.items()}
    case_sources: tuple[str, ...] = (source.id,)
    if manifest and carried and not manifest.get("from_catalog") and manifest["format_version"] == 1:
        case_sources = (*carried, *(case_sources if manifest.get("own_data") else ()))
    return Origin(source, root, case_sources, carried, manifest["files"] if manifest and root == path else {})


def manifest_findings(path: Path, origin: Origin) -> Iterator[Finding]:
    """Data files that the manifest lists, and that are absent or have another content."""
    present = {composed(file.relative_to(path).as_posix()): file for file in walk_files(path)} if origin.listed else {}
    for name, entry in origin.listed.items():
        if not (name.startswith("cases/") or paths.is_result(name)) or not isinstance(entry, dict):
            continue
        if not (file := present.get(name)):
            yield Finding.warning("missing", path / "manifest.json", f"{name} is listed, but is not there")
        elif file.is_file() and may_follow(path, file) and hash_file(file) != entry.get("sha256"):
            yield Finding.warning("mismatch", file, "the file has changed since the release was built")


def strays_of_submissions(offers: Offers, origin: Origin) -> Iterator[Finding]:
    """Submitted results that come without their bundle or release, and so would pass for the maintainers' own."""
    records: list[tuple[SheetOffer | ScoreOffer, Mapping[str, Any]]] = [(x, x.record) for x in offers.sheets]
    records += ((x, x.provenance) for x in offers.scores)
    for offer, record in records:
        if is_submission(source := source_in(record)) and source not in origin.carried:
            remedy = "Import the whole bundle, or the release that holds it."
            yield Finding.error("submitted", offer.path, "this result is from a submission", remedy, offer.line)


def _beside(root: Path, name: str) -> Path | None:
    return root / name if (root / name).is_file() and may_follow(root, root / name) else None


def _manifest(root: Path) -> Mapping[str, Any] | None:
    if not (path := _beside(root, "manifest.json")):
        return None
    document = parse_json(read_text(path, TABLE_BYTES), path)
    refuse_newer_format(document, newest=RELEASE_FORMAT)
    data = document.data
    return data if isinstance(data, dict) and "format_version" in data and isinstance(data.get("files"), dict) else None


def _from_card(source: Source, card: Path) -> Source:
    try:
        text = read_text(card)
        front = _FRONT_MATTER.match(text)
        fields = parse_yaml(front[1], card).data if front else None
    except InputError:
        return source  # the licence stays unknown, which the import reports
    fields = fields if isinstance(fields, dict) else {}
    citation = match[0] if (match := _BIBTEX.search(text)) else ""
    cited = re.sub(r"[{}]", "", match[1]) if (match := _AUTHORS.search(citation)) else None
    licence = _words(fields.get("license") or fields.get("licence"))
    if licence == "other":
        licence = _words(fields.get("license_name")) or licence
    credit = _words(fields.get("authors") or fields.get("author") or fields.get("credit")) or cited
    return replace(source.with_terms(licence, credit), citation=citation)


def _words(value: object) -> str:
    return ", ".join(text for text in (value if isinstance(value, list) else [value]) if isinstance(text, str))
