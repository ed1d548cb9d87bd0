"""The results in a workspace's `data/`, read a folder at a time through the index."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from sys import intern
from typing import NamedTuple, TypeVar

from curation.cases.settings import SCAFFOLD_SKETCH
from curation.core.errors import InputError
from curation.core.hashing import hash_file
from curation.core.images import check_image_file
from curation.core.names import composed
from curation.migrate.local_judges import judge_of_folder
from curation.migrate.records import upgraded
from curation.store import paths
from curation.store.index import Index
from curation.store.items import Item
from curation.store.kinds import FILED
from curation.store.protocol import JudgeProtocol
from curation.store.references import (
    Reference,
    Scaffold,
    best_reference,
    reference_images,
    references_in,
    scaffold_source,
)
from curation.store.scores import Scores
from curation.store.sheets import Sheet, SheetRecord, read_sheet
from curation.store.sketches import NOTE_SUFFIX, Sketch, drawn_from, sketches_used
from curation.store.snapshot import Kind, LazyEntries, Part
from curation.store.sources import load_sources
from curation.store.verdicts import Provenance, Verdict, read_verdict
from curation.store.workspace import Workspace

_Result = TypeVar("_Result", Sheet, Verdict)

JudgedWith = tuple[JudgeProtocol | None, str | None]
"""A verdict's protocol, and the label of its judge prompt."""
# What the index holds of a result: its case's first id, then the fields that differ within a folder.
_SheetRow = tuple[str, str | None, str | None, str | None, SheetRecord]
_VerdictRow = tuple[str, str, str, int, Scores | None, tuple[str, ...] | None, Provenance, dict[str, str] | None]


class ByFolder(Mapping[str, _Result]):
    """Results whose names are a folder's key and a case's first id. A folder is read when one of them is wanted.

    Without `keeps_all`, going through the values or items keeps none of them in memory.
    """

    def __init__(self, readers: Mapping[str, Callable[[], dict[str, _Result]]], *, keeps_all: bool) -> None:
        self._readers: Mapping[str, Callable[[], dict[str, _Result]]] = readers
        self._keeps_all = keeps_all
        self._read: dict[str, dict[str, _Result]] = {}
        self.folder_keys = readers.keys()

    def folder(self, key: str, *, keep: bool = True) -> dict[str, _Result]:
        if (found := self._read.get(key)) is None:
            found = self._readers[key]() if key in self._readers else {}
            if keep:
                self._read[key] = found
        return found

    def __getitem__(self, name: str) -> _Result:
        key, _, case_id = name.rpartition("/")
        return self.folder(key)[case_id]

    def get(self, name: str) -> _Result | None:  # type: ignore[override]
        key, _, case_id = name.rpartition("/")
        return (self._read.get(key) or self.folder(key)).get(case_id)

    def __iter__(self) -> Iterator[str]:
        return (f"{key}/{case_id}" for key in self._readers for case_id in self.folder(key))

    def __len__(self) -> int:
        return sum(len(self.folder(key)) for key in self._readers)

    def items(self) -> Iterator[tuple[str, _Result]]:  # type: ignore[override]
        folders = ((key, self.folder(key, keep=self._keeps_all)) for key in self._readers)
        return ((f"{key}/{case_id}", result) for key, found in folders for case_id, result in found.items())

    def values(self) -> Iterator[_Result]:  # type: ignore[override]
        return (result for key in self._readers for result in self.folder(key, keep=self._keeps_all).values())


class VerdictFolder(NamedTuple):
    """The folder with one judge's verdicts on one model in one setting."""

    path: Path
    judge: str
    model: str
    setting: str

    @property
    def key(self) -> str:
        return f"{self.judge}/{self.setting}/{self.model}"


def judged_with(verdict: Verdict) -> JudgedWith:
    return verdict.provenance.protocol, verdict.provenance.judge_prompt


