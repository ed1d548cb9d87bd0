"""People's decisions on references, from the file that their page saves or from a table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from curation.core.documents import Document
from curation.core.errors import Finding, InputError
from curation.core.schemas import require_valid
from curation.core.text import plural
from curation.importers.columns import TableKind
from curation.importers.foreign_cases import OfferedCases
from curation.importers.offers import DecisionOffer
from curation.importers.plan import Plan
from curation.importers.table_files import NOT_A_TABLE, TableRow, read_rows
from curation.store.approvals import LONGEST_REASON, Approval, t1_digest
from curation.store.outgoing import public_reason
from curation.store.raters import Raters
from curation.store.records import now
from curation.store.snapshot import Change, Key, Kind
from curation.versions.merge import Choice

REFERENCE_PAGE = "reference_page"
"""The key that holds a page's id, in the file that the page gives."""

_COLUMNS = TableKind.spelt(
    {
        "approved": "approved approve",
        "case_id": "caseid case casename",
        "reviewer": "reviewer reviewerid reviewername rater",
        "reason": "reason",
    },
    "an approved column and a case_id column",
)
_APPROVED = dict.fromkeys(["yes", "y", "true", "1", "1.0", "approved", "approve"], True)
_APPROVED |= dict.fromkeys(["no", "n", "false", "0", "0.0", "rejected", "reject"], False)


def read_decision_file(document: Document, reviewer: str | None) -> list[DecisionOffer]:
    """`reviewer` takes the place of the name in the file."""
    data = require_valid(document, "decision_file")
    return [
        DecisionOffer(
            document.path,
            document.line("references", index),
            x["case_id"],
            reviewer or data["reviewer"],
            x["approved"],
            " ".join(x["reason"].split()),
            (x["picture"], x["t1"]),
        )
        for index, x in enumerate(data["references"])
    ]


def read_decision_table(path: Path, reviewer: str | None) -> list[DecisionOffer]:
    """`reviewer` decided the rows that name none. A row with neither a decision nor a reason is not reviewed yet."""
    rows = [row for row in read_rows(path, _COLUMNS) if "approved" in row.cells]
    if not (rows := [row for row in rows if row.text("approved") or row.text("reason")]):
        raise InputError.at(
            NOT_A_TABLE, path, "no row holds a decision", "Write yes or no in a column called approved."
        )
    if errors := [Finding.error("table", path, *why, row.line) for row in rows if (why := _problem(row, reviewer))]:
        raise InputError(errors)
    return [
        DecisionOffer(
            path,
            row.line,
            row.text("case_id"),
            row.text("reviewer") or reviewer or "",
            _APPROVED[row.text("approved").lower()],
            row.text("reason"),
        )
        for row in rows
    ]


def _problem(row: TableRow, reviewer: str | None) -> tuple[str, str] | None:
    if not row.text("case_id"):
        return "the row has no case_id", "Fill the cell; a merged cell fills only one row."
    if not (row.text("reviewer") or reviewer):
        return "the row has no reviewer", "Name one in a reviewer column, or give --rater."
    if row.text("approved").lower() not in _APPROVED:
        return f'approved is "{row.text("approved")}", which is neither yes nor no', "Correct the cell."
    return None


def take_decisions(plan: Plan, cases: OfferedCases, offers: Sequence[DecisionOffer], raters: Raters) -> None:
    version, time = plan.merge.version, now()
    taken: dict[str, tuple[DecisionOffer, Approval]] = {}
    earlier: Counter[Path] = Counter()
    for offer in offers:
        if not (case := cases.require(offer.case_id, offer.path, offer.line)):
            continue
        reference = version.real_reference(case.id)
        present = (reference.digest, t1_digest(case)) if reference else None
        if not (shown := offer.shown or present):
            remedy = "Remove the row, or import the picture first."
            plan.error("no-reference", offer.path, f"{case.id} has no real reference", remedy, offer.line)
            continue
        if len(offer.reason) > LONGEST_REASON or not (offer.approved or offer.reason):
            message = f"the reason has more than {LONGEST_REASON} characters" if offer.reason else "no reason is given"
            plan.error("reason", offer.path, message, "Say briefly what is wrong with the picture.", offer.line)
            continue
        first_id, reason = version.history.first_id(case.id), public_reason(offer.reason, version.config)
        new = Approval(first_id, *shown, raters.add(offer.reviewer), offer.approved, reason[:LONGEST_REASON], time)
        if not offer.shown and _repeats_an_earlier_one(new, version.approvals.of_case(first_id), raters):
            message = f"left out: this was said of an earlier picture or t1 of {case.id}"
            remedy = "To say it of the present one, give another reason, or use `imagetime rate --references`."
            plan.findings.append(Finding.warning("stale", offer.path, message, remedy, offer.line))
        elif taken.setdefault(new.key, (offer, new))[1] != new:
            message = f"this import has another decision by {offer.reviewer} on {case.id}"
            plan.error("duplicate", offer.path, message, "Keep only the latest.", offer.line)
        elif shown != present:
            earlier[offer.path] += 1
    for path, count in earlier.items():
        message = f"the picture or its t1 has changed since the page was written, for {plural(count, 'decision')}"
        remedy = "It is kept. On the same picture a rejection still counts, and an approval only if the edit was kept."
        plan.findings.append(Finding.warning("stale", path, message, remedy))
    plan.merge.decide([_decide(plan, *pair) for pair in taken.values()])


def _repeats_an_earlier_one(new: Approval, stored: Sequence[Approval], raters: Raters) -> bool:
    """A table does not say which picture it means, so a row that is imported again must not decide on a new one.

    A reviewer whose decisions came in a release has no name here, and may be this one.
    """
    alike = (x for x in stored if (x.approved, x.reason) == (new.approved, new.reason))
    shown = {(x.picture, x.t1) for x in alike if x.reviewer == new.reviewer or x.reviewer not in raters.ids}
    return bool(shown) and (new.picture, new.t1) not in shown


def _decide(plan: Plan, offer: DecisionOffer, new: Approval) -> tuple[Choice, Change]:
    options, old = plan.merge.options, plan.merge.snapshot.of(Kind.APPROVAL).get(new.key)
    change = Change(Key(Kind.APPROVAL, new.key), old, new)
    if old is None or replace(new, time=old.time) == old:
        return Choice.SAME if old else Choice.ADDED, change
    if not (options.overwrite or options.keep_local):
        said = "approved it" if old.approved else f'rejected it for "{old.reason}"'
        message = f"this differs from the stored decision on {offer.case_id}, where {offer.reviewer} {said}"
        remedy = "Give --overwrite to take the new one, or --keep-local. If this is another person, rename them."
        plan.error("conflict", offer.path, message, remedy, offer.line)
    return Choice.REPLACED if options.overwrite else Choice.KEPT, change
