"""`.ancestors.json`: the releases that a release descends from, each known by the SHA-256 of its manifest.

It lies beside the manifest and is not listed in it, so the same content has the same manifest whoever built it.
"""

from collections.abc import Iterable
from pathlib import Path

from curation.core.documents import load_json
from curation.core.files import dump_json
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model.paths import ANCESTORS


def read_ancestors(release: Path) -> list[str]:
    """Oldest first. A release of format 1 has none."""
    path = release / ANCESTORS
    return list(require_valid(load_json(path), "ancestors")["manifests"]) if path.is_file() else []


def ancestors_text(manifests: Iterable[str]) -> str:
    return dump_json({"format_version": FORMAT_VERSION, "manifests": list(dict.fromkeys(manifests))})
