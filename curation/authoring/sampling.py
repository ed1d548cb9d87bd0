"""`sample`: a seeded set of whole concepts, spread over domains and features."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from curation.authoring.stats import FEATURES
from curation.cases.case import Case, concept_of
from curation.cases.sets import set_file_name, set_text
from curation.core.errors import ImageTimeError, display_path
from curation.core.files import holds
from curation.core.hashing import hash_json
from curation.core.names import as_stored
from curation.core.text import plural
from curation.core.typed import plain
from curation.places.workspace import load_cases
from curation.store.workspace import Workspace


@dataclass(frozen=True)
class Sample:
    """A set that was written, with the number of concepts and domains that its cases come from."""

    name: str
    path: Path
    seed: int
    case_ids: tuple[str, ...]
    concepts: int
    domains: int

    def to_json(self) -> dict[str, Any]:
        return plain(self)


def sample(workspace: Workspace, count: int, *, name: str, seed: int = 0, overwrite: bool = False) -> Sample:
    """Write `count` cases to `sets/NAME.txt`, or as many as whole concepts allow without passing it.

    Every domain gets one concept before any gets a second, and then they get more in proportion to their size. Within
    a domain the order comes from `seed`, but a concept with a feature that the set still lacks goes first. Another set
    of this name is replaced only with `overwrite`.
    """
    path, cases = workspace.contained(as_stored(workspace.root, set_file_name(name))), load_cases(workspace)
    if not 1 <= count <= len(cases):
        raise ImageTimeError(f"A sample of {count:,} cannot be drawn from {plural(len(cases), 'case')}.")
    if not (chosen := _draw(workspace, cases.values(), count, seed)):
        raise ImageTimeError(f"A sample holds whole concepts, and each has more than {plural(count, 'case')}.")
    case_ids = sorted(case.id for case in chosen)
    if path.exists() and not overwrite and not holds(path, set_text(case_ids)):
        raise ImageTimeError(f"{display_path(path)} holds other cases. Choose another name, or give --overwrite.")
    workspace.replace_file(path, set_text(case_ids))
    concepts, domains = {case.concept_id for case in chosen}, set(map(workspace.domain_of, chosen))
    return Sample(path.stem, path, seed, tuple(case_ids), len(concepts), len(domains))


def _draw(workspace: Workspace, cases: Iterable[Case], count: int, seed: int) -> list[Case]:
    concepts: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        concepts[case.concept_id].append(case)
    # A hash gives the same order on every machine and version, and a new concept moves no other.
    ordered = sorted(concepts.values(), key=lambda concept: hash_json([seed, concept_of(concept[0].first_id)]))
    waiting: dict[str, list[list[Case]]] = defaultdict(list)
    for concept in ordered:
        waiting[workspace.domain_of(concept[0])].append(concept)
    sizes, taken = {domain: len(own) for domain, own in waiting.items()}, Counter[str]()
    lacking, chosen = set(FEATURES.values()), list[Case]()
    while waiting:
        domain = min(waiting, key=lambda domain: taken[domain] / sizes[domain])
        if not (fitting := [concept for concept in waiting[domain] if len(chosen) + len(concept) <= count]):
            del waiting[domain]
            continue
        concept = next((concept for concept in fitting if any(map(concept[0].has_flag, lacking))), fitting[0])
        waiting[domain].remove(concept)
        lacking = {flag for flag in lacking if not concept[0].has_flag(flag)}
        chosen += concept
        taken[domain] += 1
    return chosen
