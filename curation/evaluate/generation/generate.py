"""`generate`: one sheet for each case, model and setting."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from curation.backends.protocol import ImageRequest
from curation.cases.case import Case
from curation.cases.settings import PROMPT_ONLY, uses_reference, uses_scaffold
from curation.core.documents import load_json
from curation.core.errors import ImageTimeError
from curation.core.files import dump_json, write_file
from curation.core.hashing import hash_bytes
from curation.core.images import ImageInfo
from curation.core.names import listed
from curation.core.text import plural
from curation.core.typed import read_record
from curation.evaluate.engine.executor import run_tasks
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus, Reason, RunResult
from curation.evaluate.engine.planner import Planner, Redo
from curation.evaluate.engine.sender import RequestSender
from curation.evaluate.engine.task import Surprise, Task, TaskProgress, TaskState
from curation.evaluate.generation.image_request import OUTCOME_UNKNOWN, ImageGeneration, KnownFields
from curation.evaluate.options import Names, RunOptions, takes_options
from curation.evaluate.records import recorded_parameters, seed_for
from curation.evaluate.selection import (
    cases_with_setting,
    chosen_cases,
    chosen_settings,
    living_models,
    read_scaffold,
    reference_problem,
    runnable_model,
)
from curation.places.workspace import Results
from curation.render.pictures import prepare_scaffolds
from curation.store.config import ModelConfig
from curation.store.items import Item
from curation.store.makers import Maker, maker_of
from curation.store.sheets import (
    Sheet,
    SheetRecord,
    SheetStatus,
    load_sheet,
    sheet_record,
    store_record,
    store_sheet,
    supersede_sheet,
)
from curation.store.workspace import Workspace

_log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class GenerateOptions(RunOptions):
    models: Names = ()
    settings: Names = PROMPT_ONLY
    redo: bool = False
    redo_unknown: bool = False
    keep_stale: bool = False


@takes_options(GenerateOptions)
def generate(options: GenerateOptions) -> RunResult:
    """Make the sheets that are missing, failed or stale, with one generation for each.

    No `models` means every model that has a back end and has not ended. `redo_unknown` also asks for items whose
    outcome was lost, and `redo` for sheets and refusals; what is replaced goes to `data/superseded/`. `keep_stale`
    leaves stale items alone.

    A case must pass `cases`, `domains` and `case_set`, the name of a set, where they are given.

    A run that would call several models though none was named, redo stale sheets or void imported scores raises
    `ImageTimeError` unless it has `yes` or `max_cost`. A sheet is replaced only once its successor has arrived.
    `limit` counts items that are due. `dry_run` only plans. `max_cost` is in US dollars, and is never passed at the
    configured prices. `concurrency` defaults to 4, or to the threads of the Dask cluster at `scheduler`. `timeout` is
    seconds a request, and `retries` how often to resend one that surely produced nothing.

    Raises `ImageTimeError` for a missing or wrong key and for an empty account. On Ctrl-C, what is in flight is stored
    before `KeyboardInterrupt` is raised.
    """
    workspace, settings = options.workspace, chosen_settings(options.settings) or [PROMPT_ONLY]
    pairs = _supported_pairs(workspace, listed(options.models), settings)
    results = Results.for_writing(workspace, dry_run=options.dry_run)
    cases = chosen_cases(results, options.cases, options.domains, options.case_set)
    if any(map(uses_scaffold, settings)) and not options.dry_run:
        results = prepare_scaffolds(results, cases, settings)
    having = {setting: cases_with_setting(results, cases, setting) for setting in settings}
    run = SheetRun(results, options.redo)
    tasks = [SheetTask(run, model, setting, case) for model, setting in pairs for case in having[setting]]
    redo = Redo.of(options, (task.name for task in tasks)) if options.redo else None
    planner = Planner(redo, {TaskProgress.UNKNOWN: options.redo_unknown}, options.keep_stale)
    if options.redo and options.keep_stale:
        _log.warning("--keep-stale has no effect with --redo, which replaces stale sheets too.")
    if options.max_cost is not None:
        _warn_of_unpriced_images(pairs)
    due = [task for task in tasks if planner.why_due(task.state())][: options.limit]
    run.calls_unnamed_models = not listed(options.models) and len({task.model.id for task in due}) > 1
    _refuse_mixed_rows(results, due)
    return run_tasks(tasks, planner, options, "Generating")


@dataclass
class SheetRun:
    """What the tasks of one run share."""

    results: Results
    redo: bool = False
    calls_unnamed_models: bool = False

    @cached_property
    def imported_scores(self) -> set[Item]:
        """The items whose current scores were imported, and so cannot be had again."""
        return {verdict.item for verdict in self.results.current_verdicts if verdict.source}


class SheetTask(Task):
    """One model's sheet for one case and setting."""

    case: Case

    def __init__(self, run: SheetRun, model: ModelConfig, setting: str, case: Case) -> None:
        self._run, self._results, self._workspace = run, run.results, run.results.workspace
        self.model, self.case, self.item = model, case, Item(setting, model.id, case.id)
        self.name, self.key = str(self.item), f"sheet/{self.item}"
        self._request_path = self._workspace.sheet_request_path(self.item)
        self._keeps_old = False

    def advice(self, progress: TaskProgress) -> str | None:
        return OUTCOME_UNKNOWN if progress is TaskProgress.UNKNOWN else None

    def state(self) -> TaskState:
        return self._state(self._results.sheet(self.item))

    def read_state(self) -> TaskState:
        return self._state(load_sheet(self._workspace, self.item))

    def _state(self, sheet: Sheet | None) -> TaskState:
        if uses_reference(self.item.setting) and (problem := reference_problem(self._results, self.case)):
            return TaskState(blocked=problem)
        state = TaskState()
        if sheet:
            state = TaskState(TaskProgress(sheet.status), sheet.record.time, self._results.why_stale(sheet))
        if self._request_path.is_file():
            request = read_record(load_json(self._request_path), "generation", SheetRecord)
            if request.time > state.time and not self._results.why_changed(self.item, request.inputs):
                return TaskState(TaskProgress(request.status), request.time)
        return state

    def surprises(self, reason: Reason) -> Iterator[Surprise]:
        if self._run.calls_unnamed_models:
            yield Surprise.UNNAMED_MODELS
        if reason is Reason.STALE:
            yield Surprise.REDO_AFTER_EDIT
        if not self._run.redo and self.item in self._run.imported_scores:
            yield Surprise.VOIDS_IMPORTED

    def services(self, reason: Reason) -> tuple[ModelConfig]:
        return (self.model,)

    def price(self, reason: Reason) -> float | None:
        return self.model.sheet_price(with_image=uses_scaffold(self.item.setting))

    def run(self, sender: RequestSender, reason: Reason) -> Outcome:
        workspace, case, setting = self._workspace, self.case, self.item.setting
        inputs, scaffold = self._results.sheet_inputs(case, setting), None
        if uses_scaffold(setting):
            scaffold = read_scaffold(workspace, case, setting)
            if hash_bytes(scaffold) not in inputs.values():
                return Outcome(self.name, OutcomeStatus.FAILED, "its scaffold changed during the run")
        failed = load_sheet(workspace, self.item) if reason is Reason.FAILED else None
        known = KnownFields(inputs=inputs, reason=reason, attempts=failed.record.attempts if failed else 0)
        prompt = self._results.prompts.for_setting(case, setting)
        self._results.keep_sent_texts(case, setting, inputs)
        request = ImageRequest(prompt, scaffold, seed_for(case.first_id), sender.timeout)
        return ImageGeneration(workspace, self.model, self, self.name, known).run(sender, request)

    def begin(self) -> None:
        """An earlier sheet or refusal stays, and this request gets a record of its own. Any other record gives way."""
        old = load_sheet(self._workspace, self.item)
        self._keeps_old = bool(old and old.is_finished)
        if old and old.status is SheetStatus.UNKNOWN:
            supersede_sheet(self._workspace, self.item)
        if self._request_path.is_file():
            self._workspace.supersede(self._request_path)

    def store_record(self, status: str, details: Mapping[str, object]) -> None:
        workspace, item, outcome = self._workspace, self.item, SheetStatus(status)
        if self._keeps_old and outcome is SheetStatus.REFUSED and not self._has_current_image():
            supersede_sheet(workspace, item)
            self._keeps_old = False
        if self._keeps_old and outcome is not SheetStatus.FAILED:
            write_file(workspace.contained(self._request_path), dump_json(sheet_record(item, outcome, details)))
            return
        if not self._keeps_old:
            store_record(workspace, item, outcome, details)
        self._request_path.unlink(missing_ok=True)

    def store_image(self, image: bytes, info: ImageInfo, details: Mapping[str, object]) -> None:
        store_sheet(self._workspace, self.item, image, info, details)
        self._request_path.unlink(missing_ok=True)

    def _has_current_image(self) -> bool:
        old = load_sheet(self._workspace, self.item)
        return bool(
            old and old.path and not (self._results.why_stale(old) or _has_other_maker(old, _maker(self.model)))
        )


