"""A leaderboard as rows: short ones for people, and complete ones for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from curation.cases.checklist import CHECKS
from curation.core.text import for_csv, for_markdown, markdown_table, plural
from curation.scoring.bootstrap import Estimate, mean_json
from curation.scoring.correction import Correction
from curation.scoring.display_table import DisplayTable
from curation.scoring.imagination import ImaginationGap
from curation.scoring.latex import latex_table
from curation.scoring.notes import correction_notes, notes, row_notes
from curation.scoring.pass_rates import PassRates
from curation.scoring.standings import Leaderboard, RankPosition, Standing
from curation.store.scores import MEANS

_FEW_LABELS = 20
_CSV_SOURCE = ("setting", "judge", "model")


def interval_text(estimate: Estimate | None, sign: str = "") -> str | None:
    return f"{estimate.ci[0]:{sign}.2f} to {estimate.ci[1]:{sign}.2f}" if estimate and estimate.ci else None


def tables(board: Leaderboard, by: str | None = None) -> list[DisplayTable]:
    """The ranking with its levels, or one breakdown: `dimension`, `level`, `domain`, `failure` or `case`."""
    if by == "case":
        cases = [[x.case_id, " ".join(x.flags), x.n, x.mean, x.spread, x.correlation] for x in board.by_case or ()]
        return [
            DisplayTable(_title(board, by), ("case", "flags", "models", "mean", "spread", "correlation"), cases, left=2)
        ]
    if by == "level":
        return [_levels(board, _title(board, by))]
    if by:
        return [_breakdown(board, by)]
    found = [_ranking(board), *([_corrected(board, board.correction)] if board.correction else [])]
    found = [*found * bool(board.models), *checklist_tables(board.pass_rates, board.names)]
    if any(standing.profile.levels for standing in board.models):
        found.append(_levels(board, "By level"))
    if board.shared and board.shared.n:
        names = {own.model: own.coverage.standing.after(own.name) for own in board.models}
        rows = [
            [p.rank, names[p.model], p.overall.mean, interval_text(p.overall), _ranks(p)] for p in board.shared.models
        ]
        who = "all models" if len(rows) == len(board.models) else "the ranked models"
        title = f"On the {plural(board.shared.n, 'case')} that {who} share"
        found.append(DisplayTable(title, ("#", "model", "overall", "95% interval", "could be"), rows, left=2))
    return found + imagination_tables(board.imagination_gaps, board.names)


def _corrected(board: Leaderboard, correction: Correction) -> DisplayTable:
    rows = [
        [_marked(own), x.judged, x.mean, x.ci and "{:.2f} to {:.2f}".format(*x.ci), x.rated]
        for own, x in zip(board.models, correction.models, strict=True)
    ]
    what = f"The mean of {correction.score} (not the overall score)" if correction.dimensions else "The overall score"
    headers = ("model", "judge", "corrected", "95% interval", "concepts rated")
    return DisplayTable(f"{what}, corrected by {correction.by}", headers, rows)


def checklist_tables(rates: PassRates, names: Mapping[str, str]) -> list[DisplayTable]:
    """One table, or none if no sheet has a checklist."""
    checks = [name for name in CHECKS if any(name in own.checks for own in rates.models.values())]
    contrast = ["contrast"] * any(own.contrast_n for own in rates.models.values())
    rows = [
        [
            names.get(model, model),
            *rates.texts(model),
            *(f"{own.contrast:.0%} of {own.contrast_n:,}" if own.contrast_n else None for _ in contrast),
            *(f"{own.checks[name]:.0%}" if name in own.checks else None for name in checks),
            own.cannot_tell,
            own.n,
        ]
        for model, own in sorted(rates.models.items(), key=lambda pair: -pair[1].rate)
    ]
    headers = ("model", "pass rate", "95% interval", *contrast, *checks, "cannot tell", "n")
    return [DisplayTable(f"The checklist, answered by {rates.judge}", headers, rows)] if rows else []


def imagination_tables(gaps: Sequence[ImaginationGap], names: Mapping[str, str]) -> list[DisplayTable]:
    """One table, or none if no model has scores in both settings."""
    rows = [
        [names.get(x.model, x.model), x.told, x.imagined, f"{x.gap.mean:+z.2f}", interval_text(x.gap, "+"), x.gap.n]
        for x in gaps
    ]
    headers = ("model", "told", "imagined", "gap", "95% interval", "n")
    return (
        [DisplayTable("Told (prompt_only) less imagined (action_only), on the same cases", headers, rows)]
        if rows
        else []
    )


def as_latex(board: Leaderboard, by: str | None = None) -> str:
    """One table for a paper: the ranking with its levels, a breakdown, or the corrected means."""
    if board.correction:
        return latex_table(_corrected(board, board.correction), row_notes(board) + correction_notes(board))
    if by:
        return latex_table(tables(board, by)[0], notes(board, by))
    levels = _keys(board, "level")
    adjusted = ["Adjusted"] if board.coverage_differs else []
    passing = ["Pass rate", "95% interval"] if board.pass_rates.models else []
    headers = ["#", "Model", *adjusted, "Overall", "95% interval", *passing, "C", "D", *levels, "n"]
    rows = [
        [
            own.place.rank,
            _marked(own),
            *(own.place.adjusted for _ in adjusted),
            own.place.overall.mean,
            interval_text(own.place.overall),
            *board.pass_rates.texts(own.model)[: len(passing)],
            *map(mean_json, (own.profile.c_mean, own.profile.d_mean, *map(own.profile.levels.get, levels))),
            own.coverage.scored,
        ]
        for own in board.models
    ]
    # A reader of the paper has no use for the flags that lead to other rankings.
    remarks = notes(replace(board, other_rankings=()), "paper")
    if counts := sorted({own.n for own in board.pass_rates.models.values()}):
        sheets = f"{counts[0]:,} to " * (len(counts) > 1) + plural(counts[-1], "sheet")
        remarks.append(
            f"The pass rate is from the checklist, which {board.pass_rates.judge} answered for {sheets} a model."
        )
    # Plain means over different cases do not compare, so none of them is the best.
    best = adjusted or ("Overall", "C", "D", *levels)
    return latex_table(DisplayTable(_source(board), headers, rows, left=2), remarks, best=best)


def as_markdown(board: Leaderboard, by: str | None = None) -> str:
    blocks = []
    for table in tables(board, by):
        rows = (map(_markdown_cell, row) for row in (table.headers, *table.rows))
        blocks += [f"**{for_markdown(table.title)}**", markdown_table(rows, table.left)]
    return "\n\n".join([*blocks, *map(for_markdown, notes(board, by))])


def as_csv(board: Leaderboard, by: str | None = None) -> str:
    """A row for each model, or with `by` for each model and key. A value that is not known is an empty cell."""
    headers, rows = _csv_by_case(board) if by == "case" else _csv_by_key(board, by) if by else _csv_by_model(board)
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([headers, *map(_csv_row, rows)])
    return text.getvalue().removesuffix("\n")


def _csv_by_case(board: Leaderboard) -> tuple[list[str], list[list[object]]]:
    rows: list[list[object]] = [
        [board.setting, board.judge, x.case_id, x.n, x.mean, x.spread, x.correlation, " ".join(x.flags)]
        for x in board.by_case or ()
    ]
    return ["setting", "judge", "case_id", "n", "mean", "spread", "correlation", "flags"], rows


def _csv_by_key(board: Leaderboard, by: str) -> tuple[list[str], list[list[object]]]:
    adjusted = ["adjusted"] if by == "domain" else []
    rows: list[list[object]] = [
        [
            *(board.setting, board.judge, own.model, key, mean.mean, *(mean.ci or (None, None)), mean.n),
            *(own.domains_adjusted[key] for _ in adjusted),
            own.coverage.mixed,
        ]
        for own in board.models
        for key, mean in _group(own, by).items()
        if mean
    ]
    return [*_CSV_SOURCE, by, "mean", "ci_low", "ci_high", "n", *adjusted, "mixed"], rows


def _csv_by_model(board: Leaderboard) -> tuple[list[str], list[list[object]]]:
    plain = [*_CSV_SOURCE, "name", "rank", "n", "cases", "complete", "refused", "unscored", *MEANS]
    last = ["standing", "adjusted", "mixed"]
    passing = ["pass_rate", "pass_rate_ci_low", "pass_rate_ci_high", "pass_rate_n", "contrast_rate", "pass_rate_judge"]
    models = board.to_json()["models"]
    means = [(group, key) for group in ("level", "dimension") for key in _keys(board, group)]
    rows = [
        [
            *(row[key] for key in plain),
            *(row["overall_ci"] or (None, None)),
            row["first_level_below"],
            *(row[f"{group}s"].get(key) for group, key in means),
            *(row[key] for key in last),
            ", ".join(row["answered_by"]),
        ]
        for row in models
    ]
    headers = [*plain, "overall_ci_low", "overall_ci_high", "first_level_below", *(key for _, key in means)]
    headers += [*last, "answered_by"]
    if board.pass_rates.models:
        headers += passing
        for row, own in zip(rows, models, strict=True):
            row += (own["pass_rate"], *(own["pass_rate_ci"] or (None, None)), own["pass_rate_n"], own["contrast_rate"])
            row.append(board.pass_rates.judge)
    if correction := board.correction:
        names = ("by", "score", "judged", "mean", "ci_low", "ci_high", "rated", "reason")
        headers += (f"correction_{name}" for name in names)
        for row, x in zip(rows, correction.models, strict=True):
            row += (correction.by, correction.score, x.judged, x.mean, *(x.ci or (None, None)), x.rated, x.reason)
    return headers, rows


def _ranking(board: Leaderboard) -> DisplayTable:
    adjusted = ["adjusted"] if board.coverage_differs else []
    passing = ["pass rate", "95% interval"] if board.pass_rates.models else []
    headers = ["#", "model", *adjusted, "overall", "95% interval", *passing, "could be", "C mean", "D mean", "scored"]
    lost = any(standing.coverage.refused or standing.coverage.unscored for standing in board.models)
    rows = []
    for standing in board.models:
        place, profile, coverage = standing.place, standing.profile, standing.coverage
        rows.append(
            [
                place.rank,
                _marked(standing),
                *(place.adjusted for _ in adjusted),
                place.overall.mean,
                interval_text(place.overall),
                *board.pass_rates.texts(standing.model)[: len(passing)],
                _ranks(place),
                mean_json(profile.c_mean),
                mean_json(profile.d_mean),
                f"{coverage.scored}/{coverage.cases}",
                *(f"{count / coverage.cases:.1%}" for count in (coverage.refused, coverage.unscored) if lost),
            ]
        )
    return DisplayTable(_source(board), headers + (["refused", "unscored"] if lost else []), rows, left=2)


def _levels(board: Leaderboard, title: str) -> DisplayTable:
    keys = _keys(board, "level")
    rows = [
        [_marked(s), *(mean_json(s.profile.levels.get(key)) for key in keys), s.first_level_below or "none"]
        for s in board.models
        if s.profile.levels
    ]
    return DisplayTable(title, ["model", *keys, f"first below {board.threshold:g}"], rows)


def _breakdown(board: Leaderboard, by: str) -> DisplayTable:
    groups, keys = [_group(standing, by) for standing in board.models], _keys(board, by)
    if by == "failure":
        keys = sorted(keys, key=lambda key: -sum(mean_json(group.get(key)) or 0 for group in groups))[:_FEW_LABELS]

    def cell(own: Standing, key: str) -> object:
        if not (mean := _group(own, by).get(key)):
            return None
        if by == "domain":
            return f"({mean.mean:.2f})" if (adjusted := own.domains_adjusted[key]) is None else adjusted
        return f"{mean.mean:.1%}" if by == "failure" else mean.mean

    rows = [[key, *(cell(own, key) for own in board.models)] for key in keys]
    return DisplayTable(_title(board, by), [by, *map(_marked, board.models)], rows)


def _title(board: Leaderboard, by: str) -> str:
    return f"By {by}: {_source(board)}"


def _source(board: Leaderboard) -> str:
    parts = (board.case_set and f"on the set {board.case_set}", board.domains and f"in {' and '.join(board.domains)}")
    return ", ".join([f"{board.setting}, judged by {board.judge}", *(part for part in parts if part)])


def _marked(standing: Standing) -> str:
    coverage = standing.coverage
    return (
        coverage.standing.after(standing.name)
        + ("" if coverage.complete else " *")
        + (" ‡" if coverage.truncated else "")
        + (" §" if coverage.mixed else "")
    )


def _group(standing: Standing, by: str) -> Mapping[str, Estimate | None]:
    if by == "failure":
        return standing.failures
    if by == "domain":
        return standing.profile.domains
    return standing.profile.levels if by == "level" else standing.profile.dimensions


def _keys(board: Leaderboard, by: str) -> list[str]:
    keys = list(dict.fromkeys(key for standing in board.models for key in _group(standing, by)))
    return sorted(keys) if by == "domain" else keys


def _ranks(place: RankPosition) -> str | None:
    if place.rank_range is None:
        return None
    best, worst = place.rank_range
    return str(best) if best == worst else f"{best}-{worst}"


def _markdown_cell(value: object) -> str:
    return "–" if value is None else f"{value:.2f}" if isinstance(value, float) else for_markdown(str(value))


def _csv_row(values: Iterable[object]) -> list[object]:
    return [for_csv(v) if isinstance(v, str) else round(v, 6) if isinstance(v, float) else v for v in values]
