"""Which concept files were added, changed and removed. A rename or a retirement is none of these."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from curation.authoring.columns import Column, columns
from curation.cases.case import SHAPES, STATE_TABLE, Case, concept_of
from curation.cases.concept import OF_A_VARIANT
from curation.changes.cases import CaseComparison
from curation.changes.fields import FieldChange, field_changes
from curation.store.snapshot import Kind


@dataclass(frozen=True)
class ConceptChange:
    """A concept that differs. `parts` names the sections of a changed one that do, and `fields` has their values.

    `columns` are its first case's, and `other_columns` those of each case that has other ones, by its id.
    """

    concept_id: str
    action: str
    cases: tuple[str, ...]
    parts: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    storyboards: tuple[str, ...] = ()
    fields: tuple[FieldChange, ...] = ()
    other_columns: Mapping[str, tuple[Column, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class ConceptLists:
    added: tuple[ConceptChange, ...]
    changed: tuple[ConceptChange, ...]
    removed: tuple[ConceptChange, ...]


def compare_concepts(cases: CaseComparison) -> ConceptLists:
    # A version that does not cover concept files may still have each one's state table in its compiled specs.
    has_tables = Kind.CONCEPT not in cases.earlier.benchmark.snapshot.covered
    earlier = cases.earlier.benchmark.catalog.cases.values()
    old = _by_concept(case for case in earlier if case.compiled_from or (has_tables and case.staging))
    new = _by_concept(case for case in cases.now.cases.values() if case.compiled_from)
    added, changed = [], []
    for key, group in new.items():
        if key not in old:
            added.append(_with_columns(group))
        elif fields := tuple(field_changes(_as_written(old[key]), _as_written(group))):
            parts = tuple(dict.fromkeys(change.field.partition(".")[0] for change in fields))
            changed.append(replace(_with_columns(group), parts=parts, fields=fields))
    gone = set(cases.removed)
    removed = (_entry(group) for key, group in old.items() if key not in new and gone.intersection(group))
    return ConceptLists(tuple(added), tuple(changed), tuple(removed))


def _by_concept(cases: Iterable[Case]) -> dict[str, list[Case]]:
    groups = defaultdict(list)
    for case in cases:
        groups[concept_of(case.first_id)].append(case)
    return dict(groups)


def _entry(cases: list[Case]) -> ConceptChange:
    return ConceptChange(cases[0].concept_id, cases[0].action, tuple(case.id for case in cases))


def _with_columns(cases: list[Case]) -> ConceptChange:
    first = columns(cases[0])
    others = {case.id: own for case in cases if (own := columns(case)) != first}
    return replace(_entry(cases), columns=first, other_columns=others)


def _as_written(cases: list[Case]) -> dict[str, Any]:
    """The concept under the keys of its file. A variant has those of its own sections that differ from the first's."""
    first, variants = cases[0].spec[STATE_TABLE], {}
    for case in cases:
        assert case.staging
        table, staged = case.spec[STATE_TABLE], case.staging[0].variants[case.staging[1]]
        own = {key: table.get(key) for key in OF_A_VARIANT if table.get(key) != first.get(key)}
        variants[case.id.rpartition("_")[2]] = (
            table["variants"][0] | own | {"misleading_sketch": staged.misleading_sketch}
        )
    about = {"replaces": cases[0].replaces, "shapes": cases[0].spec.get(SHAPES, {})}
    return {"action_only": {}, **first, "variants": variants, **about}
