"""Keeping every result with its case when renames are merged with other changes."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from curation.cases.case import concept_of
from curation.store.benchmark import Benchmark, history_of, history_parts
from curation.store.snapshot import Change, Key, Kind, Snapshot, Value
from curation.store.workspace import HISTORY_FILE


def joined_ids(first_id: str, kept: Value | None, other: Value | None) -> Value | None:
    """A case's ids as `kept` has them, with the other side's as earlier ones. To undo a rename is to rename it back."""
    if not other:
        return kept
    ids = kept.value if kept else [first_id, first_id]
    return replace(kept or other, value=[*ids, *sorted(set(other.value).difference(ids))])


def renames_of_nothing(merged: Snapshot, gone: Collection[Key]) -> list[Change]:
    """If one side renamed a case and the other removed it, the rename goes too. Results are under the first id."""
    removals = []
    for first_id, entry in merged.of(Kind.RENAMED).items():
        homes = Key(Kind.CONCEPT, concept_of(first_id)), Key(Kind.SPEC, first_id), Key(Kind.RETIRED, first_id)
        if any(key in gone for key in homes) and not any(key in merged for key in homes):
            removals.append(Change(Key(Kind.RENAMED, first_id), entry, None))
    return removals


def renames_of_new_variants(ours: Snapshot, theirs: Snapshot, merged: Snapshot) -> list[Change]:
    """A variant that one side added gets its concept's new id from the other, and so needs a rename of its own."""
    history = history_of(merged)
    for side, other in ((ours, theirs), (theirs, ours)) if history.earlier_ids else ():
        own = history_of(side)
        for name in (x for x in side.of(Kind.CONCEPT) if own.present_concept(x) != history.present_concept(x)):
            free = _case_ids(merged, name) - _case_ids(other, name) - history.earlier_ids.keys()
            for case_id in sorted(_case_ids(side, name)):
                new = history.present_concept(name) + case_id.removeprefix(concept_of(case_id))
                if new in free and history.present_id(case_id) != new:
                    history = history.with_rename(history.present_id(case_id), new)
    before, after = merged.of(Kind.RENAMED), history_parts(history, Path(HISTORY_FILE))[Kind.RENAMED]
    changed = (name for name in after if name not in before or before[name].value != after[name].value)
    return [Change(Key(Kind.RENAMED, name), before.get(name), after[name]) for name in changed]


def _case_ids(snapshot: Snapshot, concept: str) -> set[str]:
    if not (file := snapshot.of(Kind.CONCEPT).get(concept)):
        return set()
    alone = snapshot.with_parts({Kind.CONCEPT: {concept: file}, Kind.SPEC: {}})
    catalog = Benchmark(alone, skip_broken=True).catalog
    return {*catalog.cases, *(case.id for case in catalog.set_aside)}
