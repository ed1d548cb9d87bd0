"""Everything that a workspace holds at one moment, and which of it is stale.

A result that records the hashes of what was sent is keyed on those, wherever it was made. Any other imported result is
keyed on the spec and the sheet that were present when it was imported.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from curation.core.hashing import hash_file, hash_text
from curation.model.case import Case
from curation.model.catalog import Catalog, load_catalog
from curation.model.items import Item
from curation.model.judge_prompt import JudgePrompt
from curation.model.paths import REFERENCE
from curation.model.prompts import Prompts
from curation.model.rankings import Rankings
from curation.model.references import Reference, ReferenceKind, load_reference, scaffold_source
from curation.model.settings import uses_scaffold
from curation.model.sheets import Sheet, stored_sheets
from curation.model.verdicts import Verdict, read_verdict, verdict_files
from curation.model.workspace import Workspace

KEYED_ON_INPUTS = "keyed_on_inputs"
"""Set on an imported result if all that it was sent came with it. Without this, only its prompt is compared."""

_NO_CASE = "its case no longer exists"
_Inputs = dict[str, str | None]


class Results:
    """A snapshot, read lazily. The results of retired cases are no part of it.

    A `catalog` may be given, to ask what would be stale under other cases.
    """

    def __init__(self, workspace: Workspace, catalog: Catalog | None = None) -> None:
        self.workspace = workspace
        self.config = workspace.config
        self.catalog = catalog or load_catalog(workspace)
        self.cases = self.catalog.cases
        self.prompts = Prompts(workspace)
        self._references: dict[str, Reference | None] = {}
        self._scaffolds: dict[str, str | None] = {}
        self._judge_prompts: dict[str | None, Mapping[str, str | None]] = {}

    @cached_property
    def sheets(self) -> dict[Item, Sheet]:
        """Every outcome, refusals and stale sheets included."""
        sheets = {sheet.item: sheet for sheet in stored_sheets(self.workspace) if self._counts(sheet.item)}
        self._note_split_models(sheets)
        return sheets

    @cached_property
    def verdicts(self) -> list[Verdict]:
        """Every verdict of every judge, unscored and stale ones included."""
        verdicts = [read_verdict(*file) for file in verdict_files(self.workspace) if self._counts(file[2])]
        self._note_split_models(verdict.item for verdict in verdicts)
        return verdicts

    @cached_property
    def current_sheets(self) -> dict[Item, Sheet]:
        return {item: sheet for item, sheet in self.sheets.items() if not self.why_sheet_is_stale(sheet)}

    @cached_property
    def current_verdicts(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if not self.why_verdict_is_stale(verdict)]

    @cached_property
    def rankings(self) -> Rankings:
        return Rankings(self.current_verdicts, self.config.judge.name, self.config.judge.same_as)

    @cached_property
    def judge_name(self) -> str:
        """The name under which the configured judge stores its verdicts."""
        name = self.config.judge.name
        return JudgePrompt.load(self.workspace, None).judge_name(name) if self.config.judge.prompt else name

    def reference(self, case_id: str) -> Reference | None:
        if case_id not in self._references:
            self._references[case_id] = load_reference(self.workspace, case_id)
        return self._references[case_id]

    def sheet_inputs(self, case: Case, setting: str) -> _Inputs:
        """The hashes of what an image model would be sent now."""
        inputs: _Inputs = {"prompt": hash_text(self.prompts.for_setting(case, setting))}
        if uses_scaffold(setting):
            inputs["scaffold"] = self._scaffold_hash(case.id)
        return inputs

    def verdict_inputs(
        self, case: Case, setting: str, sheet_hash: str | None, judge_prompt: str | None = None
    ) -> _Inputs:
        """The hashes of what a judge would be sent now. `judge_prompt` is the label of a user's own prompt."""
        inputs: _Inputs = {
            "sheet": sheet_hash,
            "case": case.digest,
            "prompt": hash_text(self.prompts.for_setting(case, setting)),
            **self._judge_prompt_hashes(judge_prompt),
        }
        if uses_scaffold(setting):
            reference = self.reference(case.id)
            inputs["reference"] = reference.sha256 if reference else None
        return inputs

    def reference_inputs(self, case: Case) -> _Inputs:
        return {"prompt": hash_text(self.prompts.text(case, REFERENCE))}

    def why_reference_is_stale(self, case: Case) -> str | None:
        """A generated reference is keyed on its prompt, and a supplied one on its spec. A sketch is redrawn."""
        reference = self.reference(case.id)
        if (
            reference
            and reference.kind == ReferenceKind.SUPPLIED
            and reference.qc.get("spec", case.digest) != case.digest
        ):
            return "its case changed after it was supplied"
        if reference is None or reference.kind != ReferenceKind.GENERATED:
            return None
        return self.why_reference_record_is_stale(case, reference.qc)

    def why_reference_record_is_stale(self, case: Case, record: Mapping[str, Any]) -> str | None:
        """The same for the record of a generated reference, or of a request for one, which the caller has just read."""
        return _changed(record.get("inputs", {}), self.reference_inputs(case))

    def why_trial_is_stale(self, verdict: Verdict) -> str | None:
        """For a verdict made by `calibrate`. Its path already identifies its picture, so that is not compared."""
        sent, label = verdict.provenance.get("inputs", {}), verdict.provenance.get("judge_prompt")
        case = self.cases[verdict.item.case_id]
        return _changed(sent, self.verdict_inputs(case, verdict.item.setting, sent.get("sheet"), label))

    def why_sheet_is_stale(self, sheet: Sheet) -> str | None:
        if not (case := self.cases.get(sheet.item.case_id)):
            return _NO_CASE
        imported, sent = sheet.record.get("imported"), sheet.record.get("inputs", {})
        if imported and not sent:
            return _changed(imported, {"spec": case.digest})
        if imported and not imported.get(KEYED_ON_INPUTS):
            sent = {"prompt": sent.get("prompt")}
        return _changed(sent, self.sheet_inputs(case, sheet.item.setting))

    def why_verdict_is_stale(self, verdict: Verdict) -> str | None:
        if not (case := self.cases.get(verdict.item.case_id)):
            return _NO_CASE
        sheet = self.sheets.get(verdict.item)
        sheet_hash = sheet.sha256 if sheet else None
        if sheet and sheet.path and verdict.item not in self.current_sheets:
            return "its sheet is stale"
        imported, sent = verdict.provenance.get("imported"), verdict.provenance.get("inputs", {})
        if imported:
            # An imported verdict needs no sheet, so only a different one makes it stale.
            sheet_hash = sheet_hash or imported["sheet"]
        if imported and not imported.get(KEYED_ON_INPUTS):
            if (why := _changed(imported, {"spec": case.digest, "sheet": sheet_hash})) or "prompt" not in sent:
                return why
            sent = {"prompt": sent["prompt"]}
        label = verdict.provenance.get("judge_prompt")
        return _changed(sent, self.verdict_inputs(case, verdict.item.setting, sheet_hash, label))

    def _counts(self, item: Item) -> bool:
        return item.case_id not in self.catalog.retired

    def _note_split_models(self, items: Iterable[Item]) -> None:
        """A model that was listed only after its import may have got another id, and would be paid for again."""
        for name in sorted({item.model for item in items}):
            if (listed := self.config.find_model(name)) and listed.id != name:
                self.workspace.warn_once(
                    f'Results are stored under "{name}", which imagetime.yaml calls "{listed.id}", so they count as '
                    "two models. Change the id there, or rename the folders in data/."
                )

    def _judge_prompt_hashes(self, label: str | None) -> Mapping[str, str | None]:
        if label not in self._judge_prompts:
            prompt = JudgePrompt.stored(self.workspace, label)
            self._judge_prompts[label] = prompt.hashes(self.workspace) if prompt else {"judge_prompt": None}
        return self._judge_prompts[label]

    def _scaffold_hash(self, case_id: str) -> str | None:
        """None if there is no scaffold, or only one that was rendered from an earlier reference."""
        if case_id not in self._scaffolds:
            path, reference = self.workspace.scaffold_path(case_id), self.reference(case_id)
            usable = path.is_file() and scaffold_source(path) in (None, reference.sha256 if reference else None)
            self._scaffolds[case_id] = hash_file(self.workspace.contained(path)) if usable else None
        return self._scaffolds[case_id]


def _changed(recorded: Mapping[str, object], current: Mapping[str, object]) -> str | None:
    names = [name.replace("_", " ") for name, value in current.items() if recorded.get(name, value) != value]
    return f"its {' and '.join(names)} changed" if names else None
