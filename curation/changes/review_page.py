"""A diff as one HTML file with its pictures inside, so that it can be opened wherever it is sent."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt

from curation.changes.cases import CaseComparison
from curation.changes.concepts import ConceptChange
from curation.changes.diff_page import diff_page
from curation.changes.result import Diff
from curation.core.cleaning import is_local_model
from curation.core.files import write_file
from curation.core.images import encode_png
from curation.core.text import for_terminal, read_text
from curation.render.storyboard import draw_storyboard

_FILE = "review.html"
_HEAD = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Changes to the benchmark</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #1f2328; max-width: 1500px; margin: 0 auto; padding: 0 20px 40px }
h3 { margin-top: 2em; border-bottom: 1px solid #d1d9e0 }
table { border-collapse: collapse; margin: 1em 0; overflow-wrap: break-word; display: block; overflow-x: auto }
th, td { border: 1px solid #d1d9e0; padding: 4px 10px; text-align: left; vertical-align: top }
th, pre { background: #f6f8fa }
figure { margin: 1em 0 }
figcaption, summary { color: #59636e }
img { max-width: 100% }
pre { padding: 12px; white-space: pre-wrap }
</style>
"""


def write_review_page(diff: Diff, cases: CaseComparison, folder: Path) -> None:
    # HTML is on for the line breaks in tables and the blocks below. All text from files is escaped before this.
    markdown = MarkdownIt("commonmark", {"html": True}).enable("table")
    # A Hub address is public, and a folder's name does not say where it lies.
    ref = Path(diff.ref).name if is_local_model(diff.ref) else diff.ref
    text = diff_page(replace(diff, ref=ref), partial(_illustrations, cases))
    write_file(folder / _FILE, _HEAD + markdown.render(for_terminal(text)))


def _illustrations(cases: CaseComparison, change: ConceptChange) -> Iterator[str]:
    """A concept's storyboards, with the earlier ones where they differ, and its whole file."""
    for number, (case_id, path) in enumerate(zip(change.cases, change.storyboards, strict=False), 1):
        picture, old = Path(path).read_bytes(), cases.earlier_cases.get(case_id)
        before = encode_png(draw_storyboard(*old.drawing)) if old and old.drawing else None
        if before and before != picture:
            yield _figure(f"Variant {number}, before", before)
            yield _figure(f"Variant {number}, after", picture)
        else:
            yield _figure(f"Variant {number}, unchanged" if before else f"Variant {number}", picture)
    # A blank line would end the block of HTML.
    text = escape(read_text(cases.now.cases[change.cases[0]].path)).replace("\n", "&#10;")
    yield f"<details{'' if change.fields else ' open'}><summary>The whole file</summary><pre>{text}</pre></details>"


def _figure(caption: str, png: bytes) -> str:
    image = f'<img alt="Storyboard" src="data:image/png;base64,{b64encode(png).decode("ascii")}">'
    return f"<figure><figcaption>{caption}</figcaption>{image}</figure>"
