"""`judge`: one verdict for each sheet."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from pathlib import Path

from curation.core.errors import ImageTimeError
from curation.core.names import listed
from curation.core.text import plural, some
from curation.evaluate.engine.executor import run_tasks
from curation.evaluate.engine.outcomes import Outcome, Reason, RunResult
from curation.evaluate.engine.planner import Planner, Redo
from curation.evaluate.engine.task import Surprise, TaskProgress, TaskState
from curation.evaluate.judging.batches.export import BatchPlan, export_batch
from curation.evaluate.judging.batches.records import SubmittedBatch, items_of, submitted_batches
from curation.evaluate.judging.batches.replies import import_batch
from curation.evaluate.judging.batches.submit import BatchRun
from curation.evaluate.judging.build_request import VerdictRequest
from curation.evaluate.judging.scoring_task import Scorer, ScoringTask
from curation.evaluate.options import ScoringOptions, takes_options
from curation.evaluate.selection import chosen_sheets, sheet_problem
from curation.places.workspace import Results
from curation.store.items import Item
from curation.store.protocol import JudgeProtocol
from curation.store.sheets import Sheet
from curation.store.snapshot import VERDICT_KINDS
from curation.store.verdicts import Verdict, load_verdict, store_verdict

_FOR_LIVE_REQUESTS = ("attempts", "concurrency", "scheduler")
_FOR_SERVERS = ("base_url", "api_key_env", "timeout", "retries")

_log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class VerdictOptions(ScoringOptions):
    checklist: bool = False
    redo: bool = False
    export_batch: str | os.PathLike[str] | None = None
    import_batch: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None = None
    batch: bool = False
    batch_tokens: int | None = None


@takes_options(VerdictOptions)
def judge(options: VerdictOptions) -> RunResult:
    """Score each current sheet that has no verdict from this judge, or a stale one.

    `judge` is `PROVIDER/MODEL`, and defaults to the one in `imagetime.yaml`. `base_url` is any OpenAI-compatible
    server, which gets only the key in the variable `api_key_env`. `price` is US dollars a verdict. `judge_prompt` is a
    file to use in place of the workspace's prompt, and makes this a judge of another name. A sheet that has a score
    under the name in `judge.same_as` counts as judged.

    With `checklist`, the judge answers a few closed questions about each sheet instead, which it passes or fails.

    A run that would redo verdicts after an edit, or that names no judge and would score what another judge has scored,
    raises `ImageTimeError` unless it has `yes` or `max_cost`.

    A sheet with no usable reply after `attempts` is stored as unscored, with the raw text. `redo_unscored` asks for
    those again, and `redo` for every verdict. The other options are those of `generate`.

    Three options replace live requests, and return a `BatchResult`. `export_batch` is a folder for the requests, in
    OpenAI's batch format. `import_batch` is one or more files of replies to them, or folders of such files. `batch`
    collects what OpenAI's Batch API has finished, and submits what is due. A batch counts as half of `price`.
    `batch_tokens` is the most prompt tokens that may be queued at once, or that an exported file may hold.
    """
    if (options.export_batch is not None) + (options.import_batch is not None) + options.batch > 1:
        raise ImageTimeError("Give only one of --export-batch, --import-batch and --batch.")
    if (given := options.import_batch) is not None:
        unused = (each.name for each in fields(options) if each.name not in ("workspace", "import_batch", "dry_run"))
        options.warn_unused(unused, "with --import-batch, which stores each reply as it was requested")
        paths = listed(given)
        return import_batch(
            Results.for_writing(options.workspace, dry_run=options.dry_run), map(Path, paths), dry_run=options.dry_run
        )
    workspace, results = options.workspace, Results.for_writing(options.workspace, dry_run=options.dry_run)
    scorer = Scorer.of(options, results, checklist=options.checklist)
    waiting = [batch for batch in submitted_batches(workspace) if not batch.is_collected]
    _warn_of_batches(batch for batch in waiting if batch.record.judge != scorer.name)
    waiting = [batch for batch in waiting if batch.is_of(scorer)]
    if not (sheets := chosen_sheets(results, options)) and not (options.batch and waiting):
        raise ImageTimeError("There are no such sheets. Make some with `imagetime generate`, or `imagetime import`.")
    if not options.dry_run:
        scorer.store_prompt(workspace)
    submitted = set() if options.batch else items_of(waiting)
    stored: dict[Item, list[Verdict]] = defaultdict(list)
    for verdict in results.iter_checklists() if options.checklist else results.verdicts:
        is_by_people = verdict.is_ratings or (options.checklist and not verdict.provenance.time)
        if not is_by_people and (not (options.judge or options.judge_prompt) or verdict.judge == scorer.name):
            stored[verdict.item].append(verdict)
    tasks = {x.item: VerdictTask(results, scorer, x, stored[x.item], in_batch=x.item in submitted) for x in sheets}
    redo = (
        Redo.of(options, (f"{'checklist/' * options.checklist}{scorer.name}/{item}" for item in tasks))
        if options.redo
        else None
    )
    if not redo:
        _warn_of_other_parameters(results, scorer)
    planner = Planner(redo, {TaskProgress.UNSCORED: options.redo_unscored})
    if options.export_batch is not None:
        options.warn_unused((*_FOR_LIVE_REQUESTS, *_FOR_SERVERS), "with --export-batch, which sends nothing")
        return export_batch(
            BatchPlan(tasks, scorer, planner, options), Path(options.export_batch), options.batch_tokens
        )
    if options.batch:
        options.warn_unused(_FOR_LIVE_REQUESTS, "with --batch")
        return BatchRun(results, scorer, options, options.batch_tokens).run(tasks, planner)
    options.warn_unused(["batch_tokens"], "without --batch or --export-batch")
    result = run_tasks(tasks.values(), planner, options, "Judging")
    if len(models := sorted({task.answered_by for task in tasks.values() if task.answered_by})) > 1:
        _log.warning("Different models have answered as %s: %s.", scorer.name, ", ".join(models))
    return result


def _warn_of_other_parameters(results: Results, scorer: Scorer) -> None:
    now = scorer.protocol
    current = results.current_verdicts if scorer.prompt else results.current_checklists
    own = (x for x in current if x.judge == scorer.name and x.has_result)
    if other := [x for x in own if (protocol := x.provenance.protocol) and "parameters" in protocol.differences(now)]:
        _log.warning(
            "%s of %s had other judge.parameters, so new ones are ranked apart from them. Put the old parameters back, "
            "or judge those models again with --redo.",
            plural(len(other), "stored verdict"),
            some(sorted({x.item.model for x in other}), 3),
        )


def _warn_of_batches(batches: Iterable[SubmittedBatch]) -> None:
    for batch in batches:
        _log.warning(
            "A batch of %s is waiting for %s. Collect it by %s with `judge%s --batch --judge PROVIDER/%s`.",
            plural(len(batch.record.requests), "request"),
            batch.record.judge,
            batch.collect_by,
            " --checklist" * batch.record.checklist,
            batch.record.provider_model,
        )


class VerdictTask(ScoringTask):
    """One judge's verdict on a stored sheet.

    `earlier` are the item's verdicts by any judge that the user may have meant. `in_batch` says that a submitted batch
    has asked for this one already.
    """

    def __init__(
        self, results: Results, scorer: Scorer, sheet: Sheet, earlier: list[Verdict], *, in_batch: bool
    ) -> None:
        self._results, self.scorer, self._sheet = results, scorer, sheet
        self._earlier, self._in_batch = earlier, in_batch
        self.case = results.cases[sheet.item.case_id]
        self.name, self.key = str(sheet.item), f"{scorer.kind}/{scorer.name}/{sheet.item}"

    def surprises(self, reason: Reason) -> Iterator[Surprise]:
        current = [verdict for verdict in self._earlier if not self.why_stale(verdict)]
        edited = [verdict for verdict in self._earlier if verdict not in current and self._is_of_this_sheet(verdict)]
        if reason is Reason.STALE:
            edited = [verdict for verdict in edited if verdict.judge == self.scorer.name]
        if edited and reason in (Reason.STALE, Reason.MISSING):
            yield Surprise.REDO_AFTER_EDIT
        if reason in (Reason.STALE, Reason.MISSING) and any(
            x.has_result and x.judge != self.scorer.name for x in current
        ):
            yield Surprise.JUDGED_BY_ANOTHER
        if any(verdict.is_table_row and verdict.judge == self.scorer.name for verdict in current):
            yield Surprise.VOIDS_IMPORTED

    def _is_of_this_sheet(self, verdict: Verdict) -> bool:
        """If not, it was made stale by a new sheet, which the user has asked for."""
        is_redrawn = "" < verdict.provenance.time < self._sheet.record.time
        return verdict.provenance.sheet == self._sheet.sha256 and not is_redrawn

    def state(self) -> TaskState:
        return self.state_of(self._results.verdict(self.scorer.name, self._sheet.item, self.scorer.kind))

    def state_of(self, verdict: Verdict | None) -> TaskState:
        if self._in_batch:
            flags = "--batch" if self.scorer.prompt else "--checklist --batch"
            return TaskState(blocked=f"it is in a submitted batch; `imagetime judge {flags}` collects it")
        if problem := sheet_problem(self._results, self._sheet):
            return TaskState(blocked=problem)
        state = super().state_of(verdict)
        return TaskState(TaskProgress.DONE) if state == TaskState() and self._has_imported_score() else state

    def _has_imported_score(self) -> bool:
        """Whether the scores that `judge.same_as` names have one for this sheet, which would outrank a new one."""
        prompt, same_as, equal = self.scorer.prompt, self._results.same_as, self._results.equal_texts
        if not (prompt and same_as) or self.scorer.judge.name != same_as.judge:
            return False
        verdict = self._results.verdict(same_as.ranking, self._sheet.item)
        if not (verdict and verdict.scores and (protocol := verdict.provenance.protocol)) or self.why_stale(verdict):
            return False
        return not equal.protocol(protocol).differences(equal.protocol(JudgeProtocol.of(prompt.hashes)))

    def load(self) -> Verdict | None:
        return load_verdict(
            self._results.workspace, self.scorer.name, self._sheet.item, VERDICT_KINDS[self.scorer.kind]
        )

    def why_stale(self, verdict: Verdict) -> str | None:
        return self._results.why_stale(verdict)

    def build_request(self) -> VerdictRequest | Outcome:
        return self.scorer.request_for(self._results, self._sheet)

    def store(self, body: Mapping[str, object], provenance: Mapping[str, object]) -> None:
        """A current score gives way only to another score."""
        workspace, same_as = self._results.workspace, self._results.same_as
        if not body and (old := self.load()) and old.has_result and not self.why_stale(old):
            return
        if same_as and same_as.judge == self.scorer.judge.name:
            same_as.store(workspace)
        store_verdict(workspace, self.scorer.name, self._sheet.item, body, provenance)
