"""Writing the static site."""

import os
from dataclasses import asdict, dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from curation import __version__
from curation.cases.checklist import CHECKS
from curation.core.errors import ImageTimeError
from curation.core.progress import track
from curation.core.typed import plain
from curation.layout.flags import LayoutFlags
from curation.places.workspace import Results
from curation.report.catalog import case_card, case_details, stage_words
from curation.report.files import DataFiles, write_page
from curation.report.folder import mark_site, replacing_site
from curation.report.pictures import Pictures
from curation.report.runs import Run, find_runs, sketch_sent
from curation.scoring.leaderboard import THRESHOLD, require_threshold
from curation.scoring.standings import Leaderboard
from curation.store.sources import Source
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class Report:
    """A written site. `path` is its `index.html`; `drawn`, `reused` and `unreadable` count its pictures.

    `figures` are the files of the charts, if they were asked for.
    """

    path: Path
    cases: int
    sheets: int
    leaderboards: int
    drawn: int
    reused: int
    unreadable: int
    figures: tuple[Path, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def write_report(
    workspace: Workspace,
    out: str | os.PathLike[str] | None = None,
    *,
    threshold: float = THRESHOLD,
    case_set: str | None = None,
    figures: str | os.PathLike[str] | None = None,
) -> Report:
    """Write a static site of the leaderboards, the sheets and the catalog to `out`, by default the workspace's `site/`.

    It opens from disk and makes no outside request. It appears whole or not at all, and replaces only an earlier
    site, whose pictures it reuses. `threshold` is the score under which a level counts as not reached. With
    `case_set`, the site shows and ranks by only the cases of that set. With `figures`, the charts of every
    leaderboard are also written to that folder, as SVG and PDF.
    """
    require_threshold(threshold)
    folder = Path(workspace.root / "site" if out is None else out).resolve()
    if figures is not None and Path(figures).is_file():
        raise ImageTimeError(f"{figures} is a file. Name a folder for the figures.")
    report, boards = _write_site(workspace, folder, threshold, case_set)
    if figures is None:
        return report
    from curation.report.figures.charts import write_figures

    paths = [path for board, costs in boards for path in write_figures(board, costs, Path(figures).resolve())]
    mark_site(folder, paths)
    return replace(report, figures=tuple(paths))


def _write_site(
    workspace: Workspace, folder: Path, threshold: float, case_set: str | None
) -> tuple[Report, list[tuple[Leaderboard, dict[str, float | None]]]]:
    """Also returns each leaderboard with its models' costs. The results are let go, which makes room for figures."""
    with workspace.lock("report"), replacing_site(folder) as new, LayoutFlags(workspace) as flags:
        results, pictures = Results(workspace, update_index=True, case_set=case_set), Pictures(flags)
        runs = find_runs(results, threshold)
        cards = [case_card(results, case, pictures) for case in results.cases.values()]
        sheets = [sheet for sheet in results.current_sheets.values() if pictures.sheet(sheet)]
        for sheet in sheets:
            pictures.sketch(sketch_sent(results, sheet))
        counts = pictures.write(new / "pictures", folder / "pictures")
        flags.find(sheets)

        data = DataFiles(new)
        data.write("search", map(stage_words, results.cases.values()))
        data.write("site", {**_about(results, runs), "threshold": threshold, "cases": cards})
        for number, run in enumerate(runs):
            data.write(f"runs/{number}/gallery", run.gallery(pictures, flags))
        for index, case in enumerate(track(results.cases.values(), "Writing pages")):
            data.write(f"cases/{index}", case_details(results, case))
            for number, run in enumerate(runs):
                if any(evidence := run.evidence(case.id)):
                    data.write(f"runs/{number}/{index}", evidence)
        write_page(new, data.finish())
    boards = [(run.board, run.costs) for run in runs if run.board and run.board.models]
    return Report(
        folder / "index.html",
        len(cards),
        len(sheets),
        len(boards),
        counts["drawn"],
        counts["reused"],
        counts["unreadable"],
    ), boards


def _about(results: Results, runs: list[Run]) -> dict[str, Any]:
    workspace = results.workspace
    config, rubric = workspace.config, workspace.rubric
    return {
        "name": config.name,
        "version": config.version,
        "licence": config.licence,
        "credits": config.credits,
        "tool": __version__,
        "plotly": version("plotly"),
        "sources": [{"name": x.name, "credit": x.credit, "licence": x.licence} for x in _credited(results)],
        "domains": {slug: domain.name for slug, domain in workspace.domains.items()},
        "dimensions": [{"id": d.id, "name": d.name, "question": d.question} for d in rubric.dimensions],
        "levels": [asdict(level) for level in rubric.levels],
        "failures": dict(rubric.failures),
        "checks": CHECKS,
        "runs": [run.summary() for run in runs],
    }


def _credited(results: Results) -> list[Source]:
    """The imports that something on the site came from. The name of any other may be that of a withdrawn model."""
    used = {x.source for x in results.iter_sheets()} | {
        x.source for x in (*results.verdicts, *results.iter_checklists())
    }
    for case in results.cases.values():
        used.update(results.benchmark.spec_of(case).sources if case.imported else ())
        used.add(reference.record.source if (reference := results.reference(case.id)) else None)
    return [results.outgoing.source(source) for key, source in results.sources.items() if key in used]
