"""`review`: have a model look for what no rule can find in a concept."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

import jsonschema_rs

from curation.backends.calls import Service
from curation.backends.chat import ChatRequest
from curation.cases.briefing import specification
from curation.cases.case import Case
from curation.cases.compiler import compile_concept
from curation.cases.concept import concept_document, concept_from_document, load_concept_document
from curation.cases.settings import ACTION_ONLY
from curation.cases.source_file import SourceFile
from curation.core.errors import Finding, ImageTimeError, InputError, display_path
from curation.core.files import walk_files, write_file
from curation.core.names import listed
from curation.core.typed import plain, record_text
from curation.evaluate.drafting.prompts import filled, instructions, numbered
from curation.evaluate.engine.executor import run_tasks
from curation.evaluate.engine.outcomes import Outcome, Reason, RunResult
from curation.evaluate.engine.planner import Planner, Redo
from curation.evaluate.engine.sender import RequestSender
from curation.evaluate.engine.task import Task, TaskProgress, TaskState
from curation.evaluate.judging.answer import ask_judge
from curation.evaluate.judging.parse_reply import JsonObject, UnusableReply, one_answer
from curation.evaluate.judging.reply_schemas import strict_object
from curation.evaluate.options import ATTEMPTS, JudgeOptions, takes_options
from curation.evaluate.selection import chosen_cases
from curation.lint.discover import FileKind, kind_of
from curation.places.git import find_commit, read_commit
from curation.places.workspace import Results, WorkspaceBenchmark, concept_file, concept_paths
from curation.store.benchmark import Benchmark
from curation.store.config import JudgeConfig
from curation.store.records import now
from curation.store.reviews import Fault, Remark, StoredReview, concept_digest, read_review, review_folder
from curation.store.snapshot import Kind
from curation.store.workspace import Workspace

_LONGEST_TEXT = 600
_MOST_FINDINGS = 12
_TEXT = {"type": "string"}
_FINDING = {"kind": {**_TEXT, "enum": [*Fault]}, "line": {"type": "integer"}, "problem": _TEXT, "remedy": _TEXT}
_REPLY = strict_object(
    {
        "reading": _TEXT,
        "findings": {"type": "array", "items": strict_object(_FINDING), "maxItems": _MOST_FINDINGS},
        "restates_action": {"type": "boolean"},
    }
)


@dataclass(frozen=True)
class ConceptReview:
    """`predictions` say how a reader of the `action_only` prompt alone expects it to end."""

    path: str
    reviewer: str
    predictions: tuple[str, ...]
    restates_action: bool | None
    findings: tuple[Finding, ...]
    tokens: Mapping[str, int]


@dataclass(frozen=True)
class Reviewed:
    """Every chosen concept that has a review, new or stored. A model's findings do not make it less `ok`."""

    concepts: tuple[ConceptReview, ...]
    run: RunResult

    @property
    def ok(self) -> bool:
        return self.run.ok

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(finding for concept in self.concepts for finding in concept.findings)

    def to_json(self) -> dict[str, Any]:
        findings = [finding.to_json() for finding in self.findings]
        return {**plain(self), **self.run.to_json(), "run": self.run.to_json(), "findings": findings}


@dataclass(frozen=True)
class ReviewOptions(JudgeOptions):
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] = ()
    _: KW_ONLY
    since: str | None = None
    redo: bool = False


@takes_options(ReviewOptions)
def review(options: ReviewOptions) -> Reviewed:
    """Have the judge's model review concepts: files, folders or ids in `paths`, or those changed `since` a git ref.

    One request predicts the end from the `action_only` prompt alone, for each variant that ends in its own way. Another
    holds that against the demands, and looks for what is unfair or untrue. A review is kept until its concept changes,
    or `redo` is given. The other options are those of `judge`.
    """
    workspace, judge, benchmark = options.workspace, options.chosen_judge(), WorkspaceBenchmark(options.workspace)
    tasks = [ReviewTask(workspace, benchmark, judge, path) for path in _chosen_files(options, benchmark)]
    redo = Redo.of(options, (task.key for task in tasks)) if options.redo else None
    run = run_tasks(tasks, Planner(redo), options, "Reviewing")
    return Reviewed(tuple(filter(None, (task.result() for task in tasks))), run)


def _chosen_files(options: ReviewOptions, benchmark: Benchmark) -> list[Path]:
    workspace, given, files = options.workspace, options.paths, list[Path]()
    for path in map(Path, listed(given)):
        named = [path] if path.is_file() else [x for x in walk_files(path) if kind_of(x.name) is FileKind.CONCEPT]
        if not (named := named or list(filter(None, [concept_file(workspace, str(path))]))):
            raise ImageTimeError(f"{path} is no concept's file or id, and no folder that holds one.")
        files += (file.parent.resolve() / file.name for file in named)
    if listed(options.cases) or listed(options.domains) or options.case_set:
        chosen = [
            x.path
            for x in chosen_cases(Results(workspace), options.cases, options.domains, options.case_set)
            if not x.imported
        ]
        # A draft has no case yet, and is chosen by its folder.
        domains = () if listed(options.cases) or options.case_set else listed(options.domains)
        files = [file for file in files if file in chosen or file.parent.name in domains] if files else chosen
    elif not files and options.since is None:
        raise ImageTimeError("Name the concepts to review: files, folders or ids, or --since REF.")
    elif not files:
        files = concept_paths(workspace)
    if options.since is not None:
        commit = read_commit(workspace.root, find_commit(workspace.root, options.since), options.since)
        earlier = {_digest(file) for file in commit.of(Kind.CONCEPT).values()} - {None}
        files = [file for file in files if _digest(SourceFile(file)) not in earlier]
    return list(dict.fromkeys(files))


