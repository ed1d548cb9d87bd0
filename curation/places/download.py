"""Keeping a folder as a partial copy of one commit of a dataset on the Hub."""

import logging
import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from huggingface_hub import HfApi, RepoFile, get_token

from curation.core.hub import DOWNLOADS_AT_ONCE, LOG_IN, download_file, has_content
from curation.core.parallel import map_threaded

# Without a login, the Hub answers 3,000 requests in five minutes, and a file takes two.
FILES_WITHOUT_LOGIN = 1500

_log = logging.getLogger(__name__)


@contextmanager
def locked_folder(downloads: Path, repo_id: str) -> Iterator[Path]:
    """This repo's folder under `downloads`, which no other command uses until the context ends."""
    home = downloads.resolve() / repo_id.replace("/", "--")
    (home / "dataset").mkdir(parents=True, exist_ok=True)
    lock = FileLock(home / "lock")
    try:
        lock.acquire(timeout=5)
    except Timeout:
        _log.info("Waiting for another command to finish with its download of %s.", repo_id)
        lock.acquire()
    try:
        yield home / "dataset"
    finally:
        lock.release()


def update_folder(
    api: HfApi, repo_id: str, commit: str, tree: Mapping[str, RepoFile], wanted: Collection[str], folder: Path
) -> None:
    """Remove every file that differs from the commit's `tree`, then fetch those of `wanted` that are missing."""

    def is_current(path: Path) -> bool:
        stored = tree.get(path.relative_to(folder).as_posix())
        return stored is not None and not path.is_symlink() and has_content(stored, path)

    files = [path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir()]
    for path, current in zip(files, map_threaded(is_current, files, "Checking the download"), strict=True):
        if not current:
            path.unlink()
    for parent, _, _ in os.walk(folder, topdown=False):
        if Path(parent) != folder and not any(Path(parent).iterdir()):
            Path(parent).rmdir()
    missing = [path for path in wanted if not (folder / path).is_file()]
    if len(missing) > FILES_WITHOUT_LOGIN and not get_token():
        _log.warning("A download of %s files needs a login, or the Hub will limit it. %s", f"{len(missing):,}", LOG_IN)
    map_threaded(
        lambda path: download_file(api, repo_id, commit, path, folder), missing, "Downloading", DOWNLOADS_AT_ONCE
    )
    shutil.rmtree(folder / ".cache", ignore_errors=True)
