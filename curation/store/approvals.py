"""People's approvals and rejections of references. Each is about one picture and one t1, and outlasts both."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Annotated

from curation.cases.case import Case
from curation.cases.prompt_fields import reference_fields
from curation.core.hashing import hash_json
from curation.core.plain import plain
from curation.core.typed import Hash, about
from curation.store import paths
from curation.store.filed import FiledRecord
from curation.store.references import Reference, ReferenceStatus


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
    reason: Annotated[str, about("Why it was rejected.", maxLength=1000)]
    time: Annotated[str, about("When it was imported, in UTC, as ISO 8601. A reviewer's latest word stands.")]

    @property
    def key(self) -> str:
        return hash_json([self.case_id, self.picture, self.t1, self.reviewer])[:32]


def t1_digest(case: Case) -> str:
    """Of the first panel's sentence, cast and setup. A template is no part of it."""
    return hash_json(plain(reference_fields(case, 2)))


class Approvals:
    """All of a version's approvals, to look up."""

    def __init__(self, approvals: Iterable[Approval]) -> None:
        self._by_picture: dict[tuple[str, str], list[Approval]] = defaultdict(list)
        for approval in approvals:
            self._by_picture[approval.case_id, approval.picture].append(approval)

    def of(self, case: Case, reference: Reference) -> list[Approval]:
        """What people have said of this picture, for the case's t1 as it is now."""
        found = self._by_picture.get((reference.case_id, reference.digest), ())
        return [approval for approval in found if approval.t1 == t1_digest(case)]

    def status(self, case: Case, reference: Reference, prompts: Container[str | None]) -> ReferenceStatus:
        """People outrank the judge's checks, and one rejection outranks any approvals. `prompts` are the current ones.

        A picture that is outdated stays rejected, since nobody has passed it for anything.
        """
        status = reference.record.status(case.digest, prompts)
        if status is ReferenceStatus.OUTDATED:
            said = self._by_picture.get((reference.case_id, reference.digest), ())
            return status if all(approval.approved for approval in said) else ReferenceStatus.REJECTED
        if status is ReferenceStatus.SKETCH or not (said := self.of(case, reference)):
            return status
        return ReferenceStatus.APPROVED if all(approval.approved for approval in said) else ReferenceStatus.REJECTED
