"""`manifest.json`: what a release is, and the size and hash of every other file in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import json

from curation import __version__
from curation.core.documents import parse_json
from curation.core.errors import Finding, InputError
from curation.core.files import refuse_lfs_pointer
from curation.core.hashing import hash_bytes
from curation.core.limits import TABLE_BYTES
from curation.core.names import slug
from curation.core.schemas import require_valid
from curation.core.text import read_text
from curation.core.typed import Hash, about, parse_record
from curation.store.paths import MANIFEST, path_problem
from curation.store.records import Record
from curation.store.same_as import SameAs

TOOL = "imagetime-curation"
RELEASE_FORMAT = 3
"""The format of the releases that `build` writes. Format 2 added their sources, and 3 ranks by a fit."""
_NAMED = ("models", "domains")
"""The mappings that the file holds as lists."""
_ID_AND_NAME = {
    "type": "object",
    "required": ["id", "name"],
    "properties": {
        "id": {"description": "The id, as in paths and tables.", "type": "string"},
        "name": {"description": "The display name.", "type": "string"},
    },
}


class Listed(Record, frozen=True):
    size: Annotated[int, about("The size in bytes.", minimum=0)]
    sha256: Annotated[Hash, about("The SHA-256 hash in hex.")]

    def changed_by_git(self, file: Path) -> Finding | None:
        """Why a file is not the listed one, if that is the doing of `git clone`."""
        try:
            refuse_lfs_pointer(file)
        except InputError as error:
            return error.findings[0]
        may_be_converted = self.size < file.stat().st_size <= min(2 * self.size, TABLE_BYTES)
        if may_be_converted and hash_bytes(file.read_bytes().replace(b"\r\n", b"\n")) == self.sha256:
            message = "the file's line ends were converted, as Git for Windows does"
            return Finding.error("changed-file", file, message, "Clone with `git clone -c core.autocrlf=false`.")
        return None


@dataclass(frozen=True)
class Tool:
    name: Annotated[str, about("The distribution.", const=TOOL)]
    version: Annotated[str, about("Its version.")]


@dataclass(frozen=True)
class About:
    """What a release says of itself, beyond its files. `models` and `domains` map ids to display names."""

    name: Annotated[str, about("The dataset's name.")]
    version: Annotated[str, about("The dataset's version.")]
    licence: Annotated[str, about("The licence of what was not imported. metadata/sources.json has the others.")]
    credits: Annotated[tuple[str, ...], about("Whom to credit for what was not imported.")]
    own_data: Annotated[bool, about("False when every case, sheet and verdict was imported.")]
    from_catalog: Annotated[bool, about("Whether any case was compiled from a concept.")]
    rubric_version: Annotated[str, about("The version in evaluation_prompt/rubric.yaml.")]
    models: Annotated[
        Mapping[str, str], about("The listed models. Any other goes by its id.", type="array", items=_ID_AND_NAME)
    ]
    domains: Annotated[Mapping[str, str], about("The listed domains.", type="array", items=_ID_AND_NAME)]
    format_version: Annotated[int, about("The release's format.", enum=[*range(1, RELEASE_FORMAT + 1)])] = (
        RELEASE_FORMAT
    )
    repo_id: Annotated[str | None, about("The dataset repository that the card names.")] = None
    date_published: Annotated[str | None, about("The day of publication, as imagetime.yaml gives it.")] = None
    judge: Annotated[str, about("The name of the configured judge.")] = ""
    same_as: Annotated[str | None, about("The imported scores that are declared to be a judge's.")] = None
    same_as_judge: Annotated[str | None, about("That judge. If it is absent, it is the configured one.")] = None

    @property
    def declaration(self) -> SameAs | None:
        """`same_as`, with the judge that it holds for."""
        return SameAs(slug(self.same_as), self.same_as_judge or self.judge) if self.same_as else None


@dataclass(frozen=True)
class Manifest:
    about: About
    files: Annotated[Mapping[str, Listed], about("Every file but this one and .ancestors.json, by its path.")]
    tool: Annotated[Tool, about("What built the release.")] = Tool(TOOL, __version__)

    def to_bytes(self) -> bytes:
        data = {
            "format_version": self.about.format_version,
            "tool": vars(self.tool),
            **vars(self.about),
            **{key: [{"id": x, "name": y} for x, y in getattr(self.about, key).items()] for key in _NAMED},
            "files": {path: self.files[path] for path in sorted(self.files)},
        }
        # The bytes of `dump_json`, in a third of the memory.
        return json.format(json.encode(data), indent=2) + b"\n"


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
    names = {key: {entry["id"]: entry["name"] for entry in data[key]} for key in _NAMED}
    return parse_record({**data, "about": data | names}, Manifest)


def manifest_if_ours(path: Path) -> Manifest | None:
    """None for a missing file, or for someone else's of that name. One of a newer format is still refused."""
    try:
        return read_manifest(path)
    except InputError as error:
        if is_newer_format(error):
            raise
        return None


def is_newer_format(error: InputError) -> bool:
    return any(finding.code == "newer-format" for finding in error.findings)
