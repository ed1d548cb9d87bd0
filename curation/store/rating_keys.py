"""The key to a rating page: which sheet each of its numbers stands for. It never leaves the workspace."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Annotated

from curation.core.documents import load_json
from curation.core.files import write_file
from curation.core.hashing import hash_json
from curation.core.typed import Hash, about, read_record, record_text
from curation.store.workspace import Workspace

RATING_PAGE = "rating_page"
"""The key that holds a page's id, in the file that the page gives."""


@dataclass(frozen=True)
class ShownChecklist:
    questions: Annotated[Hash, about("The hash of the questions.")]
    answers: Annotated[dict[str, list[str]], about("The ids of each check's answers. The first is number 1.")]


@dataclass(frozen=True)
class ShownSheet:
    """A sheet on a page, as it was then."""

    setting: Annotated[str, about("The setting in which the sheet was made.")]
    model: Annotated[str, about("The image model's id.")]
    case_id: Annotated[str, about("The case's id when the page was written.")]
    sheet: Annotated[Hash, about("The hash of the sheet that was shown.")]
    spec: Annotated[Hash, about("The hash of its spec.")]
    dimensions: Annotated[Sequence[str], about("The ids of the dimensions or checks that were asked.")]
    checklist: Annotated[ShownChecklist | None, about("Null if scores were asked for.")] = None
    demands: Annotated[dict[str, Hash] | None, about("The hashes of what its spec demands. Older keys lack them.")] = (
        None
    )

    @property
    def inputs(self) -> dict[str, str]:
        if self.checklist:
            return {"sheet": self.sheet, "questions": self.checklist.questions}
        return {**(self.demands or {"case": self.spec}), "sheet": self.sheet}


@dataclass(frozen=True)
class RatingKey:
    sheets: Annotated[Sequence[ShownSheet], about("In the page's order. The first is number 1.")]


def page_id(sheets: Sequence[ShownSheet]) -> str:
    """The same sample has the same id, so a page that is written again keeps what its raters have entered."""
    shown = (asdict(replace(sheet, demands=None)) for sheet in sheets)
    return hash_json([{key: x for key, x in sheet.items() if x is not None} for sheet in shown])[:16]


def key_path(workspace: Workspace, page: str) -> Path:
    return workspace.contained(workspace.data_dir / "rating_keys" / f"{page}.json")


def store_key(workspace: Workspace, sheets: Sequence[ShownSheet]) -> None:
    write_file(key_path(workspace, page_id(sheets)), record_text(RatingKey(sheets)), durable=True)


def read_key(path: Path) -> list[ShownSheet]:
    return list(read_record(load_json(path), "rating_key", RatingKey).sheets)
