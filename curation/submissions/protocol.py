"""Checking that a bundle covers the benchmark's cases, and was drawn and judged as the benchmark asks."""

from collections import defaultdict
from collections.abc import Iterator

from curation.cases.checklist import CANNOT_TELL
from curation.cases.settings import PROMPT_ONLY
from curation.core.errors import Finding
from curation.core.text import plural, some
from curation.migrate.local_judges import judge_with_no_path
from curation.places.workspace import Results
from curation.store import paths
from curation.store.items import Item
from curation.store.protocol import parameters_text
from curation.store.records import PROVENANCE
from curation.store.verdicts import FullVerdict
from curation.submissions.bundle import PACK_AGAIN, Bundle, Submitted

REFUSED_SHARE = 0.05
"""The most that a model may refuse. Nobody can check a refusal, so each could be a bad sheet that was dropped."""

_REMEDIES = {
    "no sheet": "Run `imagetime generate`, or import them. `imagetime status` names stale ones.",
    "no verdict": "Run `imagetime judge`.",
    "no score": "Run `imagetime judge --redo-unscored`.",
    "no checklist": "Run `imagetime judge --checklist --redo-unscored`. A setting has all its checklists, or none.",
}


def coverage_findings(bundle: Bundle, results: Results) -> Iterator[Finding]:
    """Each setting that the bundle has at all must be whole."""
    for setting in sorted({item.setting for item in bundle.items}) or [PROMPT_ONLY]:
        cases, lacking, refused = results.cases_in(setting), defaultdict[str, list[str]](list), []
        has_checklists = any(found.checklist for item, found in bundle.items.items() if item.setting == setting)
        for case_id in cases:
            found = bundle.items.get(Item(setting, bundle.about.model, case_id), Submitted())
            if found.is_refusal:
                refused.append(case_id)
            elif not (found.picture and found.verdict and found.verdict.scores):
                lacking["no sheet" if not found.picture else "no score" if found.verdict else "no verdict"] += [case_id]
            elif has_checklists and not (found.checklist and found.checklist.answers):
                lacking["no checklist"] += [case_id]
        of_all = f"of the {plural(len(cases), 'case')} in {setting}"
        for what, case_ids in lacking.items():
            message = f"there is {what} for {len(case_ids):,} {of_all}: {some(case_ids)}"
            yield Finding.error("incomplete", bundle.manifest, message, _REMEDIES[what])
        if len(refused) > REFUSED_SHARE * len(cases):
            message = f"the model refused {len(refused):,} {of_all}, which is over {REFUSED_SHARE:.0%}: {some(refused)}"
            yield Finding.error("incomplete", bundle.manifest, message, "Ask the maintainers to run it themselves.")


def protocol_findings(bundle: Bundle, results: Results) -> Iterator[Finding]:
    config, label = results.config, results.benchmark.chosen_judge_prompt().label
    remedy = f"Run it from version {config.version} of the benchmark, with its prompts and its judge."
    for item, found in sorted(bundle.items.items()):
        yield from _record_findings(found, item, results, remedy)
        for verdict in filter(None, (found.verdict, found.checklist)):
            provenance = verdict.data.get(PROVENANCE, {})
            if (model := provenance.get("model", item.model)) != item.model:
                yield Finding.error("other-model", verdict.path, f"this is a verdict on {model[:80]}", PACK_AGAIN)
            elif problem := _verdict_problem(verdict, results, label):
                yield Finding.error("other-protocol", verdict.path, problem, remedy)
            elif provenance["inputs"].get("sheet") != (found.picture.sha256 if found.picture else ""):
                yield Finding.error("changed-file", verdict.path, "this is a verdict on another sheet", PACK_AGAIN)
    yield from _drift(bundle, results)


def _record_findings(found: Submitted, item: Item, results: Results, remedy: str) -> Iterator[Finding]:
    record, path = found.record, found.record_path
    if path is None:
        return
    if record["model"] != item.model:
        yield Finding.error("other-model", path, f"this is a record of {record['model'][:80]}", PACK_AGAIN)
    elif found.picture and record.get("sha256") != found.picture.sha256:
        yield Finding.error("changed-file", path, "this is the record of another sheet", PACK_AGAIN)
    elif why := results.why_changed(item, record.get("inputs")):
        yield Finding.error("other-protocol", path, f"the model was not sent what it would be here: {why}", remedy)


def _verdict_problem(verdict: FullVerdict, results: Results, label: str | None) -> str | None:
    judge, provenance, item = results.config.judge, verdict.data.get(PROVENANCE, {}), verdict.item
    is_checklist = verdict.top == paths.CHECKLISTS
    expected, label = (judge.name, None) if is_checklist else (results.judge_name, label)
    stated = (verdict.judge, provenance.get("judge", verdict.judge))
    names = {judge_with_no_path(name, judge.model) for name in stated} - {expected}
    if names := names or {provenance.get("provider_model", judge.model)} - {judge.model}:
        return f"the judge was {min(names)[:80]}, and the benchmark's is {expected}"
    case, sent = results.cases[item.case_id], verdict.provenance.inputs or {}
    inputs = results.checklist_inputs(case, None) if is_checklist else results.verdict_inputs(case, item.setting, None)
    # The hash of the whole spec covers all that a judge is told of the case.
    needed = inputs.keys() - {"features", *["demands"] * ("case" in sent)}
    if verdict.is_table_row or not needed <= sent.keys():
        return "this verdict does not record what the judge was sent"
    if why := results.why_changed(item, sent, sent["sheet"], label):
        return f"the judge was not sent what it would be here: {why}"
    if provenance.get("judge_prompt") != label:
        return "the judge was sent another judge prompt"
    if verdict.provenance.parameters != parameters_text(judge.parameters):
        return "the judge had other parameters than those in imagetime.yaml"
    if is_checklist:
        asked = {x.name: x.answers for x in results.benchmark.checklist.questions(case).questions}
        given = verdict.answers or dict.fromkeys(asked, CANNOT_TELL)
        fits = (
            given.keys() == asked.keys() and all(given[x] in asked[x] for x in asked) and "by_rater" not in verdict.data
        )
        return None if fits else "these are not answers to this case's checklist"
    # Leaving out a sheet's worst dimension raises its mean.
    applicable = {dimension.id for dimension in results.workspace.rubric.applicable(case, item.setting)}
    dimensions = verdict.scores.dimensions if verdict.scores else dict.fromkeys(applicable, 0)
    if wrong := applicable ^ {name for name, score in dimensions.items() if score is not None}:
        return f"the scored dimensions are not those that apply to this case: {some(sorted(wrong))}"
    return None


def _drift(bundle: Bundle, results: Results) -> Iterator[Finding]:
    """A judge's name says what was asked for, and another server may have answered."""
    others = (
        v for v in results.iter_verdicts() if v.judge == results.judge_name and v.item.model != bundle.about.model
    )
    known = {name for verdict in others if (name := verdict.provenance.answered_by)}
    served = {name for x in bundle.items.values() if x.verdict and (name := x.verdict.provenance.answered_by)}
    if known and (new := served - known - {results.config.judge.model}):
        message = f"the judge answered as {some(sorted(name[:80] for name in new))}, and here as {some(sorted(known))}"
        yield Finding.warning("other-protocol", bundle.manifest, message, "Audit it before you publish it.")
