"""`render --reference-model`: real reference images, checked by the judge, and the scaffolds made from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from curation.backends.protocol import ImageRequest
from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.images import ImageInfo
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.evaluate.engine.executor import Job, Plan, run_plan
from curation.evaluate.engine.locks import Redo, is_claimed
from curation.evaluate.engine.outcomes import (
    ELSEWHERE,
    FLAGGED,
    IN_ANOTHER_RUN,
    MISSING,
    REDO,
    STALE,
    RunResult,
    Skipped,
)
from curation.evaluate.engine.retries import RETRIES, TIMEOUT, RunOptions, Sender
from curation.evaluate.generation.image_request import LOST, Destination, Generation
from curation.evaluate.judging.options import choose_judge
from curation.evaluate.judging.reference_checks import check_reference, statements, unchecked
from curation.evaluate.records import now, seed_for
from curation.evaluate.selection import Names, chosen_cases, runnable_model
from curation.model.case import Case
from curation.model.config import JudgeConfig, ModelConfig
from curation.model.prompts import REFERENCE
from curation.model.references import GENERATED, SKETCH, SUPPLIED, Reference, load_reference, store_reference
from curation.model.results import Results
from curation.model.settings import PROMPT_ONLY
from curation.model.sheets import DONE, FAILED, REFUSED, UNKNOWN
from curation.model.workspace import Workspace
from curation.render.scaffold import write_scaffold

_UNCHECKED = "unchecked"
_LEFT_ALONE = {
    UNKNOWN: LOST,
    REFUSED: "the model refused; name another, or --redo-failed asks again",
    FLAGGED: "it failed its checks; --redo-failed makes another",
}


def generate_references(
    workspace: Workspace,
    model: str,
    *,
    judge: str | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    price: float | None = None,
    cases: Names = (),
    domains: Names = (),
    redo: bool = False,
    redo_failed: bool = False,
    redo_unknown: bool = False,
    limit: int | None = None,
    dry_run: bool = False,
    max_cost: float | None = None,
    concurrency: int | None = None,
    timeout: float = TIMEOUT,
    retries: int = RETRIES,
    scheduler: str | None = None,
) -> RunResult:
    """Have `model` draw a reference for each case that has none, a sketch or a stale one, and make its scaffold.

    The judge checks each against the t1 predicates, into `reference_qc.json`, and one that fails is flagged.
    `redo_failed` replaces those and asks again after a refusal; `redo` replaces every generated reference. A supplied
    one is never replaced. The judge's options are those of `judge`, and the others those of `generate`.
    """
    options = RunOptions(limit, dry_run, max_cost, concurrency, timeout, retries, scheduler)
    checker = choose_judge(workspace.config, judge, base_url, api_key_env, price)
    artist, results = runnable_model(workspace.config, model), Results(workspace)
    chosen = chosen_cases(results, cases, domains)
    plan = Plan(redo=Redo.of(workspace, (f"reference/{case.id}" for case in chosen)) if redo else None)
    on_request = {UNKNOWN: redo_unknown, REFUSED: redo_failed, FLAGGED: redo_failed}
    maker = _Maker(results, artist, checker, plan.redo, on_request, now())
    for case in chosen:
        maker.add(plan, case)
    return run_plan(workspace, plan, options, "Making references")


@dataclass(frozen=True)
class _Maker:
    """A request that has given no image yet has a record beside the reference, as a sheet's would."""

    results: Results
    model: ModelConfig
    judge: JudgeConfig
    redo: Redo | None
    on_request: Mapping[str, bool]
    began: str

    def add(self, plan: Plan, case: Case) -> None:
        lock = f"reference/{case.id}"
        busy = is_claimed(self.results.workspace, lock)
        state, due = self._state(case)
        if due or busy:
            services = (self.judge,) if state == _UNCHECKED else (self.model, self.judge)
            reason = state if due else IN_ANOTHER_RUN
            plan.jobs.append(Job(case.id, lock, reason, services, partial(self._work, case)))
        elif state == DONE:
            plan.up_to_date += 1
        else:
            plan.skipped.append(Skipped(case.id, _LEFT_ALONE[state]))

    def _state(self, case: Case) -> tuple[str, bool]:
        """Where the case stands on disk now, and whether this run should act on that."""
        reference = load_reference(self.results.workspace, case.id)
        if reference and reference.kind == SUPPLIED:
            return DONE, False
        made = reference.qc.get("generation", {}).get("time", "") if reference else ""
        request = self._open_request(case, made)
        time = request.get("time", made)
        if request.get("status") == FAILED:
            return FAILED, True
        if not request and (reference is None or reference.kind == SKETCH):
            return MISSING, True
        if self.redo and self.redo.covers(time):
            return REDO, True
        state = request["status"] if request else self._state_of_generated(case, reference)
        return state, state in (STALE, _UNCHECKED) or (self.on_request.get(state, False) and time < self.began)

    def _state_of_generated(self, case: Case, reference: Reference | None) -> str:
        assert reference is not None
        if reference.qc.get("inputs") != self.results.reference_inputs(case):
            return STALE
        if [check["name"] for check in reference.qc["checks"] if check["passed"] is not None] != statements(case):
            return _UNCHECKED
        return FLAGGED if reference.failed else DONE

    def _open_request(self, case: Case, made: str) -> Mapping[str, Any]:
        """The record of a request that is newer than the reference, if it is one that this run would repeat."""
        workspace = self.results.workspace
        path = workspace.contained(workspace.reference_request_path(case.id))
        record = require_valid(load_json(path), "generation") if path.is_file() else {}
        same = record.get("inputs") == self.results.reference_inputs(case) and record["model"] == self.model.id
        return record if same and record.get("time", "") > made else {}

    def _work(self, case: Case, sender: Sender) -> tuple[str, str]:
        state, due = self._state(case)
        if not due:
            return (ELSEWHERE, "") if state == DONE else (state, _LEFT_ALONE[state])
        if state != _UNCHECKED and (outcome := self._draw(case, state, sender))[0] != DONE:
            return outcome
        return self._check(case, sender)

    def _draw(self, case: Case, state: str, sender: Sender) -> tuple[str, str]:
        workspace, inputs = self.results.workspace, self.results.reference_inputs(case)
        path = workspace.contained(workspace.reference_request_path(case.id))
        head = {"format_version": FORMAT_VERSION, "setting": PROMPT_ONLY, "model": self.model.id, "case_id": case.id}

        def make_room() -> None:
            if state != FAILED and path.is_file():
                workspace.supersede(path)

        def store_record(status: str, details: Mapping[str, Any]) -> None:
            write_file(path, dump_json({**head, "status": status, **details}))

        def store_image(image: bytes, info: ImageInfo, details: Mapping[str, Any]) -> None:
            facts = {"checks": unchecked(case), "inputs": inputs, "model": self.model.id, "generation": details}
            store_reference(workspace, case, image, info.suffix, GENERATED, **facts)
            path.unlink()

        destination = Destination(f"references/{case.id}", make_room, store_record, store_image)
        # With the old seed, an open model would draw the failed picture again.
        old = load_reference(workspace, case.id)
        seed = seed_for(case.first_id + (old.sha256 if old and old.kind == GENERATED else ""))
        request = ImageRequest(self.results.prompts.text(case, REFERENCE), None, seed, sender.options.timeout)
        known = {"inputs": inputs, "reason": REDO if state in (FLAGGED, REFUSED) else state}
        return Generation(workspace, self.model, destination, known).run(sender, request)

    def _check(self, case: Case, sender: Sender) -> tuple[str, str]:
        workspace = self.results.workspace
        reference = load_reference(workspace, case.id)
        if reference is None or reference.kind != GENERATED:
            return ELSEWHERE, ""
        write_scaffold(workspace, case.id, reference)
        answer = check_reference(sender, self.judge, case, self.results.prompts.text(case, REFERENCE), reference)
        checks = answer.value or unchecked(case)
        qc = {**reference.qc, "checks": checks, "check": {"judge": self.judge.name, **answer.provenance()}}
        with workspace.lock():
            if load_reference(workspace, case.id) == reference:
                write_file(workspace.reference_qc_path(case.id), dump_json(qc), durable=True)
        if failed := [check["name"] for check in checks if check["passed"] is False]:
            return FLAGGED, f"it failed: {'; '.join(failed)}"
        return answer.outcome
