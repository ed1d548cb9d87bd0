"""Storing the replies in a batch's output files as verdicts."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from curation.backends.batch_files import is_reply_line, read_reply_line
from curation.backends.calls import redacted_error, redacted_reply
from curation.backends.chat import ChatReply
from curation.backends.protocol import BackendError
from curation.core.cleaning import Redactor
from curation.core.errors import ImageTimeError, InputError, display_path
from curation.core.files import children
from curation.core.limits import TABLE_BYTES
from curation.core.text import read_text
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus
from curation.evaluate.judging.answer import JudgeAnswer, reply_of
from curation.evaluate.judging.batches.records import BatchRecord, BatchRequest, stored_records
from curation.evaluate.judging.batches.result import BatchResult
from curation.evaluate.judging.parse_reply import JsonObject, parse_answers, parse_verdict
from curation.places.workspace import Results
from curation.store import paths
from curation.store.config import JudgeConfig
from curation.store.records import PROVENANCE
from curation.store.verdicts import FullVerdict, load_verdict, store_verdict


class ReplyImporter:
    """Reads output files in any order, and keeps for each item the best outcome of its replies.

    `outcomes` has None for an item whose stored verdict stands.
    """

    def __init__(self, results: Results, api_key_env: str | None, *, dry_run: bool = False) -> None:
        self.outcomes: dict[tuple[str, str, bool], Outcome | None] = {}
        self.unmatched: list[str] = []
        self._results, self._redactor, self._dry_run = results, Redactor(api_key_env), dry_run

    def read(self, path: Path, records: Mapping[str, BatchRecord]) -> None:
        """`records` are by `custom_id`."""
        for number, text in enumerate(read_text(path, TABLE_BYTES).split("\n"), 1):
            if not text.strip():
                continue
            where = f"{display_path(path)}:{number}"
            try:
                line = json.loads(text)
            except (ValueError, RecursionError):
                self.unmatched.append(f"{where}: the line is not JSON; if the file was cut short, fetch it again")
                continue
            if not is_reply_line(line):
                self.unmatched.append(f"{where}: the line is no reply; give the batch's output, not its requests")
            elif record := records.get(line["custom_id"]):
                self.note(record, record.requests[line["custom_id"]], self._take(record, line))
            else:
                custom_id = self._redactor.text(line["custom_id"])[:80]
                self.unmatched.append(f'{where}: this workspace made no request with the custom_id "{custom_id}"')

    def note(self, record: BatchRecord, request: BatchRequest, outcome: Outcome | None) -> None:
        """Keep an item's outcome, unless it has a better one."""
        key = (record.judge, str(request.item), record.checklist)
        self.outcomes[key] = min(self.outcomes.get(key, outcome), outcome, key=_rank)

    def added_to(self, result: BatchResult) -> BatchResult:
        outcomes = [outcome for _, outcome in sorted(self.outcomes.items()) if outcome]
        up_to_date = result.up_to_date + len(self.outcomes) - len(outcomes)
        return replace(
            result, outcomes=(*outcomes, *result.outcomes), up_to_date=up_to_date, unmatched=tuple(self.unmatched)
        )

    def _take(self, record: BatchRecord, line: Mapping[str, Any]) -> Outcome | None:
        workspace, request = self._results.workspace, record.requests[line["custom_id"]]
        name, answer = str(request.item), self._answer(record, request, line)
        stale = self._why_stale(request, record.judge_prompt)
        try:
            with workspace.lock():
                top = paths.CHECKLISTS if record.checklist else paths.EVALUATIONS
                stored = load_verdict(workspace, record.judge, request.item, top)
                if (
                    stored
                    and not self._results.why_stale(stored)
                    and _stands(stored, record, None if stale else answer)
                ):
                    is_still_due = record.redo and not stale and _is_later(record, stored)
                    return answer.outcome(name) if is_still_due else None
                if stale:
                    return Outcome(name, OutcomeStatus.FAILED, f"the request is stale, as {stale}")
                if not answer.failure and not self._dry_run:
                    case, sent = self._results.cases[request.item.case_id], request.inputs
                    now = self._results.verdict_inputs(case, request.item.setting, sent["sheet"], record.judge_prompt)
                    # A text that is only declared equal to today's keeps its own hash.
                    inputs = sent if record.checklist else now | {x: sent[x] for x in now.keys() & sent.keys()}
                    provenance = answer.verdict_provenance(record.judge_prompt, inputs)
                    provenance["batch"] = {"custom_id": line["custom_id"], "time": record.time}
                    store_verdict(workspace, record.judge, request.item, answer.value or {}, provenance)
        except InputError as error:
            return Outcome(name, OutcomeStatus.FAILED, str(error))
        return answer.outcome(name)

    def _why_stale(self, request: BatchRequest, label: str | None) -> str | None:
        results, sent = self._results, request.inputs
        if not (sheet := results.sheet(request.item)) or results.why_stale(sheet):
            return "its sheet is stale or gone"
        # A reply's letters are read by today's questions, so here no declaration makes other ones equal.
        if "questions" in sent and sent != results.checklist_inputs(results.cases[sheet.item.case_id], sheet.sha256):
            return "its sheet or its checklist changed"
        return results.why_changed(request.item, sent, sheet.sha256, label)

    def _answer(self, record: BatchRecord, request: BatchRequest, line: Mapping[str, Any]) -> JudgeAnswer[JsonObject]:
        workspace, prompt = self._results.workspace, self._results.benchmark.judge_prompt(record.judge_prompt)
        # If the prompt or the rubric has changed since, the request is stale and its reply is not stored.
        rubric = prompt.rubric_for_replies if prompt else workspace.rubric
        applicable = [dimension for dimension in rubric.dimensions if dimension.id in request.dimensions]
        judge = JudgeConfig(model=record.provider_model, parameters=record.parameters)
        answer = JudgeAnswer(judge, partial(parse_verdict, rubric=rubric, applicable=applicable))
        if record.checklist and (case := self._results.case(request.item.case_id)):
            answer = JudgeAnswer(judge, partial(parse_answers, self._results.benchmark.checklist.questions(case)))
        answer.usage.requests = 1
        answer.usage.charge(record.price, 1)
        try:
            answer.add(reply_of(partial(self._reply, line)))
        except (BackendError, ImageTimeError) as error:
            answer.failure = str(error)
        return answer

    def _reply(self, line: Mapping[str, Any]) -> ChatReply:
        try:
            reply = redacted_reply(read_reply_line(line), self._redactor)
        except (BackendError, ImageTimeError) as error:
            raise redacted_error(error, self._redactor) from None
        assert isinstance(reply, ChatReply)
        return reply


