"""The record of a submission's audit: in `data/audits/`, and once it has an outcome in a release's `audits/`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from curation.cases.case import Case
from curation.core.typed import about
from curation.store import paths
from curation.store.filed import FiledRecord
from curation.store.verdicts import Verdict

_CHECKLIST = " checklist"
_Score = Annotated[float, about("An overall score.", minimum=0, maximum=10)]


class AuditOutcome(StrEnum):
    """What an audit found. With `inconclusive`, the model stays self-reported."""

    PASSED = "passed"
    INCONCLUSIVE = "inconclusive"
    DISPUTED = "disputed"


@dataclass(frozen=True)
class AuditRecord(FiledRecord):
    """The audit of one submission. A sheet is named by `audit_key`.

    That of a replaced submission stays, so that sending it again is no second chance.
    """

    FOLDER, SCHEMA = paths.AUDITS, "audit"

    submission: Annotated[str, about("The submission's id in sources.json.", pattern="^submission:[0-9a-f]{32}$")]
    model: Annotated[str, about("The model's id.")]
    judge: Annotated[str, about("The name of the judge, which is the one that the submitter used.")]
    seed: Annotated[str, about("Random hex digits, drawn after the submission came, that order the sample.")]
    sheets: Annotated[int, about("The size of the sample, over all settings. It only grows.", minimum=1)]
    submitted: Annotated[
        Mapping[str, _Score], about("The score of every sheet that may be sampled. A checklist counts 10 or 0.")
    ]
    audited: Annotated[
        Mapping[str, _Score | None], about("The audit's score of each sheet in the last test, if it got one.")
    ] = field(default_factory=dict)
    tests: Annotated[
        int, about("How often it was tested. Each test needs a smaller p-value.", minimum=0, maximum=1000)
    ] = 0
    outcome: Annotated[AuditOutcome | None, about("The worst outcome of any setting. A dispute is final.")] = None
    gap: Annotated[
        float | None, about("Submitted less audited, on average, in the setting with the lowest p-value.")
    ] = None
    p_value: Annotated[float | None, about("The one-sided p-value of that gap.", minimum=0, maximum=1)] = None

    @property
    def key(self) -> str:
        return self.submission

    @property
    def sheets_judged(self) -> int:
        """One whose score and checklist were both audited counts once."""
        return len({key.replace(f"{_CHECKLIST}/", "/", 1) for key in self.audited})


def audit_key(verdict: Verdict, case: Case) -> str:
    """The same before and after a rename. A setting's checklists are tested apart from its scores."""
    return f"{verdict.item.setting}{_CHECKLIST * (verdict.top == paths.CHECKLISTS)}/{case.first_id}"


def audited_score(verdict: Verdict) -> float | None:
    """The overall score. A checklist counts as 10 if it is passed, and as 0 if not."""
    return verdict.scores.overall if verdict.scores else 10.0 * (not verdict.failed_checks) if verdict.answers else None
