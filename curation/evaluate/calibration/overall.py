"""How well two judges agree on the overall score, by sheet and by model, with 95% intervals."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from curation.scoring.agreement import rank_correlation
from curation.scoring.bootstrap import Interval, estimate, interval_of
from curation.store.items import Item

_PLACES = 9  # means that differ only by rounding are ties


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