class StoredResults:
    """Reads `data/`. Strings that each model's results repeat are interned.

    A file counts under any id that its case has had, since one may be put in place by hand. The latest id wins.
    """

    def __init__(self, workspace: Workspace, *, update_index: bool) -> None:
        self._workspace, self._history = workspace, workspace.history
        self._index = Index(workspace, dict(self._history.earlier_ids), update=update_index)

    def parts(self) -> dict[Kind, Part]:
        workspace = self._workspace
        return {
            Kind.CREDIT: partial(load_sources, workspace),
            **{kind: partial(record.stored_in, workspace) for kind, record in FILED.items()},
            Kind.REFERENCE: lambda: self._references,
            Kind.SCAFFOLD: self._scaffolds,
            Kind.SKETCH: self._sketches,
            Kind.SHEET: lambda: self.sheets,
            Kind.VERDICT: lambda: self.verdicts,
            Kind.CHECKLIST: lambda: self._by_folder(self._folders_in(workspace.checklists_dir)),
        }

    @cached_property
    def sheets(self) -> ByFolder[Sheet]:
        """Two folders share a key if their names differ only in how an accent is encoded."""
        folders = defaultdict(list)
        for setting in self._workspace.setting_folders(self._workspace.generations_dir):
            for model in self._workspace.entries(setting):
                folders[f"{setting.name}/{composed(model.name)}"].append(model)
        return ByFolder({key: partial(self._sheets_in, own) for key, own in folders.items()}, keeps_all=True)

    def sheets_in_setting(self, setting: str) -> Iterator[Sheet]:
        """Without reading another setting's."""
        keys = (key for key in self.sheets.folder_keys if key.startswith(f"{setting}/"))
        return (sheet for key in keys for sheet in self.sheets.folder(key).values())

    @cached_property
    def verdict_folders(self) -> list[VerdictFolder]:
        return self._folders_in(self._workspace.evaluations_dir)

    @cached_property
    def verdicts(self) -> ByFolder[Verdict]:
        return self._by_folder(self.verdict_folders)

    def _folders_in(self, top: Path) -> list[VerdictFolder]:
        return [
            VerdictFolder(setting, name, composed(model.name), setting.name)
            for judge in self._workspace.entries(top)
            for name in [judge_of_folder(judge, self._workspace.config.judge.model)]
            for model in self._workspace.entries(judge)
            for setting in self._workspace.setting_folders(model)
        ]

    def _by_folder(self, found: Iterable[VerdictFolder]) -> ByFolder[Verdict]:
        folders = defaultdict(list)
        for folder in found:
            folders[folder.key].append(folder)
        return ByFolder({key: partial(self._verdicts_in, own) for key, own in folders.items()}, keeps_all=False)

    def judged_with(self, folder: VerdictFolder) -> set[JudgedWith]:
        """How the verdicts in a folder were judged. This has an entry of its own in the index, which is tiny."""

        def read() -> set[JudgedWith]:
            return set(map(judged_with, self._verdicts_in([folder]).values()))

        return self._index.get(folder.path, "protocols", set[JudgedWith], read)

    @cached_property
    def _case_folders(self) -> dict[str, list[Path]]:
        """By first id, the latest id first."""
        folders = defaultdict(list)
        for folder in self._workspace.entries(self._workspace.cases_dir):
            folders[self._history.first_id(composed(folder.name))].append(folder)
        for first_id, own in folders.items():
            if len({composed(folder.name) for folder in own}) < len(own):
                self._workspace.warn_once(
                    f'data/cases/ has two folders called "{first_id}", whose accents are encoded differently. '
                    "Only one is read: move the other's files into it."
                )
            own.sort(key=lambda folder: composed(folder.name) == first_id)
        return folders

    @cached_property
    def _references(self) -> Mapping[str, Reference]:
        found = {
            first_id: partial(_reference_in, self._workspace, own, first_id)
            for first_id, folders in self._case_folders.items()
            if (own := [folder for folder in folders if reference_images(self._workspace, folder)])
        }
        return LazyEntries(found)

    def _scaffolds(self) -> Mapping[str, Scaffold]:
        def read(first_id: str, path: Path) -> Scaffold:
            reference = self._references.get(first_id)
            made_from = scaffold_source(path) or (reference.digest if reference else None)
            return Scaffold(first_id, self._workspace.contained(path), made_from)

        files = (
            (first_id, folder / paths.SCAFFOLD_FILE)
            for first_id, own in self._case_folders.items()
            for folder in own[::-1]
        )
        return LazyEntries({first_id: partial(read, first_id, path) for first_id, path in files if path.is_file()})

    def _sketches(self) -> Mapping[str, Sketch]:
        used = sketches_used(self.sheets_in_setting(SCAFFOLD_SKETCH))

        def read(first_id: str, path: Path) -> Sketch:
            digest = hash_file(self._workspace.contained(path))
            sources = drawn_from(path.with_suffix(NOTE_SUFFIX))
            try:
                if digest not in used:
                    check_image_file(path)
            except InputError:
                sources = ()  # A damaged one is drawn again.
            return Sketch(first_id, path, digest, sources, digest in used)

        files = ((first_id, own[-1] / paths.SKETCH_FILE) for first_id, own in self._case_folders.items())
        return LazyEntries({first_id: partial(read, first_id, path) for first_id, path in files if path.is_file()})

    def _sheets_in(self, folders: list[Path]) -> dict[str, Sheet]:
        setting, model, sheets = folders[0].parent.name, composed(folders[0].name), {}

        def read(folder: Path) -> list[_SheetRow]:
            found = self._by_first_id(self._workspace.entries(folder)).items()
            # A record may be left without its image under one id, while the sheet is whole under another.
            each = ((read_sheet(Item(setting, model, x), files, upgraded) for files in ids) for x, ids in found)
            own = (next(filter(None, sheets), None) for sheets in each)
            return [(x.item.case_id, x.image_name, x.record_name, x.sha256, x.record) for x in own if x]

        for folder in folders:
            for case_id, image, file, sha256, record in self._index.get(
                folder, "sheets", list[_SheetRow], partial(read, folder)
            ):
                item = Item(setting, model, case_id := intern(case_id))
                names = image and intern(image), file and intern(file), sha256 and intern(sha256)
                sheets[case_id] = Sheet(item, folder, *names, record)
        if sheets:
            self._warn_if_split(model)
        return sheets

    def _verdicts_in(self, folders: list[VerdictFolder]) -> dict[str, Verdict]:
        _, judge, model, setting = folders[0]
        verdicts = {}

        def read(folder: Path) -> list[_VerdictRow]:
            found = self._by_first_id(path for path in self._workspace.entries(folder) if path.suffix == ".json")
            own = (read_verdict(files[0][0], judge, Item(setting, model, x), upgraded) for x, files in found.items())
            return [
                (v.item.case_id, v.file_name, v.sha256, v.size, v.scores, v.failures, v.provenance, v.answers)
                for v in own
            ]

        for folder, *_ in folders:
            rows = self._index.get(folder, "verdicts", list[_VerdictRow], partial(read, folder))
            for case_id, name, sha256, size, scores, labels, provenance, answers in rows:
                item, failures = Item(setting, model, case_id := intern(case_id)), labels and tuple(map(intern, labels))
                verdicts[case_id] = Verdict(
                    judge, item, folder, intern(name), sha256, size, scores, failures, provenance, answers
                )
        if verdicts:
            self._warn_if_split(model)
        return verdicts

    def _by_first_id(self, files: Iterable[Path]) -> dict[str, list[list[Path]]]:
        """Each case's files under each of its ids, the latest first."""
        by_id: dict[str, list[Path]] = {}
        for path in files:
            by_id.setdefault(composed(path.stem), []).append(path)
        history = self._history
        return {history.first_id(x): [by_id[y] for y in history.ids(x) if y in by_id] or [by_id[x]] for x in by_id}

    def _warn_if_split(self, model: str) -> None:
        """A model that was listed only after its import may have got another id, and would be paid for again."""
        if (listed := self._workspace.config.find_model(model)) and listed.id != model:
            self._workspace.warn_once(
                f'Results are stored under "{model}", which imagetime.yaml calls "{listed.id}", so they count as '
                "two models. Change the id there, or rename the folders in data/."
            )


def _reference_in(workspace: Workspace, folders: list[Path], first_id: str) -> Reference:
    return best_reference([found for folder in folders for found in references_in(workspace, folder, first_id)])
