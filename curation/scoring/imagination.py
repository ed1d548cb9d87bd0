"""How much a model scores higher when it is told all four panels than when it must imagine them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from curation.cases.settings import ACTION_ONLY, PROMPT_ONLY
from curation.scoring.bootstrap import Estimate, ci_json, estimate_columns
from curation.store.scores import mean
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class ImaginationGap:
    """A model's mean overall scores in `prompt_only` and `action_only`, on the cases that it has scored in both."""

    model: str
    told: float | None
    imagined: float | None
    gap: Estimate

    def to_json(self) -> dict[str, Any]:
        means = {"told": self.told, "imagined": self.imagined}
        return {"model": self.model, "n": self.gap.n, **means, "gap": self.gap.mean, "gap_ci": ci_json(self.gap)}


def imagination_gaps(verdicts: Iterable[Verdict], ranking: str) -> tuple[ImaginationGap, ...]:
    """The paired gap of each model that has scores in both settings from this ranking's judge, the smallest first."""
    overalls: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for verdict in verdicts:
        if verdict.judge == ranking and verdict.scores:
            overalls[verdict.item.setting, verdict.item.model][verdict.item.case_id] = verdict.scores.overall
    found = []
    for model in sorted(model for setting, model in overalls if setting == ACTION_ONLY):
        told, imagined = overalls[PROMPT_ONLY, model], overalls[ACTION_ONLY, model]
        cases = sorted(told.keys() & imagined.keys())
        if cases and (gap := estimate_columns(cases, np.array([[told[case] - imagined[case]] for case in cases]))[0]):
            found.append(ImaginationGap(model, mean(map(told.get, cases)), mean(map(imagined.get, cases)), gap))
    return tuple(sorted(found, key=lambda own: own.gap.mean))
