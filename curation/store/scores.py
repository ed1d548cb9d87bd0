"""The arithmetic of one sheet. Totals that a judge or a table states are recomputed wherever they can be."""

import math
from collections.abc import Iterable, Mapping

from curation.store.records import Record

MEANS = ("c_mean", "d_mean", "overall")
"""The three totals, as fields of `Scores` and as keys and columns in files."""

DIMENSIONS = (*(f"C{n}" for n in range(10)), *(f"D{n}" for n in range(15)))
"""The ids that `verdict.schema.json` allows, in the order of `Scores.packed`."""
ROUNDING = 0.011
"""How far means that were printed with two decimals can be from the true ones."""
NULL, ABSENT = 254, 255


def mean(values: Iterable[float | None]) -> float | None:
    """The mean of the values that are not null, or None if all are."""
    known = [value for value in values if value is not None]
    return math.fsum(known) / len(known) if known else None


class Scores(Record, frozen=True, array_like=True):
    """One sheet's scores.

    `packed` has a byte for each of `DIMENSIONS`: the score, `NULL` or `ABSENT`. It is empty where a table gave only
    the means. A dict for each sheet would take more memory than all the rest of a verdict. Ratings have `averages` by
    id in its place, since those need not be whole.
    """

    packed: bytes
    c_mean: int | float | None
    d_mean: int | float | None
    overall: int | float
    averages: dict[str, float] | None = None

    @property
    def dimensions(self) -> dict[str, int | None]:
        """The scores by id, such as `C0`."""
        pairs = zip(DIMENSIONS, self.packed, strict=False)
        return {name: None if score == NULL else score for name, score in pairs if score != ABSENT}

    @classmethod
    def from_dimensions(cls, dimensions: Mapping[str, int | None]) -> "Scores | None":
        """None unless there is at least one capability and one diagnostic score."""
        c_mean, d_mean = (mean(score for name, score in dimensions.items() if name[0] == kind) for kind in "CD")
        if c_mean is None or d_mean is None:
            return None
        packed = bytes(NULL if (score := dimensions.get(name, ABSENT)) is None else score for name in DIMENSIONS)
        return cls(packed, c_mean, d_mean, (c_mean + d_mean) / 2)

    @classmethod
    def from_averages(cls, averages: dict[str, float]) -> "Scores | None":
        """`from_dimensions` for the means of several raters."""
        c_mean, d_mean = (mean(score for name, score in averages.items() if name[0] == kind) for kind in "CD")
        return None if c_mean is None or d_mean is None else cls(b"", c_mean, d_mean, (c_mean + d_mean) / 2, averages)

    @classmethod
    def from_means(cls, c_mean: float | None, d_mean: float | None, overall: float | None) -> "Scores | None":
        if c_mean is not None and d_mean is not None:
            overall = (c_mean + d_mean) / 2
        return None if overall is None else cls(b"", c_mean, d_mean, overall)


def scores_agree(one: Scores | None, other: Scores | None) -> bool:
    if one is None or other is None:
        return one is other
    if one.dimensions and other.dimensions:
        return all(one.dimensions.get(key) == other.dimensions.get(key) for key in {*one.dimensions, *other.dimensions})
    pairs = ((one.c_mean, other.c_mean), (one.d_mean, other.d_mean), (one.overall, other.overall))
    # Two tables of means are the same or not; only a mean worked out from dimensions is allowed its rounding.
    slack = ROUNDING if one.dimensions or other.dimensions else 1e-9
    return all(a is None or b is None or abs(a - b) <= slack for a, b in pairs)
