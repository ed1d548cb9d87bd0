"""Making a new workspace."""

import os
from pathlib import Path

from curation.core.errors import ImageTimeError
from curation.core.files import walk_files, write_file
from curation.core.resources import bundled
from curation.model.workspace import CONFIG_FILE, Workspace


def init_workspace(directory: str | os.PathLike[str], *, empty: bool = False) -> Workspace:
    """Make a workspace with a copy of the catalog or, if `empty`, with everything but concepts.

    The folder may exist already. No file in it is replaced.
    """
    root = Path(directory)
    if (root / CONFIG_FILE).exists():
        raise ImageTimeError(f"{root} is a workspace already.")
    if root.exists() and not root.is_dir():
        raise ImageTimeError(f"{root} is a file. Name a folder.")
    shipped = [path for name in ("catalog", "evaluation_prompt", "templates") for path in walk_files(bundled(name))]
    files = {
        root / path.relative_to(bundled()): path.read_bytes()
        for path in shipped
        if not (empty and path.parent.parent == bundled("catalog"))
    }
    for path, content in files.items():
        if path.is_symlink() or (path.exists() and (not path.is_file() or path.read_bytes() != content)):
            raise ImageTimeError(f"{path} exists, and would be replaced. Move it, or name another folder.")
    for path, content in files.items():
        write_file(path, content)
    # Last, so that an interrupted run leaves no workspace, and can be run again.
    write_file(root / CONFIG_FILE, bundled(CONFIG_FILE).read_bytes())
    return Workspace(root)
