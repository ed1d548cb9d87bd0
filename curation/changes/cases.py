"""Which cases were added, changed, retired, removed and renamed. A case is matched by its first id."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from curation.cases.briefing import case_inputs
from curation.cases.case import STATE_TABLE, Case
from curation.cases.history import Retirement
from curation.cases.settings import SCAFFOLD_SKETCH, SETTINGS, uses_reference
from curation.changes.earlier import EarlierVersion
from curation.changes.fields import FieldChange, field_changes
from curation.core.hashing import hash_text
from curation.places.workspace import Results
from curation.sketch.scaffold import draw_reference
from curation.store.items import Item

SPEC, PROMPTS, REFERENCE = "spec", "prompts", "reference"


@dataclass(frozen=True)
class CaseLists:
    """Case ids: the earlier ones in `retired` and `removed`. A renamed case is also either changed or unchanged."""

    added: tuple[str, ...]
    changed: tuple[str, ...]
    retired: tuple[str, ...]
    removed: tuple[str, ...]
    renamed: Mapping[str, str]
    unchanged: int


@dataclass(frozen=True)
class CaseChange:
    """How one case differs. `parts` are of `spec`, `prompts` and `reference`, and `settings` those that they affect.

    Both are empty for an edit to an imported case that no sheet or verdict depends on, such as its reference prompt.
    `replaced` says that a concept has taken an imported case's place. `imported_prompts` are those that are not
    rendered from a template.
    """

    case_id: str
    parts: tuple[str, ...]
    settings: tuple[str, ...]
    replaced: bool
    imported_prompts: tuple[str, ...]
    fields: tuple[FieldChange, ...]


class CaseComparison:
    """The cases of two versions. `earlier_cases` has the earlier form of each case that is in both, by present id."""

    def __init__(self, earlier: EarlierVersion, now: Results) -> None:
        self.earlier, self.now = earlier, now
        history = now.history
        by_first_id = {case.first_id: case for case in now.cases.values()}
        self.earlier_cases: dict[str, Case] = {}
        self.retirements: list[Retirement] = []
        self.removed: list[Case] = []
        for old in earlier.benchmark.catalog.cases.values():
            present_id = history.present_id(old.id)
            if case := by_first_id.get(old.first_id) or now.cases.get(present_id):
                self.earlier_cases[case.id] = old
            elif retirement := now.catalog.retired.get(present_id):
                self.retirements.append(replace(retirement, case_id=old.id))
            else:
                self.removed.append(old)

    @cached_property
    def changes(self) -> tuple[CaseChange, ...]:
        found = (self._change(old, self.now.cases[case_id]) for case_id, old in sorted(self.earlier_cases.items()))
        return tuple(change for change in found if change.fields or change.parts or change.settings)

    @cached_property
    def lists(self) -> CaseLists:
        changed = tuple(change.case_id for change in self.changes if change.parts)
        return CaseLists(
            added=tuple(case_id for case_id in self.now.cases if case_id not in self.earlier_cases),
            changed=changed,
            retired=tuple(entry.case_id for entry in self.retirements),
            removed=tuple(case.id for case in self.removed),
            renamed={old.id: case_id for case_id, old in self.earlier_cases.items() if old.id != case_id},
            unchanged=len(self.earlier_cases) - len(changed),
        )

    def unchanged_in(self, setting: str) -> dict[str, str]:
        """The cases that ask the same in this setting: each earlier id, with the present one."""
        changed = {change.case_id for change in self.changes if setting in change.settings}
        changed -= {case_id for case_id in changed if self._is_declared_the_same(case_id, setting)}
        return {old.id: case_id for case_id, old in self.earlier_cases.items() if case_id not in changed}

    def _is_declared_the_same(self, case_id: str, setting: str) -> bool:
        now, old, prompts = self.now, self.earlier_cases[case_id], self.earlier.benchmark.prompts
        if not now.equal_texts.declarations or uses_reference(setting) or not prompts.has_setting(old, setting):
            return False
        if setting == SCAFFOLD_SKETCH and case_id in self._with_another_sketch:
            return False
        sent = {**case_inputs(old, setting), "prompt": hash_text(prompts.for_setting(old, setting))}
        return not now.why_changed(Item(setting, "", case_id), sent)

    def _change(self, old: Case, case: Case) -> CaseChange:
        before, now = self.earlier.benchmark.prompts, self.now.prompts
        sent = {setting.prompt for setting in SETTINGS.values()}
        shared = (name for name in now.names(case) if name in before.names(old))
        names = [name for name in shared if name in sent or name in now.supplied(case)]
        prompts = {name: (before.text(old, name), now.text(case, name)) for name in names}
        prompts = {name: texts for name, texts in prompts.items() if texts[0] != texts[1]}
        having = [name for name in SETTINGS if now.has_setting(case, name) and before.has_setting(old, name)]
        judged_otherwise = {name for name in having if case_inputs(old, name) != case_inputs(case, name)}
        spec_differs, references = bool(judged_otherwise), tuple(self._reference_change(old, case))
        differs = {SPEC: spec_differs, PROMPTS: bool(sent & prompts.keys()), REFERENCE: bool(references)}
        fields = [*field_changes(old.for_judge, case.for_judge, SPEC)]
        if case.imported:
            fields += field_changes(old.spec.get(STATE_TABLE), case.spec.get(STATE_TABLE), f"{SPEC}.{STATE_TABLE}")
        return CaseChange(
            case.id,
            parts=tuple(part for part, is_changed in differs.items() if is_changed),
            settings=tuple(
                name
                for name, setting in SETTINGS.items()
                if name in judged_otherwise
                or (spec_differs and name not in having)
                or setting.prompt in prompts
                or (references and uses_reference(name))
                or (name == SCAFFOLD_SKETCH and case.id in self._with_another_sketch)
            ),
            replaced=old.staging is None and not case.imported,
            imported_prompts=now.supplied(case),
            fields=(*fields, *(FieldChange(f"{PROMPTS}.{name}", *x) for name, x in prompts.items()), *references),
        )

    @cached_property
    def _with_another_sketch(self) -> set[str]:
        """Only drawing both can show it, so it is asked only of the cases that have sheets in that setting."""
        before, now = self.earlier.benchmark.prompts, self.now.prompts
        return {
            case.id
            for case in self.now.cases_drawn_in(SCAFFOLD_SKETCH)
            if (old := self.earlier_cases.get(case.id)) and old.t1_sketch_digest != case.t1_sketch_digest
            if before.has_setting(old, SCAFFOLD_SKETCH) and now.has_setting(case, SCAFFOLD_SKETCH)
            if old.drawing and case.drawing
            if draw_reference(old.drawing).scaffold != draw_reference(case.drawing).scaffold
        }

    def _reference_change(self, old: Case, case: Case) -> Iterator[FieldChange]:
        if self.earlier.references is not None:
            stored = self.now.real_reference(case.id)
            real = stored.digest if stored else None
            yield from field_changes(
                self.earlier.references.get(self.earlier.benchmark.history.first_id(old.id)), real, REFERENCE
            )
