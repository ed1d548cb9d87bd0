"""The scores of two versions side by side: overall, on the unchanged cases, and those that were corrected."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from math import inf

from curation.changes.cases import CaseComparison
from curation.scoring.fit import Fit, fit_scores
from curation.store.kept import EqualTexts
from curation.store.protocol import JudgeProtocol
from curation.store.scores import Scores, mean
from curation.store.standings import ModelStanding
from curation.store.verdicts import Verdict


@dataclass(frozen=True)
class SheetScore:
    """A verdict's scores, and the hash of the sheet that it saw, if it says."""

    scores: Scores
    sheet: str | None


@dataclass
class RankingScores:
    """The scores of one setting and judge, by model and case id.

    `protocols` are those under which they were given, and `stored_as` the judges' names under which they are filed.
    """

    setting: str
    judge: str
    models: dict[str, dict[str, SheetScore]] = field(default_factory=lambda: defaultdict(dict))
    protocols: set[JudgeProtocol] = field(default_factory=set)
    stored_as: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class MeanScore:
    """The mean overall score of `n` cases."""

    value: float
    n: int


@dataclass(frozen=True)
class ModelMeans:
    """One model's means. Each is None where it has no score."""

    model: str
    unchanged_before: MeanScore | None
    unchanged_now: MeanScore | None
    overall_before: MeanScore | None
    overall_now: MeanScore | None


@dataclass(frozen=True)
class ScoreChange:
    """A model's score on an unchanged case that is not what it was. None means no score."""

    model: str
    case_id: str
    old: Scores | None
    new: Scores | None
    is_new_sheet: bool


@dataclass(frozen=True)
class RankingChange:
    """A ranking of either version or of both. `protocol` names what differs in how the two were judged.

    `unchanged` counts the cases that ask the same in its setting. `fit` ranks the present version's models, and
    `coverage_differs` says whether they have scores for different cases.
    """

    setting: str
    judge_before: str | None
    judge_now: str | None
    protocol: tuple[str, ...]
    unchanged: int
    rows: tuple[ModelMeans, ...]
    changes: tuple[ScoreChange, ...]
    fit: Fit
    coverage_differs: bool


def compare_rankings(cases: CaseComparison) -> list[RankingChange]:
    earlier, now = cases.earlier, cases.now
    old, new = (_rankings(side.verdicts, now.equal_texts) if side else [] for side in (earlier.rankings, now.rankings))
    pairs = _pairs(old, new, by_scores=earlier.imported_as_any_judge)
    return sorted((_compare(*pair, cases) for pair in pairs), key=lambda x: (x.setting, x.judge_now is None))


def _rankings(verdicts: Iterable[Verdict], equal: EqualTexts) -> list[RankingScores]:
    found: dict[tuple[str, str], RankingScores] = {}
    for verdict in verdicts:
        if verdict.scores:
            item, provenance, key = verdict.item, verdict.provenance, (verdict.item.setting, verdict.judge)
            ranking = found.get(key) or found.setdefault(key, RankingScores(*key))
            ranking.models[item.model][item.case_id] = SheetScore(verdict.scores, provenance.sheet)
            ranking.protocols.update(map(equal.protocol, filter(None, [provenance.protocol])))
            ranking.stored_as.add(provenance.judge or verdict.judge)
    return [found[key] for key in sorted(found)]


def _pairs(
    old: list[RankingScores], new: list[RankingScores], *, by_scores: bool
) -> Iterator[tuple[RankingScores | None, RankingScores | None]]:
    """Each ranking with its counterpart, if it has one. Someone else's scores may have been imported under any name."""
    tests: list[Callable[[RankingScores, RankingScores], bool]] = [
        lambda a, b: a.judge == b.judge and not _protocol_changes(a, b),
        # A ranking gets another name when it joins one, or when its judge's commonest protocol changes.
        lambda a, b: bool(a.stored_as & b.stored_as) and not _protocol_changes(a, b),
        lambda a, b: a.judge == b.judge,
        lambda a, b: by_scores and _mostly_agree(a, b),
    ]
    old, new = list(old), list(new)
    for test in tests:
        for before in list(old):
            if now := next((x for x in new if x.setting == before.setting and test(before, x)), None):
                old.remove(before)
                new.remove(now)
                yield before, now
    yield from ((None, now) for now in new)
    yield from ((before, None) for before in old)


def _mostly_agree(old: RankingScores, new: RankingScores) -> bool:
    agree = [
        score.scores == other.scores
        for model, scores in old.models.items()
        for case_id, score in scores.items()
        if (other := new.models.get(model, {}).get(case_id))
    ]
    return 2 * sum(agree) > len(agree)


def _protocol_changes(old: RankingScores, new: RankingScores) -> tuple[str, ...]:
    """What both record, and differently."""
    found = [before.differences(now) for before in old.protocols for now in new.protocols]
    return tuple(name for name in found[0] if all(name in each for each in found)) if found else ()


def _compare(old: RankingScores | None, new: RankingScores | None, cases: CaseComparison) -> RankingChange:
    either = new or old
    assert either is not None
    unchanged, protocol = cases.unchanged_in(either.setting), _protocol_changes(old, new) if old and new else ()
    before, now = old.models if old else {}, new.models if new else {}
    rows: list[ModelMeans] = []
    changes: list[ScoreChange] = []
    for model in sorted({*before, *now}):
        then, today = before.get(model, {}), now.get(model, {})
        means = _mean(then, unchanged), _mean(today, unchanged.values()), _mean(then, then), _mean(today, today)
        rows.append(ModelMeans(model, *means))
        if then and today and not protocol:
            changes += _score_changes(model, then, today, unchanged)
    disputed = {model for model, standing in cases.now.standings().items() if standing is ModelStanding.DISPUTED}
    fit = _fit(now, disputed)
    ranks, old_ranks = fit.ranks, _fit(before, disputed).ranks
    rows.sort(key=lambda row: (row.model not in now, ranks.get(row.model, inf), old_ranks.get(row.model, inf)))
    judges = old.judge if old else None, new.judge if new else None
    differs = len({frozenset(scores) for model, scores in now.items() if model not in disputed}) > 1
    return RankingChange(either.setting, *judges, protocol, len(unchanged), tuple(rows), tuple(changes), fit, differs)


def _fit(models: Mapping[str, Mapping[str, SheetScore]], disputed: Container[str]) -> Fit:
    listed = (model for model in models if model not in disputed)
    return fit_scores({model: {case: x.scores.overall for case, x in models[model].items()} for model in listed})


def _mean(scores: Mapping[str, SheetScore], case_ids: Iterable[str]) -> MeanScore | None:
    overall = [scores[case_id].scores.overall for case_id in case_ids if case_id in scores]
    return None if (value := mean(overall)) is None else MeanScore(value, len(overall))


def _score_changes(
    model: str, before: Mapping[str, SheetScore], now: Mapping[str, SheetScore], unchanged: Mapping[str, str]
) -> Iterator[ScoreChange]:
    for old_id, case_id in sorted(unchanged.items(), key=lambda pair: pair[1]):
        old, new = before.get(old_id), now.get(case_id)
        if (old and old.scores) != (new and new.scores):
            is_new_sheet = bool(old and new and old.sheet and new.sheet and old.sheet != new.sheet)
            yield ScoreChange(model, case_id, old.scores if old else None, new.scores if new else None, is_new_sheet)
