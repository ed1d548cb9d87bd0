"""The layouts of image files, and of a workspace's sheets."""

import json
import logging
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL.Image import Image

from curation.core.errors import InputError
from curation.core.files import walk_files, write_file
from curation.core.images import IMAGE_SUFFIXES, open_image
from curation.core.parallel import map_threaded
from curation.layout.grid import METHOD_VERSION, Layout, find_layout
from curation.store.sheets import Sheet
from curation.store.workspace import Workspace

UNREADABLE = "unreadable"

_log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Inspection(Layout):
    """The layout of one file. Sizes and boxes are in pixels as displayed, after EXIF rotation."""

    path: Path
    width: int
    height: int

    def to_json(self) -> dict[str, Any]:
        return {"path": str(self.path), "width": self.width, "height": self.height, **super().to_json()}


def inspect_image(path: str | os.PathLike[str]) -> Inspection:
    """Decide without a model whether a PNG, JPEG or WebP file is a 2×2 sheet, and find its panels.

    `layout` is `grid_2x2`, `single` or `other_grid`. Blank and repeated panels are flagged. No score depends on this.
    """
    image = open_image(Path(path))
    return Inspection(**vars(find_layout(image)), path=Path(path), width=image.width, height=image.height)


def image_paths(paths: Iterable[Path]) -> list[Path]:
    """The paths, with each folder replaced by the images under it."""
    found = []
    for path in paths:
        inside = [p for p in walk_files(path) if p.suffix.lower() in IMAGE_SUFFIXES] if path.is_dir() else [path]
        if not inside:
            raise InputError.at("unreadable", path, "this folder holds no PNG, JPEG or WebP image", "Name another.")
        found += inside
    return found


class LayoutFlags:
    """What is amiss with each sheet's layout, remembered by the sheet's hash. Leaving the context saves the cache."""

    def __init__(self, workspace: Workspace) -> None:
        self._path = workspace.contained(workspace.cache_dir / f"layouts-{METHOD_VERSION}.json")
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

    def learn(self, sha256: str, image: Image) -> None:
        """Inspect a sheet that is already decoded, unless the cache knows it."""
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
