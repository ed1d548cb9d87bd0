"""`generate`: one sheet for each case, model and setting."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from curation.backends.protocol import ImageRequest
from curation.core.errors import ImageTimeError
from curation.core.hashing import hash_bytes
from curation.core.images import read_image_bytes
from curation.core.text import plural
from curation.evaluate.engine.executor import Job, Plan, run_plan
from curation.evaluate.engine.locks import Redo, is_claimed
from curation.evaluate.engine.outcomes import ELSEWHERE, IN_ANOTHER_RUN, MISSING, REDO, STALE, RunResult, Skipped
from curation.evaluate.engine.retries import RETRIES, TIMEOUT, RunOptions, Sender
from curation.evaluate.generation.image_request import LOST, Destination, Generation
from curation.evaluate.records import now, recorded_parameters, seed_for
from curation.evaluate.selection import Names, chosen_cases, chosen_settings, listed, reference_problem, runnable_model
from curation.model.case import Case
from curation.model.config import Config, ModelConfig
from curation.model.items import Item
from curation.model.results import Results
from curation.model.settings import PROMPT_ONLY, uses_scaffold
from curation.model.sheets import FAILED, UNKNOWN, Sheet, load_sheet, store_record, store_sheet, supersede_sheet
from curation.model.workspace import Workspace
from curation.render.scaffold import write_scaffold

_log = logging.getLogger(__name__)


def generate(
    workspace: Workspace,
    *,
    models: Names = (),
    settings: Names = PROMPT_ONLY,
    cases: Names = (),
    domains: Names = (),
    redo: bool = False,
    redo_unknown: bool = False,
    keep_stale: bool = False,
    limit: int | None = None,
    dry_run: bool = False,
    max_cost: float | None = None,
    concurrency: int | None = None,
    timeout: float = TIMEOUT,
    retries: int = RETRIES,
    scheduler: str | None = None,
) -> RunResult:
    """Make the sheets that are missing, failed or stale, with one generation for each.

    No `models` means every model that has a back end. `redo_unknown` also asks for items whose outcome was lost, and
    `redo` for sheets and refusals; what is replaced goes to `data/superseded/`. `keep_stale` leaves stale items alone.

    `limit` counts items that are due. `dry_run` only plans. `max_cost` is in US dollars, and is never passed at the
    configured prices. `concurrency` defaults to 4, or to the threads of the Dask cluster at `scheduler`. `timeout` is
    seconds a request, and `retries` how often to resend one that surely produced nothing.

    Raises `ImageTimeError` for a missing or wrong key and for an empty account. On Ctrl-C, what is in flight is stored
    before `KeyboardInterrupt` is raised.
    """
    options = RunOptions(limit, dry_run, max_cost, concurrency, timeout, retries, scheduler)
    pairs = _supported_pairs(workspace.config, listed(models), chosen_settings(settings) or [PROMPT_ONLY])
    results = Results(workspace)
    chosen = chosen_cases(results, cases, domains)
    items = [(model, Item(setting, model.id, case.id), case) for model, setting in pairs for case in chosen]
    plan = Plan(redo=Redo.of(workspace, (str(item) for _, item, _ in items)) if redo else None)
    generator = _Generator(results, plan.redo, redo_unknown, keep_stale, now())
    for model, item, case in items:
        if uses_scaffold(item.setting):
            if problem := reference_problem(results, case):
                plan.skipped.append(Skipped(str(item), problem))
                continue
            if not dry_run and (reference := results.reference(case.id)):
                write_scaffold(workspace, case.id, reference)
        generator.add(plan, model, item, case)
    _warn_of_mixed_parameters(results, plan, pairs)
    return run_plan(workspace, plan, options, "Generating")


def _supported_pairs(config: Config, names: Sequence[str], settings: Sequence[str]) -> list[tuple[ModelConfig, str]]:
    named = {model.id: model for model in (runnable_model(config, name) for name in names)}
    pairs = []
    for model in named.values() or (model for model in config.models if model.backend):
        for setting in settings:
            if setting in model.settings:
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


def _warn_of_mixed_parameters(results: Results, plan: Plan, pairs: Sequence[tuple[ModelConfig, str]]) -> None:
    if plan.redo or not plan.jobs:
        return
    for model in {model.id: model for model, _ in pairs}.values():
        current = (model.provider_model, recorded_parameters(model))
        records = [sheet.record for item, sheet in results.sheets.items() if item.model == model.id and sheet.path]
        if other := sum((r.get("provider_model"), r["parameters"]) != current for r in records if "parameters" in r):
            _log.warning(
                "%s has %s from another model id or other parameters. To keep them apart, give this model a new id.",
                model.name,
                plural(other, "sheet"),
            )


@dataclass(frozen=True)
class _Generator:
    results: Results
    redo: Redo | None
    redo_unknown: bool
    keep_stale: bool
    began: str

    def add(self, plan: Plan, model: ModelConfig, item: Item, case: Case) -> None:
        sheet, lock = self.results.sheets.get(item), f"sheet/{item}"
        reason = self._why_due(sheet)
        if not reason and sheet and sheet.status == UNKNOWN:
            if is_claimed(self.results.workspace, lock):
                reason = IN_ANOTHER_RUN
            else:
                # That run may have finished since the snapshot.
                sheet = load_sheet(self.results.workspace, item)
        if reason:
            plan.jobs.append(Job(str(item), lock, reason, (model,), partial(self._work, model, item, case)))
        elif sheet and sheet.status == UNKNOWN:
            plan.skipped.append(Skipped(str(item), LOST))
        elif sheet and (why := self.results.why_sheet_is_stale(sheet)):
            plan.skipped.append(Skipped(str(item), f"{why}, and --keep-stale was given"))
        else:
            plan.up_to_date += 1

    def _why_due(self, sheet: Sheet | None) -> str | None:
        if sheet is None:
            return MISSING
        if sheet.status == FAILED:
            return FAILED
        if sheet.record.get("time", "") >= self.began:
            # Another run asked since this one read its cases, so its inputs are the newer ones.
            return None
        if self.redo and self.redo.covers(sheet.record.get("time")):
            return REDO
        if self.results.why_sheet_is_stale(sheet):
            return None if self.keep_stale else STALE
        return UNKNOWN if sheet.status == UNKNOWN and self.redo_unknown else None

    def _work(self, model: ModelConfig, item: Item, case: Case, sender: Sender) -> tuple[str, str]:
        workspace = self.results.workspace
        old = load_sheet(workspace, item)
        if not (reason := self._why_due(old)):
            return (UNKNOWN, LOST) if old and old.status == UNKNOWN else (ELSEWHERE, "")
        inputs, scaffold = self.results.sheet_inputs(case, item.setting), None
        if uses_scaffold(item.setting):
            scaffold = read_image_bytes(workspace.contained(workspace.scaffold_path(case.id)))
            if hash_bytes(scaffold) != inputs["scaffold"]:
                return FAILED, "its scaffold changed during the run"
        destination = Destination(
            str(item),
            make_room=lambda: None if reason == FAILED else supersede_sheet(workspace, item),
            store_record=partial(store_record, workspace, item),
            store_image=partial(store_sheet, workspace, item),
        )
        earlier = old.record.get("attempts", 0) if old and reason == FAILED else 0
        known = {"inputs": inputs, "reason": reason, "attempts": earlier}
        prompt = self.results.prompts.for_setting(case, item.setting)
        request = ImageRequest(prompt, scaffold, seed_for(case.first_id), sender.options.timeout)
        return Generation(workspace, model, destination, known).run(sender, request)
