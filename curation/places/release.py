"""Reading a release of ours, in a folder or on the Hub."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path, PurePosixPath

from curation.cases.history import History, load_history
from curation.cases.imported_cases import CaseRecord
from curation.cases.source_file import SourceFile
from curation.core.documents import load_json
from curation.core.errors import Finding, InputError
from curation.core.files import is_inside, walk_files
from curation.core.hashing import hash_file
from curation.core.names import composed
from curation.core.parallel import map_threaded
from curation.migrate.records import upgraded
from curation.migrate.sources import (
    case_record_of_format_1,
    config_in_manifest,
    has_sources,
    with_stand_ins,
)
from curation.places.sources import SourceReader, is_source_file
from curation.store import paths
from curation.store.config import load_config
from curation.store.items import Item
from curation.store.kinds import FILED
from curation.store.lineage import Lineage, read_lineage
from curation.store.manifest import About, Listed, Manifest, manifest_if_ours
from curation.store.references import Reference, Scaffold, qc_of
from curation.store.shared_config import SharedConfig, shared_config
from curation.store.sheets import ListedRecord, Sheet, SheetStatus, read_records
from curation.store.sketches import NOTE_SUFFIX, Sketch, drawn_from, sketches_used
from curation.store.snapshot import SOURCE_KINDS, VERDICT_KINDS, Kind, LazyEntries, Part, Snapshot
from curation.store.sources import read_sources
from curation.store.verdicts import Verdict, read_verdict
from curation.store.workspace import CONFIG_FILE, HISTORY_FILE

_RESULT_KINDS = tuple(kind for kind in Kind if kind not in SOURCE_KINDS)


class ReleaseReader:
    """`listed` are the release's files, and `locate` gives a path at which one can be read.

    An image is known by its listed hash, and is not opened. Its path is under `folder`. Nothing stands in for the
    `missing` files, which the release should have.
    """

    def __init__(
        self,
        about: About,
        listed: Mapping[str, Listed],
        folder: Path,
        locate: Callable[[str], Path],
        missing: Container[str] = (),
    ) -> None:
        self._about, self._listed, self._folder, self._locate, self._missing = about, listed, folder, locate, missing

    def snapshot(self) -> Snapshot:
        results: dict[Kind, Part] = {
            Kind.CREDIT: lambda: read_sources(self._locate(paths.SOURCES)) if paths.SOURCES in self._listed else {},
            **{kind: partial(record.among, self._listed, self._locate) for kind, record in FILED.items()},
            Kind.REFERENCE: lambda: self._references,
            Kind.SCAFFOLD: self._scaffolds,
            Kind.SKETCH: self._sketches,
            Kind.SHEET: lambda: self._sheets,
            **{kind: partial(self._verdicts, top) for kind, top in VERDICT_KINDS.items()},
        }
        reader = SourceReader(self._tree, self._config, lambda: self.history)
        parts = reader.parts(self._folder / paths.SOURCE) | results
        return Snapshot(parts, None if has_sources(self._about) else _RESULT_KINDS)

    @cached_property
    def history(self) -> History:
        name = paths.release_path(HISTORY_FILE)
        return load_history(self._locate(name)) if name in self._listed else History()

    def _config(self) -> SharedConfig:
        """A release may not name any other file of this machine as the judge's prompt."""
        if (name := paths.release_path(CONFIG_FILE)) not in self._listed:
            return config_in_manifest(self._about)
        shared = shared_config(load_config(self._locate(name)))
        return {key: value for key, value in shared.items() if key != "judge/prompt" or is_source_file(value)}

    def _tree(self, place: str) -> dict[str, SourceFile]:
        names = {path.removeprefix(f"{paths.SOURCE}/"): path for path in self._listed if not paths.is_result(path)}
        own = (name for name, path in names.items() if path == paths.release_path(name))
        files = {name: SourceFile(self._locate(names[name])) for name in own if f"{name}/".startswith(f"{place}/")}
        if place == paths.IMPORTED:
            return files | dict(self._imported_cases())
        files = with_stand_ins(files, place) if has_sources(self._about) else files
        return {name: file for name, file in files.items() if paths.release_path(name) not in self._missing}

    def _imported_cases(self) -> Iterator[tuple[str, SourceFile]]:
        """Each one's spec, its record, and the prompts that came with it. Its other prompts were rendered."""
        for case_id in self._case_ids:
            if (path := paths.case_record_path(case_id)) in self._listed:
                file = SourceFile(self._locate(path))
            elif has_sources(self._about):
                continue
            else:
                file = SourceFile(self._folder / path, case_record_of_format_1(self._about, self._credited).to_bytes())
            folder = f"{paths.IMPORTED}/{case_id}"
            yield f"{folder}/{paths.CASE_RECORD_FILE}", file
            for name in (paths.SPEC_FILE, *map(paths.prompt_file, CaseRecord.read(file).prompts)):
                if (path := f"{paths.case_folder(case_id)}/{name}") in self._listed:
                    yield f"{folder}/{name}", SourceFile(self._locate(path))

    @cached_property
    def _credited(self) -> tuple[str, ...]:
        return tuple(read_sources(self._locate(paths.SOURCES))) if paths.SOURCES in self._listed else ()

    @cached_property
    def _case_ids(self) -> list[str]:
        return paths.case_ids_in(self._listed)

    @cached_property
    def _references(self) -> Mapping[str, Reference]:
        def read(case_id: str, path: str) -> Reference:
            name, sha256 = paths.reference_qc_path(case_id), self._listed[path].sha256
            qc = load_json(self._locate(name)).data if name in self._listed else None
            return Reference(self.history.first_id(case_id), self._folder / path, sha256, qc_of(qc, sha256))

        found = ((x, paths.image_in(self._listed, paths.reference_path(x, ""))) for x in self._case_ids)
        return LazyEntries({self.history.first_id(x): partial(read, x, path) for x, path in found if path})

    def _scaffolds(self) -> dict[str, Scaffold]:
        scaffolds = {}
        for case_id in self._case_ids:
            if listed := self._listed.get(path := paths.scaffold_path(case_id)):
                reference = self._references.get(first_id := self.history.first_id(case_id))
                scaffolds[first_id] = Scaffold(
                    first_id, self._folder / path, reference.digest if reference else None, listed.sha256
                )
        return scaffolds

    def _sketches(self) -> dict[str, Sketch]:
        sketches, used = {}, sketches_used(self._sheets.values())
        for case_id in self._case_ids:
            note = str(PurePosixPath(path := paths.sketch_path(case_id)).with_suffix(NOTE_SUFFIX))
            if path in self._listed and note in self._listed:
                first_id, source = self.history.first_id(case_id), drawn_from(self._locate(note))
                digest = self._listed[path].sha256
                sketches[first_id] = Sketch(first_id, self._folder / path, digest, source, digest in used)
        return sketches

    @cached_property
    def _sheets(self) -> dict[str, Sheet]:
        """One that is recorded as done is left out if its image is not listed."""
        sheets, folders = {}, cache(self._folder.joinpath)
        for item, data in read_records(self._locate(paths.RECORDS)) if paths.RECORDS in self._listed else ():
            record, path = ListedRecord.parse(data, upgraded), paths.image_in(self._listed, paths.sheet_path(item, ""))
            if path or record.status is not SheetStatus.DONE:
                folder, _, name = (path or paths.RECORDS).rpartition("/")
                first = Item(item.setting, item.model, self.history.first_id(item.case_id))
                image, sha256 = (name, self._listed[path].sha256) if path else (None, None)
                sheets[str(first)] = Sheet(first, folders(folder), image, None, sha256, record)
        return sheets

    def _verdicts(self, top: str) -> Mapping[str, Verdict]:
        def read(path: str, judge: str, item: Item) -> Verdict:
            return read_verdict(self._locate(path), judge, item, upgraded).summary()

        readers = {}
        for path in self._listed:
            if found := paths.verdict_at(path, top):
                judge, item = found
                first = Item(item.setting, item.model, self.history.first_id(item.case_id))
                readers[f"{judge}/{first}"] = partial(read, path, judge, first)
        return LazyEntries(readers)


