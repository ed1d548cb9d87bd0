"""`render --reference-model`: real reference images, checked by the judge, and the scaffolds made from them."""

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass

from curation.backends.calls import Service
from curation.backends.protocol import ImageRequest
from curation.cases.case import Case
from curation.cases.settings import PROMPT_ONLY, REFERENCE
from curation.core.documents import load_json
from curation.core.files import dump_json, write_file
from curation.core.images import ImageInfo
from curation.core.schemas import FORMAT_VERSION, require_valid
from curation.evaluate.engine.executor import run_tasks
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus, Reason, RunResult
from curation.evaluate.engine.planner import Planner, Redo
from curation.evaluate.engine.sender import RequestSender
from curation.evaluate.engine.task import Surprise, Task, TaskProgress, TaskState
from curation.evaluate.generation.image_request import OUTCOME_UNKNOWN, ImageGeneration, KnownFields
from curation.evaluate.judging.reference_checks import check_reference, statements, unchecked
from curation.evaluate.options import JudgeOptions, takes_options
from curation.evaluate.records import seed_for
from curation.evaluate.selection import chosen_cases, runnable_model
from curation.places.workspace import Results
from curation.render.scaffold import write_scaffold
from curation.store.config import JudgeConfig, ModelConfig
from curation.store.references import Reference, ReferenceKind, ReferenceStatus, load_reference, store_reference

_ADVICE = {
    TaskProgress.UNKNOWN: OUTCOME_UNKNOWN,
    TaskProgress.REFUSED: "the model refused; name another, or --redo-failed asks again",
    TaskProgress.FLAGGED: "it failed its checks or was rejected; --redo-failed makes another",
}


@dataclass(frozen=True)
class ReferenceOptions(JudgeOptions):
    model: str
    _: KW_ONLY
    redo: bool = False
    redo_failed: bool = False
    redo_unknown: bool = False


@takes_options(ReferenceOptions)
def generate_references(options: ReferenceOptions) -> RunResult:
    """Have `model` draw a reference for each case that has none, a sketch or a stale one, and make its scaffold.

    The judge checks each against the t1 predicates, into `reference_qc.json`, and one that fails is flagged.
    `redo_failed` replaces those and any that a person rejected, and asks again after a refusal. `redo` replaces every
    generated reference that nobody approved. A supplied one is replaced only once it is rejected.
    The judge's options are those of `judge`, and the others those of `generate`.
    """
    workspace, judge = options.workspace, options.chosen_judge()
    model, results = (
        runnable_model(workspace.config, options.model),
        Results.for_writing(workspace, dry_run=options.dry_run),
    )
    cases = chosen_cases(results, options.cases, options.domains, options.case_set)
    tasks = [ReferenceTask(results, model, judge, case) for case in cases]
    redo = Redo.of(options, (task.key for task in tasks)) if options.redo else None
    failed = dict.fromkeys((TaskProgress.REFUSED, TaskProgress.FLAGGED), options.redo_failed)
    planner = Planner(redo, {TaskProgress.UNKNOWN: options.redo_unknown, **failed})
    return run_tasks(tasks, planner, options, "Making references")


