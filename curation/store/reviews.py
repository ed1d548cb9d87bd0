"""A model's review of a concept, in `data/reviews/`. It is kept until the concept changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from curation.cases.concept import load_concept_document
from curation.core.documents import Document, load_json
from curation.core.errors import Finding
from curation.core.hashing import hash_json
from curation.core.typed import about, read_record
from curation.store.workspace import Workspace

_NO_CHANGE = ("drafted_by", "replaces", "format_version")


class Fault(StrEnum):
    """What a reviewer looks for. `authoring_prompt/review.md` says what each means."""

    UNPREDICTABLE = "unpredictable"
    PUNISHES_CORRECT = "punishes_correct"
    NOT_VISIBLE = "not_visible"
    WRONG_PHYSICS = "wrong_physics"
    CONTRADICTION = "contradiction"
    WEAK_CONTRAST = "weak_contrast"


@dataclass(frozen=True)
class Remark:
    kind: Annotated[Fault, about("The kind of fault.")]
    keys: Annotated[list[Any], about("The keys of the value at fault, which outlast a change to the file's layout.")]
    problem: Annotated[str, about("What is wrong.")]
    remedy: Annotated[str, about("What to write instead.")]


@dataclass(frozen=True)
class StoredReview:
    """It is stored after each request, and is finished once it has `remarks`."""

    reviewer: Annotated[str, about("The model that was asked.")]
    time: Annotated[str, about("When the first request was sent, in UTC, as ISO 8601.")]
    predictions: Annotated[tuple[str, ...], about("How a reader of each action_only prompt expects it to end.")] = ()
    remarks: Annotated[tuple[Remark, ...] | None, about("The faults that it found.")] = None
    restates_action: Annotated[bool | None, about("Whether the result only says that the action was done.")] = None
    problem: Annotated[str | None, about("Why no reply could be used, if none could.")] = None
    tokens: Annotated[dict[str, int], about("The tokens that the server counted.")] = field(default_factory=dict)

    def findings(self, document: Document) -> Iterator[Finding]:
        for remark in self.remarks or ():
            code, message = f"review-{remark.kind.replace('_', '-')}", f"a model finds: {remark.problem}"
            yield document.warning(code, tuple(remark.keys), message, remark.remedy)


def concept_digest(document: Document) -> str:
    """The same wherever the file lies, and whatever its comments and layout."""
    return hash_json({key: value for key, value in document.data.items() if key not in _NO_CHANGE})


def review_folder(workspace: Workspace, document: Document) -> Path:
    """It has a file for each reviewer."""
    return workspace.contained(workspace.data_dir / "reviews" / concept_digest(document)[:32])


def read_review(path: Path) -> StoredReview:
    return read_record(load_json(path), "review", StoredReview)


def review_findings(workspace: Workspace, path: Path) -> list[Finding]:
    """What every model that has reviewed this concept found."""
    document = load_concept_document(path)
    reviews = map(read_review, workspace.entries(review_folder(workspace, document)))
    return [finding for review in reviews for finding in review.findings(document)]
