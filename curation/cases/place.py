"""The small language of `place` values."""

import re
from dataclasses import dataclass
from functools import lru_cache

from curation.cases.english import spoken

GONE = "gone"
RELATIONS = ("on", "in", "under", "behind", "above", "beside", "left of", "right of", "held by", "worn by")
SLOTS = ("far left", "left", "center", "right", "far right", "sky left", "sky center", "sky right")

_RELATION = re.compile(rf"({'|'.join(RELATIONS)}) (\S+)")


@dataclass(frozen=True)
class Relation:
    """Where a thing is with respect to `other`, an entity's name."""

    kind: str
    other: str

    def __str__(self) -> str:
        return f"{self.kind} {self.other}"


@dataclass(frozen=True)
class Place:
    """A parsed place. A `slot` only guides the drawing; `unknown` holds the parts that mean nothing."""

    gone: bool = False
    relations: tuple[Relation, ...] = ()
    slot: str | None = None
    unknown: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def parse_place(text: str) -> Place:
    if text == GONE:
        return Place(gone=True)
    relations, unknown, slot = [], [], None
    for part in " ".join(text.split()).split(" and "):
        if match := _RELATION.fullmatch(part):
            relations.append(Relation(match[1], match[2]))
        elif part in SLOTS and slot is None:
            slot = part
        else:
            unknown.append(part)
    return Place(False, tuple(relations), slot, tuple(unknown))


def in_words(relation: Relation) -> str:
    """Such as "to the left of the milk jug"."""
    return f"{'to the ' * (relation.kind in ('left of', 'right of'))}{relation.kind} the {spoken(relation.other)}"
