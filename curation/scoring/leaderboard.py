"""Ranking the models of one setting under one judge."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations, islice

import numpy as np
from numpy.typing import NDArray

from curation.cases.rubric import Rubric
from curation.core.errors import ImageTimeError
from curation.core.names import listed
from curation.places.workspace import Results
from curation.scoring.bootstrap import BLOCK, Estimate, estimate_columns
from curation.scoring.by_case import scores_by_case
from curation.scoring.correction import correct, raters_named
from curation.scoring.fit import Fit, Overalls, adjusted_by_domain, domain_means, fit_scores
from curation.scoring.imagination import imagination_gaps
from curation.scoring.pass_rates import pass_rates
from curation.scoring.profile import Profile, failure_rates, score_table
from curation.scoring.selection import choose, in_set, scored_model, scored_pairs, stale_verdicts
from curation.scoring.standings import Coverage, Leaderboard, RankPosition, SharedRanking, Standing
from curation.store.items import Item
from curation.store.makers import is_mix, other_answers
from curation.store.sheets import SheetRecord, SheetStatus
from curation.store.standings import ModelStanding
from curation.store.verdicts import Verdict
from curation.store.workspace import Workspace

THRESHOLD = 6.0


def leaderboard(
    workspace: Workspace,
    *,
    setting: str | None = None,
    judge: str | None = None,
    threshold: float = THRESHOLD,
    case_set: str | None = None,
    models: str | Iterable[str] = (),
    domains: str | Iterable[str] = (),
    by_case: bool = False,
    corrected_by: str | None = None,
) -> Leaderboard:
    """Rank the models by their current verdicts. Stale ones are named in `stale` and left out.

    The rank is by `adjusted`, a fit of score = model + case, which is the plain mean if all have the same cases.
    A model that shares under half of the best-covered model's cases comes last, and its rank is None.

    `setting` and `judge` each default to the only one with scores, else to `prompt_only` and the configured judge.
    If those have none, the error lists the choices. A workspace without verdicts gives an empty board.
    `threshold` is the score under which a level counts as not reached. `case_set` ranks by the cases of one set,
    and `domains` by theirs. `models` ranks those alone. `by_case` adds each case's scores across the models.
    `corrected_by` names the ratings with which each mean is corrected, in `correction`. The ranking stays the judge's.
    """
    require_threshold(threshold)
    results = Results(workspace, update_index=True, case_set=case_set)
    raters = None if corrected_by is None else raters_named(results, corrected_by)
    setting, judge = choose(results, setting, judge, raters)
    known = {
        verdict.item.model
        for verdict in results.rankings.verdicts
        if (verdict.item.setting, verdict.judge) == (setting, judge)
    }
    names, slugs = listed(models), listed(domains)
    chosen = {scored_model(name, known, results, setting, judge) for name in names}
    board = rank_results(results, setting, judge, threshold=threshold, models=chosen, domains=slugs)
    if slugs and not board.cases:
        raise ImageTimeError(
            f"There is no case in {' or '.join(slugs)}{in_set(results)} that has the setting {setting}."
        )
    if raters:
        ranked = {standing.model: board.overalls[standing.model] for standing in board.models}
        board = replace(board, correction=correct(results, setting, judge, raters, ranked))
    return replace(board, by_case=scores_by_case(board.overalls)) if by_case else board


def require_threshold(threshold: float) -> None:
    if not 0 <= threshold <= 10:
        raise ImageTimeError(f"The threshold is {threshold}, and scores run from 0 to 10.")


def rank_results(
    results: Results,
    setting: str,
    judge: str,
    *,
    threshold: float = THRESHOLD,
    models: Collection[str] = (),
    domains: Sequence[str] = (),
) -> Leaderboard:
    """`models` and `domains` narrow the board. Empty, they mean all."""
    workspace = results.workspace
    having = results.cases_in(setting)
    cases = {case.id: workspace.domain_of(case) for case in results.benchmark.select(having, domains=domains)}

    def is_wanted(item: Item) -> bool:
        return (not models or item.model in models) and (not domains or item.case_id in cases)

    verdicts = [verdict for verdict in results.rankings.verdicts if is_wanted(verdict.item)]
    refused = (sheet for sheet in results.iter_sheets() if sheet.status is SheetStatus.REFUSED)
    board = rank(
        verdicts,
        workspace.rubric,
        cases,
        setting=setting,
        judge=judge,
        refused=[sheet.item for sheet in refused if is_wanted(sheet.item) and not results.why_stale(sheet)],
        records=((sheet.item, sheet.record) for sheet in results.iter_sheets()),
        names={model.id: model.name for model in results.config.models},
        threshold=threshold,
        standings=results.standings(),
    )
    disputed = {coverage.model for coverage in board.unranked if coverage.standing is ModelStanding.DISPUTED}
    checked = (x for x in results.checklist_rankings.verdicts if x.item.model not in disputed)
    return replace(
        board,
        pass_rates=pass_rates(checked, having, setting, judge, results.config.judge.name, is_wanted=is_wanted),
        stale=tuple(stale for stale in stale_verdicts(results, setting, judge) if is_wanted(stale.item)),
        other_rankings=tuple(pair for pair in scored_pairs(results.rankings.verdicts) if pair != (setting, judge)),
        imagination_gaps=imagination_gaps((x for x in verdicts if x.item.model not in disputed), judge),
        notes=tuple(results.rankings.notes(setting, judge)),
        case_set=results.case_set,
        domains=tuple(domains),
    )


def rank(
    verdicts: Iterable[Verdict],
    rubric: Rubric,
    domains: Mapping[str, str],
    *,
    setting: str,
    judge: str,
    refused: Iterable[Item] = (),
    records: Iterable[tuple[Item, SheetRecord]] = (),
    names: Mapping[str, str] | None = None,
    threshold: float = THRESHOLD,
    standings: Mapping[str, ModelStanding] | None = None,
) -> Leaderboard:
    """The arithmetic of a leaderboard, with no workspace.

    `domains` gives the domain of every case, scored or not, and so defines full coverage. Verdicts and `refused`
    items of another setting, judge or case are ignored. `records` say how the sheets were made. `names` are display
    names by model id, and `standings` are those of the submitted models.
    """
    judged: dict[str, dict[str, Verdict]] = defaultdict(dict)
    for verdict in verdicts:
        if (verdict.item.setting, verdict.judge) == (setting, judge) and verdict.item.case_id in domains:
            judged[verdict.item.model][verdict.item.case_id] = verdict
    refusals: dict[str, set[str]] = defaultdict(set)
    for item in refused:
        if item.setting == setting and item.case_id in domains:
            refusals[item.model].add(item.case_id)

    models = sorted({*judged, *refusals})
    scores = {model: {case: v.scores for case, v in judged[model].items() if v.scores} for model in models}
    made: dict[str, list[SheetRecord]] = defaultdict(list)
    for item, record in records:
        if item.setting == setting and record.status is SheetStatus.DONE and item.case_id in scores.get(item.model, ()):
            made[item.model].append(record)
    coverage = {
        model: Coverage(
            model,
            name=(names or {}).get(model, model),
            cases=len(domains),
            scored=len(scores[model]),
            refused=len(refusals[model] - judged[model].keys()),
            unscored=len(judged[model]) - len(scores[model]),
            truncated=sum(bool(record.truncation) for record in made[model]),
            standing=(standings or {}).get(model, ModelStanding.MAINTAINER),
            mixed=is_mix(made[model]),
            answered_by=other_answers(model, made[model]),
        )
        for model in models
    }
    listed = (model for model in models if scores[model] and coverage[model].standing is not ModelStanding.DISPUTED)
    overalls = {model: {case: s.overall for case, s in scores[model].items()} for model in listed}
    fit, by_domain = fit_scores(overalls), adjusted_by_domain(overalls, domains)

    def standing(place: RankPosition) -> Standing:
        own = scores[place.model]
        profile = Profile(list(own), partial(score_table, list(own.values()), rubric), rubric, domains)
        scored = [judged[place.model][case] for case in own]
        failures = partial(failure_rates, scored, rubric)
        return Standing(place, coverage[place.model], profile, by_domain[place.model], threshold, failures)

    return Leaderboard(
        setting,
        judge,
        len(domains),
        threshold,
        models=tuple(map(standing, _places(overalls, fit))),
        shared=_shared_ranking({model: overalls[model] for model in fit.adjusted}),
        unranked=tuple(coverage[model] for model in models if model not in overalls),
        overalls=overalls,
        domain_means=domain_means(fit, domains),
        names=names or {},
    )


def _places(overalls: Overalls, fit: Fit) -> tuple[RankPosition, ...]:
    """The ranked models, and then by id those that the fit left out, since their means give no order."""
    cases = sorted(set().union(*overalls.values()))
    if not cases:
        return ()
    columns = {model: np.array([own.get(case) for case in cases], dtype=np.float64) for model, own in overalls.items()}
    estimates = _in_blocks(cases, iter(columns.values()))
    means = {model: mean for model, mean in zip(columns, estimates, strict=True) if mean}
    ranks = fit.ranks
    pairs = list(combinations(sorted(ranks), 2))
    gaps = _in_blocks(cases, (columns[a] - columns[b] for a, b in pairs))
    beats = {
        (a, b) if gap.mean > 0 else (b, a) for (a, b), gap in zip(pairs, gaps, strict=True) if gap and gap.excludes_zero
    }
    ranked = (
        RankPosition(
            model,
            means[model],
            fit.adjusted[model],
            rank,
            tied_with=tuple(o for o in ranks if o != model and not {(o, model), (model, o)} & beats),
            rank_range=(1 + sum((o, model) in beats for o in ranks), sum((model, o) not in beats for o in ranks)),
        )
        for model, rank in ranks.items()
    )
    return *ranked, *(RankPosition(model, means[model]) for model in sorted(means.keys() - ranks.keys()))


def _in_blocks(cases: Sequence[str], columns: Iterator[NDArray[np.float64]]) -> Iterator[Estimate | None]:
    """Each column's estimate. The pairs of 100 models are 4,950 columns, too many to hold at once."""
    while block := list(islice(columns, BLOCK)):
        yield from estimate_columns(cases, np.transpose(block))


def _shared_ranking(overalls: Overalls) -> SharedRanking | None:
    case_sets = {frozenset(own) for own in overalls.values()}
    if len(case_sets) < 2:
        return None
    shared = frozenset.intersection(*case_sets)
    on_shared = {model: {case: own[case] for case in shared} for model, own in overalls.items()}
    return SharedRanking(len(shared), _places(on_shared, fit_scores(on_shared)))
