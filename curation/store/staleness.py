"""What would be sent now, and whether a result is stale.

A result holds the hashes of what it was sent, by name, in its `inputs`. It is stale if one of them is not what would be
sent now, and for no other reason.
"""

from collections.abc import Mapping
from functools import cache

from curation.cases.briefing import case_inputs
from curation.cases.case import Case
from curation.cases.settings import REFERENCE, SCAFFOLD_SKETCH, SETTINGS, uses_reference
from curation.core.hashing import hash_text
from curation.store.benchmark import Benchmark
from curation.store.items import Item
from curation.store.records import InputHashes
from curation.store.references import Reference, ReferenceKind, ReferenceStatus, Scaffold
from curation.store.sheets import Sheet
from curation.store.sketches import Sketch
from curation.store.snapshot import Kind, Snapshot
from curation.store.verdicts import Verdict

_NO_CASE = "its case no longer exists"
_NO_SETTING = "its case has no prompt for this setting"
_WORDS = {"judge_prompt": "judge prompt", "demands": "case", "features": "case"}
OF_A_SCORE = ("sheet", "case", "demands", "features", "prompt")
"""The names that `score_inputs` can give."""

Result = Sheet | Verdict | Reference | Scaffold | Sketch


class Inputs:
    """The hashes of what a benchmark's models and judges would be sent. An item may have any of its case's ids."""

    def __init__(self, snapshot: Snapshot, benchmark: Benchmark) -> None:
        self.snapshot, self.benchmark = snapshot, benchmark
        self.history, self.catalog, self.prompts = benchmark.history, benchmark.catalog, benchmark.prompts
        self._hash = cache(self._input)
        self._case_inputs = cache(case_inputs)

    def case(self, case_id: str) -> Case | None:
        return self.catalog.cases.get(self.history.present_id(case_id))

    def reference(self, case_id: str) -> Reference | None:
        return self.snapshot.of(Kind.REFERENCE).get(self.history.first_id(case_id))

    def sketch(self, case: Case) -> Sketch | None:
        """The stored scaffold for `scaffold_sketch`, even if it is stale."""
        return self.snapshot.of(Kind.SKETCH).get(self.history.first_id(case.id))

    def sheet_inputs(self, case: Case, setting: str) -> InputHashes:
        picture = "scaffold" if uses_reference(setting) else SETTINGS[setting].picture
        names = filter(None, ("prompt", picture))
        return {name: self._hash(name, case, setting, None) for name in names}

    def verdict_inputs(self, case: Case, setting: str, sheet: str | None, label: str | None = None) -> InputHashes:
        """`sheet` is the hash of the picture to judge, and `label` that of a user's own judge prompt."""
        names = filter(None, ("judge_prompt", "rubric", SETTINGS[setting].picture))
        return self.score_inputs(case, setting, sheet) | {x: self._hash(x, case, setting, label) for x in names}

    def score_inputs(self, case: Case, setting: str, sheet: str | None) -> InputHashes:
        """What any score is about, whoever gave it. An imported score that says no more is keyed on this."""
        return {"sheet": sheet, **self._case_inputs(case, setting), "prompt": self._hash("prompt", case, setting, None)}

    def reference_inputs(self, case: Case) -> InputHashes:
        return {"prompt": hash_text(self.prompts.text(case, REFERENCE))}

    def reference_status(self, case: Case) -> ReferenceStatus | None:
        reference = self.reference(case.id)
        return reference.record.status(case.digest, self.reference_inputs(case).values()) if reference else None

    def why_stale(self, result: Result) -> str | None:
        match result:
            case Sheet():
                return self.why_changed(result.item, result.record.inputs)
            case Verdict():
                if (sheet := self._sheet(result.item)) and sheet.sha256 and (why := self.why_stale(sheet)):
                    return why if why in (_NO_CASE, _NO_SETTING) else "its sheet is stale"
                return self.why_verdict_changed(result, sheet)
        if not (case := self.case(result.case_id)):
            return _NO_CASE
        if isinstance(result, Sketch):
            is_current = result.drawn_from == case.sketch_digest and self.prompts.has_setting(case, SCAFFOLD_SKETCH)
            return None if is_current else "its case changed"
        if isinstance(result, Scaffold):
            reference = self.reference(case.id)
            return None if result.reference in (None, reference and reference.digest) else "its reference changed"
        if result.kind is ReferenceKind.SKETCH:
            return None if result.record.spec == case.drawing_digest else "its case changed"
        if result.record.status(case.digest, self.reference_inputs(case).values()) is not ReferenceStatus.OUTDATED:
            return None
        return (
            "its case changed after it was supplied" if result.kind is ReferenceKind.SUPPLIED else "its prompt changed"
        )

    def why_verdict_changed(self, verdict: Verdict, sheet: Sheet | None) -> str | None:
        """Whether a verdict is about what is here, though that sheet may be stale. An imported one needs no sheet."""
        provenance = verdict.provenance
        sheet_hash = (sheet and sheet.sha256) or (provenance.sheet if provenance.imported else None)
        return self.why_changed(verdict.item, provenance.inputs, sheet_hash, provenance.judge_prompt)

    def why_changed(
        self, item: Item, sent: Mapping[str, str | None] | None, sheet: str | None = None, label: str | None = None
    ) -> str | None:
        """The one test for staleness. `sheet` and `label` are those of `verdict_inputs`."""
        if not (case := self.case(item.case_id)):
            return _NO_CASE
        if not self.prompts.has_setting(case, item.setting):
            return _NO_SETTING
        now, setting = self._hash, item.setting
        names = [
            x for x, was in (sent or {}).items() if was != (sheet if x == "sheet" else now(x, case, setting, label))
        ]
        return f"its {' and '.join(dict.fromkeys(_WORDS.get(x, x) for x in names))} changed" if names else None

    def _sheet(self, item: Item) -> Sheet | None:
        return self.snapshot.of(Kind.SHEET).get(f"{item.setting}/{item.model}/{self.history.first_id(item.case_id)}")

    def _input(self, name: str, case: Case, setting: str, label: str | None) -> str | None:
        match name:
            case "prompt":
                return hash_text(self.prompts.for_setting(case, setting))
            case "case":
                return case.digest
            case "judge_prompt" | "rubric":
                return prompt.hashes[name] if (prompt := self.benchmark.judge_prompt(label)) else None
            case "reference":
                return reference.digest if (reference := self.reference(case.id)) else None
            case "sketch":
                return sketch.digest if (sketch := self.sketch(case)) and not self.why_stale(sketch) else None
            case "scaffold":
                scaffold = self.snapshot.of(Kind.SCAFFOLD).get(self.history.first_id(case.id))
                return scaffold.digest if scaffold and not self.why_stale(scaffold) else None
        return self._case_inputs(case, setting).get(name)
