"""Deciding between the workspace's version of something and a release's, as git merges against a common ancestor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from curation.model.release_state import State


class Choice(Enum):
    OURS = auto()
    THEIRS = auto()
    CONFLICT = auto()


@dataclass
class Merge:
    """`base` is the state of the last release that both sides know, or None if there is none.

    `is_base` says that the release being imported is that one. `overwrite` and `keep_local` settle conflicts, and
    `overruled` collects the keys that were settled against the release.
    """

    base: State | None = None
    is_base: bool = False
    overwrite: bool = False
    keep_local: bool = False
    overruled: set[str] = field(default_factory=set)

    def choose(
        self, key: str, ours: str | None, theirs: str | None, was_ours: Callable[[], bool] = lambda: False
    ) -> Choice:
        """Choose between two digests that differ. `was_ours` says whether the workspace once had their version."""
        if self.base is not None:
            if theirs == self.base.get(key):
                # Overwriting with a release that is known already is asking to undo the local changes.
                return Choice.THEIRS if self.overwrite and self.is_base and theirs is not None else Choice.OURS
            if ours == self.base.get(key):
                return Choice.THEIRS
        elif theirs is None:
            return Choice.OURS
        if self.overwrite:
            return Choice.THEIRS
        if was_ours():
            return Choice.OURS
        if self.base is None and ours is None:
            return Choice.THEIRS
        if self.keep_local:
            self.overruled.add(key)
            return Choice.OURS
        return Choice.CONFLICT

    def conflict(self, stored: str) -> tuple[str, str]:
        """The message and the remedy for a conflict with what is `stored`."""
        remedy = "Give --overwrite to replace it, which moves the old one to data/superseded/, or --keep-local."
        if self.base is None:
            return f"this differs from the stored {stored}", remedy
        return f"this and the stored {stored} have both changed since the last release that they share", remedy
