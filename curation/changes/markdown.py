"""Tables in Markdown, and changed fields as rows of one. All text is escaped here."""

import json
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

from curation.changes.fields import FieldChange
from curation.core.text import for_markdown, markdown_table

LISTED = 50
"""The most rows that a table has."""

_CONTEXT_WORDS = 10
_MOST_CHARACTERS = 1000


def table(headers: Sequence[str], rows: Sequence[Sequence[str]], rest: str, limit: int = LISTED) -> str:
    """A table of plain text. `rest` says where the rows past the limit can be found."""
    return _table(headers, [[_cell(text) for text in row] for row in rows], rest, limit)


def field_table(fields: Iterable[FieldChange], rest: str, limit: int = LISTED) -> str:
    """Old and new values, with the words that differ in bold. Of a long text, only the changed lines are shown."""
    return _table(("field", "old", "new"), [row for change in fields for row in _rows(change)], rest, limit)


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]], rest: str, limit: int) -> str:
    more = f"\n\n... and {len(rows) - limit:,} more; {rest}" if rows[limit:] else ""
    return markdown_table([headers, *rows[:limit]]) + more


def _cell(text: str) -> str:
    return for_markdown(text if len(text) <= _MOST_CHARACTERS else f"{text[:_MOST_CHARACTERS]} …")


def _rows(change: FieldChange) -> Iterator[tuple[str, ...]]:
    old, new = _text(change.old), _text(change.new)
    if old == new:
        old, new = json.dumps(change.old), json.dumps(change.new)
    if not (old and new and "\n" in old + new):
        yield _cell(change.field), *_marked(old, new)
        return
    before, after = old.split("\n"), new.split("\n")
    for tag, i, j, k, m in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if tag != "equal":
            yield f"{_cell(change.field)}, line {k + 1}", *_marked("\n".join(before[i:j]), "\n".join(after[k:m]))


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_nested(inner)}" for key, inner in value.items())
    if isinstance(value, list):
        return ", ".join(map(_nested, value))
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def _nested(value: Any) -> str:
    return f"({_text(value)})" if isinstance(value, dict | list) else _text(value)


def _marked(old: str, new: str) -> tuple[str, str]:
    """Two cells. A long run of words that both have is cut short."""
    before, after = old.split(), new.split()
    if before == after:
        return "(the same words)", "(only the spacing differs)"
    if not (before and after):
        return _words(before) or "(none)", _words(after) or "(none)"
    left, right = [], []
    for tag, i, j, k, m in SequenceMatcher(None, before, after).get_opcodes():
        if tag == "equal":
            same = before[i:j]
            if len(same) > 3 * _CONTEXT_WORDS:
                same = [*same[:_CONTEXT_WORDS], "…", *same[-_CONTEXT_WORDS:]]
            left.append(_words(same))
            right.append(_words(same))
        else:
            left += [f"**{_words(before[i:j])}**"] if j > i else []
            right += [f"**{_words(after[k:m])}**"] if m > k else []
    return _joined(left), _joined(right)


def _words(words: Sequence[str]) -> str:
    return _cell(" ".join(words))


def _joined(runs: Sequence[str]) -> str:
    """Whole runs, so that no bold is left open."""
    size = 0
    for count, run in enumerate(runs):
        if size > _MOST_CHARACTERS:
            return " ".join([*runs[:count], "…"])
        size += len(run)
    return " ".join(runs)
