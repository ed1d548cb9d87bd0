"""Planning which of a release's audits an import takes, so that a standing travels and no stranger raises one."""

from functools import partial

from curation.core.files import children
from curation.ingest.paths import may_follow
from curation.ingest.plan import Plan
from curation.model import paths
from curation.model.audits import AuditOutcome, AuditRecord, is_audit_path, load_audits, read_audit
from curation.model.sources import load_sources


def plan_audits(plan: Plan) -> None:
    """Of two audits of one submission, a dispute stands, and otherwise the one with more tests.

    Someone else's release brings the audits of the submissions that arrive with it. For one that is here already, it
    can only bring a dispute, and only if no audit here has an outcome.
    """
    workspace, root = plan.workspace, plan.origin.root
    files = (path for path in children(root / paths.AUDITS) if is_audit_path(f"{paths.AUDITS}/{path.name}"))
    stored, known = load_audits(workspace), load_sources(workspace)
    for theirs in (read_audit(path) for path in files if may_follow(root, path)):
        ours, source = stored.get(theirs.submission), theirs.submission
        if plan.own:
            is_taken = ours is None or _weight(theirs) > _weight(ours)
        else:
            is_dispute = theirs.outcome is AuditOutcome.DISPUTED
            is_new = source not in known and source in plan.sources_used
            is_taken = not (ours and ours.outcome) and (is_new or (is_dispute and source in known))
        if is_taken and theirs.outcome:
            # First, so that an interrupted import never leaves a disputed model ranked.
            plan.steps.insert(0, partial(theirs.store, workspace))


def _weight(record: AuditRecord) -> tuple[bool, int]:
    return record.outcome is AuditOutcome.DISPUTED, record.tests
