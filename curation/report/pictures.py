"""The site's pictures. Each is named by the hash of its source, so that a rerun takes it from the last site."""

import logging
import os
import shutil
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PIL import Image

from curation import __version__
from curation.cases.case import Case
from curation.cases.concept import Concept
from curation.core.errors import InputError
from curation.core.hashing import hash_text
from curation.core.images import open_image
from curation.core.parallel import in_processes, map_threaded
from curation.core.progress import track
from curation.layout.flags import LayoutFlags
from curation.report.storyboards import PANEL, storyboard_jpeg
from curation.store.references import Reference
from curation.store.sheets import Sheet
from curation.store.sketches import Sketch

_SIDE = 640

_log = logging.getLogger(__name__)

_Draw = Callable[[], Image.Image]


class Pictures:
    """Each method returns a picture's file name, or None if there is none. `write` then makes all that were named."""

    def __init__(self, flags: LayoutFlags) -> None:
        self._flags = flags
        self._wanted: dict[str, _Draw] = {}
        self._storyboards: dict[str, tuple[Concept, int]] = {}

    def sheet(self, sheet: Sheet | None) -> str | None:
        if not (sheet and sheet.path and sheet.sha256):
            return None
        return self._want(sheet.sha256, partial(self._open_sheet, sheet.path, sheet.sha256))

    def reference(self, reference: Reference | None) -> str | None:
        return self._file(reference.path, reference.sha256) if reference else None

    def sketch(self, sketch: Sketch | None) -> str | None:
        return self._file(sketch.path, sketch.digest) if sketch else None

    def storyboard(self, case: Case) -> str | None:
        if case.drawing is None:
            return None
        name = _name(f"{case.drawing_digest} {__version__}", ".jpg")
        self._storyboards[name] = case.drawing
        return name

    def write(self, folder: Path, earlier: Path) -> Mapping[str, int]:
        """Returns how many were `drawn`, `reused` from the folder `earlier`, and `unreadable`."""
        folder.mkdir()
        due, boards = (
            [x for x in own if not _reuse(earlier / x, folder / x)] for own in (self._wanted, self._storyboards)
        )
        with in_processes(storyboard_jpeg, [self._storyboards[name] for name in boards]) as files:
            for name in track(boards, "Drawing storyboards"):
                (folder / name).write_bytes(next(files))

        def draw(name: str) -> bool:
            try:
                image = self._wanted[name]()
            except InputError as error:
                _log.warning("%s", error)
                return False
            image.save(folder / name, quality=75, method=1)
            return True

        drawn = sum(map_threaded(draw, due, "Drawing pictures"))
        reused = len(self._wanted) + len(self._storyboards) - len(due) - len(boards)
        return {"drawn": drawn + len(boards), "reused": reused, "unreadable": len(due) - drawn}

    def _file(self, path: Path, sha256: str) -> str:
        return self._want(sha256, lambda: _shrunk(open_image(path, at_least=_SIDE)))

    def _want(self, source: str, draw: _Draw) -> str:
        self._wanted[name := _name(source, ".webp")] = draw
        return name

    def _open_sheet(self, path: Path, sha256: str) -> Image.Image:
        image = open_image(path)
        self._flags.learn(sha256, image)
        return _shrunk(image)


def _shrunk(image: Image.Image) -> Image.Image:
    image.thumbnail((_SIDE, _SIDE))
    return image


def _name(source: str, suffix: str) -> str:
    return hash_text(f"{source} {_SIDE} {PANEL}")[:20] + suffix


def _reuse(earlier: Path, target: Path) -> bool:
    if not earlier.is_file() or earlier.is_symlink() or not earlier.stat().st_size:
        return False
    try:
        os.link(earlier, target)
    except OSError:
        shutil.copyfile(earlier, target)
    return True
