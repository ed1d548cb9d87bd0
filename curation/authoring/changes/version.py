"""An earlier version of a benchmark, opened as a temporary workspace."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from curation.core.files import walk_files, write_file
from curation.model.rankings import Rankings
from curation.model.results import Results
from curation.model.workspace import Workspace


class VersionKind(Enum):
    """Where a version comes from. `DATASET` is one that this toolkit did not build, such as the authors'."""

    GIT = auto()
    RELEASE = auto()
    FORMAT_1 = auto()
    DATASET = auto()


@dataclass(frozen=True)
class EarlierVersion:
    """A version to compare with. `results` has no sheet and no picture, and is only for reading.

    `name` holds no local path. `references` are the SHA-256 of its real references by case id, or None if it does not
    say. `not_compared` names the sources that it lacks; it has today's in their place, so they show no change.
    `rankings` has its scores as it published them, if they were asked for. Git holds none.
    """

    kind: VersionKind
    name: str
    results: Results
    references: Mapping[str, str] | None
    not_compared: tuple[str, ...]
    rankings: Rankings | None = None


def copy_source(workspace: Workspace, source: Path, root: Path) -> None:
    """Copy a file or folder of the workspace to the same place under `root`."""
    for path in walk_files(source) if source.is_dir() else [source] * source.is_file():
        write_file(root / path.relative_to(workspace.root), workspace.contained(path).read_bytes())
