"""Raters' ids. Each is random, and only `data/raters.json` says whose it is, so no guess at a name can be confirmed."""

import secrets
from collections.abc import Collection

from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.hashing import hash_text
from curation.core.names import folded
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.model.workspace import Workspace


class Raters:
    """The workspace's raters, and those who are new in one import."""

    def __init__(self, workspace: Workspace) -> None:
        self._path = path = workspace.contained(workspace.data_dir / "raters.json")
        self._stored: dict[str, str] = require_valid(load_json(path), "raters")["raters"] if path.is_file() else {}
        self._ids: dict[str, str] = dict(self._stored)

    @property
    def ids(self) -> Collection[str]:
        return self._ids.values()

    @property
    def has_new(self) -> bool:
        return self._ids != self._stored

    def id_of(self, name: str) -> str | None:
        return self._ids.get(_key(name))

    def add(self, name: str, rater_id: str | None = None) -> str:
        return self._ids.setdefault(_key(name), rater_id or f"rater-{secrets.token_hex(5)}")

    def store(self) -> None:
        data = {"format_version": FORMAT_VERSION, "raters": dict(sorted(self._ids.items()))}
        write_file(self._path, dump_json(data), durable=True)


def hashed_id(name: str) -> str:
    """The id under which format 2 stored a rater's scores."""
    return f"rater-{hash_text(_key(name))[:10]}"


def _key(name: str) -> str:
    return " ".join(folded(name).split())
