"""Which verdicts may share a table: those of one judge that was given one prompt, rubric and set of parameters."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from curation.core.hashing import hash_json
from curation.store.kept import EqualTexts
from curation.store.protocol import JudgeProtocol, parameters_text
from curation.store.same_as import SameAs
from curation.store.sheets import Sheet
from curation.store.verdicts import Verdict

_ITEM = attrgetter("item.setting", "item.model", "item.case_id")


class Rankings:
    """Current verdicts, sorted into rankings. In `verdicts`, each one's `judge` is the name of its ranking.

    A ranking has its judge's name. Where one judge has verdicts under several protocols, the commonest keeps the
    name, and each other gets a hash after it. The verdicts of the judge in `same_as` join that ranking if both had
    the same prompt; `joined` maps the one name to the other.
    """

    def __init__(
        self,
        verdicts: Sequence[Verdict],
        configured: str,
        same_as: SameAs | None,
        equal: EqualTexts,
        others: Callable[[], Iterable[Sheet | Verdict]] = tuple,
    ) -> None:
        """`others` gives the current sheets and checklists, which a declaration may have kept too."""
        self._equal, self._others = equal, others
        self._configured, self._same_as = configured, same_as.ranking if same_as else None
        self._declared = same_as.judge if same_as else configured
        self._protocols: dict[str, JudgeProtocol | None] = {}
        self._split_from: dict[str, str] = {}
        self._judges: dict[str, list[Verdict]] = defaultdict(list)
        for verdict in verdicts:
            self._judges[verdict.judge].append(verdict)
        named = [pair for judge in self._judges for pair in self._split(judge)]
        self.joined = {name: self._same_as for name in self._protocols if self._same_as and self._may_join(name)}
        ranked: dict[str, list[Verdict]] = defaultdict(list)
        # Where both judges scored a sheet, the imported score stands.
        for name, own in sorted(named, key=lambda pair: pair[0] in self.joined):
            ranked[self.name_of(name)] += own
        self.verdicts = [verdict for name in sorted(ranked) for verdict in _one_for_each_item(ranked[name], name)]

    def name_of(self, judge: str) -> str:
        """The ranking that most of a judge's verdicts are in."""
        return self.joined.get(judge, judge)

    def name_with(self, judge: str, parameters: Mapping[str, Any]) -> str | None:
        """The ranking of a judge's verdicts with these parameters. None if all that it gave had other ones."""
        wanted, own = JudgeProtocol(None, None, parameters_text(parameters)), self._protocols.get(judge)
        if not (own and own.differences(wanted)):
            return self.name_of(judge)
        others = ((name, self._protocols[name]) for name, first in self._split_from.items() if first == judge)
        return next((name for name, protocol in others if protocol and not protocol.differences(wanted)), None)

    def notes(self, setting: str, ranking: str) -> list[str]:
        """What a reader must know about how a ranking was judged."""
        own = [verdict for verdict in self.verdicts if (verdict.item.setting, verdict.judge) == (setting, ranking)]
        about_judge = [*self._notes_on_same_as(ranking), *self._notes_on_split(ranking), *_notes_on_drift(own)]
        return [*about_judge, *_notes_on_ratings(own), *self._notes_on_kept(setting, own)]

    def _notes_on_kept(self, setting: str, verdicts: Iterable[Verdict]) -> Iterator[str]:
        results = chain(verdicts, self._others()) if self._equal.declarations else ()
        sent = (
            (x.record if isinstance(x, Sheet) else x.provenance).inputs for x in results if x.item.setting == setting
        )
        digests = {digest for inputs in sent if inputs for digest in inputs.values()}
        for kept in self._equal.declarations:
            if any(text.old in digests for text in kept.texts):
                yield f"Some results are from before an edit, and were declared to still hold: {kept.summary}"

    def _split(self, judge: str) -> Iterable[tuple[str, list[Verdict]]]:
        """A judge's verdicts by the name of their ranking. Those that record no protocol join the commonest."""
        groups: dict[JudgeProtocol | None, list[Verdict]] = defaultdict(list)
        for verdict in self._judges[judge]:
            groups[(protocol := verdict.provenance.protocol) and self._equal.protocol(protocol)].append(verdict)
        found = list(filter(None, groups))
        if found[1:]:
            # Of two that are equally common, the earlier comes first.
            found.sort(key=lambda key: (-len(groups[key]), min((v.provenance.time, v.item) for v in groups[key])))
        names: dict[JudgeProtocol | None, str] = {key: f"{judge}-{hash_json(key)[:8]}" for key in found[1:]}
        self._protocols |= {judge: found[0] if found else None, **{name: key for key, name in names.items()}}
        self._split_from |= dict.fromkeys(names.values(), judge)
        return [(names.get(protocol, judge), own) for protocol, own in groups.items()]

    def _is_of(self, name: str, judge: str) -> bool:
        labels = {verdict.provenance.judge_prompt for verdict in self._judges.get(name, ())}
        return any(name == (f"{judge}-{label}" if label else judge) for label in labels)

    def _may_join(self, name: str) -> bool:
        ours, theirs = self._protocols[name], self._protocols.get(self._same_as or "")
        if name == self._same_as or not (ours and theirs and self._is_of(name, self._declared)):
            return False
        return not ours.differences(theirs)

    def _notes_on_same_as(self, ranking: str) -> Iterator[str]:
        other = self._same_as
        if ranking == other and self.joined:
            judges = " and ".join(self.joined)
            yield f"This ranking joins {other} and {judges}, which judge.same_as declares to be the same judge."
        elif other and ranking != other and self._configured != self._declared:
            if self._is_of(ranking, self._configured):
                yield (
                    f"judge.same_as holds for {self._declared}, which it was first used with, so this judge is ranked "
                    f"apart from {other}. To declare it of this judge instead, delete data/same_as.json."
                )
        elif other and not self.joined and self._is_of(ranking, self._declared) and ranking != other:
            if other not in self._protocols:
                reason = "no current scores have that name"
            elif self._protocols[other] is None:
                reason = "no judge prompt came with those scores"
            else:
                reason = "the judge's prompt, rubric or parameters are not those that came with those scores"
            yield f"judge.same_as names {other}, but the two are ranked apart: {reason}."

    def _notes_on_split(self, ranking: str) -> Iterator[str]:
        for name, judge in self._split_from.items():
            ours, theirs = self._protocols[name], self._protocols[judge]
            if ours and theirs and ranking in (name, self.name_of(judge)):
                has_prompt = {"parameters"}.issuperset(ours.differences(theirs))
                what = f"the parameters {ours.parameters}" if has_prompt else "another prompt or rubric"
                yield f"The verdicts that {judge} gave with {what} are ranked apart, as {name}."


