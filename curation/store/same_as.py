"""`judge.same_as`, with the judge that it holds for: the one that it was first used with.

Otherwise a later change of `judge.model` would put two judges' scores in one ranking.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from curation.core.documents import load_json
from curation.core.files import write_file
from curation.core.names import slug
from curation.core.typed import about, read_record, record_text
from curation.store.config import JudgeConfig
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class SameAs:
    """The declaration that `judge` gave the scores that are stored under the name `ranking`."""

    ranking: Annotated[str, about("The name that judge.same_as gives.")]
    judge: Annotated[str, about("The judge that was configured when it was first used.")]

    def store(self, workspace: Workspace) -> None:
        """Record it, unless this ranking has been declared to be some judge's already."""
        with workspace.lock():
            if (stored := _stored(workspace)) is None or stored.ranking != self.ranking:
                write_file(_path(workspace), record_text(self))


def declared_same_as(judge: JudgeConfig) -> SameAs | None:
    """One that has not been used yet is about the configured judge."""
    return SameAs(slug(judge.same_as), judge.name) if judge.same_as else None


def load_same_as(workspace: Workspace, judge: JudgeConfig) -> SameAs | None:
    declared = declared_same_as(judge)
    stored = declared and _stored(workspace)
    return stored if stored and declared and stored.ranking == declared.ranking else declared


def _stored(workspace: Workspace) -> SameAs | None:
    return read_record(load_json(path), "same_as", SameAs) if (path := _path(workspace)).is_file() else None


def _path(workspace: Workspace) -> Path:
    return workspace.contained(workspace.same_as_path)
