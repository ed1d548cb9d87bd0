"""A diff as Markdown for a pull request."""

from collections import Counter
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from curation.authoring.diff import ILLUSTRATED, Calls, ConceptChange, Diff
from curation.core.text import for_markdown, plural

_LISTED = 50


def diff_page(diff: Diff) -> str:
    return "\n\n".join(_blocks(diff)) + "\n"


def _blocks(diff: Diff) -> Iterator[str]:
    groups = {"added": diff.added, "changed": diff.changed, "removed": diff.removed}
    yield f"## Changes against {for_markdown(diff.ref)}"
    yield "Concepts: " + ", ".join(f"{len(changes):,} {verb}" for verb, changes in groups.items()) + "."
    rows = [
        (change.concept_id, f"{verb}: {', '.join(change.parts)}" if change.parts else verb, change.action)
        for verb, changes in groups.items()
        for change in changes
    ]
    if rows:
        yield _table(("concept", "change", "action"), rows)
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
    if len(detailed) > ILLUSTRATED:
        yield f"{plural(len(detailed) - ILLUSTRATED, 'more concept')} can be seen with `imagetime show`."


def _stale(diff: Diff) -> Iterator[str]:
    sheets, verdicts = (
        Counter(result.case_id for result in group) for group in (diff.stale_sheets, diff.stale_verdicts)
    )
    if not (sheets or verdicts or diff.stale_references):
        yield "No sheet or verdict that is stored in this workspace becomes stale."
        return
    counts = [plural(sheets.total(), "sheet"), plural(verdicts.total(), "verdict")]
    counts += [plural(len(diff.stale_references), "generated reference")] if diff.stale_references else []
    yield f"This makes stale: {', '.join(counts)}. They stay on disk, and are left out of the means."
    reasons = {result.case_id: result.reason for result in (*diff.stale_verdicts, *diff.stale_sheets)}
    if reasons:
        rows = [(case, str(sheets[case]), str(verdicts[case]), reason) for case, reason in sorted(reasons.items())]
        yield _table(("case", "sheets", "verdicts", "why"), rows)


def _cost_table(calls: Sequence[Calls]) -> str:
    def dollars(cost: float | None) -> str:
        return "unknown" if cost is None else f"{cost:,.2f}"

    known = [entry.cost for entry in calls if entry.cost is not None]
    total = dollars(sum(known) if known else None)
    rows = [(entry.job, entry.name, f"{entry.calls:,}", dollars(entry.cost)) for entry in calls]
    partly = 0 < len(known) < len(calls)
    rows.append(("total", "", f"{sum(entry.calls for entry in calls):,}", f"{total} + unknown" if partly else total))
    return _table(("job", "model", "calls", "estimated cost, USD"), rows, limit=len(rows))


def _details(change: ConceptChange) -> Iterator[str]:
    yield f"### {for_markdown(change.concept_id)}"
    lines = ["| stage | sentence | column, with changes in bold |", "|---|---|---|"]
    for column in change.columns:
        states = (f"**{for_markdown(s)}**" if s in column.changed else for_markdown(s) for s in column.states)
        lines.append(f"| {column.stage} | {for_markdown(column.sentence)} | {'<br>'.join(states)} |")
    yield "\n".join(lines)
    for number, path in enumerate(change.storyboards, 1):
        yield f"![Storyboard of variant {number}]({quote(path)})"


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]], limit: int = _LISTED) -> str:
    lines = [f"| {' | '.join(map(for_markdown, row))} |" for row in (headers, *rows[:limit])]
    lines.insert(1, "|---" * len(headers) + "|")
    if len(rows) > limit:
        lines.append(f"\n... and {len(rows) - limit:,} more; `--format json` lists them all.")
    return "\n".join(lines)
