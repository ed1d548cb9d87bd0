"""What a source offers, once it has been read and before it is held against a workspace."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from curation.cases.case import Case
from curation.cases.imported_cases import CaseRecord
from curation.core.errors import Finding
from curation.core.images import Picture
from curation.store.rating_keys import ShownSheet
from curation.store.ratings import Values
from curation.store.scores import Scores
from curation.store.verdicts import VerdictKind


@dataclass(frozen=True)
class Labels:
    """What a result belongs to, in the source's own words. None means that it does not say.

    `other_ids` are further names that the case may have, where a path can be read in several ways. `model_path` is
    a model's folder with its owner's, if `model` is the last of the two. `doubts` say, by field, how the source tried
    and failed to name it; such a field takes no default.
    """

    case_id: str
    model: str | None = None
    setting: str | None = None
    judge: str | None = None
    other_ids: tuple[str, ...] = field(default=(), compare=False)
    model_path: str | None = field(default=None, compare=False)
    doubts: Mapping[str, str] = field(default_factory=dict, compare=False)


@dataclass
class CaseOffer:
    """The files of one case. `name` is its folder's, which counts only where there is no spec.

    `record` is there for a case that a release of ours had itself imported.
    """

    path: Path
    name: str
    case: Case | None = None
    spec_bytes: bytes = b""
    prompts: dict[str, Path] = field(default_factory=dict)
    reference: Picture | None = None
    qc: Any = None
    record: CaseRecord | None = None
    scaffold: Picture | None = None
    sketch: Picture | None = None


@dataclass(frozen=True)
class SheetOffer:
    """A sheet, or with no picture the record of a refusal or a failure.

    `exported` are the settings and prompts that an export beside it has for its case.
    """

    path: Path
    line: int
    labels: Labels
    picture: Picture | None
    record: Mapping[str, Any] = field(default_factory=dict)
    exported: Collection[tuple[str, str]] = ()


@dataclass(frozen=True)
class ScoreOffer:
    """A verdict or a table row. `body` is in the published shape."""

    path: Path
    line: int
    labels: Labels
    body: Mapping[str, Any]
    scores: Scores | None
    is_table_row: bool
    provenance: Mapping[str, Any] = field(default_factory=dict)

    @property
    def holds_ratings(self) -> bool:
        """Whether this is the file in which a workspace or a release keeps a sheet's ratings."""
        return self.provenance.get("kind") == VerdictKind.RATINGS

    @property
    def is_checklist(self) -> bool:
        return self.provenance.get("kind") == VerdictKind.CHECKLIST


@dataclass(frozen=True, kw_only=True)
class RatingOffer(ScoreOffer):
    """One rater's scores for one sheet. `shown` is the sheet that they saw, if they rated it on a page.

    `cleared` are the questions whose answers they took back there. A checklist has `answers` in place of `values`.
    """

    body: Mapping[str, Any] = field(default_factory=dict)
    scores: Scores | None = None
    is_table_row: bool = True
    rater: str
    values: Values
    shown: ShownSheet | None = None
    cleared: Sequence[str] = ()
    answers: Mapping[str, str] | None = None


@dataclass(frozen=True)
class DecisionOffer:
    """An approval or a rejection of a reference. `shown` holds the hashes of the picture and the t1 on its page."""

    path: Path
    line: int
    case_id: str
    reviewer: str
    approved: bool
    reason: str
    shown: tuple[str, str] | None = None


@dataclass
class Offers:
    cases: list[CaseOffer] = field(default_factory=list)
    sheets: list[SheetOffer] = field(default_factory=list)
    scores: list[ScoreOffer] = field(default_factory=list)
    decisions: list[DecisionOffer] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    extra: list[Path] = field(default_factory=list)