@dataclass(frozen=True)
class ReleaseFolder:
    """A release on this machine. `files` are the listed ones that are there and may be opened."""

    folder: Path
    manifest: Manifest
    lineage: Lineage
    files: Mapping[str, Path]

    @classmethod
    def read(cls, folder: Path) -> "ReleaseFolder | None":
        """None for anything else, such as a part of a release or someone else's dataset."""
        path = folder / paths.MANIFEST
        if not (may_follow(folder, path) and (manifest := manifest_if_ours(path))):
            return None
        found = {composed(file.relative_to(folder).as_posix()): file for file in walk_files(folder)}
        listed = ((name, file) for name, file in found.items() if name in manifest.files)
        files = {name: file for name, file in listed if not file.is_symlink() or may_follow(folder, file)}
        return cls(folder, manifest, read_lineage(folder, hash_file(path)), files)

    @property
    def missing(self) -> list[str]:
        """The listed files that are not there, but for those that repeat the others."""
        return [name for name in self.manifest.files if name not in self.files and not name.startswith("parquet/")]

    @cached_property
    def present(self) -> dict[str, Listed]:
        """The files that are there, with the hashes that they really have. The shards are not read."""
        files, listed = self.files, self.manifest.files
        data = [name for name in files if not name.startswith("parquet/")]
        hashes = dict(zip(data, map_threaded(hash_file, [files[name] for name in data], "Reading"), strict=True))
        return {name: Listed(listed[name].size, hashes.get(name, listed[name].sha256)) for name in files}

    def damage(self) -> Iterator[Finding]:
        for name in self.missing:
            yield Finding.warning("missing", self.folder / paths.MANIFEST, f"{name} is listed, but is not there")
        for name, found in self.present.items():
            if found != self.manifest.files[name]:
                cause = self.manifest.files[name].changed_by_git(self.files[name])
                message = cause.message if cause else "the file has changed since the release was built"
                yield Finding.warning("mismatch", self.files[name], message, cause.remedy if cause else "")

    def snapshot(self, listed: Mapping[str, Listed] | None = None) -> Snapshot:
        """Of the `listed` files, by default all that the manifest lists."""
        listed = self.manifest.files if listed is None else listed
        missing = self.manifest.files.keys() - listed.keys()
        return ReleaseReader(self.manifest.about, listed, self.folder, self.locate, missing).snapshot()

    def locate(self, name: str) -> Path:
        if name not in self.files:
            message = f"{name} is listed, but is not there"
            raise InputError.at("missing-file", self.folder / paths.MANIFEST, message, "Name a whole release.")
        return self.files[name]


def may_follow(source: Path, path: Path) -> bool:
    """A link may stay inside the source, or lead from a snapshot in the Hub's cache to that cache's blobs."""
    cached = next((folder for folder in source.parents if folder.name.startswith("datasets--")), None)
    blobs = (cached / "blobs", cached.parent / "blobs") if cached else ()
    return any(is_inside(folder, path) for folder in (source, *blobs))
