"""`draft`: have a model write concepts, from a table of ideas or from imported cases."""

import json
import os
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from heapq import nlargest
from itertools import count
from pathlib import Path
from typing import Annotated, Any

from curation.authoring.new import stemmed, stems
from curation.backends.calls import Service
from curation.backends.chat import ChatRequest
from curation.cases.case import Case
from curation.core.documents import load_json
from curation.core.errors import ImageTimeError, display_path
from curation.core.files import children, join_inside, read_bytes, write_file
from curation.core.hashing import hash_file, hash_text
from curation.core.names import folded, listed
from curation.core.resources import bundled
from curation.core.schemas import load_schema
from curation.core.text import read_text
from curation.core.typed import about, plain, read_record, record_text
from curation.evaluate.drafting.draft_file import Candidate, candidate, idea_line, yaml_in
from curation.evaluate.drafting.ideas import Idea, idea_of, ideas_in
from curation.evaluate.drafting.prompts import filled, instructions, numbered
from curation.evaluate.engine.executor import run_tasks
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus, Reason, RunResult, Skipped
from curation.evaluate.engine.planner import Planner, Redo
from curation.evaluate.engine.sender import RequestSender
from curation.evaluate.engine.task import Task, TaskProgress, TaskState
from curation.evaluate.judging.answer import ask_judge
from curation.evaluate.options import JudgeOptions, takes_options
from curation.lint.similarity import overlap, words
from curation.places.workspace import WorkspaceBenchmark, concept_paths, draft_paths, load_cases
from curation.store.benchmark import Benchmark
from curation.store.config import public_model
from curation.store.records import now
from curation.store.workspace import Workspace

ROUNDS = 3
_EXAMPLES = 3
_SAME_AS = re.compile(r"same_as:\s*(\S+)\s*")


@dataclass(frozen=True)
class DraftRecord:
    """What was paid for one idea."""

    idea: Annotated[str, about("The idea's domain and action, or the imported concept that it replaces.")]
    writer: Annotated[str, about("The model that wrote the replies.")]
    time: Annotated[str, about("When the first request was sent, in UTC, as ISO 8601.")]
    replies: Annotated[tuple[str, ...], about("The reply in each round so far.")] = ()
    tokens: Annotated[dict[str, int], about("The tokens that the server counted.")] = field(default_factory=dict)
    is_finished: Annotated[bool, about("Whether no further round is due.")] = False
    same_as: Annotated[str | None, about("The concept that the model found to be this idea.")] = None
    path: Annotated[str | None, about("The file that was written, from the workspace's root.")] = None
    sha256: Annotated[str | None, about("That file's hash, by which an edit is noticed.")] = None


@dataclass(frozen=True)
class WrittenDraft:
    """`findings` are those that the model did not mend, and that stand in the file as comments."""

    idea: str
    path: str
    rounds: int
    findings: int
    tokens: Mapping[str, int]


@dataclass(frozen=True)
class Drafted:
    """The files that this run wrote. `known` are the ideas that the benchmark has already."""

    drafts: tuple[WrittenDraft, ...]
    known: tuple[Skipped, ...]
    run: RunResult

    @property
    def ok(self) -> bool:
        return self.run.ok

    def to_json(self) -> dict[str, Any]:
        return {**plain(self), **self.run.to_json(), "run": self.run.to_json()}


@dataclass(frozen=True)
class DraftOptions(JudgeOptions):
    ideas: str | os.PathLike[str] | None = None
    _: KW_ONLY
    rounds: int = ROUNDS
    redo: bool = False


@takes_options(DraftOptions)
def draft(options: DraftOptions) -> Drafted:
    """Have the judge's model write a concept into `drafts/<domain>/` for each row of the table `ideas`.

    The table has an `action` and a `domain`, and its other columns are notes for the writer. Without one, `cases`,
    `domains` or `case_set` choose imported cases, and each draft `replaces` their concept.

    Each reply is validated, and the findings go back for up to `rounds` requests in all, which is what a plan counts.
    An idea is never drafted twice, even if its file is deleted. `redo` asks again, but leaves a file that was edited.
    The other options are those of `judge`.
    """
    benchmark = WorkspaceBenchmark(options.workspace, skip_broken=True)
    writer, tasks, known = _Writer(options, benchmark), dict[str, DraftTask](), []
    for idea in _chosen_ideas(options, benchmark):
        if same := writer.same_action(idea):
            known.append(Skipped(idea.name, f"the benchmark has it as {same}"))
        elif idea.key not in tasks:
            tasks[idea.key] = DraftTask(writer, idea)
        elif not idea.replaces:
            known.append(Skipped(idea.name, "an earlier row has the same action"))
    redo = Redo.of(options, (task.key for task in tasks.values())) if options.redo else None
    run = run_tasks(tasks.values(), Planner(redo), options, "Drafting")
    records = ((task.name, task.load()) for task in tasks.values())
    known += (Skipped(name, f"the model finds that it is {x.same_as}") for name, x in records if x and x.same_as)
    return Drafted(tuple(task.written for task in tasks.values() if task.written), tuple(known), run)


