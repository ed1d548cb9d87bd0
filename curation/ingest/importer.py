"""`import`: read a source, plan against the workspace, and write only if nothing is wrong."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from curation.core.errors import ImageTimeError, InputError
from curation.core.files import is_inside
from curation.core.findings import Finding, display_path
from curation.core.names import folded
from curation.core.parallel import map_threaded
from curation.core.plain import plain
from curation.core.progress import track
from curation.ingest.fetch import Fetched, fetched
from curation.ingest.naming import settle_labels
from curation.ingest.offers import Labels, Offers, Picture
from curation.ingest.origin import Origin, manifest_findings, read_origin, with_terms
from curation.ingest.plan import KINDS, Misnamed, Plan
from curation.ingest.plan_cases import plan_cases
from curation.ingest.plan_results import plan_scores, plan_sheets
from curation.ingest.reader import read_source
from curation.model.results import Results
from curation.model.settings import require_setting
from curation.model.sources import Source, load_sources, store_sources
from curation.model.workspace import Workspace


@dataclass(frozen=True)
class Imported:
    """What an import did. The counts are by kind.

    `outranked` gave way to something better, as a table row does to a verdict. `misnamed` and `extra` were left out.
    `missing` is what the source's models still lack. Where parts differ in `licence` or `credit`, `; ` joins them.
    """

    source: str
    licence: str
    credit: str
    added: Mapping[str, int]
    replaced: Mapping[str, int]
    unchanged: Mapping[str, int]
    outranked: Mapping[str, int]
    misnamed: tuple[Misnamed, ...]
    missing: tuple[str, ...]
    extra: tuple[str, ...]
    unlisted_models: tuple[str, ...]
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not self.misnamed

    def to_json(self) -> dict[str, Any]:
        data = plain(self)
        return data | {
            key: dict.fromkeys(KINDS, 0) | data[key] for key in ("added", "replaced", "unchanged", "outranked")
        }


def import_source(
    workspace: Workspace,
    source: str | os.PathLike[str],
    *,
    model: str | None = None,
    setting: str | None = None,
    judge: str | None = None,
    case: str | None = None,
    licence: str | None = None,
    credit: str | None = None,
    references: bool = False,
    results_only: bool = False,
    overwrite: bool = False,
) -> Imported:
    """Copy a release, a part of one, a folder of sheets, a score table or `hf://datasets/NS/NAME[@rev]` in.

    `model`, `setting` and `judge` name what the source leaves unnamed, or pick one of several. `case` names the case
    of a single image. `references` takes loose images as references, not sheets. `results_only` leaves the cases as
    they are; a result whose spec differs from the workspace's arrives stale. `overwrite` lets a stored file that
    differs be superseded.

    Raises `InputError`, with nothing written, if any file is bad or conflicts with a stored one.
    """
    options = Labels(case or "", model, setting and require_setting(setting), judge)
    _ = workspace.config
    with fetched(os.fspath(source), workspace.cache_dir / "downloads") as found:
        try:
            if not found.address and (is_inside(workspace.data_dir, found.path) or found.path == workspace.root):
                raise ImageTimeError(f"{source} is this workspace's own data.")
            origin = read_origin(found.path, found.name, [found.name, vars(options)], licence, credit)
            offers = _read(workspace, found, origin, options, references)
            # Bad input is refused before the lock, so that it leaves no trace at all.
            plan = _plan(workspace, offers, origin, overwrite, results_only)
            if plan.steps or _sources(plan):
                with workspace.lock("render"):
                    plan = _plan(workspace, offers, origin, overwrite, results_only)
                    _apply(plan)
        except InputError as error:
            raise InputError(map(found.relocated, error.findings), error.summary) from None
        return _report(plan, offers, found)


def _read(workspace: Workspace, found: Fetched, origin: Origin, options: Labels, references: bool) -> Offers:
    offers = read_source(found.path, workspace, model=options.model, references=references)
    offers.findings += manifest_findings(found.path, origin)
    if options.case_id:
        if len(offers.sheets) + len(offers.cases) != 1 or found.path.is_dir():
            raise ImageTimeError("--case names the case of a single image. Import one image file with it.")
        offers.sheets = [replace(x, labels=replace(x.labels, case_id=options.case_id)) for x in offers.sheets]
        offers.cases = [replace(offer, name=options.case_id) for offer in offers.cases]
    settle_labels(offers, workspace.config, options)
    return offers


def _plan(workspace: Workspace, offers: Offers, origin: Origin, overwrite: bool, results_only: bool) -> Plan:
    stored = Results(workspace)
    plan = Plan(workspace, origin, overwrite, results_only, {folded(key): case for key, case in stored.cases.items()})
    plan.findings += offers.findings
    plan_cases(plan, offers.cases)
    # Without their cases, every result would only be reported as misnamed.
    if not any(finding.code == "foreign-spec" for finding in plan.findings):
        if not plan.cases and (offers.sheets or offers.scores) and not _errors(plan):
            raise ImageTimeError("This workspace has no cases, and a result needs its case. Import the specs first.")
        plan_sheets(plan, offers.sheets, stored)
        plan_scores(plan, offers.scores, stored)
    for findings in map_threaded(_damage, plan.pictures, "Checking images"):
        plan.findings += findings
    if errors := _errors(plan):
        raise InputError(errors, "Nothing was imported.")
    if not (offers.cases or offers.sheets or offers.scores):
        raise ImageTimeError(f"{origin.source.name} holds no spec, sheet, verdict or score table.")
    return plan


def _errors(plan: Plan) -> list[Finding]:
    return [finding for finding in plan.findings if finding.severity == "error"]


def _damage(picture: Picture) -> tuple[Finding, ...]:
    """Each new image is decoded once, here, so that nothing later has to."""
    try:
        _ = picture.info
    except InputError as error:
        return error.findings
    return ()


def _sources(plan: Plan) -> list[Source]:
    """The sources to record: new ones in use, and stored ones whose licence or credit this import supplies."""
    own, known = plan.origin.source, load_sources(plan.workspace)
    offered = {own.id: own, **plan.origin.carried}
    changed = [offered[key] for key in offered.keys() & plan.sources_touched if key not in known]
    for key in known.keys() & plan.sources_touched:
        if news := offered.get(key, own if known[key].name == own.name else None):
            updated = with_terms(known[key], news.licence, news.credit, only_unknown=key not in offered)
            changed += [updated] if updated != known[key] else []
    return changed


def _apply(plan: Plan) -> None:
    # Sources go first, so that no file is ever stored without its credit.
    if sources := _sources(plan):
        store_sources(plan.workspace, sources)
    for step in track(plan.steps, "Importing"):
        step()


def _report(plan: Plan, offers: Offers, found: Fetched) -> Imported:
    own, known = plan.origin.source, load_sources(plan.workspace)
    # What a release had itself imported keeps its own terms, and those are the ones that count.
    sources = [known[key] for key in sorted(known.keys() & plan.sources_touched)] or [own]
    models = {x.labels.model or "" for x in offers.sheets} | {x.labels.model or "" for x in offers.scores}
    return Imported(
        source=own.name,
        licence="; ".join(dict.fromkeys(source.licence for source in sources)),
        credit="; ".join(dict.fromkeys(source.credit for source in sources)),
        added=dict(plan.added),
        replaced=dict(plan.replaced),
        unchanged=dict(plan.unchanged),
        outranked=dict(plan.outranked),
        misnamed=tuple(replace(entry, path=found.shown(entry.path)) for entry in plan.misnamed),
        missing=tuple(plan.missing),
        extra=tuple(found.shown(display_path(path)) for path in offers.extra),
        unlisted_models=tuple(sorted(name for name in models if not plan.workspace.config.find_model(name))),
        findings=tuple(map(found.relocated, plan.findings)),
    )
