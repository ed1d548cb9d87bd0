"""How well two judges agree, by dimension, by sheet and by model, and how well raters agree with each other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from curation.cases.rubric import Rubric
from curation.core.errors import ImageTimeError
from curation.scoring.agreement import alpha_of, kappa_of, rank_correlation
from curation.scoring.bootstrap import Interval, estimate, interval_of
from curation.store.config import judge_named
from curation.store.items import Item
from curation.store.ratings import OVERALL, Ratings, Values
from curation.store.verdicts import Verdict

_PLACES = 9  # means that differ only by rounding are ties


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
    if found := next((form for name in wanted for form in (name, judge_named(name)) if form in names), None):
        return found
    choices = f"Those with verdicts are {', '.join(names)}." if names else "Run `imagetime judge`, or import some."
    raise ImageTimeError(f'There are no verdicts of "{wanted[0]}". {choices}')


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


@dataclass(frozen=True)
class OverallAgreement:
    """Agreement over `n` of a `unit`, which is `sheet` or `model`. `bias` is the first score less the second."""

    unit: str
    n: int
    bias: float
    bias_ci: Interval | None
    spearman: float | None
    spearman_ci: Interval | None


@dataclass(frozen=True)
class ModelAgreement:
    """One model's mean overall score from each judge, on the `n` sheets that both scored."""

    model: str
    setting: str
    n: int
    first: float
    second: float
    bias: float
    bias_ci: Interval | None


def overall_agreement(pairs: Mapping[Item, tuple[float, float]]) -> tuple[OverallAgreement, ...]:
    """A model counts once in each setting. The intervals resample concepts, and keep the models as they are."""
    models = {model: index for index, model in enumerate(_models(pairs))}
    by_model = [models[item.setting, item.model] for item in pairs]
    return _agreement("sheet", pairs, list(range(len(pairs)))), _agreement("model", pairs, by_model)


def model_agreement(pairs: Mapping[Item, tuple[float, float]]) -> tuple[ModelAgreement, ...]:
    rows = []
    for setting, model in _models(pairs):
        own = {item.case_id: pair for item, pair in pairs.items() if (item.setting, item.model) == (setting, model)}
        first, second = map(fmean, zip(*own.values(), strict=True))
        bias = estimate(list(own), [a - b for a, b in own.values()])
        assert bias is not None
        rows.append(ModelAgreement(model, setting, len(own), first, second, bias.mean, bias.ci))
    return tuple(rows)


def _models(pairs: Mapping[Item, object]) -> list[tuple[str, str]]:
    return sorted({(item.setting, item.model) for item in pairs})


def _agreement(unit: str, pairs: Mapping[Item, tuple[float, float]], groups: list[int]) -> OverallAgreement:
    """`groups` says to which unit each pair belongs."""
    case_ids, scores, units = [item.case_id for item in pairs], np.array(list(pairs.values())).T, np.array(groups)

    def means(draws: NDArray[np.intp]) -> NDArray[np.float64]:
        """Each judge's mean for each unit, given how often each sheet is drawn. A sheet that is drawn twice is two."""
        counts = np.bincount(units, draws)
        drawn = np.flatnonzero(counts)
        table = np.array([np.bincount(units, row * draws)[drawn] / counts[drawn] for row in scores]).round(_PLACES)
        return np.repeat(table, draws[drawn], axis=1) if unit == "sheet" else table

    def bias(draws: NDArray[np.intp]) -> float:
        first, second = means(draws)
        return round(float(np.mean(first - second)), _PLACES - 2)

    def spearman(draws: NDArray[np.intp]) -> float | None:
        first, second = means(draws)
        return rank_correlation(first.tolist(), second.tolist())

    once = np.ones(len(pairs), dtype=np.intp)
    bias_ci, spearman_ci = interval_of(case_ids, bias), interval_of(case_ids, spearman)
    return OverallAgreement(unit, len(set(groups)), bias(once), bias_ci, spearman(once), spearman_ci)
