"""`calibrate`: does the judge notice known faults, repeat itself, and agree with another?"""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from curation.core.errors import ImageTimeError
from curation.core.typed import plain
from curation.evaluate.calibration.agreement import (
    Agreement,
    ModelAgreement,
    OverallAgreement,
    RaterAgreement,
    agreements,
    model_agreement,
    overall_agreement,
    rater_agreements,
    score_names,
    stored_judge,
)
from curation.evaluate.calibration.probe_sheets import SKETCHES, from_sheets, from_sketches
from curation.evaluate.calibration.probes import PROBES, Probe
from curation.evaluate.calibration.trials import (
    ORIGINAL,
    REPEAT,
    ChecklistTrials,
    TrialTask,
    checklist_agreement,
    checklist_trials,
    trials_for,
    tried,
)
from curation.evaluate.engine.executor import run_tasks
from curation.evaluate.engine.outcomes import RunResult
from curation.evaluate.engine.planner import Planner
from curation.evaluate.engine.task import TaskProgress
from curation.evaluate.judging.scoring_task import Scorer
from curation.evaluate.options import ScoringOptions, takes_options
from curation.evaluate.selection import chosen_cases, chosen_sheets, item_filter
from curation.places.workspace import Results
from curation.scoring.agreement import wilson_interval
from curation.scoring.like_for_like import Basis, shared_basis, sheet_scores, values_of
from curation.store.scores import Scores, mean
from curation.store.standings import is_disputed

_FOR_PROBES = (
    *("sheets", "sketches", "threshold", "base_url", "api_key_env", "price", "attempts", "redo_unscored"),
    *("limit", "max_cost", "yes", "concurrency", "timeout", "retries", "scheduler"),
)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Detection:
    """Of `n` sheets, on how many a probe lowered the score of its `dimension`, with a 95% interval for the rate.

    `drop` is the mean fall. `by_chance` is how often that score fell when an undamaged sheet was judged again.
    """

    probe: str
    dimension: str
    n: int
    detected: int
    rate: float | None
    ci: tuple[float, float] | None
    drop: float | None
    by_chance: float | None


@dataclass(frozen=True)
class Calibration:
    """What `calibrate` found.

    `source` is `sheets` or `sketches`, and `missed` names the probes whose rate is under the threshold.
    With `against`, only `agreement` and the fields after `run` are filled. Without it, everything else is.
    `overall` and `by_model` compare the `score`: the overall one, or a mean such as `C5+D9` where a side has no more.
    For the checklist, `checklist` takes the place of `probes` and `repeat`.
    """

    judge: str
    against: str | None = None
    source: str | None = None
    sheets: int = 0
    probes: tuple[Detection, ...] = ()
    missed: tuple[str, ...] = ()
    repeat: tuple[Agreement, ...] = ()
    agreement: tuple[Agreement, ...] = ()
    run: RunResult | None = None
    overall: tuple[OverallAgreement, ...] = ()
    by_model: tuple[ModelAgreement, ...] = ()
    score: str | None = None
    raters: tuple[RaterAgreement, ...] = ()
    checklist: tuple[ChecklistTrials, ...] = ()

    @property
    def ok(self) -> bool:
        return self.run is None or self.run.dry_run or (self.run.ok and not self.missed)

    def to_json(self) -> dict[str, Any]:
        return {**plain(self), "run": self.run.to_json() if self.run else None}


@dataclass(frozen=True, kw_only=True)
class CalibrateOptions(ScoringOptions):
    checklist: bool = False
    against: str | None = None
    sheets: int = 20
    sketches: bool = False
    threshold: float = 0.8


@takes_options(CalibrateOptions)
def calibrate(options: CalibrateOptions) -> Calibration:
    """Have the judge score up to `sheets` sheets twice, and up to six damaged copies of each.

    Storyboards stand in where there is no clean 2×2 sheet, or if `sketches` is set. A probe that lowers its score on
    less than `threshold` of the sheets is `missed`. Nothing stored here enters a leaderboard.

    With `checklist`, the judge answers that for each sheet and up to four damaged copies, none of which may pass.

    With `against`, nothing is requested: the stored verdicts of the two judges are compared on the sheets that both
    scored. If one is made up of raters, so are they. The other options are those of `judge`.
    """
    workspace, results = (
        options.workspace,
        Results.for_writing(options.workspace, dry_run=options.dry_run or options.against is not None),
    )
    if options.against is not None:
        options.warn_unused(_FOR_PROBES, "with --against, which only compares stored verdicts")
        return _between_judges(results, options, options.against)
    if options.sheets < 1 or not 0 <= options.threshold <= 1:
        raise ImageTimeError("--sheets must be at least 1, and --threshold between 0 and 1.")
    scorer = Scorer.of(options, results, checklist=options.checklist)
    if options.sketches:
        options.warn_unused(("models", "settings"), "with --sketches, which uses no model's sheets")
    real = [] if options.sketches else chosen_sheets(results, options)
    sources, kind = list(islice(from_sheets(results, real), options.sheets)), "sheets"
    if not sources:
        cases = chosen_cases(results, options.cases, options.domains, options.case_set)
        sources, kind = list(islice(from_sketches(results, cases), options.sheets)), SKETCHES
        if not sources:
            raise ImageTimeError("Probes need 2×2 sheets, or concepts to sketch. Generate or import some sheets.")
        if not options.sketches:
            _log.info("There is no clean 2×2 sheet to damage, so the probes are made from sketches.")
    if not options.dry_run:
        scorer.store_prompt(workspace)
    trials = checklist_trials(sources, results.cases.values()) if options.checklist else trials_for(sources)
    tasks = [TrialTask(results, scorer, trial) for trial in trials]
    run = run_tasks(tasks, Planner(redo_if={TaskProgress.UNSCORED: options.redo_unscored}), options, "Probing")
    if options.checklist:
        rows = tried(tasks)
        missed = tuple(row.probe for row in rows if row.is_missed(options.threshold))
        return Calibration(scorer.name, None, kind, len(sources), missed=missed, run=run, checklist=rows)
    scored = _scores_by_source(tasks)
    repeats = [
        (source.case.id, values_of(first), values_of(second))
        for source in sources
        for first, second in _pairs([scored.get(source.name, {})], REPEAT)
    ]
    probes = tuple(_detection(probe, list(scored.values())) for probe in PROBES)
    return Calibration(
        scorer.name,
        source=kind,
        sheets=len(sources),
        probes=probes,
        missed=tuple(probe.probe for probe in probes if probe.rate is not None and probe.rate < options.threshold),
        repeat=agreements(score_names(workspace.rubric), repeats),
        run=run,
    )


