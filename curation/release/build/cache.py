"""What the last build into a folder read and wrote, so that the next one redoes only what changed.

It is a cache in the workspace, never part of a release. Without it a build is slower and gives the same bytes.
"""

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple

from msgspec import json

from curation import __version__
from curation.core.files import write_file
from curation.core.hashing import hash_json, hash_text
from curation.core.resources import bundled
from curation.release.scan import Stamp, scan, stamp
from curation.store import paths
from curation.store.lineage import KnownReleases
from curation.store.paths import SPEC_FILE
from curation.store.records import Record
from curation.store.workspace import Workspace


class BuildInputs(NamedTuple):
    """The stamps of the files that a build reads. Those of the results are many, so only their hashes are kept."""

    sources: dict[Path, dict[str, Stamp]]
    results: list[str | None]


class Made(Record, frozen=True, array_like=True):
    """A file that a build wrote. `recipe` is a hash of what decided its bytes."""

    recipe: str
    sha256: str
    size: int


@dataclass(frozen=True)
class BuildCache:
    """`inputs` is the workspace's fingerprint, and `summary` what the build reported."""

    inputs: str | None = None
    made: Mapping[str, Made] = field(default_factory=dict)
    stamps: Mapping[str, int] = field(default_factory=dict)
    summary: Mapping[str, Any] = field(default_factory=dict)


def load_cache(workspace: Workspace, out: Path) -> BuildCache:
    try:
        cache = json.decode(_cache_path(workspace, out).read_bytes(), type=BuildCache)
    except (OSError, ValueError):
        return BuildCache()
    # Most paths and hashes are here twice, and among the results too, so one copy of each is kept.
    made = {intern(path): Made(intern(x.recipe), intern(x.sha256), x.size) for path, x in cache.made.items()}
    return replace(cache, made=made, stamps={intern(path): found for path, found in cache.stamps.items()})


def store_cache(workspace: Workspace, out: Path, cache: BuildCache) -> None:
    # The release is in place by now, and a full disk must not report it as failed.
    with suppress(OSError, UnicodeError):
        write_file(_cache_path(workspace, out), json.encode(cache))


def scan_inputs(workspace: Workspace) -> BuildInputs:
    """Every file that a build reads, this package's code included."""
    places = (
        *(*workspace.source_paths(), workspace.examples_dir, bundled("schemas")),
        *(workspace.data_dir / folder for folder in (paths.APPROVALS, paths.KEPT)),
        *(
            workspace.card_path,
            workspace.audits_dir,
            workspace.cases_dir,
            workspace.sources_path,
            workspace.same_as_path,
        ),
    )
    inputs = {place: {"": stamp(place.stat())} if place.is_file() else scan(place) for place in places}
    package = Path(__file__).resolve().parents[2]
    inputs[package] = {path: found for path, found in scan(package).items() if "__pycache__" not in path}
    return BuildInputs(
        inputs,
        [
            _hash_stamps(scan(place))
            for place in (workspace.generations_dir, workspace.evaluations_dir, workspace.checklists_dir)
        ],
    )


def fingerprint(workspace: Workspace, inputs: BuildInputs) -> str | None:
    """None where there is a link, since what it leads to could change unseen."""
    hashes = {str(place): _hash_stamps(files) for place, files in inputs.sources.items()}
    if None in (*hashes.values(), *inputs.results):
        return None
    ancestors = KnownReleases(workspace).ids
    return hash_json([__version__, version("pyarrow"), hashes, inputs.results, ancestors])


def only_rendered(workspace: Workspace, before: BuildInputs, after: BuildInputs, compiled: Container[str]) -> bool:
    """Whether all that changed between two scans is of a kind that rendering writes. `compiled` are case ids."""

    def unrendered(inputs: dict[Path, dict[str, Stamp]]) -> object:
        page = workspace.rubric_page_path
        stored = ((path, found) for path, found in inputs[workspace.cases_dir].items() if path.endswith(SPEC_FILE))
        specs = {path: found for path, found in stored if path.partition("/")[0] not in compiled}
        return inputs | {
            workspace.examples_dir: {},
            workspace.same_as_path: {},
            workspace.cases_dir: specs,
            page.parent: {path: found for path, found in inputs[page.parent].items() if path != page.name},
        }

    return before.results == after.results and unrendered(before.sources) == unrendered(after.sources)


def _hash_stamps(files: Mapping[str, Stamp]) -> str | None:
    return hash_json(files) if all(found.regular for found in files.values()) else None


def _cache_path(workspace: Workspace, out: Path) -> Path:
    return workspace.contained(workspace.cache_dir / f"release-{hash_text(ascii(str(out)))[:16]}.json")
