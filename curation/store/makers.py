"""What made a sheet: the provider's model and its parameters, and the model that the server said had answered."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from curation.core.cleaning import ADDRESS, PATH, clean_model_id, without_credentials
from curation.store.sheets import SheetRecord


class Maker(NamedTuple):
    """A provider's id for a model, and its parameters as JSON, without credentials. What is not known is None.

    Compare two with `differs_from`, since `!=` takes what is not known for a difference. Neither part is fit to print.
    """

    provider_model: str | None
    parameters: str | None

    @classmethod
    def of(cls, provider_model: str | None, parameters: Mapping[str, Any] | None) -> "Maker":
        public = None if parameters is None else json.dumps(without_credentials(parameters))
        return cls(None if provider_model in ("", PATH) else provider_model, public)

    def differs_from(self, other: "Maker") -> bool:
        """Whether both state the provider's id or the parameters, and differently."""
        if self.provider_model and other.provider_model and _differ(self.provider_model, other.provider_model):
            return True
        ours, theirs = self.parameters, other.parameters
        return bool(ours and theirs and _differ(json.loads(ours), json.loads(theirs)))


def maker_of(record: SheetRecord) -> Maker | None:
    """None if the record states neither a provider's id nor parameters, as for most imported sheets."""
    maker = Maker.of(record.provider_model, record.parameters)
    return maker if any(maker) else None


def is_mix(records: Iterable[SheetRecord]) -> bool:
    """Whether these sheets come from more than one provider's id or set of parameters."""
    # Thousands of records say the same, and their text is quicker to compare than their makers are to work out.
    distinct = {(record.provider_model, repr(record.parameters)): record for record in records}
    makers = set(filter(None, map(maker_of, distinct.values())))
    return any(first.differs_from(second) for first, second in combinations(makers, 2))


def other_answers(model: str, records: Iterable[SheetRecord]) -> dict[str, int]:
    """How many of `model`'s sheets the server said were made by each other model, in names that are fit to print."""
    names = (x.answered_by for x in records if x.answered_by != (x.provider_model or model))
    return dict(sorted(Counter(map(clean_model_id, filter(None, names))).items()))


def _differ(first: object, second: object) -> bool:
    """Text from which a path or an address was taken may have been any other text."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() != second.keys() or any(_differ(first[key], second[key]) for key in first)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) != len(second) or any(map(_differ, first, second))
    if isinstance(first, str) and isinstance(second, str):
        return first != second and not any(mark in text for mark in (PATH, ADDRESS) for text in (first, second))
    return first != second
