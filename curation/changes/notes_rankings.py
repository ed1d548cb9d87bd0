"""The parts of the release notes that are about models and scores, as blocks of Markdown."""

from collections import Counter
from collections.abc import Iterator, Sequence

from curation.changes.cases import CaseComparison
from curation.changes.markdown import table
from curation.changes.notes_scores import MeanScore, RankingChange, ScoreChange
from curation.core.text import for_markdown, plural, some
from curation.store.scores import MEANS, Scores
from curation.store.standings import ModelStanding

_LISTED = 30
_NO_SCORE = "–"


def summary_lines(rankings: Sequence[RankingChange], cases: CaseComparison) -> Iterator[str]:
    """For each ranking, whether its old numbers may be set beside its new ones."""
    if any(ranking.judge_before for ranking in rankings) and not any(map(_compares, rankings)):
        yield "**No old score compares with a new one.**"
    for ranking in rankings:
        yield f"{_title(ranking)}: {_finding(ranking, cases)}"


def judging_lines(rankings: Sequence[RankingChange]) -> Iterator[str]:
    """The changes of protocol that the verdicts themselves record."""
    for ranking in rankings:
        if ranking.protocol:
            yield f"{_title(ranking)}: the judge's {' and '.join(ranking.protocol)} changed."
    before, now = ({getattr(x, side) for x in rankings} - {None} for side in ("judge_before", "judge_now"))
    unpaired = [x for x in rankings if not (x.judge_before and x.judge_now)]
    for title, judges in (
        ("Judges that are new", {x.judge_now for x in unpaired} - before if before else set()),
        ("Judges that have no current scores", {x.judge_before for x in unpaired} - now),
    ):
        if names := sorted(filter(None, judges)):
            yield f"{title}: {for_markdown(', '.join(names))}."


def _compares(ranking: RankingChange) -> bool:
    rows = ranking.rows
    has_both = any(row.unchanged_before for row in rows) and any(row.unchanged_now for row in rows)
    return has_both and not ranking.protocol


def _finding(ranking: RankingChange, cases: CaseComparison) -> str:
    if not ranking.judge_before:
        return "this ranking is new, so no old score compares with it."
    if not ranking.unchanged:
        return "no old score compares, because no case is unchanged."
    if not ranking.judge_now:
        return "this version has no such ranking, so its old scores compare with nothing here."
    if ranking.protocol:
        return f"no old score compares, because the judge's {' and '.join(ranking.protocol)} changed."
    if not _compares(ranking):
        return "no old score compares, because one version has no score on an unchanged case."
    if ranking.unchanged == len(cases.now.cases) == len(cases.earlier.benchmark.catalog.cases):
        finding = "the cases are the same, so old overall scores compare with new ones."
    else:
        finding = (
            "the cases differ, so old overall scores do not compare with new ones. "
            f"Compare the scores on the {plural(ranking.unchanged, 'unchanged case')} instead."
        )
    return f"{finding} {_counts(ranking.changes)}".strip()


def _counts(changes: Sequence[ScoreChange]) -> str:
    counts = Counter(map(_kind, changes))
    parts = ", ".join(f"{count:,} {kind}" for kind, count in sorted(counts.items()))
    return f"Scores on those cases that are not as they were: {parts}." if changes else ""


def _kind(change: ScoreChange) -> str:
    if not (change.old and change.new):
        return "added" if change.new else "withdrawn"
    return "from a new sheet" if change.is_new_sheet else "corrected"


def model_blocks(rankings: Sequence[RankingChange], cases: CaseComparison) -> Iterator[str]:
    """A model is in a version if it has scores there. Git holds none, so for a git ref the listed models count."""
    old_listed, listed = ({model.id for model in side.config.models} for side in (cases.earlier.benchmark, cases.now))
    rows = [row for ranking in rankings for row in ranking.rows]
    before, now = {x.model for x in rows if x.overall_before}, {x.model for x in rows if x.overall_now}
    if cases.earlier.rankings is None:
        before, now = old_listed, listed
    withdrawn, earlier = cases.now.history.withdrawn, cases.earlier.benchmark.history.withdrawn
    groups = {
        "Added": now - before,
        "Removed": before - now - listed,
        "Removed from the rankings, with no current score": (before - now) & listed,
        "Newly listed, with no scores yet": listed - old_listed - now - before,
        "No longer listed": old_listed - listed - now - before,
    }
    lines = [
        f"- {title}: {for_markdown(', '.join(_name(model, cases) for model in sorted(models)))}."
        for title, models in groups.items()
        if models
    ]
    lines += (
        for_markdown(f"- Withdrawn: {_name(x, cases)}. {why}") for x, why in withdrawn.items() if x not in earlier
    )
    yield "\n".join(lines) or "No model was added or removed."


