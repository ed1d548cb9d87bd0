"""A seeded simulation of `audit`: how often it disputes an honest model, and one whose scores were raised.

Run `python -m benchmarks.audit_power`. It uses the audit's own sample and test. The judge's noise is assumed.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from curation.evaluate.auditing.significance import conclude, sample_order
from curation.model.audits import AuditOutcome

CONCEPTS = 375
KEYS = [f"prompt_only/concept_{concept}_v0{variant}" for concept in range(CONCEPTS) for variant in (1, 2)]


def dispute_rate(raised: float, noise: float, sizes: Sequence[int], runs: int, seed: int = 0) -> float:
    """The share of `runs` submissions that are disputed, if the sample is grown through `sizes`.

    A sheet's true score has a mean of 6.5 and a standard deviation of 1.5. Each verdict adds normal `noise`, half of
    whose variance a concept's two sheets share. Every score is kept within 0 to 10, after `raised` is added.
    """
    random, outcomes = np.random.default_rng(seed), Counter[AuditOutcome]()

    def draw(deviation: float) -> np.ndarray:
        shared, own = np.repeat(random.normal(size=CONCEPTS), 2), random.normal(size=len(KEYS))
        return deviation * (shared + own) / np.sqrt(2)

    # The sheets are exchangeable, so one order serves every run.
    order = sample_order(str(seed), KEYS)
    for _ in range(runs):
        true = 6.5 + draw(1.5)
        first, second = (np.clip(true + draw(noise), 0, 10) for _ in range(2))
        submitted = dict(zip(KEYS, np.minimum(first + raised, 10).tolist(), strict=True))
        again = dict(zip(KEYS, second.tolist(), strict=True))
        for tests, size in enumerate(sizes):
            outcome = conclude(submitted, {key: again[key] for key in order[:size]}, tests).outcome
            if outcome is AuditOutcome.DISPUTED:
                break
        outcomes[outcome] += 1
    return outcomes[AuditOutcome.DISPUTED] / runs


def main() -> None:
    print("| sheets | noise | honest | +0.5 | +1 |\n|---|--:|--:|--:|--:|")
    plans = [([size], noise) for size in (30, 100, 200) for noise in (0.5, 1.0, 1.5)] + [([30, 100, 200, 400], 1.0)]
    for sizes, noise in plans:
        rates = (f"{dispute_rate(raised, noise, sizes, 1000):.1%}" for raised in (0, 0.5, 1))
        print(f"| {', then '.join(map(str, sizes))} | {noise} | {' | '.join(rates)} |", flush=True)


if __name__ == "__main__":
    main()
