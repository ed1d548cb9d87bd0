"""Turning a path or a Hub address into files on this machine."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

from curation.core.errors import ImageTimeError
from curation.core.files import join_inside
from curation.core.findings import Finding, display_path
from curation.core.names import composed

_ADDRESS = re.compile(r"hf://datasets/(?P<repo>[\w.-]+/[\w.-]+)(@(?P<revision>refs/pr/\d+|[^/]+))?(/(?P<part>.*))?")


@dataclass(frozen=True)
class Fetched:
    """`name` is what the card will call the source. `address` is set for a download, whose `path` is temporary."""

    path: Path
    name: str
    address: str | None = None

    def shown(self, text: str) -> str:
        return text.replace(display_path(self.path), self.address) if self.address else text

    def relocated(self, finding: Finding) -> Finding:
        return replace(finding, path=self.shown(finding.path), message=self.shown(finding.message))


@contextmanager
def fetched(source: str) -> Iterator[Fetched]:
    if not re.match(r"(hf|https?):/", source):
        path = Path(source).expanduser()
        if not source or not path.exists():
            raise ImageTimeError(f"{source}: there is no such file or folder.")
        # A linked file keeps its own name and folders, which say what it is.
        path = path.resolve() if path.is_dir() else path.parent.resolve() / path.name
        yield Fetched(path, composed(path.name))
        return
    if not (match := _ADDRESS.fullmatch(source)):
        raise ImageTimeError(f"{source} is not a dataset's address. Write hf://datasets/NAMESPACE/NAME[@REVISION].")
    from curation.core.hub import download_dataset

    # A slash in a revision is written %2F, as the Hub's own addresses have it.
    revision = match["revision"] and unquote(match["revision"])
    with tempfile.TemporaryDirectory(prefix="imagetime-") as scratch:
        root = Path(scratch).resolve() / "dataset"
        # The Parquet files repeat the plain ones.
        commit = download_dataset(match["repo"], revision, root, ignore_patterns=["parquet/*"])
        path = join_inside(root, match["part"]) if match["part"] else root
        if not path.exists():
            raise ImageTimeError(f"{source}: the dataset has no such file or folder.")
        yield Fetched(path, f"hf://datasets/{match['repo']}@{commit}", source.rstrip("/"))
