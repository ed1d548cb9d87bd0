"""Drawing the sheets that people will rate."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import zip_longest

from curation.cases.case import concept_of
from curation.core.hashing import hash_json
from curation.store.items import Item


def draw_sample(items: Iterable[Item], size: int, seed: int) -> list[Item]:
    """`size` items, shared evenly among the models, in an order that says nothing about them.

    Each model's are drawn at random, one to a concept until its concepts run out. With one seed, a larger sample
    holds a smaller one.
    """

    def lot(*names: str) -> str:
        return hash_json([seed, *names])

    by_model: dict[str, list[tuple[int, str, Item]]] = defaultdict(list)
    drawn: Counter[tuple[str, str]] = Counter()
    for item in sorted(items, key=lambda item: lot("variant", str(item))):
        concept = item.model, concept_of(item.case_id)
        by_model[item.model].append((drawn[concept], lot("concept", *concept), item))
        drawn[concept] += 1
    turns = zip_longest(*(sorted(by_model[model]) for model in sorted(by_model, key=lot)))
    chosen = [entry[-1] for turn in turns for entry in turn if entry][:size]
    return sorted(chosen, key=lambda item: lot("order", str(item)))
