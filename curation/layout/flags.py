"""What is amiss with the layouts of a workspace's sheets. NumPy and Pillow are loaded only for a new sheet."""

import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from curation.core.errors import InputError
from curation.core.files import write_file
from curation.core.images import open_image
from curation.core.parallel import map_threaded
from curation.store.sheets import Sheet
from curation.store.workspace import Workspace

if TYPE_CHECKING:
    from PIL.Image import Image

_METHOD_VERSION = 2
"""Raise this when `find_layout` comes to answer differently."""
UNREADABLE = "unreadable"

_log = logging.getLogger(__name__)


class LayoutFlags:
    """What is amiss with each sheet's layout, remembered by the sheet's hash. Leaving the context saves the cache."""

    def __init__(self, workspace: Workspace) -> None:
        self._path = workspace.contained(workspace.cache_dir / f"layouts-{_METHOD_VERSION}.json")
        self._known = _read_cache(self._path)
        self._read = len(self._known)

    def __enter__(self) -> "LayoutFlags":
        return self

    def __exit__(self, *error: object) -> None:
        if len(self._known) > self._read:
            try:
                write_file(self._path, json.dumps(self._known, sort_keys=True))
            except OSError as cause:
                _log.info("The layouts could not be cached, and will be found again next time: %s.", cause.strerror)

    def __getitem__(self, sheet: Sheet) -> tuple[str, ...]:
        return tuple(self._known.get(sheet.sha256 or "", (UNREADABLE,) if sheet.path else ()))

    def learn(self, sha256: str, image: "Image") -> None:
        """Inspect a sheet that is already decoded, unless the cache knows it."""
        from curation.layout.grid import find_layout

        if sha256 not in self._known:
            self._known[sha256] = list(find_layout(image).flags)

    def find(self, sheets: Iterable[Sheet]) -> None:
        """Inspect the sheets that the cache does not know. One that cannot be read is tried again next time."""
        new = {s.sha256: s.path for s in sheets if s.path and s.sha256 and s.sha256 not in self._known}

        def inspect(sha256: str) -> None:
            with suppress(InputError):
                self.learn(sha256, open_image(new[sha256]))

        map_threaded(inspect, list(new), "Inspecting sheets")


def _read_cache(path: Path) -> dict[str, list[str]]:
    """A cache that is missing or damaged is an empty one."""
    try:
        return {key: [str(flag) for flag in flags] for key, flags in json.loads(path.read_bytes()).items()}
    except (OSError, ValueError, AttributeError, TypeError, RecursionError):
        return {}
