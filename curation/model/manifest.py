"""`manifest.json`: what a release is, and the size and hash of every other file in it."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from pathlib import Path

from curation import __version__
from curation.core.documents import parse_json
from curation.core.errors import InputError
from curation.core.files import dump_json
from curation.core.limits import TABLE_BYTES
from curation.core.names import slug
from curation.core.schemas import require_valid
from curation.core.text import read_text
from curation.model.paths import MANIFEST, path_problem
from curation.model.same_as import SameAs

TOOL = "imagetime-curation"
RELEASE_FORMAT = 3
"""The format of the releases that `build` writes. Format 2 added their sources, and 3 ranks by a fit."""


@dataclass(frozen=True)
class Entry:
    size: int
    sha256: str


@dataclass(frozen=True)
class About:
    """What a release says of itself, beyond its files.

    `licence` and `credits` are the workspace's, and cover what was not imported; `own_data` says whether there is any.
    `models` and `domains` map ids to display names. `judge` is the name of the configured judge.
    """

    name: str
    version: str
    licence: str
    credits: tuple[str, ...]
    own_data: bool
    from_catalog: bool
    rubric_version: str
    models: Mapping[str, str]
    domains: Mapping[str, str]
    format_version: int = RELEASE_FORMAT
    repo_id: str | None = None
    date_published: str | None = None
    judge: str = ""
    same_as: str | None = None
    same_as_judge: str | None = None

    @property
    def declaration(self) -> SameAs | None:
        """`same_as`, with the judge that it holds for."""
        return SameAs(slug(self.same_as), self.same_as_judge or self.judge) if self.same_as else None


@dataclass(frozen=True)
class Manifest:
    about: About
    files: Mapping[str, Entry]

    def to_bytes(self) -> bytes:
        about = self.about
        data = {
            "format_version": about.format_version,
            "tool": {"name": TOOL, "version": __version__},
            **vars(about),
            "models": [{"id": key, "name": name} for key, name in about.models.items()],
            "domains": [{"id": key, "name": name} for key, name in about.domains.items()],
            "files": {path: vars(self.files[path]) for path in sorted(self.files)},
        }
        return dump_json(data).encode("utf-8")


def load_manifest(path: Path) -> Manifest:
    """Read a manifest, none of whose entries can lead outside its folder."""
    if path.is_symlink():
        remedy = "Download the release with `local_dir`, or copy it with its links resolved."
        raise InputError.at("link", path, "this is a link, and a release holds only real files", remedy)
    return read_manifest(path)


def read_manifest(path: Path) -> Manifest:
    """`load_manifest` for a caller that has decided to follow a link."""
    document = parse_json(read_text(path, TABLE_BYTES), path)
    data = require_valid(document, "manifest")
    findings = [
        document.error("unsafe-path", ("files", name), f"{name!r} cannot be a file of a release: {problem}")
        for name in data["files"]
        if (problem := "it is the manifest itself" if name == MANIFEST else path_problem(name))
    ]
    if findings:
        raise InputError(findings)
    about = About(
        **{key: data[key] for key in ("name", "version", "licence", "own_data", "from_catalog", "rubric_version")},
        models={entry["id"]: entry["name"] for entry in data["models"]},
        domains={entry["id"]: entry["name"] for entry in data["domains"]},
        credits=tuple(data["credits"]),
        **{each.name: data[each.name] for each in fields(About) if each.name in data and each.default is not MISSING},
    )
    return Manifest(about, {name: Entry(int(entry["size"]), entry["sha256"]) for name, entry in data["files"].items()})


def is_newer_format(error: InputError) -> bool:
    return any(finding.code == "newer-format" for finding in error.findings)
