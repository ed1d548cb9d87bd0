"""What would be sent now, and whether a result is stale.

A result holds the hashes of what it was sent, by name, in its `inputs`. It is stale if one of them is not what would be
sent now, and for no other reason.
"""

from collections.abc import Collection, Mapping
from functools import cache, cached_property

from curation.cases.briefing import case_inputs, specification
from curation.cases.case import Case
from curation.cases.settings import PROMPT_ONLY, REFERENCE, SCAFFOLD_SKETCH, SETTINGS, uses_reference
from curation.core.files import dump_json, is_lfs_pointer
from curation.core.hashing import hash_bytes, hash_text
from curation.store.approvals import Approvals
from curation.store.benchmark import Benchmark
from curation.store.items import Item
from curation.store.kept import TEXT_INPUTS, EqualTexts
from curation.store.records import InputHashes
from curation.store.references import Reference, ReferenceKind, ReferenceStatus, Scaffold
from curation.store.sheets import Sheet
from curation.store.sketches import Sketch
from curation.store.snapshot import Kind, Snapshot
from curation.store.verdicts import Verdict

_NO_CASE = "its case no longer exists"
_NO_SETTING = "its case has no prompt for this setting"
_LFS_POINTER = "its sheet is a Git LFS pointer, until you run `git lfs pull`"
_WORDS = {"judge_prompt": "judge prompt", "demands": "case", "features": "case", "questions": "checklist"}
OF_A_SCORE = ("sheet", "case", "demands", "features", "prompt")
"""The names that `score_inputs` can give."""

Result = Sheet | Verdict | Reference | Scaffold | Sketch


