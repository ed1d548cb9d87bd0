"""The unit of work: one model, one case and one setting."""

from dataclasses import dataclass
from typing import Annotated

from curation.core.typed import about


@dataclass(frozen=True, order=True)
class Item:
    """One model's attempt at one case in one setting. It has at most one sheet, and one verdict for each judge."""

    setting: Annotated[str, about("The setting.")]
    model: Annotated[str, about("The image model's id.")]
    case_id: Annotated[str, about("The case's id.")]

    def __str__(self) -> str:
        return f"{self.setting}/{self.model}/{self.case_id}"
