"""Turning the filters of a command into models, settings and cases."""

import logging
from collections.abc import Callable, Iterator, Sequence

from curation.cases.case import Case
from curation.cases.settings import SCAFFOLD_SKETCH, require_setting, uses_reference
from curation.core.errors import ImageTimeError
from curation.core.images import read_image_bytes
from curation.core.names import did_you_mean, listed
from curation.core.text import plural
from curation.evaluate.options import Names, ScoringOptions
from curation.places.workspace import Results
from curation.store.config import Config, ModelConfig, with_bundled_facts
from curation.store.items import Item
from curation.store.records import now
from curation.store.references import ReferenceKind, ReferenceStatus, is_usable
from curation.store.sheets import Sheet
from curation.store.workspace import Workspace

_MAKE_REFERENCES = "imagetime render --reference-model MODEL"

_log = logging.getLogger(__name__)


def chosen_settings(settings: Names) -> list[str]:
    return [require_setting(setting) for setting in listed(settings)]


def chosen_cases(results: Results, cases: Names, domains: Names, case_set: str | None = None) -> list[Case]:
    if not results.cases:
        raise ImageTimeError("This workspace has no cases. Add concepts to catalog/, or `imagetime import` some specs.")
    chosen = results.benchmark.select(results.cases, ids=listed(cases), domains=listed(domains))
    if case_set is not None:
        members = results.benchmark.cases_of_set(case_set)
        chosen = [case for case in chosen if case.id in members]
    passed = {name for case in chosen for name in (case.id, case.concept_id)}
    if outside := [name for name in listed(cases) if results.benchmark.full_id(name) not in passed]:
        flag = "--domain" if case_set is None else "--set or --domain"
        _log.warning("%s leaves out --case %s, since a case must pass both.", flag, ", ".join(outside))
    return chosen


def runnable_model(config: Config, name: str) -> ModelConfig:
    if not (model := config.find_model(name)):
        hint = did_you_mean(name, (model.id for model in config.models))
        raise ImageTimeError(f'There is no model "{name}" in imagetime.yaml. {hint}'.strip())
    if not model.backend:
        raise ImageTimeError(
            f"{model.name} has no backend in imagetime.yaml. Give it one, or use `export-prompts` and `import`."
        )
    config.require_meant_parameters(model)
    model = with_bundled_facts(model)
    if model.end_date:
        ends = "ended" if _has_ended(model) else "ends"
        _log.warning(
            "%s %s on %s. Its results stay valid; use another model for new work.", model.name, ends, model.end_date
        )
    return model


def living_models(config: Config) -> Iterator[ModelConfig]:
    """The models that have a back end, less those past their end date, whose first request would stop the run."""
    for model in (with_bundled_facts(model) for model in config.models if model.backend):
        if _has_ended(model):
            _log.info("Leaving out %s, which ended on %s. Name it with --model to try it.", model.name, model.end_date)
        else:
            yield runnable_model(config, model.id)


def _has_ended(model: ModelConfig) -> bool:
    return model.end_date is not None and model.end_date < now()[:10]


def item_filter(results: Results, options: ScoringOptions) -> Callable[[Item], bool]:
    """Whether a stored item passes the filters. Its model need not be listed in `imagetime.yaml`."""
    case_ids = {case.id for case in chosen_cases(results, options.cases, options.domains, options.case_set)}
    wanted_settings = chosen_settings(options.settings)
    wanted_models = {results.model_id(name) for name in listed(options.models)}
    return lambda item: (
        item.case_id in case_ids
        and (not wanted_settings or item.setting in wanted_settings)
        and (not wanted_models or item.model in wanted_models)
    )


def chosen_sheets(results: Results, options: ScoringOptions) -> list[Sheet]:
    """The stored images that pass the filters, stale ones included."""
    wanted = item_filter(results, options)
    return [sheet for item, sheet in sorted(results.sheets.items()) if sheet.path and wanted(item)]


def cases_with_setting(results: Results, cases: Sequence[Case], setting: str) -> list[Case]:
    """Those of the chosen cases that have this setting. It is an error if none has."""
    having = [case for case in cases if results.prompts.has_setting(case, setting)]
    why = f"an imported case has no state table, and so no {setting} prompt"
    if setting == SCAFFOLD_SKETCH:
        why = "the setting needs a concept with an icon for every entity, and no `misleading_sketch`"
    if cases and not having:
        raise ImageTimeError(f"None of these cases has the setting {setting}: {why}.")
    if len(having) < len(cases):
        _log.info("%s left out: %s.", plural(len(cases) - len(having), "case is", "cases are"), why)
    return having


def reference_problem(results: Results, case: Case) -> str | None:
    """Why a scaffold setting cannot run on this case, and what to do about it."""
    reference = results.reference(case.id)
    if reference is None or reference.kind == ReferenceKind.SKETCH:
        return f"it has {'only a sketch' if reference else 'no reference'}; run `{_MAKE_REFERENCES}`"
    if is_usable(reference, status := results.reference_status(case)):
        return None
    if status is ReferenceStatus.REJECTED:
        return f"its reference was rejected; run `{_MAKE_REFERENCES} --redo-failed`, or import another"
    if reference.kind == ReferenceKind.SUPPLIED:
        again = "`imagetime import PHOTO --references --overwrite`"
        if status is ReferenceStatus.OUTDATED:
            return f"its case has changed since its reference was supplied; if the picture still fits, run {again}"
        return f"its reference failed its checks; replace it with {again}"
    if status is ReferenceStatus.FAILED:
        return f"its reference failed its checks; run `{_MAKE_REFERENCES} --redo-failed`"
    why = "is stale" if status is ReferenceStatus.OUTDATED else "has not been checked"
    return f"its reference {why}; run `{_MAKE_REFERENCES}`"


def sheet_problem(results: Results, sheet: Sheet) -> str | None:
    """Why a verdict on this sheet would be worthless."""
    if why := results.why_stale(sheet):
        return f"the sheet is stale, as {why}; run `imagetime generate`"
    if uses_reference(sheet.item.setting):
        reference = results.reference(sheet.item.case_id)
        if reference is None or reference.kind == ReferenceKind.SKETCH:
            return "the reference that it was made from is missing; import it"
    if sheet.item.setting == SCAFFOLD_SKETCH:
        stored = results.sketch(case := results.cases[sheet.item.case_id])
        if stored and stored.digest != results.sheet_inputs(case, SCAFFOLD_SKETCH)["sketch"]:
            return "the stored sketch is not the one that it was made from; run `imagetime render`"
    return None


def read_scaffold(workspace: Workspace, case: Case, setting: str) -> bytes:
    """The file that a model is sent in a setting with a scaffold."""
    path = workspace.scaffold_path(case.id) if uses_reference(setting) else workspace.sketch_path(case.id)
    return read_image_bytes(workspace.contained(path))