class Inputs:
    """The hashes of what a benchmark's models and judges would be sent. An item may have any of its case's ids."""

    def __init__(self, snapshot: Snapshot, benchmark: Benchmark) -> None:
        self.snapshot, self.benchmark = snapshot, benchmark
        self.history, self.catalog, self.prompts = benchmark.history, benchmark.catalog, benchmark.prompts
        self._hash = cache(self._input)
        self._found_current: dict[tuple[str, str, str | None], InputHashes] = {}
        self._case_inputs = cache(case_inputs)

    @cached_property
    def equal_texts(self) -> EqualTexts:
        return EqualTexts(self.snapshot.of(Kind.KEPT).values())

    @cached_property
    def approvals(self) -> Approvals:
        return Approvals(self.snapshot.of(Kind.APPROVAL).values(), self.equal_texts)

    def case(self, case_id: str) -> Case | None:
        return self.catalog.cases.get(self.history.present_id(case_id))

    def reference(self, case_id: str) -> Reference | None:
        return self.snapshot.of(Kind.REFERENCE).get(self.history.first_id(case_id))

    def real_reference(self, case_id: str) -> Reference | None:
        """The stored reference, unless it is a sketch."""
        found = self.reference(case_id)
        return found if found and found.kind is not ReferenceKind.SKETCH else None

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

    def checklist_inputs(self, case: Case, sheet: str | None) -> InputHashes:
        return {"sheet": sheet, "questions": self._hash("questions", case, PROMPT_ONLY, None)}

    def score_inputs(self, case: Case, setting: str, sheet: str | None) -> InputHashes:
        """What any score is about, whoever gave it. An imported score that says no more is keyed on this."""
        return {"sheet": sheet, **self._case_inputs(case, setting), "prompt": self._hash("prompt", case, setting, None)}

    def reference_inputs(self, case: Case) -> InputHashes:
        return {"prompt": hash_text(self.prompts.text(case, REFERENCE))}

    def reference_status(self, case: Case, reference: Reference | None = None) -> ReferenceStatus | None:
        """Of the stored reference, unless another is given."""
        if not (reference := reference or self.reference(case.id)):
            return None
        return self.approvals.status(case, reference, self._reference_prompts(case))

    def is_rejected(self, reference: Reference | None) -> bool:
        case = self.case(reference.case_id) if reference and self.snapshot.of(Kind.APPROVAL) else None
        return case is not None and self.reference_status(case, reference) is ReferenceStatus.REJECTED

    def why_stale(self, result: Result) -> str | None:
        match result:
            case Sheet():
                return self.why_changed(result.item, result.record.inputs)
            case Verdict():
                if (sheet := self._sheet(result.item)) and sheet.sha256 and (why := self.why_stale(sheet)):
                    return why if why in (_NO_CASE, _NO_SETTING) else "its sheet is stale"
                why = self.why_verdict_changed(result, sheet)
                return _LFS_POINTER if why and sheet and sheet.path and is_lfs_pointer(sheet.path) else why
        if not (case := self.case(result.case_id)):
            return _NO_CASE
        if isinstance(result, Sketch):
            is_current = case.sketch_digest in result.drawn_from and self.prompts.has_setting(case, SCAFFOLD_SKETCH)
            return None if is_current else "its case changed"
        if isinstance(result, Scaffold):
            if self.is_rejected(reference := self.reference(case.id)):
                return "its reference was rejected"
            return None if result.reference in (None, reference and reference.digest) else "its reference changed"
        if result.kind is ReferenceKind.SKETCH:
            return None if result.record.spec == case.drawing_digest else "its case changed"
        is_outdated = result.record.status(case.digest, self._reference_prompts(case)) is ReferenceStatus.OUTDATED
        if not is_outdated or self.reference_status(case, result) is ReferenceStatus.APPROVED:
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
        # Every model's results repeat the same inputs, but for the sheet.
        known = self._found_current.get(key := (item.case_id, item.setting, label))
        if sent and known and sent.items() <= (known | {"sheet": sheet}).items():
            return None
        if not (case := self.case(item.case_id)):
            return _NO_CASE
        if not self.prompts.has_setting(case, item.setting):
            return _NO_SETTING
        if names := self.changed_inputs(case, item.setting, sent or {}, sheet, label):
            return f"its {' and '.join(dict.fromkeys(_WORDS.get(x, x) for x in names))} changed"
        self._found_current[key] = {**(known or {}), **(sent or {})}
        return None

    def changed_inputs(
        self, case: Case, setting: str, sent: Mapping[str, str | None], sheet: str | None, label: str | None
    ) -> InputHashes:
        """What would be sent now, of each input for which that is neither what was `sent` nor declared equal to it."""
        return {
            name: now
            for name, was in sent.items()
            if was != (now := sheet if name == "sheet" else self._hash(name, case, setting, label))
            and not (name in TEXT_INPUTS and was in self.equal_texts.all_like(now))
        }

    def text(self, name: str, case: Case, setting: str, label: str | None = None) -> str:
        """One of the `TEXT_INPUTS`, as people would read it. In place of a setting, `REFERENCE` names that prompt."""
        match name:
            case "prompt":
                return self.prompts.text(case, setting if setting == REFERENCE else SETTINGS[setting].prompt)
            case "questions":
                questions = self.benchmark.checklist.questions(case)
                return f"{questions.instructions}\n\n{questions.text}"
            case "judge_prompt" | "rubric":
                prompt = self.benchmark.judge_prompt(label)
                return "" if not prompt else prompt.rubric_text if name == "rubric" else prompt.text
        return dump_json(case.for_judge if name == "case" else specification(case, setting))

    def _reference_prompts(self, case: Case) -> Collection[str | None]:
        return self.equal_texts.all_like(self.reference_inputs(case)["prompt"])

    def _sketch_digest(self, case: Case) -> str | None:
        """Most edits to a concept leave its sketch as it was, which only drawing it again can show."""
        if not ((sketch := self.sketch(case)) and case.drawing):
            return None
        if not self.why_stale(sketch) or sketch.stays_for(case):
            return sketch.digest
        from curation.sketch.scaffold import draw_reference

        return hash_bytes(draw_reference(case.drawing).scaffold)

    def _sheet(self, item: Item) -> Sheet | None:
        return self.snapshot.of(Kind.SHEET).get(f"{item.setting}/{item.model}/{self.history.first_id(item.case_id)}")

    def _input(self, name: str, case: Case, setting: str, label: str | None) -> str | None:
        match name:
            case "prompt" | "questions":
                return hash_text(self.text(name, case, setting))
            case "case":
                return case.digest
            case "judge_prompt" | "rubric":
                return prompt.hashes[name] if (prompt := self.benchmark.judge_prompt(label)) else None
            case "reference":
                return (
                    reference.digest
                    if (reference := self.reference(case.id)) and not self.is_rejected(reference)
                    else None
                )
            case "sketch":
                return self._sketch_digest(case)
            case "scaffold":
                scaffold = self.snapshot.of(Kind.SCAFFOLD).get(self.history.first_id(case.id))
                return scaffold.digest if scaffold and not self.why_stale(scaffold) else None
        return self._case_inputs(case, setting).get(name)
