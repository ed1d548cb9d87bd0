"""How well two sets of scores for the same sheets agree, dimension by dimension."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from curation.core.errors import ImageTimeError
from curation.core.names import slug
from curation.model.results import Results
from curation.model.rubric import Rubric
from curation.model.scores import Scores
from curation.scoring.agreement import rank_correlation, weighted_kappa

OVERALL = "overall"


@dataclass(frozen=True)
class Agreement:
    """How two sets of scores agree on one dimension.

    `bias` is the first score less the second, and `gap` the size of that difference, both as means.
    `spearman` and `kappa` (quadratic weights) are None where the scores do not vary.
    """

    dimension: str
    n: int
    bias: float
    gap: float
    spearman: float | None
    kappa: float | None


def agreements(rubric: Rubric, pairs: Sequence[tuple[Scores, Scores]]) -> tuple[Agreement, ...]:
    """The overall score, then each dimension that both sides scored."""
    rows = []
    for name in (OVERALL, *(dimension.id for dimension in rubric.dimensions)):
        values = ((_score(first, name), _score(second, name)) for first, second in pairs)
        if both := [(a, b) for a, b in values if a is not None and b is not None]:
            firsts, seconds = [a for a, _ in both], [b for _, b in both]
            bias, gap = fmean(a - b for a, b in both), fmean(abs(a - b) for a, b in both)
            correlation, kappa = rank_correlation(firsts, seconds), weighted_kappa(firsts, seconds)
            rows.append(Agreement(name, len(both), bias, gap, correlation, kappa))
    return tuple(rows)


def stored_judge(results: Results, name: str) -> str:
    """The name under which a judge's verdicts are stored, given that or `PROVIDER/MODEL`."""
    names = sorted({verdict.judge for verdict in results.verdicts})
    if found := next((form for form in (name, slug(name)) if form in names), None):
        return found
    choices = f"Those with verdicts are {', '.join(names)}." if names else "Run `imagetime judge`, or import some."
    raise ImageTimeError(f'There are no verdicts of "{name}". {choices}')


def _score(scores: Scores, name: str) -> float | None:
    return scores.overall if name == OVERALL else scores.dimensions.get(name)
