"""What a push would take out of the benchmark without a reason, which only `--allow-delete` allows."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import cached_property
from pathlib import PurePosixPath

from curation.core.images import IMAGE_SUFFIXES
from curation.model import paths
from curation.model.items import Item
from curation.model.references import ReferenceKind
from curation.model.sheets import SheetStatus
from curation.release.contents import Contents
from curation.release.push.plan import PushPlan
from curation.release.push.published import Published
from curation.release.push.remote import Remote


class Loss(Enum):
    """A kind of thing that can be lost. Its value is what messages call one of them, and several."""

    CASE = ("published case", "published cases")
    REAL_REFERENCE = ("real reference", "real references")
    RESULT = ("published sheet or verdict", "published sheets or verdicts")
    REFUSAL = ("recorded refusal", "recorded refusals")


def refusal_name(item: Item) -> str:
    """How a refusal is named among files. It has no file of its own."""
    return f"{paths.RECORDS}: the refusal of {item}"


class LossFinder:
    """Compares the published cases, real references and results with those of the release, across renames.

    What was paid for may go only with its retired case, or for a new result of the same model and case.
    """

    def __init__(self, remote: Remote, published: Published, contents: Contents) -> None:
        self._remote, self._published, self._contents = remote, published, contents
        rows = contents.history
        self._new_ids = {row["case_id"]: row["new_id"] for row in rows if row["change"] == "renamed"}
        self._retired = {row["case_id"] for row in rows if row["change"] == "retired"}

    def find(self, plan: PushPlan) -> Iterator[tuple[Loss, str]]:
        """The kind and the path of each thing that the plan loses."""
        for path in sorted((*plan.changed, *plan.deleted)):
            match path.split("/"):
                case ["cases", case_id, _] if path == paths.spec_path(case_id):
                    if not self._is_retired(case_id) and self._present_id(case_id) not in self._contents.cases:
                        yield Loss.CASE, path
                case ["cases", case_id, "references", name] if name.lower().endswith(IMAGE_SUFFIXES):
                    if self._loses_reference(case_id):
                        yield Loss.REAL_REFERENCE, path
                case _ if paths.is_result(path) and self._loses_result(path):
                    yield Loss.RESULT, path
        for item in self._published.refusals if paths.RECORDS in plan.changed else ():
            if not self._has_outcome(item):
                yield Loss.REFUSAL, refusal_name(item)

    def _loses_reference(self, case_id: str) -> bool:
        if self._contents.reference_kinds.get(self._present_id(case_id), ReferenceKind.SKETCH) != ReferenceKind.SKETCH:
            return False
        return case_id not in self._published.sketched_cases and not self._is_retired(case_id)

    def _loses_result(self, path: str) -> bool:
        if verdict := paths.verdict_at(path):
            return self._loses_verdict(path, *verdict)
        match PurePosixPath(path).with_suffix("").parts:
            case ["generations", setting, model, case_id]:
                return not self._has_outcome(Item(setting, model, case_id))
        return path not in self._contents.files

    def _loses_verdict(self, path: str, judge: str, item: Item) -> bool:
        present = self._present(item)
        if (has_scores := self._has_scores.get((judge, present))) or self._is_retired(item.case_id):
            return False
        published, ours = self._published_image(paths.sheet_path(item, "")), self._contents.sheets.get(present)
        if published and self._has_outcome(item) and (not ours or self._differs(published, ours)):
            return False
        return has_scores is None or b'"status": "unscored"' not in self._published.read(path)

    @cached_property
    def _has_scores(self) -> dict[tuple[str, Item], bool]:
        return {(verdict.judge, verdict.item): verdict.scores is not None for verdict in self._contents.verdicts}

    def _has_outcome(self, item: Item) -> bool:
        """Whether the release has a sheet or a refusal for this item, or needs none."""
        record = self._contents.records.get(self._present(item))
        is_finished = record is not None and record.status in (SheetStatus.DONE, SheetStatus.REFUSED)
        return is_finished or self._is_retired(item.case_id)

    def _differs(self, published: str | None, ours: str | None) -> bool:
        """Whether a published file and one of the release both exist, and hold different bytes."""
        stored = self._published.tree.get(published or "")
        return bool(stored and ours and ours in self._contents.files and not self._remote.matches(ours, stored))

    def _published_image(self, stem: str) -> str | None:
        return next((stem + suffix for suffix in IMAGE_SUFFIXES if stem + suffix in self._published.tree), None)

    def _present_id(self, case_id: str) -> str:
        return str(self._new_ids.get(case_id, case_id))

    def _present(self, item: Item) -> Item:
        return replace(item, case_id=self._present_id(item.case_id))

    def _is_retired(self, case_id: str) -> bool:
        return case_id in self._retired or self._present_id(case_id) in self._retired