def _chosen_ideas(options: DraftOptions, benchmark: Benchmark) -> list[Idea]:
    cases, domains = benchmark.catalog.cases, listed(options.domains)
    if options.ideas is not None:
        if listed(options.cases) or options.case_set:
            raise ImageTimeError("Give a table of ideas, or imported cases with --case or --set, not both.")
        benchmark.select(cases, domains=domains)
        return [x for x in ideas_in(Path(options.ideas), benchmark.domains) if not domains or x.domain in domains]
    if not (listed(options.cases) or domains or options.case_set):
        raise ImageTimeError("Name a table of ideas, or imported cases with --case, --domain or --set.")
    members = benchmark.cases_of_set(options.case_set) if options.case_set else cases
    chosen = [x for x in benchmark.select(cases, ids=listed(options.cases), domains=domains) if x.id in members]
    if not (imported := [case for case in chosen if case.imported]):
        raise ImageTimeError("None of these cases is imported. A concept is edited in its file under catalog/.")
    return [idea_of(case, benchmark.domains) for case in imported]


class _Writer:
    """What the tasks of one run share."""

    def __init__(self, options: DraftOptions, benchmark: Benchmark) -> None:
        self.workspace, self.judge, self.rounds = options.workspace, options.chosen_judge(), options.rounds
        self.concepts = {case.concept_id: case for case in benchmark.catalog.cases.values()}
        self._actions = {stemmed(case.action): name for name, case in self.concepts.items()}

    def same_action(self, idea: Idea) -> str | None:
        if idea.replaces or not (name := self._actions.get(stemmed(idea.action))):
            return None
        # "Tap" and "tape" have one stem.
        pairs = zip(words(idea.action), words(self.concepts[name].action), strict=True)
        return None if any(f"{min(pair, key=len)}e" == max(pair, key=len) for pair in pairs) else name

    @cached_property
    def first_lines(self) -> set[str]:
        """Those of the concept files, among which are the comments that name their ideas."""
        files = (*draft_paths(self.workspace), *concept_paths(self.workspace))
        return {read_bytes(path).decode("utf-8-sig", "replace").partition("\n")[0].strip() for path in files}

    @cached_property
    def system(self) -> str:
        guide, schema = read_text(bundled("docs", "authoring.md")), json.dumps(load_schema("concept"))
        return f"{instructions(self.workspace, 'draft')}\n{guide}\n# Schema\n\n{schema}"

    @cached_property
    def _examples(self) -> list[Case]:
        own = [case for case in self.concepts.values() if not case.imported]
        return (
            own
            if own[_EXAMPLES:]
            else list({x.concept_id: x for x in load_cases(Workspace(bundled())).values()}.values())
        )

    def task_text(self, idea: Idea) -> str:
        def likeness(case: Case) -> tuple[float, bool]:
            return overlap(stems(idea.action), stems(case.action)), case.id.startswith(f"{idea.domain}_")

        examples = nlargest(_EXAMPLES, (case for case in self._examples if not case.is_contrast), key=likeness)
        others = (x for x in self.concepts.values() if x.id.startswith(f"{idea.domain}_") and not idea.replaces)
        parts = {
            "Files to learn the form from. Share no sentence with them": "\n---\n".join(map(_without_sketch, examples)),
            "Existing concepts in this domain": "\n".join(f"{x.concept_id}: {x.action}" for x in others),
            "The domain": f"{(domain := self.workspace.domains[idea.domain]).name}. {domain.about}",
            "The idea": idea.action,
            "Notes": idea.notes,
        }
        return "\n\n".join(f"{title}:\n{text}" for title, text in parts.items() if text)


def _without_sketch(case: Case) -> str:
    """A concept's file, less the lines and keys that only guide its sketch."""
    text = re.sub(r"(?m)^ +\S+\.(draw|icon):.*\n|^#.*\n", "", read_text(case.path))
    return re.sub(r', (icon|size|draw|colour): ("[^"]*"|[^,}\n]*)', "", text)


