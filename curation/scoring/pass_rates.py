"""How often each model's sheets pass the checklist."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from curation.cases.case import Case, concept_of
from curation.cases.checklist import CANNOT_TELL, CHECKS, OUTCOME, RIGHT
from curation.cases.settings import SETTINGS
from curation.scoring.agreement import wilson_interval
from curation.scoring.bootstrap import FEWEST_CONCEPTS, Interval
from curation.store.items import Item
from curation.store.scores import mean
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class PassRate:
    """Of `n` sheets with a checklist. `checks` are the share right of each, and `cannot_tell` counts unclear sheets.

    `contrast` is the share of `contrast_n` contrast concepts whose every variant has the right outcome.
    """

    rate: float
    ci: Interval | None
    n: int
    checks: Mapping[str, float]
    cannot_tell: int
    contrast: float | None
    contrast_n: int
    passes: Mapping[str, bool]


@dataclass(frozen=True)
class PassRates:
    """Those of one setting, by model, from the checklists of one `judge`."""

    judge: str | None = None
    models: Mapping[str, PassRate] = field(default_factory=dict)

    def of(self, model: str) -> dict[str, Any]:
        """The keys that a model's row has in JSON."""
        own = self.models.get(model)
        return {
            "pass_rate": own and own.rate,
            "pass_rate_ci": list(own.ci) if own and own.ci else None,
            "pass_rate_n": own.n if own else 0,
            "checks": dict(own.checks) if own else {},
            "cannot_tell": own.cannot_tell if own else 0,
            "contrast_rate": own and own.contrast,
            "contrast_rate_n": own.contrast_n if own else 0,
        }

    def to_json(self) -> dict[str, Any]:
        return {"judge": self.judge, "models": [{"model": model, **self.of(model)} for model in self.models]}

    def texts(self, model: str) -> tuple[str | None, str | None]:
        """The rate and its interval, for a table."""
        own = self.models.get(model)
        return f"{own.rate:.0%}" if own else None, "{:.0%} to {:.0%}".format(*own.ci) if own and own.ci else None


def pass_rates(
    checklists: Iterable[Verdict],
    cases: Mapping[str, Case],
    setting: str,
    *judges: str,
    is_wanted: Callable[[Item], bool] = lambda item: True,
) -> PassRates:
    """By the first of `judges` that has checklists in this setting, else by the one that has most. None are pooled.

    `is_wanted` narrows them once the judge is chosen, so that a filter never changes the judge.
    """
    answered = [x for x in checklists if x.answers and x.item.setting == setting and x.item.case_id in cases]
    if not (counts := Counter(x.judge for x in answered)):
        return PassRates()
    judge = next(filter(counts.__contains__, judges), max(sorted(counts), key=counts.__getitem__))
    by_model: dict[str, dict[str, Mapping[str, str]]] = defaultdict(dict)
    for own in (x for x in answered if x.judge == judge and is_wanted(x.item)):
        by_model[own.item.model][own.item.case_id] = own.answers or {}
    variants = defaultdict(list)
    # Where the prompt describes t4, nothing has to be reasoned out.
    for case in (case for case in cases.values() if case.is_contrast and not SETTINGS[setting].tells_panels):
        variants[case.concept_id].append(case.id)
    pairs = [case_ids for case_ids in variants.values() if case_ids[1:]]
    return PassRates(judge, {model: _rate(own, pairs) for model, own in sorted(by_model.items())})


def _rate(answers: Mapping[str, Mapping[str, str]], contrasts: Iterable[list[str]]) -> PassRate:
    passes = {case_id: set(own.values()) == {RIGHT} for case_id, own in answers.items()}
    checks = {name: mean(own[name] == RIGHT for own in answers.values() if name in own) for name in CHECKS}
    right = [all(answers[x][OUTCOME] == RIGHT for x in ids) for ids in contrasts if answers.keys() >= {*ids}]
    return PassRate(
        rate=sum(passes.values()) / len(passes),
        ci=_interval(passes),
        n=len(passes),
        checks={name: share for name, share in checks.items() if share is not None},
        cannot_tell=sum(CANNOT_TELL in own.values() for own in answers.values()),
        contrast=mean(right),
        contrast_n=len(right),
        passes=passes,
    )


def _interval(passes: Mapping[str, bool]) -> Interval | None:
    """Wilson's, for as many independent sheets as these are worth. A concept's variants tend to pass together.

    A bootstrap would give a model that passes every sheet, or none, an interval of no width.
    """
    rate, residuals = sum(passes.values()) / len(passes), defaultdict[str, float](float)
    for case_id, passed in sorted(passes.items()):
        residuals[concept_of(case_id)] += passed - rate
    if (concepts := len(residuals)) < FEWEST_CONCEPTS:
        return None
    variance = math.fsum(x * x for x in residuals.values()) / len(passes) ** 2 * concepts / (concepts - 1)
    worth = rate * (1 - rate) / variance if variance > 1e-12 else concepts
    size = min(max(worth, concepts), len(passes))
    low, high = wilson_interval(rate * size, size) or (0, 1)
    return round(low, 4), round(high, 4)
