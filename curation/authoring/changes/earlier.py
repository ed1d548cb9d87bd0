"""Opening the version that a REF names: a git ref, a release folder or a dataset on the Hub."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from curation.authoring.changes.git_ref import find_commit, version_at_commit
from curation.authoring.changes.version import EarlierVersion
from curation.core.errors import ImageTimeError, InputError
from curation.core.findings import display_path
from curation.model.workspace import Workspace

_log = logging.getLogger(__name__)


@contextmanager
def earlier_version(
    workspace: Workspace, ref: str | os.PathLike[str], *, scores: bool = False
) -> Iterator[EarlierVersion]:
    """The version at `ref`, with its verdicts if `scores`. Text that names both a commit and a folder is the commit."""
    commit = _commit(workspace, ref) if isinstance(ref, str) and not re.match(r"(hf|https?):/", ref) else None
    with TemporaryDirectory(prefix="imagetime-") as scratch:
        root = Path(scratch).resolve()
        try:
            if commit:
                yield version_at_commit(workspace, commit, root)
            else:
                # The importer takes longer to load than a comparison with git takes.
                from curation.authoring.changes.release import version_of_release

                yield version_of_release(workspace, os.fspath(ref), root, scores=scores)
        except InputError as error:
            place = f"{os.fspath(ref)}:" if commit else f"{os.fspath(ref)}/"
            moved = (replace(x, path=x.path.replace(f"{display_path(root)}/", place)) for x in error.findings)
            raise InputError(moved, error.summary) from None


def _commit(workspace: Workspace, ref: str) -> str | None:
    """The commit that `ref` names, or None if it names only a file or folder."""
    exists = bool(ref) and Path(ref).expanduser().exists()
    try:
        commit = find_commit(workspace.root, ref)
    except ImageTimeError as error:
        if exists:
            return None
        remedy = "Name a branch, tag or commit, a release folder, or hf://datasets/NAMESPACE/NAME[@REVISION]."
        raise ImageTimeError(f'There is no folder "{ref}", and {error} {remedy}') from None
    if exists:
        _log.warning('"%s" is taken as a git ref. For the folder of that name, write ./%s.', ref, ref)
    return commit
