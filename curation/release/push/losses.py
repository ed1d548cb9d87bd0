"""What a push would take out of the benchmark without a reason, which only `--allow-delete` allows."""

import json
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from pathlib import PurePosixPath

from curation.core.images import IMAGE_SUFFIXES
from curation.model import paths
from curation.model.case import FIRST_ID
from curation.model.items import Item
from curation.model.paths import REFERENCE
from curation.model.references import ReferenceKind
from curation.model.settings import SETTINGS
from curation.release.contents import Contents
from curation.release.push.plan import PushPlan
from curation.release.push.published import Published
from curation.release.push.remote import Remote

# A rename changes these keys of a spec, and nothing that a result depends on.
_ID_KEYS = ("case_id", FIRST_ID)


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
    """Compares the published cases, real references and results with those of the release, across renames."""

    def __init__(self, remote: Remote, published: Published, contents: Contents) -> None:
        self._remote, self._published, self._contents = remote, published, contents
        rows = contents.history
        self._new_ids = {row["case_id"]: row["new_id"] for row in rows if row["change"] == "renamed"}
        self._retired = {row["case_id"] for row in rows if row["change"] == "retired"}
        self._changed_specs: dict[str, bool] = {}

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
                case _ if paths.is_result(path) and path not in self._contents.files and self._loses_result(path):
                    yield Loss.RESULT, path
        for item in self._published.refusals if paths.RECORDS in plan.changed else ():
            if self._present(item) not in self._contents.records and not self._is_outdated(item):
                yield Loss.REFUSAL, refusal_name(item)

    def _loses_reference(self, case_id: str) -> bool:
        if self._contents.reference_kinds.get(self._present_id(case_id), ReferenceKind.SKETCH) != ReferenceKind.SKETCH:
            return False
        if case_id in self._published.sketched_cases or self._is_retired(case_id):
            return False
        return not self._case_changed(case_id, REFERENCE)

    def _loses_result(self, path: str) -> bool:
        if verdict := paths.verdict_at(path):
            judge, item = verdict
            if paths.verdict_path(judge, present := self._present(item)) in self._contents.files:
                return False
            replaced = self._differs(
                self._published_image(paths.sheet_path(item, "")), self._contents.sheets.get(present)
            )
            return not replaced and not self._is_outdated(item)
        match PurePosixPath(path).with_suffix("").parts:
            case ["generations", setting, model, case_id]:
                item = Item(setting, model, case_id)
                return self._present(item) not in self._contents.sheets and not self._is_outdated(item)
        return True

    def _is_outdated(self, item: Item) -> bool:
        """Whether the release retires this item's case, or changes what a model is given for it."""
        if self._is_retired(item.case_id):
            return True
        if not (setting := SETTINGS.get(item.setting)):
            return False
        new_id = self._present_id(item.case_id)
        # No model is given a sketch, so one that is drawn anew outdates nothing.
        is_real = self._contents.reference_kinds.get(new_id, ReferenceKind.SKETCH) != ReferenceKind.SKETCH
        new_reference = (
            setting.uses_scaffold
            and is_real
            and self._differs(
                self._published_image(paths.reference_path(item.case_id, "")),
                self._contents.image(paths.reference_path(new_id, "")),
            )
        )
        new_scaffold = (
            setting.uses_scaffold
            and is_real
            and self._differs(paths.scaffold_path(item.case_id), paths.scaffold_path(new_id))
        )
        return new_reference or new_scaffold or self._case_changed(item.case_id, setting.prompt)

    def _case_changed(self, case_id: str, prompt: str) -> bool:
        """Whether the case's spec, or its prompt of this name, differs from the published one."""
        new_id = self._present_id(case_id)
        if self._differs(paths.prompt_path(case_id, prompt), paths.prompt_path(new_id, prompt)):
            return True
        if case_id not in self._changed_specs:
            self._changed_specs[case_id] = self._spec_changed(case_id, new_id)
        return self._changed_specs[case_id]

    def _spec_changed(self, case_id: str, new_id: str) -> bool:
        if not self._differs(paths.spec_path(case_id), paths.spec_path(new_id)):
            return False
        try:
            before = dict(json.loads(self._published.read(paths.spec_path(case_id))))
        except (ValueError, TypeError):
            return False
        no_ids = dict.fromkeys(_ID_KEYS)
        return {**before, **no_ids} != {**self._contents.cases[new_id].spec, **no_ids}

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
