"""A version of the benchmark as keys and digests. A workspace, a release, a git commit and a bundle each give one.

A key names a case by its first id, and a digest leaves out ids and credits, so a rename changes neither.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from curation.core.hashing import hash_json
from curation.store.paths import CHECKLISTS, EVALUATIONS

_E = TypeVar("_E")


class Kind(StrEnum):
    """What a snapshot holds, in the order in which it is merged and written."""

    RENAMED = "renamed"  # by first id: every id of a case, the present one first
    RETIRED = "retired"  # by first id: the reason and the successor
    WITHDRAWN = "withdrawn"  # by model: the reason
    FILE = "file"  # by its path in a workspace: a template, the rubric, a judge prompt, the domains or a set
    CONCEPT = "concept"  # by first id
    PROMPT = "prompt"  # by `<first id>/<name>`: one that came with an imported case
    SPEC = "spec"  # by first id: an imported case
    CONFIG = "config"  # by a key such as `judge/model`: what of imagetime.yaml travels
    CREDIT = "credit"  # by id: where imported data came from
    AUDIT = "audit"  # by submission
    APPROVAL = "approval"  # by a hash of the picture, its t1 and the reviewer
    KEPT = "kept"  # by a hash: a declaration that results outlast an edit
    REFERENCE = "reference"  # by first id
    SCAFFOLD = "scaffold"  # by first id
    SKETCH = "sketch"  # by first id: the scaffold for scaffold_sketch
    SHEET = "sheet"  # by `<setting>/<model>/<first id>`
    VERDICT = "verdict"  # by `<judge>/<setting>/<model>/<first id>`
    CHECKLIST = "checklist"  # as a verdict


HISTORY_KINDS = (Kind.RENAMED, Kind.RETIRED, Kind.WITHDRAWN)
VERDICT_KINDS = {Kind.VERDICT: EVALUATIONS, Kind.CHECKLIST: CHECKLISTS}
"""The kinds whose entries are of the type `Verdict`, each with its folder."""
SOURCE_KINDS = (*HISTORY_KINDS, Kind.FILE, Kind.CONCEPT, Kind.PROMPT, Kind.SPEC, Kind.CONFIG)
"""The kinds that define the benchmark, and that git holds. `kinds.py` has a row for each of the others."""


class Key(NamedTuple):
    kind: Kind
    name: str

    def __str__(self) -> str:
        return f"{self.kind}/{self.name}"


class Entry(Protocol):
    """Two entries under one key are the same if their digests are. Their content is read when it is needed."""

    @property
    def digest(self) -> str: ...


@dataclass(frozen=True)
class Value:
    """An entry that is one value of the file at `path`."""

    value: Any
    path: Path

    @property
    def digest(self) -> str:
        return hash_json(self.value)


@dataclass(frozen=True)
class Change:
    """One key's entries in two snapshots. None means that a side does not have it."""

    key: Key
    old: Any
    new: Any


State = dict[str, str]
"""A snapshot's digests by key. It is all that a merge needs of its base."""
Part = Mapping[str, Any] | Callable[[], Mapping[str, Any]]
"""The entries of one kind by name, or a function that reads them."""


class Snapshot(Mapping[Key, Entry]):
    """Each of the `parts` is read on first use.

    `covered` are the kinds of which it holds all that its version has, by default those of its parts. An entry that it
    lacks of any other kind has not been removed: git holds no scores, and a table of scores no other sheets.
    """

    def __init__(self, parts: Mapping[Kind, Part], covered: Iterable[Kind] | None = None) -> None:
        self._parts = dict(parts)
        self.covered = frozenset(parts if covered is None else covered)

    def of(self, kind: Kind) -> Mapping[str, Any]:
        part = self._parts.get(kind, {})
        if callable(part):
            part = self._parts[kind] = part()
        return part

    def __getitem__(self, key: Key) -> Any:
        return self.of(key.kind)[key.name]

    def __iter__(self) -> Iterator[Key]:
        return (Key(kind, name) for kind in Kind for name in self.of(kind))

    def __len__(self) -> int:
        return sum(len(self.of(kind)) for kind in Kind)

    def values_of(self, kind: Kind) -> dict[str, Any]:
        """For a kind whose entries are of the type `Value`."""
        return {name: entry.value for name, entry in self.of(kind).items()}

    def state(self) -> State:
        return {f"{kind}/{name}": entry.digest for kind in Kind for name, entry in self.of(kind).items()}

    def only(self, kinds: Iterable[Kind]) -> "Snapshot":
        parts = {kind: partial(self.of, kind) for kind in kinds}
        return Snapshot(parts, self.covered.intersection(parts))

    def with_parts(self, parts: Mapping[Kind, Part]) -> "Snapshot":
        return Snapshot({kind: partial(self.of, kind) for kind in Kind} | dict(parts), self.covered)

    def completed_from(self, other: "Snapshot") -> "Snapshot":
        """This snapshot, with the entries of `other` where it lacks one of a kind that it does not cover."""

        def completed(kind: Kind) -> Mapping[str, Any]:
            return {**other.of(kind), **self.of(kind)} if self.of(kind) else other.of(kind)

        parts = {kind: partial(self.of if kind in self.covered else completed, kind) for kind in Kind}
        return Snapshot(parts, self.covered | other.covered)

    def changed(self, changes: Iterable[Change]) -> "Snapshot":
        parts: dict[Kind, dict[str, Any]] = {}
        for change in changes:
            kind, name = change.key
            if kind not in parts:
                parts[kind] = dict(self.of(kind))
            if change.new is None:
                parts[kind].pop(name, None)
            else:
                parts[kind][name] = change.new
        return self.with_parts(parts)


class LazyEntries(Mapping[str, _E]):
    """Entries that are each read on first use."""

    def __init__(self, readers: Mapping[str, Callable[[], _E]]) -> None:
        self._readers = readers
        self._read: dict[str, _E] = {}

    def __getitem__(self, name: str) -> _E:
        if name not in self._read:
            self._read[name] = self._readers[name]()
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._readers

    def __iter__(self) -> Iterator[str]:
        return iter(self._readers)

    def __len__(self) -> int:
        return len(self._readers)
