"""`generate`: one sheet for each case, model and setting."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from curation.backends.protocol import ImageRequest
from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_bytes
from curation.core.images import ImageInfo, read_image_bytes
from curation.core.text import plural
from curation.evaluate.engine.executor import run_tasks
from curation.evaluate.engine.outcomes import Outcome, OutcomeStatus, Reason, RunResult
from curation.evaluate.engine.planner import Planner
from curation.evaluate.engine.redo import Redo
from curation.evaluate.engine.retries import RequestSender
from curation.evaluate.engine.task import Task, TaskProgress, TaskState
from curation.evaluate.generation.image_request import OUTCOME_UNKNOWN, ImageGeneration, KnownFields
from curation.evaluate.options import Names, RunOptions, takes_options
from curation.evaluate.records import recorded_parameters, seed_for
from curation.evaluate.selection import (
    cases_with_setting,
    chosen_cases,
    chosen_settings,
    listed,
    living_models,
    reference_problem,
    runnable_model,
)
from curation.model.case import Case
from curation.model.config import Config, ModelConfig
from curation.model.items import Item
from curation.model.results import Results
from curation.model.settings import PROMPT_ONLY, uses_scaffold
from curation.model.sheets import Sheet, SheetStatus, load_sheet, store_record, store_sheet, supersede_sheet
from curation.render.scaffold import write_scaffold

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

    `limit` counts items that are due. `dry_run` only plans. `max_cost` is in US dollars, and is never passed at the
    configured prices. `concurrency` defaults to 4, or to the threads of the Dask cluster at `scheduler`. `timeout` is
    seconds a request, and `retries` how often to resend one that surely produced nothing.

    Raises `ImageTimeError` for a missing or wrong key and for an empty account. On Ctrl-C, what is in flight is stored
    before `KeyboardInterrupt` is raised.
    """
    workspace, settings = options.workspace, chosen_settings(options.settings) or [PROMPT_ONLY]
    pairs = _supported_pairs(workspace.config, listed(options.models), settings)
    results = Results(workspace)
    cases = chosen_cases(results, options.cases, options.domains, options.case_set)
    having = {setting: cases_with_setting(results, cases, setting) for setting in settings}
    tasks = [SheetTask(results, model, setting, case) for model, setting in pairs for case in having[setting]]
    redo = Redo.of(workspace, (task.name for task in tasks)) if options.redo else None
    planner = Planner(redo, {TaskProgress.UNKNOWN: options.redo_unknown}, options.keep_stale)
    if any(map(uses_scaffold, settings)) and not options.dry_run:
        for case in cases:
            if not reference_problem(results, case) and (reference := results.reference(case.id)):
                write_scaffold(workspace, case.id, reference)
    if options.redo and options.keep_stale:
        _log.warning("--keep-stale has no effect with --redo, which replaces stale sheets too.")
    if options.max_cost is not None:
        _warn_of_unpriced_images(pairs)
    if not redo and any(planner.why_due(task.state()) for task in tasks):
        _warn_of_mixed_parameters(results, pairs)
    return run_tasks(tasks, planner, options, "Generating")


class SheetTask(Task):
    """One model's sheet for one case and setting."""

    def __init__(self, results: Results, model: ModelConfig, setting: str, case: Case) -> None:
        self._results, self._workspace, self._model, self._case = results, results.workspace, model, case
        self._item = Item(setting, model.id, case.id)
        self.name, self.key = str(self._item), f"sheet/{self._item}"

    def advice(self, progress: TaskProgress) -> str | None:
        return OUTCOME_UNKNOWN if progress is TaskProgress.UNKNOWN else None

    def state(self) -> TaskState:
        return self._state(self._results.sheets.get(self._item))

    def read_state(self) -> TaskState:
        return self._state(load_sheet(self._workspace, self._item))

    def _state(self, sheet: Sheet | None) -> TaskState:
        if uses_scaffold(self._item.setting) and (problem := reference_problem(self._results, self._case)):
            return TaskState(blocked=problem)
        if sheet is None:
            return TaskState()
        return TaskState(TaskProgress(sheet.status), sheet.record.time, self._results.why_sheet_is_stale(sheet))

    def services(self, reason: Reason) -> tuple[ModelConfig]:
        return (self._model,)

    def price(self, reason: Reason) -> float | None:
        return self._model.sheet_price(with_image=uses_scaffold(self._item.setting))

    def run(self, sender: RequestSender, reason: Reason) -> Outcome:
        workspace, case, setting = self._workspace, self._case, self._item.setting
        inputs, scaffold = self._results.sheet_inputs(case, setting), None
        if uses_scaffold(setting):
            scaffold = read_image_bytes(workspace.contained(workspace.scaffold_path(case.id)))
            if hash_bytes(scaffold) != inputs["scaffold"]:
                return Outcome(self.name, OutcomeStatus.FAILED, "its scaffold changed during the run")
        failed = load_sheet(workspace, self._item) if reason is Reason.FAILED else None
        known = KnownFields(inputs=inputs, reason=reason, attempts=failed.record.attempts if failed else 0)
        prompt = self._results.prompts.for_setting(case, setting)
        request = ImageRequest(prompt, scaffold, seed_for(case.first_id), sender.timeout)
        return ImageGeneration(workspace, self._model, self, self.name, known).run(sender, request)

    def supersede_old(self) -> None:
        supersede_sheet(self._workspace, self._item)

    def store_record(self, status: str, details: Mapping[str, object]) -> None:
        store_record(self._workspace, self._item, SheetStatus(status), details)

    def store_image(self, image: bytes, info: ImageInfo, details: Mapping[str, object]) -> None:
        store_sheet(self._workspace, self._item, image, info, details)


def _supported_pairs(config: Config, names: Sequence[str], settings: Sequence[str]) -> list[tuple[ModelConfig, str]]:
    named = {model.id: model for model in (runnable_model(config, name) for name in names)}
    pairs = []
    for model in named.values() or living_models(config):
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


def _warn_of_mixed_parameters(results: Results, pairs: Sequence[tuple[ModelConfig, str]]) -> None:
    for model in {model.id: model for model, _ in pairs}.values():
        current = (model.provider_model, recorded_parameters(model))
        records = [sheet.record for item, sheet in results.sheets.items() if item.model == model.id and sheet.path]
        if other := sum((r.provider_model, r.parameters) != current for r in records if r.parameters is not None):
            _log.warning(
                "%s has %s from another model id or other parameters. To keep them apart, give this model a new id.",
                model.name,
                plural(other, "sheet"),
            )
