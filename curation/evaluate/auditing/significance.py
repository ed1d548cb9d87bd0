"""Which sheets an audit judges again, and whether their submitted scores are too high.

If a submitter is honest, their verdict and the audit's are two draws from one judge, so each concept's difference is as
likely to be negative as positive. The test flips those signs in every way, and so needs no model of the judge's noise.

Each setting is a ranking of its own, and is tested alone, so that scores lowered in one cannot hide another's rise.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from curation.cases.case import concept_of
from curation.core.hashing import hash_json
from curation.store.audits import AuditOutcome
from curation.store.scores import mean

TOLERANCE = 0.1
"""Points by which the submitted scores may be higher, since a judge drifts a little between two days."""

FEWEST_CONCEPTS = 5
"""With fewer, no result could be significant."""

_FIRST_LEVEL = 0.04
_LATER_LEVELS = 0.01
_STEPS_IN_A_POINT = 100
_WORST_FIRST = (AuditOutcome.DISPUTED, AuditOutcome.INCONCLUSIVE, AuditOutcome.PASSED)


@dataclass(frozen=True)
class SettingAudit:
    """One setting's test. `gap` is the mean of submitted less audited. It and `p_value` are over `scored` sheets."""

    setting: str
    outcome: AuditOutcome
    scored: int
    gap: float | None
    p_value: float


@dataclass(frozen=True)
class Conclusion:
    """The worst outcome of any setting. `gap` and `p_value` are those of the setting with the lowest p-value."""

    outcome: AuditOutcome
    gap: float | None
    p_value: float
    settings: tuple[SettingAudit, ...]


def sample_order(seed: str, keys: Iterable[str]) -> list[str]:
    """Sheets in a random order in which the settings take turns, so that any sample is split evenly among them."""
    turns = zip_longest(*(_spread_over_concepts(seed, own) for own in by_setting(keys).values()))
    return [key for turn in turns for key in turn if key]


def _spread_over_concepts(seed: str, keys: Iterable[str]) -> list[str]:
    """A random order in which no concept comes again before every other has come."""
    turns: Counter[str] = Counter()

    def turn(key: str) -> int:
        turns[concept := _concept_in(key)] += 1
        return turns[concept]

    places = {key: turn(key) for key in sorted(keys, key=lambda key: hash_json([seed, key]))}
    return sorted(places, key=lambda key: (places[key], hash_json([seed, "concept", _concept_in(key)])))


def by_setting(keys: Iterable[str]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key in keys:
        groups[key.partition("/")[0]].append(key)
    return dict(sorted(groups.items()))


def has_enough_concepts(keys: Iterable[str]) -> bool:
    return len(set(map(_concept_in, keys))) >= FEWEST_CONCEPTS


def _concept_in(key: str) -> str:
    return concept_of(key.partition("/")[2])


def conclude(submitted: Mapping[str, float], audited: Mapping[str, float | None], earlier_tests: int) -> Conclusion:
    """Test a sample of the `submitted` sheets, in which None is a sheet that the audit could not score.

    The first test disputes at 4%, and later ones share 1%. The settings share each test's level equally, so that all
    together wrong an honest model at most 5% of the time.
    """
    groups = by_setting(submitted)
    level = _LATER_LEVELS / 2**earlier_tests if earlier_tests else _FIRST_LEVEL
    share = level / max(1, sum(map(has_enough_concepts, groups.values())))
    settings = tuple(
        _test_setting(setting, {key: submitted[key] for key in keys}, audited, share)
        for setting, keys in groups.items()
    )
    outcome = min((each.outcome for each in settings), key=_WORST_FIRST.index)
    clearest = min(settings, key=lambda each: (each.p_value, each.gap is None, -(each.gap or 0)))
    return Conclusion(outcome, clearest.gap, clearest.p_value, settings)


def _test_setting(
    setting: str, submitted: Mapping[str, float], audited: Mapping[str, float | None], level: float
) -> SettingAudit:
    """To pass, a sample must clear the whole 4%, even if each sheet without a score had got the lowest."""
    sample = {key: score for key, score in audited.items() if key in submitted}
    gaps = {key: submitted[key] - score for key, score in sample.items() if score is not None}
    if has_enough_concepts(submitted):
        at_worst = {key: submitted[key] for key in sample} | gaps
        is_confirmed = has_enough_concepts(gaps) and _p_value(at_worst) > _FIRST_LEVEL
    else:
        # No gap could be significant here, so any scores would pass a test. The whole setting must agree instead.
        is_confirmed = len(gaps) == len(submitted) and sum(gaps.values()) <= TOLERANCE * len(gaps)
    if (p_value := _p_value(gaps)) <= level:
        outcome = AuditOutcome.DISPUTED
    else:
        outcome = AuditOutcome.PASSED if is_confirmed else AuditOutcome.INCONCLUSIVE
    return SettingAudit(setting, outcome, len(gaps), mean(gaps.values()), p_value)


def _p_value(gaps: Mapping[str, float]) -> float:
    """The share of all ways of signing the concepts' excesses in which their sum is at least the one found."""
    excess: dict[str, float] = defaultdict(float)
    for key, gap in gaps.items():
        excess[_concept_in(key)] += gap - TOLERANCE
    steps = [round(value * _STEPS_IN_A_POINT) for value in excess.values()]
    # The chance of each total of the positive ones.
    chances = np.ones(1)
    for step in map(abs, steps):
        chances = (np.concatenate([chances, np.zeros(step)]) + np.concatenate([np.zeros(step), chances])) / 2
    return min(1.0, float(chances[sum(step for step in steps if step > 0) :].sum()))
