"""What an import did, or would do."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from curation.core.errors import Finding, display_path
from curation.core.typed import plain
from curation.importers.plan import Misnamed, Plan, describe
from curation.places.fetch import Fetched
from curation.store.kinds import KINDS
from curation.store.snapshot import Kind, Snapshot
from curation.store.version import Version
from curation.versions.merge import Choice, Merge

_COUNTS = {
    "added": Choice.ADDED,
    "replaced": Choice.REPLACED,
    "unchanged": Choice.SAME,
    "outranked": Choice.OUTRANKED,
    "removed": Choice.REMOVED,
}
_NOUNS = (
    *("specs", "prompts", "references", "scaffolds", "sheets", "records"),
    *("verdicts", "table_rows", "ratings", "checklists", "approvals", "rejections", "declarations"),
)
"""A record is that of a refusal or a failure, which has no sheet. A rating is one rater's, of one sheet."""
_OF_CASES = {Kind.SPEC: "specs", Kind.PROMPT: "prompts"}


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
    outranked: Mapping[str, int]
    misnamed: tuple[Misnamed, ...]
    missing: tuple[str, ...]
    extra: tuple[str, ...]
    unlisted_models: tuple[str, ...]
    findings: tuple[Finding, ...]
    removed: Mapping[str, int]
    source_files: tuple[str, ...]
    kept: tuple[str, ...]
    not_kept: tuple[str, ...]
    dry_run: bool
    submitted_model: str | None

    @property
    def ok(self) -> bool:
        return not self.misnamed

    def to_json(self) -> dict[str, Any]:
        data = plain(self)
        return data | {key: dict.fromkeys(_NOUNS, 0) | data[key] for key in _COUNTS}


def report(plan: Plan, found: Fetched, source_files: Iterable[str], *, dry_run: bool = False) -> Imported:
    merge = plan.merge
    # What a release had itself imported keeps its own terms, and those are the ones that count.
    known = merge.snapshot.of(Kind.CREDIT)
    carried = [known[key] for key in sorted(known.keys() & set(sources_met(merge)))]
    credited = [plan.source, *carried] if plan.has_own_data or not carried else carried
    kept = (change for change in merge.choices[Choice.KEPT] if change.old and change.new)
    return Imported(
        source=plan.source.name,
        licence="; ".join(dict.fromkeys(source.licence for source in credited)),
        credit="; ".join(dict.fromkeys(source.credit for source in credited)),
        **{name: _counts(plan, choice) for name, choice in _COUNTS.items()},
        misnamed=tuple(replace(entry, path=found.shown(entry.path)) for entry in plan.misnamed),
        missing=tuple(plan.missing),
        extra=tuple(found.shown(display_path(path)) for path in plan.extra),
        unlisted_models=tuple(sorted(name for name in plan.models if not merge.benchmark.config.find_model(name))),
        findings=tuple(map(found.relocated, plan.findings)),
        source_files=tuple(sorted(source_files)),
        kept=tuple(map(describe, kept)),
        not_kept=tuple(plan.not_kept),
        dry_run=dry_run,
        submitted_model=plan.submitted_model,
    )


def sources_met(merge: Merge) -> Iterator[str | None]:
    """The sources of what is written, and of what was there already."""
    for choice in (Choice.ADDED, Choice.REPLACED, Choice.SAME):
        for change in merge.choices[choice]:
            kind, old, new = change.key.kind, change.old, change.new
            # A picture that is only declared to still fit keeps its source.
            stays = choice is Choice.SAME or (kind is Kind.REFERENCE and old and old.digest == new.digest)
            yield from sources_of(kind, old if stays else new)


def sources_of(kind: Kind, entry: Any) -> Iterable[str | None]:
    return entry.sources if kind is Kind.SPEC else [KINDS[kind].source(entry)] if kind in KINDS else ()


def _counts(plan: Plan, choice: Choice) -> dict[str, int]:
    changes = (change for change in plan.merge.choices[choice] if change.key not in plan.rated)
    nouns = (
        KINDS[x.key.kind].noun(x.new or x.old) if x.key.kind in KINDS else _OF_CASES.get(x.key.kind) for x in changes
    )
    return dict(Counter(filter(None, nouns)) + Counter(ratings=plan.ratings[choice]))


def gaps(version: Version, offered: Snapshot) -> list[str]:
    """What the source's models, settings and judges still lack once it is in. People rate only a sample."""
    missing = []
    for kind in (Kind.SHEET, Kind.VERDICT):
        stored = version.snapshot.of(kind)
        runs = {name.rpartition("/")[0]: name for name in offered.of(kind) if name in stored}
        for run, name in sorted(runs.items()):
            if kind is Kind.SHEET or not stored[name].is_ratings:
                cases = version.cases_in(run.split("/")[-2])
                missing += [f"{kind} {run}/{x}" for x in cases if f"{run}/{version.history.first_id(x)}" not in stored]
    return missing
