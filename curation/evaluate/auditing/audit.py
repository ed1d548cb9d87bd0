"""`audit`: are a submission's scores higher than the judge gives its sheets?"""

import logging
import os
import secrets
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Any

from curation.core.errors import ImageTimeError
from curation.core.typed import plain
from curation.evaluate.auditing.significance import (
    FEWEST_CONCEPTS,
    Conclusion,
    SettingAudit,
    by_setting,
    conclude,
    has_enough_concepts,
    sample_order,
)
from curation.evaluate.engine.executor import run_tasks
from curation.evaluate.engine.outcomes import Outcome, RunResult
from curation.evaluate.engine.planner import Planner
from curation.evaluate.engine.task import TaskProgress, TaskState
from curation.evaluate.judging.build_request import VerdictRequest
from curation.evaluate.judging.scoring_task import Scorer, ScoringTask
from curation.evaluate.options import Names, ScoringOptions, takes_options
from curation.evaluate.selection import sheet_problem
from curation.places.workspace import Results
from curation.store.audits import AuditOutcome, AuditRecord, audit_key, audited_score
from curation.store.paths import CHECKLISTS, EVALUATIONS, VERDICT_FOLDERS
from curation.store.sheets import Sheet
from curation.store.sources import SUBMISSION, UNCHECKED, is_submission
from curation.store.standings import ModelStanding
from curation.store.verdicts import Verdict, read_verdict, store_verdict

SHEETS = 100
"""The default sample, in each setting."""

_log = logging.getLogger(__name__)


class AuditTask(ScoringTask):
    """A second verdict on a submitted sheet. It is kept in `data/audits/verdicts/`, under its case's first id."""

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


@dataclass(frozen=True)
class Audit:
    """Where a model's audit stands. `outcome` is None until every one of its `sheets` has been judged.

    Each of the `settings` is tested alone. `gap` is the mean of submitted less audited, and `p_value` its one-sided
    p-value, in the setting where that is lowest. `more_sheets` could still join the sample.
    """

    model: str
    submission: str
    standing: ModelStanding
    outcome: AuditOutcome | None
    sheets: int
    scored: int
    unscored: int
    gap: float | None
    p_value: float | None
    run: RunResult
    settings: tuple[SettingAudit, ...] = ()
    more_sheets: int = 0

    @property
    def ok(self) -> bool:
        return self.run.dry_run or (self.outcome is AuditOutcome.PASSED and self.standing is ModelStanding.AUDITED)

    def to_json(self) -> dict[str, Any]:
        return {**plain(self), "run": self.run.to_json()}


@dataclass(frozen=True, kw_only=True)
class AuditOptions(ScoringOptions):
    model: str = field(kw_only=False)
    sheets: int | None = None
    # The seed alone chooses the sheets, and the judge is the one that the submitter used.
    cases: Names = field(default=(), init=False)
    domains: Names = field(default=(), init=False)
    case_set: str | None = field(default=None, init=False)
    models: Names = field(default=(), init=False)
    settings: Names = field(default=(), init=False)
    judge: str | None = field(default=None, init=False)
    judge_prompt: str | os.PathLike[str] | None = field(default=None, init=False)


@takes_options(AuditOptions)
def audit(options: AuditOptions) -> Audit:
    """Have the configured judge score some of a submitted model's sheets again, and test the gap in each setting.

    `sheets` is the size of the whole sample, which is split evenly among the settings. The default is 100 of each.
    The checklists of a setting, if the submission has them, count as one more setting.

    The model becomes audited or disputed, or stays self-reported if the audit is unfinished or inconclusive. The seed
    is drawn at random on the first run that is not a dry one, and kept. A later run may only add sheets, and a dispute
    is final. The other options are those of `judge`.
    """
    workspace = options.workspace
    with nullcontext() if options.dry_run else workspace.lock("audit"):
        results = Results.for_writing(workspace, dry_run=options.dry_run)
        scorers = {top: Scorer.of(options, results, checklist=top == CHECKLISTS) for top in VERDICT_FOLDERS}
        fresh, sheets = _submitted(results, results.model_id(options.model), scorers)
        if options.sheets is not None and options.sheets < (fewest := FEWEST_CONCEPTS * len(by_setting(sheets))):
            raise ImageTimeError(f"--sheets must be at least {fewest}, which is {FEWEST_CONCEPTS} for each setting.")
        stored = AuditRecord.stored_in(workspace).get(fresh.submission)
        record = _sized(_widened(stored, fresh) if stored else fresh, options.sheets, is_new=stored is None)
        # A sheet whose case has since left the benchmark stays in the sample if it was tested.
        order = [key for key in sample_order(record.seed, record.submitted) if key in sheets or key in record.audited]
        drawn = set() if record.outcome and record == stored else set(order[: record.sheets])
        keys = [key for key in order if key in drawn or key in record.audited]
        if not has_enough_concepts(keys):
            raise ImageTimeError(f"An audit needs current sheets of at least {FEWEST_CONCEPTS} concepts.")
        is_final = record.outcome is AuditOutcome.DISPUTED
        tasks = [
            AuditTask(results, sheets[key][0], record, key, sheets[key][1])
            for key in keys
            if key in sheets and not is_final
        ]
        if not options.dry_run:
            # Before any request, so that stopping a run that goes badly cannot give another sample.
            record.store(workspace)
        elif stored is None:
            _log.info("The seed is drawn when the audit starts, so its sheets will be other ones.")
        run = run_tasks(tasks, Planner(redo_if={TaskProgress.UNSCORED: options.redo_unscored}), options, "Auditing")
        is_finished = all(task.read_state().progress is not TaskProgress.MISSING for task in tasks)
        audited = {**record.audited, **{task.audit_key: task.score() for task in tasks}}
        found = None
        if is_finished and not options.dry_run:
            record, found = _tested(record, {key: record.submitted[key] for key in order}, audited)
            record.store(workspace)
    scored = sum(score is not None for score in record.audited.values())
    return Audit(
        record.model,
        record.submission,
        standing=Results(workspace, results.benchmark).standings()[fresh.model],
        outcome=record.outcome if is_finished else None,
        sheets=len(keys),
        scored=scored,
        unscored=len(record.audited) - scored,
        gap=record.gap,
        p_value=record.p_value,
        run=run,
        settings=found.settings if found and found.outcome is record.outcome else (),
        more_sheets=len(order) - len(keys),
    )


