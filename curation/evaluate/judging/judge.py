"""`judge`: one verdict for each sheet."""

import logging
import os
from dataclasses import dataclass, field
from functools import partial

from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_bytes
from curation.core.images import read_image_bytes
from curation.evaluate.engine.executor import Job, Plan, run_plan
from curation.evaluate.engine.locks import Redo
from curation.evaluate.engine.outcomes import ELSEWHERE, MISSING, REDO, STALE, RunResult, Skipped
from curation.evaluate.engine.retries import RETRIES, TIMEOUT, RunOptions, Sender
from curation.evaluate.judging.build_request import Assessor
from curation.evaluate.judging.options import choose_judge
from curation.evaluate.judging.send_request import ATTEMPTS, require_attempts
from curation.evaluate.records import now
from curation.evaluate.selection import Names, chosen_sheets
from curation.model.judge_prompt import JudgePrompt
from curation.model.references import SKETCH
from curation.model.results import Results
from curation.model.settings import uses_scaffold
from curation.model.sheets import FAILED, Sheet
from curation.model.verdicts import UNSCORED, Verdict, load_verdict, store_verdict
from curation.model.workspace import Workspace

NO_USABLE_REPLY = "no reply was usable; --redo-unscored asks again"

_log = logging.getLogger(__name__)


def judge(
    workspace: Workspace,
    *,
    judge: str | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    price: float | None = None,
    judge_prompt: str | os.PathLike[str] | None = None,
    attempts: int = ATTEMPTS,
    models: Names = (),
    settings: Names = (),
    cases: Names = (),
    domains: Names = (),
    redo: bool = False,
    redo_unscored: bool = False,
    limit: int | None = None,
    dry_run: bool = False,
    max_cost: float | None = None,
    concurrency: int | None = None,
    timeout: float = TIMEOUT,
    retries: int = RETRIES,
    scheduler: str | None = None,
) -> RunResult:
    """Score each current sheet that has no verdict from this judge, or a stale one.

    `judge` is `PROVIDER/MODEL`, and defaults to the one in `imagetime.yaml`. `base_url` is any OpenAI-compatible
    server, which gets only the key in the variable `api_key_env`. `price` is US dollars a verdict. `judge_prompt` is a
    file to use in place of the workspace's prompt, and makes this a judge of another name.

    A sheet with no usable reply after `attempts` is stored as unscored, with the raw text. `redo_unscored` asks for
    those again, and `redo` for every verdict. The other options are those of `generate`.
    """
    options = RunOptions(limit, dry_run, max_cost, concurrency, timeout, retries, scheduler)
    chosen = choose_judge(workspace.config, judge, base_url, api_key_env, price)
    prompt, results = JudgePrompt.load(workspace, judge_prompt), Results(workspace)
    assessor = Assessor(results, chosen, prompt, require_attempts(attempts))
    if not (sheets := chosen_sheets(results, models, settings, cases, domains)):
        raise ImageTimeError("There are no such sheets. Make some with `imagetime generate`, or `imagetime import`.")
    if not dry_run:
        prompt.store(workspace)
    names = (f"{assessor.name}/{sheet.item}" for sheet in sheets)
    plan = Plan(redo=Redo.of(workspace, names) if redo else None)
    judging = _Judging(assessor, plan.redo, redo_unscored, now())
    for sheet in sheets:
        judging.add(plan, sheet)
    result = run_plan(workspace, plan, options, "Judging")
    if len(answerers := sorted(filter(None, set(judging.answered_by.values())))) > 1:
        _log.warning("Different models have answered as %s: %s.", assessor.name, ", ".join(answerers))
    return result


def why_not_judged(results: Results, sheet: Sheet) -> str | None:
    """Why a verdict on this sheet would be worthless."""
    if why := results.why_sheet_is_stale(sheet):
        return f"the sheet is stale, as {why}; run `imagetime generate`"
    if uses_scaffold(sheet.item.setting):
        reference = results.reference(sheet.item.case_id)
        if reference is None or reference.kind == SKETCH:
            return "the reference that it was made from is missing; import it"
    return None


@dataclass(frozen=True)
class _Judging:
    assessor: Assessor
    redo: Redo | None
    redo_unscored: bool
    began: str
    answered_by: dict[str, str | None] = field(default_factory=dict)

    def add(self, plan: Plan, sheet: Sheet) -> None:
        name = str(sheet.item)
        if problem := why_not_judged(self.assessor.results, sheet):
            plan.skipped.append(Skipped(name, problem))
            return
        verdict = self._stored(sheet)
        if reason := self._why_due(verdict):
            lock = f"verdict/{self.assessor.name}/{name}"
            plan.jobs.append(Job(name, lock, reason, (self.assessor.judge,), partial(self._work, sheet)))
        elif verdict and verdict.scores:
            plan.up_to_date += 1
            self.answered_by[name] = verdict.provenance.get("answered_by")
        else:
            plan.skipped.append(Skipped(name, NO_USABLE_REPLY))

    def _stored(self, sheet: Sheet) -> Verdict | None:
        return load_verdict(self.assessor.results.workspace, self.assessor.name, sheet.item)

    def _why_due(self, verdict: Verdict | None) -> str | None:
        if verdict is None or verdict.is_table_row or verdict.provenance.get("interrupted"):
            return MISSING
        if verdict.provenance.get("time", "") >= self.began:
            return None
        if self.redo and self.redo.covers(verdict.provenance.get("time")):
            return REDO
        if self.assessor.results.why_verdict_is_stale(verdict):
            return STALE
        return UNSCORED if verdict.scores is None and self.redo_unscored else None

    def _work(self, sheet: Sheet, sender: Sender) -> tuple[str, str]:
        if not self._why_due(self._stored(sheet)):
            return ELSEWHERE, ""
        assert sheet.path is not None
        item, results, image = sheet.item, self.assessor.results, read_image_bytes(sheet.path)
        if hash_bytes(image) != sheet.sha256:
            return FAILED, "the sheet changed during the run"
        answer, provenance = self.assessor.assess(sender, results.cases[item.case_id], item.setting, image, sheet.path)
        if answer.value or answer.unusable:
            store_verdict(results.workspace, self.assessor.name, item, answer.value or {}, provenance)
        if answer.value:
            self.answered_by[str(item)] = answer.answered_by
        return answer.outcome