class DraftTask(Task):
    """One idea. Each reply is stored as it arrives, so a run that is cut short carries on with the next round."""

    case = None

    def __init__(self, writer: _Writer, idea: Idea) -> None:
        self._writer, self._workspace, self._idea = writer, writer.workspace, idea
        self._path = self._workspace.contained(self._workspace.data_dir / "drafts" / f"{idea.key}.json")
        self.name, self.key = idea.name, f"draft/{idea.key}"
        self.written: WrittenDraft | None = None

    def load(self) -> DraftRecord | None:
        return read_record(load_json(self._path), "draft", DraftRecord) if self._path.is_file() else None

    def advice(self, progress: TaskProgress) -> str | None:
        return "no reply was a concept; --redo asks again" if progress is TaskProgress.UNSCORED else None

    def read_state(self) -> TaskState:
        record = self.load()
        if idea_line(self._idea).strip() in self._writer.first_lines or (record and self._file_of(record)):
            is_untouched = record and (file := self._file_of(record)) and hash_file(file) == record.sha256
            if not is_untouched:
                return TaskState(TaskProgress.DONE, permanent=True)
        if not (record and record.is_finished):
            return TaskState()
        return TaskState(TaskProgress.DONE if record.path or record.same_as else TaskProgress.UNSCORED, record.time)

    def services(self, reason: Reason) -> tuple[Service, ...]:
        record = self.load() if reason is Reason.MISSING else None
        return (self._writer.judge,) * max(1, self._writer.rounds - (len(record.replies) if record else 0))

    def run(self, sender: RequestSender, reason: Reason) -> Outcome:
        judge, record = self._writer.judge, self.load()
        if record is None or record.is_finished:
            writer = f"{judge.provider}/{public_model(judge.model)}"
            path, sha256 = (record.path, record.sha256) if record else (None, None)
            record = DraftRecord(self.name, writer, now(), path=path, sha256=sha256)
        tried = [candidate(self._workspace, self._idea, record.writer, reply) for reply in record.replies]
        while len(tried) < self._writer.rounds and (not tried or tried[-1].findings):
            parts = [self._writer.task_text(self._idea), *(_feedback(tried[-1]) if tried else ())]
            answer = ask_judge(
                sender, judge, ChatRequest(self._writer.system, (*parts,), None, is_free_text=True), filled, 1
            )
            if answer.failure:
                return answer.outcome(self.name)
            tokens = dict(Counter(record.tokens) + answer.tokens)
            record = replace(record, replies=(*record.replies, reply := answer.value or ""), tokens=tokens)
            if (
                (same := _SAME_AS.fullmatch(yaml_in(reply)))
                and same[1] in self._writer.concepts
                and not self._idea.replaces
            ):
                self._store(replace(record, is_finished=True, same_as=same[1]))
                return Outcome(self.name, OutcomeStatus.DONE)
            self._store(record)
            tried.append(candidate(self._workspace, self._idea, record.writer, reply))
        if not (best := min((x for x in reversed(tried) if x.id), key=lambda x: len(x.findings), default=None)):
            self._store(replace(record, is_finished=True))
            return Outcome(
                self.name, OutcomeStatus.UNSCORED, f"no reply was a concept: {tried[-1].findings[0].message}"
            )
        self._write(record, best)
        return Outcome(self.name, OutcomeStatus.DONE)

    def _write(self, record: DraftRecord, best: Candidate) -> None:
        workspace, folder = self._workspace, self._workspace.drafts_dir / self._idea.domain
        with workspace.lock():
            if (old := self._file_of(record)) and hash_file(old) == record.sha256:
                workspace.supersede(old)
            taken = {folded(path.stem) for path in children(folder)}
            names = (f"{best.id}_{number}" if number > 1 else f"{best.id}" for number in count(1))
            path = workspace.contained(folder / f"{next(name for name in names if folded(name) not in taken)}.yaml")
            write_file(path, best.file, durable=True)
            place = path.relative_to(workspace.root).as_posix()
            self._store(replace(record, is_finished=True, path=place, sha256=hash_text(best.file)))
        self.written = WrittenDraft(
            self.name, display_path(path), len(record.replies), len(best.findings), record.tokens
        )

    def _file_of(self, record: DraftRecord) -> Path | None:
        return path if record.path and (path := join_inside(self._workspace.root, record.path)).is_file() else None

    def _store(self, record: DraftRecord) -> None:
        write_file(self._path, record_text(record), durable=True)


def _feedback(last: Candidate) -> tuple[str, str]:
    findings = "\n".join(last.problems)
    return (
        f"Your last file:\n{numbered(last.text)}",
        f"Mend these findings, and reply with the whole file again:\n{findings}",
    )
