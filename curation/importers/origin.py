"""What a source says about itself: its licence and its authors."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from curation.core.documents import parse_json, parse_yaml
from curation.core.errors import Finding, InputError
from curation.core.files import walk_files
from curation.core.hashing import hash_file, hash_json
from curation.core.limits import TABLE_BYTES
from curation.core.names import composed, slug
from curation.core.text import read_text
from curation.importers.labels import release_root
from curation.importers.offers import Offers, ScoreOffer, SheetOffer
from curation.migrate.sources import sources_of_cases
from curation.places.release import may_follow
from curation.store import paths
from curation.store.manifest import Manifest, manifest_if_ours, read_manifest
from curation.store.sources import UNKNOWN, Source, is_submission, read_sources, source_in

_FRONT_MATTER = re.compile(r"\s*---\n(.*?)\n---", re.DOTALL)
_BIBTEX = re.compile(r"^@\w+\s*\{.*?^\s*\}", re.DOTALL | re.MULTILINE)
_AUTHORS = re.compile(r"\bauthor\s*=\s*[{\"](.+)[}\"]", re.IGNORECASE)


@dataclass(frozen=True)
class Origin:
    """`carried` are the sources that a release of ours had itself imported.

    `case_sources` are the ids of the sources that its cases may have come from. `root` holds its card.
    """

    source: Source
    root: Path
    case_sources: tuple[str, ...]
    of_rows: Source
    carried: Mapping[str, Source] = field(default_factory=dict)

    def source_id(self, imported: Mapping[str, Any] | None) -> str:
        """Data keeps its first source's credit, however many releases it passes through."""
        first: str = (imported or {}).get("source", "")
        return first if first in self.carried else self.source.id

    def source_id_of_row(self, model: str) -> str:
        """For a score that does not say where it is from. A release may have its model from a submission."""
        submitted = (x.id for x in self.carried.values() if x.submission and x.submission.model == model)
        return next(submitted, self.of_rows.id)


def read_origin(path: Path, name: str, identity: object, licence: str | None, credit: str | None) -> Origin:
    """`identity` tells this import from another whose files have the same names and sizes."""
    root = release_root(path)
    files = walk_files(path) if path.is_dir() else [path]
    shape = [(composed(file.relative_to(path).as_posix()), file.lstat().st_size) for file in files]
    # Two labs' tables may have one name and, with scores of one digit, one size.
    identity = [identity, hash_file(path)] if path.is_file() else identity
    source = Source(f"{slug(name)[:60]}-{hash_json([identity, shape])[:8]}", name)
    if card := _beside(root, "README.md"):
        source = _from_card(source, card)
    manifest, carried = _manifest(root), {}
    if manifest:
        about = manifest.about
        source = replace(source, licence=about.licence or source.licence, credit=", ".join(about.credits) or UNKNOWN)
        if listing := _beside(root, paths.SOURCES):
            carried = read_sources(listing)
    source = source.with_terms(licence, credit)
    carried = {key: x.with_terms(licence, credit, only_unknown=True) for key, x in carried.items()}
    case_sources = sources_of_cases(manifest.about, source.id, carried) if manifest else (source.id,)
    rows = _source_of_rows(source, carried.values(), own_data=not manifest or manifest.about.own_data)
    rows = rows.with_terms(licence, credit, only_unknown=True)
    return Origin(source, root, case_sources, rows, carried)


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


def _manifest(root: Path) -> Manifest | None:
    """Someone else's is passed over. One that may be ours and damaged is refused: it may hold the data's terms."""
    if not (path := _beside(root, paths.MANIFEST)):
        return None
    try:
        parse_json(read_text(path, TABLE_BYTES), path)
    except InputError as error:
        remedy = "Fetch it again. If it is not a release's manifest, move it away."
        raise InputError(replace(finding, remedy=remedy) for finding in error.findings) from error
    return read_manifest(path) if _beside(root, paths.SOURCES) else manifest_if_ours(path)


def _source_of_rows(own: Source, carried: Iterable[Source], *, own_data: bool) -> Source:
    """A release's tables do not say which source a row is from, so a row has the terms of them all."""
    first, *others = [*[own] * own_data, *(x for x in carried if not x.submission)] or [own]
    if not others:
        return first
    licence = first.licence if all(x.licence == first.licence for x in others) else UNKNOWN
    credit = "; ".join(dict.fromkeys(x.credit for x in (first, *others)))
    return replace(own, id=f"rows-{own.id}", licence=licence, credit=credit)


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
