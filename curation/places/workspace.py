"""Reading a workspace."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from curation.cases.case import Case, concept_of
from curation.cases.catalog import CONCEPT_SUFFIXES, full_id
from curation.cases.concept import load_concept_document
from curation.cases.history import History
from curation.cases.rubric import Rubric
from curation.cases.settings import SETTINGS
from curation.cases.source_file import SourceFile
from curation.core.errors import ImageTimeError, InputError
from curation.core.files import read_bytes, write_file
from curation.core.names import composed, did_you_mean
from curation.core.resources import bundled
from curation.core.schemas import is_valid
from curation.migrate.sources import cases_in_data, with_stand_ins
from curation.migrate.workspace import migrate_workspace
from curation.places.sources import SourceReader, tree_of
from curation.places.stored import JudgedWith, StoredResults, judged_with
from curation.store import paths
from curation.store.benchmark import Benchmark
from curation.store.config import Config, config_from_document
from curation.store.index import Index
from curation.store.init import shipped_files
from curation.store.kept import TEXT_INPUTS
from curation.store.protocol import JudgeProtocol
from curation.store.rankings import Rankings
from curation.store.same_as import SameAs, load_same_as
from curation.store.shared_config import shared_config
from curation.store.sheets import Sheet
from curation.store.snapshot import Kind, Snapshot
from curation.store.verdicts import Verdict
from curation.store.version import Version
from curation.store.workspace import CONFIG_FILE, Workspace


class WorkspaceBenchmark(Benchmark):
    """A workspace's sources, with all of its configuration. Parsed concepts come from the index."""

    def __init__(self, workspace: Workspace, *, skip_broken: bool = False, update_index: bool = False) -> None:
        self._workspace, self._index = workspace, Index(workspace, None, update=update_index)
        self._parsed: dict[Path, dict[str, object]] = {}
        reader = SourceReader(self._tree, lambda: shared_config(workspace.config), workspace.read_history)
        super().__init__(Snapshot(reader.parts(workspace.root)), skip_broken=skip_broken)

    @cached_property
    def config(self) -> Config:
        return self._workspace.config

    @cached_property
    def rubric(self) -> Rubric:
        return self._workspace.rubric

    def _tree(self, place: str) -> dict[str, SourceFile]:
        workspace, start = self._workspace, self._workspace.contained(self._workspace.root / place)
        found = workspace.files_under(start, place) if start.is_dir() else [(place, start)] * start.is_file()
        files = {name: SourceFile(path) for name, path in found}
        if place == paths.IMPORTED:
            return cases_in_data(workspace, files) | files
        return with_stand_ins(files, place)

    def _concept_data(self, file: SourceFile) -> Any:
        """Parsing takes longer than compiling. A broken file is read again, for the lines of its errors."""

        def parse() -> dict[str, object]:
            parsed = {}
            for path in concepts_in(self._workspace, folder):
                with suppress(InputError):
                    parsed[path.name] = load_concept_document(path).data
            return parsed

        if (folder := file.path.parent) not in self._parsed:
            self._parsed[folder] = self._index.get(folder, "concepts", dict[str, object], parse)
        data = self._parsed[folder].pop(file.path.name, None)
        return data if is_valid(data, "concept") else super()._concept_data(file)

    def _place(self, name: str) -> Path:
        return self._workspace.root / name


