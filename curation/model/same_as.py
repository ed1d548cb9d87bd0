"""`judge.same_as`, with the judge that it holds for: the one that it was first used with.

Otherwise a later change of `judge.model` would put two judges' scores in one ranking.
"""

from dataclasses import asdict, dataclass
from pathlib import Path

from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.names import slug
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model.workspace import Workspace


@dataclass(frozen=True)
class SameAs:
    """The declaration that `judge` gave the scores that are stored under the name `ranking`."""

    ranking: str
    judge: str

    def store(self, workspace: Workspace) -> None:
        """Record it, unless this ranking has been declared to be some judge's already."""
        with workspace.lock():
            if (stored := _stored(workspace)) is None or stored.ranking != self.ranking:
                write_file(_path(workspace), dump_json({"format_version": FORMAT_VERSION, **asdict(self)}))


def load_same_as(workspace: Workspace) -> SameAs | None:
    """One that has not been used yet is about the configured judge."""
    judge = workspace.config.judge
    if not judge.same_as:
        return None
    stored = _stored(workspace)
    return stored if stored and stored.ranking == slug(judge.same_as) else SameAs(slug(judge.same_as), judge.name)


def _stored(workspace: Workspace) -> SameAs | None:
    if not (path := _path(workspace)).is_file():
        return None
    data = require_valid(load_json(path), "same_as")
    return SameAs(data["ranking"], data["judge"])


def _path(workspace: Workspace) -> Path:
    return workspace.contained(workspace.same_as_path)
