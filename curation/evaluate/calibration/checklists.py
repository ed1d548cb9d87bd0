"""Trying the checklist on damaged sheets, and holding two judges' checklists against each other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from curation.cases.checklist import CHECKS, RIGHT
from curation.evaluate.calibration.agreement import Agreement, agreements
from curation.evaluate.calibration.probes import CHECKLIST_PROBES
from curation.evaluate.calibration.trials import ORIGINAL, TrialTask
from curation.scoring.agreement import wilson_interval
from curation.store.scores import mean
from curation.store.verdicts import Verdict

PASSED = "passed"


@dataclass(frozen=True)
class ChecklistTrials:
    """How many of `n` sheets passed, with a 95% interval for the rate. The probe `original` is no damage."""

    probe: str
    n: int
    passed: int
    rate: float | None
    ci: tuple[float, float] | None

    def is_missed(self, threshold: float) -> bool:
        """Whether the judge was right less often than this."""
        return self.rate is not None and (self.rate if self.probe == ORIGINAL else 1 - self.rate) < threshold


def tried(tasks: Sequence[TrialTask]) -> tuple[ChecklistTrials, ...]:
    """Damage counts only on a sheet that passed without it, since any other would fail anyway."""
    passes = {task: not result.failed_checks for task in tasks if (result := task.result())}
    sound = {task.trial.source.name for task, passed in passes.items() if passed and task.trial.kind == ORIGINAL}
    rows = []
    for name in (ORIGINAL, *(probe.name for probe in CHECKLIST_PROBES)):
        own = [
            x
            for task, x in passes.items()
            if task.trial.kind == name and (name == ORIGINAL or task.trial.source.name in sound)
        ]
        rows.append(ChecklistTrials(name, len(own), sum(own), mean(own), wilson_interval(sum(own), len(own))))
    return tuple(rows)


def checklist_agreement(pairs: Iterable[tuple[Verdict, Verdict]]) -> tuple[Agreement, ...]:
    """On passing, and then on each check, as 1 and 0. So `gap` is the share of sheets on which the two differ."""

    def values(checklist: Verdict) -> dict[str, float]:
        return {PASSED: not checklist.failed_checks, **{x: y == RIGHT for x, y in (checklist.answers or {}).items()}}

    return agreements((PASSED, *CHECKS), [(a.item.case_id, values(a), values(b)) for a, b in pairs])
