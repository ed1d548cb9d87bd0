"""Merging sources that one side has renamed, or both have."""

from collections.abc import Iterable
from dataclasses import replace

from curation.model.case import concept_of
from curation.model.history import History
from curation.model.source_entries import FILE, RENAMED, Entries, concept_keys, history_of


class Renames:
    """A concept's file moves when it is renamed. In `ours` and `theirs` it has one key, the one it had in the base."""

    def __init__(self, ours: Entries, theirs: Entries, base: Iterable[str]) -> None:
        self.ours, self.theirs = dict(ours), dict(theirs)
        self._histories = here, there = history_of(ours), history_of(theirs)
        our_keys, their_keys = _by_first_id(ours, here), _by_first_id(theirs, there)
        base_keys = _by_first_id(base, here) | _by_first_id(base, there)
        self._moved: dict[str, tuple[str, str, str]] = {}
        for first_id, our_key in our_keys.items():
            if (their_key := their_keys.get(first_id, our_key)) != our_key:
                key = base_keys.get(first_id, our_key)
                self.ours[key], self.theirs[key] = self.ours.pop(our_key), self.theirs.pop(their_key)
                self._moved[key] = (first_id, our_key, their_key)

    def is_same_set(self, key: str) -> bool:
        """Whether this is a set that lists the same cases on both sides, under whatever ids."""
        if not (key.startswith(f"{FILE}sets/") and key in self.ours and key in self.theirs):
            return False
        ours, theirs = (
            sorted(map(history.first_id, entries[key].content.decode(errors="replace").splitlines()))
            for entries, history in zip((self.ours, self.theirs), self._histories, strict=True)
        )
        return ours == theirs

    def settle(self, merged: Entries) -> None:
        """Put each concept where its merged id says. An id that lost becomes an earlier one, so its results count."""
        for key in (key for key in self.ours if key.startswith(RENAMED) and key in self.theirs and key in merged):
            ids = merged[key].content
            if lost := sorted({*self.ours[key].content, *self.theirs[key].content}.difference(ids)):
                merged[key] = replace(merged[key], content=[*ids, *lost])
        history = history_of(merged)
        for key, (first_id, our_key, their_key) in self._moved.items():
            merged[concept_keys([their_key]).get(concept_of(history.present_id(first_id)), our_key)] = merged.pop(key)


def _by_first_id(keys: Iterable[str], history: History) -> dict[str, str]:
    """The keys of concept files, by the first id of the concept's first case."""
    return {history.first_id(f"{concept_id}_v01"): key for concept_id, key in concept_keys(keys).items()}
