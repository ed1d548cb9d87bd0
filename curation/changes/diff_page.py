"""A diff as Markdown for a pull request."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from curation.changes.cases import PROMPTS, SPEC, CaseChange
from curation.changes.concepts import ConceptChange
from curation.changes.costs import Calls
from curation.changes.markdown import field_table, table
from curation.changes.result import ILLUSTRATED, Diff
from curation.core.text import for_markdown, plural

_REST = "`--format json` lists them all."


def _storyboard_links(change: ConceptChange) -> Iterator[str]:
    for path in change.storyboards:
        yield f"![Storyboard of {for_markdown(Path(path).stem)}]({quote(path)})"


def diff_page(diff: Diff, illustrate: Callable[[ConceptChange], Iterator[str]] = _storyboard_links) -> str:
    """`illustrate` gives the blocks that follow a concept's tables."""
    return "\n\n".join(_blocks(diff, illustrate)) + "\n"


def _blocks(diff: Diff, illustrate: Callable[[ConceptChange], Iterator[str]]) -> Iterator[str]:
    groups = {"added": diff.added, "changed": diff.changed, "removed": diff.removed}
    yield f"## Changes against {for_markdown(diff.ref)}"
    yield "Concepts: " + ", ".join(f"{len(changes):,} {verb}" for verb, changes in groups.items()) + "."
    rows = [
        (change.concept_id, f"{verb}: {', '.join(change.parts)}" if change.parts else verb, change.action)
        for verb, changes in groups.items()
        for change in changes
    ]
    if rows:
        yield table(("concept", "change", "action"), rows, _REST)
    yield from _cases(diff)
    if diff.findings:
        yield "### Findings"
        found = [(f"{x.path}:{x.line}", x.code, x.message, x.remedy) for x in diff.findings]
        yield table(("where", "rule", "finding", "remedy"), found, _REST)
        if any(finding.code.startswith("review-") for finding in diff.findings):
            yield "A finding whose rule begins with `review-` is a model's. It may be wrong, and fails no check."
    if diff.benchmark:
        yield "### Protocol and configuration"
        yield field_table(diff.benchmark, _REST)
    if diff.not_compared:
        yield f"Not in the earlier version, and so not compared: {for_markdown(', '.join(diff.not_compared))}."
    yield "### Stale results"
    yield from _stale(diff)
    if diff.redo:
        yield "To redo them:"
        yield _cost_table(diff.redo)
    if diff.catch_up:
        yield "### Cost to a complete run"
        yield "To bring a `prompt_only` run of every listed model up to date, whatever is stored here:"
        yield _cost_table(diff.catch_up)
    detailed = sorted((*diff.added, *diff.changed), key=lambda change: (not change.storyboards, change.concept_id))
    for change in detailed[:ILLUSTRATED]:
        yield from _details(change)
        yield from illustrate(change)
    if len(detailed) > ILLUSTRATED:
        yield f"{plural(len(detailed) - ILLUSTRATED, 'more concept')} can be seen with `imagetime show`."
    yield from _case_details(diff)


def _cases(diff: Diff) -> Iterator[str]:
    cases = diff.cases
    counts = (f"{len(getattr(cases, verb)):,} {verb}" for verb in ("added", "changed", "retired", "removed", "renamed"))
    yield f"Cases: {', '.join(counts)}, {cases.unchanged:,} unchanged."
    # The rarer kinds come first, so that a template which changes every case does not push them off the page.
    rows = [
        *(
            (x.case_id, f"retired: {x.reason}" + (f" Superseded by {x.superseded_by}." if x.superseded_by else ""))
            for x in diff.retirements
        ),
        *((old, f"renamed to {new}") for old, new in cases.renamed.items()),
        *((case_id, "removed") for case_id in cases.removed),
        *((case_id, "added") for case_id in cases.added),
        *((x.case_id, f"changed: {', '.join(x.parts)}") for x in diff.case_changes if x.parts),
    ]
    if rows:
        yield table(("case", "change"), rows, _REST)


def _case_details(diff: Diff) -> Iterator[str]:
    """The fields of each case, less those that follow from a concept or a template whose change is shown."""
    from_concept = {case_id for change in diff.changed for case_id in change.cases}
    templates = any(change.field.startswith("templates.") for change in diff.benchmark)

    def follows(change: CaseChange, field: str) -> bool:
        is_rendered = field.startswith(PROMPTS) and field.partition(".")[2] not in change.imported_prompts
        if change.case_id in from_concept:
            return is_rendered or field.startswith(SPEC)
        return is_rendered and (templates or SPEC in change.parts)

    shown = {
        x.case_id: fields for x in diff.case_changes if (fields := [f for f in x.fields if not follows(x, f.field)])
    }
    for case_id, fields in list(shown.items())[:ILLUSTRATED]:
        yield f"### {for_markdown(case_id)}"
        yield field_table(fields, _REST)
    if len(shown) > ILLUSTRATED:
        yield f"`--format json` has the fields of {plural(len(shown) - ILLUSTRATED, 'more case')}."


def _stale(diff: Diff) -> Iterator[str]:
    sheets, verdicts = (
        Counter(result.case_id for result in group) for group in (diff.stale_sheets, diff.stale_verdicts)
    )
    if not (sheets or verdicts or diff.stale_references or diff.stale_checklists):
        yield "No sheet or verdict that is stored in this workspace becomes stale."
        return
    counts = [plural(sheets.total(), "sheet"), plural(verdicts.total(), "verdict")]
    counts += [plural(len(diff.stale_checklists), "checklist")] if diff.stale_checklists else []
    counts += [plural(len(diff.stale_references), "generated reference")] if diff.stale_references else []
    yield f"This makes stale: {', '.join(counts)}. They stay on disk, and are left out of the means."
    reasons = {result.case_id: result.reason for result in (*diff.stale_verdicts, *diff.stale_sheets)}
    if reasons:
        rows = [(case, str(sheets[case]), str(verdicts[case]), reason) for case, reason in sorted(reasons.items())]
        yield table(("case", "sheets", "verdicts", "why"), rows, _REST)


def _cost_table(calls: Sequence[Calls]) -> str:
    def dollars(cost: float | None) -> str:
        return "unknown" if cost is None else f"{cost:,.2f}"

    known = [entry.cost for entry in calls if entry.cost is not None]
    total = dollars(sum(known) if known else None)
    rows = [(entry.job, entry.name, f"{entry.calls:,}", dollars(entry.cost)) for entry in calls]
    partly = 0 < len(known) < len(calls)
    rows.append(("total", "", f"{sum(entry.calls for entry in calls):,}", f"{total} + unknown" if partly else total))
    return table(("job", "model", "calls", "estimated cost, USD"), rows, _REST, limit=len(rows))


def _details(change: ConceptChange) -> Iterator[str]:
    yield f"### {for_markdown(change.concept_id)}"
    if change.fields:
        yield field_table(change.fields, _REST)
    for case_id, columns in {change.cases[0]: change.columns, **change.other_columns}.items():
        if change.other_columns:
            yield f"{for_markdown(case_id)}:"
        lines = ["| stage | sentence | column (→ marks what the stage changes) |", "|---|---|---|"]
        for column in columns:
            states = (f"{'→ ' * (state in column.changed)}{for_markdown(state)}" for state in column.states)
            lines.append(f"| {column.stage} | {for_markdown(column.sentence)} | {'<br>'.join(states)} |")
        yield "\n".join(lines)
