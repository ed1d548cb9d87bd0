"""The task of judging one submitted sheet again. Its verdict is kept under `data/audits/verdicts/`, in no ranking."""

from collections.abc import Mapping

from curation.evaluate.engine.outcomes import Outcome
from curation.evaluate.engine.task import TaskProgress, TaskState
from curation.evaluate.judging.build_request import VerdictRequest
from curation.evaluate.judging.scoring_task import Scorer, ScoringTask
from curation.places.workspace import Results
from curation.store.audits import AuditRecord, audited_score
from curation.store.sheets import Sheet
from curation.store.sources import SUBMISSION
from curation.store.verdicts import Verdict, read_verdict, store_verdict


class AuditTask(ScoringTask):
    """A second verdict on a submitted sheet. It is filed under its case's first id, so that a rename loses none."""

    def __init__(self, results: Results, scorer: Scorer, record: AuditRecord, key: str, sheet: Sheet) -> None:
        self._results, self.scorer, self._record, self._sheet = results, scorer, record, sheet
        self.case, workspace = results.cases[sheet.item.case_id], results.workspace
        self._item = sheet.item.for_case(self.case.first_id)
        self.audit_key = key
        self.name, self.key = (
            f"{sheet.item}{'' if scorer.prompt else ' (checklist)'}",
            f"audit/{record.submission}/{self.audit_key}",
        )
        folder = workspace.audits_dir / "verdicts" / record.submission.removeprefix(SUBMISSION)
        self._path = workspace.contained(folder / f"{self.audit_key}.json")

    def score(self) -> float | None:
        """The recorded score comes first, since a release brings the record without the verdicts."""
        if (recorded := self._record.audited.get(self.audit_key)) is not None:
            return recorded
        return audited_score(verdict) if (verdict := self.load()) else None

    def read_state(self) -> TaskState:
        if self._record.audited.get(self.audit_key) is not None:
            return TaskState(TaskProgress.DONE)
        state = super().read_state()
        return (
            TaskState(TaskProgress.UNSCORED)
            if state == TaskState() and self.audit_key in self._record.audited
            else state
        )

    def load(self) -> Verdict | None:
        return read_verdict(self._path, self.scorer.name, self._item) if self._path.is_file() else None

    def why_stale(self, verdict: Verdict) -> None:
        """Never: it is paired with one submitted verdict, which is current, and was sent the same."""

    def build_request(self) -> VerdictRequest | Outcome:
        return self.scorer.request_for(self._results, self._sheet)

    def store(self, body: Mapping[str, object], provenance: Mapping[str, object]) -> None:
        store_verdict(self._results.workspace, self.scorer.name, self._item, body, provenance, self._path)
