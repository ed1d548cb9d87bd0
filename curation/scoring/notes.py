"""What a reader needs so as not to misread a leaderboard's tables."""

from curation.core.text import plural
from curation.scoring.bootstrap import FEWEST_CONCEPTS
from curation.scoring.by_case import CONTRARY, EASY, FEWEST_MODELS, HARD
from curation.scoring.standings import Leaderboard
from curation.store.standings import ModelStanding

_MEANINGS = {
    ModelStanding.SELF_REPORTED: "Self-reported: the scores were submitted, and no audit has confirmed them.",
    ModelStanding.AUDITED: "Audited: the scores were submitted, and a sample that was judged again agreed.",
}
_BY_CASE = (
    f"too_easy and too_hard: a mean of at least {EASY} or at most {HARD}. contrary: a correlation under "
    f"{CONTRARY} with the models' means on the other cases, among {FEWEST_MODELS} or more models.",
    "A flag is a reason to read a case and look at its sheets. Sound cases are flagged by chance too.",
)
_ADJUSTED = (
    "The models were scored on different cases, so they are ranked by the adjusted score: a fit of score = model + "
    "case, which allows for how hard each model's cases were."
)
_PLAIN = "Every other figure is a plain mean over the model's own cases."
_BY_DOMAIN = (
    "Each figure is adjusted by such a fit within its domain. One in brackets is the plain mean of a model that has "
    "too few of the domain's cases."
)


def notes(board: Leaderboard, by: str | None = None) -> list[str]:
    """The notes under the ranking, or under one breakdown."""
    if by == "case":
        return [*_BY_CASE, *standing_notes(board), *protocol_notes(board)]
    if by:
        return row_notes(board, by) + standing_notes(board) + protocol_notes(board)
    lines = ['"could be" spans the ranks that a paired test cannot tell apart.'] if len(board.ranked) > 1 else []
    lines += row_notes(board) + correction_notes(board)
    if any(standing.profile.overall.ci is None for standing in board.models):
        lines.append(f"An interval needs at least {FEWEST_CONCEPTS} concepts.")
    unscored = (coverage for coverage in board.unranked if not coverage.scored)
    lines += [f"{c.name} has no score: {c.refused:,} refused, {c.unscored:,} unscored." for c in unscored]
    return lines + standing_notes(board) + protocol_notes(board)


def row_notes(board: Leaderboard, by: str | None = None) -> list[str]:
    """How the rows are ordered, and what the marks after the names mean."""
    lines = coverage_notes(board, by)
    if not all(standing.coverage.complete for standing in board.models):
        lines.append(f"* Incomplete: scored on fewer than all {plural(board.cases, 'case')}.")
    if cut := [f"{own.name} in {own.coverage.truncated:,}" for own in board.models if own.coverage.truncated]:
        lines.append(f"‡ Cut prompts: some sheets were drawn from the start of their prompt alone ({', '.join(cut)}).")
    return lines + maker_notes(board)


def coverage_notes(board: Leaderboard, by: str | None = None) -> list[str]:
    """What follows from the models' having different cases. Nothing if they have the same."""
    if not board.coverage_differs:
        return []
    return [
        f"{_ADJUSTED} {_BY_DOMAIN if by == 'domain' else _PLAIN}",
        *(
            f"{own.name} has no rank: it shares under half of the best-covered model's cases."
            for own in board.models
            if own.place.rank is None
        ),
    ]


def maker_notes(board: Leaderboard) -> list[str]:
    """The rows whose sheets did not all come from the one model that was asked for."""
    lines = []
    if mixed := ", ".join(own.name for own in board.models if own.coverage.mixed):
        lines.append(f"§ Mixed: the sheets come from more than one provider id or set of parameters ({mixed}).")
    for own in board.models:
        if answers := [f"{name} for {plural(n, 'sheet')}" for name, n in own.coverage.answered_by.items()]:
            lines.append(f"The server of {own.name} answered as another model: {', '.join(answers)}.")
    return lines


def correction_notes(board: Leaderboard) -> list[str]:
    pairs = zip(board.models, board.correction.models if board.correction else (), strict=False)
    return [
        f"{own.name} has no corrected {'mean' if x.mean is None else 'interval'}: {x.reason}."
        for own, x in pairs
        if x.reason
    ]


def standing_notes(board: Leaderboard) -> list[str]:
    """What the standings on the board mean, and which models are disputed."""
    shown = {standing.coverage.standing for standing in board.models}
    disputed = (coverage.name for coverage in board.unranked if coverage.standing is ModelStanding.DISPUTED)
    return [
        *(meaning for standing, meaning in _MEANINGS.items() if standing in shown),
        *(f"{name} is disputed, and has no rank: an audit found its submitted scores too high." for name in disputed),
    ]


def protocol_notes(board: Leaderboard) -> list[str]:
    """How the ranking was judged, and where the scores that it leaves out are."""
    others = "; ".join(f"--setting {setting} --judge {judge}" for setting, judge in board.other_rankings)
    return [*board.notes, *([f"Other scores are ranked apart: {others}."] if others else [])]
