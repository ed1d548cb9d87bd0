"""The layouts of image files."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.core.errors import InputError
from curation.core.files import walk_files
from curation.core.images import IMAGE_SUFFIXES, open_image
from curation.layout.grid import Layout, find_layout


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
