"""How well the raters of one judge agree with each other."""

from collections.abc import Iterable
from dataclasses import dataclass

from curation.cases.rubric import Rubric
from curation.evaluate.calibration.agreement import score_names
from curation.scoring.agreement import alpha_of
from curation.scoring.bootstrap import Interval, interval_of
from curation.store.ratings import Ratings
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class RaterAgreement:
    """Krippendorff's alpha on one dimension, over the `n` sheets that two or more of its `raters` scored.

    `alpha` is None where every rating is the same, and its 95% interval also with too few concepts.
    """

    dimension: str
    alpha: float | None
    n: int
    alpha_ci: Interval | None
    raters: int


def rater_agreements(rubric: Rubric, verdicts: Iterable[Verdict]) -> tuple[RaterAgreement, ...]:
    """The overall score, then each dimension that has a sheet with two ratings."""
    stored = ((verdict.item.case_id, Ratings.parse(verdict.read().data)) for verdict in verdicts)
    sheets = [(case_id, {rater: own.values_of(rater) for rater in own.by_rater}) for case_id, own in stored]
    rows = []
    for name in score_names(rubric):
        given = ((case_id, {rater: x[name] for rater, x in own.items() if name in x}) for case_id, own in sheets)
        if shared := [(case_id, scores) for case_id, scores in given if len(scores) > 1]:
            alpha = alpha_of([list(scores.values()) for _, scores in shared])
            interval = interval_of([case_id for case_id, _ in shared], alpha)
            raters = {rater for _, scores in shared for rater in scores}
            rows.append(RaterAgreement(name, alpha(None), len(shared), interval, len(raters)))
    return tuple(rows)
