"""A seeded simulation of `audit`: how often it disputes an honest model, and one whose scores were raised.

Run `python -m benchmarks.audit_power`. It uses the audit's own sample and test. The judge's noise is assumed.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from curation.cases.settings import SETTINGS
from curation.evaluate.auditing.significance import conclude, sample_order
from curation.store.audits import AuditOutcome

CONCEPTS = 375
CASES = [f"concept_{concept}_v0{variant}" for concept in range(CONCEPTS) for variant in (1, 2)]


def dispute_rate(raised: Sequence[float], noise: float, sizes: Sequence[int], runs: int, seed: int = 0) -> float:
    """The share of `runs` submissions that are disputed, if the sample is grown through `sizes`.

    A submission has one setting for each number in `raised`.

    A sheet's true score has a mean of 6.5 and a standard deviation of 1.5. Each verdict adds normal `noise`, half of
    whose variance a concept's two sheets share. Every score is kept within 0 to 10, after `raised` is added.
    """
    random, outcomes = np.random.default_rng(seed), Counter[AuditOutcome]()
    keys = [f"{setting}/{case}" for setting in list(SETTINGS)[: len(raised)] for case in CASES]
    added = np.repeat(raised, len(CASES))

    def draw(deviation: float) -> np.ndarray:
        shared, own = np.repeat(random.normal(size=len(keys) // 2), 2), random.normal(size=len(keys))
        return deviation * (shared + own) / np.sqrt(2)

    # The sheets are exchangeable, so one order serves every run.
    order = sample_order(str(seed), keys)
    for _ in range(runs):
        true = 6.5 + draw(1.5)
        first, second = (np.clip(true + draw(noise), 0, 10) for _ in range(2))
        submitted = dict(zip(keys, np.clip(first + added, 0, 10).tolist(), strict=True))
        again = dict(zip(keys, second.tolist(), strict=True))
        for tests, size in enumerate(sizes):
            outcome = conclude(submitted, {key: again[key] for key in order[:size]}, tests).outcome
            if outcome is AuditOutcome.DISPUTED:
                break
        outcomes[outcome] += 1
    return outcomes[AuditOutcome.DISPUTED] / runs


def main() -> None:
    print("| settings | sheets | noise | honest | +0.5 | +1 |\n|--:|--:|--:|--:|--:|--:|")
    plans = [(1, [30], 1.0), *((1, [100], noise) for noise in (0.5, 1.0, 1.5)), (1, [200], 1.0)]
    plans += [(2, [200], 1.0), (4, [400], 1.0), (1, [30, 100, 200, 400], 1.0)]
    for settings, sizes, noise in plans:
        # One setting is raised, and a second, if there is one, is lowered by as much.
        changes = ([points, -points, 0, 0][:settings] for points in (0, 0.5, 1))
        rates = (f"{dispute_rate(raised, noise, sizes, 1000):.1%}" for raised in changes)
        print(f"| {settings} | {', then '.join(map(str, sizes))} | {noise} | {' | '.join(rates)} |", flush=True)


if __name__ == "__main__":
    main()