class ReferenceTask(Task):
    """One case's reference, drawn and then checked. A request that has given no image has a record beside it."""

    case: Case

    def __init__(self, results: Results, model: ModelConfig, judge: JudgeConfig, case: Case) -> None:
        self._results, self._workspace = results, results.workspace
        self._model, self._judge, self.case = model, judge, case
        self._request_path = self._workspace.contained(self._workspace.reference_request_path(case.id))
        self.name, self.key = case.id, f"reference/{case.id}"
        self._reasons: list[str] = []

    def advice(self, progress: TaskProgress) -> str | None:
        return _ADVICE.get(progress)

    def state(self) -> TaskState:
        return self._state(self._results.reference(self.case.id))

    def read_state(self) -> TaskState:
        return self._state(load_reference(self._workspace, self.case.id))

    def _state(self, reference: Reference | None) -> TaskState:
        status = self._results.reference_status(self.case, reference) if reference else None
        is_supplied = reference and reference.kind == ReferenceKind.SUPPLIED
        if status is ReferenceStatus.APPROVED or (is_supplied and status is not ReferenceStatus.REJECTED):
            return TaskState(TaskProgress.DONE, permanent=True)
        made = str(reference.record.generation.time) if reference else ""
        request = self._request_state()
        if reference is None or reference.kind == ReferenceKind.SKETCH:
            return request or TaskState()
        # A failed request for another picture leaves this one as it was.
        if request and request.time > made and request.progress is not TaskProgress.FAILED:
            return request
        stale = None if is_supplied else self._results.why_stale(reference)
        if reference.failed or status is ReferenceStatus.REJECTED:
            return TaskState(TaskProgress.FLAGGED, made, stale)
        answered = [check.name for check in reference.record.checks if check.passed is not None]
        return TaskState(
            TaskProgress.DONE if answered == statements(self.case) else TaskProgress.UNCHECKED, made, stale
        )

    def _request_state(self) -> TaskState | None:
        """The state of the last request that gave no image, if this run would send the same one."""
        if not self._request_path.is_file():
            return None
        record = require_valid(load_json(self._request_path), "generation")
        if record["model"] != self._model.id or record.get("inputs") != self._results.reference_inputs(self.case):
            return None
        return TaskState(TaskProgress(record["status"]), record.get("time", ""))

    def surprises(self, reason: Reason) -> Iterator[Surprise]:
        if reason is Reason.STALE:
            yield Surprise.REDO_AFTER_EDIT

    def services(self, reason: Reason) -> tuple[Service, ...]:
        return (self._judge,) if reason is Reason.UNCHECKED else (self._model, self._judge)

    def run(self, sender: RequestSender, reason: Reason) -> Outcome:
        prompt = self._results.prompts.text(self.case, REFERENCE)
        drawn = None if reason is Reason.UNCHECKED else self._draw(sender, prompt, reason)
        return drawn if drawn and drawn.status is not OutcomeStatus.DONE else self._check(sender, prompt)

    def _draw(self, sender: RequestSender, prompt: str, reason: Reason) -> Outcome:
        workspace, case = self._workspace, self.case
        # With the old seed, an open model would draw the failed picture again.
        old = load_reference(workspace, case.id)
        seed = seed_for(case.first_id + (old.sha256 if old and old.kind == ReferenceKind.GENERATED else ""))
        recorded_reason = Reason.REDO if reason in (Reason.FLAGGED, Reason.REFUSED) else reason
        known = KnownFields(inputs=self._results.reference_inputs(case), reason=recorded_reason)
        generation = ImageGeneration(workspace, self._model, self, f"references/{case.id}", known)
        self._results.keep_sent_texts(case, REFERENCE, known["inputs"])
        self._reasons = self._results.approvals.reasons(case, self._results.history.first_id(case.id))
        if self._reasons:
            prompt += "\nAn earlier picture was rejected for this, so avoid it:\n" + "".join(
                f"- {x}\n" for x in self._reasons
            )
        return generation.run(sender, ImageRequest(prompt, None, seed, sender.timeout))

    def _check(self, sender: RequestSender, prompt: str) -> Outcome:
        workspace, case = self._workspace, self.case
        reference = load_reference(workspace, case.id)
        if reference is None or reference.kind != ReferenceKind.GENERATED:
            return Outcome(self.name, OutcomeStatus.ELSEWHERE)
        write_scaffold(workspace, case.id, reference)
        answer = check_reference(sender, self._judge, case, prompt, reference.path)
        checks = answer.value or unchecked(case)
        qc = {**reference.qc, "checks": checks, "check": {"judge": self._judge.name, **answer.provenance()}}
        with workspace.lock():
            if load_reference(workspace, case.id) == reference:
                write_file(workspace.reference_qc_path(case.id), dump_json(qc), durable=True)
        if failed := [check["name"] for check in checks if check["passed"] is False]:
            return Outcome(self.name, OutcomeStatus.FLAGGED, f"it failed: {'; '.join(failed)}")
        return answer.outcome(self.name)

    def begin(self) -> None:
        if self._request_path.is_file() and load_json(self._request_path).data.get("status") != TaskProgress.FAILED:
            self._workspace.supersede(self._request_path)

    def store_record(self, status: str, details: Mapping[str, object]) -> None:
        head = {"format_version": FORMAT_VERSION, "setting": PROMPT_ONLY, "model": self._model.id, "case_id": self.name}
        write_file(self._request_path, dump_json({**head, "status": status, **details}))

    def store_image(self, image: bytes, info: ImageInfo, details: Mapping[str, object]) -> None:
        details = {**details, "told_to_avoid": self._reasons} if self._reasons else details
        facts = {"checks": unchecked(self.case), "inputs": details["inputs"], "model": self._model.id}
        store_reference(
            self._workspace, self.case, image, info.suffix, ReferenceKind.GENERATED, **facts, generation=details
        )
        self._request_path.unlink()
