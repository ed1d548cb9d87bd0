"""Having a judge score specimens and their probes. Everything is kept under `data/calibration/`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from curation.core.files import dump_json, write_file
from curation.core.images import encode_png, open_image, read_image_bytes
from curation.core.schemas import FORMAT_VERSION
from curation.evaluate.calibration.probe_sheets import Specimen
from curation.evaluate.calibration.probes import PROBES, Grid, Probe, has_known_answer
from curation.evaluate.engine.executor import Job, Plan
from curation.evaluate.engine.outcomes import ELSEWHERE, MISSING, STALE, Skipped
from curation.evaluate.engine.retries import Sender
from curation.evaluate.judging.build_request import Assessor
from curation.evaluate.judging.judge import NO_USABLE_REPLY
from curation.model.scores import Scores
from curation.model.verdicts import PROVENANCE, UNSCORED, Verdict, read_verdict

ORIGINAL, REPEAT = "original", "repeat"


@dataclass(frozen=True)
class Trial:
    """One question to the judge: about a probe, about the specimen itself, or about that once more."""

    specimen: Specimen
    kind: str
    probe: Probe | None = None
    donor: Specimen | None = None

    @property
    def name(self) -> str:
        return f"{self.specimen.name}/{self.kind}{f'-{self.donor.name[-8:]}' if self.donor else ''}"


def trials_for(specimens: Sequence[Specimen]) -> Iterator[Trial]:
    for index, specimen in enumerate(specimens):
        # The one before, so that a larger sample keeps the probes of a smaller one.
        donor = specimens[index - 1 if index else 1] if len(specimens) > 1 else None
        yield from (Trial(specimen, ORIGINAL), Trial(specimen, REPEAT))
        for probe in PROBES:
            if has_known_answer(probe, specimen.lookalikes) and (donor or not probe.needs_donor):
                yield Trial(specimen, probe.name, probe, donor if probe.needs_donor else None)


class TrialStore:
    """One judge's stored answers to trials, and the plan for those that are due."""

    def __init__(self, assessor: Assessor, redo_unscored: bool) -> None:
        self._assessor, self._redo_unscored = assessor, redo_unscored
        self._workspace = assessor.results.workspace

    def plan(self, trials: Sequence[Trial]) -> Plan:
        plan = Plan()
        for trial in trials:
            if reason := self._why_due(trial):
                lock = f"probe/{self._assessor.name}/{trial.name}"
                plan.jobs.append(Job(trial.name, lock, reason, (self._assessor.judge,), partial(self._work, trial)))
            elif self.scores(trial):
                plan.up_to_date += 1
            else:
                plan.skipped.append(Skipped(trial.name, NO_USABLE_REPLY))
        return plan

    def scores(self, trial: Trial) -> Scores | None:
        verdict = self._stored(trial)
        return verdict.scores if verdict and self._is_current(trial, verdict) else None

    def _why_due(self, trial: Trial) -> str | None:
        verdict = self._stored(trial)
        if verdict is None or verdict.provenance.get("interrupted"):
            return MISSING
        if not self._is_current(trial, verdict):
            return STALE
        return UNSCORED if verdict.scores is None and self._redo_unscored else None

    def _is_current(self, trial: Trial, verdict: Verdict) -> bool:
        # The trial's name already stands for its picture.
        inputs = verdict.provenance.get("inputs", {})
        return bool(inputs == self._assessor.inputs(trial.specimen.case, verdict.item.setting, inputs.get("sheet")))

    def _stored(self, trial: Trial) -> Verdict | None:
        path = self._verdict_path(trial)
        return read_verdict(path, self._assessor.name, trial.specimen.item) if path.is_file() else None

    def _work(self, trial: Trial, sender: Sender) -> tuple[str, str]:
        if not self._why_due(trial):
            return ELSEWHERE, ""
        item, image = trial.specimen.item, self._picture(trial)
        answer, provenance = self._assessor.assess(
            sender, trial.specimen.case, item.setting, read_image_bytes(image), image
        )
        if answer.value or answer.unusable:
            head = {"format_version": FORMAT_VERSION, "judge": self._assessor.name, "model": item.model}
            body = {"case_id": item.case_id, "setting": item.setting, **(answer.value or {})}
            if (path := self._verdict_path(trial)).is_file():
                self._workspace.supersede(path, keep=True)
            write_file(path, dump_json({**body, PROVENANCE: {**head, **provenance}}), durable=True)
        return answer.outcome

    def _picture(self, trial: Trial) -> Path:
        """The trial's image, made if it is not there. Every judge is shown the same file."""
        name = trial.name if trial.probe else f"{trial.specimen.name}/{ORIGINAL}"
        path = self._workspace.contained(self._workspace.calibration_dir / "sheets" / f"{name}.png")
        if not path.is_file():
            if trial.probe:
                donor = self._grid(trial.donor) if trial.donor else None
                picture = self._grid(trial.specimen).damaged(trial.probe, donor)
            else:
                picture = trial.specimen.picture()
            write_file(path, encode_png(picture))
        return path

    def _grid(self, specimen: Specimen) -> Grid:
        return Grid(open_image(self._picture(Trial(specimen, ORIGINAL))), specimen.boxes)

    def _verdict_path(self, trial: Trial) -> Path:
        folder = self._workspace.calibration_dir / "verdicts" / self._assessor.name
        return self._workspace.contained(folder / f"{trial.name}.json")
