"""The task of having a judge score one picture, which `judge` and `calibrate` share."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from curation.cases.case import Case
from curation.core.names import safe_name
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus, Reason
from curation.evaluate.engine.sender import RequestSender
from curation.evaluate.engine.task import Task, TaskProgress, TaskState
from curation.evaluate.judging.answer import JudgeAnswer, ask_judge
from curation.evaluate.judging.build_request import VerdictRequest, build_checklist_request, build_verdict_request
from curation.evaluate.judging.parse_reply import JsonObject
from curation.evaluate.options import ScoringOptions
from curation.evaluate.records import recorded_parameters
from curation.places.workspace import Results
from curation.store.config import JudgeConfig
from curation.store.judge_prompt import JudgePrompt
from curation.store.protocol import JudgeProtocol
from curation.store.sheets import Sheet
from curation.store.snapshot import Kind
from curation.store.verdicts import Verdict
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class Scorer:
    """A judge with its `prompt`, and the name under which their verdicts are stored. None asks the checklist."""

    name: str
    judge: JudgeConfig
    prompt: JudgePrompt | None
    attempts: int

    @classmethod
    def of(cls, options: ScoringOptions, results: Results, *, checklist: bool = False) -> "Scorer":
        judge = options.chosen_judge()
        if checklist:
            options.warn_unused(["judge_prompt"], "with --checklist, whose questions are in checklist.yaml")
            return cls(judge.name, judge.for_checklists if options.price is None else judge, None, options.attempts)
        prompt = results.benchmark.chosen_judge_prompt(options.judge_prompt)
        return cls(safe_name(prompt.judge_name(judge.name), "judge"), judge, prompt, options.attempts)

    @property
    def kind(self) -> Kind:
        return Kind.VERDICT if self.prompt else Kind.CHECKLIST

    @property
    def label(self) -> str | None:
        return self.prompt.label if self.prompt else None

    @property
    def protocol(self) -> JudgeProtocol:
        """Of the verdicts that it would give now."""
        hashes = self.prompt.hashes if self.prompt else dict.fromkeys(("judge_prompt", "rubric"))
        return JudgeProtocol.of(hashes, recorded_parameters(self.judge))

    def store_prompt(self, workspace: Workspace) -> None:
        if self.prompt:
            self.prompt.store(workspace)

    def request(self, results: Results, case: Case, setting: str, sheet: Path) -> VerdictRequest:
        if self.prompt:
            request = build_verdict_request(results, self.prompt, case, setting, sheet)
        else:
            request = build_checklist_request(results, case, sheet)
        results.keep_sent_texts(case, setting, request.inputs, self.label)
        return request

    def request_for(self, results: Results, sheet: Sheet) -> VerdictRequest | Outcome:
        """For a stored sheet, or the outcome if it is no longer the one that was planned for."""
        assert sheet.path is not None
        request = self.request(results, results.cases[sheet.item.case_id], sheet.item.setting, sheet.path)
        if request.inputs["sheet"] != sheet.sha256:
            return Outcome(str(sheet.item), OutcomeStatus.FAILED, "the sheet changed during the run")
        return request


class ScoringTask(Task):
    """One verdict. A subclass says which picture it is about, and where it is kept.

    `answered_by` is the model that the server named in the current verdict, once that has been read or made.
    """

    case: Case
    scorer: Scorer
    answered_by: str | None = None

    @abstractmethod
    def load(self) -> Verdict | None: ...

    @abstractmethod
    def why_stale(self, verdict: Verdict) -> str | None: ...

    @abstractmethod
    def build_request(self) -> VerdictRequest | Outcome:
        """The request, or the outcome if none can be made."""

    @abstractmethod
    def store(self, body: Mapping[str, object], provenance: Mapping[str, object]) -> None: ...

    def advice(self, progress: TaskProgress) -> str | None:
        return "no reply was usable; --redo-unscored asks again" if progress is TaskProgress.UNSCORED else None

    def read_state(self) -> TaskState:
        return self.state_of(self.load())

    def state_of(self, verdict: Verdict | None) -> TaskState:
        if verdict is None or verdict.is_table_row or verdict.provenance.interrupted:
            return TaskState()
        stale = self.why_stale(verdict)
        if verdict.has_result and not stale:
            self.answered_by = verdict.provenance.answered_by
        progress = TaskProgress.DONE if verdict.has_result else TaskProgress.UNSCORED
        return TaskState(progress, verdict.provenance.time, stale)

    def services(self, reason: Reason) -> tuple[JudgeConfig]:
        return (self.scorer.judge,)

    def run(self, sender: RequestSender, reason: Reason) -> Outcome:
        if isinstance(request := self.build_request(), Outcome):
            return request
        answer = ask_judge(sender, self.scorer.judge, request.chat, request.parse, self.scorer.attempts)
        return self.finish(request.inputs, answer)

    def finish(self, inputs: Mapping[str, str | None], answer: JudgeAnswer[JsonObject]) -> Outcome:
        """Store an answer, keyed on the `inputs` of the request that it answers."""
        if answer.value or answer.unusable:
            self.store(answer.value or {}, answer.verdict_provenance(self.scorer.label, inputs))
            self.answered_by = answer.answered_by if answer.value else None
        return answer.outcome(self.name)