def _digest(file: SourceFile) -> str | None:
    with suppress(InputError, AttributeError):
        return concept_digest(concept_document(file.text(), file.path))
    return None


class ReviewTask(Task):
    """One concept. A file with errors is not sent, since `validate` finds those for nothing."""

    case: Case | None = None

    def __init__(self, workspace: Workspace, benchmark: Benchmark, judge: JudgeConfig, path: Path) -> None:
        self._workspace, self._prompts, self._judge, self.name = workspace, benchmark.prompts, judge, display_path(path)
        self.key, self._error = f"review/{judge.name}/{path}", None
        try:
            self._document = load_concept_document(path)
            cases = compile_concept(concept_from_document(self._document), path, workspace.config.spec_version)
        except InputError as error:
            self._error = f"it has an error: {error.findings[0]}"
            return
        self.case, self._path = cases[0], review_folder(workspace, self._document) / f"{judge.name}.json"
        self._cases = cases if cases[0].is_contrast else cases[:1]

    def result(self) -> ConceptReview | None:
        if not (stored := self._load()) or stored.remarks is None:
            return None
        findings = tuple(stored.findings(self._document))
        return ConceptReview(
            self.name, stored.reviewer, stored.predictions, stored.restates_action, findings, stored.tokens
        )

    def advice(self, progress: TaskProgress) -> str | None:
        return "no reply was usable; --redo asks again" if progress is TaskProgress.UNSCORED else None

    def read_state(self) -> TaskState:
        if not (stored := self._load()) or (stored.remarks is None and not stored.problem):
            return TaskState(blocked=self._error)
        return TaskState(TaskProgress.UNSCORED if stored.problem else TaskProgress.DONE, stored.time)

    def services(self, reason: Reason) -> tuple[Service, ...]:
        stored = self._load() if reason is Reason.MISSING else None
        return (self._judge,) * (1 + len(self._cases) - (len(stored.predictions) if stored else 0))

    def run(self, sender: RequestSender, reason: Reason) -> Outcome:
        stored = (self._load() if reason is Reason.MISSING else None) or StoredReview(self._judge.name, now())
        while stored.remarks is None and not stored.problem:
            request, parse = self._next_request(stored)
            answer = ask_judge(sender, self._judge, request, parse, ATTEMPTS)
            if answer.value is None and answer.failure:
                return answer.outcome(self.name)
            stored = answer.value or replace(stored, problem=answer.unusable[-1]["problem"])
            stored = replace(stored, tokens=dict(Counter(stored.tokens) + answer.tokens))
            write_file(self._path, record_text(stored), durable=True)
        return answer.outcome(self.name)

    def _next_request(self, stored: StoredReview) -> tuple[ChatRequest, Callable[[str], StoredReview]]:
        """With the function that adds its reply to the review."""
        prompts = [self._prompts.for_setting(case, ACTION_ONLY) for case in self._cases]
        if prompt := next(iter(prompts[len(stored.predictions) :]), None):
            request = ChatRequest(instructions(self._workspace, "predict"), (prompt,), None, is_free_text=True)
            return request, lambda text: replace(stored, predictions=(*stored.predictions, _short(filled(text), 2000)))
        parts = [f"The file:\n{numbered(self._document.text)}"]
        for number, (case, prompt, prediction) in enumerate(
            zip(self._cases, prompts, stored.predictions, strict=True), 1
        ):
            demands = json.dumps(specification(case, ACTION_ONLY), ensure_ascii=False)
            parts.append(
                f"The action_only prompt of variant {number}:\n{prompt}\nWhat the judge demands there:\n{demands}\n\n"
                f"The reader's prediction:\n{prediction}"
            )
        request = ChatRequest(instructions(self._workspace, "review"), (*parts, "Reply with one JSON object."), _REPLY)
        return request, lambda text: one_answer(
            text, ["findings"], partial(self._with_reply, stored), lambda x: x.remarks
        )

    def _with_reply(self, stored: StoredReview, reply: JsonObject) -> StoredReview:
        if not jsonschema_rs.is_valid(_REPLY, data := cast(Any, {"reading": "", **reply})):
            raise UnusableReply("the reply does not follow its schema")
        lines = self._document.find_lines()

        def keys_at(line: int) -> list[Any]:
            """The outermost value on that line, or on the nearest one above it."""
            above = (keys for keys in lines if lines[keys] <= line)
            return list(max(above, key=lambda keys: (lines[keys], -len(keys)), default=()))

        remarks = (
            Remark(Fault(x["kind"]), keys_at(x["line"]), _short(x["problem"]), _short(x["remedy"]))
            for x in data["findings"]
        )
        return replace(stored, remarks=tuple(remarks), restates_action=data["restates_action"])

    def _load(self) -> StoredReview | None:
        return read_review(self._path) if not self._error and self._path.is_file() else None


def _short(text: str, limit: int = _LONGEST_TEXT) -> str:
    return " ".join(text.split())[:limit]