def _tested(
    record: AuditRecord, submitted: Mapping[str, float], audited: Mapping[str, float | None]
) -> tuple[AuditRecord, Conclusion]:
    """Scores that were tested before are tested at the same level, since a second look is no second chance."""
    is_repeat = record.outcome is not None and audited == record.audited
    found = conclude(submitted, audited, max(0, record.tests - is_repeat))
    if is_repeat and record.outcome in (found.outcome, AuditOutcome.DISPUTED):
        return record, found
    tested = replace(record, audited=audited, tests=record.tests + 1)
    return replace(tested, outcome=found.outcome, gap=found.gap, p_value=found.p_value), found


def _submitted(
    results: Results, model: str, scorers: Mapping[str, Scorer]
) -> tuple[AuditRecord, dict[str, tuple[Scorer, Sheet]]]:
    """A new record for the model's submission, and the sheets that can be audited, each with who is to judge it."""
    current, equal = (*results.current_verdicts, *results.current_checklists), results.equal_texts
    if not (verdicts := [x for x in current if x.item.model == model and is_submission(x.source)]):
        raise ImageTimeError(f"{model} has no current scores from a submission. Only an imported bundle is audited.")
    source, *others = {verdict.source or "" for verdict in verdicts}
    if others or source == UNCHECKED:
        raise ImageTimeError(f"The results of {model} are not those of one checked bundle. Import its bundle again.")
    scores, sheets = {}, {}
    for verdict in verdicts:
        scorer, theirs = scorers[verdict.top], verdict.provenance.protocol
        ours = equal.protocol(scorer.protocol)
        if verdict.judge != scorer.name or not theirs or ours.differences(equal.protocol(theirs)):
            raise ImageTimeError(f"{model} was not scored by the judge in imagetime.yaml, with its present parameters.")
        key, score = audit_key(verdict, results.cases[verdict.item.case_id]), audited_score(verdict)
        if score is None or not ((sheet := results.sheet(verdict.item)) and sheet.path):
            raise ImageTimeError(f"{verdict.item} lacks its sheet or its score. Import the whole bundle or release.")
        if problem := sheet_problem(results, sheet):
            raise ImageTimeError(f"{verdict.item} cannot be judged again: {problem}.")
        scores[key], sheets[key] = score, (scorer, sheet)
    judge = scorers[EVALUATIONS].name
    return AuditRecord(source, model, judge, secrets.token_hex(16), 0, dict(sorted(scores.items()))), sheets


def _widened(stored: AuditRecord, fresh: AuditRecord) -> AuditRecord:
    """Sheets that the audit has not seen, as when a retired case comes back, join those that it draws from."""
    if stored.outcome is AuditOutcome.DISPUTED or fresh.submitted.keys() <= stored.submitted.keys():
        return stored
    return replace(stored, submitted={**fresh.submitted, **stored.submitted}, outcome=None)


def _sized(record: AuditRecord, wanted: int | None, *, is_new: bool) -> AuditRecord:
    """A sample never shrinks, and a disputed one never grows."""
    default = sum(min(SHEETS, len(keys)) for keys in by_setting(record.submitted).values())
    size = min(wanted or (default if is_new else record.sheets), len(record.submitted))
    if size == record.sheets or (size > record.sheets and record.outcome is not AuditOutcome.DISPUTED):
        return replace(record, sheets=size)
    _log.warning(
        "Ignoring --sheets: this audit's sample has %d sheets, and another would be a second chance.", record.sheets
    )
    return record
