"""How well two sets of scores for the same sheets agree, dimension by dimension."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from curation.cases.rubric import Rubric
from curation.core.errors import ImageTimeError
from curation.core.names import slug
from curation.scoring.agreement import kappa_of, rank_correlation
from curation.scoring.bootstrap import Interval, estimate, interval_of
from curation.store.ratings import OVERALL, Values
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class Agreement:
    """How two sets of scores agree on one dimension.

    `bias` is the first score less the second, and `gap` the size of that difference, both as means.
    `spearman` and `kappa` (quadratic weights) are None where the scores do not vary, and a 95% interval also with too
    few concepts.
    """

    dimension: str
    n: int
    bias: float
    gap: float
    spearman: float | None
    kappa: float | None
    bias_ci: Interval | None = None
    kappa_ci: Interval | None = None


def agreements(names: Iterable[str], pairs: Sequence[tuple[str, Values, Values]]) -> tuple[Agreement, ...]:
    """On each of the named scores that both sides have. A pair begins with its case's id."""
    rows = []
    for name in names:
        if both := [(case_id, a[name], b[name]) for case_id, a, b in pairs if name in a and name in b]:
            case_ids, firsts, seconds = zip(*both, strict=True)
            gaps, kappa = [a - b for _, a, b in both], kappa_of(firsts, seconds)
            bias = estimate(case_ids, gaps)
            assert bias is not None
            figures = bias.mean, fmean(map(abs, gaps)), rank_correlation(firsts, seconds), kappa(None)
            rows.append(Agreement(name, len(both), *figures, bias.ci, interval_of(case_ids, kappa)))
    return tuple(rows)


def score_names(rubric: Rubric) -> tuple[str, ...]:
    return OVERALL, *(dimension.id for dimension in rubric.dimensions)


def stored_judge(verdicts: Iterable[Verdict], *wanted: str) -> str:
    """The stored name of the first of these judges that has verdicts. Each may be given as `PROVIDER/MODEL`."""
    names = sorted({verdict.judge for verdict in verdicts})
    if found := next((form for name in wanted for form in (name, slug(name)) if form in names), None):
        return found
    choices = f"Those with verdicts are {', '.join(names)}." if names else "Run `imagetime judge`, or import some."
    raise ImageTimeError(f'There are no verdicts of "{wanted[0]}". {choices}')
