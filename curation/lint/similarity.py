"""Comparing texts by their words, whatever their capitals and punctuation."""

import re
from collections.abc import Hashable, Set

from curation.core.names import WORD

_WORD = re.compile(rf"[\u3040-\u9fff]|{WORD}")  # Chinese and Japanese have no spaces, so each sign is a word
_ARTICLES = frozenset(("a", "an", "the"))


def words(text: str) -> tuple[str, ...]:
    """The words in order, less articles."""
    return tuple(word for word in _WORD.findall(text.casefold()) if word not in _ARTICLES)


def vocabulary(text: str) -> set[str]:
    """Every word of the text. Long texts repeat themselves, so each spelling is split only once."""
    return set(_WORD.findall(" ".join(set(text.casefold().split()))))


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def overlap(first: Set[Hashable], second: Set[Hashable]) -> float:
    """The share of all members that are in both, from 0 to 1."""
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared) if shared else 0.0


def is_one_slip_apart(first: str, second: str) -> bool:
    """Whether one letter was added, dropped or replaced, or two neighbouring letters were swapped."""
    if first == second or abs(len(first) - len(second)) > 1:
        return False
    same = next(at for at in range(len(first) + 1) if first[at : at + 1] != second[at : at + 1])
    one, other = first[same:], second[same:]
    swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return swapped or one[1:] in (other, other[1:]) or one == other[1:]