def ranking_blocks(rankings: Sequence[RankingChange], cases: CaseComparison) -> Iterator[str]:
    yield (
        "Each figure is a mean overall score, with the number of scored cases in brackets. A case is unchanged in a "
        "setting if its spec and its prompt are the same, and its reference too where the setting uses one."
    )
    standings = cases.now.standings()
    for ranking in rankings:
        yield f"### {_title(ranking)}"
        if cases.earlier.rankings:
            finding = _finding(ranking, cases)
            yield finding[0].upper() + finding[1:]
        rows = [
            (
                standings.get(row.model, ModelStanding.MAINTAINER).after(_name(row.model, cases)),
                *map(_figure, (row.unchanged_before, row.unchanged_now, row.overall_before, row.overall_now)),
            )
            for row in ranking.rows
        ]
        headers = ("model", "unchanged cases, before", "unchanged cases, now", "overall, before", "overall, now")
        yield table(headers, rows, "", len(rows))
        if ranking.judge_now:
            count = len(cases.now.cases_in(ranking.setting))
            if any(row.overall_now and row.overall_now.n < count for row in ranking.rows):
                yield f"Not every model has scores on all {count:,} cases of this version."
            yield from _adjusted_blocks(ranking, cases) if ranking.coverage_differs else ()
            yield from map(for_markdown, cases.now.rankings.notes(ranking.setting, ranking.judge_now))
        if altered := [change for change in ranking.changes if change.old and change.new]:
            yield "Corrected and replaced scores:"
            corrections = [(_name(x.model, cases), x.case_id, _kind(x), *_difference(x)) for x in altered]
            headers = ("model", "case", "score", "overall", "what differs")
            yield table(headers, corrections, "the two versions' `evaluations/` have them all.", _LISTED)


def _adjusted_blocks(ranking: RankingChange, cases: CaseComparison) -> Iterator[str]:
    yield "The models were scored on different cases, so they are ranked by a fit of score = model + case:"
    ranks, adjusted = ranking.fit.ranks, ranking.fit.adjusted
    rows = [
        (_name(model, cases), *((str(ranks[model]), f"{adjusted[model]:.2f}") if model in ranks else [_NO_SCORE] * 2))
        for model in (row.model for row in ranking.rows if row.overall_now)
    ]
    yield table(("model", "rank", "adjusted"), rows, "", len(rows))


def _difference(change: ScoreChange) -> tuple[str, str]:
    assert change.old and change.new
    old, new = _values(change.old), _values(change.new)
    shown = [key for key in {**old, **new} if old.get(key) != new.get(key)]
    details = [f"{key} {_number(old.get(key))} → {_number(new.get(key))}" for key in shown]
    return f"{change.old.overall:.2f} → {change.new.overall:.2f}", some(details, 4)


def _values(scores: Scores) -> dict[str, float | None]:
    return dict(scores.dimensions) or {key: getattr(scores, key) for key in MEANS}


def _number(value: float | None) -> str:
    return "none" if value is None else f"{value:g}"


def _figure(score: MeanScore | None) -> str:
    return f"{score.value:.2f} ({score.n:,})" if score else _NO_SCORE


def _title(ranking: RankingChange) -> str:
    judge = ranking.judge_now or ranking.judge_before
    was = f" (called {ranking.judge_before} before)" if ranking.judge_before not in (None, judge) else ""
    return f"`{ranking.setting}`, judge {for_markdown(f'{judge}{was}')}"


def _name(model: str, cases: CaseComparison) -> str:
    name = cases.now.config.display_name(model)
    return name if name != model else cases.earlier.benchmark.config.display_name(model)