class Results(Version):
    """The version that a workspace holds at one moment, read lazily.

    The index is always read, and written only with `update_index`, so that a dry run changes no file. A `benchmark`
    may be given, to ask what would be stale under other sources.
    """

    def __init__(
        self,
        workspace: Workspace,
        benchmark: Benchmark | None = None,
        *,
        update_index: bool = False,
        case_set: str | None = None,
    ) -> None:
        self.workspace, self._update_index = workspace, update_index
        benchmark = benchmark or WorkspaceBenchmark(workspace, update_index=update_index)
        _ = benchmark.config, benchmark.history
        self._stored = StoredResults(workspace, update_index=update_index)
        super().__init__(
            benchmark.snapshot.completed_from(Snapshot(self._stored.parts())), benchmark, case_set=case_set
        )

    @classmethod
    def for_writing(cls, workspace: Workspace, *, dry_run: bool = False, update_index: bool = False) -> "Results":
        """For a command that stores something. What an earlier format left in the workspace is migrated first."""
        results = cls(workspace, update_index=update_index)
        if dry_run or not migrate_workspace(workspace, results, partial(cls, workspace)):
            return results
        return cls(workspace, update_index=update_index)

    @cached_property
    def same_as(self) -> SameAs | None:
        return load_same_as(self.workspace, self.config.judge)

    @cached_property
    def rankings(self) -> Rankings:
        rankings = super().rankings
        if self.same_as and rankings.joined and self._update_index:
            with suppress(OSError):  # The workspace may be read-only.
                self.same_as.store(self.workspace)
        return rankings

    def keep_sent_texts(
        self, case: Case, setting: str, inputs: Mapping[str, str | None], label: str | None = None
    ) -> None:
        """Keep a copy of each text of a paid request, so that `keep-results` can show how a later one differs."""
        for name, digest in inputs.items():
            if name in TEXT_INPUTS and digest and not (path := self.workspace.sent_text_path(digest)).exists():
                write_file(self.workspace.contained(path), self.text(name, case, setting, label))

    def sheets_of(self, models: Iterable[str]) -> Iterator[Sheet]:
        """These models' sheets, without reading any other's."""
        folders = (self._stored.sheets.folder(f"{setting}/{model}") for model in models for setting in SETTINGS)
        return self._shown(sheet for folder in folders for sheet in folder.values())

    def cases_drawn_in(self, setting: str) -> list[Case]:
        """Those that some model has been asked to draw, without reading another setting's sheets."""
        first_ids = {sheet.item.case_id for sheet in self._stored.sheets_in_setting(setting)}
        return [case for case in self.cases.values() if case.first_id in first_ids]

    @property
    def stored_models(self) -> set[str]:
        """Those that have a folder of sheets or verdicts."""
        drawn = (key.partition("/")[2] for key in self._stored.sheets.folder_keys)
        return {*drawn, *(folder.model for folder in self._stored.verdict_folders)}

    def model_id(self, name: str) -> str:
        """The id of the listed or stored model that a user names."""
        known = {model.id for model in self.config.models} | self.stored_models
        if (model_id := name if name in known else self.config.model_id(name)) not in known:
            raise ImageTimeError(f'There is no model "{name}". {did_you_mean(name, known)}'.strip())
        return model_id

    def narrowed_to(self, models: Collection[str]) -> "Results":
        """These results with the verdicts on `models`, and only as many others as give the same rankings' names.

        Another model's folder is left unread if the verdicts so far have current scores of every kind that it holds.
        A judge with several protocols is read whole, since the commonest keeps its name.
        """
        kinds = {folder: self._stored.judged_with(folder) for folder in self._stored.verdict_folders}
        protocols: dict[str, set[JudgeProtocol]] = defaultdict(set)
        for folder, found in kinds.items():
            protocols[folder.judge] |= {protocol for protocol, _ in found if protocol}
        seen: dict[tuple[str, str], set[JudgedWith]] = defaultdict(set)
        read: dict[str, list[Verdict]] = {}
        for folder in sorted(kinds, key=lambda folder: folder.model not in models):
            known = seen[folder.judge, folder.setting]
            if folder.model in models or len(protocols[folder.judge]) > 1 or not kinds[folder] <= known:
                own = read[folder.key] = list(self._shown(self._stored.verdicts.folder(folder.key).values()))
                known |= {judged_with(verdict) for verdict in own if verdict.scores and not self.why_stale(verdict)}
        narrowed = copy(self)
        narrowed.verdicts = [verdict for own in read.values() for verdict in own]
        return narrowed


def concept_paths(workspace: Workspace) -> list[Path]:
    return [path for folder in workspace.entries(workspace.catalog_dir) for path in concepts_in(workspace, folder)]


def draft_paths(workspace: Workspace) -> list[Path]:
    return [path for folder in workspace.entries(workspace.drafts_dir) for path in concepts_in(workspace, folder)]


def concept_file(workspace: Workspace, name: str) -> Path | None:
    """The file of the concept or draft with this id. It goes by names alone, so no broken file stands in the way."""
    files = {composed(f"{x.parent.name}_{x.stem}"): x for x in (*draft_paths(workspace), *concept_paths(workspace))}
    return files.get(full_id(concept_of(name), files, workspace.history))


def concepts_in(workspace: Workspace, folder: Path) -> list[Path]:
    return [path for path in workspace.entries(folder) if path.suffix.lower() in CONCEPT_SUFFIXES]


def load_cases(workspace: Workspace) -> dict[str, Case]:
    return WorkspaceBenchmark(workspace).catalog.cases


def imported_model_names(workspace: Workspace) -> dict[str, str]:
    """The names under which unlisted models were imported, by their ids."""
    return dict(json.loads(read_bytes(path))) if (path := workspace.model_names_path).is_file() else {}


def imported_spec_paths(workspace: Workspace) -> list[Path]:
    return [spec.path for spec in WorkspaceBenchmark(workspace).snapshot.of(Kind.SPEC).values()]


def new_sources() -> Snapshot:
    """The sources of a workspace that `init --empty` has just made."""
    files = {name: SourceFile(bundled(name), content) for name, content in shipped_files(empty=True).items()}
    config = config_from_document(files[CONFIG_FILE].yaml())
    return Snapshot(SourceReader(tree_of(files), lambda: shared_config(config), History).parts(bundled()))
