"""Everything that a workspace holds at one moment, and which of it is stale.

A result that records the hashes of what was sent is keyed on those, wherever it was made. Any other imported result is
keyed on the spec and the sheet that were present when it was imported.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from typing import TypeVar

from curation.core.hashing import hash_file, hash_text
from curation.model.audits import load_audits
from curation.model.briefing import specification_input
from curation.model.case import Case
from curation.model.catalog import Catalog, load_catalog
from curation.model.items import Item
from curation.model.judge_prompt import JudgePrompt
from curation.model.paths import REFERENCE
from curation.model.prompts import Prompts
from curation.model.rankings import JudgeProtocol, Rankings
from curation.model.records import InputHashes
from curation.model.references import Reference, ReferenceKind, ReferenceStatus, load_reference, scaffold_source
from curation.model.same_as import SameAs, load_same_as
from curation.model.sets import load_set
from curation.model.settings import uses_scaffold
from curation.model.sheets import Sheet
from curation.model.sources import is_submission
from curation.model.standings import ModelStanding, submitted_standings
from curation.model.stored import JudgedWith, StoredResults, judged_with
from curation.model.verdicts import Verdict
from curation.model.workspace import Workspace

KEYED_ON_INPUTS = "keyed_on_inputs"
"""The key in a stored file for `ImportRecord.keyed_on_inputs`."""

_Result = TypeVar("_Result", Sheet, Verdict)

_NO_CASE = "its case no longer exists"
_NO_SETTING = "its case has no prompt for this setting"


class Results:
    """A snapshot, read lazily, a folder at a time. The results of retired cases are no part of it.

    A `catalog` may be given, to ask what would be stale under other cases. The index is always read, and written only
    with `update_index`, so that a dry run changes no file. With `case_set`, it holds only that set's cases.
    """

    def __init__(
        self,
        workspace: Workspace,
        catalog: Catalog | None = None,
        *,
        update_index: bool = False,
        case_set: str | None = None,
    ) -> None:
        self.workspace = workspace
        self.config, self._update_index = workspace.config, update_index
        self.catalog = catalog or load_catalog(workspace, update_index=update_index)
        self.cases, self.case_set = self.catalog.cases, case_set
        if case_set is not None:
            members = load_set(workspace, self.catalog, case_set)
            self.cases = {case_id: case for case_id, case in self.cases.items() if case_id in members}
        self.prompts = Prompts(workspace)
        self._stored = StoredResults(workspace, self.catalog.retired, update_index=update_index)
        self._references: dict[str, Reference | None] = {}
        self._scaffolds: dict[str, str | None] = {}
        self._prompt_hashes: dict[tuple[Case, str], str] = {}
        self._specification_input = cache(specification_input)
        self._judge_prompts: dict[str | None, Mapping[str, str | None]] = {}

    def iter_sheets(self) -> Iterator[Sheet]:
        """Every outcome, refusals and stale sheets included."""
        return self._in_set(sheet for run in self._stored.sheet_folders for sheet in self._stored.sheets(*run).values())

    def iter_verdicts(self) -> Iterator[Verdict]:
        """Every verdict of every judge, unscored and stale ones included. None is kept."""
        return self._in_set(x for folder in self._stored.verdict_folders for x in self._stored.verdicts(folder))

    def sheet(self, item: Item) -> Sheet | None:
        return self._stored.sheets(item.setting, item.model).get(item.case_id)

    @cached_property
    def sheets(self) -> dict[Item, Sheet]:
        return {sheet.item: sheet for sheet in self.iter_sheets()}

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return list(self.iter_verdicts())

    @cached_property
    def current_sheets(self) -> dict[Item, Sheet]:
        return {sheet.item: sheet for sheet in self.iter_sheets() if not self.why_sheet_is_stale(sheet)}

    @cached_property
    def stale_verdicts(self) -> list[tuple[Verdict, str]]:
        """Each with its reason."""
        return [(verdict, why) for verdict in self.verdicts if (why := self.why_verdict_is_stale(verdict))]

    @cached_property
    def current_verdicts(self) -> list[Verdict]:
        stale = {id(verdict) for verdict, _ in self.stale_verdicts}
        return [verdict for verdict in self.verdicts if id(verdict) not in stale]

    @cached_property
    def rankings(self) -> Rankings:
        rankings = Rankings(self.current_verdicts, self.config.judge.name, self.same_as)
        if self.same_as and rankings.joined and self._update_index:
            with suppress(OSError):  # The workspace may be read-only.
                self.same_as.store(self.workspace)
        return rankings

    @cached_property
    def same_as(self) -> SameAs | None:
        return load_same_as(self.workspace)

    def standings(self, models: Collection[str] | None = None) -> dict[str, ModelStanding]:
        """The standing of each submitted model, or at least of those among `models`. Any other is the maintainers'."""
        runs = (run for run in self._stored.sheet_folders if models is None or run[1] in models)
        stored = (sheet for run in runs for sheet in self._stored.sheets(*run).values())
        submitted = (x for x in self._in_set(stored) if is_submission(x.source) and not self.why_sheet_is_stale(x))
        sheets = ((sheet.item, sheet.source) for sheet in submitted)
        return submitted_standings(sheets, self.current_verdicts, self.cases, load_audits(self.workspace))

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
        verdicts = []
        for folder in sorted(kinds, key=lambda folder: folder.model not in models):
            known = seen[folder.judge, folder.setting]
            if folder.model in models or len(protocols[folder.judge]) > 1 or not kinds[folder] <= known:
                verdicts += (own := list(self._in_set(self._stored.verdicts(folder))))
                known |= {judged_with(v) for v in own if v.scores and not self.why_verdict_is_stale(v)}
        narrowed = Results(self.workspace, self.catalog, case_set=self.case_set)
        narrowed._stored = self._stored
        narrowed.verdicts = verdicts
        return narrowed

    @cached_property
    def judge_name(self) -> str:
        """The name under which the configured judge stores its verdicts."""
        name = self.config.judge.name
        return JudgePrompt.load(self.workspace, None).judge_name(name) if self.config.judge.prompt else name

    def cases_in(self, setting: str) -> dict[str, Case]:
        """The cases that have this setting. Coverage counts only those."""
        return {case.id: case for case in self.cases.values() if self.prompts.has_setting(case, setting)}

    def reference(self, case_id: str) -> Reference | None:
        if case_id not in self._references:
            self._references[case_id] = load_reference(self.workspace, case_id)
        return self._references[case_id]

    def sheet_inputs(self, case: Case, setting: str) -> InputHashes:
        """The hashes of what an image model would be sent now."""
        inputs: InputHashes = {"prompt": self._prompt_hash(case, setting)}
        if uses_scaffold(setting):
            inputs["scaffold"] = self._scaffold_hash(case.id)
        return inputs

    def verdict_inputs(
        self, case: Case, setting: str, sheet_hash: str | None, judge_prompt: str | None = None
    ) -> InputHashes:
        """The hashes of what a judge would be sent now. `judge_prompt` is the label of a user's own prompt."""
        inputs: InputHashes = {
            "sheet": sheet_hash,
            **self._specification_input(case, setting),
            "prompt": self._prompt_hash(case, setting),
            **self._judge_prompt_hashes(judge_prompt),
        }
        if uses_scaffold(setting):
            reference = self.reference(case.id)
            inputs["reference"] = reference.digest if reference else None
        return inputs

    def reference_inputs(self, case: Case) -> InputHashes:
        return {"prompt": hash_text(self.prompts.text(case, REFERENCE))}

    def reference_status(self, case: Case) -> ReferenceStatus | None:
        reference = self.reference(case.id)
        return reference.record.status(case.digest, self.reference_inputs(case).values()) if reference else None

    def why_reference_is_stale(self, case: Case) -> str | None:
        """A real reference is keyed on its prompt or, if it does not record that, on its spec. A sketch is redrawn."""
        if not (reference := self.reference(case.id)) or self.reference_status(case) is not ReferenceStatus.OUTDATED:
            return None
        is_supplied = reference.kind is ReferenceKind.SUPPLIED
        return "its case changed after it was supplied" if is_supplied else "its prompt changed"

    def why_reference_request_is_stale(self, case: Case, sent: InputHashes | None) -> str | None:
        """The same for the inputs of a request for a reference, which the caller has just read."""
        return _changed(sent or {}, self.reference_inputs(case))

    def why_trial_is_stale(self, verdict: Verdict) -> str | None:
        """For a verdict made by `calibrate`. Its path already identifies its picture, so that is not compared."""
        sent, label = verdict.provenance.inputs or {}, verdict.provenance.judge_prompt
        case = self.cases[verdict.item.case_id]
        return _changed(sent, self.verdict_inputs(case, verdict.item.setting, sent.get("sheet"), label))

    def why_sheet_is_stale(self, sheet: Sheet) -> str | None:
        if not (case := self.cases.get(sheet.item.case_id)):
            return _NO_CASE
        if not self.prompts.has_setting(case, sheet.item.setting):
            return _NO_SETTING
        imported, sent = sheet.record.imported, sheet.record.inputs or {}
        if imported and not sent:
            return _changed({"spec": imported.spec}, {"spec": case.digest})
        if imported and not imported.keyed_on_inputs:
            sent = {"prompt": sent.get("prompt")}
        return _changed(sent, self.sheet_inputs(case, sheet.item.setting))

    def why_verdict_is_stale(self, verdict: Verdict) -> str | None:
        item, provenance = verdict.item, verdict.provenance
        if not (case := self.cases.get(item.case_id)):
            return _NO_CASE
        if not self.prompts.has_setting(case, item.setting):
            return _NO_SETTING
        sheet = self.sheet(item)
        sheet_hash = sheet.sha256 if sheet else None
        if sheet and sheet_hash and self.why_sheet_is_stale(sheet):
            return "its sheet is stale"
        imported, sent = provenance.imported, provenance.inputs or {}
        if imported:
            # An imported verdict needs no sheet, so only a different one makes it stale.
            sheet_hash = sheet_hash or imported.sheet
        if imported and not imported.keyed_on_inputs:
            why = _changed({"spec": imported.spec, "sheet": imported.sheet}, {"spec": case.digest, "sheet": sheet_hash})
            if why or "prompt" not in sent:
                return why
            sent = {"prompt": sent["prompt"]}
        return _changed(sent, self.verdict_inputs(case, item.setting, sheet_hash, provenance.judge_prompt))

    def why_request_is_stale(self, item: Item, sent: Mapping[str, str | None], judge_prompt: str | None) -> str | None:
        """For a request to a judge that was written to a file, and is answered later."""
        if not (case := self.cases.get(item.case_id)):
            return _NO_CASE
        if not (sheet := self.sheet(item)) or self.why_sheet_is_stale(sheet):
            return "its sheet is stale or gone"
        return _changed(sent, self.verdict_inputs(case, item.setting, sheet.sha256, judge_prompt))

    def _in_set(self, results: Iterable[_Result]) -> Iterator[_Result]:
        return iter(results) if self.case_set is None else (x for x in results if x.item.case_id in self.cases)

    def _prompt_hash(self, case: Case, setting: str) -> str:
        if not (digest := self._prompt_hashes.get((case, setting))):
            digest = self._prompt_hashes[case, setting] = hash_text(self.prompts.for_setting(case, setting))
        return digest

    def _judge_prompt_hashes(self, label: str | None) -> Mapping[str, str | None]:
        if label not in self._judge_prompts:
            prompt = JudgePrompt.stored(self.workspace, label)
            self._judge_prompts[label] = prompt.hashes(self.workspace) if prompt else {"judge_prompt": None}
        return self._judge_prompts[label]

    def _scaffold_hash(self, case_id: str) -> str | None:
        """None if there is no scaffold, or only one that was rendered from an earlier reference."""
        if case_id not in self._scaffolds:
            path, reference = self.workspace.scaffold_path(case_id), self.reference(case_id)
            usable = path.is_file() and scaffold_source(path) in (None, reference.digest if reference else None)
            self._scaffolds[case_id] = hash_file(self.workspace.contained(path)) if usable else None
        return self._scaffolds[case_id]


def _changed(recorded: Mapping[str, object], current: Mapping[str, object]) -> str | None:
    if recorded == current:
        return None
    names = [name.replace("_", " ") for name, value in current.items() if recorded.get(name, value) != value]
    return f"its {' and '.join(names)} changed" if names else None
