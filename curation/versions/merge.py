"""Merging two snapshots against the last one that both sides know, as git merges against a common ancestor."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from curation.cases.case import concept_of
from curation.cases.settings import SETTINGS
from curation.store.benchmark import Benchmark, history_of, history_parts
from curation.store.kinds import KINDS, KindRules
from curation.store.snapshot import SOURCE_KINDS, Change, Key, Kind, Snapshot, State, Value
from curation.store.version import Version
from curation.store.workspace import HISTORY_FILE
from curation.versions.diff import is_no_change, pairs


def _joined_ids(first_id: str, kept: Value | None, other: Value | None) -> Value | None:
    """A case's ids as `kept` has them, with the other side's as earlier ones. To undo a rename is to rename it back."""
    if not other:
        return kept
    ids = kept.value if kept else [first_id, first_id]
    return replace(kept or other, value=[*ids, *sorted(set(other.value).difference(ids))])


def _renames_of_nothing(merged: Snapshot, gone: Collection[Key]) -> list[Change]:
    """If one side renamed a case and the other removed it, the rename goes too. Results are under the first id."""
    removals = []
    for first_id, entry in merged.of(Kind.RENAMED).items():
        homes = Key(Kind.CONCEPT, concept_of(first_id)), Key(Kind.SPEC, first_id), Key(Kind.RETIRED, first_id)
        if any(key in gone for key in homes) and not any(key in merged for key in homes):
            removals.append(Change(Key(Kind.RENAMED, first_id), entry, None))
    return removals


def _renames_of_new_variants(ours: Snapshot, theirs: Snapshot, merged: Snapshot) -> list[Change]:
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


def _renames_of_lost_variants(merged: Snapshot, changed: Iterable[Key]) -> list[Change]:
    """A variant that one side renamed with its concept may not be in the file that stands, or be another there."""
    history, concepts = history_of(merged), merged.of(Kind.CONCEPT)
    touched = {history.first_concept(concept_of(x.name)) for x in changed if x.kind in (Kind.CONCEPT, Kind.RENAMED)}
    return [
        Change(Key(Kind.RENAMED, first_id), entry, None)
        for first_id, entry in merged.of(Kind.RENAMED).items()
        if (name := history.first_concept(concept_of(first_id))) in touched and name in concepts
        if first_id not in merged.of(Kind.SPEC) and first_id not in merged.of(Kind.RETIRED)
        if (variants := _case_ids(merged, name)) and entry.value[0] not in variants
    ]


def _case_ids(snapshot: Snapshot, concept: str) -> set[str]:
    if not (file := snapshot.of(Kind.CONCEPT).get(concept)):
        return set()
    alone = snapshot.with_parts({Kind.CONCEPT: {concept: file}, Kind.SPEC: {}})
    catalog = Benchmark(alone, skip_broken=True).catalog
    return {*catalog.cases, *(case.id for case in catalog.set_aside)}


def _built_on(side: Snapshot, base: State) -> set[Key]:
    """The pictures that a side has approved, or made a sheet from, since the base."""

    def added(kind: Kind) -> Iterator[Any]:
        return (entry for name, entry in side.of(kind).items() if base.get(str(Key(kind, name))) != entry.digest)

    sent = ((SETTINGS[x.item.setting].picture, x.item.case_id) for x in added(Kind.SHEET) if x.is_finished)
    approved = (Key(Kind.REFERENCE, x.case_id) for x in added(Kind.APPROVAL) if x.approved)
    return {*approved, *(Key(Kind(picture), case_id) for picture, case_id in sent if picture)}


class Choice(Enum):
    """What becomes of one key. `OUTRANKED` and `KEPT` both leave ours, and `ADDED` takes theirs over a lesser thing."""

    SAME = auto()
    ADDED = auto()
    REPLACED = auto()
    REMOVED = auto()
    OUTRANKED = auto()
    KEPT = auto()
    CONFLICT = auto()
    LEFT_OUT = auto()
    IGNORED = auto()


_TAKEN = (Choice.ADDED, Choice.REPLACED, Choice.REMOVED)


@dataclass(frozen=True)
class MergeOptions:
    """`overwrite` and `keep_local` settle conflicts. `is_base` says that their snapshot is the base itself.

    `may_take` says whether a change to the sources is allowed, and `was_ours` whether we once had their version.
    """

    overwrite: bool = False
    keep_local: bool = False
    is_base: bool = False
    may_take: Callable[[Key], bool] = lambda key: True
    was_ours: Callable[[Key, Any], bool] = lambda key, entry: False


class Merge:
    """Our snapshot, with what has been taken so far. `base` is None if the two sides share no release.

    `changes` would make `snapshot` of ours. `choices` lists every key by what became of it.
    """

    def __init__(
        self, base: State | None, ours: Benchmark, results: Snapshot, options: MergeOptions | None = None
    ) -> None:
        self.base, self.options = base, options or MergeOptions()
        self.benchmark, self.snapshot = ours, results
        self.choices: dict[Choice, list[Change]] = {choice: [] for choice in Choice}
        self._changes: dict[Key, Change] = {}
        self._is_overruled = False

    @property
    def changes(self) -> list[Change]:
        return [change for change in self._changes.values() if change.old or change.new]

    @cached_property
    def version(self) -> Version:
        return Version(self.snapshot, self.benchmark)

    def take(self, theirs: Snapshot, assumed: Container[Key] = ()) -> "Merge":
        """`assumed` are results that do not say what they were sent, and so cannot show that ours is outdated."""
        ours = self.snapshot
        sources = (change for kind in SOURCE_KINDS for change in pairs(ours, theirs, kind))
        self.decide([self._choose_source(change) for change in sources])
        gone = {x.key for x in self.choices[Choice.REMOVED]} | {x.key for x in self.choices[Choice.KEPT] if not x.old}
        self.amend(_renames_of_nothing(self.snapshot, gone))
        if theirs.of(Kind.CONCEPT) and not self.choices[Choice.LEFT_OUT]:
            self.amend(_renames_of_new_variants(ours, theirs, self.snapshot))
            self.amend(_renames_of_lost_variants(self.snapshot, self._changes))
        # A result that only a declaration of ours keeps current is stale for them.
        shared = {key: x for key, x in self.snapshot.of(Kind.KEPT).items() if key in theirs.of(Kind.KEPT)}
        with_our_results = cache(partial(Version, self.snapshot.with_parts({Kind.KEPT: shared}), self.benchmark))
        built_on = [cache(partial(_built_on, side, self.base or {})) for side in (ours, theirs)]
        for kind, rules in KINDS.items():
            self.decide(
                [
                    self._choose_result(rules, x, x.key in assumed, built_on)
                    if x.new
                    else self._choose_absent(rules, x, with_our_results())
                    for x in pairs(self.snapshot, theirs, kind)
                ]
            )
        return self

    def decide(self, decisions: Iterable[tuple[Choice, Change]]) -> None:
        taken = []
        for choice, change in decisions:
            self.choices[choice].append(change)
            if choice in _TAKEN or (
                choice is Choice.KEPT and change.key.kind is Kind.RENAMED and change.old != change.new
            ):
                taken.append(change)
        self.amend(taken)

    def amend(self, changes: Sequence[Change]) -> None:
        if changes:
            self.snapshot = self.snapshot.changed(changes)
            for change in changes:
                self._changes[change.key] = replace(self._changes.get(change.key, change), new=change.new)
            if any(change.key.kind in SOURCE_KINDS for change in changes):
                self.benchmark = Benchmark(self.snapshot)
            vars(self).pop("version", None)

    def _choose_source(self, change: Change) -> tuple[Choice, Change]:
        if is_no_change(change):
            return Choice.SAME, change
        choice = self._three_way(change)
        if choice is not Choice.KEPT and not self.options.may_take(change.key):
            return Choice.LEFT_OUT, change
        if change.key.kind is not Kind.RENAMED or choice is Choice.CONFLICT:
            return choice, change
        # If both sides renamed a case, one new id is kept, and the other becomes an earlier one.
        kept, other = (change.old, change.new) if choice is Choice.KEPT else (change.new, change.old)
        if choice is Choice.KEPT and not kept:
            return choice, replace(change, new=None)
        return choice, replace(change, new=_joined_ids(change.key.name, kept, other))

    def _choose_absent(self, rules: KindRules[Any], change: Change, version: Version) -> tuple[Choice, Change]:
        """Their release may lack a result because it is stale, or because of a source that we did not take."""
        ours, based = change.old, (self.base or {}).get(str(change.key))
        has_all = not (self._is_overruled or self.choices[Choice.LEFT_OUT])
        is_dropped = based and (
            rules.is_decision or (has_all and rules.is_paid(ours) and rules.is_released(ours, version))
        )
        return Choice.REMOVED if is_dropped and based == ours.digest else Choice.IGNORED, change

    def _choose_result(
        self, rules: KindRules[Any], change: Change, is_assumed: bool, built_on: Sequence[Callable[[], set[Key]]]
    ) -> tuple[Choice, Change]:
        """A picture that our side or theirs has `built_on` counts as changed by that side."""
        ours, theirs, based = change.old, change.new, (self.base or {}).get(str(change.key))
        is_stale = bool(rules.why_stale(theirs, self.version))
        if ((case_id := rules.case_id(theirs)) and not self.version.case(case_id)) or (
            is_stale and change.key.kind in (Kind.REFERENCE, Kind.SCAFFOLD, Kind.SKETCH) and not rules.is_paid(theirs)
        ):
            return Choice.IGNORED, change
        if ours is None:
            is_taken_back = rules.is_decision and based == theirs.digest and not self.options.overwrite
            return Choice.IGNORED if is_taken_back else Choice.ADDED, change
        is_outdated = bool(rules.why_stale(ours, self.version))
        if is_outdated and not (is_stale or is_assumed) and rules.is_paid(theirs) >= rules.is_paid(ours):
            return Choice.REPLACED if rules.is_paid(ours) else Choice.ADDED, change
        if is_no_change(change):
            return Choice.SAME, change
        if based and is_stale and not is_outdated and self._is_overruled:
            return Choice.KEPT, change
        if change.key.kind in (Kind.REFERENCE, Kind.SKETCH) and rules.rank(ours) == rules.rank(theirs) == (True,):
            sides = zip((ours, theirs), built_on, strict=True)
            if not is_stale and any(based == entry.digest and change.key in keys() for entry, keys in sides):
                return self._settled(Choice.REPLACED), change
        if rules.is_paid(ours) and based and based == ours.digest:
            return Choice.REPLACED, change
        if rules.is_decision and based in (ours.digest, theirs.digest):
            return self._three_way(change), change
        if rules.rank(ours) != rules.rank(theirs):
            return Choice.ADDED if rules.rank(theirs) > rules.rank(ours) else Choice.OUTRANKED, change
        if (settled := rules.settle(ours, theirs)) is not None:
            choice = (
                Choice.REPLACED if rules.is_paid(ours) and rules.why_stale(ours, self.version) is None else Choice.ADDED
            )
            return Choice.SAME if settled == ours else choice, replace(change, new=settled)
        choice = self._three_way(change)
        return Choice.KEPT if choice is Choice.CONFLICT and is_stale and not is_outdated and based else choice, change

    def _three_way(self, change: Change) -> Choice:
        """Choose between two entries that differ."""
        ours, theirs = (entry and entry.digest for entry in (change.old, change.new))
        options, take = self.options, Choice.REPLACED if ours and theirs else Choice.ADDED if theirs else Choice.REMOVED
        if self.base is not None:
            if theirs == (based := self.base.get(str(change.key))):
                # Overwriting with a release that is known already is asking to undo the local changes.
                return take if options.overwrite and options.is_base and theirs is not None else Choice.KEPT
            if ours == based:
                return take
        elif theirs is None:
            return Choice.KEPT
        if options.overwrite:
            return take
        if theirs and change.key.kind in SOURCE_KINDS and options.was_ours(change.key, change.new):
            return Choice.KEPT
        if self.base is None and ours is None:
            return take
        return self._settled(take)

    def _settled(self, take: Choice) -> Choice:
        """What the options make of a conflict."""
        if self.options.overwrite:
            return take
        self._is_overruled |= self.options.keep_local
        return Choice.KEPT if self.options.keep_local else Choice.CONFLICT
