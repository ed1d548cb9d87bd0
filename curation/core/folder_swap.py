"""Replacing a folder whole."""

from pathlib import Path


class FolderSwap:
    """The folder `target`, with two hidden ones beside it: `new`, which the caller fills, and `old`.

    The caller holds a lock, and deletes `new` and `old` after `undo_if_cut_short`.
    """

    def __init__(self, target: Path, prefix: str) -> None:
        self.target = target
        self.new, self.old = (target.with_name(f".{target.name}.{prefix}{age}") for age in ("new", "old"))

    def swap(self) -> None:
        """Move `target` to `old`, and `new` to `target`."""
        if self.target.exists():
            self.target.rename(self.old)
        self.new.rename(self.target)

    def undo_if_cut_short(self) -> None:
        """Put `old` back if a failure or a kill came between the two moves."""
        if self.old.is_dir() and not self.old.is_symlink() and not self.target.exists():
            self.old.rename(self.target)
