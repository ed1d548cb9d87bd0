"""Rules across concepts. Each looks things up by key, so the work grows in step with the catalog."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Set
from itertools import pairwise

from curation.cases.concept import STAGES, Concept
from curation.core.documents import KeyPath
from curation.core.errors import Finding, display_path
from curation.core.names import folded
from curation.lint.draft import Draft
from curation.lint.rule import Rule
from curation.lint.similarity import overlap, words

ID_COLLISION = Rule(
    "id-collision",
    "error",
    what="Two concepts or specs give the same case id, once capitals and accents are normalised.",
    why="Their files would overwrite each other on some systems.",
    remedy="Rename one.",
)
NEAR_DUPLICATE = Rule(
    "near-duplicate",
    "warning",
    what="Two concepts have the same action, or stage sentences that share half of their word pairs.",
    why="The action would count twice in every mean.",
    remedy="Remove one, or make it a different action with different stages.",
)
SHARED_TABLE = Rule(
    "shared-table",
    "warning",
    what="Two concepts have the same state table, even if their entities are named differently.",
    why="A table that fits two actions does not say what is particular to either.",
    remedy="Add the rows that set this action apart.",
)
REPEATED_SENTENCE = Rule(
    "repeated-sentence",
    "warning",
    what="Two concepts share a stage's whole text, or a long sentence within it.",
    why="A sentence that fits two actions is boilerplate.",
    remedy="Say what is seen in this action.",
)

_NEAR = 0.5
_LONG_SENTENCE = 9
# Only this many concepts are remembered for a word pair. Copies still meet, and common pairs cost nothing more.
_HOLDERS = 6

_Marks = Iterable[tuple[Hashable, KeyPath]]


def check_catalog(drafts: Sequence[Draft], others: Sequence[Draft], *, thorough: bool) -> Iterator[Finding]:
    """What `drafts` share with each other or with `others`. Findings are on `drafts` only. Warnings need `thorough`."""
    everything = [*others, *drafts]
    for draft, _, other in _shared(drafts, everything, _id_marks):
        yield ID_COLLISION.at(draft.document, (), f"its case ids collide with those of {_path(other)}")
    if not thorough:
        return
    for draft, keys, other in _shared(drafts, everything, _table_marks):
        yield SHARED_TABLE.at(draft.document, keys, f"the state table is the same as in {_path(other)}")
    for draft, keys, other in _shared(drafts, everything, _sentence_marks):
        yield REPEATED_SENTENCE.at(draft.document, keys, f"{keys[-1]} repeats a sentence of {_path(other)}")
    for draft, keys, other in _shared(drafts, everything, _action_marks):
        yield NEAR_DUPLICATE.at(draft.document, keys, f"{_path(other)} has the same action")
    for draft, other in _near_duplicates(everything, len(others)):
        if words(draft.concept.action) != words(other.concept.action):
            yield NEAR_DUPLICATE.at(draft.document, ("stages",), f"the stages are nearly those of {_path(other)}")


def may_match(draft: Draft) -> Callable[[Set[str]], bool]:
    """A test that another concept's file must pass, by its words alone, for `check_catalog` to find a likeness.

    Ids aside, this rules out most of a catalog at a tenth of the cost of parsing it.
    """
    concept = draft.concept
    rows = [row for row in concept.rows.values() if row.stated and not row.for_drawing]
    names = {word for name, entity in concept.entities.items() for word in words(f"{name} {entity.role}")}
    table = {word for row in rows for word in words(" ".join((row.attribute, *row.values)))} - names
    wholes = [table, set(words(concept.action)), *(set(sentence) for sentence, _ in _sentence_marks(concept))]
    pairs = _word_pairs(concept)

    def test(vocabulary: Set[str]) -> bool:
        possible = sum(first in vocabulary and second in vocabulary for first, second in pairs)
        return possible >= _NEAR * len(pairs) or any(whole <= vocabulary for whole in wholes)

    return test


def _path(draft: Draft) -> str:
    return display_path(draft.document.path)


def _shared(
    drafts: Sequence[Draft], everything: Sequence[Draft], marks: Callable[[Concept], _Marks]
) -> Iterator[tuple[Draft, KeyPath, Draft]]:
    """Each place in a draft that bears the same mark as another concept."""
    bearers: dict[Hashable, list[Draft]] = defaultdict(list)
    for draft in everything:
        for mark in {mark for mark, _ in marks(draft.concept)}:
            bearers[mark].append(draft)
    for draft in drafts:
        found = {
            keys: other for mark, keys in marks(draft.concept) for other in bearers[mark][:2] if other is not draft
        }
        yield from ((draft, keys, other) for keys, other in found.items())


def _id_marks(concept: Concept) -> _Marks:
    yield folded(concept.case_id(0)), ()


def _action_marks(concept: Concept) -> _Marks:
    if action := words(concept.action):
        yield action, ("action",)


def _table_marks(concept: Concept) -> _Marks:
    rows = [row for row in concept.rows.values() if row.stated and not row.for_drawing]
    # Tables of one or two rows are often alike by chance, so they must match by name.
    roles = {name: entity.role for name, entity in concept.entities.items()} if len(rows) > 2 else {}
    lines = (f"{row.entity} {row.attribute} {' | '.join(row.values)}".split() for row in rows)
    if rows:
        yield tuple(sorted(" ".join(roles.get(word, word) for word in line) for line in lines)), ("states",)


def _sentence_marks(concept: Concept) -> Iterator[tuple[tuple[str, ...], KeyPath]]:
    for stage, text in zip(STAGES, concept.stages, strict=True):
        sentences = [words(sentence) for sentence in re.split(r"(?<=[.!?]) ", text)]
        if whole := sum(sentences, ()):
            yield whole, ("stages", stage)
        yield from ((sentence, ("stages", stage)) for sentence in sentences if len(sentence) >= _LONG_SENTENCE)


def _word_pairs(concept: Concept) -> set[tuple[str, str]]:
    return set(pairwise(words(" ".join(concept.stages))))


def _near_duplicates(drafts: Sequence[Draft], first: int) -> Iterator[tuple[Draft, Draft]]:
    """Each draft from `first` on, with the concept whose stages are most like its own, if they are near."""
    pairs = [_word_pairs(draft.concept) for draft in drafts]
    holders: dict[Hashable, list[int]] = {pair: [] for own in pairs[first:] for pair in own}
    for index, own in enumerate(pairs):
        for pair in filter(holders.__contains__, own):
            if len(holders[pair]) < _HOLDERS:
                holders[pair].append(index)
    for index in range(first, len(drafts)):
        votes = Counter(other for pair in pairs[index] for other in holders[pair] if other != index)
        best = min(votes, key=lambda other: (-votes[other], other), default=None)
        if best is not None and overlap(pairs[index], pairs[best]) >= _NEAR:
            yield drafts[index], drafts[best]
