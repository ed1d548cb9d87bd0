"""`--redo`, remembered on disk so that the same command carries on after a kill."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from curation.core.files import write_file
from curation.core.hashing import hash_json
from curation.core.text import read_text
from curation.store.records import now
from curation.store.workspace import Workspace

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Redo:
    """A request to replace the results from before `since`. The file at `path` holds that time until all are redone."""

    path: Path
    since: str

    @classmethod
    def of(cls, workspace: Workspace, names: Iterable[str]) -> "Redo":
        """The unfinished redo of exactly these items, or else a new one."""
        path = workspace.contained(workspace.locks_dir / f"redo-{hash_json(sorted(names))[:32]}.txt")
        if not path.is_file():
            return cls(path, now())
        since = read_text(path)
        _log.info("Carrying on the redo that began at %s UTC.", since[:19])
        return cls(path, since)

    def begin(self) -> None:
        write_file(self.path, self.since)

    def end(self) -> None:
        self.path.unlink(missing_ok=True)
