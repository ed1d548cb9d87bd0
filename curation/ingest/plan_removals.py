"""Planning the removal of results that a newer release of the benchmark has dropped."""

from collections.abc import Callable
from functools import partial

from curation.ingest.plan import Plan
from curation.model.references import ReferenceKind, remove_reference
from curation.model.release_state import State, picture_key, sheet_digest, sheet_key, verdict_digest, verdict_key
from curation.model.results import Results
from curation.model.sheets import supersede_sheet


def plan_removals(plan: Plan, base: State, theirs: State, stored: Results) -> None:
    """What the `base` had and the release lacks goes to `data/superseded/`, unless it has changed here since.

    Otherwise the next push from here would bring it back. A stale result stays, since no release holds one.
    """
    workspace, history = plan.workspace, plan.workspace.history

    def remove(kind: str, key: str, ours: str, step: Callable[[], object]) -> None:
        if base.get(key) == ours and key not in theirs:
            plan.removed[kind] += 1
            plan.steps.append(step)

    for verdict in stored.current_verdicts:
        key = verdict_key(history, verdict.judge, verdict.item)
        remove("verdicts", key, verdict_digest(verdict.read().data), partial(workspace.supersede, verdict.path))
    for item, sheet in stored.current_sheets.items():
        step = partial(supersede_sheet, workspace, item)
        remove("sheets", sheet_key(history, item), sheet_digest(sheet.sha256, sheet.record.inputs, sheet.source), step)
    for case_id in plan.offered_specs.keys() & stored.cases.keys():
        if (reference := stored.reference(case_id)) and reference.kind != ReferenceKind.SKETCH:
            key, step = (
                picture_key(history, "reference", case_id),
                partial(remove_reference, workspace, case_id, reference),
            )
            remove("references", key, reference.digest, step)
