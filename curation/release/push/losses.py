"""What a push would take out of the benchmark without a reason, which only `--allow-delete` allows."""

from collections.abc import Container, Iterator
from enum import Enum
from typing import Any

from curation.cases.settings import uses_reference
from curation.release.contents import Contents
from curation.release.push.plan import PushPlan
from curation.release.push.published import Published
from curation.store import paths
from curation.store.benchmark import history_of
from curation.store.items import Item
from curation.store.kinds import KINDS
from curation.store.snapshot import VERDICT_KINDS, Kind, Snapshot
from curation.versions.diff import differences


class Loss(Enum):
    """A kind of thing that can be lost. Its value is what messages call one of them, and several."""

    CASE = ("published case", "published cases")
    REAL_REFERENCE = ("real reference", "real references")
    RESULT = ("published sheet or verdict", "published sheets or verdicts")
    REFUSAL = ("recorded refusal", "recorded refusals")


def refusal_name(item: Item) -> str:
    """How a refusal is named among files. It has no file of its own."""
    return f"{paths.RECORDS}: the refusal of {item}"


def lost_entries(published: Snapshot, ours: Snapshot, retired: Container[str]) -> Iterator[tuple[Kind, Any]]:
    """What was paid for may go only with its `retired` case, or for a new result of the same model and case.

    `retired` holds first ids. A withdrawn model's results may go too, and so may a rejected reference with all that
    was made from it.
    """
    rejections = {(x.case_id, x.picture) for x in ours.of(Kind.APPROVAL).values() if not x.approved}
    references = published.of(Kind.REFERENCE)
    rejected = {
        case_id for case_id, picture in rejections if case_id in references and references[case_id].digest == picture
    }
    for kind, rules in KINDS.items():
        for change in differences(published, ours, [kind]):
            old, new = change.old, change.new
            if old is None or not rules.is_paid(old) or rules.case_id(old) in retired:
                continue
            is_from_rejected = rules.case_id(old) in rejected and (
                kind is Kind.REFERENCE or uses_reference(old.item.setting)
            )
            if is_from_rejected or rules.model(old) in ours.of(Kind.WITHDRAWN):
                continue
            is_verdict = kind in VERDICT_KINDS
            is_replaced = new and rules.is_paid(new) and not (is_verdict and old.has_result and not new.has_result)
            if not is_replaced and not (is_verdict and _has_new_sheet(published, ours, old.item)):
                yield kind, old


def find_losses(published: Published, plan: PushPlan, contents: Contents) -> Iterator[tuple[Loss, str]]:
    """The kind and the path of each thing that the plan loses."""
    history = history_of(contents.snapshot)
    retired = {history.first_id(row["case_id"]) for row in contents.history if row["change"] == "retired"}
    kept = {*retired, *map(history.first_id, contents.cases)}
    snapshot = published.snapshot({*plan.changed, *plan.deleted})
    before = history_of(snapshot)
    found = [
        (Loss.CASE, paths.spec_path(x)) for x in paths.case_ids_in(published.listed) if before.first_id(x) not in kept
    ]
    for kind, entry in lost_entries(snapshot, contents.snapshot, retired):
        if kind is Kind.SHEET and not entry.path:
            found.append((Loss.REFUSAL, refusal_name(entry.for_case(before.present_id(entry.item.case_id)).item)))
        else:
            found.append(
                (Loss.REAL_REFERENCE if kind is Kind.REFERENCE else Loss.RESULT, published.name_of(entry.path))
            )
    return iter(sorted(found, key=lambda loss: loss[1]))


def _has_new_sheet(published: Snapshot, ours: Snapshot, item: Item) -> bool:
    old, new = (side.of(Kind.SHEET).get(str(item)) for side in (published, ours))
    return bool(old and new and KINDS[Kind.SHEET].is_paid(new) and old.sha256 != new.sha256)
