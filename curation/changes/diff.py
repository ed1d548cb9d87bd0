"""`diff`: what a contribution changes, what that makes stale, and what redoing it costs."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from curation.authoring.columns import write_storyboard
from curation.authoring.validation import validate
from curation.changes.benchmark import compare_benchmark
from curation.changes.cases import CaseComparison
from curation.changes.concepts import ConceptChange, compare_concepts
from curation.changes.costs import Costs
from curation.changes.earlier import earlier_version
from curation.changes.result import ILLUSTRATED, Diff
from curation.core.errors import Finding, display_path
from curation.core.progress import track
from curation.places.workspace import Results
from curation.store.reviews import review_findings
from curation.store.workspace import Workspace


def diff(
    workspace: Workspace, ref: str | os.PathLike[str], *, out: str | os.PathLike[str] | None = None, images: bool = True
) -> Diff:
    """Compare the files on disk, committed or not, with a git ref, a release folder or `hf://datasets/NS/NAME[@rev]`.

    Comments and layout are no change. Text that names both a git ref and a folder means the ref. Storyboards of added
    and changed concepts go to the folder `out`, by default `data/storyboards/`. With `out`, that folder also gets
    `review.html`: the whole comparison as one page, with the pictures inside it.
    """
    workspace.reread()
    with earlier_version(now := Results(workspace), ref) as earlier:
        cases = CaseComparison(earlier, now)
        concepts, costs = compare_concepts(cases), Costs(cases)
        result = Diff(
            os.fspath(ref),
            **vars(concepts),
            stale_sheets=costs.stale_sheets,
            stale_verdicts=costs.stale_verdicts,
            stale_checklists=costs.stale_checklists,
            stale_references=costs.stale_references,
            redo=costs.redo(),
            catch_up=costs.catch_up(),
            cases=cases.lists,
            case_changes=cases.changes,
            retirements=tuple(cases.retirements),
            benchmark=compare_benchmark(earlier.benchmark, now.benchmark),
            not_compared=earlier.not_compared,
            findings=_findings(now, (*concepts.added, *concepts.changed)),
        )
    if images:
        result = _with_storyboards(result, now, Path(out) if out else workspace.contained(workspace.storyboards_dir))
    if out:
        from curation.changes.review_page import write_review_page

        write_review_page(result, cases, Path(out))
    return result


def _findings(now: Results, concepts: Iterable[ConceptChange]) -> tuple[Finding, ...]:
    """Paths start at the workspace, since the page is shared."""
    workspace, files = now.workspace, [now.cases[change.cases[0]].path for change in concepts]
    found = [*validate(workspace, files).findings] if files else []
    found += (finding for file in files for finding in review_findings(workspace, file))
    root = f"{display_path(workspace.root)}/"
    return tuple(replace(x, path=x.path.removeprefix(root), message=x.message.replace(root, "")) for x in found)


def _with_storyboards(result: Diff, now: Results, folder: Path) -> Diff:
    touched = sorted((*result.added, *result.changed), key=lambda change: change.concept_id)
    drawn = {}
    for change in track(touched[:ILLUSTRATED], "Drawing storyboards"):
        paths = (write_storyboard(now.cases[case_id], folder / f"{case_id}.png") for case_id in change.cases)
        drawn[change.concept_id] = replace(change, storyboards=tuple(display_path(path) for path in paths if path))
    added, changed = (tuple(drawn.get(x.concept_id, x) for x in group) for group in (result.added, result.changed))
    return replace(result, added=added, changed=changed)
