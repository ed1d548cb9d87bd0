"""A diff as one HTML file with its pictures inside, so that it can be opened wherever it is sent."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from html import escape
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

from curation.cases.case import Case
from curation.cases.concept import STAGES
from curation.cases.source_file import SourceFile
from curation.changes.cases import CaseComparison
from curation.changes.concepts import ConceptChange
from curation.changes.diff_page import diff_page
from curation.changes.markdown import table
from curation.changes.result import ILLUSTRATED, Diff
from curation.core.cleaning import is_local_model
from curation.core.files import write_file
from curation.core.images import encode_png
from curation.core.text import for_markdown, for_terminal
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
h2, h3, p, pre, li { overflow-wrap: anywhere }
th { font-weight: normal; color: #59636e }
strong { background: #fff3c4 }
@media (max-width: 700px) {
  body { padding: 0 12px 24px }
  thead { display: none }
  tbody, tr, td { display: block }
  tr { border: 1px solid #d1d9e0; margin-bottom: 8px }
  td { border: 0; overflow-wrap: anywhere }
  td::before { content: attr(data-column); display: block; color: #59636e; font-size: 12px }
  figure div { overflow-x: auto }
  figure img { max-width: none; width: 1300px }
}
</style>
"""


def write_review_page(diff: Diff, cases: CaseComparison, folder: Path) -> None:
    # HTML is on for the line breaks in tables and the blocks below. All text from files is escaped before this.
    markdown = MarkdownIt("commonmark", {"html": True}).enable("table")
    # A Hub address is public, and a folder's name does not say where it lies.
    ref = Path(diff.ref).name if is_local_model(diff.ref) else diff.ref
    text = diff_page(replace(diff, ref=ref), partial(_illustrations, cases))
    tokens, headers, column = markdown.parse(for_terminal("\n\n".join([text, *_departed(cases)]))), list[str](), 0
    # On a phone a row is a list, in which each cell needs its column's name.
    for token, following in pairwise(tokens):
        if token.type in ("table_open", "tr_open"):
            headers, column = [] if token.type == "table_open" else headers, 0
        elif token.type == "th_open":
            headers.append(following.content)
        elif token.type == "td_open":
            token.attrSet("data-column", headers[column])
            column += 1
    write_file(folder / _FILE, _HEAD + markdown.renderer.render(tokens, markdown.options, {}))


def _departed(cases: CaseComparison) -> Iterator[str]:
    """The text and picture of each case that leaves the benchmark."""
    earlier = cases.earlier.benchmark.catalog.cases
    gone = [*((earlier[x.case_id], "retired") for x in cases.retirements), *((x, "removed") for x in cases.removed)]
    for case, verb in gone[:ILLUSTRATED]:
        yield f"### {for_markdown(case.id)}, {verb}"
        yield table(("stage", "sentence"), [("action", case.action), *zip(STAGES, case.stages, strict=True)], "")
        if case.drawing:
            yield _figure(case, verb, encode_png(draw_storyboard(*case.drawing)))


def _illustrations(cases: CaseComparison, change: ConceptChange) -> Iterator[str]:
    """A concept's storyboards, with the earlier ones where they differ, and its whole file."""
    for path in map(Path, change.storyboards):
        case, picture, old = cases.now.cases[path.stem], path.read_bytes(), cases.earlier_cases.get(path.stem)
        before = encode_png(draw_storyboard(*old.drawing)) if old and old.drawing else None
        if before and before != picture:
            yield _figure(case, "before", before)
        yield _figure(case, "new" if not before else "unchanged" if before == picture else "after", picture)
    # A blank line would end the block of HTML.
    text = escape(SourceFile(cases.now.cases[change.cases[0]].path).text()).replace("\n", "&#10;")
    yield f"<details{'' if change.fields else ' open'}><summary>The whole file</summary><pre>{text}</pre></details>"


def _figure(case: Case, age: str, png: bytes) -> str:
    image = f'<img alt="Storyboard" src="data:image/png;base64,{b64encode(png).decode("ascii")}">'
    variant = case.id.removeprefix(f"{case.concept_id}_")
    return f"<figure><figcaption>{escape(variant)}, {age}</figcaption><div>{image}</div></figure>"