def _maker(model: ModelConfig) -> Maker:
    return Maker.of(model.provider_model, recorded_parameters(model))


def _has_other_maker(sheet: Sheet, maker: Maker) -> bool:
    return bool((own := maker_of(sheet.record)) and own.differs_from(maker))


def _supported_pairs(
    workspace: Workspace, names: Sequence[str], settings: Sequence[str]
) -> list[tuple[ModelConfig, str]]:
    config, withdrawn = workspace.config, workspace.read_history().withdrawn
    named = {model.id: model for model in (runnable_model(config, name) for name in names)}
    for model_id in named.keys() & withdrawn.keys():
        raise ImageTimeError(f"{model_id} was withdrawn. To run it again, remove its entry in history.yaml.")
    pairs = []
    for model in named.values() or (model for model in living_models(config) if model.id not in withdrawn):
        for setting in settings:
            if model.may_run(setting):
                pairs.append((model, setting))
                continue
            blind = uses_scaffold(setting) and not any(map(uses_scaffold, model.settings))
            why = "it takes no image" if blind else f"imagetime.yaml lists only {', '.join(model.settings) or 'none'}"
            if named:
                raise ImageTimeError(f"{model.name} does not support {setting}: {why}.")
            _log.info("Leaving out %s in %s: %s.", model.name, setting, why)
    if not pairs:
        raise ImageTimeError(f"No model in imagetime.yaml has a backend and supports {' or '.join(settings)}.")
    return pairs


