"""Writing each case's spec, prompts, reference and scaffold."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.cases.case import Case
from curation.cases.prompts import Prompts
from curation.cases.settings import COMMON_PROMPTS
from curation.core.files import dump_json, holds, write_file
from curation.core.progress import track
from curation.core.typed import plain
from curation.places.workspace import Results, WorkspaceBenchmark
from curation.render.examples import example_files
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class Rendered:
    """How many cases there are, and how many text files, sketches and scaffolds had to be written."""

    cases: int
    files: int
    sketches: int
    scaffolds: int

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def render_cases(workspace: Workspace, *, images: bool = True, force: bool = False) -> Rendered:
    """Write what is missing or out of date under `data/cases/`, with `examples_by_domain/` and the rubric's page.

    `images=False` leaves out sketches and scaffolds. `force` redraws every sketch that no sheet was made from.
    Imported prompts and scaffolds,
    and references that are not sketches, are never replaced.
    """
    return render_loaded(Results.for_writing(workspace), images=images, force=force)


def render_loaded(
    results: Results, *, images: bool = True, force: bool = False, check: Callable[[], object] = lambda: None
) -> Rendered:
    """`render_cases` for a caller that has loaded the cases. `check` runs before anything is written."""
    workspace, cases, prompts, written = results.workspace, results.cases, results.prompts, list[bool]()

    def write_texts() -> None:
        check()
        files = {**example_files(workspace, cases, prompts), workspace.rubric_page_path: workspace.rubric.page}
        written.extend(_write(workspace, *file) for file in files.items())
        for case in track(cases.values(), "Writing prompts"):
            written.extend(_write(workspace, *file) for file in _text_files(workspace, case, prompts))

    with workspace.lock("render"):
        if images:
            from curation.render.pictures import render_pictures

            drawn = render_pictures(results, write_texts, force=force)
        else:
            write_texts()
            drawn = 0, 0
    return Rendered(len(cases), sum(written), *drawn)


def refresh_examples(workspace: Workspace) -> None:
    """Bring `examples_by_domain/` up to date, if the workspace has one."""
    benchmark = WorkspaceBenchmark(workspace)
    cases = benchmark.catalog.cases
    if workspace.examples_dir.is_dir():
        for file in example_files(workspace, cases, benchmark.prompts).items():
            _write(workspace, *file)


def _text_files(workspace: Workspace, case: Case, prompts: Prompts) -> Iterator[tuple[Path, str]]:
    supplied = prompts.supplied(case)
    if not case.imported:
        yield workspace.spec_path(case.id), dump_json(case.spec)
    # An upgrade adds no file to a workspace of `spec_version` 1.
    for name in prompts.names(case) if workspace.config.spec_version > 1 else COMMON_PROMPTS:
        if name not in supplied:
            yield workspace.prompt_path(case.id, name), prompts.text(case, name)


def _write(workspace: Workspace, path: Path, text: str | None) -> bool:
    """Make the file hold the text, or remove it for None. Returns whether anything changed."""
    if text is not None:
        return not holds(path, text) and write_file(workspace.contained(path), text)
    if not path.is_file():
        return False
    workspace.contained(path).unlink()
    with suppress(OSError):
        path.parent.rmdir()
    return True