def _stands(stored: FullVerdict, record: BatchRecord, answer: JudgeAnswer[JsonObject] | None) -> bool:
    """A current score gives way only to a score from a later `--redo`. `answer` is None for a stale request."""
    if stored.is_table_row:
        return bool(answer and not answer.value and not answer.failure)
    if stored.has_result:
        return not (answer and answer.value and record.redo and _is_later(record, stored))
    return not (answer and (answer.value or _is_later(record, stored)))


def _is_later(record: BatchRecord, stored: FullVerdict) -> bool:
    batch = stored.data.get(PROVENANCE, {}).get("batch")
    return bool((batch["time"] if batch else stored.provenance.time) < record.time)


def import_batch(results: Results, paths: Iterable[Path], *, dry_run: bool) -> BatchResult:
    """Store the replies in these files, and in the `.jsonl` files of these folders."""
    importer = ReplyImporter(results, results.config.judge.api_key_env, dry_run=dry_run)
    records = {custom_id: record for record in stored_records(results.workspace) for custom_id in record.requests}
    for path in list(_files(paths)):
        importer.read(path, records)
    if not importer.outcomes and not importer.unmatched:
        raise ImageTimeError("There is no reply to import. Name a batch's output file, or a folder of .jsonl files.")
    return importer.added_to(BatchResult(dry_run, (), (), 0, 0))


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.exists():
            raise InputError.at("unreadable", path, "there is no such file", "Check its path.")
        yield from (each for each in children(path) if each.suffix == ".jsonl") if path.is_dir() else [path]


def _rank(outcome: Outcome | None) -> int:
    return (OutcomeStatus.DONE, OutcomeStatus.UNSCORED, None, OutcomeStatus.FAILED).index(outcome and outcome.status)