def _warn_of_unpriced_images(pairs: Sequence[tuple[ModelConfig, str]]) -> None:
    for model in {model.id: model for model, setting in pairs if uses_scaffold(setting)}.values():
        if model.price and model.price_with_image is None:
            _log.warning(
                "--max-cost counts nothing for the image sent to %s. Give it a price_with_image in imagetime.yaml.",
                model.name,
            )


def _refuse_mixed_rows(results: Results, due: Sequence[SheetTask]) -> None:
    """A model's sheets in one setting are one row of a leaderboard, so those that stay must be made as the new are."""
    replaced, rows = {task.item for task in due}, {(task.item.setting, task.model.id): task.model for task in due}
    for (setting, model_id), model in rows.items():
        kept = (sheet for item, sheet in results.current_sheets.items() if sheet.path and item not in replaced)
        own = (sheet for sheet in kept if (sheet.item.setting, sheet.item.model) == (setting, model_id))
        maker = _maker(model)
        if other := sum(_has_other_maker(sheet, maker) for sheet in own):
            raise ImageTimeError(
                f"{model.name} has {plural(other, 'sheet')} in {setting} from another provider id or other parameters, "
                "which this run would mix with new ones. Give the model a new id in imagetime.yaml, put its old values "
                "back, or replace all its sheets with --redo and no filter or --limit."
            )
