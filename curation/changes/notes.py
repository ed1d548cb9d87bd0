"""`RELEASE_NOTES.md`: how a version differs from an earlier one. It holds no time and no local path."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from curation.cases.case import Case
from curation.cases.settings import SETTINGS
from curation.changes.benchmark import compare_benchmark
from curation.changes.cases import PROMPTS, REFERENCE, SPEC, CaseChange, CaseComparison
from curation.changes.concepts import compare_concepts
from curation.changes.earlier import earlier_version
from curation.changes.fields import FieldChange
from curation.changes.markdown import field_table, table
from curation.changes.notes_rankings import judging_lines, model_blocks, ranking_blocks, summary_lines
from curation.changes.notes_scores import RankingChange, compare_rankings
from curation.core.text import for_markdown, plural, read_text, some
from curation.places.workspace import Results
from curation.store.kinds import KINDS
from curation.store.paths import CASE_HISTORY, NOTES
from curation.store.snapshot import Kind

_NAMED = 8
_LISTED = 30
_REST = "`imagetime diff --format json` lists them all."
_HISTORY = f"`{CASE_HISTORY}` lists them all."
_PROTOCOL = (
    "templates.",
    "rubric.",
    "checklist.",
    "judge_prompt.",
    "judge.provider",
    "judge.model",
    "judge.parameters",
    "spec_version",
)
_UNSTATED = ("version", "date_published", "hub.", "models.", "judge.price")
_MIXED = (
    "Their `prompt_only` prompts differ in kind: an "
    "imported case keeps the prompt that came with it, which may name the action alone, while a compiled one "
    "describes all four panels. A mean over both kinds mixes two tasks."
)

_log = logging.getLogger(__name__)


def release_notes(results: Results, previous: str | os.PathLike[str], target: Path) -> str:
    """The notes for the release that will be built in `target`."""
    with earlier_version(results, previous, scores=True) as earlier:
        cases = CaseComparison(earlier, results)
        rankings, fields = compare_rankings(cases), compare_benchmark(earlier.benchmark, results.benchmark)
        is_target = earlier.rankings and Path(previous).expanduser().resolve() == target
        # Otherwise running the command twice would replace the notes with ones that say nothing.
        if is_target and (target / NOTES).is_file() and not fields and _is_same(cases, rankings):
            _log.info("Nothing differs from the release that is being replaced, so its notes are kept.")
            return read_text(target / NOTES)
        if earlier.name == (name := f"{results.config.name} {results.config.version}"):
            _log.warning("Both versions are called %s. Raise `version` in imagetime.yaml.", name)
        return "\n\n".join(_blocks(name, cases, rankings, fields)) + "\n"


def _is_same(cases: CaseComparison, rankings: Sequence[RankingChange]) -> bool:
    counts = {cases.lists.unchanged, len(cases.now.cases), len(cases.earlier.benchmark.catalog.cases)}
    scores_differ = any(x.changes or any(row.overall_before != row.overall_now for row in x.rows) for x in rankings)
    now, earlier = cases.now, cases.earlier
    records = ((kind, x) for kind in (Kind.AUDIT, Kind.KEPT) for x in now.snapshot.of(kind).values())
    return (
        len(counts) == 1
        and not (cases.lists.renamed or scores_differ)
        and now.history.withdrawn == earlier.benchmark.history.withdrawn
        and {x.digest for kind, x in records if KINDS[kind].is_released(x, now)} == set(earlier.records)
    )


def _blocks(
    name: str, cases: CaseComparison, rankings: Sequence[RankingChange], fields: Sequence[FieldChange]
) -> Iterator[str]:
    earlier = cases.earlier
    yield f"# Release notes: {for_markdown(name)}"
    yield f"Compared with {for_markdown(earlier.name)}."
    yield "## Which old numbers still compare"
    if earlier.rankings is None:
        yield "Git holds no scores, so none are compared here. For that, compare with the earlier release."
    else:
        lines = [*summary_lines(rankings, cases), *_level_lines(fields)]
        yield "\n".join(f"- {line}" for line in lines) or "Neither version has scores."
    yield "## Cases"
    yield from _cases(cases)
    yield "## Models"
    yield from model_blocks(rankings, cases)
    yield "## Protocol"
    yield from _protocol(fields, rankings, earlier.not_compared)
    for kept in (kept for kept in cases.now.equal_texts.declarations if kept.digest not in earlier.records):
        yield f"Results from before an edit were declared to still hold: {for_markdown(kept.summary)}"
    if rankings:
        yield "## Scores"
        yield from ranking_blocks(rankings, cases)


def _level_lines(fields: Sequence[FieldChange]) -> Iterator[str]:
    paths = (change.field.split(".") for change in fields if not change.field.endswith(".name"))
    if levels := [path[2] for path in paths if path[:2] == ["rubric", "levels"]]:
        yield (
            f"The level mapping changed, so old scores for {for_markdown(', '.join(levels))} do not compare with new "
            "ones. Overall scores do not depend on it."
        )


def _cases(cases: CaseComparison) -> Iterator[str]:
    lists, now = cases.lists, cases.now.cases
    counts = (f"{len(getattr(lists, verb)):,} {verb}" for verb in ("added", "changed", "retired", "removed"))
    yield (
        f"This version has {plural(len(now), 'case')}, and the earlier one had "
        f"{len(cases.earlier.benchmark.catalog.cases):,}: "
        f"{', '.join(counts)} and {lists.unchanged:,} unchanged."
    )
    compiled = sum(case.staging is not None for case in now.values())
    if 0 < compiled < len(now):
        yield f"Imported cases: {len(now) - compiled:,}. Cases compiled from state tables: {compiled:,}. {_MIXED}"
    if lists.added:
        yield "### Added"
        yield _by_concept([now[case_id] for case_id in lists.added])
    if lists.changed:
        yield "### Changed"
        yield from _changed(cases)
    if lists.retired:
        yield "### Retired"
        rows = [(x.case_id, x.reason, x.superseded_by or "") for x in cases.retirements]
        yield table(("case", "reason", "superseded by"), rows, _HISTORY, _LISTED)
    if lists.removed:
        yield "### Removed"
        yield "These left the benchmark with no reason on record."
        yield _by_concept(cases.removed)
    if lists.renamed:
        yield "### Renamed"
        yield f"A new id changes no prompt and no score. {plural(len(lists.renamed), 'case')} got one."
        yield table(("old id", "new id"), list(lists.renamed.items()), _HISTORY, _LISTED)


def _by_concept(cases: Sequence[Case]) -> str:
    groups = defaultdict(list)
    for case in cases:
        groups[case.concept_id].append(case)
    rows = [(", ".join(case.id for case in group), group[0].action) for group in groups.values()]
    return table(("cases", "action"), rows, _REST, _LISTED)


def _changed(cases: CaseComparison) -> Iterator[str]:
    """Cases that changed in the same way share a row."""
    concepts = {case_id: change.fields for change in compare_concepts(cases).changed for case_id in change.cases}
    groups = defaultdict(list)
    for change in (change for change in cases.changes if change.parts):
        settings = "all" if len(change.settings) == len(SETTINGS) else ", ".join(change.settings)
        groups[_how(change, concepts.get(change.case_id, ())), settings].append(change.case_id)
    rows = [(_some(ids), how, settings) for (how, settings), ids in sorted(groups.items(), key=lambda x: -len(x[1]))]
    yield table(("cases", "what changed", "settings affected"), rows, _REST, _LISTED)
    yield "`imagetime diff --format json` lists every changed case, with the old and new value of each field."


def _how(change: CaseChange, of_concept: Sequence[FieldChange]) -> str:
    if change.replaced:
        return "rewritten as a concept, with a state table"
    parts = []
    if SPEC in change.parts:
        variant = change.case_id.rpartition("_")[2]
        paths = [x.field.split(".") for x in of_concept]
        names = [path[0] for path in paths if path[0] != "variants"]
        names += [path[2] for path in paths if path[:2] == ["variants", variant] and path[2:]]
        names = names or [x.field.split(".")[1] for x in change.fields if x.field.startswith(f"{SPEC}.")]
        parts.append(f"spec ({_some(list(dict.fromkeys(names)))})" if names else "spec")
    if PROMPTS in change.parts:
        parts.append("prompts")
    for reference in (x for x in change.fields if x.field == REFERENCE):
        verb = "replaced" if reference.old and reference.new else "added" if reference.new else "removed"
        parts.append(f"real reference {verb}")
    return "; ".join(parts)


def _some(names: Sequence[str]) -> str:
    return some(names, _NAMED if len(names) <= _NAMED else 3)


def _protocol(
    fields: Sequence[FieldChange], rankings: Sequence[RankingChange], not_compared: Sequence[str]
) -> Iterator[str]:
    stated = [change for change in fields if not change.field.startswith(_UNSTATED)]
    protocol = [change for change in stated if change.field.startswith(_PROTOCOL)]
    if protocol:
        yield "The protocol changed:"
        yield field_table(protocol, _REST, _LISTED)
    if recorded := "\n".join(f"- {line}" for line in judging_lines(rankings)):
        yield recorded
    if not (protocol or recorded or not_compared):
        yield "The templates, the judge, its parameters and prompt, the rubric and the level mapping are as they were."
    elif not (protocol or recorded):
        yield "No change of protocol was found."
    if not_compared:
        yield f"Not in the earlier version, and so not compared: {for_markdown(', '.join(not_compared))}."
    models = [change for change in fields if re.fullmatch(r"models\..+\.(model|parameters(\..+)?)", change.field)]
    if others := [*(change for change in stated if change not in protocol), *models]:
        yield "Other changes:"
        yield field_table(others, _REST, _LISTED)
