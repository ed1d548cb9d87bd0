"""Which concept files were added, changed and removed. A rename or a retirement is none of these."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any

from curation.authoring.columns import Column, columns
from curation.cases.case import Case, concept_of
from curation.cases.concept import STAGES, Concept
from curation.changes.cases import CaseComparison
from curation.changes.fields import FieldChange, field_changes
from curation.core.plain import plain
from curation.store.snapshot import Kind


@dataclass(frozen=True)
class ConceptChange:
    """A concept that differs. `parts` names the sections of a changed one that do, and `fields` has their values."""

    concept_id: str
    action: str
    cases: tuple[str, ...]
    parts: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    storyboards: tuple[str, ...] = ()
    fields: tuple[FieldChange, ...] = ()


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
            added.append(replace(_entry(group), columns=columns(group[0])))
        elif fields := tuple(field_changes(_as_written(old[key]), _as_written(group))):
            parts = tuple(dict.fromkeys(change.field.partition(".")[0] for change in fields))
            changed.append(replace(_entry(group), parts=parts, columns=columns(group[0]), fields=fields))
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


def _concept(cases: list[Case]) -> Concept:
    """The whole concept, which an imported case carries with its own variant alone."""
    if cases[0].compiled_from:
        return cases[0].compiled_from[0]
    concepts = [case.staging[0] for case in cases if case.staging]
    return replace(concepts[0], variants=tuple(concept.variants[0] for concept in concepts))


def _as_written(cases: list[Case]) -> dict[str, Any]:
    """The concept under the keys of its file, without its id and domain, which only a rename changes."""
    concept = _concept(cases)
    data = plain(concept) | {
        "entities": {name: _given(asdict(entity), less="name") for name, entity in concept.entities.items()},
        "rows": {key: list(row.values) for key, row in concept.rows.items()},
        "causes": [
            {"effect": cause.row if cause.value is None else {cause.row: cause.value}, "needs": dict(cause.needs)}
            for cause in concept.causes
        ],
        "stages": dict(zip(STAGES, concept.stages, strict=True)),
        "variants": {
            f"v{number:02d}": {**vars(variant), "cast": {name: _given(asdict(x)) for name, x in variant.cast.items()}}
            for number, variant in enumerate(concept.variants, 1)
        },
    }
    return {"states" if key == "rows" else key: value for key, value in data.items() if key not in ("id", "domain")}


def _given(fields: dict[str, Any], less: str = "") -> dict[str, Any]:
    return {"from" if key == "origin" else key: x for key, x in fields.items() if x is not None and key != less}
