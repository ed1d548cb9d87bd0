"""`icons`: finding something to draw an entity with."""

import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from curation.core.errors import ImageTimeError, display_path
from curation.core.files import write_file
from curation.core.images import encode_png
from curation.places.workspace import WorkspaceBenchmark
from curation.render.icons import Icon, draw_icons, find_icons
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class IconSearch:
    """The matches, best first, and the picture of them if one was drawn."""

    icons: tuple[Icon, ...]
    picture: Path | None

    def to_json(self) -> dict[str, Any]:
        return {"icons": [asdict(icon) for icon in self.icons], "picture": self.picture and display_path(self.picture)}


def search_icons(
    *words: str, limit: int = 20, out: str | os.PathLike[str] | None = None, workspace: Workspace | None = None
) -> IconSearch:
    """Up to `limit` postures, shapes and pictograms for each word. `out` names a PNG file to draw them in.

    With a `workspace`, its own shapes are searched too.
    """
    own = WorkspaceBenchmark(workspace).shapes if workspace else {}
    if out and Path(out).suffix.lower() != ".png":
        raise ImageTimeError(f"The picture is a PNG, so its name must end in .png: {out}")
    found = tuple(dict.fromkeys(icon for word in words for icon in find_icons(word, limit=limit, own=own)))
    picture = Path(out) if out and found else None
    if picture:
        write_file(picture, encode_png(draw_icons((icon.name for icon in found), own)))
    return IconSearch(found, picture)
