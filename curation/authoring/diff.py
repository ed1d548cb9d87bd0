"""`diff`: what a contribution changes, what that makes stale, and what redoing it costs."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from curation.authoring.changes.benchmark import compare_benchmark
from curation.authoring.changes.cases import CaseChange, CaseComparison, CaseLists
from curation.authoring.changes.concepts import ConceptChange, compare_concepts
from curation.authoring.changes.costs import Calls, Costs, StaleResult
from curation.authoring.changes.earlier import earlier_version
from curation.authoring.changes.fields import FieldChange
from curation.authoring.columns import write_storyboard
from curation.core.findings import display_path
from curation.core.plain import plain
from curation.core.progress import track
from curation.model.history import Retirement
from curation.model.results import Results
from curation.model.workspace import Workspace

ILLUSTRATED = 30
"""The most concepts that get storyboards. More than this is no longer reviewed one by one."""


@dataclass(frozen=True)
class Diff:
    """How a workspace differs from `ref`. `added`, `changed` and `removed` are concepts; `cases` has imported ones too.

    `redo` replaces the stale results that are stored in this workspace. `catch_up` does not depend on what is stored.
    It is what the change costs someone who has run every listed model, and the configured judge, on every case in
    `prompt_only`. `benchmark` has the changes to everything but the cases, and `not_compared` what `ref` lacks of that.
    """

    ref: str
    added: tuple[ConceptChange, ...]
    changed: tuple[ConceptChange, ...]
    removed: tuple[ConceptChange, ...]
    stale_sheets: tuple[StaleResult, ...]
    stale_verdicts: tuple[StaleResult, ...]
    stale_references: tuple[str, ...]
    redo: tuple[Calls, ...]
    catch_up: tuple[Calls, ...]
    cases: CaseLists
    case_changes: tuple[CaseChange, ...]
    retirements: tuple[Retirement, ...]
    benchmark: tuple[FieldChange, ...]
    not_compared: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def diff(
    workspace: Workspace, ref: str | os.PathLike[str], *, out: str | os.PathLike[str] | None = None, images: bool = True
) -> Diff:
    """Compare the files on disk, committed or not, with a git ref, a release folder or `hf://datasets/NS/NAME[@rev]`.

    Comments and layout are no change. Text that names both a git ref and a folder means the ref. Storyboards of added
    and changed concepts go to the folder `out`, by default `data/storyboards/`. With `out`, that folder also gets
    `review.html`: the whole comparison as one page, with the pictures inside it.
    """
    workspace.reread()
    with earlier_version(workspace, ref) as earlier:
        now = Results(workspace)
        cases = CaseComparison(earlier, now)
        concepts, costs = compare_concepts(cases), Costs(cases)
        result = Diff(
            os.fspath(ref),
            **vars(concepts),
            stale_sheets=costs.stale_sheets,
            stale_verdicts=costs.stale_verdicts,
            stale_references=costs.stale_references,
            redo=costs.redo(),
            catch_up=costs.catch_up(),
            cases=cases.lists,
            case_changes=cases.changes,
            retirements=tuple(cases.retirements),
            benchmark=compare_benchmark(earlier.results.workspace, workspace),
            not_compared=earlier.not_compared,
        )
    if images:
        result = _with_storyboards(result, now, Path(out) if out else workspace.contained(workspace.storyboards_dir))
    if out:
        from curation.authoring.review_page import write_review_page

        write_review_page(result, cases, Path(out))
    return result


def _with_storyboards(result: Diff, now: Results, folder: Path) -> Diff:
    touched = sorted((*result.added, *result.changed), key=lambda change: change.concept_id)
    drawn = {}
    for change in track(touched[:ILLUSTRATED], "Drawing storyboards"):
        paths = (write_storyboard(now.cases[case_id], folder / f"{case_id}.png") for case_id in change.cases)
        drawn[change.concept_id] = replace(change, storyboards=tuple(display_path(path) for path in paths if path))
    added, changed = (tuple(drawn.get(x.concept_id, x) for x in group) for group in (result.added, result.changed))
    return replace(result, added=added, changed=changed)