def _between_judges(results: Results, options: CalibrateOptions, against: str) -> Calibration:
    stored = list(results.iter_checklists()) if options.checklist else results.verdicts
    prompt, name = (
        results.benchmark.chosen_judge_prompt(options.judge_prompt),
        options.judge or results.config.judge.name,
    )
    second, wanted = stored_judge(stored, against), item_filter(results, options)
    # Imported scores have no prompt's label in their name. If no judge is named, the only other one is meant.
    others = [] if options.judge or options.judge_prompt else list({v.judge for v in stored} - {second})
    first = stored_judge(
        stored, prompt.judge_name(name), *[name] * (not options.judge_prompt), *others * (len(others) == 1)
    )
    standings = results.standings()
    verdicts = [v for v in stored if wanted(v.item) and not (results.why_stale(v) or is_disputed(v, standings))]
    ours, theirs = ({v.item: v for v in verdicts if v.judge == judge} for judge in (first, second))
    if both := [
        (v, theirs[x]) for x, v in ours.items() if first != second and v.answers and x in theirs and theirs[x].answers
    ]:
        return Calibration(first, second, sheets=len(both), agreement=checklist_agreement(both))
    shared = ((x, sheet_scores(results, ours[x]), sheet_scores(results, theirs[x])) for x in ours if x in theirs)
    pairs = {item: (a, b) for item, a, b in shared if a.values.keys() & b.values.keys()}
    if first == second or not pairs:
        raise ImageTimeError(
            f"Agreement needs two judges with scores for the same sheets and dimensions: {first} and {second}."
        )
    basis, rubric = shared_basis(pairs) or Basis(), results.workspace.rubric
    scores = ((item, basis.score(a), basis.score(b)) for item, (a, b) in pairs.items())
    overall = {item: (a, b) for item, a, b in scores if a is not None and b is not None}
    ratings = [v for v in theirs.values() if v.is_ratings] or [v for v in ours.values() if v.is_ratings]
    return Calibration(
        first,
        second,
        sheets=len(pairs),
        agreement=agreements(
            score_names(rubric), [(item.case_id, a.values, b.values) for item, (a, b) in pairs.items()]
        ),
        overall=overall_agreement(overall) if overall else (),
        by_model=model_agreement(overall),
        score=basis.name,
        raters=rater_agreements(rubric, ratings),
    )


def _scores_by_source(tasks: Sequence[TrialTask]) -> dict[str, dict[str, Scores]]:
    """For each source sheet's name, the scores of its trials by kind."""
    found: dict[str, dict[str, Scores]] = {}
    for task in tasks:
        if (result := task.result()) and (scores := result.scores):
            found.setdefault(task.trial.source.name, {})[task.trial.kind] = scores
    return found


def _pairs(scored: Sequence[Mapping[str, Scores]], kind: str) -> list[tuple[Scores, Scores]]:
    return [(each[ORIGINAL], each[kind]) for each in scored if ORIGINAL in each and kind in each]


def _detection(probe: Probe, scored: Sequence[Mapping[str, Scores]]) -> Detection:
    def drops(kind: str) -> list[int]:
        values = (
            (a.dimensions.get(probe.dimension), b.dimensions.get(probe.dimension)) for a, b in _pairs(scored, kind)
        )
        return [before - after for before, after in values if before is not None and after is not None]

    falls = drops(probe.name)
    detected = sum(fall > 0 for fall in falls)
    return Detection(
        probe.name,
        probe.dimension,
        len(falls),
        detected,
        rate=mean(fall > 0 for fall in falls),
        ci=wilson_interval(detected, len(falls)),
        drop=mean(falls),
        by_chance=mean(fall > 0 for fall in drops(REPEAT)),
    )
