"""Raters' ids. Each is random, and only `data/raters.json` says whose it is, so no guess at a name can be confirmed."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

from curation.core.documents import load_json
from curation.core.files import write_file
from curation.core.names import folded
from curation.core.typed import about, read_record, record_text
from curation.store.workspace import Workspace

_Id = Annotated[str, about("A rater's id.", pattern="^rater-[0-9a-f]{10}$")]


@dataclass(frozen=True)
class RaterIds:
    raters: Annotated[dict[str, _Id], about("Each rater's id, by their name in lower case.")]


class Raters:
    """The workspace's raters, and those who are new in one import."""

    def __init__(self, workspace: Workspace) -> None:
        self._path = path = workspace.contained(workspace.data_dir / "raters.json")
        self._stored = read_record(load_json(path), "raters", RaterIds).raters if path.is_file() else {}
        self._ids: dict[str, str] = dict(self._stored)

    @property
    def ids(self) -> Collection[str]:
        return self._ids.values()

    @property
    def has_new(self) -> bool:
        return self._ids != self._stored

    def id_of(self, name: str) -> str | None:
        return self._ids.get(name_key(name))

    def add(self, name: str, rater_id: str | None = None) -> str:
        return self._ids.setdefault(name_key(name), rater_id or f"rater-{secrets.token_hex(5)}")

    def store(self) -> None:
        write_file(self._path, record_text(RaterIds(dict(sorted(self._ids.items())))), durable=True)


def name_key(name: str) -> str:
    return " ".join(folded(name).split())
