"""The site's page and data files. Their addresses change with their content, so a browser's cache is never stale.

`index.html` and `assets/` are copied from `page/`, with no build step, and Plotly from its installed package. Only
`index.html` keeps its address. `data/HASH/site.js` has the leaderboards and the list of cases; the other files there
are loaded when they are first shown.
"""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from curation.core.hashing import hash_file

_PAGE = Path(__file__).parent / "page"
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))
_HASH_LENGTH = 12


class DataFiles:
    """The data of one site. The files refer to each other by position, so they share a folder named by their hash."""

    def __init__(self, site: Path) -> None:
        self._folder = site / "data" / "unfinished"
        self._hash = hashlib.sha256()

    def write(self, name: str, value: object) -> None:
        """Data goes in scripts, which are all that a page opened from disk may load. An iterator becomes a list."""
        text = f"[{','.join(map(_ENCODER.encode, value))}]" if isinstance(value, Iterator) else _ENCODER.encode(value)
        script = f"receive({json.dumps(name)}, {json.dumps(text)});\n".encode("ascii")
        self._hash.update(script)
        path = self._folder / f"{name}.js"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(script)

    def finish(self) -> str:
        """Give the folder its name, and return its address."""
        name = self._hash.hexdigest()[:_HASH_LENGTH]
        self._folder.rename(self._folder.with_name(name))
        return f"data/{name}"


def write_page(site: Path, data_folder: str) -> None:
    # File by file, since `copytree` would carry over the permissions of a read-only installation.
    (site / "assets").mkdir()
    for path in (_PAGE / "assets").glob("*.*"):
        shutil.copyfile(path, site / "assets" / path.name)
    plotly = distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
    shutil.copyfile(str(plotly), site / "assets" / "plotly.min.js")
    page = (_PAGE / "index.html").read_text("utf-8").replace("DATA_FOLDER", data_folder)
    page = re.sub(r"assets/[\w.]+", lambda path: f"{path[0]}?v={hash_file(site / path[0])[:_HASH_LENGTH]}", page)
    (site / "index.html").write_bytes(page.encode("utf-8"))
