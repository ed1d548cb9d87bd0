"""The task of having a judge score one picture, which `judge` and `calibrate` share."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from curation.cases.case import Case
from curation.core.names import safe_name
from curation.evaluate.engine.outcomes import Outcome, Reason
from curation.evaluate.engine.retries import RequestSender
from curation.evaluate.engine.task import Task, TaskProgress, TaskState
from curation.evaluate.judging.answer import JudgeAnswer
from curation.evaluate.judging.build_request import VerdictRequest
from curation.evaluate.judging.parse_reply import JsonObject, parse_verdict
from curation.evaluate.judging.send_request import ask_judge
from curation.evaluate.options import ScoringOptions
from curation.places.workspace import Results
from curation.store.config import JudgeConfig
from curation.store.judge_prompt import JudgePrompt
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class Scorer:
    """A judge with its prompt, and the name under which their verdicts are stored."""

    name: str
    judge: JudgeConfig
    prompt: JudgePrompt
    attempts: int

    @classmethod
    def of(cls, options: ScoringOptions, results: Results) -> "Scorer":
        judge, prompt = options.chosen_judge(), results.benchmark.chosen_judge_prompt(options.judge_prompt)
        return cls(safe_name(prompt.judge_name(judge.name), "judge"), judge, prompt, options.attempts)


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
        if verdict.scores and not stale:
            self.answered_by = verdict.provenance.answered_by
        progress = TaskProgress.DONE if verdict.scores else TaskProgress.UNSCORED
        return TaskState(progress, verdict.provenance.time, stale)

    def services(self, reason: Reason) -> tuple[JudgeConfig]:
        return (self.scorer.judge,)

    def run(self, sender: RequestSender, reason: Reason) -> Outcome:
        if isinstance(request := self.build_request(), Outcome):
            return request
        parse = partial(parse_verdict, rubric=request.rubric, applicable=request.applicable)
        answer = ask_judge(sender, self.scorer.judge, request.chat, parse, self.scorer.attempts)
        return self.finish(request.inputs, answer)

    def finish(self, inputs: Mapping[str, str | None], answer: JudgeAnswer[JsonObject]) -> Outcome:
        """Store an answer, keyed on the `inputs` of the request that it answers."""
        if answer.value or answer.unusable:
            self.store(answer.value or {}, answer.verdict_provenance(self.scorer.prompt.label, inputs))
            self.answered_by = answer.answered_by if answer.value else None
        return answer.outcome(self.name)
