"""How far a model's scores are vouched for: made by the maintainers, submitted, audited or disputed.

No file states a model's standing. It follows from the sources of the model's results, and from their audits.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from curation.cases.case import Case
from curation.store.audits import AuditOutcome, AuditRecord, audit_key, audited_score
from curation.store.items import Item
from curation.store.sources import is_submission
from curation.store.verdicts import Verdict


class ModelStanding(StrEnum):
    """Who vouches for a model's scores. A disputed model has no rank."""

    MAINTAINER = "maintainer"
    SELF_REPORTED = "self_reported"
    AUDITED = "audited"
    DISPUTED = "disputed"

    @property
    def label(self) -> str:
        return self.replace("_", "-")

    def after(self, name: str) -> str:
        """A model's name as tables show it. The maintainers' own models have no label."""
        return name if self is ModelStanding.MAINTAINER else f"{name} ({self.label})"


def submitted_standings(
    sheets: Iterable[tuple[Item, str | None]],
    verdicts: Iterable[Verdict],
    cases: Mapping[str, Case],
    audits: Mapping[str, AuditRecord],
) -> dict[str, ModelStanding]:
    """The standing of each model that has a submitted result. `sheets` come with their sources' ids.

    An audit holds only while the model's results are from its submission alone, and have the scores that it saw.
    """
    submissions: dict[str, set[str | None]] = {}
    imported = [verdict for verdict in verdicts if verdict.source]
    for item, source in (*sheets, *((verdict.item, verdict.source) for verdict in imported)):
        if is_submission(source):
            submissions.setdefault(item.model, set()).add(source)

    def standing(model: str) -> ModelStanding:
        audit, *others = records = [audits.get(source or "") for source in submissions[model]]
        if any(record and record.outcome is AuditOutcome.DISPUTED for record in records):
            return ModelStanding.DISPUTED
        if others or not audit or audit.outcome is not AuditOutcome.PASSED:
            return ModelStanding.SELF_REPORTED
        for verdict in (verdict for verdict in imported if verdict.item.model == model and verdict.has_result):
            seen = audit.submitted.get(audit_key(verdict, cases[verdict.item.case_id]))
            if (is_submission(verdict.source) or verdict.judge == audit.judge) and seen != audited_score(verdict):
                return ModelStanding.SELF_REPORTED
        return ModelStanding.AUDITED

    return {model: standing(model) for model in sorted(submissions)}


def is_disputed(verdict: Verdict, standings: Mapping[str, ModelStanding]) -> bool:
    """Whether this is a submitted score that an audit found too high, and so says nothing about its judge."""
    return is_submission(verdict.source) and standings.get(verdict.item.model) is ModelStanding.DISPUTED
