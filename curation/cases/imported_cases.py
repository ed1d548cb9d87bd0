"""An imported case's spec, and the record of where it came from."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated

from curation.cases.case import Case, case_from_document
from curation.cases.settings import PROMPT_NAMES
from curation.cases.source_file import SourceFile
from curation.core.files import dump_json
from curation.core.typed import about, read_record, record_text


@dataclass(frozen=True)
class CaseRecord:
    """Where an imported case came from, and which of its prompts came with it."""

    sources: Annotated[
        tuple[str, ...], about("The ids, in sources.json, of the imports that brought the case's files.")
    ] = ()
    prompts: Annotated[
        tuple[str, ...],
        about("The prompts that were imported, and so are never rendered again.", items={"enum": [*PROMPT_NAMES]}),
    ] = ()

    @classmethod
    def read(cls, file: SourceFile) -> "CaseRecord":
        return read_record(file.json(), "case_import", cls)

    def to_bytes(self) -> bytes:
        return record_text(self).encode("utf-8")


@dataclass(frozen=True)
class ImportedSpec:
    """`credited` is its record's file, or the ids of its sources. A spec that `is_filed` is in its case's folder."""

    file: SourceFile
    credited: SourceFile | tuple[str, ...] = ()
    is_filed: bool = True

    @property
    def path(self) -> Path:
        return self.file.path

    @cached_property
    def case(self) -> Case:
        return case_from_document(self.file.json())

    @cached_property
    def sources(self) -> tuple[str, ...]:
        return CaseRecord.read(self.credited).sources if isinstance(self.credited, SourceFile) else self.credited

    @property
    def digest(self) -> str:
        """The same before and after a rename, and whoever is credited."""
        return self.case.drawing_digest

    def content_for(self, case: Case) -> bytes:
        """The file as it came, unless the case has another id now."""
        return self.file.read() if case.spec == self.case.spec else dump_json(case.spec).encode("utf-8")
