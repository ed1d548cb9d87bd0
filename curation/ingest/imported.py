"""What an import did, or would do."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from curation.core.findings import Finding, display_path
from curation.core.plain import plain
from curation.ingest.fetch import Fetched
from curation.ingest.offers import Offers
from curation.ingest.plan import KINDS, Misnamed, Plan
from curation.ingest.plan_sources import SourcePlan
from curation.model.sources import load_sources

_COUNTS = ("added", "replaced", "unchanged", "outranked", "removed")


@dataclass(frozen=True)
class Imported:
    """What an import did or, in a dry run, would do. The counts are by kind.

    `outranked` gave way to something better, as a table row does to a verdict. `misnamed` and `extra` were left out.
    `missing` is what the source's models still lack. Where parts differ in `licence` or `credit`, `; ` joins them.

    The rest is for a whole release. `removed` are results that it dropped, and `source_files` the concepts and other
    files for git that it changed. `kept` are local changes that stay, and `not_kept` is what it has that was not taken.
    For a bundle, `submitted_model` is the id of its model.
    """

    source: str
    licence: str
    credit: str
    added: Mapping[str, int]
    replaced: Mapping[str, int]
    unchanged: Mapping[str, int]
    outranked: Mapping[str, int] = field(default_factory=dict)
    misnamed: tuple[Misnamed, ...] = ()
    missing: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    unlisted_models: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
    removed: Mapping[str, int] = field(default_factory=dict)
    source_files: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()
    not_kept: tuple[str, ...] = ()
    dry_run: bool = False
    submitted_model: str | None = None

    @property
    def ok(self) -> bool:
        return not self.misnamed

    def to_json(self) -> dict[str, Any]:
        data = plain(self)
        return data | {key: dict.fromkeys(KINDS, 0) | data[key] for key in _COUNTS}


def report(plan: Plan, sources: SourcePlan, offers: Offers, found: Fetched, *, dry_run: bool = False) -> Imported:
    own = plan.origin.source
    known = load_sources(plan.workspace) | {source.id: source for source in plan.changed_sources()}
    # What a release had itself imported keeps its own terms, and those are the ones that count.
    credited = [known[key] for key in sorted(known.keys() & plan.sources_touched)] or [own]
    models = {x.labels.model or "" for x in offers.sheets} | {x.labels.model or "" for x in offers.scores}
    return Imported(
        source=own.name,
        licence="; ".join(dict.fromkeys(source.licence for source in credited)),
        credit="; ".join(dict.fromkeys(source.credit for source in credited)),
        **{key: dict(getattr(plan, key)) for key in _COUNTS},
        misnamed=tuple(replace(entry, path=found.shown(entry.path)) for entry in plan.misnamed),
        missing=tuple(plan.missing),
        extra=tuple(found.shown(display_path(path)) for path in offers.extra),
        unlisted_models=tuple(sorted(name for name in models if not plan.workspace.config.find_model(name))),
        findings=tuple(map(found.relocated, plan.findings)),
        source_files=tuple(sorted(sources.files)),
        kept=(*sources.kept, *plan.kept),
        not_kept=tuple(sources.not_kept),
        dry_run=dry_run,
        submitted_model=None,
    )