def _one_for_each_item(verdicts: Sequence[Verdict], ranking: str) -> list[Verdict]:
    """Each item's first verdict with scores, else its first, in the order of the items and under the ranking's name."""
    chosen: dict[tuple[str, str, str], Verdict] = {}
    for item, verdict in zip(map(_ITEM, verdicts), verdicts, strict=True):
        if chosen.setdefault(item, verdict).has_result < verdict.has_result:
            chosen[item] = verdict
    return [v if v.judge == ranking else replace(v, judge=ranking) for v in map(chosen.__getitem__, sorted(chosen))]


def _notes_on_ratings(verdicts: Iterable[Verdict]) -> Iterator[str]:
    if any(verdict.is_ratings and not verdict.scores for verdict in verdicts):
        yield "A sheet that people rated on only some dimensions has no overall score, and counts as unscored."


def _notes_on_drift(verdicts: Iterable[Verdict]) -> Iterator[str]:
    judged: dict[str, set[str]] = defaultdict(set)
    asked = set()
    for verdict in verdicts:
        if verdict.scores and (served := verdict.provenance.answered_by):
            judged[served].add(verdict.item.model)
            asked.add(verdict.provenance.provider_model or served)
    if len(judged) > 1:
        parts = "; ".join(f"{served} judged {', '.join(sorted(models))}" for served, models in sorted(judged.items()))
        yield f"The judge drifted: its server answered as more than one model ({parts})."
    elif others := asked - judged.keys():
        yield f"The judge's server answered as {min(judged)}, though it was asked for {' and '.join(sorted(others))}."
