"""People's approvals and rejections of references. Each is about one picture and one t1, and outlasts both."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Annotated

from curation.cases.case import Case
from curation.cases.prompt_fields import reference_fields
from curation.core.hashing import hash_json
from curation.core.typed import Hash, about, plain
from curation.store import paths
from curation.store.filed import FiledRecord
from curation.store.kept import EqualTexts
from curation.store.references import Reference, ReferenceStatus

LONGEST_REASON = 1000


@dataclass(frozen=True)
class Approval(FiledRecord):
    FOLDER, SCHEMA = paths.APPROVALS, "approval"

    case_id: Annotated[str, about("The case's first id.")]
    picture: Annotated[Hash, about("The hash of the reference.")]
    t1: Annotated[Hash, about("The hash of what the case said of its first panel.")]
    reviewer: Annotated[
        str, about("The reviewer's id, which does not give the name away.", pattern="^rater-[0-9a-f]{10}$")
    ]
    approved: Annotated[bool, about("False for a rejection.")]
    reason: Annotated[str, about("Why it was rejected.", maxLength=LONGEST_REASON)]
    time: Annotated[str, about("When it was imported, in UTC, as ISO 8601. A reviewer's latest word stands.")]

    @property
    def key(self) -> str:
        return hash_json([self.case_id, self.picture, self.t1, self.reviewer])[:32]


def t1_digest(case: Case) -> str:
    """Of the first panel's sentence, cast and setup. A template is no part of it."""
    return hash_json(plain(reference_fields(case, 2)))


class Approvals:
    """All of a version's approvals, to look up."""

    def __init__(self, approvals: Iterable[Approval], equal: EqualTexts) -> None:
        self._equal = equal
        self._by_case: dict[str, list[Approval]] = defaultdict(list)
        for approval in sorted(approvals, key=lambda approval: (approval.time, approval.key)):
            self._by_case[approval.case_id].append(approval)

    def of_case(self, first_id: str) -> list[Approval]:
        """What people have said of any of its pictures, the earliest first."""
        return self._by_case.get(first_id, [])

    def reasons(self, case: Case, first_id: str) -> list[str]:
        """Why pictures of the case's present t1 were rejected."""
        rejections = (x for x in self.of_case(first_id) if not x.approved and x.t1 == t1_digest(case))
        return list(dict.fromkeys(x.reason for x in rejections if x.reason))

    def status(self, case: Case, reference: Reference, prompts: Container[str | None]) -> ReferenceStatus:
        """What people said of this picture and t1 outranks all else, and one rejection outranks any approvals.

        `prompts` are the current ones. After an edit to t1, a rejection stands until somebody passes the picture for
        the new t1, and an approval stands only if the edit was declared not to matter.
        """
        status = reference.record.status(case.digest, prompts)
        ever = [x for x in self.of_case(reference.case_id) if x.picture == reference.digest]
        if status is ReferenceStatus.SKETCH:
            return status
        if said := [x for x in ever if x.t1 == t1_digest(case)]:
            return ReferenceStatus.APPROVED if all(x.approved for x in said) else ReferenceStatus.REJECTED
        if not all(x.approved for x in ever):
            return ReferenceStatus.REJECTED
        is_kept = len(self._equal.all_like((reference.record.inputs or {}).get("prompt"))) > 1
        return ReferenceStatus.APPROVED if ever and is_kept and status is not ReferenceStatus.OUTDATED else status
