"""The arithmetic of one sheet. Totals that a judge or a table states are recomputed wherever they can be."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from curation.model.rubric import Level

MEANS = ("c_mean", "d_mean", "overall")
"""The three totals, as fields of `Scores` and as keys and columns in files."""


def mean(values: Iterable[float | None]) -> float | None:
    """The mean of the values that are not null, or None if all are."""
    known = [value for value in values if value is not None]
    return math.fsum(known) / len(known) if known else None


@dataclass(frozen=True)
class Scores:
    """`dimensions` maps ids such as `C0` to scores, and is empty where a table gave only the means."""

    dimensions: Mapping[str, int | None]
    c_mean: float | None
    d_mean: float | None
    overall: float

    @classmethod
    def from_dimensions(cls, dimensions: Mapping[str, int | None]) -> "Scores | None":
        """None unless there is at least one capability and one diagnostic score."""
        c_mean, d_mean = (mean(score for name, score in dimensions.items() if name[0] == kind) for kind in "CD")
        return None if c_mean is None or d_mean is None else cls(dimensions, c_mean, d_mean, (c_mean + d_mean) / 2)

    @classmethod
    def from_means(cls, c_mean: float | None, d_mean: float | None, overall: float | None) -> "Scores | None":
        if c_mean is not None and d_mean is not None:
            overall = (c_mean + d_mean) / 2
        return None if overall is None else cls({}, c_mean, d_mean, overall)

    def level(self, level: Level) -> float | None:
        return mean(self.dimensions.get(name) for name in level.dimensions)
