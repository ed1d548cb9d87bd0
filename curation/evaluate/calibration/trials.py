"""Having a judge score sheets and their probes. Everything is kept under `data/calibration/`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from curation.cases import sentences
from curation.cases.case import OTHER_OUTCOMES, Case
from curation.cases.checklist import CHECKS, RIGHT, leaves_a_change
from curation.core.files import write_file
from curation.core.images import encode_png, open_image
from curation.evaluate.calibration.agreement import Agreement, agreements
from curation.evaluate.calibration.probe_sheets import SKETCHES, SourceSheet, from_sketch
from curation.evaluate.calibration.probes import CHECKLIST_PROBES, OTHER_VARIANT, PROBES, Grid, Probe, has_known_answer
from curation.evaluate.judging.build_request import VerdictRequest
from curation.evaluate.judging.scoring_task import Scorer, ScoringTask
from curation.places.workspace import Results
from curation.scoring.agreement import wilson_interval
from curation.store.scores import mean
from curation.store.verdicts import Verdict, read_verdict, store_verdict

ORIGINAL, REPEAT = "original", "repeat"
PASSED = "passed"


@dataclass(frozen=True)
class Trial:
    """One question to the judge: about a probe, about the undamaged sheet, or about that once more."""

    source: SourceSheet
    kind: str
    probe: Probe | None = None
    donor: SourceSheet | None = None

    @property
    def name(self) -> str:
        return f"{self.source.name}/{self.kind}{f'-{self.donor.name[-8:]}' if self.donor else ''}"


def trials_for(sources: Sequence[SourceSheet]) -> Iterator[Trial]:
    for index, source in enumerate(sources):
        # The one before, so that a larger sample keeps the probes of a smaller one.
        donor = sources[index - 1 if index else 1] if len(sources) > 1 else None
        yield from (Trial(source, ORIGINAL), Trial(source, REPEAT))
        for probe in PROBES:
            if has_known_answer(probe, source.lookalikes) and (donor or not probe.needs_donor):
                yield Trial(source, probe.name, probe, donor if probe.needs_donor else None)


def checklist_trials(sources: Sequence[SourceSheet], cases: Iterable[Case]) -> Iterator[Trial]:
    """Damage that would leave a sheet right, as it may in a blocked action, is left out."""
    variants = {
        (case.concept_id, sentences.outcome(case.drawing[0])): case
        for case in cases
        if case.is_contrast and case.drawing
    }
    for source in sources:
        yield Trial(source, ORIGINAL)
        for probe in (probe for probe in CHECKLIST_PROBES if probe.order and not probe.needs_donor):
            last = cast(Sequence[int], probe.order)[-1]
            if (last, 3) not in source.lookalikes and leaves_a_change(source.case, last):
                yield Trial(source, probe.name, probe)
        for outcome in source.case.texts(OTHER_OUTCOMES)[:1] if source.item.model == SKETCHES else ():
            if other := variants.get((source.case.concept_id, outcome)):
                yield Trial(source, OTHER_VARIANT.name, OTHER_VARIANT, from_sketch(other, other.id))


class TrialTask(ScoringTask):
    """One judge's verdict on a trial."""

    def __init__(self, results: Results, scorer: Scorer, trial: Trial) -> None:
        self._results, self._workspace, self.scorer, self.trial = results, results.workspace, scorer, trial
        self.case = trial.source.case
        self.name, self.key = trial.name, f"probe/{scorer.kind}/{scorer.name}/{trial.name}"
        folder = self._workspace.calibration_dir / f"{scorer.kind}s" / scorer.name
        self._path = self._workspace.contained(folder / f"{trial.name}.json")

    def result(self) -> Verdict | None:
        verdict = self.load()
        return verdict if verdict and verdict.has_result and not self.why_stale(verdict) else None

    def load(self) -> Verdict | None:
        return read_verdict(self._path, self.scorer.name, self.trial.source.item) if self._path.is_file() else None

    def why_stale(self, verdict: Verdict) -> str | None:
        """Its path already identifies its picture, so that is not compared."""
        provenance = verdict.provenance
        return self._results.why_changed(verdict.item, provenance.inputs, provenance.sheet, provenance.judge_prompt)

    def build_request(self) -> VerdictRequest:
        source, picture = self.trial.source, self._picture(self.trial)
        return self.scorer.request(self._results, source.case, source.item.setting, picture)

    def store(self, body: Mapping[str, object], provenance: Mapping[str, object]) -> None:
        store_verdict(self._workspace, self.scorer.name, self.trial.source.item, body, provenance, self._path)

    def _picture(self, trial: Trial) -> Path:
        """The trial's image, made if it is not there. Every judge is shown the same file."""
        name = trial.name if trial.probe else f"{trial.source.name}/{ORIGINAL}"
        path = self._workspace.contained(self._workspace.calibration_dir / "sheets" / f"{name}.png")
        if not path.is_file():
            if trial.probe:
                donor = self._grid(trial.donor) if trial.donor else None
                picture = self._grid(trial.source).damaged(trial.probe, donor)
            else:
                picture = trial.source.picture()
            write_file(path, encode_png(picture))
        return path

    def _grid(self, source: SourceSheet) -> Grid:
        return Grid(open_image(self._picture(Trial(source, ORIGINAL))), source.boxes)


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
