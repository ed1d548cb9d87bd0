"""The sheets and verdicts that a workspace stores, read a folder at a time through the index."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from sys import intern

from curation.model.index import Index
from curation.model.items import Item
from curation.model.rankings import JudgeProtocol
from curation.model.scores import Scores
from curation.model.sheets import Sheet, SheetFolder, SheetRecord, sheet_folders
from curation.model.verdicts import Provenance, Verdict, VerdictFolder, read_verdict, verdict_folders
from curation.model.workspace import Workspace

JudgedWith = tuple[JudgeProtocol | None, str | None]
"""A verdict's protocol, and the label of its judge prompt."""

# What the index holds of a result: its case's id, then the fields that differ within a folder.
_SheetRow = tuple[str, str | None, str | None, str | None, SheetRecord]
_VerdictRow = tuple[str, str, str, int, Scores | None, tuple[str, ...] | None, Provenance]


def judged_with(verdict: Verdict) -> JudgedWith:
    return JudgeProtocol.of(verdict.provenance), verdict.provenance.judge_prompt


class StoredResults:
    """The results of every case but the `retired` ones. Strings that each model's results repeat are interned."""

    def __init__(self, workspace: Workspace, retired: Collection[str], *, update_index: bool) -> None:
        self._workspace, self._retired = workspace, retired
        self._index = Index(workspace, [sorted(retired), dict(workspace.history.earlier_ids)], update=update_index)
        self._sheets: dict[tuple[str, str], dict[str, Sheet]] = {}

    @cached_property
    def sheet_folders(self) -> Mapping[tuple[str, str], list[SheetFolder]]:
        """By setting and model. Two folders share a key if their names differ only in how an accent is encoded."""
        folders = defaultdict(list)
        for folder in sheet_folders(self._workspace):
            folders[folder.setting, folder.model].append(folder)
        return dict(folders)

    @cached_property
    def verdict_folders(self) -> list[VerdictFolder]:
        return list(verdict_folders(self._workspace))

    def sheets(self, setting: str, model: str) -> Mapping[str, Sheet]:
        """One model's sheets in one setting, by case id. They are read once."""
        if (sheets := self._sheets.get((setting, model))) is None:
            folders = self.sheet_folders.get((setting, model), ())
            sheets = {sheet.item.case_id: sheet for folder in folders for sheet in self._sheets_in(folder)}
            self._sheets[setting, model] = sheets
        return sheets

    def verdicts(self, folder: VerdictFolder) -> list[Verdict]:
        def read() -> list[_VerdictRow]:
            files = (file for file in folder.files(self._workspace) if file[1].case_id not in self._retired)
            verdicts = (read_verdict(path, folder.judge, item) for path, item in files)
            return [
                (v.item.case_id, v.file_name, v.sha256, v.size, v.scores, v.failures, v.provenance) for v in verdicts
            ]

        path, judge, model, setting = folder
        rows = self._index.get(path, "verdicts", list[_VerdictRow], read)
        if rows:
            self._warn_if_split(model)
        verdicts = []
        for case_id, name, sha256, size, scores, labels, provenance in rows:
            item, failures = Item(setting, model, intern(case_id)), labels and tuple(map(intern, labels))
            name, sha256 = intern(name), intern(sha256)
            verdicts.append(Verdict(judge, item, path, name, sha256, size, scores, failures, provenance))
        return verdicts

    def judged_with(self, folder: VerdictFolder) -> set[JudgedWith]:
        """How the verdicts in a folder were judged. This has an entry of its own in the index, which is tiny."""
        kind = set[JudgedWith]
        return self._index.get(folder.path, "protocols", kind, lambda: set(map(judged_with, self.verdicts(folder))))

    def _sheets_in(self, folder: SheetFolder) -> Iterable[Sheet]:
        def read() -> list[_SheetRow]:
            sheets = (sheet for sheet in folder.read(self._workspace) if sheet.item.case_id not in self._retired)
            return [(s.item.case_id, s.image_name, s.record_name, s.sha256, s.record) for s in sheets]

        path, setting, model = folder
        rows = self._index.get(path, "sheets", list[_SheetRow], read)
        if rows:
            self._warn_if_split(model)
        for case_id, image, file, sha256, record in rows:
            item = Item(setting, model, intern(case_id))
            yield Sheet(item, path, image and intern(image), file and intern(file), sha256 and intern(sha256), record)

    def _warn_if_split(self, model: str) -> None:
        """A model that was listed only after its import may have got another id, and would be paid for again."""
        if (listed := self._workspace.config.find_model(model)) and listed.id != model:
            self._workspace.warn_once(
                f'Results are stored under "{model}", which imagetime.yaml calls "{listed.id}", so they count as '
                "two models. Change the id there, or rename the folders in data/."
            )
