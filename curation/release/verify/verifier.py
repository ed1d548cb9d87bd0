"""`verify`: rehash a release, recompute its tables, and stream every config with `datasets`."""

import atexit
import logging
import os
import re
import shutil
import tempfile
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from curation.core.errors import Finding
from curation.core.progress import track
from curation.release.table import ColumnType, Table
from curation.release.verify.checks import check_release
from curation.release.verify.stored_tables import REBUILD
from curation.store.manifest import RELEASE_FORMAT
from curation.store.paths import CARD, SPLIT, config_folder

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Verified:
    """What is wrong with a release of `files` files. `configs` gives the rows that each config loaded with."""

    directory: Path
    files: int
    configs: Mapping[str, int]
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not self.findings

    def to_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "directory": str(self.directory),
            "files": self.files,
            "configs": dict(self.configs),
            "findings": [finding.to_json() for finding in self.findings],
        }


def verify_release(directory: str | os.PathLike[str]) -> Verified:
    """Check a release, with no workspace and no network.

    Every file is hashed against the manifest. The metadata, the Parquet shards and the card's tables are then
    recomputed from the release's own specs, verdicts and rubric, so an edit shows even if the manifest was made to
    match. Last, `datasets` streams every config. Each step runs only if those before it found nothing.
    In a release of an older format, the ranks, the card's figures and the files for other tools are only hashed.
    Raises `ImageTimeError` if the folder is no release, or is one of a newer format.
    """
    folder = Path(directory).resolve()
    checked = check_release(folder)
    if checked.manifest and (version := checked.manifest.about.format_version) < RELEASE_FORMAT:
        _log.warning(
            "This release has format %d, so its ranks, its card's figures and its exports are not recomputed.", version
        )
    findings, loaded = list(checked.findings), {}
    if checked.tables and not findings:
        for name, table in track(checked.tables.configs.items(), "Loading configs"):
            try:
                loaded[name] = _stream(folder, name, table)
            except Exception as error:  # `datasets` raises errors of many kinds, and any of them is the finding.
                message = f'`datasets` cannot load "{name}": {" ".join(str(error).split())[:300]}'
                findings.append(Finding.error("unloadable", folder / CARD, message, REBUILD))
    return Verified(folder, len(checked.manifest.files) + 1 if checked.manifest else 0, loaded, tuple(findings))


@cache
def _pause_before_exit() -> None:
    """Arrow's threads let go of a file just after its last row. If Python is closing by then, the process aborts."""
    atexit.register(time.sleep, 0.2)


def _stream(folder: Path, name: str, table: Table) -> int:
    import datasets

    _pause_before_exit()
    with tempfile.TemporaryDirectory() as scratch:
        # `datasets` takes the folder's own path for a pattern, and then finds no files.
        place = _stand_in(folder, Path(scratch, "release")) if re.search(r"[*?\[]|::", str(folder)) else folder
        data = datasets.load_dataset(str(place), name, split=SPLIT, streaming=True, cache_dir=scratch)
        images = {column for column, feature in data.features.items() if isinstance(feature, datasets.Image)}
        if images != {column for column, kind in table.columns.items() if kind is ColumnType.IMAGE}:
            raise ValueError("its images do not load as images")
        rows: int = sum(batch.num_rows for batch in data.with_format("arrow").iter(batch_size=8 if images else 1024))
    if rows != len(table.rows):
        raise ValueError(f"it gave {rows:,} of {len(table.rows):,} rows")
    return rows


def _stand_in(folder: Path, place: Path) -> Path:
    """The card and the shards under a plainer path."""
    for source in (folder / CARD, *folder.glob(f"{config_folder('*')}/*.parquet")):
        target = place / source.relative_to(folder)
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            target.symlink_to(source)
        except OSError:
            shutil.copyfile(source, target)
    return place
