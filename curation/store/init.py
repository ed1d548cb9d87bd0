"""Making a new workspace."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from curation.core.errors import ImageTimeError
from curation.core.files import children, holds, walk_files, write_file
from curation.core.resources import bundled
from curation.store.repository import write_repository_files
from curation.store.workspace import CONFIG_FILE, Workspace


def init_workspace(directory: str | os.PathLike[str], *, empty: bool = False) -> Workspace:
    """Make a workspace with a copy of the catalog or, if `empty`, with everything but concepts.

    It also gets files for git, pre-commit and GitHub. The folder may exist already. No file in it is replaced.
    """
    require_no_workspace(root := Path(directory))
    return write_workspace(root, shipped_files(empty=empty))


def shipped_files(*, empty: bool) -> dict[str, bytes]:
    folders = ("evaluation_prompt", "authoring_prompt", "templates", *(() if empty else ("catalog", "sets")))
    shipped = [path for name in folders for path in walk_files(bundled(name))]
    wanted = [*shipped, *filter(Path.is_file, children(bundled("catalog"))), bundled(CONFIG_FILE)]
    files = {path.relative_to(bundled()).as_posix(): path.read_bytes() for path in wanted}
    if empty:
        # The bundled version is that of the catalog. Without it, a new benchmark begins.
        files[CONFIG_FILE] = re.sub(rb"(?m)^version: \S+", b"version: 1.0.0", files[CONFIG_FILE])
    return files


def require_no_workspace(root: Path) -> None:
    if (root / CONFIG_FILE).exists():
        raise ImageTimeError(f"{root} is a workspace already.")
    if root.exists() and not root.is_dir():
        raise ImageTimeError(f"{root} is a file. Name a folder.")


def write_workspace(root: Path, files: Mapping[str, bytes]) -> Workspace:
    """Write a new workspace's files, by their relative paths, unless one would replace a different file."""
    for path, content in ((root / name, content) for name, content in files.items()):
        if path.is_symlink() or (path.exists() and not holds(path, content)):
            raise ImageTimeError(f"{path} exists, and would be replaced. Move it, or name another folder.")
    write_repository_files(root)
    # The configuration goes last, so that an interrupted run leaves no workspace, and can be run again.
    for name in sorted(files, key=lambda name: name == CONFIG_FILE):
        write_file(root / name, files[name])
    return Workspace(root)
