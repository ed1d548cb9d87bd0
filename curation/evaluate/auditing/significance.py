"""Which sheets an audit judges again, and whether their submitted scores are too high.

If a submitter is honest, their verdict and the audit's are two draws from one judge, so each concept's difference is as
likely to be negative as positive. The test flips those signs in every way, and so needs no model of the judge's noise.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from curation.core.hashing import hash_json
from curation.model.audits import AuditOutcome
from curation.model.case import concept_of
from curation.model.scores import mean

TOLERANCE = 0.1
"""Points by which the submitted scores may be higher, since a judge drifts a little between two days."""

FEWEST_CONCEPTS = 5
"""With fewer, no result could be significant."""

_FIRST_LEVEL = 0.04
_LATER_LEVELS = 0.01
_STEPS_IN_A_POINT = 100


@dataclass(frozen=True)
class Conclusion:
    """`gap` is the mean of submitted less audited. It and `p_value` are over the sheets that the audit scored."""

    outcome: AuditOutcome
    gap: float | None
    p_value: float


def sample_order(seed: str, keys: Iterable[str]) -> list[str]:
    """Sheets in a random order in which no concept comes again before every other has come."""
    turns: Counter[str] = Counter()

    def turn(key: str) -> int:
        turns[concept := concept_in(key)] += 1
        return turns[concept]

    places = {key: turn(key) for key in sorted(keys, key=lambda key: hash_json([seed, key]))}
    return sorted(places, key=lambda key: (places[key], hash_json([seed, "concept", concept_in(key)])))


def concept_in(key: str) -> str:
    return concept_of(key.partition("/")[2])


def conclude(submitted: Mapping[str, float], audited: Mapping[str, float | None], earlier_tests: int) -> Conclusion:
    """Test a sample, in which None is a sheet that the audit could not score.

    The first test disputes at 4%, and later ones share 1%, so that all together wrong an honest model at most 5% of
    the time. To pass, a sample must clear 4% even if each sheet without a score had got the lowest.
    """
    gaps = {key: submitted[key] - score for key, score in audited.items() if score is not None}
    at_worst = {key: submitted[key] for key in audited} | gaps
    p_value, level = _p_value(gaps), _LATER_LEVELS / 2**earlier_tests if earlier_tests else _FIRST_LEVEL
    if p_value <= level:
        outcome = AuditOutcome.DISPUTED
    elif len(set(map(concept_in, gaps))) >= FEWEST_CONCEPTS and _p_value(at_worst) > _FIRST_LEVEL:
        outcome = AuditOutcome.PASSED
    else:
        outcome = AuditOutcome.INCONCLUSIVE
    return Conclusion(outcome, mean(gaps.values()), p_value)


def _p_value(gaps: Mapping[str, float]) -> float:
    """The share of all ways of signing the concepts' excesses in which their sum is at least the one found."""
    excess: dict[str, float] = defaultdict(float)
    for key, gap in gaps.items():
        excess[concept_in(key)] += gap - TOLERANCE
    steps = [round(value * _STEPS_IN_A_POINT) for value in excess.values()]
    # The chance of each total of the positive ones.
    chances = np.ones(1)
    for step in map(abs, steps):
        chances = (np.concatenate([chances, np.zeros(step)]) + np.concatenate([np.zeros(step), chances])) / 2
    return min(1.0, float(chances[sum(step for step in steps if step > 0) :].sum()))
