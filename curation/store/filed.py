"""Small records that each have a JSON file, at the same path under `data/` and in a release."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import ClassVar, Self

from curation.core.documents import parse_json
from curation.core.errors import InputError
from curation.core.hashing import hash_text
from curation.core.limits import TABLE_BYTES
from curation.core.text import read_text
from curation.core.typed import read_record, record_text
from curation.store.workspace import Workspace


class FiledRecord(ABC):
    """A subclass is a frozen dataclass."""

    FOLDER: ClassVar[str]
    SCHEMA: ClassVar[str]

    @property
    @abstractmethod
    def key(self) -> str:
        """Its name in a snapshot, which ends in the hex digits that name its file."""

    @property
    def path(self) -> str:
        return f"{self.FOLDER}/{self.key.rpartition(':')[2]}.json"

    @property
    def digest(self) -> str:
        return hash_text(self.to_text())

    def to_text(self) -> str:
        return record_text(self)

    def store(self, workspace: Workspace) -> None:
        workspace.replace_file(workspace.data_dir / self.path, self.to_text(), durable=True)

    @classmethod
    def read(cls, path: Path) -> Self:
        record = read_record(parse_json(read_text(path, TABLE_BYTES), path), cls.SCHEMA, cls)
        if not record.path.endswith(f"/{path.name}"):
            raise InputError.at("inconsistent", path, f"this is the record {record.key}", "Give it its name back.")
        return record

    @classmethod
    def among(cls, names: Iterable[str], locate: Callable[[str], Path]) -> dict[str, Self]:
        """Those of these files that are such records, by key."""
        own = filter(re.compile(rf"{cls.FOLDER}/[0-9a-f]+\.json").fullmatch, names)
        return {record.key: record for record in map(cls.read, map(locate, own))}

    @classmethod
    def stored_in(cls, workspace: Workspace) -> dict[str, Self]:
        names = (f"{cls.FOLDER}/{path.name}" for path in workspace.entries(workspace.data_dir / cls.FOLDER))
        return cls.among(names, workspace.data_dir.joinpath)
